//! What can be asked of any method, whether the engine follows its recipe or it reduces a big cube.

use super::case::{self, StageOutline};
use super::coach::Coach;
use super::drill::{self, DrillPosition, DrillRequest};
use super::milestones::Milestones;
use super::prepared::PreparedMethod;
use super::recipe::Method;
use super::reduction;
use super::start::FirstColour;
use crate::cube::{Cube, Face, Puzzle, Random};
use crate::solver::{SearchControl, Solution, SolveError, check};

#[derive(Clone, Copy)]
pub enum Procedure {
    Recipe(&'static Method),
    Reduction,
}

impl Procedure {
    pub fn solve(
        self,
        cube: &Cube,
        scheme: [Face; 6],
        first: FirstColour,
        control: &SearchControl,
    ) -> Result<Solution, SolveError> {
        match self {
            Self::Recipe(method) => super::solve(method, cube, scheme, first, control),
            Self::Reduction => reduction::solve(cube, scheme, first, control),
        }
    }

    pub fn stage_names(self, puzzle: Puzzle) -> Vec<&'static str> {
        match self {
            Self::Recipe(method) => method.stages_for(puzzle).map(|stage| stage.name).collect(),
            Self::Reduction => reduction::stage_names(puzzle),
        }
    }

    /// `solved` has the first layer on top.
    pub fn outlines(self, solved: Cube) -> Option<Vec<StageOutline>> {
        match self {
            Self::Recipe(method) => {
                case::outlines(&PreparedMethod::new(method, solved.puzzle()), solved)
            }
            Self::Reduction => reduction::outlines(&solved),
        }
    }

    /// None if the cube cannot be solved.
    pub fn stages_done(self, cube: &Cube, first: Face) -> Option<usize> {
        let scheme = check::scheme(cube).ok()?;
        match self {
            Self::Recipe(method) => {
                drill::stages_done(&PreparedMethod::new(method, cube.puzzle()), cube, scheme, first)
            }
            Self::Reduction => Some(reduction::stages_done(cube, scheme, first)),
        }
    }

    pub fn milestones(self, puzzle: Puzzle) -> Milestones {
        match self {
            Self::Recipe(method) => Milestones::of(method, puzzle),
            Self::Reduction => reduction::milestones(puzzle),
        }
    }

    pub fn coach(self, puzzle: Puzzle) -> Coach {
        match self {
            Self::Recipe(method) => Coach { prepared: Some(PreparedMethod::new(method, puzzle)) },
            Self::Reduction => Coach { prepared: None },
        }
    }

    pub fn drill(self, request: DrillRequest, random: &mut Random) -> Option<DrillPosition> {
        match self {
            Self::Recipe(method) => {
                drill::deal(&PreparedMethod::new(method, request.puzzle), request, random)
            }
            Self::Reduction => reduction::deal(request, random),
        }
    }
}
