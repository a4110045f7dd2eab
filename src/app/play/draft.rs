//! A real cube being copied, sticker by sticker. The game is not touched until it is accepted.

use std::ops::RangeInclusive;

use crate::app::context::Context;
use crate::cube::{Cube, CubeColours, Face, Puzzle, Rotation, Size, Spot, Sticker};
use crate::game::{Game, KeptId, Progress, Snapshot};
use crate::solver;

/// Those of the cubes that can be entered face by face, or by photos.
pub const REAL_SIDES: RangeInclusive<usize> = 2..=7;

pub struct Draft {
    /// Stickers that are not painted keep the game's colours, unless it is guided.
    cube: Cube,
    painted: Vec<bool>,
    /// Painted, or forced by those that are.
    known: Vec<bool>,
    /// Whether no cube has the stickers painted so far.
    is_contradictory: bool,
    /// Without them it is in the player's colours.
    colours: Option<CubeColours>,
    colour: Face,
    /// For each change, how its stickers were before and whether they had been painted.
    history: Vec<Vec<(Spot, Face, bool)>>,
    /// Since it was begun or brought back.
    is_touched: bool,
    kept: Option<KeptId>,
    /// Since it was last kept.
    is_changed: bool,
}

impl Draft {
    /// A real cube has no orient lines, so the draft has none.
    fn new(cube: &Cube, painted: Vec<bool>, colours: Option<CubeColours>) -> Self {
        let cube = Cube::from_fn(Puzzle::plain(cube.size()), |spot| cube.sticker(spot));
        let (known, is_contradictory, history, is_touched, kept, is_changed) = Default::default();
        let colour = Face::Up;
        let mut draft = Self {
            cube,
            painted,
            known,
            is_contradictory,
            colours,
            colour,
            history,
            is_touched,
            kept,
            is_changed,
        };
        draft.infer();
        draft
    }

    pub fn over(game: &Game) -> Self {
        let is_copied = is_guided(game.size(), game.colours());
        Self::new(game.cube(), vec![is_copied; game.size().sticker_count()], game.colours())
    }

    pub fn blank(size: Size) -> Self {
        let painted = vec![false; size.sticker_count()];
        Self::new(&Cube::solved(Puzzle::plain(size)), painted, Some(CubeColours::USUAL))
    }

    pub fn photographed(cube: &Cube, colours: CubeColours) -> Self {
        let draft = Self::new(cube, vec![true; cube.stickers().len()], Some(colours));
        Self { is_touched: true, is_changed: true, ..draft }
    }

    pub fn restored(snapshot: &Snapshot, painted: Vec<bool>, id: KeptId) -> Self {
        Self { kept: Some(id), ..Self::new(&snapshot.start, painted, snapshot.colours) }
    }

    pub fn resumed(self) -> Self {
        Self { is_touched: false, is_changed: true, ..self }
    }

    /// Whether it is entered face by face, from blank, rather than painted over a game.
    pub fn is_guided(&self) -> bool {
        is_guided(self.cube.size(), self.colours)
    }

    pub fn cube(&self) -> &Cube {
        &self.cube
    }

    pub fn colours(&self) -> Option<CubeColours> {
        self.colours
    }

    pub fn known(&self) -> &[bool] {
        &self.known
    }

    pub fn colour_at(&self, spot: Spot) -> Option<Face> {
        self.known[self.cube.size().index(spot)].then(|| self.cube.sticker(spot).colour)
    }

    pub fn is_forced(&self, spot: Spot) -> bool {
        let index = self.cube.size().index(spot);
        self.known[index] && !self.painted[index] && !self.centres().contains(&spot)
    }

    pub fn is_complete(&self) -> bool {
        !self.known.contains(&false)
    }

    pub fn is_contradictory(&self) -> bool {
        self.is_contradictory
    }

    /// On the brush.
    pub fn colour(&self) -> Face {
        self.colour
    }

    pub fn dip(&mut self, colour: Face) {
        self.colour = colour;
    }

    pub fn paint(&mut self, spots: &[Spot]) {
        self.set(&spots.iter().map(|&spot| (spot, self.colour)).collect::<Vec<_>>());
    }

    /// A fixed centre trades colours with the one that has this, so that all six stay different.
    pub fn paint_one(&mut self, spot: Spot, colour: Face) {
        let centres = self.centres();
        let is_rival = |other: &&Spot| **other != spot && self.colour_at(**other) == Some(colour);
        let rival = centres.iter().find(is_rival).filter(|_| centres.contains(&spot));
        let traded = rival.map(|&rival| (rival, self.cube.sticker(spot).colour));
        self.set(&[(spot, colour)].into_iter().chain(traded).collect::<Vec<_>>());
    }

    /// One change, to be undone as one.
    pub fn set(&mut self, changes: &[(Spot, Face)]) {
        let mut before = Vec::new();
        for &(spot, colour) in changes {
            let (old, was_painted) = self.put(spot, colour, true);
            before.extend((old != colour || !was_painted).then_some((spot, old, was_painted)));
        }
        if !before.is_empty() {
            self.history.push(before);
            self.note_change();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Returns the first sticker of the change.
    pub fn undo(&mut self) -> Option<Spot> {
        let before = self.history.pop()?;
        before
            .iter()
            .for_each(|&(spot, colour, was_painted)| _ = self.put(spot, colour, was_painted));
        self.note_change();
        Some(before[0].0)
    }

    /// Returns how it was.
    fn put(&mut self, spot: Spot, colour: Face, is_painted: bool) -> (Face, bool) {
        let old = self.cube.sticker(spot).colour;
        self.cube.set_sticker(spot, Sticker::plain(colour));
        (old, std::mem::replace(&mut self.painted[self.cube.size().index(spot)], is_painted))
    }

    fn note_change(&mut self) {
        (self.is_touched, self.is_changed) = (true, true);
        self.infer();
    }

    fn centres(&self) -> Vec<Spot> {
        solver::fixed_centres(self.cube.size())
    }

    fn infer(&mut self) {
        let was_complete = !self.known.is_empty() && self.is_complete();
        self.known.clone_from(&self.painted);
        if !self.is_guided() {
            return;
        }
        let size = self.cube.size();
        self.centres().into_iter().for_each(|spot| self.known[size.index(spot)] = true);
        let forced = solver::forced(&self.cube, &self.known);
        self.is_contradictory = forced.is_none();
        // Halfway through a correction, the stickers that were filled in must not vanish.
        if was_complete && self.is_contradictory {
            self.known.fill(true);
        }
        for (spot, colour) in size.spots().zip(forced.unwrap_or_default()) {
            if let Some(colour) = colour {
                self.known[size.index(spot)] = true;
                self.cube.set_sticker(spot, Sticker::plain(colour));
            }
        }
    }

    /// A cube whose colours lie in a way of their own gets them as its own, so that each is again
    /// the colour of one face. `chosen` are the player's colours, if cubes have such.
    pub fn in_own_colours(&self, chosen: Option<CubeColours>) -> (Cube, Option<CubeColours>) {
        let (cube, size) = (&self.cube, self.cube.size());
        let is_own = |scheme: &[Face; 6]| {
            let is_held = |held: &Rotation| Face::ALL.map(|face| held.face(face)) == *scheme;
            size.cube_side().is_some()
                && Face::ALL.iter().all(|colour| scheme.contains(colour))
                && !Rotation::all(size).iter().any(is_held)
        };
        let Some((scheme, colours)) =
            solver::scheme(cube).ok().filter(is_own).zip(self.colours.or(chosen))
        else {
            return (cube.clone(), self.colours);
        };
        let mut homes = Face::ALL;
        Face::ALL.into_iter().for_each(|face| homes[scheme[face.index()].index()] = face);
        let sticker = |spot| Sticker::plain(homes[cube.sticker(spot).colour.index()]);
        (Cube::from_fn(cube.puzzle(), sticker), Some(colours.arranged(scheme)))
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
        for (sticker, &known) in self.cube.stickers().iter().zip(&self.known) {
            remaining[sticker.colour.index()] -= i32::from(known);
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
                colours: self.colours,
                progress: Progress { is_played: true, ..Progress::default() },
                ..Game::practice_on(self.cube.clone()).take_snapshot(cx.now)
            };
            let summary = snapshot.summary();
            let old = self.kept.replace(cx.kept.add(snapshot, summary));
            old.into_iter().for_each(|old| cx.kept.remove(old));
        }
    }
}

/// Whether it is a cube that the pages of a real cube take.
pub fn is_guided(size: Size, colours: Option<CubeColours>) -> bool {
    colours.is_some() && size.cube_side().is_some_and(|side| REAL_SIDES.contains(&side))
}
