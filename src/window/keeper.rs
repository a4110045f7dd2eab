//! Enters finished games in the score file, the history and the ranking, and reads them back.

use std::collections::HashSet;
use std::path::Path;
use std::time::SystemTime;

use jiff::ToSpan;
use jiff::tz::TimeZone;

use crate::app::Reply;
use crate::cube::Puzzle;
use crate::game::Attempt;
use crate::records::attempts::{
    Entry, {self},
};
use crate::records::scores::ScoreTable;
use crate::records::{Overview, Verdict, name};
use crate::startup::{report, today};
use crate::store::{Scores, history};

/// Of daily rankings, before today's. Each earlier one would have to be replayed for nothing.
const DAYS_SHOWN: i32 = 6;

pub struct RecordKeeper {
    pub scores: Scores,
    /// The lines that the history has not taken yet.
    unlisted: Vec<u8>,
    /// Those that the ranking has not, each with the records as they were before it.
    unranked: Vec<(Vec<u8>, ScoreTable)>,
    has_advised: bool,
    warned_of: HashSet<String>,
}

/// A game that has just ended.
pub struct Solve {
    entry: Entry,
    turns_a_second: Option<f64>,
}

impl RecordKeeper {
    pub fn open(score_file: Option<&Path>) -> Self {
        let scores = Scores::open(score_file);
        Self {
            scores,
            unlisted: Vec::new(),
            unranked: Vec::new(),
            has_advised: false,
            warned_of: HashSet::new(),
        }
    }

    /// All is on disk when this returns, so a kill after the congratulations loses nothing.
    pub fn enter(&mut self, attempt: &Attempt, user: &str) -> (Reply, Option<Solve>) {
        let line = attempts::write(attempt, user, SystemTime::now());
        self.scores.refresh();
        let beaten = self.scores.table().clone();
        let (size, orient) = (attempt.start.size(), attempt.start.orient());
        let submit =
            || self.scores.submit(Puzzle { size, orient }, attempt.count, &name::safe(user));
        let submission = attempt.counts().then(submit);
        let is_record = submission.as_ref().is_some_and(|submission| submission.is_record);
        self.unlisted.extend(&line);
        let unlisted = self.list().err();
        self.unranked.extend(attempt.is_ranked().then(|| (line.clone(), beaten)));
        let advice = self.rank().err().filter(|_| !self.has_advised);
        self.has_advised |= advice.is_some();
        let troubles = [submission.and_then(|submission| submission.trouble), unlisted, advice];
        troubles.iter().flatten().for_each(report::warn);
        let turns_a_second = attempt.turns_a_second();
        let solve =
            attempts::read_entry(&line, 0).ok().map(|entry| Solve { entry, turns_a_second });
        (Reply::Judged { is_record, trouble: troubles.into_iter().flatten().next() }, solve)
    }

    /// Adds to the history what it lacks.
    pub fn list(&mut self) -> Result<(), String> {
        if !self.unlisted.is_empty() {
            history::append(&self.unlisted)?;
            self.unlisted.clear();
        }
        Ok(())
    }

    /// Adds to the ranking what it lacks.
    pub fn rank(&mut self) -> Result<(), String> {
        while let Some((line, beaten)) = self.unranked.first() {
            self.scores.ranking_file().file(line, beaten)?;
            self.unranked.remove(0);
        }
        Ok(())
    }

    /// The reading of ranking and history, to be done on another thread.
    pub fn reading(&self, user: &str, solve: Option<Solve>) -> impl FnOnce() -> Reply + use<> {
        let (file, table) = (self.scores.ranking_file(), self.scores.table().clone());
        let user = user.to_owned();
        move || {
            let today = today();
            let mut standings = file.standings(&table, today.checked_sub(DAYS_SHOWN.days()).ok());
            // What cannot be filed is shown all the same, and a solve says what to do about it.
            let _ = file.complete(&mut standings);
            let (ranking, history) = (standings.ranking, standings.history);
            let verdict = solve.map(|Solve { entry, turns_a_second }| Verdict {
                turns_a_second,
                ..Verdict::new(&entry, &history.entries, &ranking)
            });
            let mut overview = Overview::new(ranking, history.entries, &user, today);
            overview.zone = TimeZone::system();
            overview.warnings = [standings.warnings, history.warnings].concat();
            Reply::Records(Box::new(overview), verdict)
        }
    }

    /// Prints those that are new.
    pub fn warn_once(&mut self, warnings: &[String]) {
        let is_new = |warning: &&String| self.warned_of.insert((*warning).clone());
        warnings.iter().filter(is_new).for_each(report::warn);
    }
}
