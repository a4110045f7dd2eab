//! The display list. Later shapes cover earlier ones.

use std::ops::Range;

use super::colour::Colour;
use super::geometry::{Point, Rect};
use super::image::Image;
use super::mosaic::Mosaic;
use super::outline;
use crate::draw::text::GlyphRun;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Boxes(Colour, Vec<Rect>),
    /// Always convex.
    Polygon(Colour, Vec<Point>),
    /// A polygon that need not be smoothed, because another frame follows at once.
    Draft(Colour, Vec<Point>),
    Mosaic(Box<Mosaic>),
    /// Stretched over a box.
    Image(Rect, Image),
    /// `x` and `y` are the left end of the baseline.
    Text {
        colour: Colour,
        x: i32,
        y: i32,
        run: GlyphRun,
    },
}

impl Shape {
    fn extent(&self) -> Option<Rect> {
        match self {
            Self::Boxes(colour, _) | Self::Polygon(colour, _) if colour.alpha == 0 => None,
            Self::Boxes(_, rects) => rects.iter().copied().reduce(Rect::span),
            Self::Polygon(_, corners) | Self::Draft(_, corners) => Some(Rect::around(corners)),
            Self::Mosaic(mosaic) => Some(Rect::around(&mosaic.corners())),
            Self::Image(rect, _) => Some(*rect),
            Self::Text { x, y, run, .. } => {
                let boxes = run.placed().map(|(pen, glyph)| {
                    Rect::new(x + pen + glyph.left, y - glyph.top, glyph.width, glyph.height)
                });
                boxes.filter(|rect| !rect.is_empty()).reduce(Rect::span)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub shape: Shape,
    /// No pixel outside is touched.
    pub bounds: Rect,
    /// Whether the shape reaches beyond its bounds, and must be clipped.
    pub is_cut: bool,
}

impl Item {
    /// Whether it may have a pixel in a box.
    pub fn touches(&self, rect: Rect) -> bool {
        let overlap = self.bounds.overlap(rect);
        !overlap.is_empty() && !self.narrowed(overlap).is_empty()
    }

    /// Of a box within its bounds, the columns in which it may have a pixel.
    pub fn narrowed(&self, part: Rect) -> Rect {
        match &self.shape {
            _ if part == self.bounds && !self.is_cut => part,
            Shape::Polygon(_, corners) | Shape::Draft(_, corners) => {
                outline::narrowed(part, corners)
            }
            Shape::Mosaic(mosaic) => outline::narrowed(part, &mosaic.corners()),
            Shape::Boxes(..) | Shape::Image(..) | Shape::Text { .. } => part,
        }
    }

    /// Its corners, if it is a polygon that nothing shows through.
    pub fn opaque_outline(&self) -> Option<&[Point]> {
        match &self.shape {
            Shape::Polygon(colour, corners) | Shape::Draft(colour, corners) => {
                colour.is_opaque().then_some(corners)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub area: Rect,
    pub backdrop: Colour,
    pub items: Vec<Item>,
    /// What is added from now on is cut to this.
    pub clip: Rect,
    /// The runs of items that a [`Frame::Moved`] can replace.
    pub runs: Vec<Range<usize>>,
}

/// What a window is to show next.
pub enum Frame {
    Whole(Scene),
    /// The last scene, with other items in some of its runs.
    Moved(Vec<(usize, Vec<Item>)>),
}

impl Scene {
    pub fn new(area: Rect, backdrop: Colour) -> Self {
        Self { area, backdrop, items: Vec::new(), clip: area, runs: Vec::new() }
    }

    pub fn add(&mut self, shape: Shape) {
        let Some(extent) = shape.extent() else { return };
        let bounds = extent.overlap(self.clip);
        if !bounds.is_empty() {
            self.items.push(Item { shape, bounds, is_cut: bounds != extent });
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.add(Shape::Boxes(colour, vec![rect]));
    }

    pub fn add_run(&mut self, items: Vec<Item>) {
        self.runs.push(self.items.len()..self.items.len() + items.len());
        self.items.extend(items);
    }

    pub fn replace_run(&mut self, run: usize, items: Vec<Item>) {
        let old = self.runs[run].clone();
        let moved = |place: usize| place - old.len() + items.len();
        self.runs[run].end = moved(old.end);
        for later in &mut self.runs[run + 1..] {
            *later = moved(later.start)..moved(later.end);
        }
        self.items.splice(old, items);
    }

    /// All the text, for tests to read.
    #[cfg(test)]
    pub fn words(&self) -> Vec<&str> {
        let texts = self.items.iter().filter_map(|item| match &item.shape {
            Shape::Text { run, .. } => Some(run.text.as_str()),
            _ => None,
        });
        texts.collect()
    }
}

impl Extend<Shape> for Scene {
    fn extend<I: IntoIterator<Item = Shape>>(&mut self, shapes: I) {
        shapes.into_iter().for_each(|shape| self.add(shape));
    }
}

/// Collects boxes that do not overlap, so that each colour is drawn in one go.
#[derive(Default)]
pub struct Boxes(Vec<(Colour, Vec<Rect>)>);

impl Boxes {
    pub fn add(&mut self, colour: Colour, rect: Rect) {
        if rect.is_empty() {
            return;
        }
        match self.0.iter_mut().find(|(known, _)| *known == colour) {
            Some((_, rects)) => rects.push(rect),
            None => self.0.push((colour, vec![rect])),
        }
    }

    pub fn shapes(self) -> impl Iterator<Item = Shape> {
        self.0.into_iter().map(|(colour, rects)| Shape::Boxes(colour, rects))
    }
}
