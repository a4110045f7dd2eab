//! The methods themselves, one to a file or directory.

pub mod beginner;
pub mod bowen;
pub mod cfop;
pub mod cubist;
pub mod gitelson;
mod lines;
pub mod reduction;
pub mod tezel;
pub mod twolook;
