//! A character's picture, and a line of them.

use std::rc::Rc;

use super::style::Font;

#[derive(Clone, Debug, Default)]
pub struct Glyph {
    /// Tells it from every other glyph of this run of the program.
    pub id: u32,
    pub advance: i32,
    /// From the pen to the picture's left edge, and up from the baseline to its top.
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
    /// Row by row.
    pub coverage: Vec<u8>,
}

impl PartialEq for Glyph {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// A line of text in one font, ready to be drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct GlyphRun {
    pub text: String,
    pub font: Font,
    pub glyphs: Vec<Rc<Glyph>>,
}

impl GlyphRun {
    pub fn width(&self) -> i32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }

    /// Each glyph with the pen's distance from the start.
    pub fn placed(&self) -> impl Iterator<Item = (i32, &Glyph)> {
        self.glyphs.iter().scan(0, |pen, glyph| {
            *pen += glyph.advance;
            Some((*pen - glyph.advance, &**glyph))
        })
    }
}
