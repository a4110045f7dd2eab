//! A turn for someone who cannot read notation yet.

use crate::cube::{Cube, Face, SeenTurn, Size, Turn};
use crate::notation;
use crate::solver::place;

/// The face that standard notation names it by, so that words and letter agree.
fn named_face(size: Size, turn: Turn) -> Option<Face> {
    notation::write(&[turn], size).chars().find_map(|letter| match letter {
        'M' => Some(Face::Left),
        'E' => Some(Face::Down),
        'S' => Some(Face::Front),
        _ => Face::from_letter(letter.to_ascii_uppercase()),
    })
}

/// What turns and which way, for someone who faces the front: "the right layer up".
pub fn in_words(size: Size, turn: Turn) -> String {
    let SeenTurn { face, depths, quarters } =
        named_face(size, turn).map_or_else(|| turn.seen(size), |face| turn.seen_from(size, face));
    let name = place::face_name(face);
    let is_middle = 2 * depths.start() + 1 == size.layers(turn.axis());
    let layers = match (*depths.start(), depths.count()) {
        _ if turn.is_rotation(size) => "the whole cube".to_owned(),
        (0, 1) => format!("the {name} layer"),
        (0, count) => format!("the {count} {name} layers"),
        (_, 1) if is_middle => {
            let opposite = place::face_name(face.opposite());
            format!("the layer between {name} and {opposite}")
        }
        (depth, 1) => format!("layer {} from the {name}", depth + 1),
        (depth, count) => format!("layers {}-{} from the {name}", depth + 1, depth + count),
    };
    let way = match (face, quarters) {
        (_, 2) => "half way round",
        (Face::Right, 1) | (Face::Left, 3) => "up",
        (Face::Right | Face::Left, _) => "down",
        (Face::Up, 1) | (Face::Down, 3) => "to the left",
        (Face::Up | Face::Down, _) => "to the right",
        (Face::Front, 1) => "clockwise",
        (Face::Front, _) => "anticlockwise",
        // Clockwise as seen from behind is hard to picture.
        (Face::Back, 1) => "so that its top goes left",
        (Face::Back, _) => "so that its top goes right",
    };
    format!("{layers} {way}")
}

/// A sentence for the next turn of this cube. Where centres have a colour, a rotation is told by it.
pub fn instruction(cube: &Cube, turn: Turn, colours: &[String; 6]) -> String {
    let size = cube.size();
    let (face, there) = match turn.axis() == Face::Up.axis() {
        true => (Face::Front, "in front"),
        false => (Face::Up, "on top"),
    };
    let (rows, columns) = (size.height(face), size.width(face));
    if !turn.is_rotation(size) || rows % 2 == 0 || columns % 2 == 0 {
        return format!("Turn {}.", in_words(size, turn));
    }
    let centre = turn.inverse().carry(size, size.spot(face, rows / 2, columns / 2));
    let colour = &colours[cube.sticker(centre).colour.index()];
    format!("Turn the whole cube: {colour} centre {there}.")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Puzzle;
    use crate::notation::Dialect;

    #[test]
    fn turns_are_told_as_they_look_from_the_front_and_rotations_by_colour() {
        let colours = Face::ALL.map(|face| face.letter().to_string());
        for (size, text, words) in [
            ("3", "L'", "Turn the left layer up."),
            ("3", "Uw2", "Turn the 2 top layers half way round."),
            ("3", "M", "Turn the layer between left and right down."),
            ("3", "B", "Turn the back layer so that its top goes left."),
            ("3", "y'", "Turn the whole cube: L centre in front."),
            ("3", "x", "Turn the whole cube: F centre on top."),
            ("4", "y", "Turn the whole cube to the left."),
            ("4", "2U'", "Turn layer 2 from the top to the right."),
        ] {
            let size: Size = size.parse().unwrap();
            let turn = notation::parse(text, Dialect::Wca, size).unwrap()[0];
            assert_eq!(instruction(&Cube::solved(Puzzle::plain(size)), turn, &colours), words);
        }
    }
}
