//! Where the two pictures of the puzzle are, and which sticker lies under a point.

use super::events::{Pointer, WindowRole};
use crate::cube::Spot;
use crate::draw::scene::{Point, Rect};
use crate::draw::view::{self, Surface};

/// One of the two pictures of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Net,
    Solid,
}

pub struct ViewPlace {
    pub window: WindowRole,
    /// Empty if the view is covered.
    pub area: Rect,
    pub surfaces: Vec<Surface>,
}

/// By [`View`].
pub struct Views(pub [ViewPlace; 2]);

impl Views {
    pub fn area(&self, view: View) -> Rect {
        self.0[view as usize].area
    }

    pub fn surfaces(&self, view: View) -> &[Surface] {
        &self.0[view as usize].surfaces
    }

    pub fn under(&self, pointer: Pointer) -> Option<View> {
        [View::Solid, View::Net].into_iter().find(|&view| {
            self.0[view as usize].window == pointer.window && self.area(view).contains(pointer.at)
        })
    }

    /// The sticker under a point of a view, and the face that it is on.
    pub fn sticker_at(&self, view: View, at: Point) -> Option<(Surface, Spot)> {
        view::pick(self.surfaces(view), at).filter(|_| self.area(view).contains(at))
    }

    pub fn pointed(&self, pointer: Pointer) -> Option<(Surface, Spot)> {
        self.sticker_at(self.under(pointer)?, pointer.at)
    }
}
