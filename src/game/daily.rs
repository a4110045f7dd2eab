//! What a player has had to do with a day's puzzle. It outlasts the game and the run, or starting
//! again would wipe the slate.

use jiff::civil::Date;

use super::record::Aid;
use crate::cube::Puzzle;

/// That there is one says that the puzzle has been seen. That and help bind the whole account.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyNote {
    pub day: Date,
    pub puzzle: Puzzle,
    pub aid: Option<Aid>,
    /// One without help, which binds only its name.
    pub solve: Option<NamedSolve>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedSolve {
    /// None in a stored note that names nobody, and so binds every name.
    pub user: Option<String>,
    pub moves: u32,
}

impl NamedSolve {
    /// As in the score file, a space and `_` are alike.
    pub fn is_by(&self, user: &str) -> bool {
        self.user.as_ref().is_none_or(|own| own.replace(' ', "_") == user.replace(' ', "_"))
    }
}

impl DailyNote {
    /// Both modes have the same colours, so to see one or have help with it goes for both.
    pub(super) fn has_colours_of(&self, other: &Self) -> bool {
        (self.day, self.puzzle.size) == (other.day, other.puzzle.size)
    }
}
