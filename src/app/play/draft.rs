//! A real cube being copied, sticker by sticker. The game is not touched until it is accepted.

use crate::app::context::Context;
use crate::cube::{Cube, Face, Puzzle, Spot, Sticker};
use crate::game::{Game, KeptId, Progress, Snapshot};

pub struct Draft {
    /// Stickers that are not painted keep the game's colours.
    cube: Cube,
    painted: Vec<bool>,
    colour: Face,
    /// Since it was begun or brought back.
    is_touched: bool,
    kept: Option<KeptId>,
    /// Since it was last kept.
    is_changed: bool,
}

impl Draft {
    /// A real cube has no orient lines, so the draft has none.
    pub fn over(cube: &Cube) -> Self {
        let cube = Cube::from_fn(Puzzle::plain(cube.size()), |spot| cube.sticker(spot));
        let painted = vec![false; cube.stickers().len()];
        Self { cube, painted, colour: Face::Up, is_touched: false, kept: None, is_changed: false }
    }

    pub fn restored(cube: Cube, painted: Vec<bool>, id: KeptId) -> Self {
        Self { painted, kept: Some(id), ..Self::over(&cube) }
    }

    pub fn resumed(self) -> Self {
        Self { is_touched: false, is_changed: true, ..self }
    }

    pub fn cube(&self) -> &Cube {
        &self.cube
    }

    pub fn painted(&self) -> &[bool] {
        &self.painted
    }

    /// On the brush.
    pub fn colour(&self) -> Face {
        self.colour
    }

    pub fn dip(&mut self, colour: Face) {
        self.colour = colour;
    }

    pub fn paint(&mut self, spots: &[Spot]) {
        for &spot in spots {
            let was_painted =
                std::mem::replace(&mut self.painted[self.cube.size().index(spot)], true);
            self.is_changed |= !was_painted || self.cube.sticker(spot).colour != self.colour;
            self.cube.set_sticker(spot, Sticker::plain(self.colour));
            self.is_touched = true;
        }
    }

    pub fn is_begun(&self) -> bool {
        self.painted.contains(&true)
    }

    pub fn is_touched(&self) -> bool {
        self.is_touched
    }

    /// How many stickers of each colour are still to be painted; negative if there are too many.
    pub fn remaining(&self) -> [i32; 6] {
        let mut remaining = Face::ALL.map(|face| self.cube.size().area(face) as i32);
        for (sticker, &painted) in self.cube.stickers().iter().zip(&self.painted) {
            remaining[sticker.colour.index()] -= i32::from(painted);
        }
        remaining
    }

    pub fn kept_id(&self) -> Option<KeptId> {
        self.kept
    }

    /// A painting has no turns to add to, so each state of it replaces the last.
    pub fn keep(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_changed) {
            let snapshot = Snapshot {
                painted: Some(self.painted.clone()),
                progress: Progress { is_played: true, ..Progress::default() },
                ..Game::practice_on(self.cube.clone()).take_snapshot(cx.now)
            };
            let summary = snapshot.summary();
            let old = self.kept.replace(cx.kept.add(snapshot, summary));
            old.into_iter().for_each(|old| cx.kept.remove(old));
        }
    }
}
