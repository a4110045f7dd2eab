//! Turns as hands and competitions count them: blocks that include an outer layer.

use itertools::iproduct;

use crate::cube::{Face, Mergeable, Rotation, Size, Sum, Turn, merge_onto};

/// A turn and the stage of a solution that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StagedTurn {
    pub turn: Turn,
    pub stage: usize,
}

/// What two stages share goes to the earlier one, which needs it to reach its aim. The later one's
/// turns all keep that aim.
impl Mergeable for StagedTurn {
    fn is_parallel_to(self, other: Self) -> bool {
        self.turn.is_parallel_to(other.turn)
    }

    fn plus(self, later: Self) -> Sum<Self> {
        self.turn.plus(later.turn).map(|turn| Self { turn, stage: self.stage.min(later.stage) })
    }
}

/// Has the same effect on a cube, but for how that ends up being held. There are no rotations, a
/// block is at most half of the cube, and an exact half is the right, top or front one.
pub fn outer_blocks(size: Size, turns: impl IntoIterator<Item = StagedTurn>) -> Vec<StagedTurn> {
    let mut blocks = Vec::new();
    let mut skipped = Rotation::NONE;
    for StagedTurn { turn, stage } in turns {
        let turn = skipped.turn(size, turn);
        let (axis, quarters) = (turn.axis(), turn.quarters());
        let (side, (first, last)) = (size.layers(axis), turn.layers().into_inner());
        // Everything from the first layer up turns, and everything above the last turns back.
        for (cut, quarters) in [(first, quarters), (last + 1, 4 - quarters)] {
            let block = if 2 * cut >= side {
                Turn::new(size, axis, cut..=side - 1, quarters.into())
            } else {
                skipped = skipped.then(Rotation::about(axis, 4 - quarters));
                let below = cut.checked_sub(1);
                below.and_then(|below| Turn::new(size, axis, 0..=below, -i32::from(quarters)))
            };
            if let Some(turn) = block {
                merge_onto(&mut blocks, StagedTurn { turn, stage }, drop);
            }
        }
    }
    // A merged turn may have passed some of a later stage, which are parallel to it.
    blocks.sort_by_key(|block| block.stage);
    blocks
}

/// Every turn that [`outer_blocks`] may give on a cube, the shallowest first.
pub fn all_outer_blocks(size: Size) -> Vec<Turn> {
    let side = size.longest_side();
    iproduct!(1..=side / 2, Face::ALL, 1..4)
        .filter(|&(depth, face, _)| 2 * depth < side || face.is_positive())
        .filter_map(|(depth, face, by)| Turn::from_face(size, face, 0..=depth - 1, by))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Puzzle, Random};
    use crate::notation;
    use crate::solver::samples::random_turns;

    fn blocks(size: Size, turns: Vec<Turn>) -> Vec<Turn> {
        let staged = turns.into_iter().map(|turn| StagedTurn { turn, stage: 0 });
        outer_blocks(size, staged).into_iter().map(|staged| staged.turn).collect()
    }

    #[test]
    fn blocks_solve_whatever_the_slices_solve() {
        let mut random = Random::from_seed(1);
        for size in (2..=7).map(Size::cube) {
            let slices = random_turns(size, 60, &mut random);
            let cube = Cube::solved(Puzzle::oriented(size)).after(notation::invert(&slices));
            let blocks = blocks(size, slices);
            assert!(blocks.iter().all(|turn| all_outer_blocks(size).contains(turn)), "{size}");
            assert!(cube.after(blocks).is_solved(), "{size}");
        }
    }

    #[test]
    fn a_turn_that_two_stages_share_ends_the_earlier_one() {
        let size = Size::cube(4);
        let staged = |texts: [&str; 2]| {
            let stages = texts.map(|text| notation::wca(text, size));
            let all = stages.into_iter().enumerate().flat_map(|(stage, turns)| {
                turns.into_iter().map(move |turn| StagedTurn { turn, stage })
            });
            all.collect::<Vec<StagedTurn>>()
        };
        assert_eq!(outer_blocks(size, staged(["F Uw", "D Uw2 R"])), staged(["F Uw'", "D R"]));
    }

    #[test]
    fn parallel_turns_take_one_block_for_each_cut_that_they_shift() {
        let size = Size::cube(4);
        for (given, expected) in
            [("R 2R", "Rw"), ("2R", "Rw R'"), ("Lw U", "Rw B"), ("y R y' B'", ""), ("Rw Lw'", "")]
        {
            let turns = notation::wca(given, size);
            assert_eq!(notation::write(&blocks(size, turns), size), expected, "{given}");
        }
    }
}
