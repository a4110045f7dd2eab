//! One attempt at one puzzle: its history, count, clock and standing.

mod record;

pub use record::{Aid, Attempt, Log, Snapshot, TimedMove};
