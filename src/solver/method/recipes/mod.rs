//! The methods themselves, one to a file.

pub mod bowen;
pub mod cubist;
pub mod gitelson;
mod lines;
pub mod tezel;
