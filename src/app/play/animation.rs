//! How far the picture lags behind the puzzle, which has changed at once.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::cube::Turn;
use crate::draw::view::Tilt;
use crate::game::TimedTurn;

pub const FRAME: Duration = Duration::from_micros(16_667);
/// More turns than this could not be told apart in the time that they get.
const LONGEST_QUEUE: usize = 12;

/// Layers going from one angle to another, in quarters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    turn: Turn,
    from: f32,
    /// Zero for layers that fall back without having turned.
    to: f32,
}

impl Sweep {
    /// `from` is how far a hand has brought the layers already.
    pub fn of(timed: TimedTurn, from: f32) -> Self {
        let usual = timed.signed_quarters();
        // A half turn can go either way round, and goes on the way that the hand took it.
        let to =
            if timed.turn.quarters() == 2 && from != 0.0 { usual.copysign(from) } else { usual };
        Self { turn: timed.turn, from, to }
    }

    pub fn falling_back(Tilt { turn, quarters }: Tilt) -> Self {
        Self { turn, from: quarters, to: 0.0 }
    }

    /// Its time, in quarter turns.
    fn length(self) -> f32 {
        0.5 + 0.5 * (self.to - self.from).abs()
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

    /// For a turn that the player has just asked for. The frame that answers shows it under way,
    /// as it is already if a hand has brought it along.
    pub fn push_at_once(&mut self, sweep: Sweep, pace: Duration, now: Instant) {
        self.push(sweep, pace, now);
        if self.queue.len() == 1 && sweep.from == 0.0 {
            self.go_on(FRAME);
        }
    }

    pub fn advance(&mut self, now: Instant) {
        let since = self.updated.replace(now).unwrap_or(now);
        self.go_on(now - since);
    }

    fn go_on(&mut self, time: Duration) {
        self.shown += time.as_secs_f32() * self.speed;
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

    /// How many sweeps have yet to end.
    pub fn backlog(&self) -> usize {
        self.queue.len()
    }

    pub fn tilt(&self) -> Option<Tilt> {
        self.tilt_at(self.shown)
    }

    /// Like [`Animation::tilt`], but it moves only once in each interval.
    pub fn tilt_every(&self, interval: Duration) -> Option<Tilt> {
        self.tilt_at(self.shown - self.shown % (self.speed * interval.as_secs_f32()))
    }

    fn tilt_at(&self, shown: f32) -> Option<Tilt> {
        let sweep = self.queue.front()?;
        let share = shown / sweep.length();
        // Layers that a hand lets go of are moving already, and only slow down.
        let eased = if sweep.from == 0.0 {
            share * share * (3.0 - 2.0 * share)
        } else {
            share * (2.0 - share)
        };
        Some(Tilt { turn: sweep.turn, quarters: sweep.from + (sweep.to - sweep.from) * eased })
    }

    /// The turns from the puzzle as it is, back to where the tilt starts.
    pub fn rewind(&self) -> impl Iterator<Item = Turn> {
        self.queue.iter().rev().filter(|sweep| sweep.to != 0.0).map(|sweep| sweep.turn.inverse())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Face, Move, Size};

    #[test]
    fn a_burst_of_turns_is_over_as_soon_as_a_single_one_would_be() {
        let (size, start, pace) = (Size::STANDARD, Instant::now(), Duration::from_millis(200));
        let timed = TimedTurn::of_move(size, Move::twist(size, Face::Up, true, false));
        for burst in [1, 5, 500] {
            let mut animation = Animation::default();
            (0..burst).for_each(|_| animation.push(Sweep::of(timed, 0.0), pace, start));
            animation.advance(start + Duration::from_millis(195));
            assert!(animation.is_running());
            animation.advance(start + Duration::from_millis(201));
            assert!(!animation.is_running());
        }
    }
}
