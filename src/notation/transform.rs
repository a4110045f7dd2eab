//! Sequences made from other sequences.

use crate::cube::{Axis, Size, Turn};

/// The turns that undo these.
pub fn invert(turns: &[Turn]) -> Vec<Turn> {
    turns.iter().rev().map(|turn| turn.inverse()).collect()
}

/// The turns as a mirror shows them, left for right: `R U` becomes `L' U'`.
pub fn mirror(size: Size, turns: &[Turn]) -> Vec<Turn> {
    let mirrored = |turn: Turn| match turn.axis() {
        Axis::X => {
            let depths = turn.seen_from(size, Axis::X.face()).depths;
            Turn::new(size, Axis::X, depths, turn.quarters().into())
                .expect("the layers are as many from the other end")
        }
        Axis::Y | Axis::Z => turn.inverse(),
    };
    turns.iter().copied().map(mirrored).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Face, Puzzle, Sticker, Vector};
    use crate::notation::{wca, write};

    #[test]
    fn every_kind_of_turn_is_inverted_and_mirrored_as_cubers_write_it() {
        let size = Size::STANDARD;
        let turns = wca("R U' F2 Lw M E x y", size);
        assert_eq!(write(&invert(&turns), size), "y' x' E' M' Lw' F2 U R'");
        assert_eq!(write(&mirror(size, &turns), size), "L' U F2 Rw' M E' x y'");
    }

    #[test]
    fn mirrored_turns_make_the_mirror_image_on_every_shape() {
        let flipped = |Vector([x, y, z]): Vector| Vector([-x, y, z]);
        let across = |face: Face| Face::towards(flipped(face.normal()));
        for size in Size::all_up_to(4) {
            let turns: Vec<Turn> = Turn::all_single(size).step_by(5).collect();
            let solved = Cube::solved(Puzzle::plain(size));
            let cube = solved.after(&turns);
            let image = Cube::from_fn(Puzzle::plain(size), |spot| {
                let twin = size.spot_over(flipped(size.piece(spot)), across(spot.face));
                Sticker::plain(across(cube.sticker(twin).colour))
            });
            assert_eq!(solved.after(mirror(size, &turns)), image, "{size}");
            assert_eq!(cube.after(invert(&turns)), solved, "{size}");
        }
    }
}
