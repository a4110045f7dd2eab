//! Rotations as a person makes them: by turning the whole cube, at some effort.

use crate::cube::{Axis, Face, Rotation, Size, Turn};

impl Rotation {
    /// The sum of some turns of the whole cube.
    pub fn of(turns: &[Turn]) -> Self {
        turns.iter().fold(Self::NONE, |sum, turn| sum.then(turn.rotation()))
    }

    /// Everything that can be made from `spins`, the simplest first.
    pub fn generated_by(spins: &[Turn]) -> Vec<Self> {
        let spins: Vec<Self> = spins.iter().map(|&spin| Self::of(&[spin])).collect();
        let mut found = Self::closure(&spins);
        found.sort_by_key(|rotation| rotation.effort());
        found
    }

    /// The 24 ways to hold a cube, the simplest first.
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

    /// The fewest turns of the whole cube that make it.
    pub fn turns(self, size: Size) -> Vec<Turn> {
        let whole = whole_turns(size);
        let singles = whole.iter().map(|&turn| vec![turn]);
        let pairs = whole.iter().flat_map(|&a| whole.iter().map(move |&b| vec![a, b]));
        let mut sequences = [Vec::new()].into_iter().chain(singles).chain(pairs);
        sequences.find(|turns| Self::of(turns) == self).expect("two turns make any rotation")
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
    use crate::cube::{Cube, Move, Puzzle};

    #[test]
    fn a_rotated_turn_does_to_the_rotated_cube_what_the_turn_did() {
        let size = Size::new([4; 3]).unwrap();
        let solved = Cube::solved(Puzzle::oriented(size));
        assert_eq!(Rotation::by_effort(size).len(), 24);
        for rotation in Rotation::by_effort(size) {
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
