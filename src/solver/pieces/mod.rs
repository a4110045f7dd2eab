//! A position seen as pieces rather than stickers, in the same terms for every shape.

mod goal;
mod orbit;
mod permutation;

pub use goal::Goal;
pub use orbit::{Orbit, OrbitPermutation};
pub use permutation::{Permutation, is_odd};
