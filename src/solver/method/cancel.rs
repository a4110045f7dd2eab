//! Merges turns of the same layers where one step ends and the next begins.

use crate::cube::{Mergeable, Size, Sum, Turn, merge_onto};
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

/// Cancels what it can, drops the steps that are left empty, and keeps the same pieces marked.
pub fn within(stage: &mut Stage, size: Size) {
    let (mut merged, mut cut_short) = (Vec::<(Turn, usize)>::new(), Vec::new());
    for (index, step) in stage.steps.iter_mut().enumerate() {
        // Each marked sticker is taken back to where it was before the stage's first turn.
        for (turn, _) in merged.iter().rev() {
            step.pieces.iter_mut().for_each(|spot| *spot = turn.inverse().carry(size, *spot));
        }
        for turn in step.turns.drain(..) {
            merge_onto(&mut merged, (turn, index), |(_, step)| cut_short.push(step));
        }
    }
    for &(turn, owner) in &merged {
        stage.steps[owner].turns.push(turn);
    }
    for (index, step) in stage.steps.iter_mut().enumerate() {
        // And on again, through the turns that are left before its step.
        for (turn, _) in merged.iter().take_while(|&&(_, owner)| owner < index) {
            step.pieces.iter_mut().for_each(|spot| *spot = turn.carry(size, *spot));
        }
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
