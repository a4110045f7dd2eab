//! A method as it is learnt without a scramble: its stages, their cases, and drills for them.

use itertools::Itertools;

use super::method::drill::{DrillPosition, DrillRequest};
use super::method::guides::Guide;
use super::method::{FirstColour, Procedure, StageOutline};
use super::wording::{self, ColourPhrase};
use super::{Solution, Solver, check};
use crate::cube::{Cube, Face, Puzzle, Random, Rotation, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Syllabus {
    pub solver: Solver,
    pub size: Size,
    pub orient: bool,
    /// The colour of the layer that is built first.
    pub first: Face,
    /// The colour of each face of the solved cube.
    scheme: [Face; 6],
}

impl Syllabus {
    /// None if the solver has no method for this size. Without a colour, the top's comes first.
    pub fn new(solver: Solver, puzzle: Puzzle, first: impl Into<FirstColour>) -> Option<Self> {
        let (Puzzle { size, orient }, first) = (puzzle, first.into().colour().unwrap_or(Face::Up));
        let syllabus = Self { solver, size, orient, first, scheme: Face::ALL };
        syllabus.method().filter(|_| size.longest_side() > 1).map(|_| syllabus)
    }

    /// The one that a solution of this cube follows, in the cube's own colours.
    pub fn of_solution(solver: Solver, cube: &Cube, solution: &Solution) -> Option<Self> {
        let first =
            solution.stages.iter().flat_map(|stage| &stage.steps).find_map(|step| step.first);
        Some(Self::new(solver, cube.puzzle(), first)?.in_colours_of(cube))
    }

    /// With the colours arranged as on this cube, if it can be solved. How it is held does not matter.
    pub fn in_colours_of(self, cube: &Cube) -> Self {
        let is_whole = |scheme: &[Face; 6]| scheme.iter().all_unique();
        let Some(scheme) = check::scheme(cube).ok().filter(is_whole) else { return self };
        let held = |way: Rotation| Face::ALL.map(|face| scheme[way.face(face).index()]);
        let scheme = Rotation::all(self.size).into_iter().map(held).min().unwrap_or(scheme);
        Self { scheme, ..self }
    }

    fn method(self) -> Option<Procedure> {
        self.solver.method(self.size)
    }

    fn puzzle(self) -> Puzzle {
        Puzzle { size: self.size, orient: self.orient }
    }

    pub fn guide(self) -> &'static Guide {
        self.solver.guide().unwrap_or(&Guide { essays: &[], problems: &[] })
    }

    fn first_face(self) -> Face {
        Face::homes(self.scheme)[self.first.index()]
    }

    /// Names the first and the last colour in an aim, a tip or the words of a case. `colours` are in
    /// the order of [`Face::ALL`].
    pub fn say(self, text: &str, colours: &[String; 6]) -> String {
        let last = self.scheme[self.first_face().opposite().index()];
        let text =
            wording::in_colours(text, &ColourPhrase::of_layers(self.first, last), None, colours);
        text.replace("{first}", &colours[self.first.index()])
            .replace("{last}", &colours[last.index()])
    }

    /// The solved cube, with the first layer on this face.
    pub fn solved(self, first_layer: Face) -> Cube {
        let mut ways = Rotation::by_effort(self.size).into_iter();
        let held = ways.find(|way| way.face(self.first_face()) == first_layer);
        Cube::solved(self.puzzle()).recoloured(self.scheme).rotated(held.unwrap_or(Rotation::NONE))
    }

    /// In the order of a solution's stages.
    pub fn stage_names(self) -> Vec<&'static str> {
        self.method().map(|method| method.stage_names(self.puzzle())).unwrap_or_default()
    }

    pub fn stages(self) -> Vec<StageOutline> {
        self.method().and_then(|method| method.outlines(self.solved(Face::Up))).unwrap_or_default()
    }

    /// How many stages are done, up to the first that is not, however the cube is held.
    pub fn stages_done(self, cube: &Cube) -> usize {
        let method = self.method().filter(|_| cube.puzzle() == self.puzzle());
        method.and_then(|method| method.stages_done(cube, self.first)).unwrap_or(0)
    }

    /// Whether the goals of this stage and of all before it are met.
    pub fn is_met(self, stage: usize, cube: &Cube) -> bool {
        self.stages_done(cube) > stage
    }

    /// A random position in which the stages before this one are done, and this one is not. None if
    /// there is no such stage or case.
    pub fn drill(
        self,
        stage: usize,
        case: Option<usize>,
        random: &mut Random,
    ) -> Option<DrillPosition> {
        let request = DrillRequest { puzzle: self.puzzle(), first: self.first_face(), stage, case };
        let drill = self.method()?.drill(request, random)?;
        Some(DrillPosition { cube: drill.cube.recoloured(self.scheme), ..drill })
    }
}
