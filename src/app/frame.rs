//! Lays out each window and puts its picture together.

use super::input::Drag;
use super::{App, CELEBRATION, Mode, Pane};
use crate::cube::Spot;
use crate::view::panel::Panel;
use crate::view::{Net, Picture, Rect, Solid, Tile, confetti, swatches};

impl App {
    /// What a window shows at the last tick.
    pub fn frame(&self, pane: Pane) -> Vec<Tile> {
        match (pane, &self.page) {
            (Pane::Net, _) => vec![self.net().draw(&self.picture(pane), self.net_lit)],
            (Pane::Solid, Some(page)) => vec![self.draw_page(page)],
            (Pane::Solid, None) => {
                let lines = self.strip_lines();
                let (above, strip) = self.split(lines.len());
                let mut status = self.panel().draw(strip, &lines);
                if let Mode::Painting(canvas) = &self.mode {
                    let row = self.swatch_row();
                    status.shapes.extend(swatches::draw(
                        row,
                        &self.style,
                        canvas.colour,
                        canvas.remaining(),
                    ));
                }
                vec![self.draw_solid(above), status]
            }
        }
    }

    fn draw_solid(&self, area: Rect) -> Tile {
        let (solid, mut picture) = (self.solid(), self.picture(Pane::Solid));
        let (size, tilt) = (self.game.size(), self.animation.tilt());
        let earlier = tilt.map(|_| picture.cube.after(self.animation.rewind()));
        picture.cube = earlier.as_ref().unwrap_or(picture.cube);
        for spot in picture.marked.iter_mut().chain(&mut picture.held) {
            *spot = self.animation.rewind().fold(*spot, |spot, turn| turn.carry(size, spot));
        }
        picture.marked.sort();
        picture.arrow.take_if(|_| tilt.is_some());
        let moving = tilt.is_some()
            || self.celebrating_since.is_some()
            || matches!(self.drag, Some(Drag::Looking(_)));
        // A turn's first frame looks like the one before it, and need not be painted.
        let tilt = tilt.filter(|tilt| tilt.quarters.abs() > 0.001);
        let mut tile = solid.draw(&picture, tilt, moving, area);
        if let Some(since) = self.celebrating_since {
            let moment = (self.now - since).div_duration_f32(CELEBRATION);
            tile.shapes.extend(confetti::draw(area, moment, self.style.mono));
        }
        tile
    }

    fn picture(&self, pane: Pane) -> Picture<'_> {
        let mut marked: Vec<Spot> =
            self.tutor.focus().map_or_else(|| self.faulty.clone(), |focus| focus.pieces);
        marked.sort();
        let held = match self.drag {
            Some(Drag::Holding(held_in, spot)) if held_in == pane && !self.game.is_locked() => {
                Some(spot)
            }
            _ => None,
        };
        let (cube, painted) = match &self.mode {
            Mode::Painting(canvas) => (&canvas.cube, Some(&canvas.painted[..])),
            _ => (self.game.cube(), None),
        };
        let named =
            self.tutor.has_lesson() || matches!(self.mode, Mode::Painting(_) | Mode::Typing(_));
        Picture { cube, style: &self.style, held, marked, painted, arrow: self.tutor.hint(), named }
    }

    pub(super) fn net(&self) -> Net {
        Net::new(self.game.size(), self.areas[Pane::Net as usize])
    }

    pub(super) fn solid(&self) -> Solid {
        Solid::new(self.game.size(), self.stage(), self.camera)
    }

    pub(super) fn panel(&self) -> Panel<'_> {
        Panel { metrics: &self.style.fonts.small, width: self.areas[Pane::Solid as usize].width }
    }

    /// The part of the solid window that the puzzle is fitted to.
    pub(super) fn stage(&self) -> Rect {
        self.split(self.strip_length()).0
    }

    pub(super) fn swatch_row(&self) -> Rect {
        let length = self.strip_length();
        self.panel().rows(self.split(length).1, length - swatches::LINES, swatches::LINES)
    }

    /// The solid window above a strip of so many lines, and the strip, which gets half at most.
    fn split(&self, lines: usize) -> (Rect, Rect) {
        let area = self.areas[Pane::Solid as usize];
        area.split_bottom(self.panel().height(lines).min(area.height / 2))
    }
}
