//! The row of colours in paint mode.

use super::{Ink, Point, Rect, Shape, Style, Typeface};
use crate::cube::Face;

/// The lines of the status strip that the row takes.
pub const LINES: usize = 3;

fn cell(row: Rect, colour: Face) -> Rect {
    let width = row.width / 6;
    Rect { x: row.x + colour.index() as i32 * width, width, ..row }
}

pub fn pick(row: Rect, point: Point) -> Option<Face> {
    Face::ALL.into_iter().find(|&colour| cell(row, colour).contains(point))
}

/// Each colour over its key and the number of its stickers still to paint.
pub fn draw(row: Rect, style: &Style, chosen: Face, remaining: [i32; 6]) -> Vec<Shape> {
    let mut shapes = Vec::new();
    for colour in Face::ALL {
        let (swatch, caption) = cell(row, colour).split_bottom(row.height / LINES as i32 + 2);
        let ring = if colour == chosen { swatch.inset(1) } else { swatch.inset(4) };
        shapes.push(Shape::Boxes(Ink::Text, vec![ring]));
        let (gap, fill) = (swatch.inset(if colour == chosen { 3 } else { 5 }), swatch.inset(5));
        shapes.push(Shape::Boxes(Ink::Panel, vec![gap]));
        if style.mono {
            shapes.push(style.letter(colour, Typeface::Small, Ink::Text, fill.centre()));
        } else {
            shapes.push(Shape::Boxes(Ink::Face(colour), vec![fill]));
        }
        let left = remaining[colour.index()];
        let ink = match left {
            ..0 => Ink::Alert,
            0 => Ink::Faint,
            1.. => Ink::Text,
        };
        let text = format!("{}: {left}", style.letters[colour.index()]);
        shapes.push(style.fonts.centred(&text, Typeface::Small, ink, caption.centre()));
    }
    shapes
}
