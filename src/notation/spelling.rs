//! Writes turns as text.

use super::Dialect;
use super::token::{self, letter};
use crate::cube::{Face, Size, Turn};

/// Standard notation: one word for each turn, with spaces between.
pub fn write(turns: &[Turn], size: Size) -> String {
    let mut text = String::new();
    for &turn in turns {
        if !text.is_empty() {
            text.push(' ');
        }
        text += &Seen::new(turn, size).standard();
    }
    text
}

/// None if the dialect has no way to say one of the turns.
pub fn write_in(dialect: Dialect, turns: &[Turn], size: Size) -> Option<String> {
    let word = |&turn: &Turn| {
        let seen = Seen::new(turn, size);
        match dialect {
            Dialect::Wca => Some(seen.standard()),
            Dialect::Classic => seen.classic().or_else(|| Some(seen.standard())),
            Dialect::Gitelson => seen.gitelson(size.is_square(turn.axis())),
            Dialect::Bowen => seen.bowen(),
            Dialect::Tezel => seen.tezel(),
            Dialect::Ideal => seen.ideal(),
            Dialect::Ddn => seen.ddn(),
        }
    };
    Some(turns.iter().map(word).collect::<Option<Vec<_>>>()?.join(" "))
}

/// A turn as seen from the nearer face, or from R, U or F if neither is nearer.
#[derive(Clone, Copy)]
struct Seen {
    face: Face,
    /// The first and last layer, counted from 1.
    depths: (usize, usize),
    layer_count: usize,
    quarters: u8,
}

impl Seen {
    fn new(turn: Turn, size: Size) -> Self {
        let layer_count = size.layers(turn.axis());
        let (first, last) = turn.layers().into_inner();
        let depths = (layer_count - last, layer_count - first);
        let seen =
            Self { face: turn.axis().face(), depths, layer_count, quarters: turn.quarters() };
        if seen.behind().depths < depths { seen.behind() } else { seen }
    }

    /// The same turn, seen from the opposite face.
    fn behind(self) -> Self {
        let flip = |depth| self.layer_count + 1 - depth;
        let depths = (flip(self.depths.1), flip(self.depths.0));
        Self { face: self.face.opposite(), depths, quarters: 4 - self.quarters, ..self }
    }

    fn is_rotation(self) -> bool {
        self.depths == (1, self.layer_count)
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
        if self.layer_count == 3 && self.depths == (2, 2) {
            for seen in [self, self.behind()] {
                if let Some(slice) = letter(token::SLICES, seen.face) {
                    return format!("{slice}{}", seen.prime());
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
            (1, 2) if self.layer_count > 2 => Some(format!("({face}{slice}){prime}")),
            (2, 2) if self.layer_count > 3 => Some(format!("{slice}{prime}")),
            _ => None,
        }
    }

    /// He has no half rotation, so it takes two quarters, and these need a square layer.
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
            (first, last) if first == last && first + last == self.layer_count + 1 => {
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
