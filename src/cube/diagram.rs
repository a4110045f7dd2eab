//! A position with a point to make: what a guide's picture shows, and from where.

use super::{Cube, Face, Spot, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub cube: Cube,
    /// The stickers that matter, sorted. The others are drawn blank.
    pub shown: Vec<Spot>,
    /// The stickers of the pieces to watch.
    pub marked: Vec<Spot>,
    /// From a piece to where it is going.
    pub arrows: Vec<(Spot, Spot)>,
    pub turn: Option<Turn>,
    pub angle: Angle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Angle {
    /// The front, with the top or the bottom, and the left or the right.
    Corner { level: Face, side: Face },
    /// One face, with the nearest row of each neighbour round it.
    Plan(Face),
    /// All six faces.
    Net,
}

impl Angle {
    pub const USUAL: Self = Self::Corner { level: Face::Up, side: Face::Right };
}

impl Diagram {
    /// Every sticker in its colour, and nothing pointed out.
    pub fn of(cube: Cube) -> Self {
        let shown = cube.size().spots().collect();
        let (marked, arrows) = (Vec::new(), Vec::new());
        Self { cube, shown, marked, arrows, turn: None, angle: Angle::USUAL }
    }

    /// None for a blank sticker.
    pub fn colour(&self, spot: Spot) -> Option<Face> {
        self.shown.binary_search(&spot).ok().map(|_| self.cube.sticker(spot).colour)
    }
}
