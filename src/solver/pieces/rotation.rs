//! The ways in which a piece, or the whole puzzle, can lie in space.

use crate::cube::{Axis, Direction, Face, Size, Turn, Vector};

/// Holds the face that each face is carried to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotation([Face; 6]);

impl Rotation {
    pub const NONE: Self = Self(Face::ALL);
    /// One more than the highest [`Rotation::code`].
    pub const CODES: usize = 36;

    pub fn about(axis: Axis, quarters: u8) -> Self {
        Self(Face::ALL.map(|face| Face::towards(face.normal().turned(axis, quarters))))
    }

    /// Those that turns can bring about on a shape, beginning with the one that does nothing.
    pub fn all(size: Size) -> Vec<Self> {
        let axes = Axis::ALL.into_iter().filter(|&axis| size.layers(axis) > 1);
        let least = |axis| Self::about(axis, if size.is_square(axis) { 1 } else { 2 });
        Self::closure(&axes.map(least).collect::<Vec<Self>>())
    }

    /// Everything that can be made from some rotations, in the order found.
    pub fn closure(generators: &[Self]) -> Vec<Self> {
        let mut all = vec![Self::NONE];
        let mut next = 0;
        while let Some(&known) = all.get(next) {
            for found in generators.iter().map(|&generator| known.then(generator)) {
                if !all.contains(&found) {
                    all.push(found);
                }
            }
            next += 1;
        }
        all
    }

    pub fn then(self, second: Self) -> Self {
        Self(self.0.map(|face| second.face(face)))
    }

    pub fn inverse(self) -> Self {
        let mut inverse = self;
        for face in Face::ALL {
            inverse.0[self.face(face).index()] = face;
        }
        inverse
    }

    /// The turn that moves the same pieces once the whole puzzle has been rotated.
    pub fn turn(self, size: Size, turn: Turn) -> Turn {
        let last = size.layers(turn.axis()) - 1;
        let depths = last - turn.layers().end()..=last - turn.layers().start();
        Turn::from_face(size, self.face(turn.axis().face()), depths, turn.quarters().into())
            .expect("a rotation keeps the shape")
    }

    pub fn face(self, face: Face) -> Face {
        self.0[face.index()]
    }

    pub fn vector(self, vector: Vector) -> Vector {
        let part = |axis: Axis| self.face(axis.face()).normal() * vector[axis];
        part(Axis::X) + part(Axis::Y) + part(Axis::Z)
    }

    /// The clockwise quarters that the line of a sticker on `face` gains.
    pub fn spin(self, face: Face) -> u8 {
        let up = self.face(face.neighbour(Direction::Up));
        self.face(face).direction_to(up).map_or(0, Direction::index) as u8
    }

    /// A small number that no other rotation has.
    pub fn code(self) -> usize {
        6 * self.face(Face::Up).index() + self.face(Face::Front).index()
    }
}
