//! Finds, keeps and measures glyphs.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use hashbrown::{HashMap, HashSet};

use super::glyph::{Glyph, GlyphRun};
use super::icons::Icon;
use super::outlines::{FontFile, Outlines};

const LARGEST_SIZE: u16 = 400;
/// Each search for a font takes milliseconds, and a paste may hold thousands of odd characters.
const MOST_SEARCHES: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FontStyle {
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Font {
    /// The em, in pixels.
    pub size: u16,
    pub style: FontStyle,
}

impl Font {
    pub fn new(size: f32, style: FontStyle) -> Self {
        Self { size: (size.round() as u16).clamp(1, LARGEST_SIZE), style }
    }
}

/// What text is set in, where it has the character.
pub enum FontFamily {
    /// DejaVu Sans.
    Embedded,
    /// Regular, and bold.
    Scalable([Box<dyn FontFile>; 2]),
    /// A core font's Latin-1. It has one size, and stands in for the sizes near that.
    Bitmap { size: u16, glyphs: HashMap<char, Glyph> },
}

/// Finds a font of the system's that may have a character.
type Finder = Box<dyn Fn(char) -> Option<Box<dyn FontFile>>>;

pub struct Fonts(RefCell<GlyphCache>);

struct GlyphCache {
    is_sharp: bool,
    bitmap: Option<(u16, HashMap<char, Glyph>)>,
    /// By [`FontStyle`]: the chosen family if there is one, then the embedded one.
    families: Vec<[Outlines; 2]>,
    fallbacks: Vec<Outlines>,
    finder: Finder,
    searched: HashSet<char>,
    glyphs: HashMap<(Font, char), Rc<Glyph>>,
    icons: HashMap<(Icon, u16), Rc<Glyph>>,
    next_id: u32,
}

impl Fonts {
    /// `is_sharp` is for a screen whose pixels are on or off.
    pub fn new(is_sharp: bool, finder: Finder) -> Self {
        let mut fonts = Self(RefCell::new(GlyphCache {
            is_sharp,
            bitmap: None,
            families: Vec::new(),
            fallbacks: Vec::new(),
            finder,
            searched: HashSet::new(),
            glyphs: HashMap::new(),
            icons: HashMap::new(),
            next_id: 0,
        }));
        fonts.set_family(FontFamily::Embedded);
        fonts
    }

    #[cfg(test)]
    pub fn for_tests() -> Self {
        Self::new(false, Box::new(|_| None))
    }

    pub fn set_family(&mut self, family: FontFamily) {
        let cache = self.0.get_mut();
        let embedded = [dejavu::sans::regular(), dejavu::sans::bold()];
        cache.families = vec![embedded.map(|bytes| Outlines::new(Box::new(bytes)))];
        cache.glyphs.clear();
        cache.bitmap = None;
        match family {
            FontFamily::Embedded => {}
            FontFamily::Scalable(files) => cache.families.insert(0, files.map(Outlines::new)),
            FontFamily::Bitmap { size, glyphs } => cache.bitmap = Some((size, glyphs)),
        }
    }

    pub fn run(&self, text: &str, font: Font) -> GlyphRun {
        let cache = &mut *self.0.borrow_mut();
        let glyphs = text.chars().map(|character| Rc::clone(cache.glyph(character, font)));
        GlyphRun { text: text.to_owned(), glyphs: glyphs.collect() }
    }

    /// A square of `side` pixels that stands on the baseline.
    pub fn icon(&self, icon: Icon, side: i32) -> GlyphRun {
        let cache = &mut *self.0.borrow_mut();
        let side = side.clamp(1, LARGEST_SIZE.into()) as u16;
        let glyph = cache.icons.entry((icon, side)).or_insert_with(|| {
            cache.next_id += 1;
            Rc::new(Glyph { id: cache.next_id, ..icon.glyph(side) })
        });
        GlyphRun { text: String::new(), glyphs: vec![Rc::clone(glyph)] }
    }

    pub fn advance(&self, character: char, font: Font) -> i32 {
        self.0.borrow_mut().glyph(character, font).advance
    }

    pub fn width(&self, text: &str, font: Font) -> i32 {
        text.chars().fold(0, |sum, character| sum.saturating_add(self.advance(character, font)))
    }

    /// How far below the middle of a box the baseline lies, for text to look centred in it.
    pub fn baseline(&self, font: Font) -> i32 {
        (self.0.borrow_mut().glyph('H', font).top + 1) / 2
    }

    /// The text, or as much of it as fits before an ellipsis.
    pub fn fitted(&self, text: &str, font: Font, width: i32) -> GlyphRun {
        if self.fitting(text, font, width) == text.len() {
            return self.run(text, font);
        }
        match width - self.advance('…', font) {
            ..0 => self.run("", font),
            room => {
                self.run(&format!("{}…", text[..self.fitting(text, font, room)].trim_end()), font)
            }
        }
    }

    /// The length in bytes of the longest start of a text that fits.
    fn fitting(&self, text: &str, font: Font, width: i32) -> usize {
        let mut used = 0;
        let overflow = text.char_indices().find(|&(_, character)| {
            used += self.advance(character, font);
            used > width
        });
        overflow.map_or(text.len(), |(index, _)| index)
    }

    /// Breaks a text into lines, at line ends and spaces where it can. Every byte is in one line.
    pub fn wrap(&self, text: &str, font: Font, width: i32) -> Vec<Range<usize>> {
        let (mut lines, mut start) = (Vec::new(), 0);
        while let Some(first) = text[start..].chars().next() {
            let rest = &text[start..];
            let fits = self.fitting(rest, font, width).max(first.len_utf8());
            let length = match rest[..fits].find('\n') {
                Some(end) => end + 1,
                None if fits == rest.len() => fits,
                None if rest[fits..].starts_with([' ', '\n']) => fits + 1,
                None => rest[..fits].rfind(' ').map_or(fits, |space| space + 1),
            };
            lines.push(start..start + length);
            start += length;
        }
        lines
    }
}

impl GlyphCache {
    fn glyph(&mut self, character: char, font: Font) -> &Rc<Glyph> {
        let key = (font, if character.is_control() { ' ' } else { character });
        if !self.glyphs.contains_key(&key) {
            let found = self.find(key.1, font).or_else(|| self.find('\u{fffd}', font));
            self.next_id += 1;
            self.glyphs
                .insert(key, Rc::new(Glyph { id: self.next_id, ..found.unwrap_or_default() }));
        }
        &self.glyphs[&key]
    }

    fn find(&mut self, character: char, font: Font) -> Option<Glyph> {
        if let Some((size, glyphs)) = &self.bitmap
            && 4 * font.size.abs_diff(*size) <= *size
            && let Some(glyph) = glyphs.get(&character)
        {
            return Some(glyph.clone());
        }
        let is_sharp = self.is_sharp;
        let draw = |outlines: &mut Outlines| outlines.glyph(character, font.size, is_sharp);
        // Bold has fewer characters than regular.
        let styled = self
            .families
            .iter_mut()
            .flat_map(|family| family[..=font.style as usize].iter_mut().rev());
        if let Some(glyph) = styled.chain(&mut self.fallbacks).find_map(draw) {
            return Some(glyph);
        }
        if self.searched.len() >= MOST_SEARCHES || !self.searched.insert(character) {
            return None;
        }
        let mut outlines = Outlines::new((self.finder)(character)?);
        let glyph = draw(&mut outlines)?;
        self.fallbacks.push(outlines);
        Some(glyph)
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    const FONT: Font = Font { size: 13, style: FontStyle::Regular };

    #[test]
    fn text_wraps_at_spaces_and_cuts_only_words_longer_than_a_line() {
        let fonts = Fonts::for_tests();
        let wrap = |text: &'static str, line: &str| -> Vec<&str> {
            let lines = fonts.wrap(text, FONT, fonts.width(line, FONT));
            lines.into_iter().map(|line| &text[line]).collect()
        };
        assert_eq!(wrap("turn the top\nlayer", "turn the"), ["turn the ", "top\n", "layer"]);
        assert_eq!(wrap("anticlockwise", "anticloc"), ["anticloc", "kwise"]);
        assert_eq!(wrap("é′", ""), ["é", "′"]);
    }

    #[test]
    fn text_that_does_not_fit_ends_in_an_ellipsis_within_its_room() {
        let fonts = Fonts::for_tests();
        let run = fonts.fitted("гость и его рекорд", FONT, 70);
        assert!(run.text.ends_with('…') && (50..=70).contains(&run.width()), "{}", run.text);
    }

    #[test]
    fn the_system_is_asked_only_for_missing_characters_and_once_for_each() {
        let asked = Rc::new(Cell::new(0));
        let counter = Rc::clone(&asked);
        let fonts = Fonts::new(
            false,
            Box::new(move |_| {
                counter.set(counter.get() + 1);
                None
            }),
        );
        fonts.run("Zoë, гость, 3×3", FONT);
        assert_eq!(asked.get(), 0);
        let [small, large] = [13, 20].map(|size| fonts.run("李李", Font { size, ..FONT }));
        assert_eq!(asked.get(), 1);
        assert!(0 < small.width() && small.width() < large.width());
    }
}
