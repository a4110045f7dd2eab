//! The hint's arrow, along the layer to turn.

use super::{Ink, Point, Shape, Surface};
use crate::cube::Turn;

/// The arrow across one face, with two heads for a half turn; none on the faces at the axis's ends.
pub fn draw(surface: &Surface, turn: Turn) -> Vec<Shape> {
    let (size, face) = (surface.size, surface.face);
    let quarters = if turn.quarters() == 3 { 3 } else { 1 };
    let next = crate::cube::Face::towards(face.normal().turned(turn.axis(), quarters));
    let Some(direction) = face.direction_to(next) else {
        return Vec::new();
    };
    let (rows, columns) = turn.patch(size, face);
    let middle = |range: std::ops::Range<usize>| (range.start + range.end) as f32 / 2.0;
    let centre = surface.at(middle(columns), middle(rows));
    let (along, aside) = (surface.step(direction), surface.step(direction.turned(1)));
    let reach = size.layers(next.axis()) as f32 / 2.0 - 0.15;
    // In pieces; on a big puzzle it must outgrow its layer to be seen.
    let head = (10.0 / along.length()).max(0.62).min(reach);
    let heads: &[f32] = if turn.quarters() == 2 { &[0.0, 0.8] } else { &[0.0] };
    let at = |forward: f32, sideways: f32| -> Point { centre + along * forward + aside * sideways };
    let mut shapes = Vec::new();
    for (ink, rim) in [(Ink::Light, 0.11 * head), (Ink::Dark, 0.0)] {
        let (tail, neck, half) = (-reach - rim, reach - 0.8 * head, 0.15 * head + rim);
        let shaft = vec![at(tail, -half), at(neck, -half), at(neck, half), at(tail, half)];
        shapes.push(Shape::Polygon(ink, shaft));
        for setback in heads {
            let tip = reach - setback * head;
            let (base, half) = (tip - head - rim, 0.55 * head + 1.8 * rim);
            shapes.push(Shape::Polygon(
                ink,
                vec![at(base, -half), at(tip + 2.0 * rim, 0.0), at(base, half)],
            ));
        }
    }
    shapes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Size;
    use crate::view::{Net, Rect};

    #[test]
    fn the_arrow_lies_on_the_layer_and_points_where_its_stickers_go() {
        let size = Size::STANDARD;
        for turn in Turn::all_single(size).filter(|turn| turn.quarters() != 2) {
            for surface in Net::new(size, Rect::new(0, 0, 400, 300)).surfaces() {
                let Some(Shape::Polygon(_, head)) = draw(&surface, turn).pop() else {
                    assert_eq!(surface.face.axis(), turn.axis());
                    continue;
                };
                let spot = surface.pick(head[1]).unwrap();
                let direction = surface.face.direction_to(turn.carry(size, spot).face).unwrap();
                assert!(surface.step(direction).dot(head[1] - head[0]) > 0.0);
            }
        }
    }
}
