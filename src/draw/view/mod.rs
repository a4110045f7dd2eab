//! The puzzle in pictures: shapes out, and the sticker under a point back. Nothing here knows X.

mod arrow;
mod camera;
pub mod confetti;
pub mod diagram;
pub mod export;
mod grip;
pub mod icon;
mod lens;
mod net;
mod picture;
mod solid;
mod stickers;
mod surface;

pub use camera::Camera;
pub use grip::{Grip, Pull, direction_between};
pub use lens::Lens;
pub use net::Net;
pub use picture::{Palette, Picture};
pub use solid::{Motion, Slab, Solid, Tilt};
pub use surface::{Heading, Surface, pick};

#[cfg(test)]
mod tests;
