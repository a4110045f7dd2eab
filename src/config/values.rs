//! The plain values of options and resources: booleans, numbers, geometry and shells.

use strum::{Display, EnumString, VariantArray};

use crate::cube::Size;
use crate::input::values::not_a_choice;
pub use crate::input::values::{integer, within};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offset {
    FromStart(i32),
    /// From the right or bottom edge of the screen.
    FromEnd(i32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Geometry {
    pub width: Option<u16>,
    pub height: Option<u16>,
    pub position: Option<(Offset, Offset)>,
}

/// A value of `-completions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = String, parse_err_fn = not_a_choice::<Self>)]
pub enum Shell {
    Bash,
    Zsh,
    Fish,
}

pub fn boolean(text: &str) -> Result<bool, String> {
    match text.trim().to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(format!("{text:?} is neither true nor false")),
    }
}

/// Text that cannot steer a terminal or break a title: each control character becomes `?`.
pub fn harmless(text: &str) -> String {
    let reorders_text =
        |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|letter: char| letter.is_control() || reorders_text(letter), "?")
}

pub fn side(text: &str) -> Result<usize, String> {
    within(text, 1..=Size::MAX_SIDE)
}

/// `Xft.dpi` as a multiple of the usual 96.
pub fn scale(text: &str) -> Result<f32, String> {
    let dpi = text.trim().parse::<f32>().ok().filter(|dpi| (24.0..=1536.0).contains(dpi));
    dpi.map(|dpi| dpi / 96.0).ok_or_else(|| format!("{text:?} is not a number from 24 to 1536"))
}

/// `[=][WIDTH][xHEIGHT][{+-}X[{+-}Y]]`, where an offset may have a sign of its own.
pub fn geometry(text: &str) -> Result<Geometry, String> {
    let malformed = || format!("{text:?} is not a geometry such as 300x400+10-20");
    let whole = text.trim();
    let whole = whole.strip_prefix('=').unwrap_or(whole);
    let (size, offsets) = whole.split_at(whole.find(['+', '-']).unwrap_or(whole.len()));
    let length = |digits: &str| {
        integer(digits).map_err(|_| malformed())?;
        within(digits, 1..=i16::MAX as u16)
    };
    let (width, height) = match size.split_once(['x', 'X']) {
        Some((width, height)) => (width, Some(length(height)?)),
        None => (size, None),
    };
    let width = (!width.is_empty()).then(|| length(width)).transpose()?;
    let position = match offset(offsets) {
        None if offsets.is_empty() => None,
        Some((x, "")) => Some((x, Offset::FromStart(0))),
        Some((x, rest)) => match offset(rest) {
            Some((y, "")) => Some((x, y)),
            _ => return Err(malformed()),
        },
        None => return Err(malformed()),
    };
    Ok(Geometry { width, height, position })
}

/// The offset that starts `text`, and what follows it.
fn offset(text: &str) -> Option<(Offset, &str)> {
    let number = text.strip_prefix(['+', '-'])?;
    let end = number.get(1..)?.find(['+', '-']).map_or(number.len(), |index| index + 1);
    let distance = number[..end].parse::<i16>().ok()?.into();
    let from = if text.starts_with('+') { Offset::FromStart } else { Offset::FromEnd };
    Some((from(distance), &number[end..]))
}

#[cfg(test)]
mod tests {
    use Offset::{FromEnd, FromStart};

    use super::*;

    #[test]
    fn every_part_of_a_geometry_is_optional() {
        for (text, width, height, position) in [
            ("300x400+10-20", Some(300), Some(400), Some((FromStart(10), FromEnd(20)))),
            ("=1X1", Some(1), Some(1), None),
            ("300", Some(300), None, None),
            ("x400", None, Some(400), None),
            ("-0+0", None, None, Some((FromEnd(0), FromStart(0)))),
            ("+-5--6", None, None, Some((FromStart(-5), FromEnd(-6)))),
            ("+7", None, None, Some((FromStart(7), FromStart(0)))),
        ] {
            assert_eq!(geometry(text), Ok(Geometry { width, height, position }), "{text}");
        }
    }

    #[test]
    fn a_geometry_that_no_window_can_have_is_refused() {
        for text in ["big", "300x", "1x2x3", "+", "+1+", "+1+2+3", "+é", "+99999+0"] {
            assert!(geometry(text).unwrap_err().contains("such as"), "{text}");
        }
        for text in ["0x0", "32768x5"] {
            assert!(geometry(text).unwrap_err().contains("between 1 and 32767"), "{text}");
        }
    }

    #[test]
    fn booleans_are_spelled_as_for_xt() {
        for (yes, no) in [("true", "FALSE"), ("On", "off"), ("yes", "no"), ("1 ", "0")] {
            assert_eq!((boolean(yes), boolean(no)), (Ok(true), Ok(false)));
        }
        assert!(boolean("f").is_err() && boolean("2").is_err());
    }
}
