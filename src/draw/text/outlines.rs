//! From a font file to glyphs.

use hashbrown::HashMap;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{
    DrawSettings, Engine, HintingInstance, HintingOptions, OutlinePen, SmoothMode, Target,
};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use zeno::{Command, Mask, PathBuilder, PathData, Style};

use super::glyph::Glyph;

/// A damaged font must not make us fill memory with one glyph.
const LARGEST_REACH: f32 = 2048.0;

/// A font's bytes, which need only be at hand while they are read.
pub trait FontFile: Send {
    /// Calls `reader` with the file and the font's index in it, unless the file has gone.
    fn read(&self, reader: &mut dyn FnMut(&[u8], u32));
}

impl FontFile for &'static [u8] {
    fn read(&self, reader: &mut dyn FnMut(&[u8], u32)) {
        reader(self, 0);
    }
}

pub struct Outlines {
    file: Box<dyn FontFile>,
    /// By size; None where the font's hints fail.
    hinters: HashMap<u16, Option<HintingInstance>>,
}

impl Outlines {
    pub fn new(file: Box<dyn FontFile>) -> Self {
        Self { file, hinters: HashMap::new() }
    }

    /// None if the font lacks the character. `is_sharp` fits it to pixels that are on or off.
    pub fn glyph(&mut self, character: char, pixels: u16, is_sharp: bool) -> Option<Glyph> {
        let (mut glyph, hinters) = (None, &mut self.hinters);
        self.file.read(&mut |bytes, index| {
            let Ok(font) = FontRef::from_index(bytes, index) else { return };
            let Some(id) = font.charmap().map(character) else { return };
            let hinter = hinters.entry(pixels).or_insert_with(|| hinter(&font, pixels, is_sharp));
            glyph = draw(&font, id, pixels, hinter.as_ref());
        });
        glyph
    }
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
    let mut pen = PathPen { path: Vec::new(), is_wild: false };
    let hinted = font.outline_glyphs().get(id)?.draw(settings, &mut pen).ok()?;
    let advance = hinted.advance_width.or(font.glyph_metrics(size, location).advance_width(id))?;
    let advance = advance.round().clamp(0.0, LARGEST_REACH) as i32;
    (!pen.is_wild).then(|| Glyph { advance, ..rasterize(&pen.path, Style::default()) })
}

/// The picture of a path whose origin is the pen, with y growing downwards.
pub fn rasterize(path: impl PathData, style: Style) -> Glyph {
    let (coverage, place) = Mask::new(path).style(style).render();
    let (width, height) = (place.width as i32, place.height as i32);
    Glyph { left: place.left, top: -place.top, width, height, coverage, ..Glyph::default() }
}

struct PathPen {
    path: Vec<Command>,
    is_wild: bool,
}

impl PathPen {
    fn point(&mut self, x: f32, y: f32) -> [f32; 2] {
        self.is_wild |= !(x.abs() < LARGEST_REACH && y.abs() < LARGEST_REACH);
        [x, -y]
    }
}

impl OutlinePen for PathPen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.move_to(to);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.point(x, y);
        self.path.line_to(to);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        let (control, to) = (self.point(control_x, control_y), self.point(x, y));
        self.path.quad_to(control, to);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        let (first, second, to) = (self.point(x0, y0), self.point(x1, y1), self.point(x, y));
        self.path.curve_to(first, second, to);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
