//! Has the server draw shapes, on a pixmap so that no half-drawn frame is ever seen.

use x11rb::connection::Connection;
use x11rb::protocol::render::{ConnectionExt as _, PictureWrapper};
use x11rb::protocol::xproto::{
    self, ChangeGCAux, ClipOrdering, ConnectionExt, CoordMode, CreateGCAux, GcontextWrapper,
    PixmapWrapper, PolyShape, Rectangle, Window,
};

use super::painter::Painter;
use super::stream::ServerConnection;
use super::{Error, Server, unless_refused};
use crate::draw::scene::{Item, Point, Rect, Scene, Shape};

/// Twice an 8K screen.
const MOST_PIXELS: i64 = 64 << 20;
/// Keeps a request within the 16 kB that every server takes.
const BOXES_AT_ONCE: usize = 2000;

pub struct BackBuffer<'s> {
    connection: &'s ServerConnection,
    picture: Option<PictureWrapper<&'s ServerConnection>>,
    gc: GcontextWrapper<&'s ServerConnection>,
    pixmap: PixmapWrapper<&'s ServerConnection>,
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
        Shape::Mosaic(_) | Shape::Image(..) => false,
    }
}

impl<'s> BackBuffer<'s> {
    /// From the window's corner to the far one of an area; None if the server has no room.
    pub fn new(
        server: &'s Server,
        painter: &Painter<'s>,
        area: Rect,
    ) -> Result<Option<Self>, Error> {
        if i64::from(area.right()) * i64::from(area.bottom()) > MOST_PIXELS {
            return Ok(None);
        }
        let (connection, screen) = (&server.connection, server.screen());
        let id = connection.generate_id()?;
        let (width, height) = (area.right() as u16, area.bottom() as u16);
        let request =
            connection.create_pixmap(screen.root_depth, id, screen.root, width, height)?;
        let Some(()) = unless_refused(request.check())? else { return Ok(None) };
        let pixmap = PixmapWrapper::for_pixmap(connection, id);
        let quiet = CreateGCAux::new().graphics_exposures(0);
        let gc = GcontextWrapper::create_gc(connection, id, &quiet)?;
        let picture = painter.render.as_ref().map(|render| render.picture_of(id)).transpose()?;
        let (gc_clip, picture_clip) = (Vec::new(), Vec::new());
        Ok(Some(Self { connection, pixmap, picture, gc, foreground: None, gc_clip, picture_clip }))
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
        self.boxes(painter.colormap.pixel(scene.backdrop), &[rectangle(whole)], parts)?;
        for item in scene.items.iter().filter(|item| parts.iter().any(|part| item.touches(*part))) {
            let cut = item.is_cut.then(|| {
                let overlaps = parts.iter().map(|part| part.overlap(item.bounds));
                overlaps.filter(|overlap| !overlap.is_empty()).collect::<Vec<Rect>>()
            });
            self.draw(painter, item, cut.as_deref().unwrap_or(parts))?;
        }
        self.clip_gc(parts)?;
        let Rectangle { x, y, width, height } = rectangle(whole);
        let (pixmap, gc) = (self.pixmap.pixmap(), self.gc.gcontext());
        self.connection.copy_area(pixmap, window, gc, x, y, x, y, width, height)?;
        Ok(())
    }

    fn draw(&mut self, painter: &mut Painter, item: &Item, clip: &[Rect]) -> Result<(), Error> {
        let in_clip = |rects: &[Rect]| -> Vec<Rectangle> {
            let needed = rects.iter().filter(|rect| clip.iter().any(|part| part.touches(**rect)));
            needed.map(|rect| rectangle(rect.overlap(item.bounds))).collect()
        };
        match &item.shape {
            Shape::Boxes(colour, rects) if colour.is_opaque() => {
                return self.boxes(painter.colormap.pixel(*colour), &in_clip(rects), clip);
            }
            Shape::Draft(colour, corners) => {
                self.prepare_gc(painter.colormap.pixel(*colour), clip)?;
                let point =
                    |at: &Point| xproto::Point { x: at.x.round() as i16, y: at.y.round() as i16 };
                let points: Vec<xproto::Point> = corners.iter().map(point).collect();
                let (pixmap, gc) = (self.pixmap.pixmap(), self.gc.gcontext());
                let (shape, mode) = (PolyShape::CONVEX, CoordMode::ORIGIN);
                self.connection.fill_poly(pixmap, gc, shape, mode, &points)?;
                return Ok(());
            }
            _ => {}
        }
        let picture = self.picture.as_ref().map(PictureWrapper::picture);
        let Some((render, picture)) = painter.render.as_mut().zip(picture) else { return Ok(()) };
        if self.picture_clip != clip {
            self.picture_clip = clip.to_vec();
            self.connection.render_set_picture_clip_rectangles(picture, 0, 0, &rectangles(clip))?;
        }
        match &item.shape {
            Shape::Boxes(colour, rects) => render.boxes(picture, *colour, &in_clip(rects)),
            Shape::Polygon(colour, corners) => render.polygon(picture, *colour, corners),
            Shape::Text { colour, x, y, run } => {
                render.text(picture, *colour, [*x as i16, *y as i16], run)
            }
            Shape::Draft(..) | Shape::Mosaic(_) | Shape::Image(..) => Ok(()),
        }
    }

    fn boxes(&mut self, pixel: u32, boxes: &[Rectangle], clip: &[Rect]) -> Result<(), Error> {
        for some in boxes.chunks(BOXES_AT_ONCE) {
            self.prepare_gc(pixel, clip)?;
            self.connection.poly_fill_rectangle(self.pixmap.pixmap(), self.gc.gcontext(), some)?;
        }
        Ok(())
    }

    fn prepare_gc(&mut self, pixel: u32, clip: &[Rect]) -> Result<(), Error> {
        if self.foreground.replace(pixel) != Some(pixel) {
            self.connection.change_gc(self.gc.gcontext(), &ChangeGCAux::new().foreground(pixel))?;
        }
        self.clip_gc(clip)
    }

    fn clip_gc(&mut self, clip: &[Rect]) -> Result<(), Error> {
        if self.gc_clip != clip {
            self.gc_clip = clip.to_vec();
            let (gc, clip) = (self.gc.gcontext(), rectangles(clip));
            self.connection.set_clip_rectangles(ClipOrdering::UNSORTED, gc, 0, 0, &clip)?;
        }
        Ok(())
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
