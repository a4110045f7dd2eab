//! What a player has had to do with a day's puzzle. It outlasts the game and the run, or starting
//! again would wipe the slate.

use jiff::civil::Date;

use super::record::Aid;
use crate::cube::Size;

/// That there is one says that the puzzle has been seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyNote {
    pub day: Date,
    pub size: Size,
    pub orient: bool,
    pub aid: Option<Aid>,
    /// The count of a solve without help.
    pub solved_in: Option<u32>,
}

impl DailyNote {
    /// All that some notes say of its puzzle. Both modes have the same colours, so they share help.
    pub(super) fn gathered(self, notes: &[Self]) -> Option<Self> {
        let alike = || notes.iter().filter(|note| (note.day, note.size) == (self.day, self.size));
        let in_this_mode = alike().filter(|note| note.orient == self.orient);
        alike().next().map(|_| Self {
            aid: alike().find_map(|note| note.aid),
            solved_in: in_this_mode.filter_map(|note| note.solved_in).min(),
            ..self
        })
    }
}
