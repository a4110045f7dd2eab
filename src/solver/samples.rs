//! Positions for the solvers' tests, and their solutions.

use super::{FirstColour, SearchControl, Solution, Solver};
use crate::cube::{Cube, Direction, Face, Puzzle, Random, Size, Spot, Sticker, Turn};
use crate::notation;

/// Those of the original's faces.
pub fn colour_names() -> [String; 6] {
    ["red", "yellow", "white", "green", "orange", "blue"].map(String::from)
}

/// Every shape with sides up to `longest`, plain and orient.
pub fn puzzles(longest: usize) -> impl Iterator<Item = Puzzle> {
    Size::all_up_to(longest).flat_map(both_modes)
}

pub fn both_modes(size: Size) -> [Puzzle; 2] {
    [Puzzle::plain(size), Puzzle::oriented(size)]
}

pub fn in_both_modes(sizes: &[&str]) -> impl Iterator<Item = Puzzle> {
    sizes.iter().flat_map(|size| both_modes(size.parse().unwrap()))
}

/// A plain puzzle after some moves in standard notation.
pub fn position(size: &str, moves: &str) -> Cube {
    let puzzle = Puzzle::of(size);
    Cube::solved(puzzle).after(notation::wca(moves, puzzle.size))
}

/// A solved puzzle with so many different colours in any arrangement, and lines in any direction.
pub fn painted(puzzle: Puzzle, colours: usize, random: &mut Random) -> Cube {
    let mut unused: Vec<usize> = (0..6).collect();
    let faces = Face::ALL.map(|_| Sticker {
        colour: Face::ALL[unused.swap_remove(random.below(unused.len())) % colours],
        line: Direction::ALL[random.below(4)],
    });
    Cube::from_fn(puzzle, |spot| faces[spot.face.index()])
}

pub fn random_turns(size: Size, count: usize, random: &mut Random) -> Vec<Turn> {
    drawn_from(&Vec::from_iter(Turn::all_single(size)), count, random)
}

pub fn drawn_from(turns: &[Turn], count: usize, random: &mut Random) -> Vec<Turn> {
    (0..count).filter_map(|_| turns.get(random.below(turns.len())).copied()).collect()
}

pub fn mixed(cube: &Cube, random: &mut Random) -> Cube {
    let count = 80 * cube.size().longest_side() + random.below(2);
    cube.after(random_turns(cube.size(), count, random))
}

/// In any colours, held any way up.
pub fn random_position(puzzle: Puzzle, random: &mut Random) -> Cube {
    mixed(&painted(puzzle, 6, random), random)
}

/// With the sticker at each of the spots passed on to the next.
pub fn cycled(cube: &Cube, spots: &[Spot]) -> Cube {
    let mut changed = cube.clone();
    for (index, &from) in spots.iter().enumerate() {
        changed.set_sticker(spots[(index + 1) % spots.len()], cube.sticker(from));
    }
    changed
}

pub fn solve(solver: Solver, cube: &Cube) -> Solution {
    solve_from(solver, cube, None)
}

pub fn solve_from(solver: Solver, cube: &Cube, first: impl Into<FirstColour>) -> Solution {
    let solution = solver.solve_from(cube, first, &SearchControl::default());
    solution.unwrap_or_else(|error| panic!("{solver}: {error}: {cube:?}"))
}
