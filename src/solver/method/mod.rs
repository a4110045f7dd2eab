//! Methods made for people: one engine, and a recipe for each.
//!
//! A [`recipe`] lists stages, goals and algorithms as text. [`course`] prepares it for a [`board`],
//! [`start`] finds the ways to begin, [`search`] chooses set-ups and algorithms, and [`walk`] puts
//! them into words.
//!
//! The engine works in the *home frame*, where the first layer is on top and the cube never
//! rotates. How the learner holds it is a separate [`rotation`], applied when a step is written.

mod board;
mod cancel;
mod course;
mod recipe;
pub mod recipes;
mod rotation;
mod search;
mod start;
#[cfg(test)]
mod tests;
mod walk;

use super::{Solution, SolveError, Watch, check};
use crate::cube::{Cube, Move, Size};
use board::Board;
use course::Course;
pub use recipe::Method;
use recipe::MethodStyle;

/// Follows the method from each promising start, and keeps the shortest solution.
pub fn solve(method: &'static Method, cube: &Cube, watch: &Watch) -> Result<Solution, SolveError> {
    let size = cube.size();
    let scheme = check::scheme(cube).map_err(SolveError::Impossible)?;
    let board = Board::new(size);
    let course = Course::new(method, &board, cube.orient());
    let starts = start::promising(&course, cube, scheme);
    let mut solutions = Vec::new();
    for (index, start) in starts.iter().enumerate() {
        let carry_on = || watch.reached((100 * index / starts.len()) as u8);
        let mut solution = walk::through(&course, start, carry_on)?;
        if method.style == MethodStyle::Cancelling {
            solution.stages.iter_mut().for_each(|stage| cancel::within(stage, size));
        }
        solutions.push(solution);
    }
    // Cancelling between two stages would hide the first one's goal, so such solutions come last.
    let wasteful = |solution: &Solution| {
        method.style == MethodStyle::Cancelling && cancel::would_shorten(solution.turns())
    };
    let best = solutions.into_iter().min_by_key(|one| (wasteful(one), animated_moves(one, size)));
    best.ok_or(SolveError::Stuck)
}

fn animated_moves(solution: &Solution, size: Size) -> usize {
    solution.turns().flat_map(|turn| Move::making(size, turn)).count()
}
