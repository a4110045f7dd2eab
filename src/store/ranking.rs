//! The ranking file, which lies beside the score file and is shared as that is.
//!
//! A game is filed only if it betters a placing of its player's, so the file stays small. One that
//! could not be filed waits in the history, and joins from there.

use std::fs::{
    File, Metadata, Permissions, {self},
};
use std::io::{
    ErrorKind, {self},
};
use std::ops::ControlFlow;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::history::{
    Listing, {self},
};
use super::journal::{
    Skipped, {self},
};
use super::replace::follow_links;
use super::{cannot, files, group, shown, temporary};
use crate::records::scores::ScoreTable;
use crate::records::{Holder, Ranking, attempts};

#[derive(Clone, Debug)]
pub struct RankingFile {
    path: PathBuf,
    score_file: PathBuf,
    /// Whether the installed group may be used for it.
    is_system_file: bool,
    /// Whether it is in the player's own folder, which is made when it is needed.
    is_own: bool,
}

/// Everything that is known of everyone's games.
#[derive(Debug, Default)]
pub struct Standings {
    pub ranking: Ranking,
    pub history: Listing,
    /// About the ranking file, and about a history that cannot be read.
    pub warnings: Vec<String>,
    /// The lines that the ranking file lacks.
    unfiled: Vec<u8>,
}

impl RankingFile {
    /// Those who reach one score file through different links share one ranking.
    pub(super) fn beside(score_file: &Path, is_system_file: bool, is_own: bool) -> Self {
        let score_file = follow_links(score_file).unwrap_or_else(|_| score_file.to_owned());
        Self { path: files::suffixed(&score_file, ".ranking"), score_file, is_system_file, is_own }
    }

    /// Joins the file, the player's history and the score file's `table`. It writes nothing.
    pub fn standings(&self, table: &ScoreTable, first_day: Option<Date>) -> Standings {
        let mut standings = self.read(table, first_day);
        let Standings { ranking, unfiled, .. } = &mut standings;
        let history = history::listing_with(|entry, line| {
            if ranking.take_attempt(entry, line)? {
                unfiled.extend([line, b"\n"].concat());
            }
            Ok(())
        });
        match history {
            Ok(history) => standings.history = history,
            Err(trouble) => standings.warnings.push(trouble),
        }
        standings.take_holders(table);
        standings
    }

    /// Files a game that has just ended, and the holders in `table`, whom it may have beaten.
    pub fn file(&self, line: &[u8], table: &ScoreTable) -> Result<(), String> {
        let Ok(entry) = attempts::read_entry(line, 0) else { return Ok(()) };
        let mut standings = self.read(table, Some(entry.day.unwrap_or(Date::MAX)));
        standings.take_holders(table);
        if standings.ranking.take_attempt(&entry, line) == Ok(true) {
            standings.unfiled.extend(line);
        }
        self.complete(&mut standings)
    }

    /// Adds what the file lacks. Two programs may both do so; a line that is there twice counts once.
    pub fn complete(&self, standings: &mut Standings) -> Result<(), String> {
        let lines = std::mem::take(&mut standings.unfiled);
        if lines.is_empty() {
            return Ok(());
        }
        group::with_installed(self.is_system_file, || {
            self.create().map_err(|error| self.advice("create", &error))?;
            journal::append(&self.path, &lines).map_err(|error| self.advice("write", &error))
        })
    }

    fn read(&self, table: &ScoreTable, first_day: Option<Date>) -> Standings {
        let (mut ranking, mut skipped) = (Ranking::since(first_day), Skipped::default());
        let visit = |number, line: &[u8]| {
            if let Err(reason) = ranking.take_filed(line, table) {
                let player = attempts::read_name(line).map(|name| format!(" of {name}"));
                let subject = format!("the entry{}", player.unwrap_or_default());
                skipped.add(&self.path, number, &subject, &reason);
            }
            ControlFlow::Continue(())
        };
        let read = group::with_installed(self.is_system_file, || {
            journal::for_each_line(&self.path, visit)
        });
        let warnings = read.err().into_iter().chain(skipped.warnings()).collect();
        Standings { ranking, warnings, ..Standings::default() }
    }

    /// It gets its name only once it is shared, or the next player could find it closed.
    fn create(&self) -> io::Result<()> {
        if self.path.symlink_metadata().is_ok() {
            return Ok(());
        }
        if self.is_own {
            files::make_folder_for(&self.path)?;
        }
        let model = files::if_present(fs::metadata(&self.score_file))?;
        if model.as_ref().is_some_and(|model| !model.is_file()) {
            return Err(io::Error::other("the score file is not a regular file"));
        }
        let (temporary, file) = temporary::create(files::folder_of(&self.path), 0o666)?;
        model.iter().for_each(|model| share_like(&file, model));
        let named = match fs::hard_link(&temporary, &self.path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
            // A file system without links has no owners either.
            Err(_) => File::options().append(true).create(true).open(&self.path).map(drop),
            Ok(()) => Ok(()),
        };
        let _ = fs::remove_file(&temporary);
        named
    }

    fn advice(&self, verb: &str, error: &io::Error) -> String {
        let cause = cannot(verb, &self.path, error);
        if error.kind() != ErrorKind::PermissionDenied {
            return format!("{cause}; your games join the ranking when it can be written");
        }
        let (scores, ranking) = (shown(&self.score_file), shown(&self.path));
        format!(
            "{cause}; your games join the ranking once the score file's owner has run \
             \"cp -p --attributes-only {scores} {ranking}\""
        )
    }
}

impl Standings {
    fn take_holders(&mut self, table: &ScoreTable) {
        for holder in Holder::all_in(table) {
            if self.ranking.take_holder(&holder) {
                self.unfiled.extend(holder.write());
            }
        }
    }
}

/// As far as we may: only root can give a file away, and only a member can give it to a group.
fn share_like(file: &File, model: &Metadata) {
    let _ = file.set_permissions(Permissions::from_mode(model.mode() & 0o666));
    let _ = fchown(file, None, Some(model.gid()));
    let _ = fchown(file, Some(model.uid()), None);
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;
    use crate::cube::Size;
    use crate::records::samples::{line, standard};
    use crate::records::{Category, Measure};
    use crate::store::own_process;

    fn beside(folder: &Path) -> RankingFile {
        RankingFile::beside(&folder.join("rubik.scores"), false, false)
    }

    fn names(file: &RankingFile, table: &ScoreTable) -> Vec<String> {
        let ranking = file.read(table, None).ranking;
        let placings = ranking.placings(Category::new(Size::STANDARD, false, None), Measure::Moves);
        placings.into_iter().map(|placing| placing.name.clone()).collect()
    }

    #[test]
    fn it_is_made_with_the_score_file_s_mode_beside_the_end_of_its_links() {
        let folder = tempfile::tempdir().unwrap();
        let real = folder.path().join("real");
        File::create(&real).unwrap().set_permissions(Permissions::from_mode(0o662)).unwrap();
        std::os::unix::fs::symlink(&real, folder.path().join("rubik.scores")).unwrap();
        beside(folder.path())
            .file(&line(&standard(9, 9), "amy", 1), &ScoreTable::default())
            .unwrap();
        let made = fs::metadata(folder.path().join("real.ranking")).unwrap();
        assert_eq!((made.mode() & 0o777, made.nlink()), (0o662, 1));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }

    #[test]
    fn a_beaten_holder_stays_and_a_game_that_betters_nothing_is_not_filed() {
        let folder = tempfile::tempdir().unwrap();
        let file = beside(folder.path());
        let [before, after] = [(30, "old"), (20, "amy")]
            .map(|(moves, user)| ScoreTable::of_solve(Size::STANDARD, false, moves, user));
        file.file(&line(&standard(20, 9), "amy", 1), &before).unwrap();
        let filed = fs::read(&file.path).unwrap();
        file.file(&line(&standard(21, 10), "amy", 2), &after).unwrap();
        assert_eq!(fs::read(&file.path).unwrap(), filed);
        assert_eq!(names(&file, &after), ["amy", "old"]);
    }

    #[test]
    fn forged_torn_and_later_lines_are_reported_and_kept_and_cost_nobody_else() {
        let folder = tempfile::tempdir().unwrap();
        let (file, table) = (beside(folder.path()), ScoreTable::default());
        let forged = line(&crate::game::Attempt { count: 2, ..standard(9, 9) }, "e\x1bve", 1);
        let before = [&forged, b"{\"version\":2}\n".as_slice(), &forged[..50]].concat();
        fs::write(&file.path, &before).unwrap();
        file.file(&line(&standard(9, 9), "amy", 1), &table).unwrap();
        assert!(fs::read(&file.path).unwrap().starts_with(&before));
        assert_eq!(names(&file, &table), ["amy"]);
        let warnings = file.read(&table, None).warnings;
        let first =
            ":1: the entry of e_ve is damaged: it takes 9 moves, not 2; skipped, with 1 more";
        assert!(warnings[0].ends_with(first), "{warnings:?}");
        assert!(warnings[1].ends_with(":2: the entry needs a later xrubik; skipped"));
    }

    #[test]
    fn twenty_first_writers_at_once_all_get_in() {
        let folder = tempfile::tempdir().unwrap();
        let (file, table) = (&beside(folder.path()), &ScoreTable::default());
        thread::scope(|scope| {
            for player in 1..=20 {
                let line = line(&standard(player, 9), &player.to_string(), 1);
                scope.spawn(move || file.file(&line, table).unwrap());
            }
        });
        assert!(names(file, table).into_iter().eq((1..=20).map(|player| player.to_string())));
    }

    #[test]
    fn a_full_disk_leaves_the_file_as_it_was() {
        own_process::run("ranking::tests::a_full_disk_leaves_the_file_as_it_was", |folder| {
            let (file, table) = (beside(folder), ScoreTable::default());
            let first = line(&standard(9, 9), "amy", 1);
            own_process::limit_file_size(Some(first.len() as u64 + 50));
            file.file(&first, &table).unwrap();
            let trouble = file.file(&line(&standard(9, 9), "bob", 1), &table).unwrap_err();
            assert!(trouble.ends_with("when it can be written"), "{trouble}");
            assert_eq!(fs::read(&file.path).unwrap(), first);
        });
    }

    #[test]
    fn a_closed_folder_gets_the_command_that_mends_it() {
        let advice =
            beside(Path::new("/games")).advice("create", &ErrorKind::PermissionDenied.into());
        let command = "cp -p --attributes-only /games/rubik.scores /games/rubik.scores.ranking";
        assert!(advice.contains(command), "{advice}");
    }
}
