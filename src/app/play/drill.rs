//! Position after position for one stage of a method.

use std::time::{Duration, Instant};

use crate::cube::{Cube, Random};
use crate::game::{Clock, Game};
use crate::input::DrillChoice;
use crate::solver::{Outcome, Schedule, StageOutline, Syllabus};

/// Time to see a result before the next position.
const REST: Duration = Duration::from_millis(2500);

#[derive(Debug)]
pub struct DrillResult {
    pub moves: u32,
    pub time: Duration,
    pub outcome: Outcome,
    pub case: Option<&'static str>,
}

#[derive(Debug)]
pub struct Drill {
    choice: DrillChoice,
    outline: StageOutline,
    /// The latest last.
    results: Vec<DrillResult>,
    /// Of the position in play, until the schedule has heard how it went.
    case: Option<usize>,
    outcome: Outcome,
    clock: Clock,
    met_at: Option<Instant>,
}

impl Drill {
    /// None if there is no such stage.
    pub fn new(choice: DrillChoice) -> Option<Box<Self>> {
        let outline = choice.syllabus.stages().into_iter().nth(choice.stage)?;
        let (results, case, clock, met_at) = Default::default();
        Some(Box::new(Self {
            choice,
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
    pub(super) fn deal(&mut self, schedules: &mut Schedules, random: &mut Random) -> Option<Cube> {
        self.report(schedules);
        let schedule = schedules.of(self.choice);
        self.case.into_iter().for_each(|case| schedule.record(case, Outcome::Missed));
        let case = self.choice.case.or_else(|| schedule.next_case());
        let dealt = self.choice.syllabus.drill(self.choice.stage, case, random)?;
        self.begin(dealt.case);
        Some(dealt.cube)
    }

    /// Tells the schedule of a position that has met its goal.
    pub(super) fn report(&mut self, schedules: &mut Schedules) {
        if let Some(case) = self.case.take_if(|_| self.met_at.is_some()) {
            schedules.of(self.choice).record(case, self.outcome);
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

/// One for each stage that has been drilled in this run.
#[derive(Debug, Default)]
pub struct Schedules(Vec<((Syllabus, usize), Schedule)>);

impl Schedules {
    fn of(&mut self, choice: DrillChoice) -> &mut Schedule {
        let key = (choice.syllabus, choice.stage);
        let index = self.0.iter().position(|(held, _)| *held == key).unwrap_or_else(|| {
            self.0.push((key, Schedule::default()));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }
}
