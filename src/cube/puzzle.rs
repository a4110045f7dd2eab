//! What is being played: a shape, and whether its stickers must also point the same way.

use super::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub size: Size,
    pub orient: bool,
}

impl Puzzle {
    pub const fn plain(size: Size) -> Self {
        Self { size, orient: false }
    }

    pub const fn oriented(size: Size) -> Self {
        Self { size, orient: true }
    }

    /// A plain one, from a size such as "3x3x2".
    #[cfg(test)]
    pub fn of(size: &str) -> Self {
        Self::plain(Size::of(size))
    }
}
