//! Carries out what the game has asked of its store, in that order.

use std::fs;
use std::sync::mpsc::Receiver;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::folder::{Folder, GameFile};
use super::held_game::HeldGame;
use crate::cube::Cube;
use crate::formats::stored::Unreadable;
use crate::game::{KeptGame, KeptId, Snapshot, Summary, Update};
use crate::store::{cannot, shown};

pub enum Order {
    Add(KeptId, Box<Snapshot>, Summary),
    Update(KeptId, Update, Summary),
    Release(KeptId),
    Remove(KeptId),
    NoteHelp(Cube),
}

pub struct Writer {
    folder: Result<Folder, String>,
    orders: Receiver<Order>,
    /// The latest last.
    held: Vec<HeldGame>,
    /// The one whose file was written last, and so sorts last.
    latest: Option<KeptId>,
    /// They are let go once they are written.
    released: Vec<KeptId>,
    /// Their files stay until all others are written, as one may hold what took their place.
    removed: Vec<HeldGame>,
}

impl Writer {
    pub fn new(folder: Result<Folder, String>, orders: Receiver<Order>) -> Self {
        let (held, released, removed) = Default::default();
        Self { folder, orders, held, latest: None, released, removed }
    }

    pub fn flush(&mut self) -> Result<(), String> {
        let mut helped = Vec::new();
        while let Ok(order) = self.orders.try_recv() {
            match order {
                Order::Add(id, game, summary) => self.held.push(HeldGame::new(id, &game, summary)),
                Order::Update(id, update, summary) => {
                    if let Some(mut game) = self.let_go(id) {
                        game.update(&update, summary);
                        self.held.push(game);
                    }
                }
                Order::Release(id) => self.released.push(id),
                Order::Remove(id) => self.remove(id),
                Order::NoteHelp(position) => helped.push(position),
            }
        }
        let written = self.write();
        self.held.retain(|game| !(game.is_written() && self.released.contains(&game.id)));
        self.released.retain(|&id| self.held.iter().any(|game| game.id == id));
        if let Ok(folder) = &self.folder {
            for position in helped {
                let games = folder.ranked_games(&position).into_iter();
                // Where nothing can be written, no other program knows of the game either.
                games
                    .filter(|(_, game)| game.has_shown(&position))
                    .for_each(|(id, _)| _ = folder.mark_helped(id));
            }
            if written.is_ok() {
                self.removed.drain(..).for_each(|game| game.remove(folder));
            }
        }
        written
    }

    fn let_go(&mut self, id: KeptId) -> Option<HeldGame> {
        Some(self.held.remove(self.held.iter().position(|game| game.id == id)?))
    }

    fn remove(&mut self, id: KeptId) {
        if let Some(game) = self.let_go(id) {
            self.removed.push(game);
        } else if let Ok(folder) = &self.folder
            && let Some(file) = folder.find(id)
            && let Some(_lock) = file.lock()
        {
            folder.remove(id, &file.path);
        }
    }

    /// One that fails keeps no other from being written.
    fn write(&mut self) -> Result<(), String> {
        let mut outcome = Ok(());
        for game in self.held.iter_mut().filter(|game| !game.is_written()) {
            let folder = self.folder.as_ref().map_err(String::clone)?;
            match game.write(folder, self.latest == Some(game.id)) {
                Ok(()) => self.latest = Some(game.id),
                Err(error) => outcome = Err(cannot("write to", folder.path(), &error)),
            }
        }
        outcome
    }

    /// A file that cannot be read is left out, and set aside if it is damaged. The first such
    /// trouble comes back with the list.
    pub fn list(&mut self) -> (Vec<KeptGame>, Option<String>) {
        // What could not be written is listed all the same.
        let _ = self.flush();
        let unwritten = self.held.iter().rev().filter(|game| !game.is_written());
        let zone = TimeZone::system();
        let when = zone.to_datetime(Timestamp::now());
        let mut games: Vec<KeptGame> = unwritten
            .map(|game| KeptGame { id: game.id, summary: game.summary.clone(), when })
            .collect();
        let mut trouble = None;
        for file in self.folder.iter().flat_map(Folder::games) {
            let summary = match self.held.iter().find(|game| game.id == file.id) {
                Some(own) => own.is_written().then(|| own.summary.clone()),
                None => file.lock().and_then(|_lock| {
                    summary_of(&file).map_err(|why| _ = trouble.get_or_insert(why)).ok()
                }),
            };
            let changed = fs::metadata(&file.path).and_then(|about| about.modified()).ok();
            let changed = changed.and_then(|time| Timestamp::try_from(time).ok());
            let when = changed.map_or(when, |time| zone.to_datetime(time));
            games.extend(summary.map(|summary| KeptGame { id: file.id, summary, when }));
        }
        (games, trouble)
    }

    pub fn take(&mut self, id: KeptId) -> Result<Snapshot, String> {
        if let Err(trouble) = self.flush()
            && self.released.contains(&id)
        {
            return Err(trouble);
        }
        let file = self.folder.as_ref().map_err(String::clone)?.find(id);
        let locked = file.and_then(|file| Some((file.lock()?, file)));
        let (lock, file) = locked.ok_or("another xrubik has taken that game")?;
        let (game, length) = read(&file)?;
        self.held.push(HeldGame::taken(file, lock, length, game.summary()));
        self.latest = None;
        Ok(game)
    }
}

fn summary_of(file: &GameFile) -> Result<Summary, String> {
    file.summary().map_or_else(|| Ok(read(file)?.0.summary()), Ok)
}

fn read(file: &GameFile) -> Result<(Snapshot, usize), String> {
    let read = file.read().map_err(|error| cannot("read", &file.path, &error))?;
    read.map_err(|unreadable| match unreadable {
        Unreadable::Later => format!("{} needs a later xrubik", shown(&file.path)),
        Unreadable::Damaged(cause) => {
            let aside = file.path.with_extension("damaged");
            match fs::rename(&file.path, &aside) {
                Ok(()) => format!("a kept game is damaged: {cause}; it is now {}", shown(&aside)),
                Err(error) => cannot("set aside the damaged", &file.path, &error),
            }
        }
    })
}
