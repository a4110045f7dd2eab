//! How far the picture lags behind the puzzle, which has changed at once.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::cube::{Move, Size, Turn};
use crate::view::Tilt;

/// More turns than this could not be told apart in the time that they get.
const LONGEST_QUEUE: usize = 12;

/// A turn, with the way round that it goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    pub turn: Turn,
    quarters: f32,
}

impl Sweep {
    /// For one move, or those that together make one turn.
    pub fn of(size: Size, moves: &[Move]) -> Option<Self> {
        let (first, last) = (moves.first()?, moves.last()?);
        let (one, other) = (first.turn(size), last.turn(size));
        let layers = *one.layers().start().min(other.layers().start())
            ..=*one.layers().end().max(other.layers().end());
        let is_half = one.quarters() == 2 || moves.get(1) == Some(first);
        let quarters =
            if is_half { 2 } else { 1 } * if first.pivot().is_positive() { 1 } else { -1 };
        Some(Self {
            turn: Turn::new(size, one.axis(), layers, quarters)?,
            quarters: quarters as f32,
        })
    }

    /// Its time, in quarter turns.
    fn length(self) -> f32 {
        0.5 + 0.5 * self.quarters.abs()
    }
}

#[derive(Debug, Default)]
pub struct Animation {
    queue: VecDeque<Sweep>,
    /// How much of the first sweep's length has been shown.
    shown: f32,
    /// Lengths a second.
    speed: f32,
    updated: Option<Instant>,
}

impl Animation {
    /// However much is waiting, all of it is shown in the time that this sweep alone would take.
    pub fn push(&mut self, sweep: Sweep, pace: Duration, now: Instant) {
        self.advance(now);
        if pace.is_zero() {
            return *self = Self::default();
        }
        if self.queue.len() == LONGEST_QUEUE {
            self.queue.pop_front();
            self.shown = 0.0;
        }
        self.queue.push_back(sweep);
        let waiting = self.queue.iter().map(|sweep| sweep.length()).sum::<f32>() - self.shown;
        self.speed = waiting / (pace.as_secs_f32() * sweep.length());
    }

    pub fn advance(&mut self, now: Instant) {
        let since = self.updated.replace(now).unwrap_or(now);
        self.shown += (now - since).as_secs_f32() * self.speed;
        while let Some(sweep) = self.queue.front().filter(|sweep| self.shown >= sweep.length()) {
            self.shown -= sweep.length();
            self.queue.pop_front();
        }
        if self.queue.is_empty() {
            self.shown = 0.0;
        }
    }

    pub fn is_running(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn tilt(&self) -> Option<Tilt> {
        let sweep = self.queue.front()?;
        let share = self.shown / sweep.length();
        let eased = share * share * (3.0 - 2.0 * share);
        Some(Tilt { turn: sweep.turn, quarters: sweep.quarters * eased })
    }

    /// The turns from the puzzle as it is, back to where the tilt starts.
    pub fn rewind(&self) -> impl Iterator<Item = Turn> {
        self.queue.iter().rev().map(|sweep| sweep.turn.inverse())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Face;

    #[test]
    fn the_moves_of_any_turn_and_of_its_undoing_sweep_as_one() {
        for size in Size::all_up_to(3) {
            let blocks = Face::ALL.into_iter().flat_map(|face| {
                (0..9).filter_map(move |n| Turn::from_face(size, face, 0..=n / 3, n as i32 % 3 + 1))
            });
            for turn in blocks {
                let moves: Vec<Move> = Move::making(size, turn).collect();
                let back: Vec<Move> = moves.iter().rev().map(|made| made.inverse()).collect();
                let (forth, back) =
                    (Sweep::of(size, &moves).unwrap(), Sweep::of(size, &back).unwrap());
                assert_eq!((forth.turn, back.turn), (turn, turn.inverse()));
                assert_eq!(forth.quarters, -back.quarters);
            }
        }
    }

    #[test]
    fn a_burst_of_turns_is_over_as_soon_as_a_single_one_would_be() {
        let (size, start, pace) = (Size::STANDARD, Instant::now(), Duration::from_millis(200));
        let sweep = Sweep::of(size, &[Move::twist(size, Face::Up, true, false)]).unwrap();
        for burst in [1, 5, 500] {
            let mut animation = Animation::default();
            (0..burst).for_each(|_| animation.push(sweep, pace, start));
            animation.advance(start + Duration::from_millis(195));
            assert!(animation.is_running());
            animation.advance(start + Duration::from_millis(201));
            assert!(!animation.is_running());
        }
    }
}
