//! A turn for someone who cannot read notation yet.

use crate::cube::{Face, SeenTurn, Size, Turn};
use crate::notation;
use crate::solver::place;

/// The face that standard notation names it by, so that words and letter agree.
fn named_face(size: Size, turn: Turn) -> Option<Face> {
    notation::write(&[turn], size).chars().find_map(|letter| match letter {
        'M' => Some(Face::Left),
        'E' => Some(Face::Down),
        'S' => Some(Face::Front),
        _ => Face::ALL.into_iter().find(|face| face.letter() == letter.to_ascii_uppercase()),
    })
}

pub fn in_words(size: Size, turn: Turn) -> String {
    if turn.is_rotation(size) {
        return "the whole cube; drag along any arrow".to_owned();
    }
    let SeenTurn { face, depths, quarters } =
        named_face(size, turn).map_or_else(|| turn.seen(size), |face| turn.seen_from(size, face));
    let name = place::face_name(face);
    let way = ["clockwise", "a half turn", "anticlockwise"][usize::from(quarters) - 1];
    let layers = match (*depths.start(), depths.count()) {
        (0, 1) => format!("the {name} face"),
        (0, count) => format!("the {count} {name} layers"),
        (depth, 1) => format!("layer {} from the {name},", depth + 1),
        (depth, count) => format!("layers {}-{} from the {name},", depth + 1, depth + count),
    };
    // Clockwise is as seen from that face, which is hard to picture from the front.
    let seen = match (face, quarters) {
        (_, 2) => "",
        (Face::Right, 1) | (Face::Left, 3) => " (front goes up)",
        (Face::Right | Face::Left, _) => " (front goes down)",
        (Face::Up, 1) | (Face::Down, 3) => " (front goes left)",
        (Face::Up | Face::Down, _) => " (front goes right)",
        (Face::Front, 1) | (Face::Back, 3) => " (top goes right)",
        (Face::Front | Face::Back, _) => " (top goes left)",
    };
    format!("{layers} {way}{seen}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::Dialect;

    #[test]
    fn turns_are_put_in_the_words_of_their_notation() {
        for (size, text, words) in [
            ("3", "L'", "the left face anticlockwise (front goes up)"),
            ("3", "Uw2", "the 2 top layers a half turn"),
            ("3", "M", "layer 2 from the left, clockwise (front goes down)"),
            ("3", "S", "layer 2 from the front, clockwise (top goes right)"),
            ("3", "y'", "the whole cube; drag along any arrow"),
            ("5", "3R", "layer 3 from the right, clockwise (front goes up)"),
            ("5", "3U'", "layer 3 from the top, anticlockwise (front goes right)"),
        ] {
            let size: Size = size.parse().unwrap();
            let turn = notation::parse(text, Dialect::Wca, size).unwrap()[0];
            assert_eq!(
                (notation::write(&[turn], size).as_str(), in_words(size, turn).as_str()),
                (text, words)
            );
        }
    }
}
