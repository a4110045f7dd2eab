//! The 24 ways to hold a cube.

use crate::cube::{Axis, Face, Size, Spot, Turn, Vector};

/// Where each face is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotation([Face; 6]);

impl Rotation {
    pub const NONE: Self = Self(Face::ALL);

    /// The sum of some turns of the whole cube.
    pub fn of(turns: &[Turn]) -> Self {
        Self(Face::ALL.map(|face| turns.iter().fold(face, |face, turn| turn.carry_face(face))))
    }

    /// Everything that can be made from `spins`, the simplest first.
    pub fn generated_by(spins: &[Turn]) -> Vec<Self> {
        let mut found = vec![Self::NONE];
        let mut visited = 0;
        while let Some(&rotation) = found.get(visited) {
            for &spin in spins {
                let next = rotation.then(Self::of(&[spin]));
                if !found.contains(&next) {
                    found.push(next);
                }
            }
            visited += 1;
        }
        found.sort_by_key(|rotation| rotation.effort());
        found
    }

    pub fn all(size: Size) -> Vec<Self> {
        Self::generated_by(&whole_turns(size))
    }

    pub fn then(self, next: Self) -> Self {
        Self(self.0.map(|face| next.face(face)))
    }

    pub fn inverse(self) -> Self {
        let mut back = Face::ALL;
        Face::ALL.into_iter().for_each(|face| back[self.face(face).index()] = face);
        Self(back)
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

    /// The fewest turns of the whole cube that make it.
    pub fn turns(self, size: Size) -> Vec<Turn> {
        let whole = whole_turns(size);
        let singles = whole.iter().map(|&turn| vec![turn]);
        let pairs = whole.iter().flat_map(|&a| whole.iter().map(move |&b| vec![a, b]));
        let mut sequences = [Vec::new()].into_iter().chain(singles).chain(pairs);
        sequences.find(|turns| Self::of(turns) == self).expect("two turns make any rotation")
    }

    pub fn face(self, face: Face) -> Face {
        self.0[face.index()]
    }

    pub fn spot(self, size: Size, spot: Spot) -> Spot {
        let piece = size.piece(spot);
        let parts = Axis::ALL.map(|axis| self.face(axis.face()).normal() * piece[axis]);
        let rotated = parts.into_iter().fold(Vector([0; 3]), |sum, part| sum + part);
        size.spot_over(rotated, self.face(spot.face))
    }

    /// The turn that moves the same pieces in the same way, once the cube has been rotated.
    pub fn turn(self, size: Size, turn: Turn) -> Turn {
        let outermost = size.layers(turn.axis()) - 1;
        let depths = outermost - turn.layers().end()..=outermost - turn.layers().start();
        Turn::from_face(size, self.face(turn.axis().face()), depths, turn.quarters().into())
            .expect("a cube makes the same turns about every axis")
    }
}

/// Every turn of the whole cube, quarters before halves.
fn whole_turns(size: Size) -> Vec<Turn> {
    let about = |axis, quarters| Turn::new(size, axis, 0..=size.layers(axis) - 1, quarters);
    [1, 3, 2]
        .into_iter()
        .flat_map(|quarters| Axis::ALL.map(|a| about(a, quarters)))
        .flatten()
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Move};

    #[test]
    fn a_rotated_turn_does_to_the_rotated_cube_what_the_turn_did() {
        let size = Size::new([4; 3]).unwrap();
        let solved = Cube::solved(size, true);
        assert_eq!(Rotation::all(size).len(), 24);
        for rotation in Rotation::all(size) {
            let whole = rotation.turns(size);
            let quarters = whole.iter().flat_map(|&turn| Move::making(size, turn)).count();
            assert_eq!(quarters as u32, rotation.effort());
            for turn in Turn::all_single(size) {
                let rotated_first = solved.after(whole.clone()).after([rotation.turn(size, turn)]);
                assert_eq!(rotated_first, solved.after([turn]).after(whole.clone()));
            }
        }
    }
}
