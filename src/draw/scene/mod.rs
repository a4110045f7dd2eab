//! What a window shows, as data: one ordered list of shapes, what changed in it, and its pixels.

mod colour;
mod coverage;
mod damage;
mod geometry;
mod image;
mod list;
mod mosaic;
pub mod outline;
pub mod raster;

pub use colour::Colour;
pub use damage::Damage;
pub use geometry::{Point, Rect};
pub use image::Image;
pub use list::{Boxes, Frame, Item, Scene, Shape};
pub use mosaic::Mosaic;
