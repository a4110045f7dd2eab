//! What a game counts for.

use super::contest::Contest;

#[derive(Clone, Debug)]
pub enum Standing {
    /// Layers turn freely, and nothing is recorded.
    Practice,
    /// Waiting for a randomize; only the whole puzzle turns.
    Unscrambled,
    Competing(Contest),
    /// Solved; only the whole puzzle turns, until an undo reopens the game.
    Finished(Contest),
}

impl Standing {
    pub fn contest(&self) -> Option<&Contest> {
        match self {
            Self::Competing(contest) | Self::Finished(contest) => Some(contest),
            Self::Practice | Self::Unscrambled => None,
        }
    }

    pub fn contest_mut(&mut self) -> Option<&mut Contest> {
        match self {
            Self::Competing(contest) | Self::Finished(contest) => Some(contest),
            Self::Practice | Self::Unscrambled => None,
        }
    }

    /// Follows the puzzle into the solved position and out of it.
    pub fn update(&mut self, is_solved: bool) {
        *self = match std::mem::replace(self, Self::Practice) {
            Self::Competing(contest) if is_solved => Self::Finished(contest),
            Self::Finished(contest) if !is_solved => Self::Competing(contest),
            same => same,
        };
    }
}
