//! Starting another game, and bringing an earlier one back.

use std::time::Instant;

use super::animation::Animation;
use super::discarded::Discard;
use super::exercises::Purpose;
use super::playback::Playback;
use super::{Draft, Play};
use crate::app::context::Context;
use crate::app::events::Effect;
use crate::app::status::par_in_words;
use crate::cube::{Cube, Puzzle, Size};
use crate::formats::facelets::Facelets;
use crate::formats::link::AlgLink;
use crate::formats::pasted::Pasted;
use crate::formats::save::Loaded;
use crate::game::{Aid, Game, Log, Par, Snapshot};
use crate::input::Command;
use crate::notation::{Annotated, Comment};
use crate::patterns::Pattern;
use crate::solver::{
    Solver, {self},
};

impl Play {
    pub fn randomize(&mut self, cx: &mut Context) {
        let (size, orient) = (self.game.size(), self.game.cube().orient());
        let scramble = solver::fair_position(Puzzle { size, orient }, &mut self.random);
        self.wipe(Game::randomized(scramble), cx);
    }

    /// An easy game is practice, with a number of turns to match.
    pub fn shuffle(&mut self, turns: u32, cx: &mut Context) {
        let (size, orient) = (self.game.size(), self.game.cube().orient());
        match solver::shuffle(Puzzle { size, orient }, turns, &mut self.random) {
            Ok(shuffled) => {
                let par = Par { turns: shuffled.turns.len() as u32, is_exact: shuffled.is_exact };
                let log = Log {
                    start: Cube::solved(Puzzle { size, orient }).after(shuffled.turns),
                    practice: true,
                    moves: Vec::new(),
                };
                self.wipe(Game::from_log(log, &[], None, None).with_par(Some(par)), cx);
                cx.status.notice(format!("Can you solve it in {}?", par_in_words(par)));
            }
            Err(trouble) => cx.status.error(trouble),
        }
    }

    /// Makes a pattern on a fresh puzzle, turn by turn.
    pub fn show_pattern(&mut self, pattern: Pattern, cx: &mut Context) {
        self.wipe(Game::cleared(self.game.puzzle(), true), cx);
        let comments = vec![Comment { text: pattern.title, turns: 0..pattern.turns.len() }];
        if let Err(trouble) = self.play_typed(Annotated { turns: pattern.turns, comments }, cx) {
            cx.status.error(trouble);
        }
    }

    pub fn clear(&mut self, puzzle: Puzzle, cx: &mut Context) {
        self.wipe(Game::cleared(puzzle, self.game.is_practice()), cx);
    }

    pub fn toggle_practice(&mut self, cx: &mut Context) {
        let practice = !self.game.is_practice();
        self.wipe(Game::cleared(self.game.puzzle(), practice), cx);
        if !practice {
            Self::ask_for_randomize(cx);
        }
    }

    pub fn resize(&mut self, by: [isize; 3], cx: &mut Context) {
        let sides = self.game.size().sides();
        match Size::new([0, 1, 2].map(|axis| sides[axis].saturating_add_signed(by[axis]).max(1))) {
            Ok(size) => self.set_size(size, cx),
            Err(refusal) => cx.status.error(format!("Too big: {refusal}.")),
        }
    }

    pub fn set_size(&mut self, size: Size, cx: &mut Context) {
        if size != self.game.size() {
            self.clear(Puzzle { size, orient: self.game.cube().orient() }, cx);
        }
    }

    pub fn load(&mut self, log: Log, cx: &mut Context) {
        self.wipe(Game::from_log(log, &[], None, Some(Aid::Read)), cx);
    }

    /// Plays moves, or starts a game from a link, from stickers or from a save.
    pub fn take_pasted(&mut self, pasted: Pasted, cx: &mut Context) -> Result<(), String> {
        match pasted {
            Pasted::Moves(typed) => self.play_typed(typed, cx)?,
            Pasted::Link(AlgLink { size, setup, moves }) => {
                let start = Cube::solved(Puzzle::plain(size)).after(setup);
                self.wipe(
                    Game::from_log(
                        Log { start, practice: true, moves: Vec::new() },
                        &[],
                        None,
                        None,
                    ),
                    cx,
                );
                self.play_typed(moves, cx)?;
            }
            Pasted::Facelets(Facelets { cube, note, .. }) => {
                self.take_position(cube, Aid::Typed, cx);
                note.filter(|_| cx.status.faulty.is_empty())
                    .into_iter()
                    .for_each(|note| cx.status.notice(note));
            }
            Pasted::Save(Loaded { log, warnings }) => {
                self.load(log, cx);
                warnings.into_iter().take(1).for_each(|warning| cx.status.error(warning));
            }
        }
        Ok(())
    }

    /// Starts a game from a position that the player has entered.
    pub fn take_position(&mut self, start: Cube, aid: Aid, cx: &mut Context) {
        if aid == Aid::Painted {
            // The draft began as a copy of this game, and the solver may now be asked about it.
            self.forfeit(aid, cx.now);
        }
        let log = Log { start, practice: self.game.is_practice(), moves: Vec::new() };
        self.wipe(Game::from_log(log, &[], None, Some(aid)), cx);
        // A painted cube is a real one, which hands turn a block at a time.
        self.tutor.suggested =
            Some(Solver::Wide).filter(|wide| aid == Aid::Painted && wide.suits(self.game.puzzle()));
        match solver::check(self.game.cube()) {
            Ok(()) if self.game.cube().is_solved() => {}
            Ok(()) => cx.status.notice("Solve shows the way from here, and Hint teaches it."),
            Err(fault) => cx.status.show_fault(fault, self.game.cube()),
        }
    }

    /// Starts another game, and keeps the one in play within reach.
    pub(super) fn wipe(&mut self, mut game: Game, cx: &mut Context) {
        game.family = self.family_of(&game);
        if let Some(old) = self.leave_for(game, cx) {
            self.set_aside(old, cx);
        }
        self.take_over(cx);
    }

    pub(super) fn set_aside(&mut self, old: Game, cx: &mut Context) {
        if old.is_under_way() {
            let advice = cx.preferences.advice(&Command::Restore, "to bring back the game you had");
            cx.status.info(advice);
        }
        if old.is_worth_keeping() {
            self.discards.add_wiped(Discard::Game(Box::new(old)));
        }
    }

    /// `is_passed` is for a painting that came back and was left as it was: the next BackSpace
    /// must reach what lies beyond it.
    pub fn discard_painting(&mut self, draft: Draft, is_passed: bool) {
        if is_passed {
            self.discards.add_passed(Discard::Painting(draft));
        } else {
            self.discards.add_wiped(Discard::Painting(draft));
        }
    }

    /// If what comes back is a painting, it is for the caller to show.
    pub fn restore(&mut self, cx: &mut Context) -> Option<Draft> {
        if self.has_shelved_work() {
            self.unshelve(cx);
            return None;
        }
        self.take_over(cx);
        let Some(discard) = self.discards.take_wiped() else {
            cx.effects.push(Effect::Recall);
            return None;
        };
        self.bring_back(discard, cx)
    }

    pub fn recalled(&mut self, found: Option<Snapshot>, cx: &mut Context) -> Option<Draft> {
        let mut found = found.map(Discard::restored);
        if let Some(Discard::Game(game)) = &mut found {
            game.family = self.family_of(game);
            game.heed(&self.daily_notes);
        }
        let Some(discard) = found.or_else(|| self.discards.take_passed()) else {
            cx.status.info("There is no game to bring back.");
            return None;
        };
        self.bring_back(discard, cx)
    }

    pub(super) fn bring_back(&mut self, discard: Discard, cx: &mut Context) -> Option<Draft> {
        let game = match discard {
            Discard::Painting(draft) => return Some(draft),
            Discard::Game(game) => game,
        };
        if let Some(old) = self.leave_for(*game, cx) {
            self.discards.add_passed(Discard::Game(Box::new(old)));
        }
        cx.status.info("Your game is back.");
        None
    }

    /// A game that starts where another has been is its copy: saving and reading makes one.
    pub(super) fn family_of(&mut self, game: &Game) -> u64 {
        let is_fresh = game.is_ranked() && game.day().is_none();
        let mut held = self.discards.games().chain([&mut self.game]);
        let original = held.find(|held| !is_fresh && held.has_shown(game.start()));
        original.map_or(self.serial + 1, |original| original.family)
    }

    /// Gives up the record for this game, and for any other that the help would serve.
    pub fn forfeit(&mut self, aid: Aid, now: Instant) {
        self.game.forfeit(aid, now);
        let shelved = self.shelved.as_mut().map(|shelved| &mut shelved.game);
        for held in self.discards.games().chain(shelved) {
            let is_served = || held.family == self.game.family || held.has_shown(self.game.cube());
            if held.timer().is_some() && held.aid().is_none() && is_served() {
                held.forfeit(aid, now);
            }
        }
    }

    /// Returns the game that was in play, if it is worth keeping.
    fn leave_for(&mut self, game: Game, cx: &mut Context) -> Option<Game> {
        let is_own = !self.is_exercise();
        Some(self.switch_to(game, cx)).filter(|old| is_own && old.is_worth_keeping())
    }

    /// Returns the game that was in play.
    pub(super) fn switch_to(&mut self, game: Game, cx: &mut Context) -> Game {
        self.close_lesson(cx);
        let old = std::mem::replace(&mut self.game, game);
        self.serial += 1;
        self.purpose = Purpose::Game;
        self.tutor.suggested = None;
        self.playback = Playback::Stopped;
        self.animation = Animation::default();
        self.celebrating_since = None;
        cx.status.set_title_comment("");
        self.is_paused = false;
        old
    }

    /// The games to keep for the next run, the one to offer first at the end.
    pub fn unfinished(&self, now: Instant) -> Vec<Snapshot> {
        self.discards.unfinished(self.own_game(), now)
    }
}
