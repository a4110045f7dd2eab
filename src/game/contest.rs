//! What a game outside practice keeps for the records.

use std::time::Instant;

use jiff::civil::Date;

use super::daily::NamedSolve;
use super::kept::{Splice, Unchanged};
use super::record::{Aid, Attempt};
use super::timed_turn::TimedTurn;
use super::timer::Timer;
use crate::cube::Cube;

#[derive(Clone, Debug, Default)]
pub struct Contest {
    pub seed: Option<u64>,
    pub aid: Option<Aid>,
    /// For a daily puzzle.
    pub day: Option<Date>,
    /// Every turn in the order played, an undo as the inverse turn.
    pub played: Vec<TimedTurn>,
    /// Of those, since they were last kept.
    pub unchanged: Unchanged,
    /// How many of the last turns played came from seeking; negative if that went back.
    pub sought: isize,
    pub timer: Timer,
    /// The lowest count at which this game has been solved.
    pub best: Option<NamedSolve>,
    /// Of this daily puzzle, in the account's other games.
    pub earlier_solves: Vec<NamedSolve>,
}

impl Contest {
    pub fn take_splice(&mut self) -> Splice {
        self.unchanged.take_splice(&self.played, |&timed| timed)
    }

    /// The attempt so far, without its turns.
    pub fn attempt(&self, start: &Cube, count: u32, now: Instant) -> Attempt {
        let Self { seed, aid, day, timer, .. } = *self;
        let (time, timing) = (timer.elapsed(now), timer.timing());
        Attempt { start: start.clone(), played: Vec::new(), count, time, seed, aid, timing, day }
    }

    /// What a solve under this name must beat to be an attempt.
    pub fn count_to_beat(&self, user: &str) -> Option<u32> {
        let earlier = self.earlier_solves.iter().filter(|solve| solve.is_by(user));
        earlier.chain(&self.best).map(|solve| solve.moves).min()
    }

    /// `seek` is 1 or -1 for the turns of a seek on or back. Seeking to and fro leaves only the way
    /// to where it ended, or a dragged slider would fill the history with millions of turns.
    pub fn note(
        &mut self,
        turns: impl Iterator<Item = TimedTurn>,
        seek: Option<isize>,
        now: Instant,
    ) {
        let millis = self.timer.elapsed(now).as_millis().try_into().unwrap_or(u32::MAX);
        for timed in turns {
            let is_returning = seek.is_some_and(|step| step == -self.sought.signum());
            // What lay ahead may have been replaced since the seek that is being reversed.
            let undoes = |last: &mut TimedTurn| is_returning && last.turn == timed.turn.inverse();
            let is_undoing = self.played.pop_if(undoes).is_some();
            self.unchanged.narrow(self.played.len(), 0);
            if !is_undoing {
                self.played.push(timed.at(millis));
                self.sought *= isize::from(!is_returning);
            }
            self.sought = seek.map_or(0, |step| self.sought + step);
        }
    }
}
