//! An unfinished game as it is kept: once whole, and from then on by what has changed.

use std::time::Duration;

use jiff::civil::{Date, DateTime};

use super::timed_turn::TimedTurn;
use crate::cube::{Cube, CubeColours, Face};
use crate::solver::Solver;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub start: Cube,
    pub practice: bool,
    pub seed: Option<u64>,
    /// For a daily puzzle.
    pub day: Option<Date>,
    /// For a painting that was not finished: which stickers of `start` have been painted.
    pub painted: Option<Vec<bool>>,
    /// For a real cube.
    pub colours: Option<CubeColours>,
    /// The timeline: those made, and then those that redo would make.
    pub turns: Vec<TimedTurn>,
    /// Everything played since the start; empty in practice.
    pub played: Vec<TimedTurn>,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// How many turns of the timeline are made.
    pub cursor: usize,
    pub count: u32,
    pub elapsed: Duration,
    /// Whether it is an attempt that has had no help.
    pub is_unaided: bool,
    pub is_played: bool,
    /// The lesson whose next turn lies ahead.
    pub lesson: Option<LessonMark>,
}

/// Enough to make a method's plan again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonMark {
    pub method: Solver,
    pub first: Face,
    /// How many turns were made before it.
    pub cursor: usize,
}

/// How many turns at each end of a list are as they were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unchanged {
    pub head: usize,
    pub tail: usize,
}

impl Unchanged {
    /// Notes that all between so many turns at each end has been replaced.
    pub(super) fn narrow(&mut self, head: usize, tail: usize) {
        *self = Self { head: self.head.min(head), tail: self.tail.min(tail) };
    }

    /// What has changed in a list, which from now on counts as unchanged.
    pub(super) fn take_splice<T>(&mut self, list: &[T], turn: impl Fn(&T) -> TimedTurn) -> Splice {
        let (head, length) = (self.head, list.len());
        // If nothing was replaced, each end is the whole list.
        let tail = self.tail.min(length - head);
        *self = Self { head: length, tail: length };
        let between = list[head..length - tail].iter().map(turn).collect();
        Splice { unchanged: Self { head, tail }, between }
    }
}

/// What has become of a list of turns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Splice {
    pub unchanged: Unchanged,
    pub between: Vec<TimedTurn>,
}

impl Splice {
    /// None if it was made from another list.
    fn apply(self, list: &mut Vec<TimedTurn>) -> Option<()> {
        let Unchanged { head, tail } = self.unchanged;
        let end = list.len().checked_sub(tail).filter(|&end| head <= end)?;
        list.splice(head..end, self.between);
        Some(())
    }
}

/// What has happened in a game since its snapshot, or since the last of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Update {
    pub turns: Splice,
    pub played: Splice,
    pub progress: Progress,
}

impl Snapshot {
    /// None if the update does not fit.
    pub fn apply(&mut self, update: Update) -> Option<()> {
        update.turns.apply(&mut self.turns)?;
        update.played.apply(&mut self.played)?;
        self.progress = update.progress;
        (self.progress.cursor <= self.turns.len()).then_some(())
    }

    pub fn summary(&self) -> Summary {
        let made = self.turns[..self.progress.cursor].iter().map(|timed| timed.turn);
        let painted = self.painted.as_ref().map(|all| all.iter().filter(|&&is| is).count());
        Summary {
            position: self.start.after(made),
            count: self.progress.count,
            work: painted.unwrap_or(self.turns.len() + 1) * usize::from(self.progress.is_played),
            is_ranked: self.progress.is_unaided && self.seed.is_none(),
            is_painting: painted.is_some(),
            day: self.day,
            colours: self.colours,
        }
    }
}

/// What can be said of a kept game without reading its turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub position: Cube,
    pub count: u32,
    /// How much of the player's work is in it; none in a scramble that was only looked at.
    pub work: usize,
    pub is_ranked: bool,
    pub is_painting: bool,
    /// For a daily puzzle.
    pub day: Option<Date>,
    /// For a real cube.
    pub colours: Option<CubeColours>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct KeptId(pub u64);

#[derive(Clone, Debug)]
pub struct KeptGame {
    pub id: KeptId,
    pub summary: Summary,
    /// When it was last in play, by the local clock.
    pub when: DateTime,
}

/// Where games are kept from one run to the next. A game that one program holds is hidden from all
/// others. Only the last three methods wait for the disk.
pub trait GameStore {
    /// Holds a new game.
    fn add(&mut self, snapshot: Snapshot, summary: Summary) -> KeptId;

    /// Makes a game that is held the latest.
    fn update(&mut self, id: KeptId, update: Update, summary: Summary);

    /// Stops holding a game, which stays kept.
    fn release(&mut self, id: KeptId);

    fn remove(&mut self, id: KeptId);

    /// Takes the claim to a record from each game that has shown a position, whoever holds it.
    fn note_help(&mut self, position: Cube);

    /// Whether that has happened to a game.
    fn was_helped(&self, id: KeptId) -> bool;

    /// The games that no other program holds, the latest first.
    fn list(&mut self) -> Vec<KeptGame>;

    /// Holds a game that was kept.
    fn take(&mut self, id: KeptId) -> Result<Snapshot, String>;

    /// Returns once all is safe, or says why it is not.
    fn flush(&mut self) -> Result<(), String>;
}
