//! Methods made for people: one engine, and a recipe for each.
//!
//! A [`recipe`] lists stages, goals and algorithms as text. [`prepared`] readies it for a [`board`],
//! [`start`] finds the ways to begin, [`search`] chooses set-ups and algorithms, and [`walk`] puts
//! them into words. Without a scramble, [`case`] lists the same recipe's cases, [`diagrams`] pictures
//! them, and [`drill`] makes positions for them. Big cubes go by [`reduction`] to a 3x3x3 first.
//!
//! The engine works in the *home frame*, where the first layer is on top and the cube never
//! rotates. How the learner holds it is a separate rotation, applied when a step is written.

mod board;
mod cancel;
mod case;
mod coach;
mod diagrams;
pub mod drill;
pub mod guides;
mod milestones;
mod prepared;
mod procedure;
mod recipe;
pub mod recipes;
mod reduction;
mod schedule;
mod search;
mod start;
#[cfg(test)]
mod tests;
mod walk;

pub use case::{Case, StageOutline, Written};
pub use coach::{Advice, Coach, StageStart};
pub use milestones::{Milestone, Milestones};
use prepared::PreparedMethod;
pub use procedure::Procedure;
pub use recipe::{Condition, Pace};
use recipe::{Method, MethodStyle};
pub use schedule::{Outcome, Schedule};
pub use start::FirstColour;

use super::{SearchControl, Solution, SolveError};
use crate::cube::{Cube, Face, Move, would_merge};

/// Follows the method from each promising start, and keeps the shortest solution.
fn solve(
    method: &'static Method,
    cube: &Cube,
    scheme: [Face; 6],
    first: FirstColour,
    control: &SearchControl,
) -> Result<Solution, SolveError> {
    let size = cube.size();
    let prepared = PreparedMethod::new(method, cube.puzzle());
    let starts = start::promising(&prepared, cube, scheme, first);
    let mut solutions = Vec::new();
    for (index, start) in starts.iter().enumerate() {
        let check_cancelled = || control.reached((100 * index / starts.len()) as u8);
        let mut solution = walk::through(&prepared, start, method.stages.len(), check_cancelled)?;
        if method.style == MethodStyle::Cancelling {
            solution.stages.iter_mut().for_each(|stage| cancel::within(stage, size));
        }
        solutions.push(solution);
    }
    // Cancelling between two stages would hide the first one's goal, so such solutions come last.
    let wasteful = |solution: &Solution| {
        method.style == MethodStyle::Cancelling && would_merge(&Vec::from_iter(solution.turns()))
    };
    let moves = |one: &Solution| one.turns().flat_map(|turn| Move::making(size, turn)).count();
    solutions.into_iter().min_by_key(|one| (wasteful(one), moves(one))).ok_or(SolveError::Stuck)
}
