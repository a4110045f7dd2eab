//! Pictures: shapes out, and the sticker under a point back. Nothing here knows about X.

mod arrow;
mod camera;
pub mod confetti;
pub mod damage;
pub mod icon;
mod net;
mod outline;
pub mod panel;
mod picture;
pub mod raster;
mod scene;
mod solid;
mod surface;
pub mod swatches;
mod text;

pub use camera::Camera;
pub use net::Net;
pub use picture::{Picture, Style};
pub use scene::{Ink, Point, Rect, Shape, Tile};
pub use solid::{Solid, Tilt};
pub use surface::{Heading, Surface};
pub use text::{Fonts, Metrics, Typeface};

#[cfg(test)]
mod tests;
