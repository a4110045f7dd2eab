//! The folder of kept games: a file for each, named so that the latest sorts last.
//!
//! A program locks the files of the games that it holds. If it is killed the locks go with it, and
//! the games are there to be taken.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use crate::cube::Cube;
use crate::formats::snapshot;
use crate::formats::stored::Unreadable;
use crate::game::{Game, KeptId, Snapshot, Summary};
use crate::store::{data_folder, files};

const MOST_GAMES: usize = 1000;
/// Scrambles that were only looked at would otherwise fill the page.
const MOST_UNPLAYED: usize = 20;
/// Room for the ten million moves that a game may have.
const LARGEST: u64 = 1 << 29;
/// Room for a summary: of most games, and of the largest puzzle.
const SUMMARY_ROOM: [u64; 2] = [1 << 12, 1 << 17];

/// An open file that no other program can take until this is dropped.
pub struct LockedFile(pub File);

impl Drop for LockedFile {
    fn drop(&mut self) {
        // Closing alone would leave the lock with any child that is just being started.
        let _ = self.0.unlock();
    }
}

pub struct GameFile {
    pub id: KeptId,
    pub path: PathBuf,
    /// Unlike a date, it keeps the order when the clock is set back.
    serial: u64,
}

impl GameFile {
    fn at(path: PathBuf) -> Option<Self> {
        path.extension().filter(|ending| *ending == "jsonl" || *ending == "json")?;
        let (serial, id) = path.file_stem()?.to_str()?.split_once('-')?;
        let id = KeptId(u64::from_str_radix(id, 16).ok()?);
        Some(Self { id, serial: serial.parse().ok()?, path })
    }

    /// None if a program has locked it already.
    pub fn lock(&self) -> Option<LockedFile> {
        let file = files::open_to_change(&self.path).ok()?;
        files::claim(&file, &self.path).then_some(LockedFile(file))
    }

    /// The game, and how many bytes hold it.
    pub fn read(&self) -> io::Result<Result<(Snapshot, usize), Unreadable>> {
        Ok(snapshot::read(&read_all(&files::open_to_read(&self.path)?)?))
    }

    /// From the last line alone. None if that is torn, or the file is from before summaries.
    pub fn summary(&self) -> Option<Summary> {
        let file = files::open_to_read(&self.path).ok()?;
        let length = file.metadata().ok()?.len();
        SUMMARY_ROOM.into_iter().find_map(|room| {
            let mut end = vec![0; room.min(length) as usize];
            file.read_exact_at(&mut end, length - room.min(length)).ok()?;
            snapshot::read_summary(end.trim_ascii_end().rsplit(|&byte| byte == b'\n').next()?).ok()
        })
    }
}

pub fn read_all(mut file: &File) -> io::Result<Vec<u8>> {
    io::Seek::rewind(&mut file)?;
    files::read_at_most(file, LARGEST)
}

#[derive(Clone)]
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn of_player() -> Result<Self, String> {
        Ok(Self(data_folder()?.join("unfinished")))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The latest first.
    pub fn games(&self) -> Vec<GameFile> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut games: Vec<_> = entries.filter_map(|entry| GameFile::at(entry.path())).collect();
        games.sort_by_key(|game| Reverse((game.serial, game.id)));
        games
    }

    pub fn find(&self, id: KeptId) -> Option<GameFile> {
        self.games().into_iter().find(|game| game.id == id)
    }

    /// The name that makes a game the latest. Releases that know no updates pass over its ending.
    pub fn latest_path(&self, id: KeptId) -> PathBuf {
        let serial = self.games().first().map_or(1, |latest| latest.serial.saturating_add(1));
        self.0.join(format!("{serial}-{:016x}.jsonl", id.0))
    }

    /// A file of its own, since another program may be writing the game's.
    fn help_mark(&self, id: KeptId) -> PathBuf {
        self.0.join(format!("{:016x}.helped", id.0))
    }

    pub fn was_helped(&self, id: KeptId) -> bool {
        self.help_mark(id).exists()
    }

    pub fn mark_helped(&self, id: KeptId) -> io::Result<()> {
        fs::write(self.help_mark(id), "{\"version\":1}\n")
    }

    /// Those that could still set a record, on a puzzle of the size of this one.
    pub fn ranked_games(&self, like: &Cube) -> Vec<(KeptId, Game)> {
        let is_like =
            |summary: Summary| summary.is_ranked && summary.position.size() == like.size();
        let games = self.games().into_iter().filter(|file| file.summary().is_some_and(is_like));
        let unhelped = games.filter(|file| !self.was_helped(file.id));
        unhelped
            .filter_map(|file| Some((file.id, Game::restored(file.read().ok()?.ok()?.0))))
            .collect()
    }

    /// At worst the game is offered once more.
    pub fn remove(&self, id: KeptId, path: &Path) {
        let _ = fs::remove_file(path).and_then(|()| fs::remove_file(self.help_mark(id)));
    }

    /// Removes the least played of too many games, and of equals the oldest. A file without a
    /// summary may be a later release's, and is not ours to remove.
    pub fn make_room(&self) {
        let games = self.games();
        if games.len() <= MOST_UNPLAYED {
            return;
        }
        let mut by_work: Vec<_> =
            games.iter().rev().filter_map(|game| Some((game.summary()?.work, game))).collect();
        by_work.sort_by_key(|(work, _)| *work);
        let unplayed = by_work.iter().take_while(|(work, _)| *work == 0).count();
        let surplus =
            unplayed.saturating_sub(MOST_UNPLAYED).max(games.len().saturating_sub(MOST_GAMES));
        let free = by_work.into_iter().filter_map(|(_, game)| Some((game, game.lock()?)));
        free.take(surplus).for_each(|(game, _lock)| self.remove(game.id, &game.path));
    }
}
