//! Reads one move in each dialect, and finds the turn that it names on a size.

use super::Dialect;
use super::cursor::TextCursor;
use super::error::RawError;
use crate::cube::{Face, Size, Turn};

/// Each dialect's letters for the faces, in the order of [`Face::ALL`].
pub const FACES: &str = "ULFRDB";
pub const LOWER_FACES: &str = "ulfrdb";
pub const TEZEL_FACES: &str = "TLFRUB";
pub const IDEAL_FACES: &str = "TLFRBP";
/// Letters by the face that they follow; a dot where there is none.
pub const SLICES: &str = ".MS.E.";
pub const TEZEL_SLICES: &str = "E.IM..";
pub const ROTATIONS: &str = "y.zx..";
pub const GITELSON_ROTATIONS: &str = "ldcura";
/// The direction letters that mean clockwise and anticlockwise on each face.
pub const DDN_CLOCKWISE: &str = "LDRURR";
pub const DDN_ANTICLOCKWISE: &str = "RULDLL";

/// A move as written, whatever the size.
#[derive(Clone, Copy)]
pub struct WrittenMove {
    face: Face,
    layers: NamedLayers,
    /// Clockwise, as seen from `face`.
    quarters: i32,
}

#[derive(Clone, Copy)]
enum NamedLayers {
    /// The first and the last, counted from 1 at the face.
    Depths(u64, u64),
    Central,
    Inner,
    All,
}

const OUTER: NamedLayers = NamedLayers::Depths(1, 1);
const WIDE: NamedLayers = NamedLayers::Depths(1, 2);

impl WrittenMove {
    pub fn read(cursor: &mut TextCursor, dialect: Dialect) -> Result<Self, RawError> {
        match dialect {
            Dialect::Wca | Dialect::Classic => standard(cursor, dialect),
            Dialect::Gitelson => gitelson(cursor),
            Dialect::Bowen => bowen(cursor),
            Dialect::Tezel => tezel(cursor),
            Dialect::Ideal => {
                let face = face_in(cursor, IDEAL_FACES).ok_or_else(|| no_move(*cursor, dialect))?;
                Ok(Self { face, layers: OUTER, quarters: signs(cursor)? })
            }
            Dialect::Ddn => ddn(cursor),
        }
    }

    /// None for whole revolutions. The error completes a sentence that begins with the move.
    pub fn turn(self, size: Size, dialect: Dialect) -> Result<Option<Turn>, String> {
        let count = size.layers(self.face.axis()) as u64;
        let (first, last) = match self.layers {
            NamedLayers::Depths(first, last) => (first, last),
            NamedLayers::All => (1, count),
            NamedLayers::Central if count % 2 == 1 => (count / 2 + 1, count / 2 + 1),
            NamedLayers::Central => {
                let slice =
                    letter(SLICES, self.face).filter(|_| dialect.is_standard() && count > 2);
                let advice = slice.map_or(String::new(), |slice| {
                    let (all, face) = (slice.to_ascii_lowercase(), self.face.letter());
                    format!(": write {all} for all the inner slices, or 2{face} for one")
                });
                return Err(format!("needs a central slice; {size} has none there{advice}"));
            }
            NamedLayers::Inner if count > 2 => (2, count - 1),
            NamedLayers::Inner => {
                return Err(format!("needs an inner slice; {size} has none there"));
            }
        };
        if first == 0 || first > last {
            return Err("names no layer: they count upwards from 1".into());
        }
        if last > count {
            return Err(format!("goes deeper than {size}, whose last layer there is {count}"));
        }
        if self.quarters % 4 == 0 {
            return Ok(None);
        }
        let depths = first as usize - 1..=last as usize - 1;
        Turn::from_face(size, self.face, depths, self.quarters).map(Some).ok_or_else(|| {
            format!(
                "is a quarter turn, but on {size} that layer is not square: only half turns fit"
            )
        })
    }
}

/// A face's letter in one of the alphabets above.
pub fn letter(alphabet: &str, face: Face) -> Option<char> {
    alphabet.chars().nth(face.index()).filter(|&letter| letter != '.')
}

fn face_of(alphabet: &str, wanted: char) -> Option<Face> {
    alphabet.find(wanted).filter(|_| wanted != '.').and_then(Face::from_index)
}

fn face_in(cursor: &mut TextCursor, alphabet: &str) -> Option<Face> {
    cursor.take_as(|next| face_of(alphabet, next))
}

fn rotation(cursor: &mut TextCursor) -> Option<Face> {
    cursor.take_as(|next| face_of(ROTATIONS, next.to_ascii_lowercase()))
}

fn no_move(at: TextCursor, dialect: Dialect) -> RawError {
    let cause = match at.rest().chars().next() {
        Some(char::REPLACEMENT_CHARACTER) => "a byte here is not UTF-8".into(),
        Some(found) if at.peek() != Some(' ') => {
            format!("{:?} does not start a move in {dialect} notation", found.to_string())
        }
        _ => "the move's letter is missing".into(),
    };
    RawError::spelling(at, cause)
}

/// An optional number, with an optional mark of inversion on either side of it.
fn amount(cursor: &mut TextCursor, inverters: &str) -> i32 {
    let early = cursor.eat(inverters);
    let quarters = (cursor.number().unwrap_or(1) % 4) as i32;
    if early || cursor.eat(inverters) { -quarters } else { quarters }
}

/// `+` or `-`, doubled for a half turn.
fn signs(cursor: &mut TextCursor) -> Result<i32, RawError> {
    let (sign, quarters) = [("+", 1), ("-", -1)]
        .into_iter()
        .find(|(sign, _)| cursor.eat(sign))
        .ok_or_else(|| RawError::spelling(*cursor, "+ or - must follow the layer's letter"))?;
    cursor.skip_spaces();
    Ok(if cursor.eat(sign) { 2 } else { quarters })
}

/// The face of a two-layer move that a dialect writes in brackets: `(Rr)` or `(T&E)`.
pub fn bracketed(cursor: &mut TextCursor, dialect: Dialect) -> Option<Face> {
    let mut ahead = *cursor;
    if !ahead.eat("(") {
        return None;
    }
    let (face, partner) = match dialect {
        Dialect::Classic => (face_in(&mut ahead, FACES)?, face_in(&mut ahead, LOWER_FACES)?),
        Dialect::Tezel => {
            let face = face_in(&mut ahead, TEZEL_FACES)?;
            while ahead.eat(" \\&") {}
            (face, face_in(&mut ahead, TEZEL_SLICES)?)
        }
        _ => return None,
    };
    (face == partner && ahead.eat(")")).then(|| {
        *cursor = ahead;
        face
    })
}

fn standard(cursor: &mut TextCursor, dialect: Dialect) -> Result<WrittenMove, RawError> {
    let (face, layers) = if let Some(face) = bracketed(cursor, dialect) {
        (face, WIDE)
    } else if let Some(face) = rotation(cursor) {
        (face, NamedLayers::All)
    } else if let Some(face) = face_in(cursor, SLICES) {
        (face, NamedLayers::Central)
    } else if let Some(face) = cursor.take_as(|next| face_of(SLICES, next.to_ascii_uppercase())) {
        (face, NamedLayers::Inner)
    } else {
        numbered_layers(cursor, dialect)?
    };
    // Beginners' guides write Ri for R'.
    Ok(WrittenMove { face, layers, quarters: amount(cursor, "'i") })
}

/// `R`, `Rw`, `r`, `3R`, `3Rw`, `2-3Rw` and the like.
fn numbered_layers(
    cursor: &mut TextCursor,
    dialect: Dialect,
) -> Result<(Face, NamedLayers), RawError> {
    let start = *cursor;
    let first = cursor.number();
    let is_range = first.is_some() && cursor.eat("-");
    let last = if is_range { cursor.number() } else { None };
    let lower = cursor.peek().is_some_and(|next| next.is_ascii_lowercase());
    let face = face_in(cursor, if lower { LOWER_FACES } else { FACES });
    let Some(face) = face.filter(|_| is_range == last.is_some()) else {
        return Err(match first {
            Some(_) => RawError::spelling(start, "a number must touch the face that it belongs to"),
            None => no_move(start, dialect),
        });
    };
    let wide = cursor.eat("wW");
    let layers = match (first, last) {
        (Some(first), Some(last)) => NamedLayers::Depths(first, last),
        (Some(depth), None) if wide || lower => NamedLayers::Depths(1, depth),
        (Some(depth), None) => NamedLayers::Depths(depth, depth),
        (None, _) if lower && !wide && dialect == Dialect::Classic => NamedLayers::Depths(2, 2),
        (None, _) if wide || lower => WIDE,
        (None, _) => OUTER,
    };
    Ok((face, layers))
}

fn gitelson(cursor: &mut TextCursor) -> Result<WrittenMove, RawError> {
    if cursor.eat("o") {
        let face = face_in(cursor, GITELSON_ROTATIONS)
            .ok_or_else(|| RawError::spelling(*cursor, "r, l, u, d, c or a must follow o"))?;
        return Ok(WrittenMove { face, layers: NamedLayers::All, quarters: 1 });
    }
    let modifier = [("a", -1), ("2", 2)].into_iter().find(|(mark, _)| cursor.eat(mark));
    let face = face_in(cursor, LOWER_FACES).ok_or_else(|| no_move(*cursor, Dialect::Gitelson))?;
    Ok(WrittenMove { face, layers: OUTER, quarters: modifier.map_or(1, |(_, quarters)| quarters) })
}

fn bowen(cursor: &mut TextCursor) -> Result<WrittenMove, RawError> {
    let face = face_in(cursor, FACES).ok_or_else(|| no_move(*cursor, Dialect::Bowen))?;
    let doubled = cursor.take_as(|next| (next == face.letter()).then_some(WIDE));
    Ok(WrittenMove { face, layers: doubled.unwrap_or(OUTER), quarters: amount(cursor, "-") })
}

fn tezel(cursor: &mut TextCursor) -> Result<WrittenMove, RawError> {
    let (face, layers) = (bracketed(cursor, Dialect::Tezel).map(|face| (face, WIDE)))
        .or_else(|| Some((face_in(cursor, TEZEL_FACES)?, OUTER)))
        .or_else(|| Some((face_in(cursor, TEZEL_SLICES)?, NamedLayers::Central)))
        .ok_or_else(|| no_move(*cursor, Dialect::Tezel))?;
    Ok(WrittenMove { face, layers, quarters: signs(cursor)? })
}

fn ddn(cursor: &mut TextCursor) -> Result<WrittenMove, RawError> {
    if let Some(face) = rotation(cursor) {
        return Ok(WrittenMove { face, layers: NamedLayers::All, quarters: amount(cursor, "'") });
    }
    let face = face_in(cursor, FACES).ok_or_else(|| no_move(*cursor, Dialect::Ddn))?;
    let ways =
        [DDN_CLOCKWISE, DDN_ANTICLOCKWISE].map(|way| char::from(way.as_bytes()[face.index()]));
    let direction = |next| ways.iter().position(|&way| way == next).map(|way| [1, -1][way]);
    let quarters = if cursor.eat("2") {
        if has_spare_letter(*cursor) {
            cursor.take_as(direction);
        }
        2
    } else {
        cursor.take_as(direction).ok_or_else(|| {
            let cause = format!("{}, {} or 2 must follow {}", ways[0], ways[1], face.letter());
            RawError::spelling(*cursor, cause)
        })?
    };
    Ok(WrittenMove { face, layers: OUTER, quarters })
}

/// Whether the letters ahead are one more than make whole moves: `F2RUL` is `F2R UL`, and `F2RU`
/// is `F2 RU`.
fn has_spare_letter(mut ahead: TextCursor) -> bool {
    let mut odd = false;
    while ahead.eat(FACES) {
        odd = !odd;
    }
    odd != ahead.eat("2")
}
