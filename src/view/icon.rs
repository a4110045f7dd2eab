//! The window's icon: a solved cube, pixel by pixel.

use super::solid::{Figure, diagonal};
use super::{Camera, Ink, Point, Surface};
use crate::cube::Size;

pub const SIDE: usize = 48;

/// Row by row; None is transparent.
pub fn pixels() -> Vec<Option<Ink>> {
    let (size, half) = (Size::STANDARD, SIDE as f32 / 2.0);
    let scale = 1.05 * half / diagonal(size);
    let figure = Figure { camera: Camera::isometric(1), centre: Point::new(half, half), scale };
    let surfaces: Vec<Surface> = figure.surfaces(size).collect();
    let ink_at = |point| {
        surfaces.iter().find_map(|surface| {
            let (column, row) = surface.locate(point)?;
            let inside = [column, row].iter().all(|part| (0.1..0.9).contains(&part.fract()));
            Some(if inside { Ink::Face(surface.face) } else { Ink::Border })
        })
    };
    let centre =
        |index: usize| Point::new((index % SIDE) as f32 + 0.5, (index / SIDE) as f32 + 0.5);
    (0..SIDE * SIDE).map(|index| ink_at(centre(index))).collect()
}
