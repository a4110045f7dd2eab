//! Points and boxes in a window. y grows downwards.

use std::ops::{Add, Mul, Sub};

/// Beyond every window, yet far from overflowing.
const FAR: f32 = 1e8;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

    /// In pixels.
    pub fn area(self) -> usize {
        self.width.max(0) as usize * self.height.max(0) as usize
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

    pub fn touches(self, other: Self) -> bool {
        !self.overlap(other).is_empty()
    }

    /// The pixels that some points could touch.
    pub fn around(points: &[Point]) -> Self {
        let (mut low, mut high) = (Point::new(FAR, FAR), Point::new(-FAR, -FAR));
        for point in points {
            low = Point::new(low.x.min(point.x), low.y.min(point.y));
            high = Point::new(high.x.max(point.x), high.y.max(point.y));
        }
        let pixel = |value: f32| value.clamp(-FAR, FAR) as i32;
        let (x, y) = (pixel(low.x - 1.0), pixel(low.y - 1.0));
        Self::new(x, y, pixel(high.x) + 2 - x, pixel(high.y) + 2 - y)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let (right, bottom) = (self.right(), self.bottom());
        [(self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)]
            .map(|(x, y)| Point::new(x as f32, y as f32))
    }

    pub fn padded(self, across: i32, down: i32) -> Self {
        let (width, height) = (self.width - 2 * across, self.height - 2 * down);
        Self::new(self.x + across, self.y + down, width.max(0), height.max(0))
    }

    /// A box in the middle of this one, and no larger.
    pub fn centred(self, width: i32, height: i32) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        let (x, y) = (self.x + (self.width - width) / 2, self.y + (self.height - height) / 2);
        Self::new(x, y, width, height)
    }

    /// Cuts a strip off the top and returns it. Layouts are built from these four cuts.
    pub fn take_top(&mut self, height: i32) -> Self {
        let strip = Self { height: height.min(self.height).max(0), ..*self };
        (self.y, self.height) = (strip.bottom(), self.height - strip.height);
        strip
    }

    pub fn take_bottom(&mut self, height: i32) -> Self {
        let height = height.min(self.height).max(0);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn take_left(&mut self, width: i32) -> Self {
        let strip = Self { width: width.min(self.width).max(0), ..*self };
        (self.x, self.width) = (strip.right(), self.width - strip.width);
        strip
    }

    pub fn take_right(&mut self, width: i32) -> Self {
        let width = width.min(self.width).max(0);
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }
}
