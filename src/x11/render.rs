//! Smooth shapes and text through the RENDER extension, in few bytes.

use hashbrown::{HashMap, HashSet};
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::render::{
    self, ConnectionExt, Glyphinfo, Glyphset, PictOp, PictType, Pictformat, Picture,
    PictureWrapper, Pointfix,
};
use x11rb::protocol::xproto::{Drawable, Rectangle};

use super::stream::ServerConnection;
use super::{Error, Server};
use crate::draw::scene::{Colour, Point};
use crate::draw::text::{Glyph, GlyphRun};

/// Each angle of the puzzle has its own shades, so the sources are let go now and then.
const MOST_SOURCES: usize = 256;
/// An item of a glyph request holds no more.
const GLYPHS_AT_ONCE: usize = 254;

pub struct Render<'s> {
    connection: &'s ServerConnection,
    window_format: Pictformat,
    mask_format: Pictformat,
    sources: HashMap<Colour, Picture>,
    glyph_set: Glyphset,
    glyphs_sent: HashSet<u32>,
}

impl<'s> Render<'s> {
    /// None if the server lacks what we use.
    pub fn new(server: &'s Server) -> Result<Option<Self>, Error> {
        let (connection, screen) = (&server.connection, server.screen());
        if connection.extension_information(render::X11_EXTENSION_NAME)?.is_none() {
            return Ok(None);
        }
        let (version, formats) =
            (connection.render_query_version(0, 11)?, connection.render_query_pict_formats()?);
        let (version, formats) = (version.reply()?, formats.reply()?);
        let mut visuals =
            formats.screens.iter().flat_map(|s| &s.depths).flat_map(|depth| &depth.visuals);
        let window = visuals.find(|visual| visual.visual == screen.root_visual);
        let mask = formats.formats.iter().find(|format| {
            (format.type_, format.depth, format.direct.alpha_mask) == (PictType::DIRECT, 8, 0xff)
        });
        let has_solid_fills = (version.major_version, version.minor_version) >= (0, 10);
        let (Some(window), Some(mask), true) = (window, mask, has_solid_fills) else {
            return Ok(None);
        };
        let glyph_set = connection.generate_id()?;
        connection.render_create_glyph_set(glyph_set, mask.id)?;
        Ok(Some(Self {
            connection,
            window_format: window.format,
            mask_format: mask.id,
            sources: HashMap::new(),
            glyph_set,
            glyphs_sent: HashSet::new(),
        }))
    }

    pub fn picture_of(&self, id: Drawable) -> Result<PictureWrapper<&'s ServerConnection>, Error> {
        PictureWrapper::create_picture(self.connection, id, self.window_format, &Default::default())
    }

    fn source(&mut self, colour: Colour) -> Result<Picture, Error> {
        let connection = self.connection;
        if let Some(&source) = self.sources.get(&colour) {
            return Ok(source);
        }
        if self.sources.len() == MOST_SOURCES {
            for (_, source) in self.sources.drain() {
                connection.render_free_picture(source)?;
            }
        }
        let source = connection.generate_id()?;
        connection.render_create_solid_fill(source, premultiplied(colour))?;
        self.sources.insert(colour, source);
        Ok(source)
    }

    pub fn boxes(&self, target: Picture, colour: Colour, boxes: &[Rectangle]) -> Result<(), Error> {
        self.connection.render_fill_rectangles(
            PictOp::OVER,
            target,
            premultiplied(colour),
            boxes,
        )?;
        Ok(())
    }

    pub fn polygon(
        &mut self,
        target: Picture,
        colour: Colour,
        corners: &[Point],
    ) -> Result<(), Error> {
        let (source, points) = (self.source(colour)?, strip(corners));
        self.connection.render_tri_strip(
            PictOp::OVER,
            source,
            target,
            self.mask_format,
            0,
            0,
            &points,
        )?;
        Ok(())
    }

    pub fn text(
        &mut self,
        target: Picture,
        colour: Colour,
        mut pen: [i16; 2],
        run: &GlyphRun,
    ) -> Result<(), Error> {
        run.glyphs.iter().try_for_each(|glyph| self.send(glyph))?;
        let mut items = Vec::new();
        for glyphs in run.glyphs.chunks(GLYPHS_AT_ONCE) {
            // Each item moves the pen from where the last one left it.
            items.extend([glyphs.len() as u8, 0, 0, 0]);
            items.extend(std::mem::take(&mut pen).into_iter().flat_map(i16::to_ne_bytes));
            items.extend(glyphs.iter().flat_map(|glyph| glyph.id.to_ne_bytes()));
        }
        let (source, connection) = (self.source(colour)?, self.connection);
        connection.render_composite_glyphs32(
            PictOp::OVER,
            source,
            target,
            0_u32,
            self.glyph_set,
            0,
            0,
            &items,
        )?;
        Ok(())
    }

    fn send(&mut self, glyph: &Glyph) -> Result<(), Error> {
        if !self.glyphs_sent.insert(glyph.id) {
            return Ok(());
        }
        let info = Glyphinfo {
            width: glyph.width as u16,
            height: glyph.height as u16,
            x: -glyph.left as i16,
            y: glyph.top as i16,
            x_off: glyph.advance as i16,
            y_off: 0,
        };
        let rows = glyph.coverage.chunks(glyph.width.max(1) as usize);
        let padding = [0; 3];
        let padded =
            rows.flat_map(|row| [row, &padding[..row.len().next_multiple_of(4) - row.len()]]);
        let bytes: Vec<u8> = padded.flatten().copied().collect();
        self.connection.render_add_glyphs(self.glyph_set, &[glyph.id], &[info], &bytes)?;
        Ok(())
    }
}

fn premultiplied(colour: Colour) -> render::Color {
    let [red, green, blue] =
        colour.wide().map(|part| (u32::from(part) * u32::from(colour.alpha) / 255) as u16);
    render::Color { red, green, blue, alpha: u16::from(colour.alpha) * 0x101 }
}

/// A convex polygon as a zigzag from its top down. The server's work grows with the height of each
/// triangle, and a fan's would all be tall.
fn strip(corners: &[Point]) -> Vec<Pointfix> {
    let count = corners.len();
    let top = (0..count).min_by(|&a, &b| corners[a].y.total_cmp(&corners[b].y)).unwrap_or(0);
    let fixed = |value: f32| (value * 65536.0) as i32;
    let zigzag = |step: usize| {
        let along = step.div_ceil(2);
        let corner = corners[(top + if step % 2 == 1 { along } else { count - along }) % count];
        Pointfix { x: fixed(corner.x), y: fixed(corner.y) }
    };
    (0..count).map(zigzag).collect()
}
