//! What outlives a game: its log, and the attempt once finished.

use std::time::Duration;

use jiff::civil::Date;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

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

/// What cost a game its claim to a record. Its name is stored, and listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Aid {
    Read,
    Restored,
    Painted,
    Typed,
    Hint,
    Solver,
}

/// What the time of an attempt is worth. Its count of moves stands in every case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Timing {
    #[default]
    Fair,
    Paused,
    /// The game was solved before, taken back, and solved in fewer moves.
    Again,
    /// A key made several turns.
    Macro,
    /// The daily puzzle had been seen in another game.
    Seen,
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
    pub timing: Timing,
    /// For a daily puzzle.
    pub day: Option<Date>,
}

impl Attempt {
    /// Whether it competes in a ranking: that of its day, or that of all time.
    pub fn is_ranked(&self) -> bool {
        self.seed.is_none() && self.aid.is_none()
    }

    /// Whether it competes for the score file.
    pub fn counts(&self) -> bool {
        self.is_ranked() && self.day.is_none()
    }

    /// Replays it, and says how it differs from what it claims.
    pub fn verify(&self) -> Result<(), String> {
        if self.start.is_solved() {
            return Err("it starts solved".to_owned());
        }
        if !self.start.after(self.played.iter().map(|timed| timed.turn)).is_solved() {
            return Err("its moves do not solve its scramble".to_owned());
        }
        // A turn back was either an undo, which lowers the count, or a move, which raises it.
        let mut kept: Vec<TimedTurn> = Vec::new();
        for &timed in &self.played {
            if kept.pop_if(|last| last.turn == timed.turn.inverse()).is_none() {
                kept.push(timed);
            }
        }
        let (fewest, most) = (self.moves_in(&kept), self.moves_in(&self.played));
        if !(fewest..=most).contains(&self.count.into()) {
            let made = u64::from(self.count).clamp(fewest, most);
            return Err(format!("it takes {made} moves, not {}", self.count));
        }
        let moments = self.played.iter().map(|timed| u128::from(timed.millis));
        match moments.chain([self.time.as_millis()]).is_sorted() {
            true => Ok(()),
            false => Err("its moves do not fit its time".to_owned()),
        }
    }

    /// Undone moves and their undoing included, as the hands made them. None without a time.
    pub fn turns_a_second(&self) -> Option<f64> {
        let seconds = self.time.as_secs_f64();
        (seconds >= 0.01).then(|| self.moves_in(&self.played) as f64 / seconds)
    }

    fn moves_in(&self, turns: &[TimedTurn]) -> u64 {
        turns.iter().map(|timed| u64::from(timed.count(self.start.size()))).sum()
    }
}
