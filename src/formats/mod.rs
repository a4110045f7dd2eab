//! Positions and games as text, and back, with no files opened.

mod colours;
pub mod decode;
pub mod facelets;
pub mod lines;
pub mod link;
pub mod pasted;
pub mod picture;
pub mod save;
pub mod snapshot;
pub mod stored;
pub mod text_error;
