//! The first draft of a solution: one for the frame alone, which is a small puzzle of its own.

use super::meet::{Search, outer_first};
use super::order::SolvingOrder;
use super::two_phase;
use super::word::Word;
use crate::cube::{Cube, Size, Turn};
use crate::solver::both_ends::Limits;
use crate::solver::pieces::Goal;
use crate::solver::two_phase::Effort;
use crate::solver::{SearchControl, SolveError};

pub struct FrameSolution {
    pub word: Word,
    /// The position's labels, with the goal held the way in which the word leaves the frame.
    pub labels: Vec<u8>,
}

/// About `count` ways of solving the frame; none if it cannot be solved.
pub fn starts(
    cube: &Cube,
    goal: Goal,
    order: &SolvingOrder,
    count: usize,
    control: &SearchControl,
) -> Result<Vec<FrameSolution>, SolveError> {
    let size = cube.size();
    let words = match size.cube_side() {
        // The outer and middle layers of an odd cube make a 3x3x3.
        Some(side) if side % 2 == 1 => {
            let turns =
                two_phase::solve(&cube.shrunk(Size::STANDARD), goal, Effort::QUICK, control)?;
            let enlarged = |turn: Turn| {
                let layer = turn.layers().start() * (side / 2);
                Turn::new(size, turn.axis(), layer..=layer, turn.quarters().into())
            };
            vec![Word::from_turns(turns.into_iter().filter_map(enlarged))]
        }
        _ => {
            let limits = Limits { solutions: count, ..Limits::NONE };
            let search = Search::new(&order.frame, outer_first(size));
            search.run(cube, goal, limits, control)?.routes().collect()
        }
    };
    let start = |word: Word| {
        let framed = cube.after(word.turns(size));
        let mut holdings = goal.holdings(size);
        let held = holdings.find(|&held| order.frame.labels(&framed, held) == order.frame.solved());
        let labels = order.points.labels(cube, held.ok_or(SolveError::Stuck)?);
        Ok(FrameSolution { word, labels })
    };
    words.into_iter().map(start).collect()
}
