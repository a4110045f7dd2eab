//! The ways of holding a puzzle, as the rotations that a player would make.

use crate::cube::{Axis, Cube, Rotation, Size, Turn};

/// Every way of holding a shape, each by its fewest rotations; the first is as it lies.
pub fn all(size: Size) -> Vec<Vec<Turn>> {
    let about = |axis| (1..4).filter_map(move |quarters| rotation(size, axis, quarters));
    let rotations: Vec<Turn> = Axis::ALL.into_iter().flat_map(about).collect();
    let mut found = vec![(Rotation::NONE, Vec::new())];
    let mut next = 0;
    while let Some((held, turns)) = found.get(next).cloned() {
        for &turn in &rotations {
            let held = held.then(turn.rotation());
            if found.iter().all(|(known, _)| *known != held) {
                found.push((held, [&turns[..], &[turn]].concat()));
            }
        }
        next += 1;
    }
    found.into_iter().map(|(_, turns)| turns).collect()
}

pub fn rotation(size: Size, axis: Axis, quarters: u8) -> Option<Turn> {
    Turn::new(size, axis, 0..=size.layers(axis) - 1, quarters.into())
}

/// The rotations that make one position into another, if they are the same but for that.
pub fn between(cube: &Cube, other: &Cube) -> Option<Vec<Turn>> {
    all(cube.size()).into_iter().find(|turns| cube.after(turns.iter().copied()) == *other)
}

/// Turns that move the same pieces, on a puzzle that is never rotated.
pub fn without_rotations(size: Size, turns: &[Turn]) -> Vec<Turn> {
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
