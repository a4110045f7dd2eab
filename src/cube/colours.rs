//! The colours of a real cube, which need not be those that the player has chosen to play in.

use std::fmt;
use std::str::FromStr;

use super::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum StickerColour {
    White,
    Orange,
    /// The high-contrast scheme has cyan in its place.
    #[strum(to_string = "green", serialize = "cyan")]
    Green,
    Red,
    Yellow,
    Blue,
    Black,
    Pink,
    Purple,
}

impl StickerColour {
    /// Its initial, unless a commoner colour has that.
    pub fn letter(self) -> char {
        ['W', 'O', 'G', 'R', 'Y', 'B', 'K', 'P', 'V'][self as usize]
    }
}

/// The colour that belongs on each face, in the order of [`Face::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CubeColours(pub [StickerColour; 6]);

impl CubeColours {
    pub const USUAL: Self = {
        use StickerColour::{Blue, Green, Orange, Red, White, Yellow};
        Self([White, Orange, Green, Red, Yellow, Blue])
    };

    /// None unless they are six colours that cubes have.
    pub fn named<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> Option<Self> {
        let colours = names.into_iter().map(|name| StickerColour::from_str(name.as_ref()).ok());
        Some(Self(colours.collect::<Option<Vec<_>>>()?.try_into().ok()?))
    }

    pub fn names(self) -> [String; 6] {
        self.0.map(|colour| colour.to_string())
    }

    /// With the colour of `scheme[face]` on each face.
    pub fn arranged(self, scheme: [Face; 6]) -> Self {
        Self(scheme.map(|colour| self.0[colour.index()]))
    }
}

/// The names, with a space between, as [`CubeColours::named`] takes them once split.
impl fmt::Display for CubeColours {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.names().join(" "))
    }
}
