//! Leads through a solution one turn at a time. The game in play is the real cube's double.

use std::time::{Duration, Instant};

use super::EditAction;
use super::hunt::SlipHunt;
use super::route::{self, Leg};
use super::slips::{self, RouteSlip};
use crate::app::context::Context;
use crate::app::events::Effect;
use crate::app::play::Play;
use crate::app::tasks::{SearchTask, Task, Ticket};
use crate::cube::{Cube, CubeColours, Puzzle, Turn};
use crate::game::TimedTurn;
use crate::input::TimelineCommand;
use crate::solver::{Solution, SolveError, Solver};

const USUAL_SECONDS: u8 = 5;
const MOST_SECONDS: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FollowingAction {
    Next,
    Back,
    /// Start or stop going on by itself.
    Run,
    /// So many seconds more for a turn.
    Pace(i8),
    Method(Solver),
    Hunt,
}

/// What the player is to do now.
pub enum Moment<'a> {
    Hold,
    Turn(&'a Leg),
    Hunt(&'a SlipHunt),
    Solved,
}

/// How the player has the cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CubeInHand {
    #[default]
    Unknown,
    /// It was turned over to find a slip.
    Moved,
    /// A slip was found without that.
    Kept,
    /// They have said that it is as in the picture.
    Confirmed,
}

pub struct Following {
    solver: Solver,
    search: Option<Ticket>,
    /// During a search after a slip, the way that takes the slip back.
    route: Vec<Leg>,
    done: usize,
    grip: CubeInHand,
    /// What has been found out about a slip, or why there is no route.
    news: Option<String>,
    hunt: Option<SlipHunt>,
    seconds: u8,
    /// When it goes on by itself.
    due: Option<Instant>,
}

impl Following {
    pub fn new(play: &Play, cx: &mut Context) -> Self {
        let (search, route, done, grip, news, hunt, due) = Default::default();
        let (solver, seconds) = (Self::solvers(play.active().game().puzzle())[0], USUAL_SECONDS);
        let mut following = Self { solver, search, route, done, grip, news, hunt, seconds, due };
        following.plan(Vec::new(), play, cx);
        following
    }

    /// The search that suits hands, and then the methods.
    pub fn solvers(puzzle: Puzzle) -> Vec<Solver> {
        let search = if Solver::Wide.suits(puzzle) { Solver::Wide } else { Solver::Short };
        let methods = Solver::methods().into_iter().filter(|method| method.suits(puzzle));
        [search].into_iter().chain(methods).collect()
    }

    pub fn solver(&self) -> Solver {
        self.solver
    }

    pub fn moment(&self, play: &Play) -> Moment<'_> {
        let next = self.route.get(self.done).filter(|_| self.grip == CubeInHand::Confirmed);
        match (&self.hunt, next) {
            (Some(hunt), _) => Moment::Hunt(hunt),
            (None, Some(leg)) => Moment::Turn(leg),
            (None, None) if play.active().game().cube().is_solved() => Moment::Solved,
            (None, None) => Moment::Hold,
        }
    }

    /// How many turns are made, and of how many; None during the search.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.search.is_none().then_some((self.done, self.route.len()))
    }

    pub fn grip(&self) -> CubeInHand {
        self.grip
    }

    pub fn news(&self) -> Option<&str> {
        self.news.as_deref()
    }

    pub fn seconds(&self) -> u8 {
        self.seconds
    }

    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    fn plan(&mut self, way_back: Vec<Leg>, play: &Play, cx: &mut Context) {
        let (solver, cube) = (self.solver, play.active().game().cube().clone());
        let first = cx.preferences.settings().first_for(solver);
        (self.route, self.done) = (way_back, 0);
        self.search =
            Some(cx.start(Task::Search(SearchTask { solver, cube, first, target: None })));
    }

    pub fn awaits(&self, ticket: Ticket) -> bool {
        self.search == Some(ticket)
    }

    pub fn call_off(&mut self, cx: &mut Context) {
        self.search.take().into_iter().for_each(|ticket| cx.ask(Effect::Cancel(ticket)));
    }

    pub fn found(&mut self, found: Result<Solution, SolveError>, play: &Play) {
        let size = play.active().game().size();
        self.search = None;
        match found {
            Ok(solution) if self.solver.searches() => {
                let route = route::of_turns(solution.turns(), size);
                if self.route.is_empty() || route.len() < self.route.len() {
                    self.route = route;
                }
            }
            Ok(solution) => self.route = route::of_method(&solution, size),
            Err(error) => self.news = Some(format!("There is no solution: {error}.")),
        }
    }

    pub fn act(&mut self, action: FollowingAction, play: &mut Play, cx: &mut Context) {
        let mut is_running = self.due.is_some();
        match action {
            FollowingAction::Back if self.hunt.is_some() => {
                if self.hunt.take().is_some_and(|hunt| hunt.has_moved_cube()) {
                    (self.grip, self.news) = (CubeInHand::Moved, None);
                }
            }
            FollowingAction::Next if self.hunt.is_some() || self.search.is_some() => {}
            FollowingAction::Next if self.grip != CubeInHand::Confirmed => {
                self.grip = CubeInHand::Confirmed
            }
            FollowingAction::Next => {
                if let Some(leg) = self.route.get(self.done) {
                    make(leg.turn, play, cx);
                    (self.done, self.news) = (self.done + 1, None);
                }
            }
            FollowingAction::Back => {
                self.grip = if self.done > 0 { CubeInHand::Confirmed } else { CubeInHand::Unknown };
                is_running = false;
                self.take_back_to(self.done.saturating_sub(1), play, cx);
            }
            FollowingAction::Run => is_running = !is_running,
            FollowingAction::Pace(more) => {
                self.seconds = self.seconds.saturating_add_signed(more).clamp(1, MOST_SECONDS);
            }
            FollowingAction::Method(solver) => {
                self.solver = solver;
                self.plan(Vec::new(), play, cx);
            }
            FollowingAction::Hunt => self.start_hunt(play),
        }
        let goes_on = is_running && matches!(self.moment(play), Moment::Turn(_));
        self.due = goes_on.then(|| cx.now + Duration::from_secs(self.seconds.into()));
    }

    fn take_back_to(&mut self, done: usize, play: &mut Play, cx: &mut Context) {
        (done..self.done).for_each(|_| play.active_mut().run(&TimelineCommand::Undo, false, cx));
        self.done = done;
    }

    fn start_hunt(&mut self, play: &Play) {
        let cube = play.active().game().cube();
        let turns: Vec<Turn> = self.route.iter().map(|leg| leg.turn).collect();
        self.hunt = Some(SlipHunt::new(cube.size(), slips::all(cube, &turns, self.done)));
        self.due = None;
    }

    /// The cubes that a photo of one face may show.
    pub fn suspects(&mut self, play: &Play) -> Option<(CubeColours, Vec<Cube>)> {
        if self.hunt.is_none() {
            self.start_hunt(play);
        }
        play.active().game().colours().zip(self.hunt.as_ref().map(SlipHunt::cubes))
    }

    pub fn edit(&mut self, action: EditAction, play: &mut Play, cx: &mut Context) {
        let slip = self.hunt.as_mut().and_then(|hunt| hunt.edit(action));
        slip.into_iter().for_each(|slip| self.recover(slip, play, cx));
    }

    pub fn narrow(&mut self, fits: Result<Vec<bool>, String>, play: &mut Play, cx: &mut Context) {
        let slip = self.hunt.as_mut().and_then(|hunt| hunt.take_photos(fits));
        slip.into_iter().for_each(|slip| self.recover(slip, play, cx));
    }

    /// Makes the same slip on the double, and finds the way on from there.
    fn recover(&mut self, slip: RouteSlip, play: &mut Play, cx: &mut Context) {
        let RouteSlip { index, how, made, .. } = slip;
        let is_moved = self.hunt.take().is_some_and(|hunt| hunt.has_moved_cube());
        self.grip = if is_moved { CubeInHand::Moved } else { CubeInHand::Kept };
        let Some(how) = how else {
            return self.news = Some("Your cube is just as it should be.".to_owned());
        };
        self.news = Some(format!("Turn {} was {how}.", index + 1));
        self.take_back_to(index, play, cx);
        made.iter().for_each(|&turn| make(turn, play, cx));
        play.board_mut().end_animation();
        let back = made.iter().rev().map(|turn| turn.inverse());
        let onwards = self.route[index..].iter().map(|leg| leg.turn);
        self.plan(route::of_turns(back.chain(onwards), play.active().game().size()), play, cx);
    }
}

fn make(turn: Turn, play: &mut Play, cx: &mut Context) {
    let timed = TimedTurn::of_turn(play.active().game().size(), turn);
    play.active_mut().make(timed, 0.0, cx);
}
