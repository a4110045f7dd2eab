//! Work that takes too long for the event loop. A new task calls off the last of its kind.

use std::path::PathBuf;
use std::sync::Arc;

use super::photo_task::{PhotoFindings, PhotoTask};
use crate::cube::{Cube, Puzzle, Turn};
use crate::formats::link;
use crate::notation;
use crate::records::{Category, Overview, Venue, Verdict};
use crate::review::{Habits, HumanMethod, Reconstruction, Review};
use crate::solver::{FirstColour, SearchControl, Solution, SolveError, Solver, setup_for};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(pub u64);

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Search(SearchTask),
    FindScramble(ScrambleTask),
    ReadPhotos(PhotoTask),
    /// The ranking and the history.
    ReadRecords(RecordsQuery),
    /// In the contest that games are played for.
    Enter(Entrants),
    /// By the method that the moves follow, unless one is given.
    Review(Arc<Reconstruction>, Option<HumanMethod>),
    ReadHabits(Puzzle),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecordsQuery {
    /// None for the contest that games are played for.
    pub venue: Option<Venue>,
    /// The rankings of which more than the first places are shown.
    pub whole: Vec<Category>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Entrants {
    File(PathBuf),
    EarlierGames,
}

pub enum Answer {
    Solution(Result<Solution, SolveError>),
    Scramble(Result<String, String>),
    Photos(PhotoFindings),
    /// With what the solve meant, if one has just ended.
    Records(Box<Overview>, Option<Verdict>),
    Review(Result<Review, String>),
    Habits(Option<Habits>),
    /// A sentence, either way.
    Entered(Result<String, String>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SearchTask {
    pub solver: Solver,
    pub cube: Cube,
    pub first: FirstColour,
    /// Where to go, if not to the solved puzzle.
    pub target: Option<Cube>,
}

impl SearchTask {
    pub fn run(&self, control: &SearchControl) -> Result<Solution, SolveError> {
        match &self.target {
            Some(target) => self.solver.solve_to(&self.cube, target, control),
            None => self.solver.solve_from(&self.cube, self.first, control),
        }
    }
}

/// Finds the turns that lead to a game's start, which a random position does not come with.
#[derive(Clone, Debug, PartialEq)]
pub struct ScrambleTask {
    pub start: Cube,
    /// With these, the result is a link that holds both.
    pub moves: Option<Vec<Turn>>,
}

impl ScrambleTask {
    pub fn run(&self, control: &SearchControl) -> Result<String, String> {
        let size = self.start.size();
        let setup =
            setup_for(&self.start, control).map_err(|error| format!("No scramble: {error}."))?;
        match &self.moves {
            Some(moves) => {
                link::write(size, &setup, moves).map_err(|cause| format!("No link: {cause}."))
            }
            None => Ok(notation::write(&setup, size)),
        }
    }
}
