//! Reads a real cube from six photos. `docs/real-cube.md` describes the method.
//!
//! One photo: `decode`, `patches`, `lattice`, `grid`. Six together: `palette`, `layout`, `pieces`,
//! `findings`, `doubt`, `reading`.

mod bitmap;
mod colour;
mod costs;
mod decode;
mod doubt;
mod findings;
mod folder;
mod grid;
mod homography;
mod lattice;
mod layout;
mod names;
mod one_face;
mod palette;
mod patches;
mod photo;
mod pieces;
mod reading;
#[cfg(test)]
pub mod samples;
mod scheme;
#[cfg(test)]
mod tests;

pub use bitmap::Bitmap;
pub use decode::{MOST_BYTES, is_picture};
pub use doubt::Cause;
pub use folder::pictures_among;
pub use names::RealColour;
pub use one_face::FaceReading;
pub use photo::Photo;
pub use reading::Reading;
