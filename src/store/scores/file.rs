//! One score file on disk: reading it, and merging records into it under a lock.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use crate::records::scores::{self, ScoreReading, ScoreTable};
use crate::store::files::suffixed;
use crate::store::replace::{follow_links, overwrite, replace};
use crate::store::{files, group};

/// A full table of the longest names takes 15 kB.
const LARGEST: u64 = 1 << 20;

/// How a table is written.
pub type TableWriter = fn(&ScoreTable) -> Vec<u8>;

/// What changes when a file does.
#[derive(PartialEq, Eq)]
pub struct FileStamp {
    inode: u64,
    length: u64,
    changed: (i64, i64),
}

pub fn stamp(path: &Path) -> Option<FileStamp> {
    let metadata = fs::metadata(path).ok()?;
    let changed = (metadata.ctime(), metadata.ctime_nsec());
    Some(FileStamp { inode: metadata.ino(), length: metadata.len(), changed })
}

/// A missing file reads like an empty one.
pub fn read(path: &Path) -> io::Result<ScoreReading> {
    let bytes = files::open_to_read(path).and_then(|file| files::read_at_most(&file, LARGEST));
    Ok(scores::read(&files::if_present(bytes)?.unwrap_or_default()))
}

/// The original empties the file and then waits, perhaps for ever, for `<file>.lock` to go.
pub fn is_emptied_by_original(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() == 0) && suffixed(path, ".lock").exists()
}

/// A locked score file, and what it held when the lock was taken.
///
/// The lock is on the file itself, the one thing that all players of a shared file can open.
/// For a file that is yet to be made, it is on the folder.
pub struct LockedScoreFile {
    path: PathBuf,
    lock: File,
    bytes: Vec<u8>,
}

impl LockedScoreFile {
    pub fn new(path: &Path) -> io::Result<Self> {
        let path = follow_links(path)?;
        let (lock, bytes) = files::retry_while_locked(|| {
            let file = match group::opened_scores(&path) {
                // The lock must not be on what all threads share.
                Some(_) => files::open_to_read(&path),
                None => files::open_to_change(&path),
            };
            let Some(file) = files::if_present(file)? else {
                let folder = files::folder_of(&path);
                let lock = File::open(folder)?;
                let is_first = files::claim(&lock, folder) && !path.exists();
                return Ok(is_first.then_some((lock, Vec::new())));
            };
            if !files::claim(&file, &path) {
                return Ok(None);
            }
            files::read_at_most(&file, LARGEST).map(|bytes| Some((file, bytes)))
        })?;
        Ok(Self { path, lock, bytes })
    }

    /// Writes the table back if `edit` says that it has changed it. A damaged file is first copied,
    /// to its own folder or else to `fallback_folder`; the result is then the place of the copy.
    pub fn change(
        self,
        edit: impl FnOnce(&mut ScoreTable) -> bool,
        form: TableWriter,
        fallback_folder: Option<&Path>,
    ) -> io::Result<Option<PathBuf>> {
        let ScoreReading { mut table, damage } = scores::read(&self.bytes);
        if !edit(&mut table) {
            return Ok(None);
        }
        let backup = damage.map(|_| self.back_up(fallback_folder)).transpose()?;
        match group::opened_scores(&self.path) {
            Some(opened) => overwrite(opened, &form(&table))?,
            // Running games hold this very file open, and could not open a new one.
            None if group::is_machine_file(&self.path) && self.path.exists() => {
                overwrite(&self.lock, &form(&table))?;
            }
            None => replace(&self.path, &form(&table))?,
        }
        Ok(backup)
    }

    /// Removes the file if it has nothing to add to a table.
    pub fn remove_if_within(self, table: &ScoreTable) -> io::Result<()> {
        let reading = scores::read(&self.bytes);
        if reading.damage.is_none() && !table.clone().merge(&reading.table) {
            fs::remove_file(&self.path)?;
        }
        Ok(())
    }

    /// Writes `<path>.damaged`, or `<path>.damaged-2` and so on: earlier copies stay.
    fn back_up(&self, fallback_folder: Option<&Path>) -> io::Result<PathBuf> {
        let suffix =
            |number| if number == 1 { ".damaged".into() } else { format!(".damaged-{number}") };
        let mode = self.lock.metadata()?.mode() & 0o666;
        files::copy_aside(&self.path, fallback_folder, suffix, (&self.bytes, mode))
    }
}
