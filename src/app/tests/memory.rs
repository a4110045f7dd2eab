//! A disk in memory. It outlasts the program that uses it, as a real one does.

use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use jiff::civil::{Date, date};

use crate::app::{FolderListing, PathKind, Storage};
use crate::course::{Headway, journal};
use crate::cube::{Cube, Size};
use crate::formats::pasted::{self, Pasted};
use crate::formats::save::Loaded;
use crate::formats::snapshot;
use crate::game::{
    Attempt, DailyNote, Game, GameStore, KeptGame, KeptId, Log, Snapshot, Summary, Update,
};
use crate::notation::Dialect;
use crate::records::HidingLine;
use crate::records::attempts::Entry;
use crate::records::daily::Calendar;

pub const TODAY: Date = date(2026, 12, 25);

#[derive(Clone)]
pub struct KeptFile {
    id: KeptId,
    pub bytes: Vec<u8>,
    summary: Summary,
    pub is_held: bool,
    was_helped: bool,
}

#[derive(Clone, Default)]
pub struct Contents {
    pub files: BTreeMap<PathBuf, Vec<u8>>,
    /// What `rubik.log` holds.
    pub log: Option<Log>,
    pub remembered: Vec<String>,
    pub attempts: BTreeMap<usize, Attempt>,
    pub given_up: Vec<Attempt>,
    pub hiding: Vec<Vec<u8>>,
    pub daily_notes: Vec<DailyNote>,
    /// The latest last.
    pub kept: Vec<KeptFile>,
    pub progress: Vec<Vec<u8>>,
    pub is_full: bool,
    pub writes: u64,
}

#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Contents>>);

impl Memory {
    pub fn contents(&self) -> RefMut<'_, Contents> {
        self.0.borrow_mut()
    }

    /// What the next run would find if this one were killed now.
    pub fn after_kill(&self) -> Self {
        let mut contents = self.contents().clone();
        contents.kept.iter_mut().for_each(|file| file.is_held = false);
        Self(Rc::new(RefCell::new(contents)))
    }

    /// The latest last.
    pub fn games(&self) -> Vec<Snapshot> {
        self.contents().kept.iter().map(|file| snapshot::read(&file.bytes).unwrap().0).collect()
    }

    fn file(&self, id: KeptId) -> RefMut<'_, KeptFile> {
        RefMut::map(self.contents(), |all| all.kept.iter_mut().find(|file| file.id == id).unwrap())
    }
}

impl Storage for Memory {
    fn kind(&self, path: &Path) -> PathKind {
        if self.contents().files.contains_key(path) { PathKind::File } else { PathKind::Missing }
    }

    fn list(&mut self, _: Option<&Path>) -> Result<FolderListing, String> {
        let name = |path: &PathBuf| (path.file_name().unwrap().to_owned(), false);
        Ok(FolderListing {
            folder: "/games".into(),
            entries: self.contents().files.keys().map(name).collect(),
        })
    }

    fn holds_pictures(&self, path: &Path) -> bool {
        path.extension().is_some_and(|ending| ending == "png")
    }

    fn read(&self, path: &Path, dialect: Dialect, size: Size) -> Result<Pasted, String> {
        let bytes = self.contents().files.get(path).cloned().ok_or("There is no such file.")?;
        pasted::read_file(&bytes[..], dialect, size).map_err(|error| error.message)
    }

    fn load_log(&self) -> Result<Loaded, String> {
        let log = self.contents().log.clone().ok_or("There is no such file.")?;
        Ok(Loaded { log, warnings: Vec::new() })
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<String, String> {
        self.contents().files.insert(path.to_owned(), bytes.to_vec());
        Ok(path.display().to_string())
    }

    fn remember(&mut self, resource: &str, value: &str) -> Result<(), String> {
        self.contents().remembered.push(format!("{resource}: {value}"));
        Ok(())
    }

    fn font_families(&self) -> Vec<String> {
        vec!["Serif".to_owned()]
    }

    fn attempt(&self, number: usize) -> Result<Attempt, String> {
        self.contents()
            .attempts
            .get(&number)
            .cloned()
            .ok_or(format!("There is no attempt {number}."))
    }

    fn add_given_up(&mut self, attempt: &Attempt, _: &str) -> Result<(), String> {
        self.contents().given_up.push(attempt.clone());
        Ok(())
    }

    fn set_hidden(&mut self, entry: &Entry, is_hidden: bool) -> Result<(), String> {
        self.contents().hiding.push(HidingLine::write(entry, is_hidden));
        Ok(())
    }

    fn today(&self) -> (Date, Vec<DailyNote>) {
        (TODAY, self.contents().daily_notes.clone())
    }

    fn calendar(&self, user: &str) -> Calendar {
        Calendar::new(TODAY, &self.contents().daily_notes, user, &jiff::tz::TimeZone::UTC)
    }

    fn export_games(&self, user: &str) -> Result<Vec<u8>, String> {
        Ok(user.into())
    }

    fn file_of_games(&self, _: &Path) -> Option<PathBuf> {
        None
    }

    fn read_progress(&self) -> Vec<(String, Headway)> {
        self.contents().progress.iter().map(|line| journal::read(line).unwrap()).collect()
    }

    fn add_progress(&mut self, user: &str, headway: Headway) -> Result<(), String> {
        self.contents().progress.push(journal::write(user, headway));
        Ok(())
    }

    fn add_daily_note(&mut self, note: DailyNote) {
        self.contents().daily_notes.push(note);
    }
}

impl GameStore for Memory {
    fn add(&mut self, game: Snapshot, summary: Summary) -> KeptId {
        let mut contents = self.contents();
        contents.writes += 1;
        let (id, bytes) = (KeptId(contents.writes), snapshot::write(&game));
        contents.kept.push(KeptFile { id, bytes, summary, is_held: true, was_helped: false });
        id
    }

    fn update(&mut self, id: KeptId, update: Update, summary: Summary) {
        let mut file = self.file(id).clone();
        assert!(file.is_held);
        file.bytes.extend(snapshot::write_update(&update, summary.position.size()));
        self.remove(id);
        self.contents().kept.push(KeptFile { summary, ..file });
    }

    fn release(&mut self, id: KeptId) {
        self.file(id).is_held = false;
    }

    fn remove(&mut self, id: KeptId) {
        self.contents().writes += 1;
        self.contents().kept.retain(|file| file.id != id);
    }

    fn note_help(&mut self, position: Cube) {
        for file in self.contents().kept.iter_mut().filter(|file| file.summary.is_ranked) {
            let game = Game::restored(snapshot::read(&file.bytes).unwrap().0);
            file.was_helped |= game.has_shown(&position);
        }
    }

    fn was_helped(&self, id: KeptId) -> bool {
        self.file(id).was_helped
    }

    fn list(&mut self) -> Vec<KeptGame> {
        let when = TODAY.at(9, 30, 0, 0);
        let listed =
            |file: &KeptFile| KeptGame { id: file.id, summary: file.summary.clone(), when };
        self.contents().kept.iter().rev().map(listed).collect()
    }

    fn take(&mut self, id: KeptId) -> Result<Snapshot, String> {
        let mut file = self.file(id);
        assert!(!file.is_held);
        let (game, _) = snapshot::read(&file.bytes).map_err(|why| format!("It is {why:?}."))?;
        file.is_held = true;
        Ok(game)
    }

    fn flush(&mut self) -> Result<(), String> {
        if self.contents().is_full { Err("cannot write: No space left".to_owned()) } else { Ok(()) }
    }
}
