//! Shortens a finished solution, which may leave the puzzle held in any way.

use crate::cube::{Rotation, Size, Turn, merge_onto};

/// Turns of single layers that solve the same positions, perhaps held another way: where most
/// layers of an axis turn alike, the others turn back instead.
pub fn tidied(size: Size, turns: impl IntoIterator<Item = Turn>) -> Vec<Turn> {
    let mut turns = one_pass(size, &turns.into_iter().collect::<Vec<Turn>>());
    loop {
        let shorter = one_pass(size, &turns);
        if shorter.len() == turns.len() {
            return shorter;
        }
        turns = shorter;
    }
}

fn one_pass(size: Size, turns: &[Turn]) -> Vec<Turn> {
    let mut tidied = Vec::with_capacity(turns.len());
    let mut added = Rotation::NONE;
    for run in turns.chunk_by(|one, next| one.axis() == next.axis()) {
        let axis = added.face(run[0].axis().face()).axis();
        let mut angles = vec![0; size.layers(axis)];
        for turn in run.iter().map(|&turn| added.turn(size, turn)) {
            angles[turn.layers()].iter_mut().for_each(|sum| *sum = (*sum + turn.quarters()) % 4);
        }
        let turning = |&by: &u8| angles.iter().filter(|&&angle| (angle + by) % 4 != 0).count();
        let possible = (0..4).filter(|by| by % 2 == 0 || size.is_square(axis));
        let by = possible.min_by_key(turning).unwrap_or(0);
        for (layer, angle) in angles.iter().enumerate() {
            if let Some(turn) = Turn::new(size, axis, layer..=layer, (angle + by).into()) {
                merge_onto(&mut tidied, turn, drop);
            }
        }
        added = added.then(Rotation::about(axis, by));
    }
    tidied
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Axis, Cube, Puzzle, Random};
    use crate::notation::invert;
    use crate::solver::samples::random_turns;

    #[test]
    fn turning_most_layers_alike_becomes_turning_the_others_back() {
        let size = Size::cube(4);
        let turn = |layers, quarters| Turn::new(size, Axis::X, layers, quarters).unwrap();
        assert_eq!(tidied(size, [turn(0..=1, 1), turn(3..=3, 1)]), [turn(2..=2, 3)]);
    }

    #[test]
    fn tidied_turns_solve_the_same_position() {
        let mut random = Random::from_seed(1);
        for size in ["2", "3", "3x3x2", "1x1x20", "2x3x20"].map(Size::of) {
            for _ in 0..20 {
                let turns = random_turns(size, 40, &mut random);
                let mixed = Cube::solved(Puzzle::oriented(size)).after(invert(&turns));
                assert!(mixed.after(tidied(size, turns)).is_solved());
            }
        }
    }
}
