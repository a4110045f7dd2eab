//! A method as it is learnt without a scramble: its stages, their cases, and drills for them.

use super::Solver;
use super::method::drill::{self, Drill};
use super::method::guides::Guide;
use super::method::{Board, FirstColour, Method, PreparedMethod, StageOutline, outlines};
use crate::cube::{Cube, Face, Puzzle, Random, Rotation, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Syllabus {
    pub solver: Solver,
    pub size: Size,
    pub orient: bool,
    /// The colour of the layer that is built first.
    pub first: Face,
}

impl Syllabus {
    /// None if the solver has no method for this size. Without a colour, the top's comes first.
    pub fn new(solver: Solver, puzzle: Puzzle, first: impl Into<FirstColour>) -> Option<Self> {
        let first = first.into().colour();
        let Puzzle { size, orient } = puzzle;
        let syllabus = Self { solver, size, orient, first: first.unwrap_or(Face::Up) };
        syllabus.method().filter(|_| size.longest_side() > 1).map(|_| syllabus)
    }

    fn method(self) -> Option<&'static Method> {
        self.solver.method(self.size)
    }

    pub fn guide(self) -> &'static Guide {
        self.solver.guide().unwrap_or(&Guide { essays: &[], problems: &[] })
    }

    fn with_prepared<T>(self, work: impl FnOnce(&PreparedMethod) -> Option<T>) -> Option<T> {
        let method = self.method()?;
        work(&PreparedMethod::new(method, &Board::new(self.size), self.orient))
    }

    /// The solved cube, with the first layer on this face.
    pub fn solved(self, first_layer: Face) -> Cube {
        let ways = Rotation::by_effort(self.size).into_iter();
        let held = ways.filter(|way| way.face(self.first) == first_layer).take(1);
        Cube::solved(Puzzle { size: self.size, orient: self.orient })
            .after(held.flat_map(|way| way.turns(self.size)))
    }

    /// In the order of a solution's stages.
    pub fn stage_names(self) -> Vec<&'static str> {
        let stages = self.method().into_iter().flat_map(|method| method.stages);
        stages
            .filter(|stage| self.orient || !stage.turns_centres())
            .map(|stage| stage.name)
            .collect()
    }

    pub fn stages(self) -> Vec<StageOutline> {
        self.with_prepared(|prepared| outlines(prepared, self.solved(Face::Up))).unwrap_or_default()
    }

    /// How many stages are done, up to the first that is not, however the cube is held.
    pub fn stages_done(self, cube: &Cube) -> usize {
        let fits = (cube.size(), cube.orient()) == (self.size, self.orient);
        let done = |prepared: &PreparedMethod| drill::stages_done(prepared, cube, self.first);
        fits.then(|| self.with_prepared(done)).flatten().unwrap_or(0)
    }

    /// Whether the goals of this stage and of all before it are met.
    pub fn is_met(self, stage: usize, cube: &Cube) -> bool {
        self.stages_done(cube) > stage
    }

    /// A random position in which the stages before this one are done, and this one is not. None if
    /// there is no such stage or case.
    pub fn drill(self, stage: usize, case: Option<usize>, random: &mut Random) -> Option<Drill> {
        self.with_prepared(|prepared| {
            drill::deal(
                &drill::Request { prepared, first: self.first, orient: self.orient, stage, case },
                random,
            )
        })
    }
}
