//! Rotations as ways to hold the puzzle, and the turns that lead to them.

use super::{Axis, Cube, Rotation, SeenTurn, Size, Turn};

impl Rotation {
    /// The turn that moves the same pieces once the whole puzzle has been rotated.
    pub fn turn(self, size: Size, turn: Turn) -> Turn {
        let SeenTurn { face, depths, quarters } = turn.seen(size);
        Turn::from_face(size, self.face(face), depths, quarters.into())
            .expect("a rotation keeps the shape")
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

    /// The fewest turns of the whole puzzle that make it.
    pub fn turns(self, size: Size) -> Vec<Turn> {
        let whole = whole_turns(size);
        let singles = whole.iter().map(|&turn| vec![turn]);
        let pairs = whole.iter().flat_map(|&a| whole.iter().map(move |&b| vec![a, b]));
        let mut sequences = [Vec::new()].into_iter().chain(singles).chain(pairs);
        sequences.find(|turns| Self::of(turns) == self).expect("two turns make any rotation")
    }
}

impl Cube {
    pub fn rotated(&self, rotation: Rotation) -> Self {
        self.after(rotation.turns(self.size()))
    }

    /// The simplest turns of the whole puzzle after which it passes a test.
    pub fn rotations_until(&self, passes: impl Fn(&Self) -> bool) -> Option<Vec<Turn>> {
        let mut ways =
            Rotation::by_effort(self.size()).into_iter().map(|way| way.turns(self.size()));
        ways.find(|turns| passes(&self.after(turns)))
    }
}

/// Turns that move the same pieces, on a puzzle that is never rotated.
pub fn unrotated(size: Size, turns: &[Turn]) -> Vec<Turn> {
    let (mut held, mut kept) = (Rotation::NONE, Vec::new());
    for &turn in turns {
        if turn.is_rotation(size) {
            held = held.then(turn.rotation());
        } else {
            kept.push(held.inverse().turn(size, turn));
        }
    }
    kept
}

/// Quarters before halves.
fn whole_turns(size: Size) -> Vec<Turn> {
    let about = |quarters| Axis::ALL.map(|axis| Turn::whole(size, axis, quarters));
    [1, 3, 2].into_iter().flat_map(about).flatten().collect()
}
