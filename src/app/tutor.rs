//! The solver in the window: searching, playing on, hints and single steps.

use super::plan::{Focus, Plan};
use super::turning::Hand;
use super::{App, Effect};
use crate::config::Action;
use crate::cube::{Size, Turn};
use crate::game::Aid;
use crate::solver::{Solution, SolveError, Solver};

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
    state: State,
    /// Whether the player asked to be taught; a stray turn then brings a new plan.
    teaching: bool,
    /// Of the latest search; the answers to earlier ones are for other positions.
    ticket: u64,
}

impl Tutor {
    pub fn new(chosen: Option<Solver>) -> Self {
        Self { chosen, state: State::Idle, teaching: false, ticket: 0 }
    }

    pub fn solver(&self, size: Size) -> Solver {
        self.chosen.unwrap_or_else(|| Solver::default_for(size))
    }

    pub fn adapt_to(&mut self, size: Size) {
        self.chosen.take_if(|solver| !solver.suits(size));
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
        self.teaching || self.focus().is_some()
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
                self.advice(&Action::Randomize, "to randomize")
            ));
        }
        if let Some(refusal) = self.tutor.solver(size).refusal(size) {
            return self.give_up(SolveError::Unsuited(refusal));
        }
        self.tutor.teaching |= new != Wish::Play;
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
                self.tutor.state = State::Paused(Plan::new(self.game.size(), solution));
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
        if self.tutor.teaching {
            self.tutor.state = State::Wanted(Wish::Steps(0));
        } else {
            self.close_lesson();
        }
    }

    /// Whether the solver was playing, or about to.
    pub(super) fn stop_solver(&mut self) -> bool {
        match self.tutor.take_state() {
            State::Playing(plan) => self.tutor.state = State::Paused(plan),
            state @ State::Searching { wish: Wish::Play, .. } => {
                self.tutor.state = state;
                self.close_lesson();
                self.tell("Search cancelled.");
            }
            state => {
                self.tutor.state = state;
                return false;
            }
        }
        true
    }

    /// Whether there was a lesson to close. A solver that was merely stopped does not count, so
    /// that Escape then does what it always did.
    pub(super) fn close_lesson(&mut self) -> bool {
        if !matches!(self.tutor.take_state(), State::Idle | State::Paused(_) | State::Playing(_)) {
            self.effects.push(Effect::CancelSearch);
        }
        std::mem::take(&mut self.tutor.teaching)
    }

    pub(super) fn next_method(&mut self) {
        let size = self.game.size();
        let current = self.tutor.solver(size);
        let later = Solver::suiting(size).skip_while(|&solver| solver != current).skip(1);
        let Some(next) = later.chain(Solver::suiting(size)).next() else {
            return self.complain(current.refusal(size).unwrap_or_default());
        };
        self.tutor.chosen = Some(next);
        self.replan();
        let name = |solver: Solver| {
            if solver == next { format!("[{solver}]") } else { solver.to_string() }
        };
        let names: Vec<String> = Solver::suiting(size).map(name).collect();
        self.tell(format!("Method: {}", names.join(" ")));
    }
}
