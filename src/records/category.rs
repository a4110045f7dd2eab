//! A puzzle, and perhaps a day, as they are ranked.

use jiff::civil::Date;

use super::attempts::Entry;
use super::scores;
use crate::cube::{Puzzle, Size};

/// What has a ranking of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    /// None for all time.
    pub day: Option<Date>,
    pub size: Size,
    pub orient: bool,
}

impl Category {
    /// As in the score file, a 3x3x2 is a 2x3x3; but each has a daily scramble of its own.
    pub fn new(size: Size, orient: bool, day: Option<Date>) -> Self {
        Self { day, size: if day.is_some() { size } else { size.sorted() }, orient }
    }

    pub fn of(puzzle: Puzzle, day: Option<Date>) -> Self {
        Self::new(puzzle.size, puzzle.orient, day)
    }

    pub fn puzzle(self) -> Puzzle {
        Puzzle { size: self.size, orient: self.orient }
    }

    /// Those that an attempt competes in. A day's puzzle without centres needs no second list.
    pub(super) fn entered_by(entry: &Entry) -> impl Iterator<Item = Self> {
        let (Puzzle { size, orient }, day) = (entry.puzzle, entry.day);
        let is_oriented = orient || (day.is_none() && !scores::orient_matters(size));
        let modes = [Some(false), is_oriented.then_some(true)];
        modes.into_iter().flatten().map(move |orient| Self::new(size, orient, day))
    }
}
