//! Everyone's best games at each puzzle, by moves and by time.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;

use super::holders::Holder;
use crate::cube::{Puzzle, Size};
use crate::formats::stored::Unreadable;
use crate::game::{Attempt, Timing};
use crate::records::attempts::{
    Entry, {self},
};
use crate::records::name;
use crate::records::scores::{
    ScoreTable, {self},
};
use crate::solver;

/// What has a ranking of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    /// None for all time.
    pub day: Option<Date>,
    pub size: Size,
    pub orient: bool,
}

impl Category {
    /// As in the score file, a 3x3x2 is a 2x3x3; but each has a daily scramble of its own.
    pub fn new(size: Size, orient: bool, day: Option<Date>) -> Self {
        Self { day, size: if day.is_some() { size } else { size.sorted() }, orient }
    }

    /// Those that an attempt competes in. A day's puzzle without centres needs no second list.
    fn entered_by(entry: &Entry) -> impl Iterator<Item = Self> {
        let (size, day) = (entry.size, entry.day);
        let is_oriented = entry.orient || (day.is_none() && !scores::orient_matters(size));
        let modes = [Some(false), is_oriented.then_some(true)];
        modes.into_iter().flatten().map(move |orient| Self::new(size, orient, day))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Moves,
    Time,
}

/// One player's line in a ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// As it is spelt.
    pub name: String,
    pub moves: u32,
    /// This and the game are None for a record known only from the score file.
    pub when: Option<Timestamp>,
    pub game: Option<Arc<Attempt>>,
}

impl Placing {
    pub fn time(&self) -> Option<Duration> {
        self.game.as_ref().map(|game| game.time)
    }

    pub fn is_of(&self, user: &str) -> bool {
        name::safe(&self.name) == name::safe(user)
    }

    /// Lower is better. As with records, a tie goes to whoever was first.
    fn order(&self, measure: Measure) -> (Option<Duration>, u32, Option<Timestamp>) {
        match measure {
            Measure::Moves => (None, self.moves, self.when),
            Measure::Time => (self.time(), 0, self.when),
        }
    }
}

#[derive(Clone, Debug)]
struct PlayerBests {
    by_moves: Placing,
    by_time: Option<Placing>,
}

#[derive(Clone, Debug, Default)]
pub struct Ranking {
    /// Players are known by their safe names.
    categories: BTreeMap<Category, BTreeMap<String, PlayerBests>>,
    /// Daily games from before this day are passed over.
    first_day: Option<Date>,
}

impl Ranking {
    pub fn since(first_day: Option<Date>) -> Self {
        Self { first_day, ..Self::default() }
    }

    /// Takes a line of the ranking file. `table` is what the score file holds.
    pub fn take_filed(&mut self, line: &[u8], table: &ScoreTable) -> Result<(), Unreadable> {
        match attempts::read_entry(line, 0) {
            Ok(entry) if !entry.is_ranked() => Err("it did not compete".to_owned().into()),
            Ok(entry) if self.passes_over(&entry) => Ok(()),
            Ok(entry) => self.take_replayed(&entry, line),
            Err(reason) => {
                let holder = Holder::read(line).map_err(|_| reason)?;
                if holder.is_credible(table) {
                    self.take_holder(&holder);
                }
                Ok(())
            }
        }
    }

    /// Takes an attempt from the history, and says whether it bettered a placing.
    pub fn take_attempt(&mut self, entry: &Entry, line: &[u8]) -> Result<bool, Unreadable> {
        let betters = |category| self.bettered(category, entry) != (false, false);
        if !entry.is_ranked()
            || self.passes_over(entry)
            || !Category::entered_by(entry).any(betters)
        {
            return Ok(false);
        }
        self.take_replayed(entry, line).map(|()| true)
    }

    /// Says whether the record was news.
    pub fn take_holder(&mut self, holder: &Holder) -> bool {
        let category = Category::new(holder.size, holder.orient, None);
        let placing =
            Placing { name: holder.user.clone(), moves: holder.moves, when: None, game: None };
        let players = self.categories.entry(category).or_default();
        match players.get_mut(&holder.user) {
            Some(bests) if bests.by_moves.moves <= holder.moves => return false,
            Some(bests) => {
                bests.by_moves = Placing { name: bests.by_moves.name.clone(), ..placing }
            }
            None => {
                let bests = PlayerBests { by_moves: placing, by_time: None };
                players.insert(holder.user.clone(), bests);
            }
        }
        true
    }

    /// Those in which anyone is placed.
    pub fn categories(&self) -> impl DoubleEndedIterator<Item = Category> {
        self.categories.keys().copied()
    }

    /// The best first, one for each player.
    pub fn placings(&self, category: Category, measure: Measure) -> Vec<&Placing> {
        let players = self.categories.get(&category).into_iter().flat_map(BTreeMap::values);
        let mut placings: Vec<&Placing> = match measure {
            Measure::Moves => players.map(|bests| &bests.by_moves).collect(),
            Measure::Time => players.filter_map(|bests| bests.by_time.as_ref()).collect(),
        };
        placings.sort_by_key(|placing| placing.order(measure));
        placings
    }

    /// A player's rank, from 1, and the number of those ranked.
    pub fn rank(&self, category: Category, measure: Measure, user: &str) -> Option<(usize, usize)> {
        let placings = self.placings(category, measure);
        Some((placings.iter().position(|placing| placing.is_of(user))? + 1, placings.len()))
    }

    pub fn has_placed(&self, category: Category, user: &str) -> bool {
        self.bests(category, &name::safe(user)).is_some()
    }

    fn bests(&self, category: Category, user: &str) -> Option<&PlayerBests> {
        self.categories.get(&category)?.get(user)
    }

    fn passes_over(&self, entry: &Entry) -> bool {
        entry.day.is_some() && entry.day < self.first_day
    }

    /// Whether an attempt would become its player's placing by moves, and by time.
    fn bettered(&self, category: Category, entry: &Entry) -> (bool, bool) {
        let is_daily = category.day.is_some();
        if is_daily && entry.timing == Timing::Again {
            return (false, false);
        }
        let time = entry.fair_time();
        let Some(PlayerBests { by_moves, by_time }) = self.bests(category, &entry.user) else {
            return (true, time.is_some());
        };
        if is_daily {
            let is_first = Some(entry.when) < by_moves.when;
            return (is_first, is_first && time.is_some());
        }
        // A game that can be watched takes the place of the bare record that it set.
        let held = (by_moves.moves, by_moves.when.unwrap_or(Timestamp::MAX));
        let is_faster = |held: &Placing| (time, 0, Some(entry.when)) < held.order(Measure::Time);
        ((entry.moves, entry.when) < held, time.is_some() && by_time.as_ref().is_none_or(is_faster))
    }

    fn take_replayed(&mut self, entry: &Entry, line: &[u8]) -> Result<(), Unreadable> {
        let game = attempts::read(line)?;
        game.verify()?;
        let scramble_of =
            |day| solver::daily_position(day, Puzzle { size: entry.size, orient: entry.orient });
        if entry.day.is_some_and(|day| game.start != scramble_of(day)) {
            return Err("it is not that day's scramble".to_owned().into());
        }
        let placing = Placing {
            name: attempts::read_name(line)?,
            moves: entry.moves,
            when: Some(entry.when),
            game: Some(Arc::new(game)),
        };
        for category in Category::entered_by(entry) {
            let (is_shorter, is_faster) = self.bettered(category, entry);
            if !is_shorter && !is_faster {
                continue;
            }
            let player = self.categories.entry(category).or_default().entry(entry.user.clone());
            let bests = player.or_insert(PlayerBests { by_moves: placing.clone(), by_time: None });
            if is_shorter {
                bests.by_moves = placing.clone();
            }
            if is_faster || category.day.is_some() {
                bests.by_time = is_faster.then(|| placing.clone());
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
