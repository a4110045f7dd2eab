//! What both views are asked to draw, and how a sticker looks in either.

use super::{Fonts, Ink, Point, Shape, Typeface};
use crate::cube::{Cube, Face, Spot, Turn};

/// What stays the same from frame to frame.
#[derive(Clone, Debug)]
pub struct Style {
    pub mono: bool,
    /// Whether every corner of a polygon must be sent to the server, so that moving frames do with fewer.
    pub frugal: bool,
    /// The initial of each colour's name.
    pub letters: [char; 6],
    pub fonts: Fonts,
}

impl Style {
    pub fn letter(&self, colour: Face, typeface: Typeface, ink: Ink, centre: Point) -> Shape {
        self.fonts.centred(&self.letters[colour.index()].to_string(), typeface, ink, centre)
    }
}

pub struct Picture<'a> {
    pub cube: &'a Cube,
    pub style: &'a Style,
    pub held: Option<Spot>,
    /// Sorted.
    pub marked: Vec<Spot>,
    /// In paint mode, which stickers have been painted; the others are drawn small.
    pub painted: Option<&'a [bool]>,
    pub arrow: Option<Turn>,
    /// Whether the faces are named, for those who follow words or copy a real cube.
    pub named: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    None,
    Held,
    Marked,
    Unpainted,
}

impl Picture<'_> {
    pub(super) fn emphasis(&self, spot: Spot) -> Emphasis {
        if self.held == Some(spot) {
            Emphasis::Held
        } else if self.marked.binary_search(&spot).is_ok() {
            Emphasis::Marked
        } else if self.painted.is_some_and(|painted| !painted[self.cube.size().index(spot)]) {
            Emphasis::Unpainted
        } else {
            Emphasis::None
        }
    }
}
