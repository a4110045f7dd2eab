//! The solver in the window: searching, hints, single steps and playing on.
//!
//! A solver's plan lies on the timeline like any other turns to come. The tutor lays it there and
//! says what help is due; the game makes the turns.

use std::rc::Rc;

use super::plans::{self, Plans, Slip};
use super::study::Study;
use crate::app::context::Context;
use crate::app::events::Effect;
use crate::app::objection::Objection;
use crate::app::tasks::{SearchTask, Task, Ticket};
use crate::course::Route;
use crate::cube::{Cube, Face};
use crate::game::{Game, LessonMark, TimelineEntry};
use crate::input::TutorCommand;
use crate::patterns::Pattern;
use crate::solver::{FirstColour, Solution, SolveError, Solver, Syllabus, turned_face};

/// What to do with a plan once there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assistance {
    /// Make so many turns, then show the next.
    Steps(u32),
    Solve,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SearchState {
    Idle,
    /// The search starts when the input in hand has been dealt with.
    Wanted(Assistance),
    Running {
        help: Assistance,
        ticket: Ticket,
        percent: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Closed,
    /// The plan is explained, but a turn that strays from it ends that.
    Watching,
    /// The player asked to be taught, so a stray turn is a slip.
    Teaching,
    /// It has led to the solved puzzle, and its panel stays until the next turn.
    Finished,
}

#[derive(Debug)]
pub struct Tutor {
    solver: Solver,
    /// Gives the hints, in the solver's place.
    teacher: Solver,
    /// The pattern being solved to, and its title. It ends with the lesson.
    target: Option<(Cube, String)>,
    search: SearchState,
    lesson: Lesson,
    plans: Plans,
    slip: Option<Slip>,
}

impl Tutor {
    pub(super) fn new() -> Self {
        let (search, lesson) = (SearchState::Idle, Lesson::Closed);
        let (target, plans, slip) = Default::default();
        Self { solver: Solver::Short, teacher: Solver::Short, target, search, lesson, plans, slip }
    }

    /// A method for people knows only the way to the solved puzzle.
    pub fn solver(&self) -> Solver {
        let is_taught = matches!(self.lesson, Lesson::Teaching | Lesson::Finished);
        let solver = if is_taught { self.teacher } else { self.solver };
        if self.target.is_some() && !solver.searches() { Solver::Short } else { solver }
    }

    /// The one that Solve uses, whatever the lesson is in.
    pub fn chosen_solver(&self) -> Solver {
        self.solver
    }

    pub fn target(&self) -> Option<&str> {
        self.target.as_ref().map(|(_, title)| title.as_str())
    }

    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    pub fn has_lesson(&self) -> bool {
        self.lesson != Lesson::Closed
    }

    pub fn slip(&self) -> Option<Slip> {
        self.slip
    }

    pub fn search_percent(&self) -> Option<u8> {
        if let SearchState::Running { percent, .. } = self.search { Some(percent) } else { None }
    }

    pub fn objection(
        &self,
        command: &TutorCommand,
        game: &Game,
        study: Option<&Study>,
    ) -> Option<Objection> {
        use TutorCommand::{
            CloseLesson, Hint, NextSolver, Solve, SolveTo, Step, TakeBack, WhichCase, WhichMove,
            WhichPiece,
        };
        let study = study.filter(|study| !study.is_met() && !game.cube().is_solved());
        match *command {
            WhichMove if study.is_some() => None,
            WhichPiece | WhichCase if study.and_then(Study::stage).is_some() => None,
            WhichPiece | WhichCase | WhichMove => {
                Objection::refuse("No stage of a course is being solved.")
            }
            Step if game.timeline().has_typed_ahead() => None,
            Solve | Hint | Step if game.cube().is_solved() && self.target.is_none() => {
                Objection::refuse("It is solved. Randomize it first.")
            }
            SolveTo(_) if game.is_locked() => {
                Objection::refuse("Randomize first, or switch to practice mode.")
            }
            Hint => Objection::forfeit("With a hint"),
            Step => Objection::forfeit("With a move by the solver"),
            Solve | SolveTo(_) => Objection::forfeit("With the solver's help"),
            TutorCommand::Solver(solver) if !solver.suits(game.puzzle()) => {
                Objection::to_misfit(solver, game)
            }
            TakeBack if self.slip.is_none() => Objection::refuse("No wrong turn has been made."),
            CloseLesson if !self.has_lesson() => Objection::refuse("No lesson is open."),
            TutorCommand::Solver(_) | NextSolver | TakeBack | CloseLesson => None,
        }
    }

    pub(super) fn set_solver(&mut self, solver: Solver) {
        self.solver = solver;
    }

    /// Without one, the solver gives the hints.
    pub(super) fn set_teacher(&mut self, teacher: Option<Solver>) {
        self.teacher = teacher.unwrap_or(self.solver);
    }

    /// Opens the lesson that a kept game was in, or else leaves it closed.
    pub(super) fn recall(&mut self, mark: LessonMark, game: &Game) -> Option<()> {
        let before = game.timeline().made().get(..mark.cursor)?;
        let start = game.start().after(before.iter().map(|entry| entry.timed.turn));
        let route =
            Route::by_method(Syllabus::new(mark.method, game.puzzle(), Some(mark.first))?, &start)?;
        (self.teacher, self.lesson) = (mark.method, Lesson::Teaching);
        self.plans.join(route.clone(), self.entries(route, mark.cursor));
        Some(())
    }

    /// What `recall` needs, for as long as a lesson in a method is open.
    pub(super) fn mark(&self, game: &Game) -> Option<LessonMark> {
        let next = game.timeline().next_cue().or_else(|| self.plans.last_left());
        next.filter(|_| self.lesson == Lesson::Teaching)?.plan()?.mark
    }

    /// The help that waits for a search which has yet to start.
    pub(super) fn wanted(&self) -> Option<Assistance> {
        if let SearchState::Wanted(help) = self.search { Some(help) } else { None }
    }

    /// Takes a route through the present position in place of that search, and returns its help.
    pub(super) fn join(&mut self, route: Route, game: &mut Game) -> Option<Assistance> {
        let (help, made) = (self.wanted()?, route.turns_to(game.cube())?);
        game.lay(self.entries(route, game.timeline().cursor()).split_off(made)).ok()?;
        self.search = SearchState::Idle;
        Some(self.grant(help, game))
    }

    fn entries(&self, route: Route, cursor: usize) -> Vec<TimelineEntry> {
        plans::entries(route, cursor, self.solver(), self.target())
    }

    /// Whether it has no plan to play just now.
    pub(super) fn is_at_a_loss(&self) -> bool {
        self.slip.is_some() || self.search != SearchState::Idle
    }

    /// Whether all that lies ahead is the rest of a plan of the present solver's.
    pub(super) fn has_plan(&self, game: &Game) -> bool {
        let last = game.timeline().ahead().last().and_then(|entry| entry.cue.as_ref());
        game.timeline().next_cue().zip(last).is_some_and(|(next, last)| {
            Rc::ptr_eq(&next.script, &last.script)
                && next.plan().is_some_and(|plan| {
                    plan.solver == self.solver() && plan.target.as_deref() == self.target()
                })
        })
    }

    pub(super) fn aim_at(&mut self, pattern: Pattern, game: &Game, cx: &mut Context) {
        self.close(cx);
        self.target = Some((Cube::solved(game.puzzle()).after(pattern.turns), pattern.title));
    }

    /// Ends the lesson if its plan has just led to its pattern, and says whether it has.
    pub(super) fn reach_target(&mut self, game: &Game, cx: &mut Context) -> bool {
        let plan = game.timeline().made().last().and_then(|entry| entry.cue.as_ref()?.plan());
        let is_done = game.timeline().ahead().is_empty()
            && plan.is_some_and(|plan| plan.target.as_deref() == self.target());
        let Some((_, title)) = self.target.take_if(|_| is_done) else { return false };
        self.close(cx);
        cx.status.notice(format!("{title}."));
        true
    }

    /// Returns the help if there is a plan for it already.
    pub(super) fn ask_for(
        &mut self,
        new: Assistance,
        game: &mut Game,
        cx: &mut Context,
    ) -> Option<Assistance> {
        match (new, self.lesson) {
            // Stepping through what Solve began must not change the method.
            (Assistance::Steps(_), Lesson::Watching) => self.teacher = self.solver,
            (Assistance::Solve, Lesson::Teaching)
                if self.teacher != self.solver && self.target.is_none() =>
            {
                _ = self.close(cx)
            }
            _ => {}
        }
        if new != Assistance::Solve {
            self.lesson = Lesson::Teaching;
        }
        if let Some(refusal) = self.solver().refusal(game.puzzle()) {
            self.give_up(SolveError::Unsuited(refusal), game, cx);
            return None;
        }
        self.slip = None;
        if let SearchState::Wanted(help) | SearchState::Running { help, .. } = &mut self.search {
            *help = match (*help, new) {
                (Assistance::Steps(owed), Assistance::Steps(more)) => {
                    Assistance::Steps(owed.saturating_add(more))
                }
                _ => new,
            };
        } else if self.has_plan(game) || self.resume_plan(game) {
            return Some(self.grant(new, game));
        } else {
            self.search = SearchState::Wanted(new);
        }
        None
    }

    fn grant(&mut self, help: Assistance, game: &mut Game) -> Assistance {
        self.slip = None;
        if help == Assistance::Solve && self.lesson != Lesson::Teaching {
            self.lesson = Lesson::Watching;
            game.restart_count();
        }
        help
    }

    fn resume_plan(&mut self, game: &mut Game) -> bool {
        let rest = self.plans.take_up(game.cube());
        rest.is_some_and(|rest| game.lay(rest).is_ok()) && self.has_plan(game)
    }

    /// A turn, made at a position where so many had been, has cut off the `rest` of the plan.
    pub(super) fn stray(&mut self, position: Cube, cursor: usize, rest: Vec<TimelineEntry>) {
        let Some(next) = rest.first() else { return };
        self.slip = (self.lesson == Lesson::Teaching).then(|| Slip::new(next, &position, cursor));
        self.plans.leave(position, rest);
    }

    /// `first` is a drill's first colour.
    pub(super) fn send_search(&mut self, game: &Game, first: Option<Face>, cx: &mut Context) {
        if let SearchState::Wanted(help) = self.search {
            let (solver, cube) = (self.solver(), game.cube().clone());
            let first =
                first.map_or(cx.preferences.settings().first_for(solver), FirstColour::Chosen);
            let target = self.target.as_ref().map(|(target, _)| target.clone());
            let ticket = cx.start(Task::Search(SearchTask { solver, cube, first, target }));
            self.search = SearchState::Running { help, ticket, percent: 0 };
        }
    }

    pub(super) fn search_reached(&mut self, of: Ticket, reached: u8) {
        if let SearchState::Running { ticket, percent, .. } = &mut self.search
            && *ticket == of
        {
            *percent = reached;
        }
    }

    /// Lays the plan, and returns the help that waited for it.
    pub(super) fn found(
        &mut self,
        (of, result): (Ticket, Result<Solution, SolveError>),
        game: &mut Game,
        cx: &mut Context,
    ) -> Option<Assistance> {
        let help = match self.search {
            SearchState::Running { help, ticket, .. } if ticket == of => help,
            _ => return None,
        };
        self.search = SearchState::Idle;
        let solution = result.map_err(|error| self.give_up(error, game, cx)).ok()?;
        if solution.turns().next().is_none() {
            self.close(cx);
            cx.status.info("It is there already.");
            return None;
        }
        let route = Route::new(self.solver(), game.cube().clone(), solution);
        game.lay(self.entries(route, game.timeline().cursor())).ok()?;
        Some(self.grant(help, game))
    }

    fn give_up(&mut self, error: SolveError, game: &Game, cx: &mut Context) {
        self.close(cx);
        let mut words = format!("Auto-solver: {error}");
        cx.status.set_title_comment(&words);
        if let SolveError::Impossible(fault) = error {
            cx.status.mark(fault.spots);
            words.extend(turned_face::find(game.cube()).map(|turned| format!("; {turned}")));
        }
        cx.status.error(words);
    }

    /// Keeps the lesson in step with a turn that was made. Whether that has led back to a plan.
    pub(super) fn follow(&mut self, is_by_hand: bool, game: &mut Game, cx: &mut Context) -> bool {
        let was_searching = self.cancel_search(cx);
        if self.lesson == Lesson::Finished {
            self.lesson = if self.has_plan(game) { Lesson::Teaching } else { Lesson::Closed };
        }
        let may_resume = self.lesson == Lesson::Teaching && is_by_hand;
        if may_resume && !self.has_plan(game) && self.resume_plan(game) {
            self.slip = None;
            return true;
        }
        self.slip.take_if(|slip| slip.cursor >= game.timeline().cursor());
        if self.slip.is_none() && (was_searching || !self.has_plan(game)) {
            self.replan();
        }
        false
    }

    fn replan(&mut self) {
        self.slip = None;
        match self.lesson {
            Lesson::Teaching => self.search = SearchState::Wanted(Assistance::Steps(0)),
            Lesson::Watching | Lesson::Finished | Lesson::Closed => {
                (self.lesson, self.target) = (Lesson::Closed, None)
            }
        }
    }

    /// Whether there was a search.
    fn cancel_search(&mut self, cx: &mut Context) -> bool {
        let search = std::mem::replace(&mut self.search, SearchState::Idle);
        if let SearchState::Running { ticket, .. } = search {
            cx.ask(Effect::Cancel(ticket));
        }
        search != SearchState::Idle
    }

    pub(super) fn is_about_to_solve(&self) -> bool {
        matches!(self.search, SearchState::Running { help: Assistance::Solve, .. })
    }

    /// Whether there was a lesson to close. Its plan stays on the timeline.
    pub(super) fn close(&mut self, cx: &mut Context) -> bool {
        self.cancel_search(cx);
        (self.target, self.slip) = (None, None);
        std::mem::replace(&mut self.lesson, Lesson::Closed) != Lesson::Closed
    }

    /// The puzzle is solved.
    pub(super) fn finish(&mut self, cx: &mut Context) {
        let was_teaching = self.lesson == Lesson::Teaching;
        self.close(cx);
        if was_teaching {
            self.lesson = Lesson::Finished;
        }
    }

    /// While its game is out of play, only a lesson that was asked for waits.
    pub(super) fn suspend(&mut self, cx: &mut Context) {
        let was_teaching = self.lesson == Lesson::Teaching && self.target.is_none();
        self.close(cx);
        if was_teaching {
            self.lesson = Lesson::Teaching;
        }
    }

    /// For when the method, or its first colour, has changed.
    pub(super) fn forget_plans(&mut self, game: &mut Game, cx: &mut Context) {
        self.cancel_search(cx);
        self.plans = Plans::default();
        if game.timeline().next_cue().is_some_and(|cue| cue.plan().is_some()) {
            game.lay(Vec::new()).ok();
        }
        self.replan();
    }
}
