//! The ranking file, which lies beside the score file and is shared as that is.
//!
//! It takes only games that were played for that score file. One that could not be filed waits in
//! the history, and joins from there after a later solve.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::history::{self, Listing};
use super::journal::{self, Skipped};
use super::{access, account, cannot, files, group, shown, temporary};
use crate::formats::stored::Unreadable;
use crate::records::attempts::{self, Entry, Origin};
use crate::records::scores::ScoreTable;
use crate::records::{Category, Holder, Ranking, Sieve, Venue};

#[derive(Clone, Debug)]
pub struct RankingFile {
    pub(super) path: PathBuf,
    /// Resolved, so that those who reach it through different links share one ranking.
    score_file: PathBuf,
    venue: Venue,
    /// What the score file holds.
    table: ScoreTable,
}

/// What a reading is for. The first places of every ranking are always settled.
pub struct Wanted<'a> {
    /// Of the daily rankings.
    pub first_day: Date,
    /// The rankings of which all places are.
    pub whole: &'a dyn Fn(Category) -> bool,
    /// A player of whom all places are.
    pub user: &'a str,
}

impl Wanted<'_> {
    pub const LEADERS: Self = Self { first_day: Date::MAX, whole: &|_| false, user: "" };
    const WITH_EVERY_DAY: Self = Self { first_day: Date::MIN, ..Self::LEADERS };
}

/// Everything that is known of everyone's games.
#[derive(Debug, Default)]
pub struct ContestReading {
    pub ranking: Ranking,
    pub history: Listing,
    /// About the ranking file, and about a history that cannot be read.
    pub warnings: Vec<String>,
    /// The lines that the ranking file lacks.
    pub unfiled: Vec<u8>,
    /// How many of them are games that were played for another score file.
    pub entered: usize,
}

impl RankingFile {
    pub(super) fn beside(score_file: PathBuf, venue: Venue, table: ScoreTable) -> Self {
        Self { path: files::suffixed(&score_file, group::RANKING_SUFFIX), score_file, venue, table }
    }

    pub fn score_file(&self) -> &Path {
        &self.score_file
    }

    /// That of a game played here and now.
    pub fn origin(&self) -> Origin {
        let score_file = self.score_file.to_string_lossy().into_owned();
        Origin { account: Some(account()), score_file: Some(score_file) }
    }

    fn was_played_for(&self, entry: &Entry) -> bool {
        entry.origin.score_file.as_deref() == Some(&self.score_file.to_string_lossy())
    }

    /// Whether a game of the history belongs in this ranking.
    pub(super) fn shows(&self, entry: &Entry) -> bool {
        self.venue == Venue::Private || self.was_played_for(entry)
    }

    /// Joins the file, the score file and what belongs here of the history. It writes nothing.
    pub fn read(&self, wanted: &Wanted) -> ContestReading {
        self.join(wanted, false, &[])
    }

    /// The same, as if all of the history had been played for this file.
    pub(super) fn read_with_whole_history(&self) -> ContestReading {
        self.join(&Wanted::WITH_EVERY_DAY, true, &[])
    }

    /// The same, with games from elsewhere that have been replayed.
    pub(super) fn read_with(&self, imports: &[(Entry, Vec<u8>)]) -> ContestReading {
        self.join(&Wanted::WITH_EVERY_DAY, false, imports)
    }

    fn join(
        &self,
        wanted: &Wanted,
        takes_all: bool,
        imports: &[(Entry, Vec<u8>)],
    ) -> ContestReading {
        let mut ranking = Ranking::new(account(), Some(wanted.first_day));
        let file = files::open_to_read(&self.path).ok();
        let fetch = |bytes: Range<u64>| {
            let mut line = vec![0; (bytes.end - bytes.start) as usize];
            // If the file has shrunk meanwhile, the line counts as damaged.
            let _ = file.as_ref().map(|file| file.read_exact_at(&mut line, bytes.start));
            line
        };
        let mut sieve = Sieve::new(&mut ranking, &fetch);
        let noted = journal::for_each_line(&self.path, |number, start, line| {
            sieve.note(number, start, line)
        });
        let (mut unfiled, mut entered) = (Vec::new(), 0);
        let history = history::listing_with(|entry, line| {
            let is_shown = self.shows(entry);
            if (is_shown || takes_all) && sieve.take(entry, line)? {
                entered += usize::from(!is_shown);
                if !is_shown || self.was_played_for(entry) {
                    unfiled.extend(attempts::published(line)?);
                }
            }
            Ok(())
        });
        for (entry, line) in imports {
            if let Ok(Some(line)) = import(&mut sieve, entry, line) {
                unfiled.extend(line);
                entered += 1;
            }
        }
        let mut skipped = Skipped::default();
        for (number, (player, reason)) in sieve.settle(&self.table, wanted.user, wanted.whole) {
            let whose = player.map(|name| format!(" of {name}")).unwrap_or_default();
            skipped.add(&self.path, number, &format!("the entry{whose}"), &reason);
        }
        unfiled.extend(ranking.take_records(&self.table).iter().flat_map(Holder::write));
        let mut warnings: Vec<String> = noted.err().into_iter().chain(skipped.warnings()).collect();
        let history = history.map_err(|trouble| warnings.push(trouble)).unwrap_or_default();
        ContestReading { ranking, history, warnings, unfiled, entered }
    }

    /// Adds the player's own games without reading any line. One that is there twice counts once.
    pub fn append(&self, lines: &[u8]) -> Result<(), String> {
        self.write(lines).map_err(|(verb, error)| self.advice(verb, &error))
    }

    /// Adds lines that will not come again by themselves.
    pub(super) fn add(&self, lines: &[u8]) -> Result<(), String> {
        self.write(lines).map_err(|(verb, error)| cannot(verb, &self.path, &error))
    }

    fn write(&self, lines: &[u8]) -> Result<(), (&'static str, io::Error)> {
        if lines.is_empty() {
            return Ok(());
        }
        self.create().map_err(|error| ("create", error))?;
        journal::append_shared(&self.path, group::opened_ranking(&self.score_file), lines)
            .map_err(|error| ("write", error))
    }

    /// It gets its name only once it is shared, or the next player could find it closed.
    fn create(&self) -> io::Result<()> {
        if self.path.symlink_metadata().is_ok() {
            return Ok(());
        }
        if self.venue == Venue::Private {
            files::make_folder_for(&self.path)?;
        }
        let model = files::if_present(fs::metadata(&self.score_file))?;
        if model.as_ref().is_some_and(|model| !model.is_file()) {
            return Err(io::Error::other("the score file is not a regular file"));
        }
        let (temporary, file) = temporary::create(files::folder_of(&self.path), 0o666)?;
        let shared = model.map_or(Ok(()), |_| access::share_like(&file, &self.score_file));
        let named = shared.and_then(|()| match fs::hard_link(&temporary, &self.path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
            // A file system without links has no owners either.
            Err(_) => File::options().append(true).create(true).open(&self.path).map(drop),
            Ok(()) => Ok(()),
        });
        let _ = fs::remove_file(&temporary);
        named
    }

    fn advice(&self, verb: &str, error: &io::Error) -> String {
        let cause = cannot(verb, &self.path, error);
        if error.kind() != ErrorKind::PermissionDenied {
            return format!("{cause}; your games join the ranking when it can be written");
        }
        let (scores, ranking) = (shell_word(&self.score_file), shell_word(&self.path));
        format!(
            "{cause}; your games join the ranking once the score file's owner has run: \
             cp -p --attributes-only {scores} {ranking}"
        )
    }
}

/// The line to file, if the game betters a placing. A daily game that was exported from this very
/// contest is known by its own account.
fn import(sieve: &mut Sieve, entry: &Entry, line: &[u8]) -> Result<Option<Vec<u8>>, Unreadable> {
    if !sieve.is_bettered_by(entry) {
        return Ok(None);
    }
    let line = attempts::travelling(line)?;
    Ok(sieve.take(&attempts::read_entry(&line, 0)?, &line)?.then_some(line))
}

pub(super) fn shell_word(path: &Path) -> String {
    format!("'{}'", shown(path).replace('\'', r"'\''"))
}

#[cfg(test)]
mod tests {
    use std::fs::Permissions;
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::process::Command;
    use std::thread;

    use super::*;
    use crate::cube::Size;
    use crate::records::Measure;
    use crate::records::samples::{line, standard};
    use crate::store::{Scores, own_process};

    const ALL: Wanted = Wanted { whole: &|_| true, ..Wanted::LEADERS };

    fn beside(folder: &Path) -> RankingFile {
        Scores::open(Some(&folder.join("rubik.scores"))).ranking_file()
    }

    fn names(file: &RankingFile) -> Vec<String> {
        let ranking = file.read(&ALL).ranking;
        let placings = ranking.placings(Category::new(Size::STANDARD, false, None), Measure::Moves);
        placings.into_iter().map(|placing| placing.name.clone()).collect()
    }

    #[test]
    fn it_is_made_with_the_score_file_s_mode_beside_the_end_of_its_links() {
        let folder = tempfile::tempdir().unwrap();
        let real = folder.path().join("real");
        File::create(&real).unwrap().set_permissions(Permissions::from_mode(0o662)).unwrap();
        std::os::unix::fs::symlink(&real, folder.path().join("rubik.scores")).unwrap();
        beside(folder.path()).append(&line(&standard(9, 9), "amy", 1)).unwrap();
        let made = fs::metadata(folder.path().join("real.ranking")).unwrap();
        assert_eq!((made.mode() & 0o777, made.nlink()), (0o662, 1));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }

    #[test]
    fn forged_torn_and_later_lines_are_reported_and_kept_and_cost_nobody_else() {
        let folder = tempfile::tempdir().unwrap();
        let file = beside(folder.path());
        let forged = line(&crate::game::Attempt { count: 2, ..standard(9, 9) }, "e\x1bve", 1);
        let before = [&forged, b"{\"version\":2}\n".as_slice(), &forged[..50]].concat();
        fs::write(&file.path, &before).unwrap();
        file.append(&line(&standard(9, 9), "amy", 1)).unwrap();
        assert!(fs::read(&file.path).unwrap().starts_with(&before));
        assert_eq!(names(&file), ["amy"]);
        let warnings = file.read(&ALL).warnings;
        let first =
            ":1: the entry of e_ve is damaged: it takes 9 moves, not 2; skipped, with 1 more";
        assert!(warnings[0].ends_with(first), "{warnings:?}");
        assert!(warnings[1].ends_with(":2: the entry needs a later xrubik; skipped"));
    }

    #[test]
    fn twenty_first_writers_at_once_all_get_in() {
        let folder = tempfile::tempdir().unwrap();
        let file = &beside(folder.path());
        thread::scope(|scope| {
            for player in 1..=20 {
                let line = line(&standard(player, 9), &player.to_string(), 1);
                scope.spawn(move || file.append(&line).unwrap());
            }
        });
        assert!(names(file).into_iter().eq((1..=20).map(|player| player.to_string())));
    }

    #[test]
    fn a_stuck_lock_keeps_no_game_out_even_after_a_torn_line() {
        let folder = tempfile::tempdir().unwrap();
        let file = beside(folder.path());
        fs::write(&file.path, "{\"version").unwrap();
        let stuck = File::open(&file.path).unwrap();
        stuck.lock().unwrap();
        file.append(&line(&standard(9, 9), "amy", 1)).unwrap();
        assert_eq!(names(&file), ["amy"]);
    }

    #[test]
    fn a_full_disk_leaves_the_file_as_it_was() {
        own_process::run(|folder| {
            let (file, first) = (beside(folder), line(&standard(9, 9), "amy", 1));
            own_process::limit_file_size(Some(first.len() as u64 + 50));
            file.append(&first).unwrap();
            let trouble = file.append(&line(&standard(9, 9), "bob", 1)).unwrap_err();
            assert!(trouble.ends_with("when it can be written"), "{trouble}");
            assert_eq!(fs::read(&file.path).unwrap(), first);
        });
    }

    #[test]
    fn a_closed_folder_gets_the_command_that_mends_it_whatever_it_is_called() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("Amy's Games $(echo x)");
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("rubik.scores"), "").unwrap();
        let advice = beside(&folder).advice("create", &ErrorKind::PermissionDenied.into());
        let command = advice.split_once("has run: ").unwrap().1;
        assert!(Command::new("sh").args(["-c", command]).status().unwrap().success());
        assert!(folder.join("rubik.scores.ranking").exists());
    }
}
