//! Merges turns of the same layers where one step ends and the next begins.

use crate::cube::{Mergeable, Size, Spot, Sum, Turn, merge_onto};
use crate::solver::{Stage, TurnGroup};

const RUNS_ON: &str = " Runs on into the next step.";

/// A turn, and the step that makes it. A merged turn is made by the later step.
impl Mergeable for (Turn, usize) {
    fn is_parallel_to(self, other: Self) -> bool {
        self.0.is_parallel_to(other.0)
    }

    fn plus(self, (later, step): Self) -> Sum<Self> {
        self.0.plus(later).map(|sum| (sum, step))
    }
}

/// A sequence with nothing left to cancel.
struct Merged {
    size: Size,
    turns: Vec<(Turn, usize)>,
}

impl Merged {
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
        for turn in step.turns.drain(..) {
            merge_onto(&mut merged.turns, (turn, index), |(_, step)| cut_short.push(step));
        }
    }
    for &(turn, owner) in &merged.turns {
        stage.steps[owner].turns.push(turn);
    }
    for (index, step) in stage.steps.iter_mut().enumerate() {
        step.pieces.iter_mut().for_each(|spot| *spot = merged.before(index, *spot));
        if let Some(group) = step.groups.first()
            && TurnGroup::unrolled(&step.groups) != step.turns
        {
            step.groups = vec![TurnGroup::once(group.name, step.turns.clone())];
        }
        if cut_short.contains(&index) {
            step.why += RUNS_ON;
        }
    }
    stage.steps.retain(|step| !step.turns.is_empty());
}

pub fn would_shorten(turns: impl Iterator<Item = Turn>) -> bool {
    let (mut merged, mut shortened) = (Vec::new(), false);
    turns.for_each(|turn| merge_onto(&mut merged, turn, |_| shortened = true));
    shortened
}
