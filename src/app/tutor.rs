//! The solver in the window: searching, playing on, hints and single steps.

use super::plan::{Focus, Plan};
use super::turning::Hand;
use super::{App, Effect};
use crate::config::Command;
use crate::cube::{Cube, Size, Turn};
use crate::game::Aid;
use crate::solver::{Solution, SolveError, Solver};

const MOST_PLANS_LEFT: usize = 8;

/// What to do with a solution once there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wish {
    /// Make so many moves, then show the next.
    Steps(u32),
    Play,
}

#[derive(Debug)]
enum State {
    Idle,
    /// The search starts when the input in hand has been dealt with.
    Wanted(Wish),
    Searching {
        wish: Wish,
        percent: u8,
    },
    Paused(Plan),
    Playing(Plan),
}

#[derive(Debug)]
pub struct Tutor {
    chosen: Option<Solver>,
    /// The size that an option chose the solver for, where a misfit is reported. On other sizes
    /// that it does not suit, the default stands in.
    insisted_on: Option<Size>,
    state: State,
    /// Plans that were closed or strayed from, the latest last. Back at such a position the lesson
    /// goes on; planning afresh in the middle of an algorithm would start again at its first stage.
    left: Vec<Plan>,
    /// Whether the player asked to be taught; a stray turn then brings a new plan.
    teaching: bool,
    /// Of the latest search; the answers to earlier ones are for other positions.
    ticket: u64,
}

impl Tutor {
    pub fn new(chosen: Option<Solver>, insisted_on: Option<Size>) -> Self {
        Self {
            chosen,
            insisted_on,
            left: Vec::new(),
            state: State::Idle,
            teaching: false,
            ticket: 0,
        }
    }

    pub fn solver(&self, size: Size) -> Solver {
        let chosen =
            self.chosen.filter(|solver| solver.suits(size) || Some(size) == self.insisted_on);
        chosen.unwrap_or_else(|| Solver::default_for(size))
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.state, State::Playing(_))
    }

    pub fn is_searching(&self) -> bool {
        self.percent().is_some()
    }

    pub fn percent(&self) -> Option<u8> {
        if let State::Searching { percent, .. } = self.state { Some(percent) } else { None }
    }

    pub fn progress(&mut self, reached: u8) {
        if let State::Searching { percent, .. } = &mut self.state {
            *percent = reached;
        }
    }

    /// Whether the strip is given over to a lesson; it stays so while a new plan is sought.
    pub fn has_lesson(&self) -> bool {
        self.teaching || matches!(self.state, State::Paused(_) | State::Playing(_))
    }

    pub fn focus(&self) -> Option<Focus<'_>> {
        match &self.state {
            State::Paused(plan) => plan.focus(false),
            State::Playing(plan) => plan.focus(true),
            _ => None,
        }
    }

    pub fn hint(&self) -> Option<Turn> {
        if let State::Paused(plan) = &self.state { plan.next() } else { None }
    }

    fn take_state(&mut self) -> State {
        std::mem::replace(&mut self.state, State::Idle)
    }

    fn leave(&mut self, plan: Plan) {
        if self.left.len() == MOST_PLANS_LEFT {
            self.left.remove(0);
        }
        self.left.push(plan);
    }

    /// Takes up a plan that was left at this position, and forgets those made since.
    fn resume(&mut self, position: &Cube) -> bool {
        let Some(index) = self.left.iter().position(|plan| plan.position == *position) else {
            return false;
        };
        self.left.truncate(index + 1);
        self.state = self.left.pop().map_or(State::Idle, State::Paused);
        true
    }
}

impl App {
    pub(super) fn solve(&mut self) {
        self.wish(Wish::Play);
    }

    pub(super) fn hint(&mut self) {
        self.wish(Wish::Steps(0));
    }

    pub(super) fn step(&mut self) {
        self.wish(Wish::Steps(1));
    }

    fn wish(&mut self, new: Wish) {
        let size = self.game.size();
        if self.game.cube().is_solved() {
            return self.tell(format!(
                "It is solved. {}",
                self.advice(&Command::Randomize, "to randomize")
            ));
        }
        if let Some(refusal) = self.tutor.solver(size).refusal(size) {
            return self.give_up(SolveError::Unsuited(refusal));
        }
        self.tutor.teaching |= new != Wish::Play;
        if matches!(self.tutor.state, State::Idle) {
            self.tutor.resume(self.game.cube());
        }
        match &mut self.tutor.state {
            State::Idle => self.tutor.state = State::Wanted(new),
            State::Wanted(wish) | State::Searching { wish, .. } => {
                *wish = match (*wish, new) {
                    (Wish::Steps(owed), Wish::Steps(more)) => {
                        Wish::Steps(owed.saturating_add(more))
                    }
                    _ => new,
                };
            }
            State::Paused(_) | State::Playing(_) => self.grant(new),
        }
    }

    pub(super) fn send_search(&mut self) {
        if let State::Wanted(wish) = self.tutor.state {
            self.tutor.state = State::Searching { wish, percent: 0 };
            self.tutor.ticket += 1;
            let (ticket, cube) = (self.tutor.ticket, self.game.cube().clone());
            self.effects.push(Effect::Search {
                ticket,
                solver: self.tutor.solver(cube.size()),
                cube,
            });
        }
    }

    pub(super) fn found(&mut self, ticket: u64, result: Result<Solution, SolveError>) {
        let State::Searching { wish, .. } = self.tutor.state else { return };
        match result {
            _ if ticket != self.tutor.ticket => {}
            Ok(solution) => {
                self.tutor.state = State::Paused(Plan::new(self.game.cube().clone(), solution));
                self.grant(wish);
            }
            Err(error) => {
                self.tutor.state = State::Idle;
                self.give_up(error);
            }
        }
    }

    fn give_up(&mut self, error: SolveError) {
        self.close_lesson();
        self.announce(format!("Auto-solver: {error}"));
        self.complain(self.comment.clone());
        if let SolveError::Impossible(fault) = error {
            self.faulty = fault.spots;
        }
    }

    fn grant(&mut self, wish: Wish) {
        let aid = if wish == Wish::Steps(0) { Aid::Hint } else { Aid::Solver };
        self.game.forfeit(aid);
        self.shelf.forfeit(self.game.start(), aid);
        self.message = None;
        match wish {
            Wish::Steps(count) => {
                for _ in 0..count {
                    let Some(turn) = self.tutor.hint() else { break };
                    self.make_turn(turn, Hand::Machine);
                }
            }
            Wish::Play => {
                if !self.tutor.teaching {
                    self.game.restart_count();
                }
                if let State::Paused(plan) | State::Playing(plan) = self.tutor.take_state() {
                    self.tutor.state = State::Playing(plan);
                }
            }
        }
    }

    pub(super) fn play_on(&mut self) {
        if let State::Playing(plan) = &self.tutor.state
            && !self.animation.is_running()
            && let Some(turn) = plan.next()
        {
            self.make_turn(turn, Hand::Machine);
        }
    }

    /// Keeps the plan in step with a turn that was made.
    pub(super) fn follow(&mut self, turn: Turn, hand: Hand) {
        if self.tutor.teaching && hand != Hand::Machine && self.tutor.resume(self.game.cube()) {
            self.effects.push(Effect::CancelSearch);
            return self.grant(Wish::Steps(0));
        }
        let is_on_course = match &mut self.tutor.state {
            State::Idle => true,
            State::Paused(plan) | State::Playing(plan) => plan.follow(turn, hand == Hand::Undo),
            State::Wanted(_) | State::Searching { .. } => false,
        };
        if !is_on_course {
            self.replan();
        }
    }

    fn replan(&mut self) {
        let teaching = self.tutor.teaching;
        self.close_lesson();
        if teaching {
            (self.tutor.teaching, self.tutor.state) = (true, State::Wanted(Wish::Steps(0)));
        }
    }

    /// Whether the solver was playing, or about to.
    pub(super) fn stop_solver(&mut self) -> bool {
        if matches!(self.tutor.state, State::Searching { wish: Wish::Play, .. }) {
            self.close_lesson();
            self.tell("Search cancelled.");
            return true;
        }
        let was_playing = self.tutor.is_playing();
        self.tutor.state = match self.tutor.take_state() {
            State::Playing(plan) => State::Paused(plan),
            other => other,
        };
        was_playing
    }

    /// Whether there was a lesson to close.
    pub(super) fn close_lesson(&mut self) -> bool {
        let had_lesson = self.tutor.has_lesson();
        match self.tutor.take_state() {
            State::Paused(plan) | State::Playing(plan) => self.tutor.leave(plan),
            State::Searching { .. } => self.effects.push(Effect::CancelSearch),
            State::Idle | State::Wanted(_) => {}
        }
        self.tutor.teaching = false;
        had_lesson
    }

    pub(super) fn next_method(&mut self) {
        let size = self.game.size();
        let current = self.tutor.solver(size);
        let later = Solver::suiting(size).skip_while(|&solver| solver != current).skip(1);
        let Some(next) = later.chain(Solver::suiting(size)).next() else {
            return self.complain(current.refusal(size).unwrap_or_default());
        };
        (self.tutor.chosen, self.tutor.insisted_on) = (Some(next), None);
        self.replan();
        self.tutor.left.clear();
        let name = |solver: Solver| {
            if solver == next { format!("[{solver}]") } else { solver.to_string() }
        };
        let names: Vec<String> = Solver::suiting(size).map(name).collect();
        self.tell(format!("Method: {}", names.join(" ")));
    }
}
