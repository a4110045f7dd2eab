//! The steps of a chapter.

use strum::{EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Centres,
    Edges,
    Corners,
    Goal,
    Watch,
    Follow,
    Recall,
    Alone,
}

impl Phase {
    /// Whether the learner must find the turns.
    pub fn is_test(self) -> bool {
        matches!(self, Self::Recall | Self::Alone)
    }
}
