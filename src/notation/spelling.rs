//! Writes turns as text.

use itertools::Itertools;

use super::Dialect;
use super::token::{self, letter};
use crate::cube::{Face, SeenTurn, Size, Turn};

/// Standard notation: one word for each turn, with spaces between.
pub fn write(turns: &[Turn], size: Size) -> String {
    turns.iter().map(|&turn| Speller::new(turn, size).standard()).join(" ")
}

/// None if the dialect has no way to say one of the turns.
pub fn write_in(dialect: Dialect, turns: &[Turn], size: Size) -> Option<String> {
    let word = |&turn: &Turn| {
        let speller = Speller::new(turn, size);
        match dialect {
            Dialect::Wca => Some(speller.standard()),
            Dialect::Classic => speller.classic().or_else(|| Some(speller.standard())),
            Dialect::Gitelson => speller.gitelson(size.is_square(turn.axis())),
            Dialect::Bowen => speller.bowen(),
            Dialect::Tezel => speller.tezel(),
            Dialect::Ideal => speller.ideal(),
            Dialect::Ddn => speller.ddn(),
        }
    };
    Some(turns.iter().map(word).collect::<Option<Vec<_>>>()?.join(" "))
}

/// A turn about to be written, as seen from the nearer face.
#[derive(Clone, Copy)]
struct Speller {
    turn: Turn,
    size: Size,
    face: Face,
    /// The first and last layer, counted from 1.
    depths: (usize, usize),
    quarters: u8,
}

impl Speller {
    fn new(turn: Turn, size: Size) -> Self {
        let SeenTurn { face, depths, quarters } = turn.seen(size);
        Self { turn, size, face, depths: (depths.start() + 1, depths.end() + 1), quarters }
    }

    fn layer_count(self) -> usize {
        self.size.layers(self.turn.axis())
    }

    fn is_rotation(self) -> bool {
        self.turn.is_rotation(self.size)
    }

    /// The mark for clockwise, half or anticlockwise.
    fn mark<T: Copy>(self, marks: [T; 3]) -> T {
        marks[usize::from(self.quarters) - 1]
    }

    fn prime(self) -> &'static str {
        self.mark(["", "2", "'"])
    }

    /// The face's letter, if only its own layer turns.
    fn outer(self, alphabet: &str) -> Option<char> {
        letter(alphabet, self.face).filter(|_| self.depths == (1, 1))
    }

    fn rotation(self) -> Option<String> {
        let letter = letter(token::ROTATIONS, self.face).filter(|_| self.is_rotation())?;
        Some(format!("{letter}{}", self.prime()))
    }

    fn standard(self) -> String {
        if let Some(rotation) = self.rotation() {
            return rotation;
        }
        // On bigger puzzles cubers disagree about M, so those slices get their number.
        if self.layer_count() == 3 && self.depths == (2, 2) {
            for face in [self.face, self.face.opposite()] {
                if let Some(slice) = letter(token::SLICES, face) {
                    let quarters = self.turn.seen_from(self.size, face).quarters;
                    return format!("{slice}{}", Self { quarters, ..self }.prime());
                }
            }
        }
        let (face, prime) = (self.face.letter(), self.prime());
        match self.depths {
            (1, 1) => format!("{face}{prime}"),
            (1, 2) => format!("{face}w{prime}"),
            (1, last) => format!("{last}{face}w{prime}"),
            (first, last) if first == last => format!("{first}{face}{prime}"),
            (first, last) => format!("{first}-{last}{face}w{prime}"),
        }
    }

    /// None where the standard form serves.
    fn classic(self) -> Option<String> {
        let (face, prime) = (self.face.letter(), self.prime());
        let slice = face.to_ascii_lowercase();
        match self.depths {
            (1, 2) if self.layer_count() > 2 => Some(format!("({face}{slice}){prime}")),
            (2, 2) if self.layer_count() > 3 => Some(format!("{slice}{prime}")),
            _ => None,
        }
    }

    /// Gitelson has no half rotation, so it takes two quarters, and these need a square layer.
    fn gitelson(self, is_square: bool) -> Option<String> {
        if let Some(face) = self.outer(token::LOWER_FACES) {
            return Some(format!("{}{face}", self.mark(["", "2", "a"])));
        }
        let pivot = self.mark([self.face, self.face, self.face.opposite()]);
        let way =
            letter(token::GITELSON_ROTATIONS, pivot).filter(|_| self.is_rotation() && is_square)?;
        Some(if self.quarters == 2 { format!("o{way} o{way}") } else { format!("o{way}") })
    }

    fn bowen(self) -> Option<String> {
        let (face, mark) = (self.face.letter(), self.mark(["", "2", "-"]));
        match self.depths {
            (1, 1) => Some(format!("{face}{mark}")),
            (1, 2) => Some(format!("{face}{face}{mark}")),
            (2, 2) => Some(format!("{face}{face}{mark} {face}{}", self.mark(["-", "2", ""]))),
            _ => None,
        }
    }

    fn tezel(self) -> Option<String> {
        let face = letter(token::TEZEL_FACES, self.face)?;
        let slice = letter(token::TEZEL_SLICES, self.face);
        let layers = match self.depths {
            (1, 1) => face.to_string(),
            (1, 2) => format!("({face}&{})", slice?),
            (first, last) if first == last && first + last == self.layer_count() + 1 => {
                slice?.to_string()
            }
            _ => return None,
        };
        Some(layers + self.mark(["+", "++", "-"]))
    }

    fn ideal(self) -> Option<String> {
        Some(format!("{}{}", self.outer(token::IDEAL_FACES)?, self.mark(["+", "++", "-"])))
    }

    fn ddn(self) -> Option<String> {
        self.rotation().or_else(|| {
            let ways = [token::DDN_CLOCKWISE, "222222", token::DDN_ANTICLOCKWISE];
            Some(format!("{}{}", self.outer(token::FACES)?, letter(self.mark(ways), self.face)?))
        })
    }
}
