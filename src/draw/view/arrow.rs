//! The hint's arrow, along the layer to turn.

use std::ops::Range;

use super::picture::Palette;
use super::surface::{Surface, parallelogram};
use crate::cube::{Face, Turn};
use crate::draw::scene::{Point, Shape};

/// One arrow, on the face that shows the turn best: the front or the top, unless it is seen edge on.
pub fn on_best(surfaces: &[Surface], turn: Turn, palette: &Palette) -> Vec<Shape> {
    let merit = |surface: &&Surface| {
        let weight = match surface.face {
            Face::Front => 2.0,
            Face::Up => 1.5,
            _ => 1.0,
        };
        (weight * surface.across.cross(surface.down).abs()) as u64
    };
    let crossed = surfaces.iter().filter(|surface| surface.face.axis() != turn.axis());
    crossed.max_by_key(merit).map(|surface| draw(surface, turn, palette)).unwrap_or_default()
}

/// The arrow across one face; none on the faces at the axis's ends. A block of layers is framed, or
/// a rotation would look like a turn of the middle layer.
/// In mono it keeps to a layer's edge, as the letters in its middle are all that tells colours.
pub fn draw(surface: &Surface, turn: Turn, palette: &Palette) -> Vec<Shape> {
    let (size, face) = (surface.size, surface.face);
    let quarters = if turn.quarters() == 3 { 3 } else { 1 };
    let next = Face::towards(face.normal().turned(turn.axis(), quarters));
    let Some(direction) = face.direction_to(next) else {
        return Vec::new();
    };
    let (rows, columns) = turn.patch(size, face);
    let middle = |range: Range<usize>| (range.start + range.end) as f32 / 2.0;
    let centre = surface.at(middle(columns), middle(rows));
    let (along, aside) = (surface.step(direction), surface.step(direction.turned(1)));
    let (count, length) = (turn.layers().count(), size.layers(next.axis()) as f32);
    let (shift, head) = match palette.is_mono {
        true => (0.36 * (count % 2) as f32, 0.3),
        false => (0.0, if count > 1 { 0.75 } else { 0.55 }),
    };
    let mut shapes = Vec::new();
    if count > 1 {
        shapes = frame(centre, [along * (length / 2.0), aside * (count as f32 / 2.0)], palette);
    }
    let is_half = turn.quarters() == 2;
    shapes.extend(arrow(centre + aside * shift, [along, aside], (length, head), is_half, palette));
    shapes
}

/// Round the parallelogram that reaches so far each way from its centre.
fn frame(centre: Point, [a, b]: [Point; 2], palette: &Palette) -> Vec<Shape> {
    let thickness = (a.length() / 40.0).max(1.0);
    let unit = |way: Point| way * (thickness / way.length().max(1.0));
    let side = |(out, along): (Point, Point), colour, width: f32| {
        let (along, across) = (along + unit(along) * width, unit(out) * width);
        Shape::Polygon(colour, parallelogram(centre + out, along, across).into())
    };
    let sides = [(a, b), (a * -1.0, b), (b, a), (b * -1.0, a)];
    let inks = [(palette.dark(), 1.8), (palette.light(), 0.9)];
    inks.into_iter().flat_map(|(colour, width)| sides.map(|one| side(one, colour, width))).collect()
}

/// `along` and `aside` are one piece long, and its length and its head's are in pieces.
/// A half turn has two heads.
fn arrow(
    centre: Point,
    [along, aside]: [Point; 2],
    (length, head): (f32, f32),
    is_half: bool,
    palette: &Palette,
) -> Vec<Shape> {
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
    fn a_turn_of_any_number_of_layers_has_one_arrow() {
        let size = Size::STANDARD;
        let surfaces = Net::new(size, Rect::new(0, 0, 400, 300)).surfaces();
        for (face, depth) in Face::ALL.into_iter().flat_map(|face| [(face, 0), (face, 2)]) {
            let turn = Turn::from_face(size, face, 0..=depth, 1).unwrap();
            let is_head = |shape: &&Shape| matches!(shape, Shape::Polygon(_, at) if at.len() == 3);
            // The head, and its rim.
            assert_eq!(on_best(&surfaces, turn, &palette()).iter().filter(is_head).count(), 2);
        }
    }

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
