//! Methods made for people.

use super::{Solution, SolveError, Solver, Watch};
use crate::cube::Cube;

pub fn solve(_solver: Solver, _cube: &Cube, _watch: &Watch) -> Result<Solution, SolveError> {
    Err(SolveError::Stuck)
}
