//! File and output formats: text to values and back, with no files opened.

pub mod attempts;
mod colours;
pub mod daily;
mod decode;
pub mod facelets;
pub mod lesson;
pub mod lines;
pub mod link;
pub mod name;
pub mod pasted;
pub mod picture;
mod possible;
pub mod records;
pub mod save;
pub mod scores;
pub mod snapshot;
pub mod stored;
pub mod text_error;
pub mod turned_face;
