//! File work that is short enough to be a plain call. Errors are sentences for the player.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use crate::course::Headway;
use crate::cube::Size;
use crate::formats::pasted::Pasted;
use crate::formats::save::Loaded;
use crate::game::{Attempt, DailyNote};
use crate::notation::Dialect;
use crate::records::attempts::Entry;
use crate::records::daily::Calendar;

#[derive(Clone, Debug, Default)]
pub struct FolderListing {
    pub folder: PathBuf,
    /// Each name, and whether it is a folder's. Folders come first.
    pub entries: Vec<(OsString, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathKind {
    Folder,
    File,
    Missing,
}

/// A path may start with `~`.
pub trait Storage {
    fn kind(&self, path: &Path) -> PathKind;

    /// Without a folder, the one that was last listed, or else the current one.
    fn list(&mut self, folder: Option<&Path>) -> Result<FolderListing, String>;

    /// Whether it is a folder, or a picture of any format.
    fn holds_pictures(&self, path: &Path) -> bool;

    /// Whatever could be pasted. `dialect` and `size` apply to bare moves.
    fn read(&self, path: &Path, dialect: Dialect, size: Size) -> Result<Pasted, String>;

    /// Loads `rubik.log`, and says so as the original does.
    fn load_log(&self) -> Result<Loaded, String>;

    /// Returns where it went, in words.
    fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<String, String>;

    /// Keeps a resource for later runs.
    fn remember(&mut self, resource: &str, value: &str) -> Result<(), String>;

    fn font_families(&self) -> Vec<String>;

    /// By its number in the history.
    fn attempt(&self, number: usize) -> Result<Attempt, String>;

    fn add_given_up(&mut self, attempt: &Attempt, user: &str) -> Result<(), String>;

    /// Takes an attempt out of the player's bests and averages, or puts it back.
    fn set_hidden(&mut self, entry: &Entry, is_hidden: bool) -> Result<(), String>;

    /// The date, and the account's notes on that day's puzzles.
    fn today(&self) -> (Date, Vec<DailyNote>);

    fn calendar(&self, user: &str) -> Calendar;

    /// A player's games that competed, as a file for others.
    fn export_games(&self, user: &str) -> Result<Vec<u8>, String>;

    /// The full path, if the file is of that kind.
    fn file_of_games(&self, path: &Path) -> Option<PathBuf>;

    fn add_daily_note(&mut self, note: DailyNote);

    /// All that the account's players have learnt, with their names.
    fn read_progress(&self) -> Vec<(String, Headway)>;

    fn add_progress(&mut self, user: &str, headway: Headway) -> Result<(), String>;
}
