//! The player's own files: `rubik.log`, and those chosen in a dialog or dropped on a window.

use std::fs;
use std::path::{Path, PathBuf};

use crate::app::{FolderListing, Reply};
use crate::formats::save;
use crate::game::Log;
use crate::startup::{position, report};
use crate::store;

const SAVE_FILE: &str = "./rubik.log";
/// A folder is listed up to here, so that a huge one cannot hold up the game.
const MOST_ENTRIES: usize = 20_000;

/// The lines on stdout are the original's; the game goes on if nobody reads them.
pub fn write_log(log: &Log) -> Reply {
    let written = replace(Path::new(SAVE_FILE), save::write(log).as_bytes());
    if written.is_ok() {
        let _ = report::print(&format!("Saved to {SAVE_FILE}.\n"));
    }
    Reply::Saved(written.map(|()| in_words(Path::new(SAVE_FILE))))
}

pub fn read_log() -> Reply {
    let reply = load(Path::new(SAVE_FILE));
    if let Reply::Loaded(Ok((loaded, _))) = &reply {
        let Log { start, practice, moves } = &loaded.log;
        let ([x, y, z], orient, moves) = (start.size().sides(), start.orient(), moves.len());
        let _ = report::print(&format!(
            "{SAVE_FILE}: sizex {x}, sizey {y}, sizez {z}, orient {orient}, practice {practice}, moves {moves}.\n"
        ));
    }
    reply
}

pub fn open(path: &Path) -> Reply {
    let path = expanded(path);
    if path.is_dir() { list(&path) } else { load(&path) }
}

pub fn save(path: &Path, bytes: Vec<u8>, may_replace: bool) -> Reply {
    match expanded(path) {
        path if path.is_dir() => list(&path),
        path if !may_replace && path.symlink_metadata().is_ok() => Reply::Exists { path, bytes },
        path => Reply::Saved(replace(&path, &bytes).map(|()| in_words(&path))),
    }
}

/// Hidden files are left out; their names can be typed.
pub fn list(folder: &Path) -> Reply {
    let listed = folder.canonicalize().and_then(|folder| {
        let entries = fs::read_dir(&folder)?.flatten();
        let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut entries: Vec<_> = shown
            .take(MOST_ENTRIES)
            .map(|entry| (entry.file_name(), entry.path().is_dir()))
            .collect();
        entries.sort_by_cached_key(|(name, is_folder)| {
            (!is_folder, name.to_string_lossy().to_lowercase())
        });
        Ok(FolderListing { folder, entries })
    });
    Reply::Listed(listed.map_err(|error| store::cannot("list", folder, &error)))
}

fn load(path: &Path) -> Reply {
    let loaded = position::load(path).inspect_err(|trouble| report::warn(trouble));
    loaded.iter().flat_map(|loaded| &loaded.warnings).for_each(report::warn);
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Reply::Loaded(loaded.map(|loaded| (loaded, name)))
}

fn replace(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let written = store::replace(path, bytes).map_err(|error| store::cannot("write", path, &error));
    written.inspect_err(|trouble| report::warn(trouble))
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
