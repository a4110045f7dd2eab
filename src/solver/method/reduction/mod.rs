//! Big cubes by reduction: [`centres`], [`edges`], and then [`layers`] as `beginner` does them.
//!
//! Its algorithms take whichever slices a piece lies in, so it works on the stickers themselves and
//! not from a table of cases. Its words are in `recipes/reduction.rs`.

mod cases;
mod centres;
mod draft;
mod edges;
mod layers;
mod lines;

pub use cases::{deal, outlines};
use draft::ReductionDraft;

use super::milestones::{self, Milestone, Milestones};
use super::recipe::StageRecipe;
use super::recipes::{beginner, reduction as words};
use super::start::FirstColour;
use crate::cube::{Cube, Face, Puzzle};
use crate::solver::{SearchControl, Solution, SolveError, Stage, Step, TurnGroup};

#[derive(Clone, Copy, PartialEq, Eq)]
enum ReductionStage {
    Centres,
    Edges,
    /// One of `beginner`'s, by its index.
    Layers(usize),
    EdgeParity,
    CornerParity,
    Lines,
}

use ReductionStage::{Centres, CornerParity, EdgeParity, Edges, Layers, Lines};

const LAST_CROSS: usize = 3;
const ORDER_CROSS: usize = 4;
const PLACE_CORNERS: usize = 5;
const TURN_CENTRES: usize = 7;

impl ReductionStage {
    fn all(puzzle: Puzzle) -> Vec<Self> {
        let mut stages = vec![Centres, Edges];
        let is_even = puzzle.size.longest_side().is_multiple_of(2);
        for stage in 0..TURN_CENTRES {
            match stage {
                LAST_CROSS if is_even => stages.push(EdgeParity),
                PLACE_CORNERS if is_even => stages.push(CornerParity),
                _ => {}
            }
            stages.push(Layers(stage));
        }
        stages.extend(puzzle.orient.then_some(Lines));
        stages
    }

    fn words(self) -> &'static StageRecipe {
        match self {
            Centres => &words::CENTRES,
            Edges => &words::EDGES,
            Layers(stage) => &beginner::METHOD.stages[stage],
            EdgeParity => &words::EDGE_PARITY,
            CornerParity => &words::CORNER_PARITY,
            Lines => &words::TURN_CENTRES,
        }
    }

    /// With those that only this size needs.
    fn tips(self, side: usize) -> Vec<&'static str> {
        let (is_odd, is_large) = (side % 2 == 1, side > 4);
        let sized: &[_] = match self {
            Centres => &[
                (is_odd, words::COLOURS_BY_MIDDLES),
                (!is_odd, words::COLOURS_BY_CORNERS),
                (is_large, words::ANY_SLICE),
            ],
            Edges => &[(is_odd, words::FROM_THE_MIDDLE)],
            Layers(_) => &[],
            EdgeParity | CornerParity => &[(is_large, words::SLICES_TOGETHER)],
            Lines => &[(is_odd, words::MIDDLES_FIRST)],
        };
        let needed = sized.iter().filter_map(|&(is_needed, tip)| is_needed.then_some(tip));
        self.words().tips.iter().copied().chain(needed).collect()
    }

    /// The stages before it must be done.
    fn work(self, draft: &mut ReductionDraft, scheme: [Face; 6]) -> Option<()> {
        match self {
            Centres => centres::gather(draft, scheme),
            Edges => edges::pair(draft),
            Layers(stage) => layers::follow(draft, stage, Some),
            EdgeParity => layers::mend_edge_parity(draft),
            CornerParity => layers::mend_corner_parity(draft),
            Lines => lines::arrange(draft),
        }
    }
}

pub fn stage_names(puzzle: Puzzle) -> Vec<&'static str> {
    ReductionStage::all(puzzle).into_iter().map(|stage| stage.words().name).collect()
}

pub fn solve(
    cube: &Cube,
    scheme: [Face; 6],
    first: FirstColour,
    control: &SearchControl,
) -> Result<Solution, SolveError> {
    let mut draft = ReductionDraft::new(cube.clone(), first);
    let all = ReductionStage::all(cube.puzzle());
    let mut stages = Vec::new();
    for stage in &all {
        control.reached((100 * stages.len() / all.len()) as u8)?;
        stage.work(&mut draft, scheme).ok_or(SolveError::Stuck)?;
        let StageRecipe { name, aim, .. } = stage.words();
        stages.push(Stage { name, aim, steps: draft.take_steps() });
    }
    // The first colour is only settled when the cross is begun.
    let steps = stages.iter_mut().flat_map(|stage| &mut stage.steps);
    steps.for_each(|step| step.first = draft.first.colour());
    Ok(Solution { stages })
}

/// The steps of one stage, and the names of its cases.
pub fn one_stage(
    cube: &Cube,
    scheme: [Face; 6],
    first: Face,
    stage: usize,
) -> Option<(Vec<Step>, Vec<&'static str>)> {
    let stage = *ReductionStage::all(cube.puzzle()).get(stage)?;
    let mut draft = ReductionDraft::new(cube.clone(), FirstColour::Chosen(first));
    stage.work(&mut draft, scheme)?;
    Some((draft.take_steps(), stage.words().cases()))
}

pub fn milestones(puzzle: Puzzle) -> Milestones {
    let of_stage = |stage| match stage {
        Centres => vec![Milestone::CentresGathered],
        Edges => vec![Milestone::EdgesPaired],
        Layers(stage) => Milestone::of_stage(&beginner::METHOD.stages[stage]),
        EdgeParity => vec![Milestone::EvenFlips],
        CornerParity => vec![Milestone::EvenSwaps],
        Lines => Vec::new(),
    };
    let stages = ReductionStage::all(puzzle).into_iter();
    let cases =
        words::EDGE_CASES.iter().chain([&words::EDGE_PARITY_CASE, &words::CORNER_PARITY_CASE]);
    let mut algorithms = milestones::algorithms(&beginner::METHOD, puzzle.size);
    algorithms.extend(cases.map(|case| TurnGroup::unrolled(&case.groups(puzzle.size, 1..=1))));
    Milestones {
        pivot: None,
        stages: stages.map(|stage| (stage.words().name, of_stage(stage))).collect(),
        algorithms,
    }
}

pub fn stages_done(cube: &Cube, scheme: [Face; 6], first: Face) -> usize {
    let layers_done = std::cell::LazyCell::new(|| layers::stages_done(cube, first));
    let is_met = |stage: &ReductionStage| match *stage {
        Centres => centres::finished(cube, scheme) == Face::ALL.len(),
        Edges => edges::are_paired(cube),
        Layers(stage) => *layers_done > stage,
        EdgeParity => layers::flipped_edges(cube, first).len().is_multiple_of(2),
        CornerParity => layers::is_a_3x3x3(cube),
        Lines => cube.is_solved(),
    };
    ReductionStage::all(cube.puzzle()).into_iter().take_while(is_met).count()
}
