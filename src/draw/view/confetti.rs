//! The shower that greets a solved puzzle.

use super::picture::Picture;
use super::surface::parallelogram;
use crate::cube::Random;
use crate::draw::scene::{Point, Rect, Shape};

const SCRAPS: usize = 90;

/// The scraps at a moment from 0 to 1: thrown up from the bottom, then falling out of sight.
pub fn draw(area: Rect, moment: f32, picture: &Picture) -> impl Iterator<Item = Shape> {
    let (width, height) = (area.width as f32, area.height as f32);
    let (palette, is_draft) = (picture.palette, picture.low_bandwidth);
    // The same seed for every frame, so that each scrap keeps its course.
    let mut random = Random::from_seed(0);
    let mut between =
        move |low: f32, high: f32| low + (high - low) * random.below(1000) as f32 / 1000.0;
    (0..SCRAPS).map(move |index| {
        let flight = (moment - between(0.0, 0.25)) / between(0.6, 0.75);
        let x = width * (0.5 + between(-0.1, 0.1) + between(-0.7, 0.7) * flight);
        let y = height * (1.05 - between(0.5, 1.05) * 4.0 * flight * (1.0 - flight));
        let angle = between(0.0, 360.0) + between(-900.0, 900.0) * flight;
        let radius = 0.018 * width.min(height);
        let flutter = (between(8.0, 20.0) * flight).cos().abs().max(0.25);
        let along = Point::at_angle(angle) * radius;
        let across = Point::at_angle(angle + 90.0) * (0.6 * radius * flutter);
        let centre = Point::new(area.x as f32 + x, area.y as f32 + y.min(1.1 * height));
        let colour = if palette.is_mono { palette.foreground } else { palette.faces[index % 6] };
        let corners = parallelogram(centre, along, across).into();
        if is_draft { Shape::Draft(colour, corners) } else { Shape::Polygon(colour, corners) }
    })
}
