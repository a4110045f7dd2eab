//! Whether one of many readings of some stickers is a position that turns can reach.

use super::check;
use crate::cube::{Cube, Size};

/// Like [`check`], but quick to refuse a large cube: most wrong readings spoil the corners.
pub fn is_possible(cube: &Cube) -> bool {
    let has_sound_corners = |small| check(&cube.shrunk(small).with_orient(false)).is_ok();
    let is_large = matches!(cube.size().cube_side(), Some(4..));
    (!is_large || Size::new([2; 3]).is_ok_and(has_sound_corners)) && check(cube).is_ok()
}
