//! The ways in which a piece, or the whole puzzle, can lie in space.

use std::sync::LazyLock;

use pathfinding::prelude::bfs_reach;

use super::{Axis, Direction, Face, Size, Spot, Vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rotation {
    /// The face that each face is carried to.
    faces: [Face; 6],
    /// See [`Rotation::spin`].
    spins: [u8; 6],
}

impl Rotation {
    pub const NONE: Self = Self { faces: Face::ALL, spins: [0; 6] };
    /// One more than the highest [`Rotation::code`].
    pub const CODES: usize = 36;

    /// By clockwise quarters, seen from the positive end of the axis.
    pub fn about(axis: Axis, quarters: u8) -> Self {
        // Working this out afresh would be half the cost of a small turn.
        static ABOUT: LazyLock<[[Rotation; 4]; 3]> = LazyLock::new(|| {
            let about = |axis, quarters| {
                let carried = |face: Face| Face::towards(face.normal().turned(axis, quarters));
                Rotation::carrying(Face::ALL.map(carried))
            };
            Axis::ALL.map(|axis| [0, 1, 2, 3].map(|quarters| about(axis, quarters)))
        });
        ABOUT[axis as usize][usize::from(quarters % 4)]
    }

    fn carrying(faces: [Face; 6]) -> Self {
        let spin = |face: Face| {
            let up = faces[face.neighbour(Direction::Up).index()];
            faces[face.index()].direction_to(up).map_or(0, Direction::index) as u8
        };
        Self { faces, spins: Face::ALL.map(spin) }
    }

    /// Those that turns can bring about on a shape, beginning with the one that does nothing.
    pub fn all(size: Size) -> Vec<Self> {
        let axes = Axis::ALL.into_iter().filter(|&axis| size.layers(axis) > 1);
        let least = |axis| Self::about(axis, if size.is_square(axis) { 1 } else { 2 });
        Self::closure(&axes.map(least).collect::<Vec<Self>>())
    }

    /// Everything that can be made from some rotations, in the order found.
    pub(super) fn closure(generators: &[Self]) -> Vec<Self> {
        bfs_reach(Self::NONE, |&known| generators.iter().map(move |&one| known.then(one))).collect()
    }

    pub fn then(self, second: Self) -> Self {
        let spin = |face| (self.spin(face) + second.spin(self.face(face))) % 4;
        Self { faces: self.faces.map(|face| second.face(face)), spins: Face::ALL.map(spin) }
    }

    pub fn inverse(self) -> Self {
        Self::carrying(Face::homes(self.faces))
    }

    pub fn face(self, face: Face) -> Face {
        self.faces[face.index()]
    }

    pub fn vector(self, vector: Vector) -> Vector {
        let part = |axis: Axis| self.face(axis.face()).normal() * vector[axis];
        part(Axis::X) + part(Axis::Y) + part(Axis::Z)
    }

    pub fn spot(self, size: Size, spot: Spot) -> Spot {
        size.spot_over(self.vector(size.piece(spot)), self.face(spot.face))
    }

    /// The clockwise quarters that the line of a sticker on `face` gains.
    pub fn spin(self, face: Face) -> u8 {
        self.spins[face.index()]
    }

    /// A small number that no other rotation has.
    pub fn code(self) -> usize {
        6 * self.face(Face::Up).index() + self.face(Face::Front).index()
    }

    /// The rotation that leads from this holding to another.
    pub fn to(self, other: Self) -> Self {
        self.inverse().then(other)
    }

    /// The fewest quarter turns that make it.
    pub fn effort(self) -> u32 {
        let count = |image: fn(Face) -> Face| {
            Face::ALL.into_iter().filter(|&face| self.face(face) == image(face)).count()
        };
        match (count(|face| face), count(Face::opposite)) {
            (6, _) => 0,
            (2, 0) => 1,
            (0, 2) => 3,
            _ => 2,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Move, Puzzle, Turn};

    #[test]
    fn in_every_holding_a_rotated_turn_does_what_the_turn_did() {
        for (size, ways) in [("4", 24), ("1", 24), ("3x3x1", 8), ("1x1x3", 8), ("2x3x4", 4)] {
            let size = size.parse().unwrap();
            let solved = Cube::solved(Puzzle::oriented(size));
            assert_eq!(Rotation::by_effort(size).len(), ways);
            for rotation in Rotation::by_effort(size) {
                let whole = rotation.turns(size);
                let quarters = whole.iter().flat_map(|&turn| Move::making(size, turn)).count();
                assert!(ways < 24 || quarters as u32 == rotation.effort());
                for turn in Turn::all_single(size) {
                    let rotated = solved.after(&whole).after([rotation.turn(size, turn)]);
                    assert_eq!(rotated, solved.after([turn]).after(&whole));
                }
            }
        }
    }
}
