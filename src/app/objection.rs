//! Why a command may not act.

use super::status::shape;
use crate::cube::Puzzle;
use crate::game::Game;
use crate::solver::Solver;

/// What the owner of a command has against it.
pub enum Objection {
    Refusal(String),
    /// It would end a record attempt, in a way that starts a sentence.
    Forfeit(&'static str),
}

impl Objection {
    pub fn refuse(reason: impl Into<String>) -> Option<Self> {
        Some(Self::Refusal(reason.into()))
    }

    pub fn forfeit(how: &'static str) -> Option<Self> {
        Some(Self::Forfeit(how))
    }

    pub fn to_learning(solver: Solver) -> Option<Self> {
        Self::refuse(format!("{solver} is a search, and has no method to learn."))
            .filter(|_| solver.searches())
    }

    pub fn to_misfit(solver: Solver, game: &Game) -> Option<Self> {
        let what = match solver.suits(Puzzle::plain(game.size())) {
            true => "orient mode".to_owned(),
            false => format!("the {}", shape(game.size())),
        };
        Self::refuse(format!("The {solver} method is not for {what}."))
    }
}
