//! Position after position for one stage of a method.

use std::time::{Duration, Instant};

use crate::app::context::Context;
use crate::course::{CaseResult, ProgressEvent};
use crate::cube::{Cube, Random};
use crate::game::{Clock, Game};
use crate::input::DrillChoice;
use crate::solver::{Outcome, StageOutline};

/// Time to see a result before the next position.
const REST: Duration = Duration::from_millis(2500);

#[derive(Debug)]
pub struct DrillResult {
    pub moves: u32,
    pub time: Duration,
    pub outcome: Outcome,
    pub case: Option<&'static str>,
}

/// What a drill was started from.
#[derive(Clone, Copy, Debug)]
pub enum WayBack {
    Lesson,
    Course,
}

#[derive(Debug)]
pub struct Drill {
    choice: DrillChoice,
    way_back: Option<WayBack>,
    outline: StageOutline,
    /// The latest last.
    results: Vec<DrillResult>,
    /// Of the position in play, until it has been noted how it went.
    case: Option<usize>,
    outcome: Outcome,
    clock: Clock,
    met_at: Option<Instant>,
}

impl Drill {
    /// None if there is no such stage.
    pub fn new(choice: DrillChoice, way_back: Option<WayBack>) -> Option<Box<Self>> {
        let outline = choice.syllabus.stages().into_iter().nth(choice.stage)?;
        let (results, case, clock, met_at) = Default::default();
        Some(Box::new(Self {
            choice,
            way_back,
            outline,
            results,
            case,
            outcome: Outcome::Clean,
            clock,
            met_at,
        }))
    }

    pub fn choice(&self) -> DrillChoice {
        self.choice
    }

    pub fn way_back(&self) -> Option<WayBack> {
        self.way_back
    }

    pub fn outline(&self) -> &StageOutline {
        &self.outline
    }

    pub fn results(&self) -> &[DrillResult] {
        &self.results
    }

    pub(super) fn begin(&mut self, case: Option<usize>) {
        (self.case, self.outcome, self.met_at) = (case, Outcome::Clean, None);
        self.clock = Clock::default();
    }

    /// The next position. One that is passed over counts as missed.
    pub(super) fn deal(&mut self, random: &mut Random, cx: &mut Context) -> Option<Cube> {
        self.report(cx);
        self.record(Outcome::Missed, None, cx);
        let DrillChoice { syllabus, stage, cases } = self.choice;
        let chosen = cases.to_vec();
        let case = (!chosen.is_empty()).then(|| chosen[random.below(chosen.len())]);
        let case = case.or_else(|| cx.progress().due_case(syllabus.solver, &self.outline));
        let dealt = syllabus.drill(stage, case, random)?;
        self.begin(dealt.case);
        Some(dealt.cube)
    }

    /// Notes a position that has met its goal.
    pub(super) fn report(&mut self, cx: &mut Context) {
        if let Some(&DrillResult { outcome, time, .. }) =
            self.results.last().filter(|_| self.is_met())
        {
            self.record(outcome, Some(time), cx);
        }
    }

    fn record(&mut self, outcome: Outcome, time: Option<Duration>, cx: &mut Context) {
        if let Some(case) = self.case.take().and_then(|case| self.outline.cases.get(case)) {
            let event =
                ProgressEvent::Drilled(CaseResult { case: case.name.to_owned(), outcome, time });
            cx.note_progress(self.choice.syllabus.solver, self.outline.name, event);
        }
    }

    /// Recognising the case is part of a drill, so its clock runs from the first look.
    pub(super) fn set_visible(&mut self, is_visible: bool, now: Instant) {
        if is_visible { self.clock.run(now) } else { self.clock.stop(now) }
    }

    /// The first thing that keeps a position from being solved cleanly is the one remembered.
    pub(super) fn note(&mut self, outcome: Outcome) {
        if self.outcome == Outcome::Clean {
            self.outcome = outcome;
        }
    }

    pub(super) fn is_met(&self) -> bool {
        self.met_at.is_some()
    }

    /// The result, if the position has just met its goal.
    pub(super) fn judge(&mut self, game: &Game, now: Instant) -> Option<&DrillResult> {
        if self.is_met() || !self.choice.syllabus.is_met(self.choice.stage, game.cube()) {
            return None;
        }
        let case = self.case.and_then(|case| self.outline.cases.get(case)).map(|case| case.name);
        let (moves, time, outcome) = (game.count(), self.clock.elapsed(now), self.outcome);
        self.results.push(DrillResult { moves, time, outcome, case });
        self.met_at = Some(now);
        self.results.last()
    }

    pub(super) fn next_in(&self, now: Instant) -> Option<Duration> {
        Some((self.met_at? + REST).saturating_duration_since(now))
    }
}
