//! What a lesson points out on the puzzle.

use std::rc::Rc;

use crate::cube::{Spot, Turn};
use crate::game::{Game, Plan, PlanPlace};

/// What to show of one turn of a plan.
pub struct Focus<'a> {
    pub plan: &'a Plan,
    pub place: PlanPlace<'a>,
    /// Where the step's pieces are now.
    pub pieces: Vec<Spot>,
    /// Where they are going.
    pub target: Vec<Spot>,
}

impl<'a> Focus<'a> {
    /// The turn to be made next, or while the plan plays, the one being made.
    pub(super) fn of(game: &'a Game, is_playing: bool) -> Option<Self> {
        let timeline = game.timeline();
        let next = timeline.next_cue()?;
        let last = timeline.made().last().and_then(|entry| entry.cue.as_ref());
        let cue = last.filter(|last| is_playing && Rc::ptr_eq(&last.script, &next.script));
        let cue = cue.unwrap_or(next);
        let (plan, size) = (cue.plan()?, game.size());
        let place = plan.place(cue.index)?;
        let parts =
            timeline.made().iter().rev().take_while(|entry| entry.cue.as_ref() == Some(cue));
        let made =
            place.step.turns[..place.index].iter().copied().chain(parts.map(|e| e.timed.turn));
        let carry = |spot, turn: Turn| turn.carry(size, spot);
        let pieces = place.step.pieces.iter().map(|&spot| made.clone().fold(spot, carry));
        // A place stays where it is while layers turn through it.
        let rotations = made.clone().filter(|turn| turn.is_rotation(size));
        let target = place.step.target.iter().map(|&spot| rotations.clone().fold(spot, carry));
        Some(Self { plan, pieces: pieces.collect(), target: target.collect(), place })
    }
}
