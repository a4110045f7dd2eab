//! Help with a game: what the tutor is asked for, and what it gives.

use super::ActiveGame;
use crate::app::context::Context;
use crate::app::play::board::MoveSource;
use crate::app::play::kind::GameKind;
use crate::app::play::study::StudyAdvice;
use crate::app::play::tutor::Assistance;
use crate::app::tasks::Ticket;
use crate::course::Clue;
use crate::game::{Aid, Script};
use crate::input::TutorCommand;
use crate::patterns;
use crate::solver::{Solution, SolveError, Solver};

impl ActiveGame {
    pub fn run_tutor(&mut self, command: &TutorCommand, cx: &mut Context) {
        match *command {
            TutorCommand::Solve => self.ask_for(Assistance::Solve, cx),
            TutorCommand::SolveTo(ref name) => match patterns::named(name, self.game().size()) {
                Ok(pattern) => {
                    self.tutor.aim_at(pattern, self.board.game(), cx);
                    self.ask_for(Assistance::Solve, cx);
                }
                Err(trouble) => cx.status.error(trouble),
            },
            TutorCommand::Step if self.game().timeline().has_typed_ahead() => self.redo(cx),
            TutorCommand::Hint | TutorCommand::Step => {
                self.ask_for(Assistance::Steps((*command == TutorCommand::Step).into()), cx);
                self.call_for_panel();
            }
            TutorCommand::Solver(solver) => self.choose_solver(solver, cx),
            TutorCommand::NextSolver => {
                let all: Vec<Solver> = Solver::suiting(self.game().puzzle()).collect();
                let index = all.iter().position(|&solver| solver == self.tutor.solver());
                let next = all[index.map_or(0, |index| (index + 1) % all.len())];
                self.choose_solver(next, cx);
                let name =
                    |&one: &Solver| if one == next { format!("[{one}]") } else { one.to_string() };
                cx.status.info(format!(
                    "Method: {}",
                    all.iter().map(name).collect::<Vec<_>>().join(" ")
                ));
            }
            TutorCommand::WhichPiece => self.advise(Some(StudyAdvice::Piece), cx),
            TutorCommand::WhichCase => self.advise(Some(StudyAdvice::Case), cx),
            TutorCommand::WhichMove => self.advise(None, cx),
            TutorCommand::TakeBack => {
                let cursor = self.game().timeline().cursor();
                (self.tutor.slip().map_or(cursor, |slip| slip.cursor)..cursor)
                    .for_each(|_| self.step(MoveSource::Undo, cx));
            }
            TutorCommand::CloseLesson => self.close_lesson(cx),
        }
    }

    /// Without advice, it shows the move.
    fn advise(&mut self, advice: Option<fn(Clue) -> StudyAdvice>, cx: &mut Context) {
        let GameKind::Course(study) = &mut self.kind else { return };
        self.tutor.close(cx);
        match advice {
            Some(advice) => study.advise(advice, self.board.game(), cx),
            None if study.check_way(self.board.game()) => self.ask_for(Assistance::Steps(0), cx),
            None => {}
        }
    }

    pub(super) fn ask_for(&mut self, help: Assistance, cx: &mut Context) {
        if !self.tutor.has_lesson() {
            self.tutor.set_teacher(self.kind.teacher(self.game().puzzle(), cx));
        }
        let granted = self.tutor.ask_for(help, self.board.game_mut(), cx);
        granted.into_iter().for_each(|help| self.give(help, cx));
    }

    pub fn search_reached(&mut self, ticket: Ticket, percent: u8) {
        self.tutor.search_reached(ticket, percent);
    }

    pub fn found(
        &mut self,
        ticket: Ticket,
        result: Result<Solution, SolveError>,
        cx: &mut Context,
    ) {
        if let Some(help) = self.tutor.found((ticket, result), self.board.game_mut(), cx) {
            self.accept_help(
                if help == Assistance::Steps(0) { Aid::Hint } else { Aid::Solver },
                cx.now,
            );
            self.give(help, cx);
        }
    }

    pub(super) fn give(&mut self, help: Assistance, cx: &mut Context) {
        self.kind.note_help();
        cx.status.clear_message();
        match help {
            Assistance::Steps(count) => {
                for _ in 0..self.game().timeline().ahead().len().min(count as usize) {
                    self.step(MoveSource::Machine, cx);
                }
            }
            Assistance::Solve => self.board.play_from_here(cx.now),
        }
    }

    /// Whether the solver was playing, or about to.
    pub fn stop_solver(&mut self, cx: &mut Context) -> bool {
        if self.tutor.is_about_to_solve() {
            self.close_lesson(cx);
            cx.status.info("Search cancelled.");
            return true;
        }
        let is_plan = matches!(self.game().timeline().next_script(), Some(Script::Plan(_)));
        let was_playing = self.board.is_playing() && is_plan;
        if was_playing {
            self.board.stop_playing();
        }
        was_playing
    }

    pub fn close_lesson(&mut self, cx: &mut Context) {
        self.tutor.close(cx);
    }

    fn choose_solver(&mut self, solver: Solver, cx: &mut Context) {
        cx.preferences.choose_solver(solver);
        self.change_to(solver, cx);
    }

    /// Opens a lesson in a method, which later hints keep to.
    pub(in crate::app::play) fn teach(&mut self, method: Solver, cx: &mut Context) {
        cx.preferences.study(method);
        self.change_to(method, cx);
        self.run_tutor(&TutorCommand::Hint, cx);
    }

    fn change_to(&mut self, solver: Solver, cx: &mut Context) {
        let is_other = solver != self.tutor.solver();
        if is_other {
            self.end_exercise(cx);
        }
        self.tutor.set_solver(self.kind.solver(self.game().puzzle(), cx));
        self.tutor.set_teacher(self.kind.teacher(self.game().puzzle(), cx));
        if is_other {
            self.forget_plans(cx);
        }
    }

    pub(in crate::app::play) fn forget_plans(&mut self, cx: &mut Context) {
        self.tutor.forget_plans(self.board.game_mut(), cx);
    }

    /// A course knows the way without a search.
    pub(in crate::app::play) fn plan_study(&mut self, cx: &mut Context) {
        if let GameKind::Course(study) = &mut self.kind
            && let Some(help) = self.tutor.wanted().filter(|_| self.tutor.target().is_none())
            && let Some(route) = study.lesson(self.board.game(), help == Assistance::Solve)
            && let Some(help) = self.tutor.join(route, self.board.game_mut())
        {
            self.give(help, cx);
        }
    }
}
