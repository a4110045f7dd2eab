//! Reads a real cube from six photos. `docs/photos.md` describes the method.
//!
//! One photo: `decode`, `patches`, `lattice`, `grid`. Six together: `palette`, `layout`, `pieces`,
//! `findings`, `doubt`, `reading`.

mod bitmap;
mod choice;
mod colour;
mod decode;
mod doubt;
mod findings;
mod grid;
mod homography;
mod lattice;
mod layout;
mod names;
#[allow(dead_code, reason = "the window does not ask for one face yet")]
mod one_face;
mod palette;
mod patches;
mod photo;

mod pieces;
mod reading;
#[cfg(test)]
mod samples;
mod scheme;
#[cfg(test)]
mod tests;

pub use decode::MOST_BYTES;
pub use doubt::Cause;
pub use photo::Photo;
pub use reading::Reading;
#[allow(unused_imports, reason = "the window does not show photos yet")]
pub use {
    bitmap::Bitmap, doubt::Doubt, names::RealColour, one_face::FaceReading, photo::PhotoError,
    reading::Shot,
};
