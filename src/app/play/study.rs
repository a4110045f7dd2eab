//! One phase of a course's chapter, as it is played: its goal, the help it took, and what is kept.

use crate::app::context::Context;
use crate::course::{
    Assignment, Bookmark, CaseResult, Chapter, Clue, Course, CoursePlace, CourseProgress, Phase,
    ProgressEvent, Resumption, Route, Topic, piece_lesson,
};
use crate::cube::{Cube, Random, Spot, Turn, carried};
use crate::game::{Corner, Game, Log, USUAL_CORNER, corner_of};
use crate::solver::Outcome;

/// A kill costs fewer turns than this. Each mark is a line in a file that only grows.
const TURNS_BETWEEN_MARKS: usize = 8;

/// What the learner has been told, short of the move.
#[derive(Debug)]
pub enum StudyAdvice {
    Piece(Clue),
    Case(Clue),
    /// Finished stages are apart, by turns that the method would not make. With the first that it
    /// would build again, unless a turn or two mend them.
    Astray(Option<&'static str>),
}

/// A position in which no finished stage was apart.
#[derive(Clone, Copy, Debug, Default)]
pub struct Foothold {
    pub cursor: usize,
    pub stages_done: usize,
}

#[derive(Debug)]
pub struct Study {
    course: Course,
    chapter: usize,
    phase: Phase,
    assignment: Assignment,
    /// The latest last.
    footholds: Vec<Foothold>,
    /// The way that help last led along. Planned afresh, it might undo that help, or not pass here.
    followed: Option<Route>,
    /// With how many turns had been made.
    advice: Option<(StudyAdvice, usize)>,
    is_resumed: bool,
    is_helped: bool,
    is_met: bool,
}

impl Study {
    /// With its game. None if no position was found.
    pub(super) fn deal(
        course: Course,
        (place, resumption): (CoursePlace, Option<Resumption>),
        random: &mut Random,
        cx: &Context,
    ) -> Option<(Box<Self>, Game)> {
        let &Chapter { topic, phases, .. } = course.chapters.get(place.chapter)?;
        let phase = place.phase.filter(|phase| phases.contains(phase)).unwrap_or(phases[0]);
        let due = match topic {
            Topic::Stage(stage) => cx.progress().due_case(place.method, &course.stages[stage]),
            Topic::Basics | Topic::WholeSolves => None,
        };
        let fits = |left: &Resumption| match topic {
            Topic::Stage(stage) => !course.syllabus.is_met(stage, &left.start),
            Topic::Basics => false,
            Topic::WholeSolves => !left.start.is_solved(),
        };
        let resumption = resumption.filter(|left| phase.is_test() && fits(left));
        let is_resumed = resumption.is_some();
        let (assignment, turns, is_helped) = match resumption {
            Some(left) => (Assignment::at(left.start), left.turns, left.is_helped),
            None => (Assignment::deal(&course, (topic, phase), due, random)?, Vec::new(), false),
        };
        let log = Log { start: assignment.start.clone(), practice: true, moves: Vec::new() };
        let footholds =
            vec![Foothold { cursor: 0, stages_done: course.syllabus.stages_done(&log.start) }];
        let (chapter, followed, advice, is_met) = (place.chapter, None, None, false);
        let study = Self {
            course,
            chapter,
            phase,
            assignment,
            footholds,
            followed,
            advice,
            is_resumed,
            is_helped,
            is_met,
        };
        Some((Box::new(study), Game::from_log(log, &turns, None, None)))
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn chapter(&self) -> &Chapter {
        &self.course.chapters[self.chapter]
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn place(&self) -> CoursePlace {
        let method = self.course.syllabus.solver;
        CoursePlace { method, chapter: self.chapter, phase: Some(self.phase) }
    }

    /// None at the course's end. Chapters that are known already are passed over.
    pub fn next_place(&self, progress: &CourseProgress) -> Option<CoursePlace> {
        let (place, phases) = (self.place(), self.chapter().phases);
        match phases.iter().skip_while(|&&phase| phase != self.phase).nth(1) {
            Some(&phase) => Some(CoursePlace { phase: Some(phase), ..place }),
            None if self.chapter().topic == Topic::WholeSolves => None,
            None => Some(progress.open_chapter(place.method, self.chapter + 1)),
        }
    }

    /// The one case that was dealt, while its stage is in hand.
    pub fn case(&self) -> Option<usize> {
        self.assignment.case.filter(|_| !self.is_set_back())
    }

    /// Whether a stage before the chapter's must be done again.
    pub fn is_set_back(&self) -> bool {
        matches!(self.chapter().topic, Topic::Stage(own) if self.stage() < Some(own))
    }

    /// The stage in hand. It holds still while an algorithm takes earlier ones apart.
    pub fn stage(&self) -> Option<usize> {
        match self.chapter().topic {
            Topic::Basics => None,
            Topic::Stage(stage) => Some(self.foothold().stages_done.min(stage)),
            Topic::WholeSolves => {
                Some(self.foothold().stages_done.min(self.course.stages.len() - 1))
            }
        }
    }

    pub fn foothold(&self) -> Foothold {
        self.footholds.last().copied().unwrap_or_default()
    }

    pub fn advice(&self) -> Option<&StudyAdvice> {
        self.advice.as_ref().map(|(advice, _)| advice)
    }

    pub fn is_met(&self) -> bool {
        self.is_met
    }

    /// Whether it was a test, and was not passed.
    pub fn needs_another(&self) -> bool {
        self.phase.is_test() && self.is_helped
    }

    /// Whether it comes with its turns shown.
    pub fn is_led(&self) -> bool {
        matches!(self.phase, Phase::Watch | Phase::Follow)
    }

    pub(super) fn corner(&self) -> Corner {
        match self.stage().filter(|_| self.phase == Phase::Goal) {
            Some(stage) => corner_of(self.course.stages[stage].goal.angle),
            None => USUAL_CORNER,
        }
    }

    /// The stickers that it points out, where they are now.
    pub fn marked(&self, game: &Game) -> Vec<Spot> {
        let size = game.size();
        let Some((StudyAdvice::Piece(clue) | StudyAdvice::Case(clue), cursor)) = &self.advice
        else {
            return piece_lesson(self.phase, size).map(|(.., spots)| spots).unwrap_or_default();
        };
        let since = turns_since(game, *cursor);
        clue.pieces.iter().map(|&spot| carried(size, spot, &since)).collect()
    }

    /// Hears of a turn. Whether that has met the goal, for the first time.
    pub(super) fn judge(&mut self, game: &Game, cx: &mut Context) -> bool {
        if self.is_met || !(self.is_led() || self.phase.is_test()) {
            return false;
        }
        let (cursor, before) = (game.timeline().cursor(), self.foothold().stages_done);
        let stages_done = self.course.syllabus.stages_done(game.cube());
        // One that a new plan began at may have fewer stages done, and must outlast an undo to it.
        let is_back = self.footholds.iter().any(|earlier| earlier.cursor == cursor);
        self.footholds.retain(|earlier| earlier.cursor < cursor);
        let is_reopened = self.is_reopened(game.cube(), stages_done);
        if is_back || is_reopened || stages_done >= self.foothold().stages_done {
            self.footholds.push(Foothold { cursor, stages_done });
        }
        self.advice.take_if(|(advice, asked_at)| {
            let is_past = is_reopened || stages_done > before;
            is_past || cursor < *asked_at || matches!(advice, StudyAdvice::Astray(_))
        });
        self.is_met = match self.chapter().topic {
            Topic::Stage(stage) => stages_done > stage,
            Topic::Basics | Topic::WholeSolves => game.cube().is_solved(),
        };
        if self.is_met {
            self.report(cx);
        } else if stages_done > before || cursor % TURNS_BETWEEN_MARKS == 1 {
            self.keep(game, cx);
        }
        self.is_met
    }

    /// Whether the stage in hand has done its work, and left the one before it to do again.
    fn is_reopened(&self, cube: &Cube, stages_done: usize) -> bool {
        let stage = stages_done + 1;
        self.stage() == Some(stage)
            && self.course.stages[stage].reopens_previous
            && Route::by_method(self.course.syllabus, cube)
                .is_some_and(|route| route.steps().all(|(own, _)| own != stage))
    }

    fn report(&mut self, cx: &mut Context) {
        let (method, name) = (self.course.syllabus.solver, self.chapter().name);
        self.advice = None;
        if let Some((stage, case)) = self.stage().zip(self.case()).filter(|_| self.phase.is_test())
        {
            let case = self.course.stages[stage].cases[case].name.to_owned();
            let outcome = if self.is_helped { Outcome::Helped } else { Outcome::Clean };
            let result = CaseResult { case, outcome, time: None };
            cx.note_progress(method, name, ProgressEvent::Drilled(result));
        }
        if self.phase == Phase::Alone && !self.is_helped {
            cx.note_progress(method, name, ProgressEvent::Finished);
        }
        let next = self.next_place(cx.progress()).filter(|_| !self.needs_another());
        let (next, left) = cx.progress().resumed(next.unwrap_or(self.place()));
        let is_this_solve = self.phase.is_test() && next.chapter == self.chapter;
        self.mark(next, left.filter(|_| !is_this_solve), cx);
    }

    /// Notes where the learner is, with the solve under way. Outside a test, that is one which waits.
    pub(super) fn keep(&self, game: &Game, cx: &mut Context) {
        if !self.is_met {
            let solve = match self.phase.is_test() {
                true => self.solve_under_way(game),
                false => cx.progress().resumed(self.place()).1,
            };
            self.mark(self.place(), solve, cx);
        }
    }

    /// A single case is too little work to keep.
    pub(super) fn solve_under_way(&self, game: &Game) -> Option<Resumption> {
        let is_begun = self.is_resumed || self.is_helped || game.timeline().cursor() > 0;
        let is_open = self.phase.is_test() && !self.is_met;
        let has_work = is_open && self.stage().is_some() && self.assignment.case.is_none();
        (is_begun && has_work).then(|| {
            let (start, turns) = self.since_foothold(game);
            let first = Some(self.course.syllabus.first);
            Resumption { start, turns, first, is_helped: self.is_helped }
        })
    }

    fn mark(&self, place: CoursePlace, resumption: Option<Resumption>, cx: &mut Context) {
        let event = ProgressEvent::Reached(Bookmark { phase: place.phase, resumption });
        cx.note_progress(place.method, self.course.chapters[place.chapter].name, event);
    }

    fn since_foothold(&self, game: &Game) -> (Cube, Vec<Turn>) {
        let turns = turns_since(game, self.foothold().cursor);
        (game.cube().after(turns.iter().rev().map(|turn| turn.inverse())), turns)
    }

    /// The method's way on, which finishes an algorithm that was begun. None if the learner is astray.
    fn route_in_hand(&self, game: &Game) -> Option<Route> {
        let dealt =
            self.assignment.route.clone().filter(|route| route.turns_to(game.cube()).is_some());
        // A route may pass a position twice, so what lies past the last help comes first.
        let followed = [self.followed.clone().map(Route::past_algorithm), self.followed.clone()];
        let joined =
            || followed.into_iter().flatten().find_map(|route| route.joined_at(game.cube()));
        dealt.or_else(joined).or_else(|| match self.chapter().topic {
            Topic::Basics => self.assignment.way_back(&turns_since(game, 0)),
            Topic::Stage(_) | Topic::WholeSolves => {
                Route::by_method(self.course.syllabus, &self.since_foothold(game).0)?
                    .joined_at(game.cube())
            }
        })
    }

    /// Whether the learner is on the way. If not, they are told so.
    pub(super) fn check_way(&mut self, game: &Game) -> bool {
        let is_on_way = self.route_in_hand(game).is_some();
        if !is_on_way {
            self.advice = Some((self.astray(game), game.timeline().cursor()));
        }
        is_on_way
    }

    pub(super) fn advise(&mut self, advice: fn(Clue) -> StudyAdvice, game: &Game, cx: &Context) {
        let colours = cx.preferences.settings().colour_names();
        let clue =
            self.route_in_hand(game).and_then(|route| Clue::new(route, game.cube(), &colours));
        self.is_helped |= clue.is_some();
        let advice = clue.map_or_else(|| self.astray(game), advice);
        self.advice = Some((advice, game.timeline().cursor()));
    }

    fn astray(&self, game: &Game) -> StudyAdvice {
        let route = Route::by_method(self.course.syllabus, game.cube());
        let first = route.and_then(|route| route.first_work());
        let finished = &self.course.stages[..self.foothold().stages_done];
        StudyAdvice::Astray(first.and_then(|stage| Some(finished.get(stage)?.name)))
    }

    /// What a lesson is to show from here. In a test that is one algorithm, unless all is asked for.
    pub(super) fn lesson(&mut self, game: &Game, is_all: bool) -> Option<Route> {
        let route = self.route_in_hand(game).or_else(|| {
            let stages_done = self.course.syllabus.stages_done(game.cube());
            self.footholds.push(Foothold { cursor: game.timeline().cursor(), stages_done });
            Route::by_method(self.course.syllabus, game.cube())
        })?;
        self.followed = route.syllabus.map(|_| route.clone());
        let route = match self.chapter().topic {
            Topic::Stage(stage) if !self.is_met => route.through_stage(stage),
            _ => route,
        };
        Some(if is_all || self.is_led() { route } else { route.through_algorithm() })
    }

    pub(super) fn note_help(&mut self) {
        self.is_helped |= !self.is_met;
        self.advice = None;
    }
}

fn turns_since(game: &Game, cursor: usize) -> Vec<Turn> {
    game.timeline().made().iter().skip(cursor).map(|entry| entry.timed.turn).collect()
}
