//! Scrambles for a real puzzle.

use crate::cube::{Cube, Face, Random, Rotation, Size, Turn};
use crate::solver::pieces::Goal;
use crate::solver::{SolveError, Solver, Watch};

/// Above this, a route to a drawn position is too long to follow. Part of what a seed means.
const LONGEST_SOLVED_SIDE: usize = 10;
/// For larger puzzles. A piece lies in three layers, so each is moved some 60 times.
const TURNS_PER_LAYER: usize = 20;

/// A short route from the solved puzzle to the position that [`Cube::scrambled`] draws, up to how
/// it is held. On larger puzzles, a long run of random turns.
pub fn scramble(
    size: Size,
    orient: bool,
    random: &mut Random,
    watch: &Watch,
) -> Result<Vec<Turn>, SolveError> {
    if size.longest_side() > LONGEST_SOLVED_SIDE {
        return Ok(random_turns(size, random));
    }
    let position = Cube::scrambled(size, orient, random);
    let solution: Vec<Turn> = Solver::Short.solve(&position, watch)?.turns().collect();
    // The solution may end with the puzzle held another way, and the route starts from upright.
    let end = position.after(solution.iter().copied());
    let is_held = |&rotation: &Rotation| {
        Goal::standard(orient).rotated(rotation).colours()
            == Face::ALL.map(|f| end.face(f)[0].colour)
    };
    let upright = Rotation::all(size).into_iter().find(is_held).ok_or(SolveError::Stuck)?.inverse();
    Ok(solution.into_iter().rev().map(|turn| upright.turn(size, turn.inverse())).collect())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Axis;
    use crate::solver::short::word::Word;

    /// A position in every way that turns can leave it held.
    fn holdings(cube: Cube) -> Vec<Cube> {
        let size = cube.size();
        let whole = |axis, quarters| Turn::new(size, axis, 0..=size.layers(axis) - 1, quarters);
        let mut all = vec![cube];
        for axis in Axis::ALL {
            let rotations = (1..4).filter_map(|quarters| whole(axis, quarters));
            let more = rotations.flat_map(|turn| all.iter().map(move |cube| cube.after([turn])));
            all.extend(more.collect::<Vec<Cube>>());
        }
        all
    }

    #[test]
    fn a_route_leads_to_the_position_that_the_same_seed_gives_in_the_game() {
        for (seed, size) in ["1", "2", "3", "4", "1x1x5", "3x3x1", "2x3x4"].iter().enumerate() {
            for orient in [false, true] {
                let (size, random) = (size.parse().unwrap(), || Random::from_seed(seed as u64));
                let route = scramble(size, orient, &mut random(), &Watch::default()).unwrap();
                let reached = Cube::solved(size, orient).after(route);
                let drawn = Cube::scrambled(size, orient, &mut random());
                assert!(holdings(reached).contains(&drawn), "{size} {orient}");
            }
        }
    }

    #[test]
    fn beyond_the_solver_every_layer_turns_and_no_two_turns_merge() {
        let size = "11x12x2".parse().unwrap();
        let route = scramble(size, false, &mut Random::from_seed(1), &Watch::default()).unwrap();
        assert!(Turn::all_single(size).all(|turn| route.contains(&turn)));
        assert_eq!(Word::from_turns(route.clone()).len(), route.len());
    }
}
