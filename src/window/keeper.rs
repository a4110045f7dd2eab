//! Enters finished games in the score file, the history and the ranking, and reads them back.

use std::collections::HashSet;
use std::path::Path;
use std::time::SystemTime;

use jiff::ToSpan;
use jiff::tz::TimeZone;

use crate::app::{Answer, Entrants, RecordsQuery, Reply};
use crate::cube::Puzzle;
use crate::game::Attempt;
use crate::records::attempts::{self, Entry};
use crate::records::scores::ScoreTable;
use crate::records::{Category, Holder, Overview, Ranking, Verdict, name};
use crate::review::{Habits, HumanMethod, Reconstruction};
use crate::startup::{report, today};
use crate::store::{ContestReading, Scores, Wanted, exchange, history, own_records};

/// Of daily rankings, before today's. Each earlier one would have to be replayed for nothing.
const DAYS_SHOWN: i32 = 6;

#[derive(Default)]
pub struct RecordKeeper {
    pub scores: Scores,
    /// The lines that the history has not taken yet.
    unlisted: Vec<u8>,
    /// Those that the ranking has not.
    unranked: Vec<u8>,
    /// The player's, as last read. A game that betters none of them need not be filed.
    own_placings: Ranking,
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
        Self { scores: Scores::open(score_file), ..Self::default() }
    }

    /// All is on disk when this returns, so a kill after the congratulations loses nothing. It
    /// reads neither history nor ranking, so their length does not hold up the window.
    pub fn enter(&mut self, attempt: &Attempt, user: &str) -> (Reply, Option<Solve>) {
        let origin = self.scores.ranking_file().origin();
        let line = attempts::write_from(origin, attempt, user, SystemTime::now());
        let entry = attempts::read_entry(&line, 0).ok();
        let (is_record, unscored) =
            if attempt.counts() { self.score(attempt, &name::safe(user)) } else { (false, None) };
        self.unlisted.extend(&line);
        let unlisted = self.list().err();
        if entry.as_ref().is_some_and(|entry| self.own_placings.is_bettered_by(entry)) {
            self.unranked.extend(attempts::published(&line).unwrap_or_default());
        }
        let advice = self.rank().err().filter(|_| !self.has_advised);
        self.has_advised |= advice.is_some();
        let troubles = [unscored, unlisted, advice];
        troubles.iter().flatten().for_each(report::warn);
        let solve = entry.map(|entry| Solve { entry, turns_a_second: attempt.turns_a_second() });
        (Reply::Judged { is_record, trouble: troubles.into_iter().flatten().next() }, solve)
    }

    /// Says whether it is a record, and what kept that from the score file.
    fn score(&mut self, attempt: &Attempt, user: &str) -> (bool, Option<String>) {
        let (puzzle, moves) = (attempt.start.puzzle(), attempt.count);
        self.scores.refresh();
        let holders: Vec<Holder> = self.scores.table().holders().collect();
        let submission = self.scores.submit(puzzle, moves, user);
        self.scores.copy_to_private(&ScoreTable::of_solve(puzzle, moves, user));
        own_records::note(&self.scores, user);
        // The score file may have been the only trace of whoever is beaten.
        let is_beaten = |holder: &&Holder| {
            let record = self.scores.table().record(holder.puzzle);
            record.is_some_and(|record| record.user != holder.user)
        };
        self.unranked.extend(holders.iter().filter(is_beaten).flat_map(Holder::write));
        (submission.is_record, submission.trouble)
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
        self.scores.ranking_file().append(&self.unranked)?;
        self.unranked.clear();
        Ok(())
    }

    /// The reading of ranking and history, to be done on another thread. Only after a solve that
    /// competed does it write: what the score file and the ranking lack of each other.
    pub fn reading(
        &self,
        RecordsQuery { venue, mut whole }: RecordsQuery,
        user: &str,
        solve: Option<Solve>,
    ) -> impl FnOnce() -> Answer + use<> {
        let (user, venues) = (user.to_owned(), self.scores.venues());
        let (venue, file) = match venue {
            Some(venue) => (venue.clone(), Scores::of(&venue).ranking_file()),
            None => (self.scores.venue(), self.scores.ranking_file()),
        };
        whole.extend(solve.as_ref().map(|solve| Category::of(solve.entry.puzzle, solve.entry.day)));
        move || {
            let today = today();
            let first_day = today.saturating_sub(DAYS_SHOWN.days());
            let wanted = Wanted { first_day, whole: &|one| whole.contains(&one), user: &user };
            let ContestReading { ranking, history, warnings, unfiled, .. } = file.read(&wanted);
            if solve.as_ref().is_some_and(|solve| solve.entry.is_ranked()) {
                // What stands in the way was said when the solve was entered.
                let _ = file.append(&unfiled);
                let _ = Scores::of(&venue).restore(&ranking.records());
            }
            let history = history::complete(history);
            let verdict = solve.map(|Solve { entry, turns_a_second }| Verdict {
                turns_a_second,
                ..Verdict::new(&entry, &history.entries, &ranking)
            });
            let mut overview = Overview::new(ranking, history.entries, &user, today);
            (overview.venue, overview.venues) = (venue, venues);
            overview.zone = TimeZone::system();
            overview.warnings = [warnings, history.warnings].concat();
            Answer::Records(Box::new(overview), verdict)
        }
    }

    /// The entering of other games, to be done on another thread.
    pub fn entering(&self, entrants: Entrants, user: &str) -> impl FnOnce() -> Answer + use<> {
        let (venue, user) = (self.scores.venue(), name::safe(user));
        move || {
            let scores = &mut Scores::of(&venue);
            let outcome = match entrants {
                Entrants::File(path) => exchange::import(scores, &path),
                Entrants::EarlierGames => exchange::enter_earlier(scores),
            };
            let outcome = outcome.inspect(|_| own_records::note(scores, &user));
            Answer::Entered(outcome.inspect_err(|trouble| report::warn(trouble)))
        }
    }

    /// Takes what a reading found and prints its new warnings. Says whether the records changed.
    pub fn learn(&mut self, overview: &Overview) -> bool {
        let is_new = |warning: &&String| self.warned_of.insert((*warning).clone());
        overview.warnings.iter().filter(is_new).for_each(report::warn);
        if !overview.is_in_use() {
            return false;
        }
        self.own_placings = overview.ranking.of_player(&overview.user);
        self.scores.adopt(overview.ranking.records())
    }
}

/// Reads a player's solves back. What is wrong with the history is said when the records are read.
pub fn habits(user: &str, puzzle: Puzzle) -> Option<Habits> {
    HumanMethod::suiting(puzzle).first()?;
    let (user, listing) = (name::safe(user), history::complete(history::listing().ok()?));
    let counts = |entry: &Entry| {
        entry.is_in_session() && entry.is_finished() && entry.puzzle == puzzle && entry.user == user
    };
    let mut numbers: Vec<usize> =
        listing.entries.into_iter().filter(counts).map(|one| one.number).collect();
    numbers.sort_unstable();
    Habits::new(numbers.len(), |range, visit| {
        let _ = history::visit_attempts(&numbers[range], |attempt| {
            Reconstruction::of_attempt(&attempt).into_iter().for_each(&mut *visit);
        });
    })
}
