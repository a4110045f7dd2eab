//! Easy games: positions that take a known number of turns.
//!
//! A turn is one layer by any angle, a middle layer as much as an outer one, and rotations are
//! free. Nobody can do better by counting in another way, short of turning several layers as one.

use super::nearby::{Neighbourhood, OutOfWork};
use crate::cube::{Cube, Puzzle, Random, Size, Turn};

pub const MOST_TURNS: u32 = 1000;

/// In stickers moved: enough to prove nine turns on the 3x3x3.
const WORK: usize = 40_000_000;
/// No proof of more would fit into the work, unless the puzzle has no such position anyway.
const MOST_PROVED: usize = 24;
const DRAWS: usize = 400;
/// The first draws have no half turn that could be a quarter, so that the number holds in the
/// title too, which counts quarters.
const DRAWS_OF_QUARTERS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffled {
    /// From the solved puzzle to an unsolved one. As many as were asked for, if it is exact.
    pub turns: Vec<Turn>,
    /// Whether it is proved that no fewer turns solve the position.
    pub is_exact: bool,
}

/// A position that takes exactly so many turns if one is found in a moment, or else at most so many.
pub fn shuffle(puzzle: Puzzle, turns: u32, random: &mut Random) -> Result<Shuffled, String> {
    if !(1..=MOST_TURNS).contains(&turns) {
        return Err(format!("a shuffle has from 1 to {MOST_TURNS} turns, not {turns}"));
    }
    if puzzle.size.longest_side() == 1 {
        return Err(format!("a {} has no layer to turn", puzzle.size));
    }
    let (solved, count) = (Cube::solved(puzzle), turns as usize);
    if let Ok(Some(turns)) = exact(&solved, count, random) {
        return Ok(Shuffled { turns, is_exact: true });
    }
    let mut turns = draw(puzzle.size, count, true, random);
    let mut cube = solved.after(&turns);
    while let Some(last) = turns.pop_if(|_| cube.is_solved()) {
        cube.apply(last.inverse());
    }
    Ok(Shuffled { turns, is_exact: false })
}

fn exact(solved: &Cube, count: usize, random: &mut Random) -> Result<Option<Vec<Turn>>, OutOfWork> {
    if count > MOST_PROVED {
        return Ok(None);
    }
    let mut work = WORK;
    let nearer = Neighbourhood::new(solved, count - 1, &mut work)?;
    for number in 0..DRAWS {
        let turns = draw(solved.size(), count, number < DRAWS_OF_QUARTERS, random);
        if turns.len() < count {
            break;
        }
        if nearer.route(&solved.after(&turns), &mut work)?.is_none() {
            return Ok(Some(turns));
        }
    }
    Ok(None)
}

/// Random turns, no two of which merge. A column may run out of layers before the count is full.
fn draw(size: Size, count: usize, only_quarters: bool, random: &mut Random) -> Vec<Turn> {
    let is_wanted = |turn: &Turn| {
        let is_double = turn.quarters() == 2 && size.is_square(turn.axis());
        // Those who count a slice as two face turns then arrive at the same number.
        let is_slice = size == Size::STANDARD && turn.layers() == (1..=1);
        !(is_slice || (only_quarters && is_double))
    };
    let all: Vec<Turn> = Turn::all_single(size).filter(is_wanted).collect();
    let is_column = all.iter().all(|turn| turn.axis() == all[0].axis());
    let mut turns: Vec<Turn> = Vec::new();
    while turns.len() < count {
        let is_fresh = |turn: &Turn| match is_column {
            true => turns.iter().all(|made| made.layers() != turn.layers()),
            false => turns.last().is_none_or(|last| last.axis() != turn.axis()),
        };
        let fresh: Vec<Turn> = all.iter().copied().filter(is_fresh).collect();
        let Some(&turn) = fresh.get(random.below(fresh.len())) else { break };
        turns.push(turn);
    }
    turns
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::cube::Rotation;
    use crate::solver::{Solver, samples};

    fn shuffled(size: &str, turns: u32, seed: u64) -> Result<Shuffled, String> {
        shuffle(Puzzle::of(size), turns, &mut Random::from_seed(seed))
    }

    /// By trying every turn from every way of holding the solved puzzle.
    fn distances(solved: &Cube, most: usize) -> HashMap<Cube, usize> {
        let holdings = Rotation::by_effort(solved.size()).into_iter();
        let mut rim: Vec<Cube> = holdings.map(|way| solved.rotated(way)).collect();
        let mut known = HashMap::new();
        for distance in 0..=most {
            rim.retain(|cube| {
                !known.contains_key(cube) && known.insert(cube.clone(), distance).is_none()
            });
            let next = |cube: &Cube| -> Vec<Cube> {
                Turn::all_single(cube.size()).map(|turn| cube.after([turn])).collect()
            };
            rim = rim.iter().filter(|_| distance < most).flat_map(next).collect();
        }
        known
    }

    #[test]
    fn an_exact_shuffle_is_no_nearer_than_it_says_and_no_shuffle_is_solved() {
        let mut random = Random::from_seed(1);
        for puzzle in samples::puzzles(3).filter(|puzzle| puzzle.size.longest_side() > 1) {
            let (size, solved) = (puzzle.size, Cube::solved(puzzle));
            let most = if size.sides().contains(&1) { 8 } else { 3 };
            let distances = distances(&solved, most - 1);
            for count in 1..=most {
                let Shuffled { turns, is_exact } =
                    shuffle(puzzle, count as u32, &mut random).unwrap();
                let cube = solved.after(&turns);
                assert!(!cube.is_solved() && turns.len() <= count, "{size} {count}");
                assert!(is_exact || count > 3 || size.sides().contains(&1), "{size} {count}");
                if is_exact {
                    assert_eq!(distances.get(&cube).unwrap_or(&most), &count, "{puzzle:?}");
                }
            }
        }
    }

    #[test]
    fn the_solver_needs_as_many_turns_as_a_shuffle_says() {
        for (size, most) in [("2", 10), ("3", 9), ("4", 3)] {
            for count in 1..=most {
                let Shuffled { turns, is_exact } = shuffled(size, count, 7).unwrap();
                let cube = Cube::solved(Puzzle::of(size)).after(turns);
                let solution = samples::solve(Solver::Short, &cube);
                assert_eq!((solution.turns().count(), is_exact), (count as usize, true), "{size}");
            }
        }
    }

    #[test]
    fn two_face_turns_that_make_a_slice_count_as_one() {
        let (size, mut work) = (Size::STANDARD, WORK);
        let solved = Cube::solved(Puzzle::plain(size));
        let within_one = Neighbourhood::new(&solved, 1, &mut work).unwrap();
        for (text, is_near) in [("R L'", true), ("R L", false)] {
            let route = within_one.route(&samples::position("3", text), &mut work).unwrap();
            assert_eq!(route.is_some(), is_near, "{text}");
        }
    }

    #[test]
    fn beyond_a_proof_it_says_at_most() {
        for (size, count, is_exact) in
            [("3", 15, false), ("2", 12, false), ("100", 3, true), ("100", 30, false)]
        {
            let found = shuffled(size, count, 1).unwrap();
            assert_eq!((found.turns.len(), found.is_exact), (count as usize, is_exact), "{size}");
        }
    }

    #[test]
    fn what_cannot_be_shuffled_is_refused() {
        assert_eq!(shuffled("1", 1, 1), Err("a 1x1x1 has no layer to turn".into()));
        assert!(shuffled("3", 0, 1).is_err() && shuffled("3", u32::MAX, 1).is_err());
    }
}
