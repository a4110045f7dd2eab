//! The ways in which a piece, or the whole puzzle, can lie in space.

use std::sync::LazyLock;

use super::{Axis, Direction, Face, SeenTurn, Size, Spot, Turn, Vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    fn closure(generators: &[Self]) -> Vec<Self> {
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

    /// The turn that moves the same pieces once the whole puzzle has been rotated.
    pub fn turn(self, size: Size, turn: Turn) -> Turn {
        let SeenTurn { face, depths, quarters } = turn.seen(size);
        Turn::from_face(size, self.face(face), depths, quarters.into())
            .expect("a rotation keeps the shape")
    }

    /// The clockwise quarters that the line of a sticker on `face` gains.
    pub fn spin(self, face: Face) -> u8 {
        self.spins[face.index()]
    }

    /// A small number that no other rotation has.
    pub fn code(self) -> usize {
        6 * self.face(Face::Up).index() + self.face(Face::Front).index()
    }

    /// The sum of some turns of the whole puzzle.
    pub fn of(turns: &[Turn]) -> Self {
        turns.iter().fold(Self::NONE, |sum, turn| sum.then(turn.rotation()))
    }

    /// Everything that can be made from `spins`, the simplest first.
    pub fn generated_by(spins: &[Turn]) -> Vec<Self> {
        let spins: Vec<Self> = spins.iter().map(|spin| spin.rotation()).collect();
        let mut found = Self::closure(&spins);
        found.sort_by_key(|rotation| rotation.effort());
        found
    }

    /// Every way to hold a shape, the simplest first. A flat one has more than [`Rotation::all`].
    pub fn by_effort(size: Size) -> Vec<Self> {
        Self::generated_by(&whole_turns(size))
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

    /// The fewest turns of the whole puzzle that make it.
    pub fn turns(self, size: Size) -> Vec<Turn> {
        let whole = whole_turns(size);
        let singles = whole.iter().map(|&turn| vec![turn]);
        let pairs = whole.iter().flat_map(|&a| whole.iter().map(move |&b| vec![a, b]));
        let mut sequences = [Vec::new()].into_iter().chain(singles).chain(pairs);
        sequences.find(|turns| Self::of(turns) == self).expect("two turns make any rotation")
    }
}

/// Quarters before halves.
fn whole_turns(size: Size) -> Vec<Turn> {
    let about = |quarters| Axis::ALL.map(|axis| Turn::whole(size, axis, quarters));
    [1, 3, 2].into_iter().flat_map(about).flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Move, Puzzle};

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
