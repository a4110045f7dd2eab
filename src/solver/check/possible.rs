//! Whether one of many readings of some stickers is a position that turns can reach.

use super::check;
use crate::cube::{Cube, Puzzle, Size};

/// Like [`check`], but quick to refuse a large cube: most wrong readings spoil the corners.
pub fn is_possible(cube: &Cube) -> bool {
    let size = cube.size();
    if let (Some(side @ 4..), Ok(small)) = (size.cube_side(), Size::new([2; 3])) {
        let corners = Cube::from_fn(Puzzle::plain(small), |spot| {
            let (row, column) = small.row_and_column(spot);
            cube.sticker(size.spot(spot.face, row * (side - 1), column * (side - 1)))
        });
        if check(&corners).is_err() {
            return false;
        }
    }
    check(cube).is_ok()
}
