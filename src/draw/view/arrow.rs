//! The hint's arrow, along the layer to turn.

use std::ops::Range;

use super::picture::Palette;
use super::surface::Surface;
use crate::cube::{Direction, Face, Turn};
use crate::draw::scene::{Point, Shape};

/// The arrows across one face; none on the faces at the axis's ends. Each layer of a block has its
/// own, or a rotation would look like a turn of the middle layer.
/// In mono they keep to the layer's edge, as the letters in its middle are all that tells colours.
pub fn draw(surface: &Surface, turn: Turn, palette: &Palette) -> Vec<Shape> {
    let (size, face) = (surface.size, surface.face);
    let quarters = if turn.quarters() == 3 { 3 } else { 1 };
    let next = Face::towards(face.normal().turned(turn.axis(), quarters));
    let Some(direction) = face.direction_to(next) else {
        return Vec::new();
    };
    let (rows, columns) = turn.patch(size, face);
    let middle = |range: Range<usize>| (range.start + range.end) as f32 / 2.0;
    let (centre, aside) =
        (surface.at(middle(columns), middle(rows)), surface.step(direction.turned(1)));
    let (count, length) = (turn.layers().count(), size.layers(next.axis()) as f32);
    let (shift, head) = if palette.is_mono { (0.36, 0.3) } else { (0.0, 0.55) };
    let centres =
        (0..count).map(|layer| centre + aside * (layer as f32 + shift - (count - 1) as f32 / 2.0));
    centres
        .flat_map(|centre| {
            arrow(surface, centre, direction, (length, head), turn.quarters() == 2, palette)
        })
        .collect()
}

/// Its length and its head's are in pieces. A half turn has two heads.
fn arrow(
    surface: &Surface,
    centre: Point,
    direction: Direction,
    (length, head): (f32, f32),
    is_half: bool,
    palette: &Palette,
) -> Vec<Shape> {
    let (along, aside) = (surface.step(direction), surface.step(direction.turned(1)));
    let at = |forward: f32, sideways: f32| centre + along * forward + aside * sideways;
    let reach = length / 2.0 - 0.15;
    // On a big puzzle the head must outgrow its layer to be seen.
    let head = (10.0 / along.length()).max(head).min(reach);
    let setbacks: &[f32] = if is_half { &[0.0, 0.8] } else { &[0.0] };
    let mut shapes = Vec::new();
    for (colour, rim) in [(palette.light(), 0.1 * head), (palette.dark(), 0.0)] {
        let (tail, neck, half) = (-reach - rim, reach - 0.8 * head, 0.11 * head + rim);
        let shaft = vec![at(tail, -half), at(neck, -half), at(neck, half), at(tail, half)];
        shapes.push(Shape::Polygon(colour, shaft));
        for setback in setbacks {
            let tip = reach - setback * head;
            let (base, half) = (tip - head - rim, 0.45 * head + 1.7 * rim);
            shapes.push(Shape::Polygon(
                colour,
                vec![at(base, -half), at(tip + 2.3 * rim, 0.0), at(base, half)],
            ));
        }
    }
    shapes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Size;
    use crate::draw::scene::Rect;
    use crate::draw::view::Net;
    use crate::draw::view::tests::palette;

    #[test]
    fn the_arrow_lies_on_the_layer_and_points_where_its_stickers_go() {
        let size = Size::STANDARD;
        for turn in Turn::all_single(size).filter(|turn| turn.quarters() != 2) {
            for surface in Net::new(size, Rect::new(0, 0, 400, 300)).surfaces() {
                let Some(Shape::Polygon(_, head)) = draw(&surface, turn, &palette()).pop() else {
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
