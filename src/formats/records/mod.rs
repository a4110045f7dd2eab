//! The history of attempts, summed up and printed.

mod listing;
mod statistics;

pub use listing::{clock, json, table};
pub use statistics::{Bests, bests};
