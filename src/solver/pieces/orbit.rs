//! Orbits: the families of pieces that turns exchange, and what the eye sees of them.

use super::permutation::{Permutation, is_odd};
use crate::cube::{Axis, Cube, Direction, Face, Puzzle, Rotation, Spot, Sticker, Turn, Vector};

/// A permutation of an orbit's points, padded with points that stay.
pub type OrbitPermutation = Permutation<[u8; 24]>;

/// The pieces that can take each other's places.
///
/// A *point* is a place together with a way of lying in it, and so a rotation of the orbit's first
/// piece: there are at most 24. Point `place * twists + twist` is one of those in a place.
#[derive(Clone, Debug)]
pub struct Orbit {
    puzzle: Puzzle,
    first: Vector,
    /// Where the first piece has stickers.
    faces: Vec<Face>,
    points: Vec<Rotation>,
    /// By [`Rotation::code`]. Without lines, all the spins of a centre are one point.
    point_of: [u8; Rotation::CODES],
    twists: usize,
}

/// The stickers seen at a point, as they would lie if it were rotated to the first point.
/// Turns carry looks from point to point unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Appearance(u32);

/// One way of sending an orbit's pieces to places where their looks are wanted.
#[derive(Debug)]
pub struct Matching {
    /// For each point, where its content belongs. A permutation if there are no strays.
    pub homes: Vec<u8>,
    /// Places holding a piece that is not wanted, or one too many.
    pub strays: Vec<usize>,
    /// Places whose piece is nowhere to be found.
    pub vacant: Vec<usize>,
}

impl Orbit {
    /// Every piece with a sticker is in one of these. The first holds a corner.
    pub fn all(puzzle: Puzzle) -> Vec<Self> {
        let size = puzzle.size;
        let rotations = Rotation::all(size);
        let mut covered = vec![false; size.sticker_count()];
        let mut orbits = Vec::new();
        for spot in size.spots() {
            if !covered[size.index(spot)] {
                let orbit = Self::through(puzzle, size.piece(spot), &rotations);
                orbit.all_spots().for_each(|spot| covered[size.index(spot)] = true);
                orbits.push(orbit);
            }
        }
        orbits
    }

    pub fn through(puzzle: Puzzle, first: Vector, rotations: &[Rotation]) -> Self {
        const UNKNOWN: u8 = u8::MAX;
        let faces: Vec<Face> = puzzle.size.spots_of(first).map(|spot| spot.face).collect();
        let in_place: Vec<Rotation> =
            rotations.iter().copied().filter(|twist| twist.vector(first) == first).collect();
        let unseen = |spin: &&Rotation| {
            let visible = if puzzle.orient { &Face::ALL[..] } else { &faces };
            visible.iter().all(|&face| spin.face(face) == face)
        };
        let unseen: Vec<&Rotation> = in_place.iter().filter(unseen).collect();
        let mut points = Vec::new();
        let mut point_of = [UNKNOWN; Rotation::CODES];
        for point in rotations.iter().flat_map(|&to| in_place.iter().map(move |t| t.then(to))) {
            if point_of[point.code()] == UNKNOWN {
                for spin in &unseen {
                    point_of[spin.then(point).code()] = points.len() as u8;
                }
                points.push(point);
            }
        }
        let twists = in_place.len() / unseen.len();
        Self { puzzle, first, faces, points, point_of, twists }
    }

    pub fn points(&self) -> usize {
        self.points.len()
    }

    pub fn places(&self) -> usize {
        self.points.len() / self.twists
    }

    /// The number of ways in which a piece can be seen to lie in one place.
    pub fn twists(&self) -> usize {
        self.twists
    }

    /// The number of stickers on each piece.
    pub fn stickers(&self) -> usize {
        self.faces.len()
    }

    /// Whether these are the middle pieces of faces.
    pub fn is_axial(&self) -> bool {
        self.first.0.iter().filter(|&&part| part != 0).count() <= 1
    }

    pub fn piece(&self, place: usize) -> Vector {
        self.points[place * self.twists].vector(self.first)
    }

    /// The stickers in a place, in an order that is the same round every piece.
    pub fn spots(&self, place: usize) -> impl Iterator<Item = Spot> + '_ {
        let (point, piece) = (self.points[place * self.twists], self.piece(place));
        self.faces.iter().map(move |&face| self.puzzle.size.spot_over(piece, point.face(face)))
    }

    pub fn all_spots(&self) -> impl Iterator<Item = Spot> + '_ {
        (0..self.places()).flat_map(|place| self.spots(place))
    }

    /// The axis along which the first sticker points when its piece lies at a point.
    pub fn facing(&self, point: usize) -> Axis {
        self.points[point].face(self.faces[0]).axis()
    }

    /// Where a rotation of the whole puzzle takes a point.
    pub fn rotated(&self, point: usize, rotation: Rotation) -> usize {
        usize::from(self.point_of[self.points[point].then(rotation).code()])
    }

    /// The point of the same piece that is `twist` further round.
    pub fn twisted(&self, point: usize, twist: usize) -> usize {
        self.rotated(twist, self.points[point])
    }

    /// Where a turn takes each point.
    pub fn permutation(&self, turn: Turn) -> OrbitPermutation {
        let rotation = turn.rotation();
        let image = |point: usize| {
            let layer = self.puzzle.size.layer_of(self.piece(point / self.twists), turn.axis());
            if turn.layers().contains(&layer) { self.rotated(point, rotation) } else { point }
        };
        Permutation::padded((0..self.points()).map(image))
    }

    /// Whether a permutation of the points exchanges an odd number of pairs of pieces.
    pub fn swaps_oddly(&self, images: &[u8]) -> bool {
        is_odd(images.iter().step_by(self.twists).map(|&image| usize::from(image) / self.twists))
    }

    /// The stickers at a point, each with the face that it has on the first piece.
    pub fn seen_at<'a>(
        &'a self,
        point: usize,
        sticker_at: &'a impl Fn(Spot) -> Sticker,
    ) -> impl Iterator<Item = (Face, Sticker)> + 'a {
        let rotation = self.points[point];
        let piece = rotation.vector(self.first);
        self.faces.iter().map(move |&face| {
            let Sticker { colour, line } =
                sticker_at(self.puzzle.size.spot_over(piece, rotation.face(face)));
            let line = line.turned(4 - rotation.spin(face));
            (face, Sticker { colour, line: if self.puzzle.orient { line } else { Direction::Up } })
        })
    }

    /// The look at each point.
    pub fn looks(&self, sticker_at: impl Fn(Spot) -> Sticker) -> Vec<Appearance> {
        let pack = |bits: u32, (_, sticker): (Face, Sticker)| {
            bits << 5 | (4 * sticker.colour.index() + sticker.line.index()) as u32
        };
        (0..self.points()).map(|p| Appearance(self.seen_at(p, &sticker_at).fold(0, pack))).collect()
    }

    pub fn looks_on(&self, cube: &Cube) -> Vec<Appearance> {
        self.looks(|spot| cube.sticker(spot))
    }

    /// Pairs the pieces `seen` with those `wanted`. Of look-alikes, any that can stay put does.
    pub fn matching(&self, seen: &[Appearance], wanted: &[Appearance]) -> Matching {
        let twists = self.twists;
        let mut homes = vec![0; self.points()];
        let mut vacant: Vec<usize> = (0..self.places()).collect();
        let mut strays = vacant.clone();
        for may_move in [false, true] {
            strays.retain(|&place| {
                let open = vacant.iter().filter(|&&home| may_move || home == place);
                let mut points = open.flat_map(|home| home * twists..(home + 1) * twists);
                let Some(home) = points.find(|&point| wanted[point] == seen[place * twists]) else {
                    return true;
                };
                vacant.retain(|&other| other != home / twists);
                for twist in 0..twists {
                    homes[place * twists + twist] = self.twisted(home, twist) as u8;
                }
                false
            });
        }
        Matching { homes, strays, vacant }
    }

    /// Whether two of the pieces look alike.
    pub fn has_twins(&self, looks: &[Appearance]) -> bool {
        (0..self.places())
            .any(|place| looks[..place * self.twists].contains(&looks[place * self.twists]))
    }

    /// Whether some piece can be twisted without it showing.
    pub fn hides_twists(&self, looks: &[Appearance]) -> bool {
        looks.chunks(self.twists).any(|piece| piece[1..].contains(&piece[0]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;

    #[test]
    fn a_turn_carries_every_look_to_the_point_that_its_permutation_names() {
        let mut random = Random::from_seed(1);
        for puzzle @ Puzzle { size, .. } in crate::solver::samples::puzzles(4) {
            let before = Cube::scrambled(puzzle, &mut random);
            let orbits = Orbit::all(puzzle);
            let stickers: usize = orbits.iter().map(|o| o.places() * o.stickers()).sum();
            assert_eq!(stickers, size.sticker_count());
            for turn in Turn::all_single(size) {
                let after = before.after([turn]);
                for orbit in &orbits {
                    let (moved, images) = (orbit.looks_on(&after), orbit.permutation(turn));
                    let followed = images[..orbit.points()].iter().map(|&to| moved[to as usize]);
                    assert_eq!(Vec::from_iter(followed), orbit.looks_on(&before), "{size}");
                }
            }
        }
    }
}
