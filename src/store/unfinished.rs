//! Games left unfinished at exit: a file for each, named so that the newest sorts last.
//!
//! A game that is taken stays on disk, locked against other programs, until [`release`]. If the
//! program is killed first, the lock goes with it and the game is there to be taken again.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{cannot, data_folder, files, replace, shown};
use crate::formats::snapshot;
use crate::formats::stored::Unreadable;
use crate::game::Snapshot;

const MOST_GAMES: usize = 20;
const LARGEST: u64 = 1 << 27;

/// Locks belong to the process, and so does this list of them.
static TAKEN: Mutex<Vec<Taken>> = Mutex::new(Vec::new());

struct Taken {
    path: PathBuf,
    lock: File,
}

fn taken() -> MutexGuard<'static, Vec<Taken>> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn folder() -> Result<PathBuf, String> {
    Ok(data_folder()?.join("unfinished"))
}

/// Stores a game for a later run, and then calls [`release`].
pub fn keep(game: &Snapshot) -> Result<(), String> {
    keep_in(&folder()?, game)?;
    release();
    Ok(())
}

/// Whether [`take`] has anything to try.
pub fn exists() -> bool {
    folder().is_ok_and(|folder| available(&folder).next().is_some())
}

/// The newest game that no running program has taken.
pub fn take() -> Result<Option<Snapshot>, String> {
    let Ok(folder) = folder() else { return Ok(None) };
    Ok(take_from(&folder)?.map(|(game, file)| {
        taken().push(file);
        game
    }))
}

/// Forgets the games taken by this run. For an orderly exit that has no game to [`keep`].
pub fn release() {
    taken().drain(..).for_each(Taken::remove);
}

impl Taken {
    fn remove(self) {
        // At worst the game is offered once more.
        let _ = fs::remove_file(self.path);
    }
}

/// The files with their serial numbers, newest first.
fn games(folder: &Path) -> Vec<(u64, PathBuf)> {
    let numbered = |entry: fs::DirEntry| {
        let name = entry.file_name();
        let (serial, _) = name.to_str()?.strip_suffix(".json")?.split_once('-')?;
        Some((serial.parse().ok()?, entry.path()))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut games: Vec<_> = entries.filter_map(numbered).collect();
    games.sort_by(|a, b| b.cmp(a));
    games
}

/// Locks each game that is free, newest first.
fn available(folder: &Path) -> impl Iterator<Item = Taken> {
    games(folder).into_iter().filter_map(|(_, path)| {
        let lock = files::open_to_change(&path).ok()?;
        files::claim(&lock, &path).then_some(Taken { path, lock })
    })
}

fn keep_in(folder: &Path, game: &Snapshot) -> Result<(), String> {
    let write = || {
        // A serial number keeps the order when the clock is set back; chance parts equal ones.
        let serial = games(folder).first().map_or(1, |(newest, _)| newest.saturating_add(1));
        let path = folder.join(format!("{serial}-{:016x}.json", files::unique_number()?));
        files::make_folder_for(&path)?;
        replace(&path, &snapshot::write(game))
    };
    write().map_err(|error: io::Error| cannot("keep the game in", folder, &error))?;
    for (_, oldest) in games(folder).iter().skip(MOST_GAMES) {
        let _ = fs::remove_file(oldest);
    }
    Ok(())
}

fn take_from(folder: &Path) -> Result<Option<(Snapshot, Taken)>, String> {
    let mut otherwise = Ok(None);
    for file in available(folder) {
        let bytes = files::read_at_most(&file.lock, LARGEST).map_err(|error| error.to_string());
        match bytes.map_err(Unreadable::Damaged).and_then(|bytes| snapshot::read(&bytes)) {
            Ok(game) => return Ok(Some((game, file))),
            Err(Unreadable::Later) => {
                otherwise = Err(format!("{} needs a later xrubik", shown(&file.path)));
            }
            Err(Unreadable::Damaged(cause)) => {
                let aside = file.path.with_extension("damaged");
                fs::rename(&file.path, &aside)
                    .map_err(|error| cannot("set aside the damaged", &file.path, &error))?;
                return Err(format!("the game is damaged: {cause}; it is now {}", shown(&aside)));
            }
        }
    }
    otherwise
}
