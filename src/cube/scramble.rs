//! Random positions.

use super::{Axis, Cube, Puzzle, Random, Turn};

/// How often each layer is drawn, on average. Part of what a seed means, so it can never change.
const DRAWS_PER_LAYER: usize = 60;

impl Cube {
    /// A position drawn evenly from the unsolved ones; a 1x1x1 has none and comes back solved.
    pub fn scrambled(puzzle: Puzzle, random: &mut Random) -> Self {
        let size = puzzle.size;
        let layers: Vec<(Axis, usize)> = Axis::ALL
            .into_iter()
            .filter(|&axis| size.layers(axis) > 1)
            .flat_map(|axis| (0..size.layers(axis)).map(move |layer| (axis, layer)))
            .collect();
        let mut cube = Self::solved(puzzle);
        while cube.is_solved() && !layers.is_empty() {
            for _ in 0..DRAWS_PER_LAYER * layers.len() {
                let (axis, layer) = layers[random.below(layers.len())];
                // Sometimes no turn at all, or the number of draws would fix the parity.
                let draw = random.below(4) as i32;
                let quarters = if size.is_square(axis) { draw } else { 2 * draw };
                if let Some(turn) = Turn::new(size, axis, layer..=layer, quarters) {
                    cube.apply(turn);
                }
            }
        }
        cube
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use pathfinding::prelude::bfs_reach;

    use super::*;
    use crate::cube::Size;

    #[test]
    fn every_unsolved_position_of_a_floppy_cube_is_equally_likely() {
        let size = Size::new([3, 3, 1]).unwrap();
        let next = |cube: &Cube| Vec::from_iter(Turn::all_single(size).map(|by| cube.after([by])));
        // 192 positions, each held in four ways.
        assert_eq!(bfs_reach(Cube::solved(Puzzle::plain(size)), next).count(), 192 * 4);
        let unsolved = 191 * 4;
        let expected = 25.0;
        let mut random = Random::from_seed(1);
        let mut counts = HashMap::<Cube, f64>::new();
        for _ in 0..unsolved * expected as usize {
            *counts.entry(Cube::scrambled(Puzzle::plain(size), &mut random)).or_default() += 1.0;
        }
        assert_eq!(counts.len(), unsolved);
        let chi_square: f64 = counts.values().map(|n| (n - expected).powi(2) / expected).sum();
        let freedom = (unsolved - 1) as f64;
        assert!((chi_square - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{chi_square}");
    }

    #[test]
    fn only_a_single_piece_is_left_solved() {
        let mut random = Random::from_seed(2);
        for size in Size::all_up_to(2) {
            for round in 0..40 {
                let cube = Cube::scrambled(Puzzle { size, orient: round % 2 == 0 }, &mut random);
                assert_eq!(cube.is_solved(), size.longest_side() == 1);
            }
        }
    }

    #[test]
    fn a_seed_gives_the_same_scramble_in_every_release() {
        let colours = |size: &str, seed| -> String {
            let cube = Cube::scrambled(Puzzle::of(size), &mut Random::from_seed(seed));
            cube.stickers().iter().map(|s| s.colour.letter()).collect()
        };
        assert_eq!(colours("3", 1), "DUFBLURLUBLULFDLLDFFRRUURFDBFDRBDLDLBRFDRFURUFBBUDBLBR");
        assert_eq!(
            colours("2x3x4", u64::MAX),
            "UUDDDDDDRRLRRRLRLRLLFFFFBBLLRLLLRLRLRRUUUUUUDDBBBBFF"
        );
    }
}
