//! The way from the solved cube to a position that came without one.

use super::{SearchControl, SolveError, Solver};
use crate::cube::{Cube, Face, Puzzle, Rotation, Turn};

/// Turns that lead from the solved cube to a position, or to its like if it has another colour
/// scheme. Unless the position is solved, this is a search.
pub fn setup_for(start: &Cube, control: &SearchControl) -> Result<Vec<Turn>, SolveError> {
    let solution: Vec<Turn> = Solver::Short.solve(start, control)?.turns().collect();
    let colours = |cube: &Cube| Face::ALL.map(|face| cube.face(face)[0].colour);
    let end = colours(&start.after(&solution));
    let solved = Cube::solved(Puzzle::plain(start.size()));
    let mut ways = Rotation::by_effort(start.size()).into_iter().map(|way| way.turns(start.size()));
    let rotations = ways.find(|turns| colours(&solved.after(turns)) == end);
    let undone = solution.into_iter().rev().map(Turn::inverse);
    Ok(rotations.into_iter().flatten().chain(undone).collect())
}
