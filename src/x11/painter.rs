//! What both windows paint with, and which way the pixels take.

use x11rb::connection::{Connection, RequestConnection};
use x11rb::image::Image;
use x11rb::protocol::shm;
use x11rb::protocol::xproto::{ConnectionExt, CreateGCAux, Gcontext, VisualClass, Window};

use super::colormap::Colormap;
use super::render::Render;
use super::segment::Segment;
use super::{Error, Server, colours};
use crate::app::Screen;
use crate::config::Settings;
use crate::draw::scene::raster::Rasterizer;
use crate::draw::scene::{Colour, Rect, Scene, Shape};

pub struct Painter<'s> {
    server: &'s Server,
    pub colormap: Colormap<'s>,
    pub rasterizer: Rasterizer,
    /// For images; it has no clip.
    pub gc: Gcontext,
    /// Whether our pixels can reach the server through shared memory, which costs least.
    pub shares_memory: bool,
    /// Otherwise the server smooths shapes for us if it can, so that little is sent.
    pub render: Option<Render<'s>>,
}

impl<'s> Painter<'s> {
    pub fn new(
        server: &'s Server,
        settings: &Settings,
        warnings: &mut Vec<String>,
    ) -> Result<(Self, Screen), Error> {
        let connection = &server.connection;
        connection.prefetch_extension_information(shm::X11_EXTENSION_NAME)?;
        let class = server.visual().map_or(VisualClass::STATIC_GRAY, |visual| visual.class);
        let is_grey = matches!(class, VisualClass::STATIC_GRAY | VisualClass::GRAY_SCALE);
        let (scale, is_mono) = (server.scale(settings), settings.mono || is_grey);
        let mut screen = Screen { scale, is_mono, ..colours::look_up(server, settings, warnings)? };
        let (mut colormap, palette) = (Colormap::new(server), screen.palette(settings));
        let essential = palette.faces.into_iter().chain([palette.background, palette.foreground]);
        if !colormap.allocate(essential)? && !screen.is_mono {
            warnings.push("the colour map is full; drawing as with -mono".to_owned());
            screen.is_mono = true;
        }
        if !screen.is_mono {
            // For the edges of letters.
            colormap.allocate((1..8).map(|step| Colour::hex(0x20_2020 * step)))?;
        }
        let shares_memory = Segment::is_possible(server)?;
        let can_blend =
            class == VisualClass::TRUE_COLOR && server.screen().root_depth >= 15 && !screen.is_mono;
        let render = if can_blend && !shares_memory { Render::new(server)? } else { None };
        let (gc, root) = (connection.generate_id()?, server.screen().root);
        connection.create_gc(gc, root, &CreateGCAux::new().graphics_exposures(0))?;
        screen.low_bandwidth = !shares_memory;
        let rasterizer = Rasterizer::new(screen.is_mono);
        Ok((Self { server, colormap, rasterizer, gc, shares_memory, render }, screen))
    }

    /// On a screen with a colour map, gets cells for a scene's flat colours.
    pub fn allocate(&mut self, scene: &Scene) -> Result<(), Error> {
        let colours = scene.items.iter().flat_map(|item| match &item.shape {
            Shape::Boxes(colour, _) | Shape::Polygon(colour, _) | Shape::Text { colour, .. } => {
                std::slice::from_ref(colour)
            }
            Shape::Mosaic(mosaic) => &mosaic.colours[..],
            Shape::Draft(..) | Shape::Image(..) => &[],
        });
        let opaque = colours.copied().filter(|colour| colour.is_opaque());
        self.colormap.allocate(opaque.chain([scene.backdrop])).map(drop)
    }

    /// The way that works with every server and every shape.
    pub fn put_image(&mut self, window: Window, scene: &Scene, part: Rect) -> Result<(), Error> {
        let (connection, depth) = (&self.server.connection, self.server.screen().root_depth);
        let (width, height) = (part.width as u16, part.height as u16);
        let mut image = Image::allocate_native(width, height, depth, connection.setup())
            .map_err(x11rb::errors::ConnectionError::from)?;
        for (y, row) in (0..).zip(self.rasterizer.paint(scene, &[part]).chunks(width.into())) {
            let mut columns = 0..;
            // Most pixels are like the one before.
            for run in row.chunk_by(|one, next| one == next) {
                let [blue, green, red, _] = run[0];
                let number =
                    self.colormap.pixel(Colour { rgb: [red, green, blue], alpha: u8::MAX });
                columns.by_ref().take(run.len()).for_each(|x| image.put_pixel(x, y, number));
            }
        }
        image.put(connection, window, self.gc, part.x as i16, part.y as i16)?;
        Ok(())
    }
}
