//! The solver for every shape.

mod scramble;

pub use scramble::scramble;

use super::pieces::Goal;
use super::{Solution, SolveError, Watch};
use crate::cube::Cube;

pub const LONGEST_SIDE: usize = 10;

pub fn solve(_cube: &Cube, _goals: &[Goal], _watch: &Watch) -> Result<Solution, SolveError> {
    Err(SolveError::Stuck)
}
