//! What a position would look like if it were solved.

use itertools::Itertools;

use super::orbit::{Appearance, Orbit};
use crate::cube::{Cube, Face, Rotation, Size, Spot, Sticker};

/// The sticker that covers each face. Colours may come in any arrangement, and may even repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    stickers: [Sticker; 6],
    orient: bool,
}

impl Goal {
    /// That of a cleared puzzle.
    pub fn standard(orient: bool) -> Self {
        Self { stickers: Face::ALL.map(Sticker::plain), orient }
    }

    /// The goals that fit the corners of a position best, each in some way of holding it.
    ///
    /// Two opposite corners show all six faces, so every pair is tried. Held the right way, a goal
    /// has any one corner where it lies now; the others stand in only if that one is miscoloured.
    pub fn candidates(cube: &Cube) -> Vec<Self> {
        let size = cube.size();
        let rotations = Rotation::all(size);
        let corner = size.piece(Spot { face: Face::Up, position: 0 });
        let sticker_at = |spot| cube.sticker(spot);
        let ends = [corner, -corner].map(|end| Orbit::through(cube.puzzle(), end, &rotations));
        let seen = ends.each_ref().map(|end| end.looks_on(cube));
        let strays = |goal: &Self| -> usize {
            let ends = ends.iter().zip(&seen);
            ends.map(|(end, seen)| end.matching(seen, &goal.looks(end)).strays.len()).sum()
        };
        let [near, far] = &ends;
        let mut rated = Vec::new();
        for place in 0..near.places() {
            for point in 0..far.points() {
                let mut goal = Self::standard(cube.orient());
                let kept = near.seen_at(place * near.twists(), &sticker_at);
                for (face, sticker) in far.seen_at(point, &sticker_at).chain(kept) {
                    goal.stickers[face.index()] = sticker;
                }
                rated.push((strays(&goal), goal));
            }
            if rated.iter().any(|&(strays, _)| strays == 0) {
                break;
            }
        }
        let mut best: Vec<Self> = Vec::new();
        for (_, goal) in rated.into_iter().min_set_by_key(|&(strays, _)| strays) {
            if !rotations.iter().any(|&rotation| best.contains(&goal.rotated(rotation))) {
                best.push(goal);
            }
        }
        best
    }

    pub fn sticker(self, spot: Spot) -> Sticker {
        self.stickers[spot.face.index()]
    }

    /// In the order of [`Face::ALL`].
    pub fn colours(self) -> [Face; 6] {
        self.stickers.map(|sticker| sticker.colour)
    }

    pub fn has_six_colours(self) -> bool {
        self.colours().iter().all_unique()
    }

    pub fn looks(self, orbit: &Orbit) -> Vec<Appearance> {
        orbit.looks(|spot| self.sticker(spot))
    }

    /// The same goal, held so that the most stickers of a position are right.
    pub fn nearest(self, cube: &Cube) -> Self {
        let wrong = |held: &Self| -> usize {
            let on = |face: Face| {
                cube.face(face).iter().filter(|&&is| is != held.stickers[face.index()]).count()
            };
            Face::ALL.into_iter().map(on).sum()
        };
        self.holdings(cube.size()).min_by_key(wrong).unwrap_or(self)
    }

    /// The same goal, held in each way that turns can bring about.
    pub fn holdings(self, size: Size) -> impl Iterator<Item = Self> {
        Rotation::all(size).into_iter().map(move |rotation| self.rotated(rotation))
    }

    /// The same goal, held another way.
    pub fn rotated(self, rotation: Rotation) -> Self {
        let mut rotated = self;
        for (face, Sticker { colour, line }) in Face::ALL.into_iter().zip(self.stickers) {
            let line = if self.orient { line.turned(rotation.spin(face)) } else { line };
            rotated.stickers[rotation.face(face).index()] = Sticker { colour, line };
        }
        rotated
    }
}
