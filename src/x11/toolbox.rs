//! What the server holds for drawing in either window: colours, fonts and RENDER's sources.

use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::render::{self, ConnectionExt as _, PictType, Pictformat};
use x11rb::protocol::shm;
use x11rb::protocol::xproto::{Font, VisualClass};

use super::palette::Palette;
use super::segment::Segment;
use super::{Error, Server, fonts};
use crate::config::Settings;
use crate::view::{Fonts, Style};

pub struct Toolbox {
    pub palette: Palette,
    /// By `Typeface`.
    pub fonts: [Font; 2],
    pub smoothing: Smoothing,
}

/// Who smooths the edges of polygons.
pub enum Smoothing {
    /// We do, into shared memory, which costs least.
    Local,
    /// The server does, so that little is sent to it over a network.
    Remote(Render),
    /// Nobody: without true colour, without either extension, and in mono.
    None,
}

pub struct Render {
    pub window_format: Pictformat,
    pub mask_format: Pictformat,
    /// In the palette's order.
    pub sources: Vec<render::Picture>,
}

impl Toolbox {
    pub fn new(
        server: &Server,
        settings: &Settings,
        warnings: &mut Vec<String>,
    ) -> Result<(Self, Style), Error> {
        server.connection.prefetch_extension_information(shm::X11_EXTENSION_NAME)?;
        let palette = Palette::new(server, settings, warnings)?;
        let [(label_font, label), (small_font, small)] = fonts::open(server, settings, warnings)?;
        let smoothing = Smoothing::new(server, &palette)?;
        let frugal = !matches!(smoothing, Smoothing::Local);
        let style = Style {
            mono: palette.mono,
            frugal,
            letters: palette.letters,
            fonts: Fonts { label, small },
        };
        Ok((Self { palette, fonts: [label_font, small_font], smoothing }, style))
    }
}

impl Smoothing {
    fn new(server: &Server, palette: &Palette) -> Result<Self, Error> {
        let is_true_colour =
            server.visual_class() == VisualClass::TRUE_COLOR && server.screen().root_depth >= 15;
        Ok(if palette.mono || !is_true_colour {
            Self::None
        } else if Segment::is_possible(server)? {
            Self::Local
        } else {
            Render::new(server, palette)?.map_or(Self::None, Self::Remote)
        })
    }
}

impl Render {
    fn new(server: &Server, palette: &Palette) -> Result<Option<Self>, Error> {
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
        let mut sources = Vec::new();
        for colour in &palette.colours {
            let ([red, green, blue], source) = (colour.rgb.0, connection.generate_id()?);
            connection.render_create_solid_fill(
                source,
                render::Color { red, green, blue, alpha: 0xffff },
            )?;
            sources.push(source);
        }
        Ok(Some(Self { window_format: window.format, mask_format: mask.id, sources }))
    }
}
