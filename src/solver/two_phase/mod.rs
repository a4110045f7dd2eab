//! The 3x3x3 in face turns, plain or orient. `docs/wide-solver.md` explains how it works.

mod cubies;
mod endgame;
mod openings;
mod optimal;
mod phase_one;
mod search;
mod tables;
#[cfg(test)]
mod tests;
mod walk;

use self::cubies::Cubies;
use self::openings::StartingPosition;
use self::walk::BestRoute;
use super::pieces::Goal;
use super::{SearchControl, SolveError};
use crate::cube::{Cube, Size, Turn, simplify};

/// No plain position needs more.
const LONGEST_PLAIN: usize = 20;
const LONGEST_ORIENT: usize = 25;
/// How many times its usual nodes a search may spend on getting down to those lengths.
const PATIENCE: u64 = 75;

/// How long to look for a shorter answer. It is counted in nodes, so that a position gets the same
/// answer on every machine.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    nodes: u64,
    /// A position within so many turns gets the shortest answer.
    near: usize,
    /// Whether a plain position gets [`LONGEST_PLAIN`] turns however long that takes. In orient
    /// mode no bound is proven, so such a search might never end.
    insists: bool,
}

impl Effort {
    /// For the frame of a big puzzle, where a turn or two matter little.
    pub const QUICK: Self = Self { nodes: 50_000, near: 10, insists: false };
    pub const THOROUGH: Self = Self { nodes: 900_000, near: 12, insists: true };
    /// For positions that are known to be well mixed, which leaves more time for the two phases.
    pub const MIXED: Self = Self { nodes: 1_200_000, near: 0, insists: false };
}

/// The position must have passed the checks with `goal`, which follows the centres.
pub fn solve(
    cube: &Cube,
    goal: Goal,
    effort: Effort,
    control: &SearchControl,
) -> Result<Vec<Turn>, SolveError> {
    solve_any(&[(cube.clone(), 0)], goal, effort, control).map(|(_, turns)| turns)
}

/// Takes several positions in one mode, each with the turns that it has cost already and the
/// cheapest first. Answers with the index of the one that comes out shortest in all, and its turns.
pub fn solve_any(
    positions: &[(Cube, usize)],
    goal: Goal,
    effort: Effort,
    control: &SearchControl,
) -> Result<(usize, Vec<Turn>), SolveError> {
    control.check_cancelled()?;
    let orient = positions.iter().any(|(cube, _)| cube.orient());
    let start = |&(ref cube, spent): &(Cube, usize)| StartingPosition {
        cubies: Cubies::of(cube, goal),
        spent,
    };
    let starts: Vec<StartingPosition> = positions.iter().map(start).collect();
    let BestRoute { start: mut index, mut turns, total } =
        search::shortest(&starts, orient, effort, control)?;
    if let Some(shorter) = total.checked_sub(starts[0].spent + 1)
        && let Some(best) =
            optimal::within(starts[0].cubies, orient, shorter.min(effort.near), control)?
    {
        (index, turns) = (0, best);
    }
    Ok((index, face_turns(turns)))
}

/// Where two phases meet, a face may have been turned twice.
fn face_turns(numbers: Vec<usize>) -> Vec<Turn> {
    simplify(Size::STANDARD, numbers.into_iter().map(cubies::turn))
}
