//! A position as a text picture: the puzzle unfolded into a cross.

use itertools::Itertools;

use super::colours::{COLOUR_INITIALS, COLOUR_NAMES};
use crate::cube::{Cube, Face, Size, Spot};

/// The faces that lie side by side, from the top of the picture down.
pub const CROSS: &[&[Face]] =
    &[&[Face::Up], &[Face::Left, Face::Front, Face::Right, Face::Back], &[Face::Down]];

/// The save file's net, with the back below the bottom.
pub const UPRIGHT: &[&[Face]] =
    &[&[Face::Up], &[Face::Left, Face::Front, Face::Right], &[Face::Down], &[Face::Back]];

/// The default colours, among a terminal's 256.
const TERMINAL_COLOURS: [u8; 6] = [196, 226, 231, 40, 208, 33];

/// How colours are shown in text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextLook {
    /// In the order of [`Face::ALL`].
    pub letters: [char; 6],
    /// Whether to paint the stickers with a terminal's escape sequences.
    pub coloured: bool,
    /// The name of each face's colour in the scheme, and its number among a terminal's 256.
    pub scheme: [(&'static str, u8); 6],
}

/// The initials of the default colours, unpainted.
impl Default for TextLook {
    fn default() -> Self {
        let letters = std::array::from_fn(|index| char::from(COLOUR_INITIALS.as_bytes()[index]));
        let scheme = std::array::from_fn(|index| (COLOUR_NAMES[index], TERMINAL_COLOURS[index]));
        Self { letters, coloured: false, scheme }
    }
}

impl TextLook {
    pub fn letter(&self, colour: Face) -> char {
        self.letters[colour.index()]
    }

    /// Where the letters are the scheme's initials, W is white whichever face it starts on.
    fn usual_colour(&self, colour: Face) -> Option<usize> {
        let named = self.letters.map(|letter| {
            self.scheme.iter().position(|(name, _)| {
                name.starts_with(|initial: char| initial.eq_ignore_ascii_case(&letter))
            })
        });
        named[colour.index()].filter(|_| !named.contains(&None))
    }

    /// "red" if R stands for that, and otherwise the letter: in a lesson R is a move too.
    pub fn name(&self, colour: Face) -> String {
        self.usual_colour(colour)
            .map_or(self.letter(colour).into(), |usual| self.scheme[usual].0.to_lowercase())
    }

    pub fn paint(&self, colour: Face, text: &str) -> String {
        if !self.coloured {
            return text.into();
        }
        let (_, number) = self.scheme[self.usual_colour(colour).unwrap_or(colour.index())];
        format!("\x1b[38;5;16;48;5;{number}m{text}\x1b[0m")
    }
}

/// Each sticker is its letter and, in orient mode, one of `^ > v <` for its line.
pub fn net(cube: &Cube, look: &TextLook) -> String {
    let size = cube.size();
    let sticker_text = |&(spot, spin): &(Spot, u8)| {
        let sticker = cube.sticker(spot);
        let arrow = ["^", ">", "v", "<"][sticker.line.turned(spin).index()];
        let line = if cube.orient() { arrow } else { "" };
        look.paint(sticker.colour, &format!("{}{line} ", look.letter(sticker.colour)))
    };
    let margin = " ".repeat(size.width(Face::Left) * (2 + usize::from(cube.orient())) + 1);
    let mut text = String::new();
    for band in CROSS {
        for row in rows(size, band) {
            let mut faces = row.iter().map(|part| part.iter().map(sticker_text).join(""));
            text += if band[0] == Face::Left { "" } else { &margin };
            text += faces.join(" ").trim_end();
            text.push('\n');
        }
    }
    text
}

/// The rows of faces that lie side by side: for each face its spots, each with the quarter turns
/// by which it is drawn turned. Beside the right face, the back is the other way up.
pub fn rows(size: Size, band: &[Face]) -> impl Iterator<Item = Vec<Vec<(Spot, u8)>>> {
    let place = move |face: Face, row: usize, column: usize| {
        if face == Face::Back && band.len() > 1 {
            (size.spot(face, size.height(face) - 1 - row, size.width(face) - 1 - column), 2)
        } else {
            (size.spot(face, row, column), 0)
        }
    };
    (0..size.height(band[0])).map(move |row| {
        let part =
            |&face: &Face| (0..size.width(face)).map(|column| place(face, row, column)).collect();
        band.iter().map(part).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Puzzle, Turn};

    fn after_up(size: &str, orient: bool) -> Cube {
        let size = size.parse().unwrap();
        Cube::solved(Puzzle { size, orient }).after(Turn::from_face(size, Face::Up, 0..=0, 1))
    }

    #[test]
    fn the_sides_form_a_belt_with_the_back_as_seen_by_walking_round() {
        let picture =
            "     R R\n     R R\nW W  G G  B B  Y Y\nY Y  W W  G G  B B\n     O O\n     O O\n";
        assert_eq!(net(&after_up("2", false), &TextLook::default()), picture);
    }

    #[test]
    fn lines_point_as_they_do_in_the_picture() {
        let picture = "    R>\nW^  G^  Bv  Y^\nY^  W^  G^  Bv\n    O^\n";
        assert_eq!(net(&after_up("1x2x1", true), &TextLook::default()), picture);
    }

    #[test]
    fn a_colours_initial_is_painted_in_that_colour_on_any_face() {
        let western = TextLook {
            letters: ['W', 'O', 'G', 'R', 'Y', 'B'],
            coloured: true,
            ..TextLook::default()
        };
        assert!(net(&after_up("2", false), &western).contains("48;5;231mW "));
    }
}
