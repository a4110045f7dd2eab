//! A photograph, drawn at any size.

use std::sync::Arc;

use super::colour::Colour;

#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    width: usize,
    /// Row by row; at least one.
    pixels: Arc<[[u8; 3]]>,
}

impl Image {
    pub fn new(width: usize, pixels: &[[u8; 3]]) -> Self {
        Self { width, pixels: pixels.into() }
    }

    /// Blended from the four pixels round a point, which is given in shares of the two sides.
    pub(super) fn colour(&self, across: f32, down: f32) -> Colour {
        let around = |share: f32, count: usize| {
            let at = (share * count as f32 - 0.5).clamp(0.0, (count - 1) as f32);
            (at as usize, (at as usize + 1).min(count - 1), at.fract())
        };
        let (left, right, rightwards) = around(across, self.width);
        let (top, bottom, downwards) = around(down, self.pixels.len() / self.width);
        let pixel = |x, y: usize| Colour { rgb: self.pixels[y * self.width + x], alpha: u8::MAX };
        let row = |y| pixel(left, y).mixed(pixel(right, y), rightwards);
        row(top).mixed(row(bottom), downwards)
    }
}
