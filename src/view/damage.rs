//! Which parts of a tile must be painted again.

use super::{Rect, Tile};

/// Boxes that do not overlap, around all that differs between two tiles. While a layer turns, only
/// its polygons do.
pub fn between(old: Option<&Tile>, new: &Tile) -> Vec<Rect> {
    let outline = |tile: &Tile| (tile.area, tile.backdrop, tile.smooth, tile.shapes.len());
    let whole = if new.area.is_empty() { Vec::new() } else { vec![new.area] };
    let Some(old) = old.filter(|old| outline(old) == outline(new)) else { return whole };
    let mut boxes: Vec<Rect> = Vec::new();
    for (before, after) in
        old.shapes.iter().zip(&new.shapes).filter(|(before, after)| before != after)
    {
        let (Some(before), Some(after)) = (before.bounds(), after.bounds()) else { return whole };
        let mut grown = before.span(after);
        while let Some(index) = boxes.iter().position(|other| !other.overlap(grown).is_empty()) {
            grown = grown.span(boxes.swap_remove(index));
        }
        boxes.push(grown);
    }
    boxes.into_iter().map(|rect| rect.overlap(new.area)).filter(|rect| !rect.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::{Ink, Point, Shape};

    fn tile(lefts: [f32; 3]) -> Tile {
        let triangle = |x| {
            Shape::Polygon(
                Ink::Dark,
                vec![Point::new(x, 10.0), Point::new(x + 10.0, 10.0), Point::new(x, 20.0)],
            )
        };
        Tile {
            area: Rect::new(0, 0, 100, 100),
            backdrop: Ink::Background,
            smooth: true,
            shapes: lefts.map(triangle).to_vec(),
        }
    }

    #[test]
    fn only_the_old_and_new_places_of_what_moved_are_painted_again() {
        let old = tile([10.0, 40.0, 80.0]);
        assert_eq!(between(None, &old), [old.area]);
        assert_eq!(between(Some(&old), &old), []);
        let apart = [Rect::new(9, 9, 18, 13), Rect::new(79, 9, 21, 13)];
        assert_eq!(between(Some(&old), &tile([15.0, 40.0, 95.0])), apart);
        assert_eq!(between(Some(&old), &tile([35.0, 45.0, 80.0])), [Rect::new(9, 9, 48, 13)]);
    }
}
