//! What all the orbits with one pattern have in common: how turns move them, and their algorithms.

use std::ops::Range;

use super::model::ModelPuzzle;
use crate::cube::{Cube, Rotation, Size, Vector};
use crate::solver::pieces::{Goal, Orbit, Permutation};
use crate::solver::short::group::OrbitGroup;
use crate::solver::short::points::{Points, labels};
use crate::solver::short::word::Letter;
use crate::solver::{SearchControl, SolveError};

/// The points of an orbit and then those of its mirror image, padded with points that stay.
pub const POINTS: usize = 48;
pub type PairPermutation = Permutation<[u8; POINTS]>;
pub type PairLabels = [u8; POINTS];

pub struct OrbitFamily {
    pub size: Size,
    /// The points of the orbit, and of its mirror image if that is another.
    pub orbits: Vec<Range<usize>>,
    pub solved: PairLabels,
    /// The turns that move any of the points.
    pub letters: Vec<Letter>,
    /// By [`Letter::index`].
    effects: Vec<PairPermutation>,
    is_moving: [bool; Letter::COUNT],
    /// The model's orbits that algorithms must spare, followed by the family's own.
    points: Points,
    first: usize,
    rotations: Vec<Rotation>,
}

impl OrbitFamily {
    pub fn new(model: &ModelPuzzle, pattern: Vector) -> Self {
        let size = model.size;
        // Crossings are solved in no fixed order of patterns, so each spares all the others.
        let is_spared = |&piece: &Vector| {
            let is_earlier = model.rank(model.pattern(size, piece)) <= model.rank(pattern);
            piece != pattern && (is_earlier || model.is_crossing(pattern))
        };
        let mut spared: Vec<Vector> = model.pieces(size).into_iter().filter(is_spared).collect();
        spared.sort_by_key(|&piece| size.inner_axes(piece).count());
        let own = model.orbits(size, pattern);
        let count = own[0].points();
        let orbits: Vec<Range<usize>> =
            (0..own.len()).map(|n| n * count..(n + 1) * count).collect();
        let all = spared.into_iter().flat_map(|piece| model.orbits(size, piece)).chain(own);
        let points = Points::new(size, all.collect(), Vec::new());
        let first = points.len() - count * orbits.len();
        let mut effects = vec![Permutation::IDENTITY; Letter::COUNT];
        for letter in Letter::all(size) {
            let images = points.turn(letter)[first..].iter().map(|&to| usize::from(to) - first);
            effects[letter.index()] = Permutation::padded(images);
        }
        let is_moving = std::array::from_fn(|index| effects[index] != Permutation::IDENTITY);
        let letters = Letter::all(size).filter(|letter| is_moving[letter.index()]).collect();
        let solved = padded(points.solved()[first..].iter().copied());
        let rotations = Rotation::all(size);
        Self { size, orbits, solved, letters, effects, is_moving, points, first, rotations }
    }

    pub fn effect(&self, letter: Letter) -> &PairPermutation {
        &self.effects[letter.index()]
    }

    pub fn is_moved_by(&self, letter: Letter) -> bool {
        self.is_moving[letter.index()]
    }

    /// Whether a letter turns neither an outer nor a middle layer.
    pub fn is_slice(&self, letter: Letter) -> bool {
        let last = self.size.sides()[usize::from(letter.axis())] - 1;
        let layer = usize::from(letter.layer());
        layer != 0 && layer != last && 2 * layer != last
    }

    /// Whether two slices are in one index.
    pub fn share_an_index(&self, one: Letter, other: Letter) -> bool {
        let [one, other] = [one, other].map(|letter| letter.turn(self.size));
        let becomes = |by: &Rotation| by.turn(self.size, one).seen(self.size);
        let other = other.seen(self.size);
        let mut images = self.rotations.iter().map(becomes);
        images.any(|one| one.face.axis() == other.face.axis() && one.depths == other.depths)
    }

    /// Each orbit with its algorithms, which may disturb the later one; orbits of four go together.
    pub fn groups(
        &self,
        control: &SearchControl,
    ) -> Result<Vec<(Range<usize>, OrbitGroup)>, SolveError> {
        let together = if self.orbits[0].len() == 4 { 2 } else { 1 };
        let group = |orbits: &[Range<usize>]| {
            let own = orbits[0].start..orbits[orbits.len() - 1].end;
            let range = self.first + own.start..self.first + own.end;
            Ok((own, OrbitGroup::new(&self.points, range, control)?))
        };
        self.orbits.chunks(together).map(group).collect()
    }
}

/// The labels of some real orbits, comparable with [`OrbitFamily::solved`].
pub fn labels_of(orbits: &[Orbit], cube: &Cube, goal: Goal) -> PairLabels {
    padded(orbits.iter().flat_map(|orbit| labels(orbit, cube, goal)))
}

/// The labels after a permutation of their points.
pub fn carried(labels: &PairLabels, by: &PairPermutation) -> PairLabels {
    padded(by.carry(labels))
}

fn padded(labels: impl IntoIterator<Item = u8>) -> PairLabels {
    let mut labels = labels.into_iter();
    std::array::from_fn(|_| labels.next().unwrap_or(0))
}
