//! What a game outside practice keeps for the records.

use std::time::Instant;

use super::{Aid, Clock, TimedMove};
use crate::cube::Move;

#[derive(Clone, Debug, Default)]
pub struct Contest {
    pub seed: Option<u64>,
    pub aid: Option<Aid>,
    pub timeline: Vec<TimedMove>,
    pub clock: Clock,
    /// The lowest count at which this game has been solved.
    pub best: Option<u32>,
}

impl Contest {
    /// Turning the whole puzzle to inspect it does not start the clock.
    pub fn note(&mut self, moves: &[Move], any_counted: bool, solved: bool, now: Instant) {
        if solved {
            self.clock.stop(now);
        } else if any_counted {
            self.clock.run(now);
        }
        let millis = self.clock.elapsed(now).as_millis().try_into().unwrap_or(u32::MAX);
        self.timeline.extend(moves.iter().map(|&made| TimedMove { made, millis }));
    }
}
