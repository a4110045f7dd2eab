//! The solver in the window: searching, hints, single steps and playing on.
//!
//! A solver's plan lies on the timeline like any other turns to come.

use std::rc::Rc;

use super::{MoveSource, Play};
use crate::app::context::Context;
use crate::app::events::Effect;
use crate::app::tasks::SearchTask;
use crate::cube::{Cube, Puzzle, Size, Turn};
use crate::game::{Aid, Plan, Script, TimedTurn, TimelineEntry, illustrate};
use crate::patterns::Pattern;
use crate::solver::{FirstColour, Outcome, Solution, SolveError, Solver, Syllabus, turned_face};

const MOST_PLANS_LEFT: usize = 8;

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
}

#[derive(Debug)]
pub struct Tutor {
    chosen: Option<Solver>,
    /// The size that an option chose the solver for, where a misfit is reported. On other sizes
    /// that it does not suit, the default stands in.
    insisted_on: Option<Size>,
    /// For this game, in place of the default.
    pub suggested: Option<Solver>,
    /// The pattern being solved to, and its title. It ends with the lesson.
    target: Option<(Cube, String)>,
    search: SearchState,
    lesson: Lesson,
    /// The rest of each plan that was strayed from, and where; the latest last. Back at such a
    /// position the lesson goes on: a new plan would not finish the algorithm that was begun.
    left: Vec<(Cube, Vec<TimelineEntry>)>,
    slip: Option<Slip>,
    /// Of the latest search; the answers to earlier ones are for other positions.
    ticket: u64,
}

/// Turns that the lesson did not ask for, while the player has yet to say what to do about them.
#[derive(Clone, Copy, Debug)]
pub struct Slip {
    pub asked: Turn,
    /// How many turns were made before it.
    pub cursor: usize,
}

impl Tutor {
    pub fn new(chosen: Option<Solver>, insisted_on: Option<Size>) -> Self {
        let (search, lesson) = (SearchState::Idle, Lesson::Closed);
        Self {
            chosen,
            insisted_on,
            suggested: None,
            target: None,
            search,
            lesson,
            left: Vec::new(),
            slip: None,
            ticket: 0,
        }
    }

    /// A turn, made where so many had been, has cut off the `rest` of the timeline.
    pub fn leave(&mut self, position: Option<Cube>, cursor: usize, rest: Vec<TimelineEntry>) {
        if let (Some(position), Some(next)) = (position, rest.first()) {
            let slip = Slip { asked: next.timed.turn, cursor };
            self.slip = Some(slip).filter(|_| self.lesson == Lesson::Teaching);
            if self.left.len() == MOST_PLANS_LEFT {
                self.left.remove(0);
            }
            self.left.push((position, rest));
        }
    }
}

impl Play {
    pub fn solver(&self) -> Solver {
        let (tutor, puzzle) = (&self.tutor, self.game.puzzle());
        let (is_firm, has_target) =
            (Some(puzzle.size) == tutor.insisted_on, tutor.target.is_some());
        let chosen = tutor.chosen.filter(|one| is_firm || one.suits(puzzle));
        let drilled = self.drill().map(|drill| drill.syllabus.solver);
        Solver::choose(drilled.or(chosen).or(tutor.suggested), !has_target, puzzle, has_target)
    }

    pub fn target(&self) -> Option<&str> {
        self.tutor.target.as_ref().map(|(_, title)| title.as_str())
    }

    pub fn solve_to(&mut self, pattern: &Pattern, cx: &mut Context) {
        self.close_lesson(cx);
        let solved = Cube::solved(self.game.puzzle());
        self.tutor.target =
            Some((solved.after(pattern.turns.iter().copied()), pattern.title.clone()));
        self.ask_for(Assistance::Solve, cx);
    }

    /// Ends the lesson if its plan has just led to its pattern, and says whether it has.
    pub(super) fn reach_target(&mut self, cx: &mut Context) -> bool {
        let timeline = self.game.timeline();
        let plan = timeline.made().last().and_then(|entry| entry.cue.as_ref()?.plan());
        let is_done = timeline.ahead().is_empty()
            && plan.is_some_and(|plan| plan.target.as_deref() == self.target());
        let Some(title) = self.target().filter(|_| is_done).map(str::to_owned) else {
            return false;
        };
        self.close_lesson(cx);
        cx.status.notice(format!("{title}."));
        true
    }

    pub fn lesson(&self) -> Lesson {
        self.tutor.lesson
    }

    pub fn search_percent(&self) -> Option<u8> {
        if let SearchState::Running { percent, .. } = self.tutor.search {
            Some(percent)
        } else {
            None
        }
    }

    pub fn search_reached(&mut self, reached: u8) {
        if let SearchState::Running { percent, .. } = &mut self.tutor.search {
            *percent = reached;
        }
    }

    /// Whether all that lies ahead is the rest of a plan of the present solver's.
    pub(super) fn has_plan(&self) -> bool {
        let last = self.game.timeline().ahead().last().and_then(|entry| entry.cue.as_ref());
        self.next_cue().zip(last).is_some_and(|(next, last)| {
            Rc::ptr_eq(&next.script, &last.script)
                && next.plan().is_some_and(|plan| {
                    plan.solver == self.solver() && plan.target.as_deref() == self.target()
                })
        })
    }

    /// The position, if a plan goes on from it.
    pub(super) fn plan_position(&self) -> Option<Cube> {
        self.has_plan().then(|| self.game.cube().clone())
    }

    pub fn slip(&self) -> Option<Slip> {
        self.tutor.slip
    }

    pub fn take_back_slip(&mut self, cx: &mut Context) {
        let Some(slip) = self.tutor.slip else { return };
        for _ in slip.cursor..self.game.timeline().cursor() {
            self.undo(cx);
        }
    }

    pub fn ask_for(&mut self, new: Assistance, cx: &mut Context) {
        if let Some(refusal) = self.solver().refusal(self.game.puzzle()) {
            return self.give_up(SolveError::Unsuited(refusal), cx);
        }
        self.tutor.slip = None;
        if new != Assistance::Solve {
            self.tutor.lesson = Lesson::Teaching;
        }
        match &mut self.tutor.search {
            SearchState::Wanted(help) | SearchState::Running { help, .. } => {
                *help = match (*help, new) {
                    (Assistance::Steps(owed), Assistance::Steps(more)) => {
                        Assistance::Steps(owed.saturating_add(more))
                    }
                    _ => new,
                };
            }
            SearchState::Idle => match self.has_plan() || self.resume_plan() {
                true => self.give(new, cx),
                false => self.tutor.search = SearchState::Wanted(new),
            },
        }
    }

    /// Takes up a plan that was left at this position, and forgets those made since.
    fn resume_plan(&mut self) -> bool {
        let left = &mut self.tutor.left;
        let Some(index) = left.iter().position(|(position, _)| position == self.game.cube()) else {
            return false;
        };
        let rest = left.drain(index..).next().map(|(_, rest)| rest);
        self.game.lay(rest.unwrap_or_default()).is_ok() && self.has_plan()
    }

    fn first_colour(&self, cx: &Context) -> FirstColour {
        let drilled = self.drill().map(|drill| FirstColour::Chosen(drill.syllabus.first));
        drilled.unwrap_or_else(|| cx.preferences.settings.first_for(self.solver()))
    }

    pub fn send_search(&mut self, cx: &mut Context) {
        if let SearchState::Wanted(help) = self.tutor.search {
            self.tutor.search = SearchState::Running { help, percent: 0 };
            self.tutor.ticket += 1;
            let target = self.tutor.target.as_ref().map(|(target, _)| target.clone());
            let (ticket, cube) = (self.tutor.ticket, self.game.cube().clone());
            cx.effects.push(Effect::Search {
                ticket,
                task: SearchTask {
                    solver: self.solver(),
                    cube,
                    first: self.first_colour(cx),
                    target,
                },
            });
        }
    }

    pub fn found(&mut self, ticket: u64, result: Result<Solution, SolveError>, cx: &mut Context) {
        let (SearchState::Running { help, .. }, true) =
            (self.tutor.search, ticket == self.tutor.ticket)
        else {
            return;
        };
        self.tutor.search = SearchState::Idle;
        let solution = match result {
            Ok(solution) => solution,
            Err(error) => return self.give_up(error, cx),
        };
        let size = self.game.size();
        let turns: Vec<TimedTurn> =
            solution.turns().map(|turn| TimedTurn::of_turn(size, turn)).collect();
        if turns.is_empty() {
            self.close_lesson(cx);
            return cx.status.info("It is there already.");
        }
        let mut plan = Plan::new(self.solver(), solution, self.target().map(str::to_owned));
        let cube = self.game.cube();
        if let Some(syllabus) =
            Syllabus::new(plan.solver, Puzzle { size, orient: cube.orient() }, None)
        {
            plan.illustrations = illustrate(syllabus, cube, &plan.solution);
        }
        if self.game.lay(TimelineEntry::scripted(Script::Plan(plan), turns)).is_ok() {
            self.give(help, cx);
        }
    }

    fn give_up(&mut self, error: SolveError, cx: &mut Context) {
        self.close_lesson(cx);
        cx.status.set_title_comment(format!("Auto-solver: {error}"));
        cx.status.error(cx.status.comment.clone());
        if let SolveError::Impossible(fault) = error {
            cx.status.faulty = fault.spots;
            if let Some(turned) = turned_face::find(self.game.cube()) {
                cx.status.error(format!("{}; {turned}", cx.status.comment));
            }
        }
    }

    fn give(&mut self, help: Assistance, cx: &mut Context) {
        self.forfeit(if help == Assistance::Steps(0) { Aid::Hint } else { Aid::Solver }, cx.now);
        self.note_drill(Outcome::Helped);
        self.tutor.slip = None;
        cx.status.message = None;
        match help {
            Assistance::Steps(count) => {
                for _ in 0..self.game.timeline().ahead().len().min(count as usize) {
                    self.advance(MoveSource::Machine, cx.preferences.pace(), cx);
                }
            }
            Assistance::Solve => {
                if self.tutor.lesson != Lesson::Teaching {
                    self.tutor.lesson = Lesson::Watching;
                    self.game.restart_count();
                }
                self.start_playing(cx);
            }
        }
    }

    /// Keeps the lesson in step with a turn that was made.
    pub(super) fn follow(&mut self, source: MoveSource, cx: &mut Context) {
        let was_searching = self.cancel_search(cx);
        let may_resume = self.tutor.lesson == Lesson::Teaching && source != MoveSource::Machine;
        if may_resume && !self.has_plan() && self.resume_plan() {
            self.give(Assistance::Steps(0), cx);
            return;
        }
        self.tutor.slip.take_if(|slip| slip.cursor >= self.game.timeline().cursor());
        if self.tutor.slip.is_some() {
            self.stop_playing();
        } else if was_searching || !self.has_plan() {
            self.replan();
        }
    }

    fn replan(&mut self) {
        self.tutor.slip = None;
        match self.tutor.lesson {
            Lesson::Teaching => {
                self.stop_playing();
                self.tutor.search = SearchState::Wanted(Assistance::Steps(0));
            }
            Lesson::Watching | Lesson::Closed => {
                (self.tutor.lesson, self.tutor.target) = (Lesson::Closed, None)
            }
        }
    }

    /// Whether there was a search.
    fn cancel_search(&mut self, cx: &mut Context) -> bool {
        let search = std::mem::replace(&mut self.tutor.search, SearchState::Idle);
        if matches!(search, SearchState::Running { .. }) {
            cx.effects.push(Effect::CancelSearch);
        }
        search != SearchState::Idle
    }

    /// Whether the solver was playing, or about to.
    pub fn stop_solver(&mut self, cx: &mut Context) -> bool {
        if matches!(self.tutor.search, SearchState::Running { help: Assistance::Solve, .. }) {
            self.close_lesson(cx);
            cx.status.info("Search cancelled.");
            return true;
        }
        let was_playing = self.is_playing() && matches!(self.next_script(), Some(Script::Plan(_)));
        if was_playing {
            self.stop_playing();
        }
        was_playing
    }

    /// Whether there was a lesson to close. Its plan stays on the timeline.
    pub fn close_lesson(&mut self, cx: &mut Context) -> bool {
        self.cancel_search(cx);
        (self.tutor.target, self.tutor.slip) = (None, None);
        std::mem::replace(&mut self.tutor.lesson, Lesson::Closed) != Lesson::Closed
    }

    pub fn choose_solver(&mut self, solver: Solver, cx: &mut Context) {
        let is_new = solver != self.solver();
        (self.tutor.chosen, self.tutor.insisted_on) = (Some(solver), None);
        if is_new {
            self.end_drill();
            self.forget_plans(cx);
        }
    }

    /// For when the method, or its first colour, has changed.
    pub fn forget_plans(&mut self, cx: &mut Context) {
        self.cancel_search(cx);
        self.tutor.left.clear();
        if self.next_cue().is_some_and(|cue| cue.plan().is_some()) {
            self.game.lay(Vec::new()).ok();
        }
        self.replan();
    }

    pub fn next_solver(&mut self, cx: &mut Context) {
        let (puzzle, current) = (self.game.puzzle(), self.solver());
        let later = Solver::suiting(puzzle).skip_while(|&solver| solver != current).skip(1);
        let next = later.chain(Solver::suiting(puzzle)).next().unwrap_or(current);
        self.choose_solver(next, cx);
        let name = |solver: Solver| {
            if solver == next { format!("[{solver}]") } else { solver.to_string() }
        };
        let names: Vec<String> = Solver::suiting(puzzle).map(name).collect();
        cx.status.info(format!("Method: {}", names.join(" ")));
    }
}
