//! What both views are asked to draw, and in which colours.

use crate::cube::{Cube, Face, Spot, Turn};
use crate::draw::scene::{Colour, Point, Shape};
use crate::draw::text::{Font, FontStyle, Fonts};

/// Below this size in pixels a letter cannot be read.
const SMALLEST_LETTER: f32 = 6.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Palette {
    /// Whether there are only the foreground and the background, and letters tell the colours.
    pub is_mono: bool,
    pub background: Colour,
    pub foreground: Colour,
    /// Round each sticker of the net.
    pub border: Colour,
    /// The solid's plastic.
    pub body: Colour,
    /// Round the net's faces while the pointer is in the window.
    pub frame: Colour,
    pub label: Colour,
    pub faces: [Colour; 6],
    /// The initial of each colour's name.
    pub letters: [char; 6],
}

impl Palette {
    /// For exported pictures, which go on white pages whatever the theme.
    pub fn on_paper(is_mono: bool, faces: [Colour; 6], letters: [char; 6]) -> Self {
        let ink = if is_mono { Colour::BLACK } else { Colour::hex(0x1d1f26) };
        Self {
            is_mono,
            background: Colour::WHITE,
            foreground: ink,
            border: ink,
            body: ink,
            frame: ink,
            label: ink,
            faces: if is_mono { [ink; 6] } else { faces },
            letters,
        }
    }

    /// The inside of the puzzle, seen while a layer turns, and arrows.
    pub(super) fn dark(&self) -> Colour {
        if self.is_mono { self.foreground } else { Colour::hex(0x14161c) }
    }

    /// The rim of an arrow.
    pub(super) fn light(&self) -> Colour {
        if self.is_mono { self.background } else { Colour::WHITE }
    }

    /// The ring round a sticker that matters now.
    pub fn mark(&self) -> Colour {
        if self.is_mono { self.foreground } else { Colour::hex(0xff2bd6) }
    }

    /// In mono, for stickers too small for letters: six densities of dots.
    pub(super) fn tones(&self, dots: Colour) -> [Colour; 6] {
        if self.is_mono {
            [96, 208, 255, 128, 176, 48].map(|a| dots.with_alpha(a))
        } else {
            self.faces
        }
    }
}

#[derive(Clone)]
pub struct Picture<'a> {
    pub cube: &'a Cube,
    pub palette: &'a Palette,
    pub fonts: &'a Fonts,
    /// The size of labels, in pixels.
    pub text_size: f32,
    pub held: Option<Spot>,
    /// Sorted.
    pub marked: Vec<Spot>,
    /// Where the marked pieces are going.
    pub aimed_at: Vec<Spot>,
    /// In paint mode, which stickers have been painted; the others are drawn small.
    pub painted: Option<&'a [bool]>,
    /// Whether those others have no colour at all.
    pub is_blank: bool,
    pub arrow: Option<Turn>,
    /// Whether the faces are named, for those who follow words or copy a real cube.
    pub named: bool,
    /// Whether every shape must be sent to the server, so that moving frames do with less.
    pub low_bandwidth: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    None,
    Held,
    Marked,
    AimedAt,
    Unpainted,
}

impl<'a> Picture<'a> {
    /// A cube with nothing pointed out on it.
    pub fn plain(cube: &'a Cube, palette: &'a Palette, fonts: &'a Fonts) -> Self {
        Self {
            cube,
            palette,
            fonts,
            text_size: 13.0,
            held: None,
            marked: Vec::new(),
            aimed_at: Vec::new(),
            painted: None,
            is_blank: false,
            arrow: None,
            named: false,
            low_bandwidth: false,
        }
    }

    pub(super) fn emphasis(&self, spot: Spot) -> Emphasis {
        if self.held == Some(spot) {
            Emphasis::Held
        } else if self.marked.binary_search(&spot).is_ok() {
            Emphasis::Marked
        } else if self.aimed_at.contains(&spot) {
            Emphasis::AimedAt
        } else if self.painted.is_some_and(|painted| !painted[self.cube.size().index(spot)]) {
            Emphasis::Unpainted
        } else {
            Emphasis::None
        }
    }

    pub(super) fn font(&self, share: f32, style: FontStyle) -> Font {
        Font::new(self.text_size * share, style)
    }

    pub(super) fn centred(&self, text: &str, font: Font, colour: Colour, centre: Point) -> Shape {
        let run = self.fonts.run(text, font);
        let x = (centre.x - run.width() as f32 / 2.0).round() as i32;
        Shape::Text { colour, x, y: centre.y.round() as i32 + self.fonts.baseline(font), run }
    }

    /// The font for the letters of mono on stickers of some side, if they can be read.
    pub(super) fn letter_font(&self, side: f32) -> Option<Font> {
        let size = (0.55 * side).min(0.3 * side + 4.0);
        let style = if size >= 12.0 { FontStyle::Bold } else { FontStyle::Regular };
        (self.palette.is_mono && size >= SMALLEST_LETTER).then(|| Font::new(size.max(8.0), style))
    }

    pub(super) fn letter(&self, face: Face, font: Font, colour: Colour, centre: Point) -> Shape {
        self.centred(&self.palette.letters[face.index()].to_string(), font, colour, centre)
    }
}
