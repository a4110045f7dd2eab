//! What a lesson points out on the puzzle.

use std::rc::Rc;

use super::Play;
use super::tutor::Lesson;
use crate::cube::{Spot, Turn};
use crate::game::{Corner, Plan, PlanPlace, USUAL_CORNER};

/// What to show of one turn of a plan.
pub struct Focus<'a> {
    pub plan: &'a Plan,
    pub place: PlanPlace<'a>,
    /// Where the step's pieces are now.
    pub pieces: Vec<Spot>,
    /// Where they are going.
    pub target: Vec<Spot>,
}

impl Play {
    /// The turn that the arrows show.
    pub fn hint(&self) -> Option<Turn> {
        let is_shown = self.lesson() != Lesson::Closed && !self.is_playing() && self.has_plan();
        Some(self.game.timeline().ahead().first().filter(|_| is_shown)?.timed.turn)
    }

    /// The turn to be made next, or while the plan plays, the one being made.
    pub fn focus(&self) -> Option<Focus<'_>> {
        let timeline = self.game.timeline();
        let next =
            self.next_cue().filter(|_| self.lesson() != Lesson::Closed && self.has_plan())?;
        let last = timeline.made().last().and_then(|entry| entry.cue.as_ref());
        let cue = last.filter(|last| self.is_playing() && Rc::ptr_eq(&last.script, &next.script));
        let cue = cue.unwrap_or(next);
        let (plan, size) = (cue.plan()?, self.game.size());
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
        Some(Focus { plan, pieces: pieces.collect(), target: target.collect(), place })
    }

    /// From where to look so as to see what is being taught. None: from where one is looking now.
    pub fn teaching_corner(&self) -> Option<Corner> {
        match self.lesson() {
            Lesson::Teaching if self.is_playing() => Some(USUAL_CORNER),
            Lesson::Teaching => Some(self.focus()?.place.illustration?.corner),
            Lesson::Watching | Lesson::Closed => Some(self.example_corner()),
        }
    }
}
