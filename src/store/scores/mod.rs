//! The records in force: which score file holds them, and where they wait if it cannot.

mod file;
#[cfg(test)]
mod tests;

use std::os::unix::fs::MetadataExt;
use std::path::{Component, Path, PathBuf};

use file::{FileStamp, LockedScoreFile, TableWriter};
use rustix::fs::{Access, access};
use rustix::process::getuid;

use super::ranking::RankingFile;
use super::replace::resolve;
use super::{cannot, data_folder, files, group, shown, temporary};
use crate::cube::Puzzle;
use crate::records::Venue;
use crate::records::scores::ScoreTable;

const NAME: &str = "rubik.scores";

#[derive(Debug, PartialEq, Eq)]
pub struct Submission {
    pub is_record: bool,
    /// Why the record is not in the score file, and where it is instead.
    pub trouble: Option<String>,
}

#[derive(Default)]
pub struct Scores {
    path: PathBuf,
    /// The player's own folder.
    data: Option<PathBuf>,
    /// A file in that folder, for records that `path` has not taken yet.
    pending: Option<PathBuf>,
    /// Of `path` and `pending`, when they were last read.
    stamps: [Option<FileStamp>; 2],
    /// What `path` holds.
    in_file: ScoreTable,
    /// Records on their way to `path`, including those that could be written nowhere.
    waiting: ScoreTable,
    /// Those of the ranking, when that was last read.
    ranked: ScoreTable,
    /// The best of all three.
    table: ScoreTable,
    /// Whether a record of this run is in no file.
    has_unwritten: bool,
    has_retried: bool,
    warnings: Vec<String>,
    /// How many of the warnings have been taken. They stay, so that none is given twice.
    warned: usize,
}

impl Scores {
    /// Reads the records, and writes nothing.
    pub fn open(score_file: Option<&Path>) -> Self {
        let data = data_folder().ok();
        let path = score_file.map_or_else(
            || default_path(Path::new(NAME), &group::machine_file(), data.as_deref()),
            Path::to_owned,
        );
        Self::at(path, data)
    }

    pub fn of(venue: &Venue) -> Self {
        Self::open(Some(&match venue {
            Venue::Private => data_folder().unwrap_or_default().join(NAME),
            Venue::Machine => group::machine_file(),
            Venue::File(path) => path.clone(),
        }))
    }

    fn at(path: PathBuf, data: Option<PathBuf>) -> Self {
        let mut scores = Self::default();
        scores.pending = data.as_deref().and_then(|data| mirrored(data, "pending", &path));
        (scores.path, scores.data) = (path, data);
        scores.read();
        scores
    }

    pub fn table(&self) -> &ScoreTable {
        &self.table
    }

    pub fn ranking_file(&self) -> RankingFile {
        RankingFile::beside(resolve(&self.path), self.venue(), self.stored())
    }

    pub fn venue(&self) -> Venue {
        match self.is_private() {
            true => Venue::Private,
            false if group::is_machine_file(&self.path) => Venue::Machine,
            false => Venue::File(resolve(&self.path)),
        }
    }

    /// Those that the player can look at, this one first.
    pub fn venues(&self) -> Vec<Venue> {
        let own = self.venue();
        let machine = group::machine_file().is_file().then_some(Venue::Machine);
        let private = self.data.as_ref().filter(|data| !data.join(NAME).is_symlink());
        let others = machine.into_iter().chain(private.map(|_| Venue::Private));
        std::iter::once(own.clone()).chain(others.filter(|other| *other != own)).collect()
    }

    pub(super) fn is_writable(&self) -> bool {
        is_writable(&self.path)
    }

    /// Refuses a deed to all but the file's owner and root.
    pub(super) fn check_owner(&self, deed: &str) -> Result<(), String> {
        let is_foreign = self.path.metadata().is_ok_and(|file| file.uid() != getuid().as_raw());
        match is_foreign && !getuid().is_root() {
            true => Err(format!("only the owner of {} can {deed}", shown(&self.path))),
            false => Ok(()),
        }
    }

    /// A file of some kind in the player's own folder, for what concerns this score file.
    pub(super) fn own_file(&self, kind: &str) -> Option<PathBuf> {
        mirrored(self.data.as_deref()?, kind, &resolve(&self.path))
    }

    /// A link in the private file's place leads to one that others may see.
    fn is_private(&self) -> bool {
        let own = self.data.as_ref().map(|data| data.join(NAME));
        own.is_some_and(|own| !own.is_symlink() && resolve(&own) == resolve(&self.path))
    }

    /// Lets the ranking's records stand where the file has lost them. It writes nothing, and says
    /// whether the table changed.
    pub fn adopt(&mut self, ranked: ScoreTable) -> bool {
        self.ranked = ranked;
        self.combine()
    }

    /// Writes those that the file lacks, of records that are safe elsewhere.
    pub fn restore(&mut self, records: &ScoreTable) -> Result<(), String> {
        if !self.table.merge(records) {
            return Ok(());
        }
        self.waiting.merge(records);
        self.deliver()
    }

    /// Changes the file's records in any way, even for the worse.
    pub(super) fn amend(&mut self, edit: impl FnOnce(&mut ScoreTable)) -> Result<(), String> {
        let amended = self.change(&self.path.clone(), ScoreTable::to_bytes, |table| {
            let before = table.clone();
            edit(table);
            *table != before
        });
        self.read();
        amended
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        let from = std::mem::replace(&mut self.warned, self.warnings.len());
        self.warnings[from..].to_vec()
    }

    /// Picks up records that others have set, and says whether the table changed.
    ///
    /// The first call also offers the score file any records left waiting by an earlier run, and
    /// clears away the temporary files of one that was killed.
    pub fn refresh(&mut self) -> bool {
        if !std::mem::replace(&mut self.has_retried, true) {
            self.remove_stale_files();
            self.retry();
        }
        self.stamps != self.current_stamps() && self.read()
    }

    /// Enters a solve that competes. Only strictly fewer moves beat a record.
    pub fn submit(&mut self, puzzle: Puzzle, moves: u32, user: &str) -> Submission {
        self.read();
        let solve = ScoreTable::of_solve(puzzle, moves, user);
        let is_better = self.table.record(puzzle).is_none_or(|best| moves < best.moves);
        if !is_better || solve.record(puzzle).is_none() {
            self.retry();
            return Submission { is_record: false, trouble: None };
        }
        self.waiting.merge(&solve);
        let trouble = self.deliver().err().map(|cause| match self.write_pending() {
            Ok(()) => format!("{cause}; the record is kept in your data directory"),
            Err(second) => {
                self.has_unwritten = true;
                format!(
                    "{cause}; the record is lost unless it can be written when you quit ({second})"
                )
            }
        });
        self.read();
        // Someone may have done better while we waited for the lock.
        let is_record = self.table.record(puzzle) == solve.record(puzzle);
        Submission { is_record, trouble }
    }

    /// The private ranking shows all of the player's games, so its score file must know of them.
    pub fn copy_to_private(&self, solve: &ScoreTable) {
        let private = self.data.as_ref().map(|data| Self::at(data.join(NAME), self.data.clone()));
        if let Some(mut private) = private.filter(|own| own.is_private() && !self.is_private()) {
            // Its ranking has the game all the same.
            let _ = private.restore(solve);
        }
    }

    fn remove_stale_files(&self) {
        temporary::remove_stale(files::folder_of(&self.path));
        if let Some(data) = &self.data {
            temporary::remove_stale(data);
            temporary::remove_stale(&data.join("unfinished"));
        }
    }

    fn current_stamps(&self) -> [Option<FileStamp>; 2] {
        [file::stamp(&self.path), self.pending.as_deref().and_then(file::stamp)]
    }

    /// Says whether the table changed.
    fn read(&mut self) -> bool {
        self.stamps = self.current_stamps();
        if file::is_emptied_by_original(&self.path) {
            // Ours may now be the only copy of everyone's records.
            self.waiting.merge(&self.in_file);
        }
        if let Some(table) = self.read_file(&self.path.clone()) {
            if table.clone().merge(&self.in_file) {
                // A record has gone. If it was not struck, the next reading will bring it back.
                self.ranked = ScoreTable::default();
            }
            self.in_file = table;
        }
        if self.stamps[1].is_some()
            && let Some(table) = self.pending.clone().and_then(|path| self.read_file(&path))
        {
            self.waiting.merge(&table);
        }
        self.combine()
    }

    fn stored(&self) -> ScoreTable {
        let mut table = self.in_file.clone();
        table.merge(&self.waiting);
        table
    }

    fn combine(&mut self) -> bool {
        let mut table = self.stored();
        table.merge(&self.ranked);
        std::mem::replace(&mut self.table, table) != self.table
    }

    fn read_file(&mut self, path: &Path) -> Option<ScoreTable> {
        let reading = file::read(path).map_err(|error| self.warn(cannot("read", path, &error)));
        let reading = reading.ok()?;
        if let Some(damage) = reading.damage {
            self.warn(format!("{} is damaged: {damage}; using what can be read", shown(path)));
        }
        Some(reading.table)
    }

    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Moves the waiting records into the score file.
    fn deliver(&mut self) -> Result<(), String> {
        self.merge_into(&self.path.clone(), ScoreTable::to_bytes)?;
        self.has_unwritten = false;
        let delivered = std::mem::take(&mut self.waiting);
        self.in_file.merge(&delivered);
        if let Some(pending) = self.pending.as_deref().filter(|pending| pending.exists()) {
            // If it stays, its records are merely offered again.
            let _ =
                LockedScoreFile::new(pending).and_then(|file| file.remove_if_within(&delivered));
        }
        Ok(())
    }

    fn retry(&mut self) {
        if self.waiting != ScoreTable::default() {
            // The player was told when the record was set; it simply waits on.
            let _ = self.deliver();
        }
    }

    fn write_pending(&mut self) -> Result<(), String> {
        let pending = self.pending.clone().ok_or("there is no home directory")?;
        self.merge_into(&pending, ScoreTable::to_short_bytes)
    }

    fn merge_into(&mut self, path: &Path, form: TableWriter) -> Result<(), String> {
        let waiting = self.waiting.clone();
        self.change(path, form, |table| table.merge(&waiting))
    }

    fn change(
        &mut self,
        path: &Path,
        form: TableWriter,
        edit: impl FnOnce(&mut ScoreTable) -> bool,
    ) -> Result<(), String> {
        let data = self.data.as_deref();
        let is_own = data.is_some_and(|data| path.starts_with(data));
        let backup = if is_own { files::make_folder_for(path) } else { Ok(()) }
            .and_then(|()| LockedScoreFile::new(path)?.change(edit, form, data))
            .map_err(|error| cannot("write", path, &error))?;
        if let Some(backup) = backup {
            self.warn(format!("{} is repaired; the old file is {}", shown(path), shown(&backup)));
        }
        Ok(())
    }
}

/// A record that fitted nowhere gets a last try, since room may have been made.
impl Drop for Scores {
    fn drop(&mut self) {
        if self.has_unwritten {
            // The player was told that it might be lost.
            let _ = self.deliver().or_else(|_| self.write_pending());
        }
    }
}

fn default_path(local: &Path, system: &Path, data: Option<&Path>) -> PathBuf {
    match data {
        _ if local.exists() => local.to_owned(),
        _ if is_writable(system) => system.to_owned(),
        Some(data) => data.join(NAME),
        None => local.to_owned(),
    }
}

fn is_writable(score_file: &Path) -> bool {
    group::opened_scores(score_file).is_some() || access(score_file, Access::WRITE_OK).is_ok()
}

/// Each score file has its own file of a kind, so that one contest's records never end up in
/// another's.
fn mirrored(data: &Path, kind: &str, score_file: &Path) -> Option<PathBuf> {
    let mut mirrored = PathBuf::new();
    for part in std::path::absolute(score_file).ok()?.components() {
        match part {
            Component::Normal(name) => mirrored.push(name),
            Component::ParentDir => _ = mirrored.pop(),
            _ => {}
        }
    }
    // The suffix keeps a file apart from a folder of the same name.
    mirrored.as_mut_os_string().push(format!(".{kind}"));
    Some(data.join(kind).join(mirrored))
}
