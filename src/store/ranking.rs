//! The ranking file, which lies beside the score file and is shared as that is.
//!
//! It takes only games that were played for that score file. One that could not be filed waits in
//! the history, and joins from there after a later solve.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::history::{self, Listing};
use super::journal::{self, Skipped};
use super::{access, account, cannot, files, group, shown, temporary};
use crate::records::attempts::{self, Origin};
use crate::records::scores::ScoreTable;
use crate::records::{Holder, Ranking};

/// Whose a score file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    /// The player's own, which knows of all their games. Its folder is made when it is needed.
    Private,
    /// The machine's, for which the installed group may be used.
    System,
    Other,
}

#[derive(Clone, Debug)]
pub struct RankingFile {
    path: PathBuf,
    /// Resolved, so that those who reach it through different links share one ranking.
    score_file: PathBuf,
    venue: Venue,
    /// What the score file holds.
    table: ScoreTable,
}

/// Everything that is known of everyone's games.
#[derive(Debug, Default)]
pub struct Standings {
    pub ranking: Ranking,
    pub history: Listing,
    /// About the ranking file, and about a history that cannot be read.
    pub warnings: Vec<String>,
    /// The lines that the ranking file lacks.
    pub unfiled: Vec<u8>,
}

impl RankingFile {
    pub(super) fn beside(score_file: PathBuf, venue: Venue, table: ScoreTable) -> Self {
        Self { path: files::suffixed(&score_file, ".ranking"), score_file, venue, table }
    }

    /// That of a game played here and now.
    pub fn origin(&self) -> Origin {
        let score_file = self.score_file.to_string_lossy().into_owned();
        Origin { account: Some(account()), score_file: Some(score_file) }
    }

    /// Joins the file, the score file and what belongs here of the history. It writes nothing.
    pub fn standings(&self, first_day: Option<Date>) -> Standings {
        let (mut standings, here) = (self.read(first_day), self.origin().score_file);
        let Standings { ranking, unfiled, .. } = &mut standings;
        let history = history::listing_with(|entry, line| {
            let is_for_here = entry.origin.score_file == here;
            let belongs = is_for_here || self.venue == Venue::Private;
            if belongs && ranking.take_attempt(entry, line)? && is_for_here {
                unfiled.extend(attempts::published(line)?);
            }
            Ok(())
        });
        unfiled.extend(ranking.take_records(&self.table).iter().flat_map(Holder::write));
        match history {
            Ok(history) => standings.history = history,
            Err(trouble) => standings.warnings.push(trouble),
        }
        standings
    }

    /// Adds lines without reading any. One that is there twice counts once.
    pub fn append(&self, lines: &[u8]) -> Result<(), String> {
        if lines.is_empty() {
            return Ok(());
        }
        group::with_installed(self.venue == Venue::System, || {
            self.create().map_err(|error| self.advice("create", &error))?;
            journal::append(&self.path, lines).map_err(|error| self.advice("write", &error))
        })
    }

    fn read(&self, first_day: Option<Date>) -> Standings {
        let (mut ranking, mut skipped) = (Ranking::new(account(), first_day), Skipped::default());
        let visit = |number, line: &[u8]| {
            if let Err(reason) = ranking.take_filed(line, &self.table) {
                let player = attempts::read_entry(line, 0).map(|one| format!(" of {}", one.name));
                let subject = format!("the entry{}", player.unwrap_or_default());
                skipped.add(&self.path, number, &subject, &reason);
            }
            ControlFlow::Continue(())
        };
        let read = group::with_installed(self.venue == Venue::System, || {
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

fn shell_word(path: &Path) -> String {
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
    use crate::records::samples::{line, standard};
    use crate::records::{Category, Measure};
    use crate::store::{Scores, own_process};

    fn beside(folder: &Path) -> RankingFile {
        Scores::open(Some(&folder.join("rubik.scores"))).ranking_file()
    }

    fn names(file: &RankingFile) -> Vec<String> {
        let ranking = file.read(None).ranking;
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
        let warnings = file.read(None).warnings;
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
    fn a_full_disk_leaves_the_file_as_it_was() {
        own_process::run("ranking::tests::a_full_disk_leaves_the_file_as_it_was", |folder| {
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
