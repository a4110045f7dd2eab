//! How few turns an easy game takes.

use super::timeline::TimelineEntry;
use crate::cube::{self, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub turns: u32,
    /// Otherwise it may take fewer.
    pub is_exact: bool,
}

impl Par {
    /// What some entries count as: one for each layer turned by any angle, so that a half turn made
    /// in two drags is one.
    pub fn turns_in(size: Size, made: &[TimelineEntry]) -> u32 {
        let merged = cube::simplify(size, made.iter().map(|entry| entry.timed.turn));
        // A block turns against the layers that stay, and is as good as turning those.
        let layers = merged.iter().map(|turn| {
            let turned = turn.layers().count();
            turned.min(size.layers(turn.axis()) - turned) as u32
        });
        layers.sum()
    }
}
