//! The game's storage, on the real disk.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::app::{FolderListing, PathKind, Storage};
use crate::course::Headway;
use crate::cube::Size;
use crate::formats::pasted::Pasted;
use crate::formats::save::{self, Loaded};
use crate::game::{Attempt, DailyNote, Log};
use crate::notation::Dialect;
use crate::records::attempts::{self, Entry, Origin};
use crate::records::daily::Calendar;
use crate::startup::{loading, report, today};
use crate::store::{self, backup, daily, exchange, fonts, history, preferences};

const SAVE_FILE: &str = "./rubik.log";
/// A folder is listed up to here, so that a huge one cannot hold up the game.
const MOST_ENTRIES: usize = 20_000;

#[derive(Default)]
pub struct Disk {
    last_listed: Option<PathBuf>,
}

impl Storage for Disk {
    fn kind(&self, path: &Path) -> PathKind {
        match expanded(path) {
            path if path.is_dir() => PathKind::Folder,
            path if path.symlink_metadata().is_ok() => PathKind::File,
            _ => PathKind::Missing,
        }
    }

    /// Hidden files are left out; their names can be typed.
    fn list(&mut self, folder: Option<&Path>) -> Result<FolderListing, String> {
        let last = self.last_listed.as_deref().filter(|last| last.is_dir());
        let folder = expanded(folder.or(last).unwrap_or(Path::new(".")));
        let cannot = |error| store::cannot("list", &folder, &error);
        let folder = folder.canonicalize().map_err(cannot)?;
        let entries = fs::read_dir(&folder).map_err(cannot)?.flatten();
        let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut entries: Vec<_> = shown
            .take(MOST_ENTRIES)
            .map(|entry| (entry.file_name(), entry.path().is_dir()))
            .collect();
        entries.sort_by_cached_key(|(name, is_folder)| {
            (!is_folder, name.to_string_lossy().to_lowercase())
        });
        self.last_listed = Some(folder.clone());
        Ok(FolderListing { folder, entries })
    }

    fn holds_pictures(&self, path: &Path) -> bool {
        expanded(path).is_dir() || store::photos::is_picture(&expanded(path))
    }

    fn read(&self, path: &Path, dialect: Dialect, size: Size) -> Result<Pasted, String> {
        loading::read_any(&expanded(path), dialect, size).inspect_err(|why| report::warn(why))
    }

    /// The line on stdout is the original's; the game goes on if nobody reads it.
    fn load_log(&self) -> Result<Loaded, String> {
        let loaded = loading::load(Path::new(SAVE_FILE)).inspect_err(|why| report::warn(why))?;
        loaded.warnings.iter().for_each(report::warn);
        let Log { start, practice, moves } = &loaded.log;
        let ([x, y, z], orient, moves) = (start.size().sides(), start.orient(), moves.len());
        let _ = report::print(&format!(
            "{SAVE_FILE}: sizex {x}, sizey {y}, sizez {z}, orient {orient}, practice {practice}, moves {moves}.\n"
        ));
        Ok(loaded)
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<String, String> {
        let path = expanded(path);
        let written =
            store::replace(&path, bytes).map_err(|error| store::cannot("write", &path, &error));
        written.inspect_err(|trouble| report::warn(trouble)).map(|()| in_words(&path))
    }

    fn remember(&mut self, resource: &str, value: &str) -> Result<(), String> {
        preferences::remember(resource, value)
    }

    fn font_families(&self) -> Vec<String> {
        fonts::families()
    }

    fn attempt(&self, number: usize) -> Result<Attempt, String> {
        history::attempt(number)
    }

    fn add_given_up(&mut self, attempt: &Attempt, user: &str) -> Result<(), String> {
        let now = std::time::SystemTime::now();
        history::add_given_up(&attempts::write_from(Origin::default(), attempt, user, now))
    }

    fn set_hidden(&mut self, entry: &Entry, is_hidden: bool) -> Result<(), String> {
        history::set_hidden(entry, is_hidden)
    }

    fn today(&self) -> (Date, Vec<DailyNote>) {
        let today = today();
        (today, daily::notes_of(today))
    }

    fn calendar(&self, user: &str) -> Calendar {
        Calendar::new(today(), &daily::notes(), user, &TimeZone::system())
    }

    fn export_games(&self, user: &str) -> Result<Vec<u8>, String> {
        exchange::export(user)
    }

    fn file_of_games(&self, path: &Path) -> Option<PathBuf> {
        Some(expanded(path)).filter(|path| exchange::holds_games(path))
    }

    fn read_progress(&self) -> Vec<(String, Headway)> {
        let (lines, warnings) = store::progress::read();
        warnings.into_iter().for_each(report::warn);
        lines
    }

    fn add_progress(&mut self, user: &str, headway: Headway) -> Result<(), String> {
        store::progress::add(user, headway)
    }

    fn add_daily_note(&mut self, note: DailyNote) {
        daily::add(note).err().into_iter().for_each(report::warn);
    }
}

/// Saves to `rubik.log`, which asks nothing first, so another game that is there is put by.
pub fn write_log(log: &Log) -> Result<String, String> {
    let path = Path::new(SAVE_FILE);
    let is_superseded = |old: Log| {
        let is_blank = old.moves.is_empty() && old.start.is_solved();
        is_blank || (old.start == log.start && log.moves.starts_with(&old.moves))
    };
    let is_other = path.is_file() && !loading::load(path).is_ok_and(|old| is_superseded(old.log));
    if is_other {
        backup::make(path).inspect_err(|trouble| report::warn(trouble))?;
    }
    let place = Disk::default().write(path, save::write(log).as_bytes())?;
    let _ = report::print(&format!("Saved to {SAVE_FILE}.\n"));
    Ok(if is_other { format!("{place}; what was there is now rubik.log~") } else { place })
}

/// A folder's six pictures, or else the file itself.
pub fn photo_files(path: &Path) -> Result<Vec<PathBuf>, String> {
    let path = expanded(path);
    if path.is_dir() { store::photos::in_folder(&path) } else { Ok(vec![path]) }
}

fn expanded(path: &Path) -> PathBuf {
    let at_home = path.strip_prefix("~").ok().zip(dirs::home_dir());
    at_home.map_or(path.to_owned(), |(rest, home)| home.join(rest))
}

/// The whole path, with `~` for the home folder.
fn in_words(path: &Path) -> String {
    let path = std::path::absolute(path).unwrap_or(path.to_owned());
    match dirs::home_dir().and_then(|home| path.strip_prefix(home).ok()) {
        Some(rest) => format!("~/{}", rest.display()),
        None => path.display().to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chooser_returns_to_the_last_folder_unless_that_has_gone() {
        let (mut disk, folder) = (Disk::default(), tempfile::tempdir().unwrap());
        let last = disk.list(Some(folder.path())).unwrap().folder;
        assert_eq!(disk.list(None).unwrap().folder, last);
        drop(folder);
        assert_eq!(disk.list(None).unwrap().folder, std::env::current_dir().unwrap());
    }
}
