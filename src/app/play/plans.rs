//! Plans as entries of the timeline, and the ways back to those that were left.

use crate::course::Route;
use crate::cube::{Cube, Turn};
use crate::game::{Cue, LessonMark, Plan, Script, TimedTurn, TimelineEntry, illustrate};
use crate::solver::Solver;

const MOST_LEFT: usize = 8;

/// Turns that the lesson did not ask for, while the player has yet to say what to do about them.
#[derive(Clone, Copy, Debug)]
pub struct Slip {
    pub asked: Turn,
    /// How many turns were made before it.
    pub cursor: usize,
    /// Whether some turns of the step were made already.
    pub is_midway: bool,
    /// The finished stage that the plan had taken apart for a while, and a new one would begin at.
    pub restart: Option<&'static str>,
}

impl Slip {
    /// In place of the `next` turn, at a position where so many had been made.
    pub(super) fn new(next: &TimelineEntry, position: &Cube, cursor: usize) -> Self {
        let at =
            next.cue.as_ref().and_then(|cue| Some((cue.plan()?, cue.plan()?.place(cue.index)?)));
        let is_midway =
            at.as_ref().is_some_and(|(_, place)| place.index > 0 && place.illustration.is_some());
        let restart = at.and_then(|(plan, place)| {
            let finished = &plan.solution.stages[..place.stage_index];
            Some(finished.get(plan.syllabus?.stages_done(position))?.name)
        });
        Self { asked: next.timed.turn, cursor, is_midway, restart }
    }
}

/// For a route that starts where so many turns are made. `target` is the title of its pattern.
pub(super) fn entries(
    Route { start, solution, syllabus }: Route,
    cursor: usize,
    solver: Solver,
    target: Option<&str>,
) -> Vec<TimelineEntry> {
    let turns: Vec<TimedTurn> =
        solution.turns().map(|turn| TimedTurn::of_turn(start.size(), turn)).collect();
    let mut plan = Plan::new(solver, solution, target.map(str::to_owned));
    if let Some(syllabus) = syllabus {
        plan.illustrations = illustrate(syllabus, &start, &plan.solution);
        plan.goals = syllabus.stages().into_iter().map(|stage| stage.goal).collect();
        plan.syllabus = Some(syllabus);
        plan.mark = Some(LessonMark { method: syllabus.solver, first: syllabus.first, cursor });
    }
    TimelineEntry::scripted(Script::Plan(plan), turns)
}

#[derive(Debug, Default)]
pub(super) struct Plans {
    /// The rest of each plan that was strayed from, and where; the latest last. Back at such a
    /// position the lesson goes on: a new plan would not finish the algorithm that was begun.
    left: Vec<(Cube, Vec<TimelineEntry>)>,
    /// The whole of a plan that was joined on the way, so that undo stays within it.
    joined: Option<(Route, Vec<TimelineEntry>)>,
}

impl Plans {
    pub fn leave(&mut self, position: Cube, rest: Vec<TimelineEntry>) {
        if self.left.len() == MOST_LEFT {
            self.left.remove(0);
        }
        self.left.push((position, rest));
    }

    pub fn join(&mut self, route: Route, all: Vec<TimelineEntry>) {
        self.joined = Some((route, all));
    }

    /// The turn that was last strayed from.
    pub fn last_left(&self) -> Option<&Cue> {
        self.left.last()?.1.first()?.cue.as_ref()
    }

    /// The rest of a plan that leads through this position. Those made since are forgotten.
    pub fn take_up(&mut self, cube: &Cube) -> Option<Vec<TimelineEntry>> {
        if let Some(index) = self.left.iter().position(|(position, _)| position == cube) {
            return self.left.drain(index..).next().map(|(_, rest)| rest);
        }
        let (route, all) = self.joined.as_ref()?;
        Some(all[route.turns_to(cube)?..].to_vec())
    }
}
