//! Games that were wiped and paintings that were cancelled, until they are brought back.

use std::collections::VecDeque;
use std::time::Instant;

use super::draft::Draft;
use crate::game::{Game, Snapshot};

const MOST_WIPED: usize = 20;

#[derive(Debug)]
pub enum Discard {
    Game(Box<Game>),
    Painting(Draft),
}

impl Discard {
    pub fn restored(snapshot: Snapshot) -> Self {
        match snapshot.painted {
            Some(painted) => Self::Painting(Draft { cube: snapshot.start, painted }),
            None => Self::Game(Box::new(Game::restored(snapshot))),
        }
    }

    fn is_under_way(&self) -> bool {
        match self {
            Self::Game(game) => game.is_under_way(),
            Self::Painting(_) => true,
        }
    }

    fn snapshot(&self, now: Instant) -> Snapshot {
        match self {
            Self::Game(game) => game.snapshot(now),
            Self::Painting(draft) => draft.snapshot(now),
        }
    }
}

/// BackSpace goes through what was wiped, then the games on disk, then round what it has passed.
#[derive(Debug, Default)]
pub struct Discards {
    /// The latest last.
    wiped: VecDeque<Discard>,
    passed: VecDeque<Discard>,
}

impl Discards {
    pub fn add_wiped(&mut self, discard: Discard) {
        if self.wiped.len() == MOST_WIPED {
            // A key held down must not push out a game that is under way.
            let least = self.wiped.iter().position(|one| !one.is_under_way()).unwrap_or(0);
            self.wiped.remove(least);
        }
        self.wiped.push_back(discard);
    }

    pub fn add_passed(&mut self, discard: Discard) {
        self.passed.push_back(discard);
    }

    pub fn take_wiped(&mut self) -> Option<Discard> {
        self.wiped.pop_back()
    }

    pub fn take_passed(&mut self) -> Option<Discard> {
        self.passed.pop_front()
    }

    pub fn games(&mut self) -> impl Iterator<Item = &mut Game> {
        self.wiped.iter_mut().chain(&mut self.passed).filter_map(|discard| match discard {
            Discard::Game(game) => Some(&mut **game),
            Discard::Painting(_) => None,
        })
    }

    pub fn take_game(&mut self, is_wanted: impl Fn(&Game) -> bool) -> Option<Discard> {
        [&mut self.wiped, &mut self.passed].into_iter().find_map(|pile| {
            let is_it = |one: &Discard| matches!(one, Discard::Game(game) if is_wanted(game));
            pile.remove(pile.iter().position(is_it)?)
        })
    }

    /// What to keep for the next run, the one to offer first at the end. Wiped games end with the
    /// program, except those that came from disk, and the last one under way if no other was begun.
    pub fn unfinished(&self, current: Option<&Game>, now: Instant) -> Vec<Snapshot> {
        let is_game = |one: &Discard| matches!(one, Discard::Game(_));
        let has_moved_on = current.is_some_and(Game::has_own_turns);
        let last = self.wiped.iter().rposition(|one| is_game(one) && one.is_under_way());
        let wiped = self.wiped.iter().enumerate().filter_map(|(index, one)| {
            let was_stored = matches!(one, Discard::Game(game) if game.is_restored());
            (was_stored || !is_game(one) || (Some(index) == last && !has_moved_on)).then_some(one)
        });
        let kept = self.passed.iter().chain(wiped).filter(|one| one.is_under_way());
        let current = current.filter(|game| !game.cube().is_solved());
        kept.map(|one| one.snapshot(now)).chain(current.map(|game| game.snapshot(now))).collect()
    }
}
