//! Keeps a window showing the latest scene, by painting only what has changed.

use x11rb::protocol::xproto::Window;

use super::back_buffer::{self, BackBuffer};
use super::painter::Painter;
use super::segment::Segment;
use super::{Error, Server};
use crate::draw::scene::{Colour, Damage, Frame, Rect, Scene};

pub struct Canvas<'s> {
    server: &'s Server,
    window: Window,
    /// Around all that has ever been exposed; a window can be far larger than the screen.
    seen: Option<Rect>,
    /// What has been exposed since the last frame.
    exposed: Vec<Rect>,
    /// What the server fills the window with, if we have never painted on it.
    blank: Option<Colour>,
    shown: Option<Scene>,
    /// The area that these two were made for.
    buffered: Rect,
    segment: Option<Segment<'s>>,
    back_buffer: Option<BackBuffer<'s>>,
}

impl<'s> Canvas<'s> {
    pub fn new(server: &'s Server, window: Window, blank: Option<Colour>) -> Self {
        Self {
            server,
            window,
            seen: None,
            exposed: Vec::new(),
            blank,
            shown: None,
            buffered: Rect::default(),
            segment: None,
            back_buffer: None,
        }
    }

    pub fn is_visible(&self) -> bool {
        self.seen.is_some()
    }

    pub fn has_scene(&self) -> bool {
        self.shown.is_some()
    }

    pub fn expose(&mut self, rect: Rect) {
        self.seen = Some(self.seen.map_or(rect, |seen| seen.span(rect)));
        self.exposed.push(rect);
    }

    /// Whether the server must finish this frame before it is given another.
    pub fn show(&mut self, painter: &mut Painter<'s>, frame: Frame) -> Result<bool, Error> {
        let window = match (&frame, &self.shown) {
            (Frame::Whole(scene), _) | (_, Some(scene)) => scene.area,
            (_, None) => return Ok(false),
        };
        let area = self.seen.unwrap_or_default().overlap(window);
        if let Some(colour) = self.blank.take() {
            self.exposed.clear();
            self.shown = Some(Scene::new(window, colour));
        }
        let mut damage = Damage::within(area);
        self.exposed.drain(..).for_each(|rect| damage.add(rect));
        let scene = match (frame, self.shown.take()) {
            (Frame::Whole(scene), Some(shown)) => {
                damage.add_changes(&shown, &scene);
                scene
            }
            (Frame::Whole(scene), None) => {
                damage.add(area);
                scene
            }
            (Frame::Moved(runs), Some(mut shown)) => {
                for (run, items) in runs.into_iter().rev() {
                    damage.add_replacement(&shown, run, &items);
                    shown.replace_run(run, items);
                }
                shown
            }
            (Frame::Moved(_), None) => return Ok(false),
        };
        let parts = damage.parts();
        let must_await = !parts.is_empty() && self.paint(painter, &scene, area, &parts)?;
        self.shown = Some(scene);
        Ok(must_await)
    }

    fn fit_buffers(&mut self, painter: &Painter<'s>, area: Rect) -> Result<(), Error> {
        if std::mem::replace(&mut self.buffered, area) != area {
            (self.segment, self.back_buffer) = (None, None);
            if painter.shares_memory {
                self.segment = Segment::new(self.server, area.area() as u32)?;
            } else {
                self.back_buffer = BackBuffer::new(self.server, painter, area)?;
            }
        }
        Ok(())
    }

    fn paint(
        &mut self,
        painter: &mut Painter<'s>,
        scene: &Scene,
        area: Rect,
        parts: &[Rect],
    ) -> Result<bool, Error> {
        self.fit_buffers(painter, area)?;
        if let Some(segment) = &mut self.segment
            && segment.paint(&mut painter.rasterizer, scene, parts, (self.window, painter.gc))?
        {
            return Ok(segment.must_await());
        }
        painter.allocate(scene)?;
        let undrawable: Vec<_> =
            scene.items.iter().filter(|item| !back_buffer::can_draw(item, painter)).collect();
        let (drawn, sent): (Vec<Rect>, Vec<Rect>) = parts.iter().partition(|&&part| {
            self.back_buffer.is_some() && !undrawable.iter().any(|item| item.touches(part))
        });
        if let Some(back_buffer) = &mut self.back_buffer {
            back_buffer.paint(painter, self.window, scene, &drawn)?;
        }
        sent.into_iter().try_for_each(|part| painter.put_image(self.window, scene, part))?;
        Ok(true)
    }
}
