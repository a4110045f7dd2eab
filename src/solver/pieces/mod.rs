//! A position seen as pieces rather than stickers, in the same terms for every shape.

mod goal;
mod orbit;
mod rotation;

pub use goal::Goal;
pub use orbit::{Look, Orbit};
pub use rotation::Rotation;

/// Whether a permutation, given as the image of each index, is odd.
pub fn is_odd(images: impl IntoIterator<Item = usize>) -> bool {
    let mut seen = 0u32;
    let mut inversions = 0;
    for image in images {
        inversions += (seen >> image).count_ones();
        seen |= 1 << image;
    }
    inversions % 2 == 1
}
