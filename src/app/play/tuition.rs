//! What a game is for and the help that is given in it, kept in step with each other.
//!
//! It makes no turns. It says how far the game is to advance.

use itertools::Itertools;

use super::board::{Board, MoveSource};
use super::kind::GameKind;
use super::study::StudyAdvice;
use super::tutor::{Assistance, Lesson, Tutor};
use crate::app::context::Context;
use crate::course::Clue;
use crate::game::{Corner, Game, USUAL_CORNER};
use crate::input::TutorCommand;
use crate::patterns;
use crate::solver::Solver;

pub enum Advance {
    Help(Assistance),
    /// Through the next of the typed turns.
    Redo,
    /// Back to where so many turns were made.
    UndoTo(usize),
}

pub struct Tuition {
    kind: GameKind,
    tutor: Tutor,
    /// Whether a lesson or a drill has been asked for during the input in hand.
    calls_for_panel: bool,
}

impl Tuition {
    pub(super) fn new(kind: GameKind) -> Self {
        Self { kind, tutor: Tutor::new(), calls_for_panel: false }
    }

    pub(super) fn kind(&self) -> &GameKind {
        &self.kind
    }

    pub(super) fn kind_mut(&mut self) -> &mut GameKind {
        &mut self.kind
    }

    pub(super) fn tutor(&self) -> &Tutor {
        &self.tutor
    }

    pub(super) fn tutor_mut(&mut self) -> &mut Tutor {
        &mut self.tutor
    }

    /// Whether the player is being told of the top, the front and the right.
    pub fn speaks_of_faces(&self) -> bool {
        self.kind.is_exercise()
            || self.tutor.lesson() == Lesson::Teaching
            || matches!(self.kind, GameKind::RealCube)
    }

    /// From where to look so as to see what a picture shows. None: from where one is looking now.
    /// A lesson never moves the view, or a drag would turn another layer than the one meant.
    pub fn corner(&self) -> Option<Corner> {
        match &self.kind {
            GameKind::Example(_) if self.tutor.lesson() == Lesson::Teaching => None,
            &GameKind::Example(corner) => Some(corner),
            GameKind::Course(study) => Some(study.corner()),
            _ => Some(USUAL_CORNER),
        }
    }

    pub(super) fn run(
        &mut self,
        command: &TutorCommand,
        game: &mut Game,
        cx: &mut Context,
    ) -> Option<Advance> {
        match *command {
            TutorCommand::Solve => return self.ask_for(Assistance::Solve, game, cx),
            TutorCommand::SolveTo(ref name) => {
                let pattern = patterns::named(name, game.size());
                self.tutor.aim_at(pattern.map_err(|why| cx.status.error(why)).ok()?, game, cx);
                return self.ask_for(Assistance::Solve, game, cx);
            }
            TutorCommand::Step if game.timeline().has_typed_ahead() => return Some(Advance::Redo),
            TutorCommand::Hint | TutorCommand::Step => {
                self.call_for_panel();
                let steps = Assistance::Steps((*command == TutorCommand::Step).into());
                return self.ask_for(steps, game, cx);
            }
            TutorCommand::TakeBack => return Some(Advance::UndoTo(self.tutor.slip()?.cursor)),
            TutorCommand::WhichMove => {
                let is_on_way = self.kind.study_mut()?.check_way(game);
                self.tutor.close(cx);
                return is_on_way.then(|| self.ask_for(Assistance::Steps(0), game, cx))?;
            }
            TutorCommand::WhichPiece => self.advise(StudyAdvice::Piece, game, cx),
            TutorCommand::WhichCase => self.advise(StudyAdvice::Case, game, cx),
            TutorCommand::Solver(solver) => {
                cx.preferences.choose_solver(solver);
                self.change_to(solver, game, cx);
            }
            TutorCommand::NextSolver => {
                let all: Vec<Solver> = Solver::suiting(game.puzzle()).collect();
                let index = all.iter().position(|&solver| solver == self.tutor.solver());
                let next = all[index.map_or(0, |index| (index + 1) % all.len())];
                self.run(&TutorCommand::Solver(next), game, cx);
                let name = |&one| if one == next { format!("[{one}]") } else { format!("{one}") };
                cx.status.info(format!("Method: {}", all.iter().map(name).join(" ")));
            }
            TutorCommand::CloseLesson => _ = self.tutor.close(cx),
        }
        None
    }

    fn advise(&mut self, advice: fn(Clue) -> StudyAdvice, game: &Game, cx: &mut Context) {
        self.tutor.close(cx);
        self.kind.study_mut().into_iter().for_each(|study| study.advise(advice, game, cx));
    }

    fn ask_for(&mut self, help: Assistance, game: &mut Game, cx: &mut Context) -> Option<Advance> {
        if !self.tutor.has_lesson() {
            self.tutor.set_teacher(self.kind.teacher(game.puzzle(), cx));
        }
        self.tutor.ask_for(help, game, cx).map(Advance::Help)
    }

    /// The preferences have just come to name this solver.
    pub(super) fn change_to(&mut self, solver: Solver, game: &mut Game, cx: &mut Context) {
        let is_other = solver != self.tutor.solver();
        if is_other {
            self.end_exercise(game, cx);
        }
        self.tutor.set_solver(self.kind.solver(game.puzzle(), cx));
        self.tutor.set_teacher(self.kind.teacher(game.puzzle(), cx));
        if is_other {
            self.tutor.forget_plans(game, cx);
        }
    }

    /// Ends a drill or a course, and returns it. Its position stays.
    pub(super) fn end_exercise(&mut self, game: &Game, cx: &mut Context) -> Option<GameKind> {
        self.kind.syllabus()?;
        self.kind.keep_study(game, cx);
        self.tutor.close(cx);
        // A course's solve may be played on, so it must be kept like any game.
        let after = match self.kind.study().and_then(|study| study.solve_under_way(game)) {
            Some(_) => GameKind::Own,
            None => GameKind::Example(USUAL_CORNER),
        };
        let kind = std::mem::replace(&mut self.kind, after);
        self.tutor.set_solver(self.kind.solver(game.puzzle(), cx));
        Some(kind)
    }

    /// A course knows the way without a search.
    pub(super) fn plan_study(&mut self, game: &mut Game) -> Option<Advance> {
        let help = self.tutor.wanted().filter(|_| self.tutor.target().is_none())?;
        let route = self.kind.study_mut()?.lesson(game, help == Assistance::Solve)?;
        self.tutor.join(route, game).map(Advance::Help)
    }

    /// Keeps up with a turn that was made. Whether the puzzle is solved, and that is to be said.
    pub(super) fn follow(&mut self, by: MoveSource, board: &mut Board, cx: &mut Context) -> bool {
        if self.tutor.reach_target(board.game(), cx) {
            return false;
        }
        if self.kind.judge(by, board, cx) {
            self.tutor.close(cx);
            board.stop_playing();
            return false;
        }
        if !board.game().cube().is_solved() || self.tutor.target().is_some() {
            if self.tutor.follow(by != MoveSource::Machine, board.game_mut(), cx) {
                self.kind.note_help(cx);
            } else if self.tutor.is_at_a_loss() {
                board.stop_playing();
            }
            return false;
        }
        match self.kind.is_exercise() {
            true => _ = self.tutor.close(cx),
            false => self.tutor.finish(cx),
        }
        self.kind.study().is_none() && !(self.kind.is_exercise() && board.is_playing())
    }

    pub(super) fn call_for_panel(&mut self) {
        self.calls_for_panel = true;
    }

    pub(super) fn take_call_for_panel(&mut self) -> bool {
        std::mem::take(&mut self.calls_for_panel)
    }

    /// Its game comes into play, for the first time or again.
    pub(super) fn enter(&mut self, game: &mut Game, cx: &mut Context) -> Option<Advance> {
        self.tutor.set_solver(self.kind.solver(game.puzzle(), cx));
        self.tutor.has_lesson().then(|| self.ask_for(Assistance::Steps(0), game, cx))?
    }
}
