//! Finds glyphs among the fonts, and keeps them.

use std::rc::Rc;

use hashbrown::{HashMap, HashSet};

use super::glyph::Glyph;
use super::icons::Icon;
use super::outlines::{FontFile, Outlines, ShapedGlyph};
use super::pieces::is_joiner;
use super::style::{Font, FontStyle};

/// Each search for a font takes milliseconds, and a paste may hold thousands of odd characters.
const MOST_SEARCHES: usize = 24;
/// Several windows full.
const MOST_WORDS: usize = 2048;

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
pub type Finder = Box<dyn Fn(char) -> Option<Box<dyn FontFile>>>;

/// A word whose letters join, combine or change places.
pub struct ShapedWord {
    /// From left to right.
    pub glyphs: Vec<Rc<Glyph>>,
    /// The groups of characters that must stay together, in reading order: where each ends in the
    /// word's bytes, and its width.
    pub clusters: Vec<(usize, i32)>,
}

impl ShapedWord {
    pub fn width(&self) -> i32 {
        self.clusters.iter().map(|(_, width)| width).sum()
    }
}

pub struct GlyphCache {
    is_sharp: bool,
    bitmap: Option<(u16, HashMap<char, Glyph>)>,
    /// The best first: the chosen family, the embedded one, and what the system had for the rest.
    faces: Vec<(FontStyle, Outlines)>,
    finder: Finder,
    searched: HashSet<char>,
    glyphs: HashMap<(Font, char), Rc<Glyph>>,
    /// By face and size. A glyph carries its own place, so it is kept once for each that it takes.
    shaped_glyphs: HashMap<(usize, u16, ShapedGlyph), Rc<Glyph>>,
    words: HashMap<(Font, String), Rc<ShapedWord>>,
    icons: HashMap<(Icon, u16), Rc<Glyph>>,
    last_id: u32,
}

impl GlyphCache {
    /// It has no font until it is given a family.
    pub fn new(is_sharp: bool, finder: Finder) -> Self {
        Self {
            is_sharp,
            bitmap: None,
            faces: Vec::new(),
            finder,
            searched: HashSet::new(),
            glyphs: HashMap::new(),
            shaped_glyphs: HashMap::new(),
            words: HashMap::new(),
            icons: HashMap::new(),
            last_id: 0,
        }
    }

    pub fn set_family(&mut self, family: FontFamily) {
        let embedded = [dejavu::sans::regular(), dejavu::sans::bold()];
        let mut families = vec![embedded.map(|bytes| Box::new(bytes) as Box<dyn FontFile>)];
        self.bitmap = None;
        match family {
            FontFamily::Embedded => {}
            FontFamily::Scalable(files) => families.insert(0, files),
            FontFamily::Bitmap { size, glyphs } => self.bitmap = Some((size, glyphs)),
        }
        // Bold has fewer characters than regular, which stands in for it.
        let faces = families.into_iter().flat_map(|[regular, bold]| {
            [(FontStyle::Bold, Outlines::new(bold)), (FontStyle::Regular, Outlines::new(regular))]
        });
        self.faces = faces.collect();
        self.searched.clear();
        self.glyphs.clear();
        self.shaped_glyphs.clear();
        self.words.clear();
    }

    pub fn icon(&mut self, icon: Icon, side: u16) -> Rc<Glyph> {
        let entry = self.icons.entry((icon, side));
        Rc::clone(entry.or_insert_with(|| numbered(icon.glyph(side), &mut self.last_id)))
    }

    pub fn glyph(&mut self, character: char, font: Font) -> &Rc<Glyph> {
        let key = (font, if character.is_control() { ' ' } else { character });
        if !self.glyphs.contains_key(&key) {
            let found = self.find(key.1, font).or_else(|| self.find('\u{fffd}', font));
            self.glyphs.insert(key, numbered(found.unwrap_or_default(), &mut self.last_id));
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
        let draw = |(_, face): &mut (_, Outlines)| face.glyph(character, font.size, is_sharp);
        let mut usable = self.faces.iter_mut().filter(|(style, _)| *style <= font.style);
        usable.find_map(draw).or_else(|| {
            let face = self.search(character)?;
            draw(&mut self.faces[face])
        })
    }

    /// Adds a face of the system's that has a character.
    fn search(&mut self, character: char) -> Option<usize> {
        if self.searched.len() >= MOST_SEARCHES || !self.searched.insert(character) {
            return None;
        }
        let face = Outlines::new((self.finder)(character)?);
        face.first_missing([character].into_iter()).is_none().then(|| {
            self.faces.push((FontStyle::Regular, face));
            self.faces.len() - 1
        })
    }

    /// The one face that has the most of a word, as letters join only within a font.
    fn face_for(&mut self, word: &str, font: Font) -> Option<usize> {
        let letters = || word.chars().filter(|&letter| !is_joiner(letter));
        loop {
            let (mut best, mut covered) = (None, 0);
            for (index, (style, face)) in self.faces.iter().enumerate() {
                if *style <= font.style {
                    match face.first_missing(letters()) {
                        None => return Some(index),
                        Some(count) if count > covered => (best, covered) = (Some(index), count),
                        Some(_) => {}
                    }
                }
            }
            if self.search(letters().nth(covered)?).is_none() {
                return best;
            }
        }
    }

    pub fn word(&mut self, word: &str, font: Font) -> Rc<ShapedWord> {
        let key = (font, word.to_owned());
        if let Some(known) = self.words.get(&key) {
            return Rc::clone(known);
        }
        // With no font for the script, each letter shows as missing.
        let placed = self.shape(word, font).unwrap_or_else(|| {
            word.char_indices().map(|(at, one)| (at, Rc::clone(self.glyph(one, font)))).collect()
        });
        let mut widths: Vec<_> = placed.iter().map(|(at, glyph)| (*at, glyph.advance)).collect();
        widths.sort_by_key(|(start, _)| *start);
        let groups = || widths.chunk_by(|one, other| one.0 == other.0);
        let ends = groups().skip(1).map(|group| group[0].0).chain([word.len()]);
        let shaped = Rc::new(ShapedWord {
            clusters: ends.zip(groups().map(|all| all.iter().map(|one| one.1).sum())).collect(),
            glyphs: placed.into_iter().map(|(_, glyph)| glyph).collect(),
        });
        if self.words.len() == MOST_WORDS {
            self.words.clear();
        }
        self.words.insert(key, Rc::clone(&shaped));
        shaped
    }

    /// From left to right, each with the byte at which its cluster starts.
    fn shape(&mut self, word: &str, font: Font) -> Option<Vec<(usize, Rc<Glyph>)>> {
        let index = self.face_for(word, font)?;
        let (_, face) = &mut self.faces[index];
        let placed = face.shape(word, font.size)?.into_iter().map(|(start, shaped)| {
            let glyph = self.shaped_glyphs.entry((index, font.size, shaped)).or_insert_with(|| {
                numbered(face.shaped_glyph(shaped, font.size, self.is_sharp), &mut self.last_id)
            });
            (start, Rc::clone(glyph))
        });
        Some(placed.collect())
    }
}

fn numbered(glyph: Glyph, last_id: &mut u32) -> Rc<Glyph> {
    *last_id += 1;
    Rc::new(Glyph { id: *last_id, ..glyph })
}
