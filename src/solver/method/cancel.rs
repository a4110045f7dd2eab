//! Merges turns of the same layers where one step ends and the next begins.

use crate::cube::{Size, Spot, Turn};
use crate::solver::Stage;

/// Cancels what it can, drops the steps that are left empty, and keeps the same pieces marked.
pub fn within(stage: &mut Stage, size: Size) {
    let mut merged = Vec::new();
    let mut marked: Vec<Vec<Spot>> = Vec::new();
    for (index, step) in stage.steps.iter().enumerate() {
        let back = |spot| {
            merged
                .iter()
                .rev()
                .fold(spot, |spot, &(turn, _): &(Turn, _)| turn.inverse().carry(size, spot))
        };
        marked.push(step.pieces.iter().copied().map(back).collect());
        step.turns.iter().for_each(|&turn| push(&mut merged, turn, index, size));
    }
    for (index, (step, at_start)) in stage.steps.iter_mut().zip(marked).enumerate() {
        let earlier = || merged.iter().take_while(|&&(_, owner)| owner < index);
        let forward = |spot| earlier().fold(spot, |spot, (turn, _)| turn.carry(size, spot));
        step.pieces = at_start.into_iter().map(forward).collect();
        step.turns =
            merged.iter().filter(|&&(_, owner)| owner == index).map(|&(turn, _)| turn).collect();
    }
    stage.steps.retain(|step| !step.turns.is_empty());
}

pub fn would_shorten(turns: impl Iterator<Item = Turn>, size: Size) -> bool {
    let mut merged = Vec::new();
    let count = turns.map(|turn| push(&mut merged, turn, 0, size)).count();
    merged.len() < count
}

/// Adds a turn for the step `owner`, which takes over any turn that it merges with.
fn push(merged: &mut Vec<(Turn, usize)>, turn: Turn, owner: usize, size: Size) {
    let mut parallel =
        merged.iter().enumerate().rev().take_while(|(_, (other, _))| other.axis() == turn.axis());
    let same =
        parallel.find(|(_, (other, _))| other.layers() == turn.layers()).map(|(index, _)| index);
    let quarters = turn.quarters() + same.map_or(0, |index| merged.remove(index).0.quarters());
    merged.extend(
        Turn::new(size, turn.axis(), turn.layers(), quarters.into()).map(|sum| (sum, owner)),
    );
}
