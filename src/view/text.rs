//! Measuring and placing text in the server's fonts, which hold Latin-1.

use super::{Ink, Point, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typeface {
    /// The `font` resource: Front, Back and the letters of `-mono`.
    Label,
    /// The status strip and the pages.
    Small,
}

#[derive(Clone, Debug)]
pub struct Metrics {
    pub ascent: i32,
    pub descent: i32,
    pub widths: [i16; 256],
}

impl Metrics {
    /// The Latin-1 character that stands for any other.
    pub fn byte(character: char) -> u8 {
        match character {
            '‘' | '’' | '′' => b'\'',

            _ if character.is_control() => b' ',
            _ => u8::try_from(character).unwrap_or(b'?'),
        }
    }

    pub fn height(&self) -> i32 {
        self.ascent + self.descent
    }

    pub fn advance(&self, character: char) -> i32 {
        i32::from(self.widths[usize::from(Self::byte(character))])
    }

    pub fn width(&self, text: &str) -> i32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// The longest start of a text that fits.
    pub fn fitting<'a>(&self, text: &'a str, width: i32) -> &'a str {
        let mut used = 0;
        let mut characters = text.char_indices();
        let overflow = characters.find(|&(_, character)| {
            used += self.advance(character);
            used > width
        });
        overflow.map_or(text, |(index, _)| &text[..index])
    }

    /// Breaks a text into lines, at spaces where it can.
    pub fn wrap<'a>(&self, text: &'a str, width: i32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while let Some(first) = rest.chars().next() {
            let mut end = self.fitting(rest, width).len().max(first.len_utf8());
            if end < rest.len() && !rest[end..].starts_with(' ') {
                end = rest[..end].rfind(' ').unwrap_or(end);
            }
            lines.push(rest[..end].trim_end());
            rest = rest[end..].trim_start();
        }
        lines
    }
}

#[derive(Clone, Debug)]
pub struct Fonts {
    pub label: Metrics,
    pub small: Metrics,
}

impl Fonts {
    pub fn metrics(&self, typeface: Typeface) -> &Metrics {
        match typeface {
            Typeface::Label => &self.label,
            Typeface::Small => &self.small,
        }
    }

    pub fn centred(&self, text: &str, typeface: Typeface, ink: Ink, centre: Point) -> Shape {
        let metrics = self.metrics(typeface);
        let x = centre.x.round() as i32 - metrics.width(text) / 2;
        let y = centre.y.round() as i32 + (metrics.ascent - metrics.descent) / 2;
        Shape::Text { ink, typeface, x, y, text: text.to_owned() }
    }

    /// The larger typeface whose capitals fit in so many pixels.
    pub fn fitting(&self, room: f32) -> Option<Typeface> {
        let fits = |&typeface: &Typeface| 0.8 * self.metrics(typeface).ascent as f32 <= room;
        [Typeface::Label, Typeface::Small].into_iter().find(fits)
    }
}

#[cfg(test)]
impl Fonts {
    pub fn for_tests() -> Self {
        let fixed = |width, ascent, descent| Metrics { ascent, descent, widths: [width; 256] };
        Self { label: fixed(9, 12, 3), small: fixed(7, 11, 2) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_at_spaces_and_cuts_only_words_longer_than_a_line() {
        let small = Fonts::for_tests().small;
        assert_eq!(small.wrap("turn the top layer", 8 * 7), ["turn the", "top", "layer"]);
        assert_eq!(small.wrap("anticlockwise", 8 * 7), ["anticloc", "kwise"]);
        assert_eq!(small.wrap("é′", -5), ["é", "′"]);
    }
}
