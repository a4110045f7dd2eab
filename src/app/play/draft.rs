//! A real cube being copied, sticker by sticker. The game is not touched until it is accepted.

use std::time::Instant;

use crate::cube::{Cube, Face, Puzzle, Spot, Sticker};
use crate::game::{Game, Log, Snapshot};

#[derive(Clone, Debug)]
pub struct Draft {
    /// Stickers that are not painted keep the game's colours.
    pub cube: Cube,
    pub painted: Vec<bool>,
}

impl Draft {
    /// A real cube has no orient lines, so the draft has none.
    pub fn over(cube: &Cube) -> Self {
        let plain = Cube::from_fn(Puzzle::plain(cube.size()), |spot| cube.sticker(spot));
        Self { painted: vec![false; plain.stickers().len()], cube: plain }
    }

    pub fn paint(&mut self, spot: Spot, colour: Face) {
        self.cube.set_sticker(spot, Sticker::plain(colour));
        self.painted[self.cube.size().index(spot)] = true;
    }

    pub fn is_begun(&self) -> bool {
        self.painted.contains(&true)
    }

    /// How many stickers of each colour are still to be painted; negative if there are too many.
    pub fn remaining(&self) -> [i32; 6] {
        let mut remaining = Face::ALL.map(|face| self.cube.size().area(face) as i32);
        for (sticker, &painted) in self.cube.stickers().iter().zip(&self.painted) {
            remaining[sticker.colour.index()] -= i32::from(painted);
        }
        remaining
    }

    pub fn snapshot(&self, now: Instant) -> Snapshot {
        let log = Log { start: self.cube.clone(), practice: true, moves: Vec::new() };
        let unplayed = Game::from_log(log, &[], None, None).snapshot(now);
        Snapshot { painted: Some(self.painted.clone()), ..unplayed }
    }
}
