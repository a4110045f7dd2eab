//! The first draft of a solution: one for the frame alone, which is a small puzzle of its own.

use super::meet::{Limits, Meeting, Search};
use super::plan::Plan;
use super::word::Word;
use super::{outer_first, two_phase};
use crate::cube::{Cube, Size, Turn};
use crate::solver::pieces::{Goal, Rotation};
use crate::solver::{SolveError, Watch, check};

/// A turn or two of the frame matter little on the larger cubes.
const TWO_PHASE_CALLS: usize = 50;

pub struct Start {
    pub word: Word,
    /// Of the position, for the goal held as the word leaves the frame.
    pub labels: Vec<u8>,
}

/// About `count` ways of solving the frame; none if it cannot be solved.
pub fn starts(
    cube: &Cube,
    plan: &Plan,
    count: usize,
    watch: &Watch,
) -> Result<Vec<Start>, SolveError> {
    let size = cube.size();
    let goal = check::goal(cube).map_err(SolveError::Impossible)?;
    let words = match size.cube_side() {
        Some(side) if side % 2 == 1 => vec![as_standard_cube(cube, side, goal, watch)?],
        _ => {
            let limits = Limits { solutions: count, ..Limits::NONE };
            let search = Search::new(&plan.frame, outer_first(size));
            match search.run(&plan.frame.labels(cube, goal), limits, watch)? {
                Meeting::Found(words) => words,
                Meeting::Impossible | Meeting::TooFar => Vec::new(),
            }
        }
    };
    let start = |word: Word| {
        let framed = cube.after(word.turns(size));
        let mut holdings = Rotation::all(size).into_iter().map(|rotation| goal.rotated(rotation));
        let held = holdings.find(|&held| plan.frame.labels(&framed, held) == plan.frame.solved());
        Ok(Start { word, labels: plan.points.labels(cube, held.ok_or(SolveError::Stuck)?) })
    };
    words.into_iter().map(start).collect()
}

/// The outer and middle layers of an odd cube make a 3x3x3.
fn as_standard_cube(
    cube: &Cube,
    side: usize,
    goal: Goal,
    watch: &Watch,
) -> Result<Word, SolveError> {
    let (size, spread) = (cube.size(), |index: usize| index * (side / 2));
    let small = Cube::from_fn(Size::STANDARD, cube.orient(), |spot| {
        let (row, column) = Size::STANDARD.row_and_column(spot);
        cube.sticker(size.spot(spot.face, spread(row), spread(column)))
    });
    let word = two_phase::solve(&small, goal, TWO_PHASE_CALLS, watch)?;
    Ok(Word::from_turns(word.turns(Size::STANDARD).filter_map(|turn| {
        let layer = spread(*turn.layers().start());
        Turn::new(size, turn.axis(), layer..=layer, turn.quarters().into())
    })))
}
