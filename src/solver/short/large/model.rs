//! A small puzzle that turns by the same rules as a large one, and stands in for it.
//!
//! An *index* is a pair of mirror-image inner layers, together with those that rotations exchange
//! them with. Orbits that differ only in which indices they lie in behave alike, so each is
//! studied once, on the model's first indices, and the layers are then renamed.

use std::cmp::Reverse;

use crate::cube::{Axis, Cube, Puzzle, Rotation, Size, Turn, Vector};
use crate::solver::pieces::Orbit;
use crate::solver::short::word::Letter;

/// A model's side has this many indices if the real one has: two to use and one to spare.
const INDICES: usize = 3;

pub struct ModelPuzzle {
    pub size: Size,
    pub real: Size,
    pub orient: bool,
    rotations: Vec<Rotation>,
}

impl ModelPuzzle {
    /// Sides keep their parity, and stay equal or unequal.
    pub fn new(Puzzle { size: real, orient }: Puzzle) -> Self {
        let mut rising = real.sides();
        rising.sort_unstable();
        let model_side = |side: usize| {
            let mut model = 0;
            for equal in rising.chunk_by(usize::eq).filter(|equal| equal[0] <= side) {
                let least = (2 + 2 * INDICES).max(model + 1);
                model = equal[0].min(least + (least + equal[0]) % 2);
            }
            model
        };
        let size = Size::new(real.sides().map(model_side)).expect("no side grows");
        Self { size, real, orient, rotations: Rotation::all(real) }
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle { size: self.size, orient: self.orient }
    }

    /// The outer and middle layers of a position, with the indices nearest to the outside.
    pub fn sample(&self, cube: &Cube) -> Cube {
        Cube::from_fn(self.puzzle(), |spot| {
            let piece = self.size.piece(spot);
            let real = Axis::ALL.map(|axis| self.real_coordinate(axis, piece[axis]));
            cube.sticker(self.real.spot_over(Vector(real), spot.face))
        })
    }

    /// What a turn of one layer of the [`ModelPuzzle::sample`] is on the real puzzle.
    pub fn real_turn(&self, turn: Turn) -> Turn {
        let axis = turn.axis();
        let coordinate = 2 * *turn.layers().start() as i32 - outermost(self.size, axis);
        let layer = layer_at(self.real, axis, self.real_coordinate(axis, coordinate));
        Turn::new(self.real, axis, layer..=layer, turn.quarters().into()).expect("it turns alike")
    }

    fn real_coordinate(&self, axis: Axis, coordinate: i32) -> i32 {
        coordinate + coordinate.signum() * (outermost(self.real, axis) - outermost(self.size, axis))
    }

    /// One piece for each orbit and its mirror image, of the real puzzle or of the model. It has no
    /// negative coordinate.
    pub fn pieces(&self, size: Size) -> Vec<Vector> {
        let distances = |axis| (0..=outermost(size, axis)).rev().step_by(2);
        let is_first = |&piece: &Vector| {
            let shows = Axis::ALL.iter().any(|&axis| piece[axis] == outermost(size, axis));
            shows && self.rotations.iter().all(|by| by.vector(piece).0.map(i32::abs) <= piece.0)
        };
        let all = itertools::iproduct!(distances(Axis::X), distances(Axis::Y), distances(Axis::Z));
        all.map(|piece| Vector(piece.into())).filter(is_first).collect()
    }

    /// The orbit of a piece, and its mirror image if that is another.
    pub fn orbits(&self, size: Size, piece: Vector) -> Vec<Orbit> {
        let is_own_mirror = self.rotations.iter().any(|by| by.vector(piece) == -piece);
        let firsts = [piece, -piece].into_iter().take(if is_own_mirror { 1 } else { 2 });
        let puzzle = Puzzle { size, orient: self.orient };
        firsts.map(|first| Orbit::through(puzzle, first, &self.rotations)).collect()
    }

    /// The piece of the model that stands for one of the [`ModelPuzzle::pieces`].
    pub fn pattern(&self, size: Size, piece: Vector) -> Vector {
        Vector(Axis::ALL.map(|axis| {
            let is_nearer = |other| self.are_linked(axis, other) && piece[other] > piece[axis];
            let outer = outermost(self.size, axis);
            match piece[axis] {
                0 => 0,
                distance if distance == outermost(size, axis) => outer,
                _ if size.inner_axes(piece).any(is_nearer) => outer - 4,
                _ => outer - 2,
            }
        }))
    }

    /// Whether a pattern lies in two different indices.
    pub fn is_crossing(&self, pattern: Vector) -> bool {
        match self.size.inner_axes(pattern).collect::<Vec<Axis>>()[..] {
            [one, other] => !self.are_linked(one, other) || pattern[one] != pattern[other],
            _ => false,
        }
    }

    /// Patterns are solved in the order of this key: the frame, edges, and then centres, with those
    /// in two indices last.
    pub fn rank(&self, pattern: Vector) -> impl Ord + use<> {
        let inner = self.size.inner_axes(pattern).count();
        let stickers = self.size.spots_of(pattern).count();
        (inner > 0, self.is_crossing(pattern), Reverse(stickers), inner, pattern)
    }

    /// Relates the layers that matter to a real piece with those of its pattern.
    pub fn renaming(&self, piece: Vector) -> Renaming {
        let pattern = self.pattern(self.real, piece);
        let mut renaming = Renaming {
            real: self.real,
            to_model: [[None; Size::MAX_SIDE]; 3],
            to_real: [[0; Letter::LAYERS]; 3],
        };
        for axis in Axis::ALL {
            let outer = (outermost(self.real, axis), outermost(self.size, axis));
            let middle = (outer.0 % 2 == 0).then_some((0, 0));
            let own = self.real.inner_axes(piece).filter(|&other| self.are_linked(axis, other));
            let distances = own.map(|other| (piece[other], pattern[other])).chain([outer]);
            for (real, model) in distances.flat_map(|(r, m)| [(r, m), (-r, -m)]).chain(middle) {
                let (real, model) =
                    (layer_at(self.real, axis, real), layer_at(self.size, axis, model));
                renaming.to_model[axis as usize][real] = Some(model as u8);
                renaming.to_real[axis as usize][model] = real as u8;
            }
        }
        renaming
    }

    /// Whether rotations take the layers of one axis to those of another.
    fn are_linked(&self, one: Axis, other: Axis) -> bool {
        self.rotations.iter().any(|by| by.face(one.face()).axis() == other)
    }
}

/// Between real turns and letters of the model, for outer and middle layers and a piece's indices.
pub struct Renaming {
    real: Size,
    to_model: [[Option<u8>; Size::MAX_SIDE]; 3],
    to_real: [[u8; Letter::LAYERS]; 3],
}

impl Renaming {
    /// Of a turn of one layer; none if it is in another index.
    pub fn letter(&self, turn: Turn) -> Option<Letter> {
        let layer = self.to_model[turn.axis() as usize][*turn.layers().start()]?;
        Some(Letter::new(turn.axis() as u8, layer, turn.quarters()))
    }

    pub fn turn(&self, letter: Letter) -> Turn {
        let axis = usize::from(letter.axis());
        let layer = usize::from(self.to_real[axis][usize::from(letter.layer())]);
        Turn::new(self.real, Axis::ALL[axis], layer..=layer, letter.quarters().into())
            .expect("it turns alike")
    }
}

fn outermost(size: Size, axis: Axis) -> i32 {
    size.layers(axis) as i32 - 1
}

fn layer_at(size: Size, axis: Axis, coordinate: i32) -> usize {
    ((coordinate + outermost(size, axis)) / 2) as usize
}
