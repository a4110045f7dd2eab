//! The window's icon: a solved cube, pixel by pixel.

use super::camera::Camera;
use super::solid::Solid;
use crate::cube::{Face, Size};
use crate::draw::scene::{Point, Rect};

pub const SIDE: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dot {
    Outside,
    Plastic,
    Sticker(Face),
}

/// Row by row.
pub fn dots() -> Vec<Dot> {
    let area = Rect::new(0, 0, SIDE as i32, SIDE as i32).inset(-1);
    let surfaces = Solid::alone(Size::STANDARD, area, Camera::isometric(1)).surfaces();
    let dot_at = |point| {
        surfaces.iter().find_map(|surface| {
            let (column, row) = surface.locate(point)?;
            let inside = [column, row].iter().all(|part| (0.1..0.9).contains(&part.fract()));
            Some(if inside { Dot::Sticker(surface.face) } else { Dot::Plastic })
        })
    };
    let centre =
        |index: usize| Point::new((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5);
    (0..SIDE * SIDE).map(|index| dot_at(centre(index)).unwrap_or(Dot::Outside)).collect()
}
