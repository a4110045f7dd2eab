//! Paints tiles into a window, through a pixmap so that no half-drawn frame is ever seen.

use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::render::{self, ConnectionExt as _, CreatePictureAux, PictOp, Pointfix};
use x11rb::protocol::xproto::{
    self, ChangeGCAux, ClipOrdering, ConnectionExt, CoordMode, CreateGCAux, Drawable, Gcontext,
    PolyShape, Rectangle, Window,
};

use super::segment::Segment;
use super::toolbox::{Smoothing, Toolbox};
use super::{Error, Server};
use crate::view::{Ink, Metrics, Point, Rect, Shape, Tile, damage};

/// Twice an 8K screen. A larger window is painted directly, and may flicker.
const LARGEST_PIXMAP: u32 = 64 << 20;
/// Keeps a request within the 16 kB that every server takes.
const BOXES_AT_ONCE: usize = 2000;

pub struct Canvas<'s> {
    server: &'s Server,
    window: Window,
    /// The pixmap, or else the window.
    target: Drawable,
    picture: Option<render::Picture>,
    segment: Option<Segment<'s>>,
    gc: Gcontext,
    /// The graphics context's foreground.
    ink: Option<Ink>,
    /// What the window shows.
    tiles: Vec<Tile>,
}

impl<'s> Canvas<'s> {
    pub fn new(
        server: &'s Server,
        tools: &Toolbox,
        window: Window,
        (width, height): (u16, u16),
    ) -> Result<Self, Error> {
        let connection = &server.connection;
        let (mut target, gc) = (window, connection.generate_id()?);
        let pixels = u32::from(width) * u32::from(height);
        if pixels <= LARGEST_PIXMAP {
            let pixmap = connection.generate_id()?;
            match connection
                .create_pixmap(server.screen().root_depth, pixmap, window, width, height)?
                .check()
            {
                Ok(()) => target = pixmap,
                Err(ReplyError::X11Error(_)) => {}
                Err(lost) => return Err(lost.into()),
            }
        }
        connection.create_gc(gc, target, &CreateGCAux::new().graphics_exposures(0))?;
        let (mut picture, mut segment) = (None, None);
        match &tools.smoothing {
            Smoothing::Local if target != window => segment = Segment::new(server, pixels)?,
            Smoothing::Remote(render) => {
                let id = *picture.insert(connection.generate_id()?);
                connection.render_create_picture(
                    id,
                    target,
                    render.window_format,
                    &CreatePictureAux::new(),
                )?;
            }
            Smoothing::Local | Smoothing::None => {}
        }
        Ok(Self { server, window, target, picture, segment, gc, ink: None, tiles: Vec::new() })
    }

    /// The window has lost its contents.
    pub fn forget(&mut self) {
        self.tiles.clear();
    }

    /// Paints what has changed, and says whether anything had.
    pub fn show(&mut self, tools: &Toolbox, tiles: Vec<Tile>) -> Result<bool, Error> {
        let mut changed = false;
        for (index, tile) in tiles.iter().enumerate() {
            let parts = damage::between(self.tiles.get(index), tile);
            if !parts.is_empty() {
                self.paint(tools, tile, &parts)?;
                changed = true;
            }
        }
        self.tiles = tiles;
        Ok(changed)
    }

    fn paint(&mut self, tools: &Toolbox, tile: &Tile, parts: &[Rect]) -> Result<(), Error> {
        let (connection, area) = (&self.server.connection, rectangle(tile.area));
        let clip: Vec<Rectangle> = parts.iter().copied().map(rectangle).collect();
        connection.set_clip_rectangles(ClipOrdering::UNSORTED, self.gc, 0, 0, &clip)?;
        if let Some(picture) = self.picture {
            connection.render_set_picture_clip_rectangles(picture, 0, 0, &clip)?;
        }
        let is_text = |shape: &Shape| matches!(shape, Shape::Text { .. });
        let has_polygons = tile.shapes.iter().any(|shape| matches!(shape, Shape::Polygon(..)));
        // An image arrives whole, so it needs the pixmap only if text must go on top.
        let is_direct = !tile.shapes.iter().any(is_text);
        let is_rastered = match &self.segment {
            Some(segment) if has_polygons => segment.paint(
                tile,
                parts,
                &tools.palette,
                if is_direct { self.window } else { self.target },
                self.gc,
            )?,
            _ => false,
        };
        if !is_rastered {
            self.boxes(tools, tile.backdrop, &[tile.area])?;
        } else if is_direct {
            return Ok(());
        }
        let is_needed = |shape: &&Shape| match shape.bounds() {
            _ if is_rastered => is_text(shape),
            Some(bounds) => parts.iter().any(|part| !part.overlap(bounds).is_empty()),
            None => true,
        };
        for shape in tile.shapes.iter().filter(is_needed) {
            match shape {
                Shape::Boxes(ink, rects) => self.boxes(tools, *ink, rects)?,
                Shape::Polygon(ink, corners) => self.polygon(tools, *ink, corners, tile.smooth)?,
                Shape::Text { ink, typeface, x, y, text } => {
                    self.use_ink(tools, *ink)?;
                    connection.change_gc(
                        self.gc,
                        &ChangeGCAux::new().font(tools.fonts[*typeface as usize]),
                    )?;
                    connection.poly_text8(
                        self.target,
                        self.gc,
                        short(*x),
                        short(*y),
                        &text_items(text),
                    )?;
                }
            }
        }
        if self.target != self.window {
            let Rectangle { x, y, width, height } = area;
            connection.copy_area(self.target, self.window, self.gc, x, y, x, y, width, height)?;
        }
        Ok(())
    }

    fn use_ink(&mut self, tools: &Toolbox, ink: Ink) -> Result<(), Error> {
        if self.ink.replace(ink) != Some(ink) {
            let change = ChangeGCAux::new().foreground(tools.palette.colour(ink).pixel);
            self.server.connection.change_gc(self.gc, &change)?;
        }
        Ok(())
    }

    fn boxes(&mut self, tools: &Toolbox, ink: Ink, rects: &[Rect]) -> Result<(), Error> {
        self.use_ink(tools, ink)?;
        for some in rects.chunks(BOXES_AT_ONCE) {
            let rectangles: Vec<Rectangle> = some.iter().copied().map(rectangle).collect();
            self.server.connection.poly_fill_rectangle(self.target, self.gc, &rectangles)?;
        }
        Ok(())
    }

    fn polygon(
        &mut self,
        tools: &Toolbox,
        ink: Ink,
        corners: &[Point],
        smooth: bool,
    ) -> Result<(), Error> {
        let connection = &self.server.connection;
        if let (Smoothing::Remote(smoothing), Some(picture), true) =
            (&tools.smoothing, self.picture, smooth)
        {
            let source = smoothing.sources[tools.palette.index(ink)];
            connection.render_tri_strip(
                PictOp::OVER,
                source,
                picture,
                smoothing.mask_format,
                0,
                0,
                &strip(corners),
            )?;
        } else {
            self.use_ink(tools, ink)?;
            let point = |corner: &Point| xproto::Point {
                x: corner.x.round() as i16,
                y: corner.y.round() as i16,
            };
            let points: Vec<xproto::Point> = corners.iter().map(point).collect();
            connection.fill_poly(
                self.target,
                self.gc,
                PolyShape::CONVEX,
                CoordMode::ORIGIN,
                &points,
            )?;
        }
        Ok(())
    }
}

impl Drop for Canvas<'_> {
    /// A failure here means a lost connection, which the next request reports.
    fn drop(&mut self) {
        let connection = &self.server.connection;
        let _ = self.picture.map(|picture| connection.render_free_picture(picture));
        let _ = connection.free_gc(self.gc);
        if self.target != self.window {
            let _ = connection.free_pixmap(self.target);
        }
    }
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

/// Runs of at most 254 characters, each after its length and a zero offset.
fn text_items(text: &str) -> Vec<u8> {
    let bytes: Vec<u8> = text.chars().map(Metrics::byte).collect();
    bytes.chunks(254).flat_map(|run| [&[run.len() as u8, 0], run].concat()).collect()
}

fn short(value: i32) -> i16 {
    value.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

fn rectangle(rect: Rect) -> Rectangle {
    let length = |value: i32| value.clamp(0, u16::MAX.into()) as u16;
    Rectangle {
        x: short(rect.x),
        y: short(rect.y),
        width: length(rect.width),
        height: length(rect.height),
    }
}
