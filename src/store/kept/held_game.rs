//! A game that this program holds: its file, and what has yet to be written to it.

use std::fs;
use std::io::{self, Write};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;

use super::folder::{self, Folder, GameFile, LockedFile};
use crate::formats::snapshot;
use crate::game::{KeptId, Snapshot, Summary, Update};
use crate::store::{files, temporary};

/// A file is written afresh when it has grown by this much and has doubled, so that each turn costs
/// the same however long the game is.
const LEAST_GROWTH: u64 = 1 << 16;

struct Stored {
    path: PathBuf,
    file: LockedFile,
    /// Of its whole lines.
    length: u64,
    /// When it was last written afresh.
    first_length: u64,
}

pub struct HeldGame {
    pub id: KeptId,
    stored: Option<Stored>,
    unwritten: Vec<u8>,
    pub summary: Summary,
}

impl HeldGame {
    pub fn new(id: KeptId, snapshot: &Snapshot, summary: Summary) -> Self {
        Self { id, stored: None, unwritten: snapshot::write(snapshot), summary }
    }

    pub fn taken(game: GameFile, file: LockedFile, length: usize, summary: Summary) -> Self {
        let length = length as u64;
        let stored = Some(Stored { path: game.path, file, length, first_length: length });
        Self { id: game.id, stored, unwritten: Vec::new(), summary }
    }

    pub fn is_written(&self) -> bool {
        self.unwritten.is_empty()
    }

    pub fn update(&mut self, update: &Update, summary: Summary) {
        self.unwritten.extend(snapshot::write_update(update, summary.position.size()));
        self.summary = summary;
    }

    pub fn remove(self, folder: &Folder) {
        self.stored.iter().for_each(|stored| folder.remove(self.id, &stored.path));
    }

    /// After a failure the file is as it was, and the next call tries again.
    pub fn write(&mut self, folder: &Folder, is_latest: bool) -> io::Result<()> {
        match &mut self.stored {
            Some(stored) if stored.path.exists() => {
                if !is_latest {
                    let path = folder.latest_path(self.id);
                    fs::rename(&stored.path, &path)?;
                    stored.path = path;
                }
                if stored.length > 2 * stored.first_length + LEAST_GROWTH {
                    let path = stored.path.clone();
                    self.write_afresh(folder, path)?;
                } else {
                    stored.append(&self.unwritten, &self.summary)?;
                }
            }
            // Someone may have emptied the folder; the open file still has the game.
            _ => self.write_afresh(folder, folder.latest_path(self.id))?,
        }
        self.unwritten = Vec::new();
        Ok(())
    }

    fn write_afresh(&mut self, folder: &Folder, path: PathBuf) -> io::Result<()> {
        let game = match &self.stored {
            Some(Stored { file, length, .. }) => {
                let mut lines = folder::read_all(&file.0)?;
                lines.truncate(*length as usize);
                let read = snapshot::read(&[&lines, b"\n".as_slice(), &self.unwritten].concat());
                snapshot::write(&read.map_err(|_| io::Error::other("its file is damaged"))?.0)
            }
            None => self.unwritten.clone(),
        };
        let bytes = [game, snapshot::write_summary(&self.summary)].concat();
        let length = bytes.len() as u64;
        files::check_size_limit(length)?;
        files::make_folder_for(&path)?;
        // It is locked from the start, and the lock follows it to its name.
        let file = temporary::put(&path, 0o600, |file| {
            file.write_all(&bytes).and_then(|()| file.sync_all())
        })?;
        files::sync_folder_of(&path);
        let stored = Stored { path, file: LockedFile(file), length, first_length: length };
        if self.stored.replace(stored).is_none() {
            folder.make_room();
        }
        Ok(())
    }
}

impl Stored {
    /// Writes over whatever a write that was cut short has left.
    fn append(&mut self, updates: &[u8], summary: &Summary) -> io::Result<()> {
        let (file, mut last) = (&self.file.0, [0]);
        file.read_exact_at(&mut last, self.length.saturating_sub(1))?;
        let line_break = if last == [b'\n'] { b"".as_slice() } else { b"\n" };
        let bytes = [line_break, updates, &snapshot::write_summary(summary)].concat();
        let length = self.length + bytes.len() as u64;
        files::check_size_limit(length)?;
        file.set_len(self.length)?;
        file.write_all_at(&bytes, self.length).and_then(|()| file.sync_data())?;
        self.length = length;
        Ok(())
    }
}
