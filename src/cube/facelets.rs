//! The order in which facelet strings list the stickers.

use super::{Face, Size, Spot};

impl Face {
    pub const FACELET_ORDER: [Self; 6] =
        [Self::Up, Self::Right, Self::Front, Self::Down, Self::Left, Self::Back];
}

impl Size {
    /// Every spot, in the order of a facelet string.
    pub fn facelets(self) -> impl Iterator<Item = Spot> {
        Face::FACELET_ORDER.into_iter().flat_map(move |face| self.facelets_on(face))
    }

    /// Row by row. The back is read as seen by walking round the puzzle, which is upside down in
    /// our net.
    pub fn facelets_on(self, face: Face) -> impl Iterator<Item = Spot> {
        let last = self.area(face) as u16 - 1;
        (0..=last)
            .map(move |n| Spot { face, position: if face == Face::Back { last - n } else { n } })
    }
}
