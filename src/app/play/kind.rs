//! What a game is for, and what follows from that: its solver, and when its goal is met.

use super::board::{Board, MoveSource};
use super::drill::Drill;
use super::study::Study;
use crate::app::context::Context;
use crate::app::status::counted;
use crate::course::Phase;
use crate::cube::Puzzle;
use crate::game::{Corner, Game};
use crate::solver::{Outcome, Solver, Syllabus};

#[derive(Debug)]
pub enum GameKind {
    Own,
    /// It was copied from the cube on the player's desk.
    RealCube,
    /// It is the player's own once they have turned it.
    Pattern,
    /// These three are set up to learn from, and are neither kept nor judged.
    Example(Corner),
    Drill(Box<Drill>),
    Course(Box<Study>),
}

impl GameKind {
    pub fn drill(&self) -> Option<&Drill> {
        if let Self::Drill(drill) = self { Some(drill) } else { None }
    }

    pub(super) fn drill_mut(&mut self) -> Option<&mut Drill> {
        if let Self::Drill(drill) = self { Some(drill) } else { None }
    }

    pub fn study(&self) -> Option<&Study> {
        if let Self::Course(study) = self { Some(study) } else { None }
    }

    pub(super) fn study_mut(&mut self) -> Option<&mut Study> {
        if let Self::Course(study) = self { Some(study) } else { None }
    }

    pub(super) fn keep_study(&self, game: &Game, cx: &mut Context) {
        self.study().into_iter().for_each(|study| study.keep(game, cx));
    }

    /// That of its drill or its course.
    pub(super) fn syllabus(&self) -> Option<Syllabus> {
        let drilled = self.drill().map(|drill| drill.choice().syllabus);
        drilled.or(self.study().map(|study| study.course().syllabus))
    }

    pub fn is_exercise(&self) -> bool {
        matches!(self, Self::Example(_) | Self::Drill(_) | Self::Course(_))
    }

    pub(super) fn note_own_turn(&mut self) {
        if matches!(self, Self::Pattern) {
            *self = Self::Own;
        }
    }

    pub(super) fn note_help(&mut self, cx: &mut Context) {
        cx.status.clear_message();
        match self {
            Self::Drill(drill) => drill.note(Outcome::Helped),
            Self::Course(study) => study.note_help(),
            Self::Own | Self::RealCube | Self::Pattern | Self::Example(_) => {}
        }
    }

    /// A real cube is turned a block at a time, which is what `wide` counts.
    pub(super) fn solver(&self, puzzle: Puzzle, cx: &Context) -> Solver {
        let wish =
            self.syllabus().map(|syllabus| syllabus.solver).or(cx.preferences.solver_for(puzzle));
        let suggested = matches!(self, Self::RealCube).then_some(Solver::Wide);
        Solver::choose(wish.or(suggested), wish.is_some(), puzzle, false)
    }

    /// Hints are in the method being learnt, or else the easiest, unless a solver was chosen.
    pub(super) fn teacher(&self, puzzle: Puzzle, cx: &Context) -> Option<Solver> {
        let suits = |method: &Solver| method.suits(puzzle);
        let own = self.syllabus().map(|syllabus| syllabus.solver);
        let wish =
            own.or(cx.preferences.studied().filter(suits)).or(cx.preferences.solver_for(puzzle));
        let mut usual = cx.progress().method().into_iter().chain(Solver::methods());
        wish.or(usual.find(suits).filter(|_| !matches!(self, Self::RealCube)))
    }

    /// Says, after a turn, whether an exercise has no more use for a lesson: its goal is met, or the
    /// help that was asked for is given.
    pub(super) fn judge(
        &mut self,
        source: MoveSource,
        board: &mut Board,
        cx: &mut Context,
    ) -> bool {
        match self {
            Self::Drill(drill) => {
                if source == MoveSource::Undo {
                    drill.note(Outcome::Missed);
                }
                if let Some(result) = drill.judge(board.game(), cx.now) {
                    let (moves, seconds) =
                        (counted(result.moves, "move"), result.time.as_secs_f32());
                    cx.status.notice(format!(
                        "Goal met in {moves} and {seconds:.1} seconds. Here comes the next."
                    ));
                }
                drill.is_met()
            }
            Self::Course(study) => {
                let is_met = study.judge(board.game(), cx);
                if is_met && study.phase() == Phase::Alone && !study.needs_another() {
                    board.celebrate(cx.now);
                }
                let timeline = board.game().timeline();
                let was_led = timeline.made().last().is_some_and(|last| last.cue.is_some());
                is_met || (was_led && timeline.ahead().is_empty())
            }
            Self::Own | Self::RealCube | Self::Pattern | Self::Example(_) => false,
        }
    }
}
