//! Scrambles for a real puzzle.

use crate::cube::{Cube, Random, Size, Turn};
use crate::solver::{SolveError, Solver, Watch};

/// For puzzles beyond the solver. A piece lies in three layers, so each is moved some 60 times.
const TURNS_PER_LAYER: usize = 20;

/// A short route from the solved puzzle to the position that [`Cube::scrambled`] draws, up to how
/// it is held. Beyond the solver's sizes, a long run of random turns.
pub fn scramble(
    size: Size,
    orient: bool,
    random: &mut Random,
    watch: &Watch,
) -> Result<Vec<Turn>, SolveError> {
    if !Solver::Short.suits(size) {
        return Ok(random_turns(size, random));
    }
    let solution = Solver::Short.solve(&Cube::scrambled(size, orient, random), watch)?;
    let mut route: Vec<Turn> = solution.turns().map(Turn::inverse).collect();
    route.reverse();
    Ok(route)
}

/// No layer turns twice before another axis has had a turn, so no two turns merge.
fn random_turns(size: Size, random: &mut Random) -> Vec<Turn> {
    let turns: Vec<Turn> = Turn::all_single(size).collect();
    let mut route: Vec<Turn> = Vec::new();
    for _ in 0..TURNS_PER_LAYER * size.sides().iter().sum::<usize>() {
        let turn = turns[random.below(turns.len())];
        let mut parallel = route.iter().rev().take_while(|other| other.axis() == turn.axis());
        if !parallel.any(|other| other.layers() == turn.layers()) {
            route.push(turn);
        }
    }
    route
}
