//! Labels, paragraphs and icons.

use super::ui::Ui;
use crate::draw::scene::{Colour, Rect, Shape};
use crate::draw::text::{Font, FontStyle, Icon};

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub font: Font,
    pub colour: Colour,
    pub align: Align,
}

impl Pen {
    pub fn bold(self) -> Self {
        Self { font: Font { style: FontStyle::Bold, ..self.font }, ..self }
    }

    pub fn scaled(self, times: f32) -> Self {
        Self { font: Font::new(f32::from(self.font.size) * times, self.font.style), ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn flush_right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn line_height(self) -> i32 {
        i32::from(self.font.size) * 10 / 7
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl<C: Clone + PartialEq> Ui<'_, C> {
    pub fn pen(&self, colour: Colour) -> Pen {
        Pen { font: Font::new(self.text_size, FontStyle::Regular), colour, align: Align::Left }
    }

    pub fn text_pen(&self) -> Pen {
        self.pen(self.skin.text)
    }

    /// For what matters less.
    pub fn small_pen(&self) -> Pen {
        self.pen(self.skin.faint).scaled(0.9)
    }

    pub fn heading_pen(&self) -> Pen {
        self.text_pen().bold().scaled(1.1)
    }

    pub fn width(&self, text: &str, pen: Pen) -> i32 {
        self.fonts.width(text, pen.font)
    }

    /// One line, halfway down a box. What does not fit gives way to an ellipsis.
    pub fn label(&mut self, rect: Rect, text: &str, pen: Pen) {
        if !rect.touches(self.scene.clip) {
            return;
        }
        let run = self.fonts.fitted(text, pen.font, rect.width);
        let x = match pen.align {
            Align::Left => rect.x,
            Align::Centre => rect.x + (rect.width - run.width()) / 2,
            Align::Right => rect.right() - run.width(),
        };
        let y = rect.y + rect.height / 2 + self.fonts.baseline(pen.font);
        self.scene.add(Shape::Text { colour: pen.colour, x, y, run });
    }

    /// Cuts a label off the left of a row.
    pub fn label_left(&mut self, row: &mut Rect, text: &str, pen: Pen) {
        self.label(row.take_left(self.width(text, pen)), text, pen);
    }

    pub fn label_right(&mut self, row: &mut Rect, text: &str, pen: Pen) {
        self.label(row.take_right(self.width(text, pen)), text, pen.flush_right());
    }

    pub fn paragraph_height(&self, text: &str, pen: Pen, width: i32) -> i32 {
        self.fonts.wrap(text, pen.font, width).len() as i32 * pen.line_height()
    }

    /// Cuts as many lines off the top of an area as a text needs.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, pen: Pen) {
        for line in self.fonts.wrap(text, pen.font, area.width) {
            if area.height >= pen.line_height() {
                self.label(area.take_top(pen.line_height()), text[line].trim_end(), pen);
            }
        }
    }

    pub fn icon_side(&self) -> i32 {
        self.em(1.12)
    }

    pub fn icon(&mut self, rect: Rect, icon: Icon, colour: Colour) {
        let square = rect.centred(self.icon_side(), self.icon_side());
        let run = self.fonts.icon(icon, square.width.min(square.height));
        self.scene.add(Shape::Text { colour, x: square.x, y: square.bottom(), run });
    }
}
