//! The one path of every move, from gesture to verdict.

use std::time::Duration;

use super::animation::Sweep;
use super::input::Drag;
use super::{App, Effect, Pointer};
use crate::config::Command;
use crate::cube::{Direction, Move, Size, Spot, Turn};
use crate::formats::records;
use crate::game::Aid;
use crate::notation::{self, Dialect};
use crate::view::{Heading, Ink};

/// In practice, a turn and its reverse are no feat.
const FEWEST_CELEBRATED: u32 = 8;

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Player,
    Undo,
    Machine,
}

impl App {
    pub(super) fn push(&mut self, pointer: Pointer, heading: Heading, whole: bool) {
        if let Some((surface, spot)) = self.pointed(pointer)
            && let Some(direction) = surface.direction(heading)
        {
            self.attempt(&[Move { spot, direction, whole }]);
        }
    }

    pub(super) fn twist(&mut self, pointer: Pointer, clockwise: bool, whole: bool) {
        if let Some((_, spot)) = self.pointed(pointer) {
            self.attempt(&[Move::twist(self.game.size(), spot.face, clockwise, whole)]);
        }
    }

    /// The `Moves` action, which is the player's own hand and so costs no record.
    pub(super) fn make_bound(&mut self, text: &str) {
        let size = self.game.size();
        match notation::parse(&self.wide_depth.fit(text, size), Dialect::Wca, size) {
            Ok(turns) => {
                for turn in turns {
                    self.attempt(&Move::making(size, turn).collect::<Vec<Move>>());
                }
            }
            Err(error) => self.complain(format!("{text}: {error}")),
        }
    }

    pub(super) fn select(&mut self, pointer: Pointer, whole: bool) {
        let Some((_, spot)) = self.pointed(pointer) else {
            return self.start_looking(pointer);
        };
        self.drag = Some(Drag::Holding(pointer.pane, spot));
        if self.game.is_locked() && !whole {
            self.ask_for_randomize();
        }
    }

    pub(super) fn let_go(&mut self, pointer: Pointer, whole: bool) {
        let (Some(Drag::Holding(_, spot)), Some((_, end))) =
            (self.drag.take(), self.pointed(pointer))
        else {
            return;
        };
        match drag_direction(self.game.size(), spot, end) {
            Ok(Some(direction)) => self.attempt(&[Move { spot, direction, whole }]),
            Err(complaint) if whole || !self.game.is_locked() => self.announce(complaint),
            Ok(None) | Err(_) => {}
        }
    }

    fn attempt(&mut self, moves: &[Move]) {
        if self.game.is_locked() && !moves.iter().all(|made| made.whole) {
            self.ask_for_randomize();
        } else {
            self.make(moves, Hand::Player);
        }
    }

    pub(super) fn ask_for_randomize(&mut self) {
        self.announce("Randomize to start");
        let advice = self.advice(&Command::Randomize, "to do so");
        self.message = Some((Ink::Accent, format!("Randomize to start. {advice}")));
    }

    pub(super) fn make_turn(&mut self, turn: Turn, hand: Hand) {
        self.make(&Move::making(self.game.size(), turn).collect::<Vec<Move>>(), hand);
    }

    pub(super) fn make(&mut self, moves: &[Move], hand: Hand) {
        let was_solved = self.game.cube().is_solved();
        self.game.make(moves, self.now);
        self.moved(moves, hand, was_solved);
    }

    pub(super) fn undo(&mut self) {
        let was_solved = self.game.cube().is_solved();
        if let Some(moves) = self.game.undo(self.now) {
            self.moved(&moves, Hand::Undo, was_solved);
        }
    }

    pub(super) fn redo(&mut self) {
        let was_solved = self.game.cube().is_solved();
        if let Some(moves) = self.game.redo(self.now) {
            self.moved(&moves, Hand::Player, was_solved);
        }
    }

    /// The time that a quarter turn takes on screen.
    pub(super) fn pace(&self) -> Duration {
        Duration::from_millis(20) * self.delay
    }

    fn moved(&mut self, moves: &[Move], hand: Hand, was_solved: bool) {
        let Some(sweep) = Sweep::of(self.game.size(), moves) else { return };
        self.animation.push(sweep, self.pace(), self.now);
        if self.sound && self.effects.last() != Some(&Effect::Sound) {
            self.effects.push(Effect::Sound);
        }
        self.announce("");
        self.celebrating_since = None;
        if !self.game.cube().is_solved() {
            return self.follow(sweep.turn, hand);
        }
        self.close_lesson();
        if !was_solved && hand != Hand::Undo {
            self.solved(hand);
        }
    }

    fn solved(&mut self, hand: Hand) {
        let is_idle_practice = self.game.is_practice() && self.game.count() < FEWEST_CELEBRATED;
        if hand == Hand::Machine || !is_idle_practice {
            self.celebrating_since = Some(self.now);
            self.congratulate();
        }
        if hand == Hand::Player {
            match (self.game.is_practice(), self.game.aid()) {
                (true, _) => self.game.restart_count(),
                (false, None) => self.comment = "Solved!".to_owned(),
                (false, Some(_)) => self.comment = format!("No cheating {}!!", self.user),
            }
        }
        self.effects.extend(self.game.finish(self.now).map(Effect::Finish));
    }

    fn congratulate(&mut self) {
        let time = self
            .game
            .clock()
            .map(|clock| format!(", time {}", records::clock(clock.elapsed(self.now))));
        let verdict = match (self.game.aid(), self.game.seed()) {
            (Some(Aid::Solver | Aid::Hint), _) => " With help, so no record.",
            (Some(_), _) => " Only a fresh randomize sets records.",
            (None, Some(_)) => " Seeded games set no records.",
            (None, None) => "",
        };
        let text =
            format!("Solved! {}{}.{verdict}", moves(self.game.count()), time.unwrap_or_default());
        self.message = Some((Ink::Accent, text));
    }

    pub(super) fn judged(&mut self, is_record: bool, trouble: Option<String>) {
        if is_record {
            self.comment = format!("Congratulations {}!!", self.user);
            if let Some((_, text)) = &mut self.message {
                *text = format!("{text} A new record!");
            }
        }
        if let Some(trouble) = trouble {
            let news = self.message.take().map(|(_, text)| text).unwrap_or_default();
            self.complain(format!("{news} But {trouble}"));
        }
    }
}

fn moves(count: u32) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

/// The way that a drag pushes its first sticker, or the title's complaint.
fn drag_direction(size: Size, from: Spot, to: Spot) -> Result<Option<Direction>, &'static str> {
    use std::cmp::Ordering::{Equal, Greater, Less};
    if from.face != to.face {
        return from.face.direction_to(to.face).map(Some).ok_or("Ambiguous move");
    }
    let (start, end) = (size.row_and_column(from), size.row_and_column(to));
    match (end.0.cmp(&start.0), end.1.cmp(&start.1)) {
        (Equal, Equal) => Ok(None),
        (Less, Equal) => Ok(Some(Direction::Up)),
        (Greater, Equal) => Ok(Some(Direction::Down)),
        (Equal, Less) => Ok(Some(Direction::Left)),
        (Equal, Greater) => Ok(Some(Direction::Right)),
        _ => Err("Illegal move"),
    }
}
