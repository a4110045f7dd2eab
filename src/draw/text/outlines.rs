//! From a font file to glyphs.

use std::sync::Arc;

use harfrust::font::Blob;
use harfrust::{Buffer, ShapeOptions, ShaperFont, Tag};
use hashbrown::HashMap;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::PathElement;
use skrifa::outline::{DrawSettings, Engine, HintingInstance, HintingOptions, SmoothMode, Target};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use zeno::{Command, Mask, PathData, Point, Style};

use super::glyph::Glyph;

/// A damaged font must not make us fill memory with one glyph.
const LARGEST_REACH: f32 = 2048.0;

/// A font's bytes, which need only be at hand while they are read.
pub trait FontFile: Send + Sync {
    /// Calls `reader` with the file and the font's index in it, unless the file has gone.
    fn read(&self, reader: &mut dyn FnMut(&[u8], u32));
}

impl FontFile for &'static [u8] {
    fn read(&self, reader: &mut dyn FnMut(&[u8], u32)) {
        reader(self, 0);
    }
}

/// None if the file has gone, or is no font.
fn with_font<T>(file: &dyn FontFile, mut read: impl FnMut(&FontRef) -> Option<T>) -> Option<T> {
    let mut found = None;
    file.read(&mut |bytes, index| {
        found = FontRef::from_index(bytes, index).ok().and_then(|font| read(&font));
    });
    found
}

/// Whether a font puts dingbats or Greek where the Latin letters belong. Such fonts claim to have
/// the letters, but name their glyphs for what they show: `theta`, or Zapf's `a75`.
pub fn has_signs_for_letters(file: &dyn FontFile) -> bool {
    let name = with_font(file, |font| font.glyph_names().get(font.charmap().map('q')?));
    name.is_some_and(|name| match name.as_str().split_once(|one: char| one.is_ascii_digit()) {
        // Other numbered names, such as `uni0071` and `gid84`, tell nothing.
        Some((prefix, _)) => prefix == "a",
        None => {
            name.as_str().starts_with(|first: char| first.is_alphabetic() && !"qQ".contains(first))
        }
    })
}

/// One of a font's glyphs, as the shaper has placed it, in pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ShapedGlyph {
    id: GlyphId,
    advance: i32,
    right: i32,
    up: i32,
}

pub struct Outlines {
    file: Arc<dyn FontFile>,
    /// By size; None where the font's hints fail.
    hinters: HashMap<u16, Option<HintingInstance>>,
    /// None until a word is shaped.
    shaper: Option<harfrust::Font>,
}

impl Outlines {
    pub fn new(file: Box<dyn FontFile>) -> Self {
        Self { file: file.into(), hinters: HashMap::new(), shaper: None }
    }

    /// How many characters come before the first that the font lacks; None if it has them all.
    pub fn first_missing(&self, mut characters: impl Iterator<Item = char>) -> Option<usize> {
        let found = with_font(&*self.file, |font| {
            let charmap = font.charmap();
            Some(characters.position(|character| charmap.map(character).is_none()))
        });
        found.unwrap_or(Some(0))
    }

    /// None if the font lacks the character. `is_sharp` fits it to pixels that are on or off.
    pub fn glyph(&mut self, character: char, pixels: u16, is_sharp: bool) -> Option<Glyph> {
        self.picture(|font| font.charmap().map(character), pixels, is_sharp)
    }

    pub fn shaped_glyph(&mut self, shaped: ShapedGlyph, pixels: u16, is_sharp: bool) -> Glyph {
        let glyph = self.picture(|_| Some(shaped.id), pixels, is_sharp).unwrap_or_default();
        let (left, top) = (glyph.left + shaped.right, glyph.top + shaped.up);
        Glyph { advance: shaped.advance, left, top, ..glyph }
    }

    fn picture(
        &mut self,
        choose: impl Fn(&FontRef) -> Option<GlyphId>,
        pixels: u16,
        is_sharp: bool,
    ) -> Option<Glyph> {
        with_font(&*self.file, |font| {
            let id = choose(font)?;
            let hinter =
                self.hinters.entry(pixels).or_insert_with(|| hinter(font, pixels, is_sharp));
            draw(font, id, pixels, hinter.as_ref())
        })
    }

    /// A word's glyphs from left to right, each with the byte at which its cluster starts.
    pub fn shape(&mut self, word: &str, pixels: u16) -> Option<Vec<(usize, ShapedGlyph)>> {
        const PARTS_OF_A_PIXEL: i32 = 64;
        self.shaper = self.shaper.take().or_else(|| shaper(Arc::clone(&self.file)));
        let scale = PARTS_OF_A_PIXEL * i32::from(pixels);
        let font = ShaperFont::new(self.shaper.as_ref()?).with_scale(scale);
        let mut buffer = Buffer::new();
        buffer.push_str(word);
        buffer.guess_segment_properties();
        harfrust::shape(&font, &mut buffer, ShapeOptions::new()).ok()?;
        let whole = |parts: i32| {
            let pixels = parts as f32 / PARTS_OF_A_PIXEL as f32;
            pixels.round().clamp(-LARGEST_REACH, LARGEST_REACH) as i32
        };
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        let placed = glyphs.map(|(info, place)| {
            let [advance, right, up] = [place.x_advance, place.x_offset, place.y_offset].map(whole);
            (info.cluster as usize, ShapedGlyph { id: info.glyph_id.into(), advance, right, up })
        });
        Some(placed.collect())
    }
}

/// It copies only the tables that it asks for, which are a small part of a font.
fn shaper(file: Arc<dyn FontFile>) -> Option<harfrust::Font> {
    let table =
        move |tag| with_font(&*file, |font| Some(font.table_data(tag)?.as_bytes().to_vec().into()));
    harfrust::Font::new(Arc::new(table) as Arc<dyn Fn(Tag) -> Option<Blob> + Send + Sync>, 0)
}

fn hinter(font: &FontRef, pixels: u16, is_sharp: bool) -> Option<HintingInstance> {
    let light = Target::Smooth {
        mode: SmoothMode::Light,
        symmetric_rendering: true,
        preserve_linear_metrics: true,
    };
    // The font's own hints: the automatic ones would first study every glyph, at each start.
    let options = HintingOptions {
        engine: Engine::Interpreter,
        target: if is_sharp { Target::Mono } else { light },
    };
    let size = Size::new(pixels.into());
    HintingInstance::new(&font.outline_glyphs(), size, LocationRef::default(), options).ok()
}

fn draw(
    font: &FontRef,
    id: GlyphId,
    pixels: u16,
    hinter: Option<&HintingInstance>,
) -> Option<Glyph> {
    let (size, location) = (Size::new(pixels.into()), LocationRef::default());
    let settings = hinter.map_or(DrawSettings::unhinted(size, location), DrawSettings::from);
    let mut outline = Vec::new();
    let hinted = font.outline_glyphs().get(id)?.draw(settings, &mut outline).ok()?;
    let advance = hinted.advance_width.or(font.glyph_metrics(size, location).advance_width(id))?;
    let advance = advance.round().clamp(0.0, LARGEST_REACH) as i32;
    Some(Glyph { advance, ..rasterize(&path(outline)?, Style::default()) })
}

/// The picture of a path whose origin is the pen, with y growing downwards.
pub fn rasterize(path: impl PathData, style: Style) -> Glyph {
    let (coverage, place) = Mask::new(path).style(style).render();
    let (width, height) = (place.width as i32, place.height as i32);
    Glyph { left: place.left, top: -place.top, width, height, coverage, ..Glyph::default() }
}

/// With y growing downwards. None if it reaches too far.
fn path(outline: Vec<PathElement>) -> Option<Vec<Command>> {
    let at = |x: f32, y: f32| {
        (x.abs() < LARGEST_REACH && y.abs() < LARGEST_REACH).then_some(Point::new(x, -y))
    };
    let command = |element| {
        Some(match element {
            PathElement::MoveTo { x, y } => Command::MoveTo(at(x, y)?),
            PathElement::LineTo { x, y } => Command::LineTo(at(x, y)?),
            PathElement::QuadTo { cx0, cy0, x, y } => Command::QuadTo(at(cx0, cy0)?, at(x, y)?),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                Command::CurveTo(at(cx0, cy0)?, at(cx1, cy1)?, at(x, y)?)
            }
            PathElement::Close => Command::Close,
        })
    };
    outline.into_iter().map(command).collect()
}
