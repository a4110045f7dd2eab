//! Games that were wiped, and bringing them back.

use std::collections::VecDeque;

use super::animation::Animation;
use super::{App, Effect, Mode};
use crate::config::Command;
use crate::cube::Cube;
use crate::game::{Aid, Game, Snapshot};

const MOST_WIPED: usize = 20;

/// BackSpace goes through the wiped games, then those on disk, then round those it has passed.
#[derive(Debug, Default)]
pub struct Shelf {
    /// The latest last.
    wiped: VecDeque<Game>,
    passed: VecDeque<Game>,
}

impl Shelf {
    /// Help with a copy of a game is help with the game: saving and reading makes such a copy.
    pub fn forfeit(&mut self, start: &Cube, aid: Aid) {
        let games = self.wiped.iter_mut().chain(&mut self.passed);
        games.filter(|game| game.start() == start).for_each(|game| game.forfeit(aid));
    }

    /// Wiped games end with the program, except the last one under way if no other has been begun.
    pub fn unfinished<'a>(&'a self, current: Option<&'a Game>) -> impl Iterator<Item = &'a Game> {
        let has_moved_on = current.is_some_and(|game| game.is_played());
        let wiped = self.wiped.iter().rfind(|game| game.is_under_way()).filter(|_| !has_moved_on);
        let passed = self.passed.iter().filter(|game| game.is_under_way());
        passed.chain(wiped).chain(current.filter(|game| !game.cube().is_solved()))
    }
}

impl App {
    /// Starts another game, and keeps the one in play within reach.
    pub(super) fn wipe(&mut self, game: Game) {
        let Some(old) = self.switch_to(game) else { return };
        if old.is_under_way() {
            self.tell(self.advice(&Command::Restore, "to bring back the game you had"));
        }
        if self.shelf.wiped.len() == MOST_WIPED {
            // A key held down must not push out a game that is under way.
            let least = self.shelf.wiped.iter().position(|game| !game.is_under_way()).unwrap_or(0);
            self.shelf.wiped.remove(least);
        }
        self.shelf.wiped.push_back(old);
    }

    pub(super) fn restore(&mut self) {
        if let Some(canvas) = self.cancelled_painting.take() {
            return self.enter(Mode::Painting(canvas));
        }
        match self.shelf.wiped.pop_back() {
            Some(game) => self.bring_back(game),
            None => self.effects.push(Effect::Recall),
        }
    }

    pub(super) fn recalled(&mut self, result: Result<Option<Snapshot>, String>) {
        let (found, trouble) = match result {
            Ok(found) => (found, None),
            Err(trouble) => (None, Some(trouble)),
        };
        match found.map(Game::restored).or_else(|| self.shelf.passed.pop_front()) {
            Some(game) => self.bring_back(game),
            None => self.tell("There is no game to bring back."),
        }
        if let Some(trouble) = trouble {
            self.complain(trouble);
        }
    }

    fn bring_back(&mut self, game: Game) {
        let old = self.switch_to(game);
        self.shelf.passed.extend(old);
        self.game.resume(self.now);
        self.tell("Your game is back.");
    }

    /// Returns the game that was in play, if it is worth keeping.
    fn switch_to(&mut self, game: Game) -> Option<Game> {
        self.close_lesson();
        let mut old = std::mem::replace(&mut self.game, game);
        self.cancelled_painting = None;
        self.animation = Animation::default();
        self.celebrating_since = None;
        self.drag = None;
        self.announce("");
        old.pause(self.now);
        old.is_worth_keeping().then_some(old)
    }
}
