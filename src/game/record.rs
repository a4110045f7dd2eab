//! What outlives a game: its log, the snapshot of an unfinished one, the attempt once finished.

use std::time::Duration;

use super::timed_turn::TimedTurn;
use crate::cube::{Cube, Move};

/// The contents of a save file: where the game began, and the moves since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Log {
    pub start: Cube,
    pub practice: bool,
    pub moves: Vec<Move>,
}

impl Log {
    pub fn position(&self) -> Cube {
        let size = self.start.size();
        self.start.after(self.moves.iter().map(|one| one.turn(size)))
    }
}

/// What cost a game its claim to a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Read,
    Restored,
    Painted,
    Typed,
    Hint,
    Solver,
}

impl Aid {
    pub const ALL: [Self; 6] =
        [Self::Read, Self::Restored, Self::Painted, Self::Typed, Self::Hint, Self::Solver];
}

/// An unfinished game, as kept from one run of the program to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub start: Cube,
    pub practice: bool,
    pub made: Vec<TimedTurn>,
    /// The turns that redo would make, in that order.
    pub undone: Vec<TimedTurn>,
    /// Everything played since the start; empty in practice.
    pub played: Vec<TimedTurn>,
    pub count: u32,
    pub elapsed: Duration,
    pub seed: Option<u64>,
    /// For a painting that was not finished: which stickers of `start` have been painted.
    pub painted: Option<Vec<bool>>,
}

/// A game that ended solved, with practice off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub start: Cube,
    /// Everything played since `start`, an undo as the inverse turn.
    pub played: Vec<TimedTurn>,
    /// The count in the title, which undo lowers.
    pub count: u32,
    pub time: Duration,
    pub seed: Option<u64>,
    pub aid: Option<Aid>,
}

impl Attempt {
    /// Whether it competes for the score file.
    pub fn counts(&self) -> bool {
        self.seed.is_none() && self.aid.is_none()
    }
}
