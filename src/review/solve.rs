//! A solve as it is handed in for review.

use std::ops::Range;

use crate::cube::{Cube, Size, Turn};
use crate::game::{Attempt, TimedTurn};

/// A review holds how the pieces lie after every turn.
const MOST_TURNS: usize = 1_000_000;

/// Turns that are known to solve their start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reconstruction {
    start: Cube,
    turns: Vec<Turn>,
    /// The clock at each turn, never going back.
    millis: Option<Vec<u32>>,
}

/// What some turns of a solve took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StageEffort {
    /// Rotations count none, and any other turn one.
    pub turns: usize,
    pub millis: Option<u32>,
    /// The part of the time before the first turn.
    pub pause_millis: Option<u32>,
}

impl Reconstruction {
    /// `times` has the index and the clock of each turn that has a time. Rotations need none.
    pub fn new(start: Cube, turns: Vec<Turn>, times: &[(usize, u32)]) -> Result<Self, String> {
        if turns.len() > MOST_TURNS {
            return Err(format!("a solve of over {MOST_TURNS} turns is too long to review"));
        }
        if start.is_solved() {
            return Err("the start is solved already, so there is no solve to review".to_owned());
        }
        if !start.after(&turns).is_solved() {
            return Err("the moves do not solve the start".to_owned());
        }
        let (mut rest, mut clock) = (times.iter().peekable(), 0);
        let time = |(index, turn): (usize, &Turn)| match rest.next_if(|time| time.0 == index) {
            Some(&(_, millis)) if millis >= clock => {
                clock = millis;
                Ok(clock)
            }
            Some(_) => Err(format!("the time of move {} is before the one before it", index + 1)),
            None if turn.is_rotation(start.size()) => Ok(clock),
            None => Err(format!("move {} has no time, though others have", index + 1)),
        };
        let millis = (!times.is_empty()).then(|| turns.iter().enumerate().map(time).collect());
        Ok(Self { millis: millis.transpose()?, start, turns })
    }

    /// A game whose clock never ran has no times.
    pub fn played(start: Cube, played: &[TimedTurn]) -> Result<Self, String> {
        let moments = || played.iter().map(|timed| timed.millis);
        let is_timed = moments().is_sorted() && moments().next_back() > Some(0);
        let times: Vec<_> = moments().enumerate().filter(|_| is_timed).collect();
        Self::new(start, played.iter().map(|timed| timed.turn).collect(), &times)
    }

    pub fn of_attempt(attempt: &Attempt) -> Result<Self, String> {
        Self::played(attempt.start.clone(), &attempt.played)
    }

    pub fn start(&self) -> &Cube {
        &self.start
    }

    pub fn size(&self) -> Size {
        self.start.size()
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn effort(&self, range: Range<usize>) -> StageEffort {
        let counted = || range.clone().filter(|&index| !self.turns[index].is_rotation(self.size()));
        let since_start = |turns: usize| {
            let clock = |turns: usize| Some(*self.millis.as_ref()?[..turns].last().unwrap_or(&0));
            Some(clock(turns)? - clock(range.start)?)
        };
        StageEffort {
            turns: counted().count(),
            millis: since_start(range.end),
            pause_millis: since_start(counted().next().map_or(range.end, |first| first + 1)),
        }
    }
}
