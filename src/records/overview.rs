//! The records as one player is shown them, worked out once so that a frame only looks them up.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::category::Category;
use super::overall::{self, Total};
use super::ranking::{Measure, Ranking};
use super::statistics::{Bests, Timed, bests, hundredths};
use super::trend::Trend;
use super::venue::Venue;
use crate::records::attempts::Entry;
use crate::records::name;

/// The player's attempts at one puzzle in one mode.
#[derive(Debug)]
pub struct OwnGames {
    /// The oldest first.
    pub entries: Vec<Entry>,
    /// None if every one had help.
    pub bests: Option<Bests>,
    /// How many of the entries are hidden.
    pub hidden: usize,
    /// In seconds.
    times: Trend,
    moves: Trend,
}

impl OwnGames {
    fn new(entries: Vec<Entry>, user: &str) -> Self {
        let unaided =
            || entries.iter().filter(|entry| entry.is_in_session() && entry.is_finished());
        let times = unaided().filter_map(Entry::fair_time).map(hundredths);
        let moves = unaided().map(|entry| 100 * u64::from(entry.moves));
        Self {
            bests: bests(&entries, user).pop(),
            hidden: entries.iter().filter(|entry| entry.is_hidden).count(),
            times: Trend::new(&times.collect::<Vec<_>>()),
            moves: Trend::new(&moves.collect::<Vec<_>>()),
            entries,
        }
    }

    /// Those that make the averages, the latest first.
    pub fn results(&self) -> impl Iterator<Item = Timed> {
        self.entries.iter().rev().filter_map(Timed::of)
    }

    pub fn trend(&self, measure: Measure) -> &Trend {
        match measure {
            Measure::Moves => &self.moves,
            Measure::Time => &self.times,
        }
    }
}

#[derive(Debug)]
pub struct Overview {
    /// Whose it is, as in the score file.
    pub user: String,
    pub venue: Venue,
    /// Those that can be looked at. The first is the one that games are played for.
    pub venues: Vec<Venue>,
    pub ranking: Ranking,
    pub totals: Vec<Total>,
    /// Daily games are among those of their puzzle, so no key has a day.
    pub own: BTreeMap<Category, OwnGames>,
    /// By UTC, as the daily puzzle goes.
    pub today: Date,
    /// The player's, for the dates of games.
    pub zone: TimeZone,
    /// About what could not be read.
    pub warnings: Vec<String>,
}

impl Overview {
    pub fn new(ranking: Ranking, history: Vec<Entry>, user: &str, today: Date) -> Self {
        let user = name::safe(user);
        let mut groups = BTreeMap::<Category, Vec<Entry>>::new();
        for entry in history.into_iter().filter(|entry| entry.user == user) {
            groups.entry(Category::of(entry.puzzle, None)).or_default().push(entry);
        }
        let own = groups.into_iter().map(|(puzzle, games)| (puzzle, OwnGames::new(games, &user)));
        Self {
            own: own.collect(),
            user,
            venue: Venue::Private,
            venues: vec![Venue::Private],
            totals: overall::totals(&ranking),
            ranking,
            today,
            zone: TimeZone::UTC,
            warnings: Vec::new(),
        }
    }

    pub fn is_in_use(&self) -> bool {
        self.venues.first() == Some(&self.venue)
    }

    /// "24 Dec 2026".
    pub fn date(&self, when: Timestamp) -> String {
        self.zone.to_datetime(when).strftime("%-d %b %Y").to_string()
    }

    /// Today's games would give the daily puzzle away.
    pub fn may_watch(&self, category: Category, user: &str) -> bool {
        category.day < Some(self.today) || self.ranking.has_placed(category, user)
    }
}
