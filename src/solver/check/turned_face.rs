//! Finds the face of a real puzzle that was copied turned round, as the back often is.

use std::fmt;

use super::is_possible;
use super::place::face_name;
use crate::cube::{Cube, Face, Sticker, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnedFace {
    pub face: Face,
    /// The clockwise quarters by which its stickers were turned to mend it.
    pub quarters: u8,
    pub mended: Cube,
}

/// None if the position is possible as it is, or if no one face's stickers, turned, make it so.
pub fn find(cube: &Cube) -> Option<TurnedFace> {
    use Face::{Back, Down, Front, Left, Right, Up};
    if is_possible(cube) {
        return None;
    }
    // The faces that are hardest to hold the right way come first.
    let choices = [Back, Down, Up, Left, Right, Front].map(|face| [2, 1, 3].map(|n| (face, n)));
    choices.into_iter().flatten().find_map(|(face, quarters)| {
        let mended = with_face_turned(cube, face, quarters)?;
        is_possible(&mended).then_some(TurnedFace { face, quarters, mended })
    })
}

/// Turns one face's stickers and not their neighbours. None if they would not fit the face.
fn with_face_turned(cube: &Cube, face: Face, quarters: u8) -> Option<Cube> {
    let size = cube.size();
    let turn = Turn::from_face(size, face, 0..=0, quarters.into())?;
    let mut turned = cube.clone();
    for spot in size.spots_on(face) {
        let Sticker { colour, line } = cube.sticker(spot);
        turned.set_sticker(turn.carry(size, spot), Sticker { colour, line: line.turned(quarters) });
    }
    Some(turned)
}

/// A clause for the player, in lower case.
impl fmt::Display for TurnedFace {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let way = match self.quarters {
            1 => "a quarter turn clockwise",
            2 => "a half turn",
            _ => "a quarter turn anticlockwise",
        };
        let name = face_name(self.face);
        write!(
            out,
            "the {name} face may be copied turned round: {way} of its stickers makes the position possible"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Puzzle, Random, Size};

    #[test]
    fn any_face_copied_turned_any_way_is_found_and_mended() {
        let mut random = Random::from_seed(1);
        for (side, orient) in [(3, false), (3, true), (4, false), (5, false)] {
            let cube = Cube::scrambled(Puzzle { size: Size::cube(side), orient }, &mut random);
            assert_eq!(find(&cube), None);
            for (face, quarters) in Face::ALL.into_iter().zip([1, 2, 3, 1, 3, 2]) {
                let copied = with_face_turned(&cube, face, 4 - quarters).unwrap();
                let mended = cube.clone();
                assert_eq!(find(&copied), Some(TurnedFace { face, quarters, mended }));
            }
        }
    }

    #[test]
    fn a_wrong_sticker_is_not_blamed_on_a_face() {
        let mut cube = Cube::solved(Puzzle::plain(Size::STANDARD));
        cube.set_sticker(Size::STANDARD.spot(Face::Up, 0, 1), Sticker::plain(Face::Down));
        assert_eq!(find(&cube), None);
    }
}
