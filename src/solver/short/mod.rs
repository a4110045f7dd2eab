//! The solver for every shape.

use super::{Solution, SolveError, Watch};
use crate::cube::Cube;

pub const LONGEST_SIDE: usize = 10;

pub fn solve(_cube: &Cube, _watch: &Watch) -> Result<Solution, SolveError> {
    Err(SolveError::Stuck)
}
