//! Positions that are set up to learn from: a guide's examples, and drills.
//!
//! They are not the player's games, so they are neither kept nor judged.

use std::time::{Duration, Instant};

use super::playback::Playback;
use super::{MoveSource, Play};
use crate::app::context::Context;
use crate::app::status::counted;
use crate::cube::{Cube, Diagram, Turn};
use crate::game::{
    Clock, Corner, Game, Log, Script, TimedTurn, TimelineEntry, USUAL_CORNER, corner_of,
};
use crate::notation::Comment;
use crate::solver::{Outcome, Schedule, StageOutline, Syllabus};

/// Time to see a case before its algorithm is played, and a drill's result before the next.
const LEAD: Duration = Duration::from_millis(900);
const REST: Duration = Duration::from_millis(2500);

#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub diagram: Diagram,
    /// They are played at once; without any, the position is the player's to try.
    pub turns: Vec<Turn>,
    pub caption: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrillChoice {
    pub syllabus: Syllabus,
    pub stage: usize,
    /// The one case to practise.
    pub case: Option<usize>,
}

#[derive(Debug)]
pub struct DrillResult {
    pub moves: u32,
    pub time: Duration,
    pub outcome: Outcome,
    pub case: Option<&'static str>,
}

#[derive(Debug)]
pub struct Drilling {
    pub syllabus: Syllabus,
    pub stage: usize,
    pub narrowed: Option<usize>,
    pub outline: StageOutline,
    /// The latest last.
    pub results: Vec<DrillResult>,
    /// Of the position in play.
    case: Option<usize>,
    outcome: Outcome,
    clock: Clock,
    met_at: Option<Instant>,
}

impl Drilling {
    fn new(DrillChoice { syllabus, stage, case }: DrillChoice) -> Option<Box<Self>> {
        Some(Box::new(Self {
            syllabus,
            stage,
            narrowed: case,
            outline: syllabus.stages().into_iter().nth(stage)?,
            results: Vec::new(),
            case: None,
            outcome: Outcome::Clean,
            clock: Clock::default(),
            met_at: None,
        }))
    }

    fn begin(&mut self, case: Option<usize>) {
        (self.case, self.outcome, self.met_at) = (case, Outcome::Clean, None);
        self.clock = Clock::default();
    }
}

#[derive(Debug, Default)]
pub enum Purpose {
    #[default]
    Game,
    Example(Corner),
    Drill(Box<Drilling>),
}

impl Purpose {
    /// Recognising the case is part of a drill, so its clock runs from the first look.
    pub fn set_visible(&mut self, is_visible: bool, now: Instant) {
        match self {
            Self::Drill(drill) if is_visible => drill.clock.run(now),
            Self::Drill(drill) => drill.clock.stop(now),
            Self::Game | Self::Example(_) => {}
        }
    }
}

/// One for each stage that has been drilled in this run.
#[derive(Debug, Default)]
pub(super) struct Schedules(Vec<((Syllabus, usize), Schedule)>);

impl Schedules {
    fn of(&mut self, drill: &Drilling) -> &mut Schedule {
        let key = (drill.syllabus, drill.stage);
        let index = self.0.iter().position(|(held, _)| *held == key).unwrap_or_else(|| {
            self.0.push((key, Schedule::default()));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }
}

fn practice_on(start: Cube) -> Game {
    Game::from_log(Log { start, practice: true, moves: Vec::new() }, &[], None, None)
}

impl Play {
    pub fn is_exercise(&self) -> bool {
        !matches!(self.purpose, Purpose::Game)
    }

    pub fn drill(&self) -> Option<&Drilling> {
        if let Purpose::Drill(drill) = &self.purpose { Some(drill) } else { None }
    }

    pub(super) fn example_corner(&self) -> Corner {
        if let Purpose::Example(corner) = self.purpose { corner } else { USUAL_CORNER }
    }

    pub fn show_example(&mut self, Example { diagram, turns, caption }: Example, cx: &mut Context) {
        let size = diagram.cube.size();
        self.shelve_for(practice_on(diagram.cube), cx);
        self.purpose = Purpose::Example(corner_of(diagram.angle));
        if turns.is_empty() {
            return cx.status.notice(caption);
        }
        let script = Script::Typed(vec![Comment { text: caption, turns: 0..turns.len() }]);
        let timed = turns.iter().map(|&turn| TimedTurn::of_turn(size, turn));
        if self.game.lay(TimelineEntry::scripted(script, timed)).is_ok() {
            self.playback = Playback::Paced { turns: turns.len(), since: cx.now + LEAD };
        }
    }

    pub fn start_drill(&mut self, choice: DrillChoice, cx: &mut Context) {
        match Drilling::new(choice) {
            Some(drill) => self.deal(drill, cx),
            None => cx.status.error(format!("{} has no such stage.", choice.syllabus.solver)),
        }
    }

    pub fn adopt_drill(&mut self, choice: DrillChoice, case: Option<usize>) {
        if let Some(mut drill) = Drilling::new(choice) {
            drill.begin(case);
            self.purpose = Purpose::Drill(drill);
        }
    }

    fn deal(&mut self, mut drill: Box<Drilling>, cx: &mut Context) {
        let case = drill.narrowed.or_else(|| self.schedules.of(&drill).next_case());
        let Some(dealt) = drill.syllabus.drill(drill.stage, case, &mut self.random) else {
            return cx.status.error("No position for that stage could be found.");
        };
        drill.begin(dealt.case);
        self.wipe(practice_on(dealt.cube), cx);
        self.purpose = Purpose::Drill(drill);
    }

    /// A position that is passed over counts as missed.
    pub fn next_drill(&mut self, cx: &mut Context) {
        let Purpose::Drill(drill) = &self.purpose else { return };
        if let (Some(case), None) = (drill.case, drill.met_at) {
            self.schedules.of(drill).record(case, Outcome::Missed);
        }
        let after = Purpose::Example(USUAL_CORNER);
        if let Purpose::Drill(drill) = std::mem::replace(&mut self.purpose, after) {
            self.deal(drill, cx);
        }
    }

    /// Says whether there was one. Its position stays.
    pub fn end_drill(&mut self) -> bool {
        let was_drilling = self.drill().is_some();
        if was_drilling {
            self.purpose = Purpose::Example(USUAL_CORNER);
        }
        was_drilling
    }

    /// The first thing that keeps a position from being solved cleanly is the one remembered.
    pub(super) fn note_drill(&mut self, outcome: Outcome) {
        if let Purpose::Drill(drill) = &mut self.purpose
            && drill.outcome == Outcome::Clean
        {
            drill.outcome = outcome;
        }
    }

    /// Says whether the position has met its goal, now or before.
    pub(super) fn judge_drill(&mut self, source: MoveSource, cx: &mut Context) -> bool {
        if source == MoveSource::Undo {
            self.note_drill(Outcome::Missed);
        }
        let Purpose::Drill(drill) = &mut self.purpose else { return false };
        if drill.met_at.is_some() || !drill.syllabus.is_met(drill.stage, self.game.cube()) {
            return drill.met_at.is_some();
        }
        let (moves, time, outcome) =
            (self.game.count(), drill.clock.elapsed(cx.now), drill.outcome);
        let case = drill.case.and_then(|case| drill.outline.cases.get(case)).map(|case| case.name);
        drill.results.push(DrillResult { moves, time, outcome, case });
        drill.met_at = Some(cx.now);
        drill.case.into_iter().for_each(|case| self.schedules.of(drill).record(case, outcome));
        self.close_lesson(cx);
        self.stop_playing();
        let (moves, seconds) = (counted(moves, "move"), time.as_secs_f32());
        cx.status
            .notice(format!("Goal met in {moves} and {seconds:.1} seconds. Here comes the next."));
        true
    }

    pub(super) fn next_drill_in(&self, now: Instant) -> Option<Duration> {
        let drill = self.drill().filter(|_| !self.is_paused)?;
        Some((drill.met_at? + REST).saturating_duration_since(now))
    }
}
