//! Has the server draw shapes, on a pixmap so that no half-drawn frame is ever seen.

use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::render::{ConnectionExt as _, Picture};
use x11rb::protocol::xproto::{
    self, ChangeGCAux, ClipOrdering, ConnectionExt, CoordMode, CreateGCAux, Gcontext, Pixmap,
    PolyShape, Rectangle, Window,
};

use super::painter::Painter;
use super::{Error, Server};
use crate::draw::scene::{Colour, Item, Point, Rect, Scene, Shape};

/// Twice an 8K screen.
const MOST_PIXELS: i64 = 64 << 20;
/// Keeps a request within the 16 kB that every server takes.
const BOXES_AT_ONCE: usize = 2000;

pub struct BackBuffer<'s> {
    server: &'s Server,
    pixmap: Pixmap,
    picture: Option<Picture>,
    gc: Gcontext,
    /// What the server was last told, so that it is not told twice.
    foreground: Option<u32>,
    gc_clip: Vec<Rect>,
    picture_clip: Vec<Rect>,
}

/// Whether the server can draw an item by itself.
pub fn can_draw(item: &Item, painter: &Painter) -> bool {
    // Beyond this, coordinates overflow the protocol's.
    let is_near =
        |corners: &[Point]| corners.iter().all(|at| at.x.abs().max(at.y.abs()) < 16_000.0);
    match &item.shape {
        Shape::Boxes(colour, _) => colour.is_opaque() || painter.render.is_some(),
        Shape::Draft(_, corners) => is_near(corners),
        Shape::Polygon(_, corners) => painter.render.is_some() && is_near(corners),
        Shape::Text { .. } => painter.render.is_some(),
        Shape::Mosaic(_) => false,
    }
}

impl<'s> BackBuffer<'s> {
    /// From the window's corner to the far one of an area; None if the server has no room.
    pub fn new(server: &'s Server, painter: &Painter, area: Rect) -> Result<Option<Self>, Error> {
        if i64::from(area.right()) * i64::from(area.bottom()) > MOST_PIXELS {
            return Ok(None);
        }
        let (connection, screen) = (&server.connection, server.screen());
        let (pixmap, gc) = (connection.generate_id()?, connection.generate_id()?);
        let (width, height) = (area.right() as u16, area.bottom() as u16);
        match connection
            .create_pixmap(screen.root_depth, pixmap, screen.root, width, height)?
            .check()
        {
            Ok(()) => {}
            Err(ReplyError::X11Error(_)) => return Ok(None),
            Err(lost) => return Err(lost.into()),
        }
        connection.create_gc(gc, pixmap, &CreateGCAux::new().graphics_exposures(0))?;
        let picture =
            painter.render.as_ref().map(|render| render.picture_of(pixmap)).transpose()?;
        let (gc_clip, picture_clip) = (Vec::new(), Vec::new());
        Ok(Some(Self { server, pixmap, picture, gc, foreground: None, gc_clip, picture_clip }))
    }

    /// Every item that touches the parts must be one that the server can draw.
    pub fn paint(
        &mut self,
        painter: &mut Painter,
        window: Window,
        scene: &Scene,
        parts: &[Rect],
    ) -> Result<(), Error> {
        let Some(whole) = parts.iter().copied().reduce(Rect::span) else { return Ok(()) };
        self.boxes(painter, scene.backdrop, &[rectangle(whole)], parts)?;
        for item in scene.items.iter().filter(|item| parts.iter().any(|part| item.touches(*part))) {
            let cut = item.is_cut.then(|| {
                let overlaps = parts.iter().map(|part| part.overlap(item.bounds));
                overlaps.filter(|overlap| !overlap.is_empty()).collect::<Vec<Rect>>()
            });
            self.draw(painter, item, cut.as_deref().unwrap_or(parts))?;
        }
        self.clip_gc(parts)?;
        let Rectangle { x, y, width, height } = rectangle(whole);
        self.server.connection.copy_area(
            self.pixmap,
            window,
            self.gc,
            x,
            y,
            x,
            y,
            width,
            height,
        )?;
        Ok(())
    }

    fn draw(&mut self, painter: &mut Painter, item: &Item, clip: &[Rect]) -> Result<(), Error> {
        let in_clip = |rects: &[Rect]| -> Vec<Rectangle> {
            let needed = rects.iter().filter(|rect| clip.iter().any(|part| part.touches(**rect)));
            needed.map(|rect| rectangle(rect.overlap(item.bounds))).collect()
        };
        match &item.shape {
            Shape::Boxes(colour, rects) if colour.is_opaque() => {
                return self.boxes(painter, *colour, &in_clip(rects), clip);
            }
            Shape::Draft(colour, corners) => {
                self.prepare_gc(painter, *colour, clip)?;
                let point =
                    |at: &Point| xproto::Point { x: at.x.round() as i16, y: at.y.round() as i16 };
                let points: Vec<xproto::Point> = corners.iter().map(point).collect();
                let (shape, mode) = (PolyShape::CONVEX, CoordMode::ORIGIN);
                self.server.connection.fill_poly(self.pixmap, self.gc, shape, mode, &points)?;
                return Ok(());
            }
            _ => {}
        }
        let (Some(render), Some(picture)) = (&mut painter.render, self.picture) else {
            return Ok(());
        };
        if self.picture_clip != clip {
            self.picture_clip = clip.to_vec();
            self.server.connection.render_set_picture_clip_rectangles(
                picture,
                0,
                0,
                &rectangles(clip),
            )?;
        }
        match &item.shape {
            Shape::Boxes(colour, rects) => render.boxes(picture, *colour, &in_clip(rects)),
            Shape::Polygon(colour, corners) => render.polygon(picture, *colour, corners),
            Shape::Text { colour, x, y, run } => {
                render.text(picture, *colour, [*x as i16, *y as i16], run)
            }
            Shape::Draft(..) | Shape::Mosaic(_) => Ok(()),
        }
    }

    fn boxes(
        &mut self,
        painter: &mut Painter,
        colour: Colour,
        boxes: &[Rectangle],
        clip: &[Rect],
    ) -> Result<(), Error> {
        for some in boxes.chunks(BOXES_AT_ONCE) {
            self.prepare_gc(painter, colour, clip)?;
            self.server.connection.poly_fill_rectangle(self.pixmap, self.gc, some)?;
        }
        Ok(())
    }

    fn prepare_gc(
        &mut self,
        painter: &mut Painter,
        colour: Colour,
        clip: &[Rect],
    ) -> Result<(), Error> {
        let pixel = painter.colormap.pixel(colour);
        if self.foreground.replace(pixel) != Some(pixel) {
            self.server.connection.change_gc(self.gc, &ChangeGCAux::new().foreground(pixel))?;
        }
        self.clip_gc(clip)
    }

    fn clip_gc(&mut self, clip: &[Rect]) -> Result<(), Error> {
        if self.gc_clip != clip {
            self.gc_clip = clip.to_vec();
            self.server.connection.set_clip_rectangles(
                ClipOrdering::UNSORTED,
                self.gc,
                0,
                0,
                &rectangles(clip),
            )?;
        }
        Ok(())
    }
}

impl Drop for BackBuffer<'_> {
    /// A failure here means a lost connection, which the next request reports.
    fn drop(&mut self) {
        let connection = &self.server.connection;
        let _ = self.picture.map(|picture| connection.render_free_picture(picture));
        let _ = connection.free_gc(self.gc);
        let _ = connection.free_pixmap(self.pixmap);
    }
}

/// The box must lie in a window.
fn rectangle(rect: Rect) -> Rectangle {
    Rectangle {
        x: rect.x as i16,
        y: rect.y as i16,
        width: rect.width as u16,
        height: rect.height as u16,
    }
}

fn rectangles(rects: &[Rect]) -> Vec<Rectangle> {
    rects.iter().copied().map(rectangle).collect()
}
