//! The 3x3x3 in turns of one layer: face turns, or slices where those are shorter.

use super::centres::Spins;
use super::meet::{Search, outer_first};
use super::points::Points;
use super::word::Word;
use crate::cube::{Cube, Size, Turn};
use crate::solver::both_ends::Limits;
use crate::solver::pieces::Goal;
use crate::solver::two_phase::{self, Effort};
use crate::solver::{SearchControl, SolveError};

const SIZE: Size = Size::STANDARD;

/// `goal` must follow the centres.
pub fn solve(
    cube: &Cube,
    goal: Goal,
    effort: Effort,
    control: &SearchControl,
) -> Result<Vec<Turn>, SolveError> {
    let points = Points::of_whole(cube.puzzle());
    let search = Search::new(&points, outer_first(SIZE));
    let limits = Limits { turns: 3, ..Limits::NONE };
    if let Some(word) = search.run(cube, goal, limits, control)?.routes().next() {
        return Ok(word.turns(SIZE).collect());
    }
    let mut word = Word::from_turns(two_phase::solve(cube, goal, effort, control)?);
    if cube.orient() {
        // Where little but the centres is wrong, algorithms with slices do better.
        let plain = cube.with_orient(false);
        let colours = Word::from_turns(two_phase::solve(&plain, goal, Effort::QUICK, control)?);
        word = std::cmp::min_by_key(word, Spins::new().mended(cube, colours), Word::len);
    }
    Ok(word.turns(SIZE).collect())
}
