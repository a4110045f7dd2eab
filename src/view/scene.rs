//! What a window shows, as data: tiles of shapes in named inks. y grows downwards.

use std::ops::{Add, Mul, Sub};

use super::Typeface;
use crate::cube::Face;

/// A colour by its purpose; the palette decides what it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ink {
    Background,
    Foreground,
    Border,
    Frame,
    Label,
    Face(Face),
    /// The inside of the puzzle, seen while a layer turns, and arrows.
    Dark,
    /// The rim of an arrow.
    Light,
    /// The ring round a sticker that matters now.
    Mark,
    Panel,
    Text,
    Faint,
    Accent,
    Alert,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// At an angle in degrees, anticlockwise from the right as the player sees it.
    pub fn at_angle(degrees: f32) -> Self {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        Self::new(cosine, -sine)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The pixels between two opposite corners.
    pub fn between(a: Point, b: Point) -> Self {
        let (left, right) = (a.x.min(b.x).round() as i32, a.x.max(b.x).round() as i32);
        let (top, bottom) = (a.y.min(b.y).round() as i32, a.y.max(b.y).round() as i32);
        Self::new(left, top, right - left, bottom - top)
    }

    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)
    }

    pub fn centre(self) -> Point {
        Point::new((2 * self.x + self.width) as f32, (2 * self.y + self.height) as f32) * 0.5
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&(point.x.floor() as i32))
            && (self.y..self.bottom()).contains(&(point.y.floor() as i32))
    }

    /// The part in both; empty if there is none.
    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The smallest box around both.
    pub fn span(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// What is left above a strip at the bottom, and the strip.
    pub fn split_bottom(self, height: i32) -> (Self, Self) {
        let height = height.min(self.height);
        let above = self.height - height;
        (Self { height: above, ..self }, Self { y: self.y + above, height, ..self })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Boxes(Ink, Vec<Rect>),
    /// Always convex.
    Polygon(Ink, Vec<Point>),
    /// `x` and `y` are the left end of the baseline.
    Text {
        ink: Ink,
        typeface: Typeface,
        x: i32,
        y: i32,
        text: String,
    },
}

impl Shape {
    /// A box around a polygon, with a pixel to spare; other shapes do not say.
    pub fn bounds(&self) -> Option<Rect> {
        let Self::Polygon(_, corners) = self else { return None };
        let around = |corner: &Point| Rect::new(corner.x as i32 - 1, corner.y as i32 - 1, 3, 3);
        corners.iter().map(around).reduce(Rect::span)
    }
}

/// A part of a window that is repainted as one. The tiles of a window do not overlap.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub area: Rect,
    pub backdrop: Ink,
    /// Whether the polygons are few and small enough to ask the server to smooth them.
    pub smooth: bool,
    pub shapes: Vec<Shape>,
}

/// Collects boxes that do not overlap, so that each ink is drawn in one go.
#[derive(Default)]
pub struct Boxes(Vec<(Ink, Vec<Rect>)>);

impl Boxes {
    pub fn add(&mut self, ink: Ink, rect: Rect) {
        if rect.is_empty() {
            return;
        }
        match self.0.iter_mut().find(|(known, _)| *known == ink) {
            Some((_, rects)) => rects.push(rect),
            None => self.0.push((ink, vec![rect])),
        }
    }

    pub fn shapes(self) -> impl Iterator<Item = Shape> {
        self.0.into_iter().map(|(ink, rects)| Shape::Boxes(ink, rects))
    }
}
