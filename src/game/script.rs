//! Where turns came from that were laid on the timeline before they were made.

use std::rc::Rc;

use super::illustration::Illustration;
use super::kept::LessonMark;
use crate::cube::Diagram;
use crate::notation::Comment;
use crate::solver::{Solution, Solver, Stage, Step, Syllabus};

#[derive(Debug)]
pub enum Script {
    Plan(Plan),
    /// Moves that were typed or pasted, with their comments.
    Typed(Vec<Comment>),
    /// A finished attempt.
    Replay,
}

/// A turn's place in a script. A turn that is made a part at a time has the same cue on each part.
#[derive(Clone, Debug)]
pub struct Cue {
    pub script: Rc<Script>,
    pub index: usize,
}

impl PartialEq for Cue {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.script, &other.script) && self.index == other.index
    }
}

impl Cue {
    pub fn plan(&self) -> Option<&Plan> {
        if let Script::Plan(plan) = &*self.script { Some(plan) } else { None }
    }

    pub fn comment(&self) -> Option<&str> {
        let Script::Typed(comments) = &*self.script else { return None };
        let about = comments.iter().find(|comment| comment.turns.contains(&self.index));
        about.map(|comment| comment.text.as_str())
    }
}

/// A solver's answer.
#[derive(Debug)]
pub struct Plan {
    pub solver: Solver,
    pub solution: Solution,
    /// The title of the pattern that it leads to; None for the solved puzzle.
    pub target: Option<String>,
    /// One for each step, if the solver is a method.
    pub illustrations: Vec<Illustration>,
    /// Likewise, one for each stage.
    pub goals: Vec<Diagram>,
    pub syllabus: Option<Syllabus>,
    /// From which a method's plan can be made again.
    pub mark: Option<LessonMark>,
    /// For each step, the number of turns before it, its stage, and its place in that.
    steps: Vec<(usize, usize, usize)>,
}

/// Where one of a plan's turns stands.
pub struct PlanPlace<'a> {
    pub stage_index: usize,
    pub stage: &'a Stage,
    pub step: &'a Step,
    pub illustration: Option<&'a Illustration>,
    /// Of the turn, in its step.
    pub index: usize,
}

impl Plan {
    pub fn new(solver: Solver, solution: Solution, target: Option<String>) -> Self {
        let (mut steps, mut before) = (Vec::new(), 0);
        for (stage, Stage { steps: own, .. }) in solution.stages.iter().enumerate() {
            for (step, Step { turns, .. }) in own.iter().enumerate() {
                steps.push((before, stage, step));
                before += turns.len();
            }
        }
        let (illustrations, goals, syllabus, mark) = Default::default();
        Self { solver, solution, target, illustrations, goals, syllabus, mark, steps }
    }

    pub fn place(&self, turn: usize) -> Option<PlanPlace<'_>> {
        let begun = self.steps.partition_point(|&(before, ..)| before <= turn);
        let (before, stage_index, step) = self.steps[begun.checked_sub(1)?];
        let stage = &self.solution.stages[stage_index];
        let (step, illustration) = (&stage.steps[step], self.illustrations.get(begun - 1));
        Some(PlanPlace { stage_index, stage, step, illustration, index: turn - before })
    }
}
