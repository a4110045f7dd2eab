//! The solver for every shape. `docs/solver.md` explains how it works.

mod algorithms;
mod centres;
mod descent;
mod frame;
mod group;
mod insert;
mod meet;
mod order;
mod points;
mod scramble;
#[cfg(test)]
mod tests;
mod two_phase;
mod word;

pub use scramble::scramble;

use self::meet::{Limits, Meeting, Search, outer_first};
use self::points::Points;
use self::word::Word;
use super::pieces::Goal;
use super::{Solution, SolveError, Stage, Step, Watch, check};
use crate::cube::{Cube, Size, Turn};

pub const LONGEST_SIDE: usize = 10;

/// Shapes with no more [`Points::arrangements`] get the deep search.
const FEW_ARRANGEMENTS: f64 = 1e10;
/// Of the shapes with up to four million positions, the 1x4x6 needs the most: 9 MB.
const DEEP_SEARCH_BYTES: usize = 16 << 20;
/// Enough for three turns on the largest cube.
const QUICK_SEARCH_BYTES: usize = 4 << 20;
/// A long solution is shown in steps, so that someone who follows it can check their puzzle.
const TURNS_PER_STEP: usize = 10;

/// `goal` has six colours, and the position has passed [`check::goal`] with it.
pub fn solve(cube: &Cube, goal: Goal, watch: &Watch) -> Result<Solution, SolveError> {
    match route(cube, goal, watch)? {
        Some(word) => Ok(presented(&word.turns(cube.size()).collect::<Vec<Turn>>())),
        // On cubes the checks have found every fault.
        None if cube.size().cube_side().is_some() => Err(SolveError::Stuck),
        None => Err(SolveError::Impossible(check::unreachable(cube, goal))),
    }
}

/// None if there is no solution.
fn route(cube: &Cube, goal: Goal, watch: &Watch) -> Result<Option<Word>, SolveError> {
    let size = cube.size();
    if size == Size::STANDARD {
        return two_phase::solve(cube, goal, two_phase::Effort::THOROUGH, watch).map(Some);
    }
    let points = Points::of_whole(size, cube.orient());
    let is_small = points.arrangements() <= FEW_ARRANGEMENTS;
    let bytes = if is_small { DEEP_SEARCH_BYTES } else { QUICK_SEARCH_BYTES };
    let search = Search::new(&points, outer_first(size));
    match search.run(&points.labels(cube, goal), Limits { bytes, ..Limits::NONE }, watch)? {
        Meeting::Found(words) => return Ok(words.into_iter().next()),
        Meeting::Impossible => return Ok(None),
        Meeting::TooFar => {}
    }
    let opening = descent::opening(cube, watch)?;
    let opened = cube.after(opening.iter().flat_map(|opening| opening.turns(size)));
    if opened.is_solved() {
        return Ok(opening);
    }
    let Some(direct) = insert::solve(cube, watch)? else { return Ok(None) };
    let Some(opening) = opening else { return Ok(Some(direct)) };
    let rest = insert::solve(&opened, watch)?;
    let opened = rest.map(|rest| Word::joined(&[&opening, &rest]).without_rotations(size));
    Ok(opened.into_iter().chain([direct]).min_by_key(Word::len))
}

fn presented(turns: &[Turn]) -> Solution {
    let step = |(index, chunk): (usize, &[Turn])| {
        let why = match turns.len() - index * TURNS_PER_STEP - chunk.len() {
            0 => "This solves the puzzle.".into(),
            1 => "After these, one turn is left.".into(),
            left => format!("After these, {left} turns are left."),
        };
        Step { why, turns: chunk.to_vec(), pieces: Vec::new() }
    };
    let stage = Stage {
        name: "short route",
        aim: "Follow a route found by search: it places all the pieces at once, so the puzzle \
              may look mixed until the last few turns.",
        steps: turns.chunks(TURNS_PER_STEP).enumerate().map(step).collect(),
    };
    Solution { stages: vec![stage] }
}
