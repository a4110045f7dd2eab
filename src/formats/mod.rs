//! File and output formats: text to values and back, with no files opened.

pub mod attempts;
pub mod facelets;
pub mod lesson;
pub mod name;
pub mod picture;
pub mod records;
pub mod save;
pub mod scores;
pub mod snapshot;
pub mod stored;
