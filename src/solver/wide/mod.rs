//! Plain cubes from 4x4x4 to 7x7x7 in few outer and wide turns, by reduction to a 3x3x3.
//! `docs/wide-solver.md` explains how it works.

mod batch;
mod beam;
mod coordinate;
mod feature;
mod frontier;
mod graph;
mod outline;
mod plan;
mod reduce;
mod seams;
mod sieve;
mod step;
mod subsets;
mod tables;
mod term;
#[cfg(test)]
mod tests;

use self::reduce::{PartialReduction, Reduction};
use super::blocks::{StagedTurn, outer_blocks};
use super::cores::on_all_cores;
use super::pieces::Goal;
use super::two_phase::Effort;
use super::{SearchControl, Solution, SolveError, Stage, check, short};
use crate::cube::{Cube, Face, Puzzle};

/// The name and aim of each stage that a solution may have. The steps belong to the first four.
const STAGES: [(&str, &str); 7] = [
    (
        "sort two colours",
        "Gather the centre pieces of two opposite colours on two opposite faces, still mixed.",
    ),
    (
        "sort the other colours",
        "Gather the other centre pieces likewise, so that each pair of opposite faces has its own.",
    ),
    (
        "inner centres and edges",
        "Complete the block in the middle of each face, join the pieces beside it into bars, and \
         match the middle pieces of each edge.",
    ),
    ("centres and edges", "Complete every centre, and match all the pieces of each edge."),
    ("rejoin the pieces", "Take back the wide turns, until the centres and edges are whole again."),
    ("as a 3x3x3", "Each centre and each edge now moves as one piece, so only the faces turn."),
    (
        "remaining pieces",
        "Follow a longer route that places the other pieces at once, so the cube may look mixed \
         until the last few turns.",
    ),
];
const REJOINING: usize = 4;
const AS_STANDARD: usize = 5;
const FALLBACK: usize = 6;

pub fn suits(puzzle: Puzzle) -> bool {
    !puzzle.orient && matches!(puzzle.size.cube_side(), Some(4..=7))
}

/// `goal` has six colours, and the position has passed [`check::goal`] with it.
pub fn solve(cube: &Cube, goal: Goal, control: &SearchControl) -> Result<Solution, SolveError> {
    let start = PartialReduction::new(named_after_homes(cube, goal));
    on_all_cores(|| {
        let rejoined = seams::rejoined(&start, REJOINING, control)?;
        if !rejoined.is_empty() {
            return completed(Reduction::Done(rejoined), Effort::THOROUGH, control);
        }
        let steps = tables::steps(cube.size(), control)?;
        completed(reduce::reduce(vec![start], &steps, control)?, Effort::MIXED, control)
    })
}

fn named_after_homes(cube: &Cube, goal: Goal) -> Cube {
    cube.recoloured(Face::homes(goal.colours()))
}

fn completed(
    reduction: Reduction,
    effort: Effort,
    control: &SearchControl,
) -> Result<Solution, SolveError> {
    let draft = match reduction {
        Reduction::Done(drafts) => reduce::finish(&drafts, AS_STANDARD, effort, control)?,
        Reduction::Stalled(draft) => {
            let goal = check::goal(&draft.cube).map_err(|_| SolveError::Stuck)?;
            draft.after(short::solve(&draft.cube, goal, control)?.turns(), FALLBACK)
        }
    };
    let turns = outer_blocks(draft.cube.size(), draft.turns);
    let mut left = turns.len();
    let stage = |staged: &[StagedTurn]| {
        let (name, aim) = STAGES[staged[0].stage];
        left -= staged.len();
        Stage::of_route(name, aim, &staged.iter().map(|one| one.turn).collect::<Vec<_>>(), left)
    };
    Ok(Solution { stages: turns.chunk_by(|a, b| a.stage == b.stage).map(stage).collect() })
}
