//! Games left unfinished at exit: a file for each, named so that the newest sorts last.
//!
//! A game that is taken stays on disk, locked against other programs, until [`keep`]. If the
//! program is killed first, the lock goes with it and the game is there to be taken again.

use std::fs::{
    File, {self},
};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{cannot, data_folder, files, replace, shown};
use crate::formats::snapshot;
use crate::formats::stored::Unreadable;
use crate::game::Snapshot;

const MOST_GAMES: usize = 20;
/// Room for the ten million moves that a game may have.
const LARGEST: u64 = 1 << 29;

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

/// Stores games for a later run, the last to be offered first. Only when all are safe are the files
/// of those that this run took removed.
pub fn keep(games: &[Snapshot]) -> Result<(), String> {
    let outcomes: Vec<_> = games.iter().map(|game| keep_in(&folder()?, game)).collect();
    outcomes.into_iter().collect::<Result<(), String>>()?;
    taken().drain(..).for_each(Taken::remove);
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

impl Taken {
    fn remove(self) {
        // At worst the game is offered once more.
        let _ = fs::remove_file(&self.path);
    }
}

impl Drop for Taken {
    fn drop(&mut self) {
        // Closing alone would leave the lock with any child that is just being started.
        let _ = self.lock.unlock();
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
        // A serial number keeps the order when the clock is set back. The random part keeps apart
        // the files of two programs that quit together.
        let serial = games(folder).first().map_or(1, |(newest, _)| newest.saturating_add(1));
        let path = folder.join(format!("{serial}-{:016x}.json", files::unique_number()?));
        files::make_folder_for(&path)?;
        replace(&path, &snapshot::write(game))
    };
    write().map_err(|error: io::Error| cannot("keep the game in", folder, &error))?;
    remove_oldest(folder);
    Ok(())
}

/// Untouched scrambles are counted apart, so that they never push out a game with work in it. A
/// file that this release cannot read is not ours to remove.
fn remove_oldest(folder: &Path) {
    let games = games(folder);
    if games.len() <= MOST_GAMES {
        return;
    }
    let mut seen = [0; 2];
    for (_, path) in games {
        let bytes = files::open_to_read(&path).and_then(|file| files::read_at_most(&file, LARGEST));
        let Some(game) = bytes.ok().and_then(|bytes| snapshot::read(&bytes).ok()) else { continue };
        let is_untouched = !game.practice && game.made.is_empty() && game.undone.is_empty();
        seen[usize::from(is_untouched)] += 1;
        if seen[usize::from(is_untouched)] > MOST_GAMES {
            let _ = fs::remove_file(path);
        }
    }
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

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::formats::stored::samples::snapshot as game;

    fn take_all(folder: &Path) -> Vec<Snapshot> {
        let taken: Vec<_> = std::iter::from_fn(|| take_from(folder).unwrap()).collect();
        taken.into_iter().map(|(game, _)| game).collect()
    }

    #[test]
    fn the_newest_twenty_games_come_back_newest_first() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path().join("unfinished");
        assert!(take_all(&folder).is_empty());
        (0..25).for_each(|seed| keep_in(&folder, &game(seed)).unwrap());
        assert_eq!(take_all(&folder), (5..25).rev().map(game).collect::<Vec<_>>());
    }

    #[test]
    fn untouched_scrambles_push_out_neither_a_played_game_nor_a_later_releases_file() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::write(folder.join("1-a.json"), "{\"version\":2}").unwrap();
        keep_in(folder, &game(1)).unwrap();
        let untouched = Snapshot { made: Vec::new(), undone: Vec::new(), ..game(2) };
        (0..30).for_each(|_| keep_in(folder, &untouched).unwrap());
        fs::remove_file(folder.join("1-a.json")).unwrap();
        let kept = take_all(folder);
        assert_eq!((kept.len(), kept.last()), (MOST_GAMES + 1, Some(&game(1))));
    }

    #[test]
    fn programs_that_quit_together_all_keep_their_games() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        thread::scope(|scope| {
            for seed in 0..10 {
                scope.spawn(move || keep_in(folder, &game(seed)).unwrap());
            }
        });
        let kept = take_all(folder);
        assert!((0..10).all(|seed| kept.contains(&game(seed))));
    }

    #[test]
    fn a_taken_game_is_hidden_from_others_and_returns_unless_released() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        keep_in(folder, &game(1)).unwrap();
        let by_a_program_to_be_killed = take_from(folder).unwrap().unwrap();
        assert!(available(folder).next().is_none());
        drop(by_a_program_to_be_killed);
        let (again, file) = take_from(folder).unwrap().unwrap();
        assert_eq!(again, game(1));
        file.remove();
        assert!(games(folder).is_empty());
    }

    #[test]
    fn a_damaged_game_is_set_aside_and_a_later_one_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        keep_in(folder, &game(1)).unwrap();
        fs::write(folder.join("2-a.json"), "{\"version\":2}").unwrap();
        fs::write(folder.join("3-b.json"), "{\"vers").unwrap();
        assert!(take_from(folder).err().unwrap().contains("damaged: it is cut short"));
        assert_eq!(fs::read(folder.join("3-b.damaged")).unwrap(), b"{\"vers");
        let (whole, _file) = take_from(folder).unwrap().unwrap();
        assert_eq!(whole, game(1));
        assert!(take_from(folder).err().unwrap().contains("2-a.json needs a later xrubik"));
        assert!(folder.join("2-a.json").exists());
    }
}
