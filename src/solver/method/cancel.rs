//! Merges turns of the same layers where one step ends and the next begins.

use crate::cube::{Size, Spot, Turn};
use crate::solver::Stage;

const RUNS_ON: &str = " Runs on into the next step.";

/// A sequence with nothing left to cancel, and for each turn the step that makes it.
struct Merged {
    size: Size,
    turns: Vec<(Turn, usize)>,
}

impl Merged {
    /// Adds a turn of a step. If it swallows an earlier turn, returns that one's step.
    fn push(&mut self, turn: Turn, step: usize) -> Option<usize> {
        let mut parallel =
            self.turns.iter().rev().take_while(|(other, _)| other.axis() == turn.axis());
        let back = parallel.position(|(other, _)| other.layers() == turn.layers());
        let swallowed = back.map(|back| self.turns.remove(self.turns.len() - 1 - back));
        let quarters = turn.quarters() + swallowed.map_or(0, |(other, _)| other.quarters());
        let sum = Turn::new(self.size, turn.axis(), turn.layers(), quarters.into());
        self.turns.extend(sum.map(|sum| (sum, step)));
        swallowed.map(|(_, step)| step)
    }

    /// Where the sticker that is now at a spot was before the first turn.
    fn origin(&self, spot: Spot) -> Spot {
        self.turns.iter().rev().fold(spot, |spot, (turn, _)| turn.inverse().carry(self.size, spot))
    }

    /// Where a sticker has got to when a step begins.
    fn before(&self, step: usize, origin: Spot) -> Spot {
        let earlier = self.turns.iter().take_while(|&&(_, owner)| owner < step);
        earlier.fold(origin, |spot, (turn, _)| turn.carry(self.size, spot))
    }
}

/// Cancels what it can, drops the steps that are left empty, and keeps the same pieces marked.
pub fn within(stage: &mut Stage, size: Size) {
    let mut merged = Merged { size, turns: Vec::new() };
    let mut cut_short = Vec::new();
    for (index, step) in stage.steps.iter_mut().enumerate() {
        step.pieces.iter_mut().for_each(|spot| *spot = merged.origin(*spot));
        cut_short.extend(step.turns.drain(..).filter_map(|turn| merged.push(turn, index)));
    }
    for &(turn, owner) in &merged.turns {
        stage.steps[owner].turns.push(turn);
    }
    for (index, step) in stage.steps.iter_mut().enumerate() {
        step.pieces.iter_mut().for_each(|spot| *spot = merged.before(index, *spot));
        if cut_short.contains(&index) {
            step.why += RUNS_ON;
        }
    }
    stage.steps.retain(|step| !step.turns.is_empty());
}

pub fn would_shorten(mut turns: impl Iterator<Item = Turn>, size: Size) -> bool {
    let mut merged = Merged { size, turns: Vec::new() };
    turns.any(|turn| merged.push(turn, 0).is_some())
}
