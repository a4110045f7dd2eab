//! Everyone's best games at each puzzle, by moves and by time.

mod sieve;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;

pub use sieve::Sieve;

use super::category::Category;
use super::holders::Holder;
use super::strikes::Strikes;
use crate::formats::stored::Unreadable;
use crate::game::{Attempt, Timing};
use crate::records::attempts::{self, Entry};
use crate::records::name;
use crate::records::scores::ScoreTable;
use crate::solver;

/// So many places of each ranking are always settled, and earn points.
pub const FIRST_PLACES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Moves,
    Time,
}

impl Measure {
    pub const ALL: [Self; 2] = [Self::Moves, Self::Time];
}

/// What tells the rows of a ranking apart.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Competitor {
    /// As in the score file.
    user: String,
    /// Only for a daily game from another account, which must not spend this one's first solve.
    other_account: Option<String>,
}

impl Competitor {
    fn named(user: &str) -> Self {
        Self { user: name::safe(user), other_account: None }
    }
}

/// One player's line in a ranking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    competitor: Competitor,
    /// As it is spelt.
    pub name: String,
    /// For a daily game.
    pub account: Option<String>,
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
        self.competitor == Competitor::named(user)
    }

    /// The name, and the account if that is called otherwise.
    pub fn label(&self) -> String {
        match &self.account {
            Some(account) if account == attempts::IMPORTED => format!("{} (imported)", self.name),
            Some(account) if *account != self.competitor.user => {
                format!("{} (account {account})", self.name)
            }
            _ => self.name.clone(),
        }
    }
}

#[derive(Clone, Debug)]
struct PlayerBests {
    by_moves: Placing,
    by_time: Option<Placing>,
}

impl PlayerBests {
    fn by(&self, measure: Measure) -> Option<&Placing> {
        match measure {
            Measure::Moves => Some(&self.by_moves),
            Measure::Time => self.by_time.as_ref(),
        }
    }
}

/// The ranking of one category.
#[derive(Clone, Debug, Default)]
struct League {
    players: BTreeMap<Competitor, PlayerBests>,
    /// Whom the score file names.
    holder: Option<Competitor>,
    /// If only the first places are settled: by each measure, how many more players claim one.
    unsettled: Option<[usize; 2]>,
}

impl League {
    fn placings(&self, measure: Measure) -> impl Iterator<Item = &Placing> {
        self.players.values().filter_map(move |bests| bests.by(measure))
    }

    /// Lower is better. A tie goes to whoever was first, and at the top the score file knows who.
    fn order<'a>(&self, placing: &'a Placing, measure: Measure) -> impl Ord + use<'a> {
        let is_holder = self.holder.as_ref() == Some(&placing.competitor);
        let result = match measure {
            Measure::Moves => (None, placing.moves, !is_holder),
            Measure::Time => (placing.time(), 0, false),
        };
        (result, placing.when, &placing.competitor)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Ranking {
    leagues: BTreeMap<Category, League>,
    /// The account that is looking.
    account: String,
    /// Daily games from before this day are passed over.
    first_day: Option<Date>,
    strikes: Strikes,
}

impl Ranking {
    pub fn new(account: String, first_day: Option<Date>) -> Self {
        Self { account, first_day, ..Self::default() }
    }

    pub fn strikes(&self) -> &Strikes {
        &self.strikes
    }

    /// Says whether the attempt bettered a placing. Only one that would is replayed.
    pub fn take_attempt(&mut self, entry: &Entry, line: &[u8]) -> Result<bool, Unreadable> {
        if !self.is_bettered_by(entry) {
            return Ok(false);
        }
        let game = replayed(entry, line)?;
        let placing = Placing {
            competitor: self.competitor(entry),
            name: entry.name.clone(),
            account: entry.day.and_then(|_| entry.origin.account.clone()),
            moves: entry.moves,
            when: Some(entry.when),
            game: Some(Arc::new(game)),
        };
        for category in Category::entered_by(entry) {
            let (is_shorter, is_faster) = self.bettered(category, entry);
            if is_shorter {
                self.place(category, &placing).by_moves = placing.clone();
            }
            // Both of a day's placings are those of the first solve.
            if is_faster || (is_shorter && category.day.is_some()) {
                self.place(category, &placing).by_time = is_faster.then(|| placing.clone());
            }
        }
        Ok(true)
    }

    pub fn is_bettered_by(&self, entry: &Entry) -> bool {
        let betters = |category| self.bettered(category, entry) != (false, false);
        self.admits(entry) && !self.strikes.cover(entry) && Category::entered_by(entry).any(betters)
    }

    /// Whether it competes, and is not a daily game that is too old or was solved again.
    fn admits(&self, entry: &Entry) -> bool {
        let is_passed_over = entry.day < self.first_day || entry.timing == Timing::Again;
        entry.is_ranked() && !(entry.day.is_some() && is_passed_over)
    }

    /// Takes what the score file holds, and returns the records that were news.
    pub fn take_records(&mut self, table: &ScoreTable) -> Vec<Holder> {
        let is_news = |holder: &Holder| {
            let is_news = self.take_holder(holder);
            if let Some(league) = self.leagues.get_mut(&Category::of(holder.puzzle, None)) {
                league.holder = Some(Competitor::named(&holder.user));
            }
            is_news
        };
        table.holders().filter(is_news).collect()
    }

    /// What the score file must hold, or better, to name the same holders.
    pub fn records(&self) -> ScoreTable {
        self.table_of(|leader| leader.game.is_some())
    }

    /// The same, with the leaders whose games are not known.
    pub fn leaders(&self) -> ScoreTable {
        self.table_of(|_| true)
    }

    fn table_of(&self, counts: impl Fn(&&Placing) -> bool) -> ScoreTable {
        let mut table = ScoreTable::default();
        for (category, league) in self.leagues.iter().filter(|(one, _)| one.day.is_none()) {
            let placings = league.placings(Measure::Moves);
            let leader = placings.min_by_key(|placing| league.order(placing, Measure::Moves));
            if let Some(leader) = leader.filter(&counts) {
                table.merge(&ScoreTable::of_solve(category.puzzle(), leader.moves, &leader.name));
            }
        }
        table
    }

    /// Only one player's placings.
    pub fn of_player(&self, user: &str) -> Self {
        let player = Competitor::named(user);
        let own = self.leagues.iter().filter_map(|(&category, league)| {
            let players = [(player.clone(), league.players.get(&player)?.clone())].into();
            Some((category, League { players, ..League::default() }))
        });
        let (account, strikes) = (self.account.clone(), self.strikes.clone());
        Self { leagues: own.collect(), account, first_day: self.first_day, strikes }
    }

    /// Those in which anyone is placed.
    pub fn categories(&self) -> impl DoubleEndedIterator<Item = Category> {
        self.leagues.keys().copied()
    }

    /// Whether all of its places are settled, and not only the first.
    pub fn is_whole(&self, category: Category) -> bool {
        self.leagues.get(&category).is_none_or(|league| league.unsettled.is_none())
    }

    /// How many have a place, or claim one that is not settled.
    pub fn players(&self, category: Category, measure: Measure) -> usize {
        self.leagues.get(&category).map_or(0, |league| {
            league.placings(measure).count()
                + league.unsettled.unwrap_or_default()[measure as usize]
        })
    }

    /// Those that are settled: the best first, one for each player.
    pub fn placings(&self, category: Category, measure: Measure) -> Vec<&Placing> {
        let Some(league) = self.leagues.get(&category) else { return Vec::new() };
        let mut placings: Vec<&Placing> = league.placings(measure).collect();
        placings.sort_by_key(|&placing| league.order(placing, measure));
        placings.truncate(league.unsettled.map_or(usize::MAX, |_| FIRST_PLACES));
        placings
    }

    /// A player's rank, from 1, and the number of those ranked.
    pub fn rank(&self, category: Category, measure: Measure, user: &str) -> Option<(usize, usize)> {
        let league = self.leagues.get(&category).filter(|league| league.unsettled.is_none())?;
        let own = league.order(league.players.get(&Competitor::named(user))?.by(measure)?, measure);
        let ahead = league.placings(measure).filter(|other| league.order(other, measure) < own);
        Some((ahead.count() + 1, league.placings(measure).count()))
    }

    pub fn has_placed(&self, category: Category, user: &str) -> bool {
        self.bests(category, &Competitor::named(user)).is_some()
    }

    fn bests(&self, category: Category, competitor: &Competitor) -> Option<&PlayerBests> {
        self.leagues.get(&category)?.players.get(competitor)
    }

    fn placing(&self, category: Category, player: &Competitor, by: Measure) -> Option<&Placing> {
        self.bests(category, player)?.by(by)
    }

    fn competitor(&self, entry: &Entry) -> Competitor {
        let is_other = |account: &&String| entry.day.is_some() && **account != self.account;
        let other_account = entry.origin.account.as_ref().filter(is_other).cloned();
        Competitor { user: entry.user.clone(), other_account }
    }

    /// Whether an attempt would become its player's placing by moves, and by time.
    fn bettered(&self, category: Category, entry: &Entry) -> (bool, bool) {
        let time = entry.fair_time();
        let Some(PlayerBests { by_moves, by_time }) = self.bests(category, &self.competitor(entry))
        else {
            return (true, time.is_some());
        };
        if category.day.is_some() {
            let is_first = Some(entry.when) < by_moves.when;
            return (is_first, is_first && time.is_some());
        }
        // A game that can be watched takes the place of the bare record that it set.
        let best = (by_moves.moves, by_moves.when.unwrap_or(Timestamp::MAX));
        let is_faster = |best: &Placing| (time, Some(entry.when)) < (best.time(), best.when);
        ((entry.moves, entry.when) < best, time.is_some() && by_time.as_ref().is_none_or(is_faster))
    }

    /// Says whether the record was news.
    fn take_holder(&mut self, holder: &Holder) -> bool {
        let &Holder { ref user, puzzle, moves } = holder;
        let (category, competitor) = (Category::of(puzzle, None), Competitor::named(user));
        let best = self.bests(category, &competitor).map(|bests| &bests.by_moves);
        if best.is_some_and(|best| best.moves <= moves) || self.strikes.cover_record(holder) {
            return false;
        }
        let name = best.map_or(user, |best| &best.name).clone();
        let placing = Placing { competitor, name, account: None, moves, when: None, game: None };
        self.place(category, &placing).by_moves = placing.clone();
        true
    }

    /// The bests of a placing's player, which for a newcomer begin with that placing.
    fn place(&mut self, category: Category, placing: &Placing) -> &mut PlayerBests {
        let players = &mut self.leagues.entry(category).or_default().players;
        let first = || PlayerBests { by_moves: placing.clone(), by_time: None };
        players.entry(placing.competitor.clone()).or_insert_with(first)
    }
}

/// The game of a line, if it is what the line claims.
pub(super) fn replayed(entry: &Entry, line: &[u8]) -> Result<Attempt, Unreadable> {
    let game = attempts::read(line)?;
    game.verify()?;
    if entry.day.is_some_and(|day| game.start != solver::daily_position(day, entry.puzzle)) {
        return Err("it is not that day's scramble".to_owned().into());
    }
    Ok(game)
}

#[cfg(test)]
mod tests;
