//! Scrambles for a real puzzle. Those of the cubes of competitions are written as theirs are.

use super::blocks::{StagedTurn, all_outer_blocks, outer_blocks};
use super::fair::fair_position;
use super::{SearchControl, SolveError, Solver};
use crate::cube::{Cube, Face, Puzzle, Random, Rotation, Size, Turn};
use crate::notation::invert;

/// With a longer side, the route to a random position takes seconds to find.
const LONGEST_ROUTED_SIDE: usize = 10;
/// For puzzles beyond that. A piece lies in three layers, so each is moved some 60 times.
const TURNS_PER_LAYER: usize = 20;

/// A route to a random position or, on the larger puzzles, a run of random turns.
pub fn scramble(
    puzzle: Puzzle,
    random: &mut Random,
    control: &SearchControl,
) -> Result<Vec<Turn>, SolveError> {
    match puzzle.size.cube_side() {
        Some(side @ 5..=7) => {
            Ok(random_turns(&all_outer_blocks(puzzle.size), 20 * (side - 2), random))
        }
        _ if puzzle.size.longest_side() > LONGEST_ROUTED_SIDE => {
            Ok(random_layer_turns(puzzle.size, random))
        }
        _ => scramble_to_position(&fair_position(puzzle, random), control),
    }
}

/// A short route from the solved puzzle to a position, up to how it is held.
pub fn scramble_to_position(
    position: &Cube,
    control: &SearchControl,
) -> Result<Vec<Turn>, SolveError> {
    let size = position.size();
    // The position is a target, and no job for a method, whose routes are long.
    let solver = Solver::choose(Some(Solver::Wide), false, position.puzzle(), true);
    let solution: Vec<Turn> = solver.solve(position, control)?.turns().collect();
    // The solution may end with the puzzle held another way, and the route starts from upright.
    let end = position.after(&solution).colours_at(0, 0);
    let is_upright = |way: &Rotation| Face::ALL.map(|face| way.face(face)) == end;
    let upright = Rotation::all(size).into_iter().find(is_upright).ok_or(SolveError::Stuck)?;
    let route = solution.into_iter().rev().map(|turn| upright.turn(size, turn.inverse()));
    if !matches!(size.cube_side(), Some(2..=7)) {
        return Ok(route.collect());
    }
    let blocks = outer_blocks(size, route.map(|turn| StagedTurn { turn, stage: 0 }));
    Ok(blocks.into_iter().map(|block| block.turn).collect())
}

/// Turns that lead from the solved cube to a position, or to its like if it has another colour
/// scheme. Unless the position is solved, this is a search.
pub fn setup_for(start: &Cube, control: &SearchControl) -> Result<Vec<Turn>, SolveError> {
    let solution: Vec<Turn> = Solver::Short.solve(start, control)?.turns().collect();
    let end = start.after(&solution).colours_at(0, 0);
    let solved = Cube::solved(Puzzle::plain(start.size()));
    let rotations = solved.rotations_until(|held| held.colours_at(0, 0) == end);
    Ok([rotations.unwrap_or_default(), invert(&solution)].concat())
}

fn random_layer_turns(size: Size, random: &mut Random) -> Vec<Turn> {
    let turns: Vec<Turn> = Turn::all_single(size).collect();
    let mut route = Vec::new();
    for _ in 0..TURNS_PER_LAYER * size.sides().iter().sum::<usize>() {
        draw_onto(&mut route, &turns, random);
    }
    route
}

/// Exactly `count` of them. They must lie on more than one axis.
fn random_turns(turns: &[Turn], count: usize, random: &mut Random) -> Vec<Turn> {
    let mut route = Vec::new();
    while route.len() < count {
        draw_onto(&mut route, turns, random);
    }
    route
}

/// Drops the turn drawn if its layers have turned since another axis had a turn: the two would merge.
fn draw_onto(route: &mut Vec<Turn>, turns: &[Turn], random: &mut Random) {
    let turn = turns[random.below(turns.len())];
    let mut parallel = route.iter().rev().take_while(|other| other.axis() == turn.axis());
    if !parallel.any(|other| other.has_layers_of(turn)) {
        route.push(turn);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::would_merge;
    use crate::solver::samples::in_both_modes;

    fn scrambled(size: Size) -> Vec<Turn> {
        scramble(Puzzle::plain(size), &mut Random::from_seed(1), &SearchControl::default()).unwrap()
    }

    fn assert_lead_to_their_seeds(sizes: &[&str]) {
        for (seed, size) in sizes.iter().enumerate() {
            for puzzle @ Puzzle { size, .. } in in_both_modes(&[size]) {
                let drawn = Cube::scrambled(puzzle, &mut Random::from_seed(seed as u64));
                let route = scramble_to_position(&drawn, &SearchControl::default()).unwrap();
                if matches!(size.cube_side(), Some(2..=7)) {
                    assert!(route.iter().all(|turn| all_outer_blocks(size).contains(turn)));
                }
                let reached = Cube::solved(puzzle).after(route);
                assert!(reached.rotations_until(|held| *held == drawn).is_some(), "{puzzle:?}");
            }
        }
    }

    #[test]
    fn a_route_leads_to_the_position_that_the_same_seed_gives_in_the_game() {
        assert_lead_to_their_seeds(&["1", "2", "3", "4", "1x1x5", "3x3x1", "2x3x4"]);
    }

    #[test]
    #[ignore = "seconds for each size"]
    fn so_it_does_on_the_larger_cubes() {
        assert_lead_to_their_seeds(&["5", "6", "7", "8", "11x12x2"]);
    }

    #[test]
    fn the_small_cubes_get_routes_that_are_found_by_search() {
        for (side, most) in [(2, 11), (3, 20)] {
            let route = scrambled(Size::cube(side));
            assert!(route.len() <= most, "{side}: {}", route.len());
        }
    }

    #[test]
    fn sides_5_to_7_get_60_80_and_100_outer_and_wide_turns_that_do_not_merge() {
        for (side, count) in [(5, 60), (6, 80), (7, 100)] {
            let size = Size::cube(side);
            let route = scrambled(size);
            assert_eq!(route.len(), count);
            assert!(route.iter().all(|turn| all_outer_blocks(size).contains(turn)));
            assert!(route.iter().any(|turn| turn.layers().count() == side / 2));
            assert!(!would_merge(&route));
        }
    }

    #[test]
    fn on_a_huge_puzzle_every_layer_turns_and_no_two_turns_merge() {
        let size = "11x12x2".parse().unwrap();
        let route = scrambled(size);
        assert!(Turn::all_single(size).all(|turn| route.contains(&turn)));
        assert!(!would_merge(&route));
    }
}
