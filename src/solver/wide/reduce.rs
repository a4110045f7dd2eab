//! Takes a cube through the steps, and solves what is left as a 3x3x3.

use rayon::prelude::*;

use super::step::ReductionStep;
use super::{beam, sieve};
use crate::cube::{Cube, Face, Size, Turn};
use crate::solver::blocks::StagedTurn;
use crate::solver::pieces::Goal;
use crate::solver::{SearchControl, SolveError, two_phase};

/// The reductions among which the search of the 3x3x3 chooses.
const FINALISTS: usize = 300;
/// How often one step may be made again, because a later one has stalled.
const MOST_RETURNS: usize = 3;
/// How far the progress has come when the 3x3x3 is left, in percent.
const REDUCED: usize = 95;

/// A solution under way.
#[derive(Clone)]
pub struct PartialReduction {
    /// With its colours named after the faces that they are being taken to.
    pub cube: Cube,
    /// With rotations among them, which do not count.
    pub turns: Vec<StagedTurn>,
    pub length: usize,
}

impl PartialReduction {
    pub fn new(cube: Cube) -> Self {
        Self { cube, turns: Vec::new(), length: 0 }
    }

    pub fn after(&self, turns: impl IntoIterator<Item = Turn>, stage: usize) -> Self {
        let mut draft = self.clone();
        for turn in turns {
            draft.cube.apply(turn);
            draft.turns.push(StagedTurn { turn, stage });
            draft.length += usize::from(!turn.is_rotation(draft.cube.size()));
        }
        draft
    }
}

pub enum Reduction {
    /// Each can be solved as a 3x3x3. The shortest comes first.
    Done(Vec<PartialReduction>),
    /// The best of those that came furthest.
    Stalled(PartialReduction),
}

/// The drafts come shortest first.
///
/// A step can be handed nothing but dead ends: on the 7x7x7, the centres and the edges obey a law
/// together that no table before the last sees. The step before is then made again, from the drafts
/// that did not lead there.
pub fn reduce(
    drafts: Vec<PartialReduction>,
    steps: &[ReductionStep],
    control: &SearchControl,
) -> Result<Reduction, SolveError> {
    let begun = usize::from(control.percent()).min(REDUCED);
    // For each step up to the one in hand, the drafts that it has yet to go on from.
    let mut untried = vec![drafts];
    let mut returns = vec![0; steps.len()];
    let mut furthest: Option<(usize, PartialReduction)> = None;
    while let Some(mut drafts) = untried.pop() {
        let place = untried.len();
        let Some(step) = steps.get(place) else { return Ok(Reduction::Done(drafts)) };
        control.reached((begun + (REDUCED - begun) * place / steps.len()) as u8)?;
        if furthest.as_ref().is_none_or(|&(reached, _)| reached < place) {
            furthest = drafts.first().map(|draft| (place, draft.clone()));
        }
        let wanted = steps.get(place + 1).map_or(FINALISTS, |next| next.effort.intake);
        let advanced = advance(&mut drafts, step, wanted, control)?;
        if !advanced.is_empty() {
            untried.extend([drafts, advanced]);
            continue;
        }
        while untried.len().checked_sub(1).is_some_and(|last| returns[last] == MOST_RETURNS) {
            untried.pop();
        }
        if let Some(last) = untried.len().checked_sub(1) {
            returns[last] += 1;
        }
    }
    furthest.map(|(_, draft)| Reduction::Stalled(draft)).ok_or(SolveError::Stuck)
}

/// Up to `wanted` drafts with one more step made, the shortest first; none if the step stalls.
/// Those that they were made from are taken out of `drafts`.
fn advance(
    drafts: &mut Vec<PartialReduction>,
    step: &ReductionStep,
    wanted: usize,
    control: &SearchControl,
) -> Result<Vec<PartialReduction>, SolveError> {
    let (starts, framings) = framed(step, drafts);
    let search = if step.sieved_wings.is_empty() { beam::search } else { sieve::search };
    let routes = search(step, &starts, wanted, control)?;
    let mut is_used = vec![false; drafts.len()];
    routes.iter().for_each(|route| is_used[framings[route.start].0] = true);
    let extended = routes.into_par_iter().map(|route| {
        let ((cube, length), (draft, rotation)) = (&starts[route.start], framings[route.start]);
        let mut turns = drafts[draft].turns.clone();
        turns.extend(rotation.map(|turn| StagedTurn { turn, stage: step.stage }));
        PartialReduction { cube: cube.clone(), turns, length: *length }
            .after(route.turns, step.stage)
    });
    let extended = extended.collect();
    let mut is_used = is_used.into_iter();
    drafts.retain(|_| is_used.next() == Some(false));
    Ok(extended)
}

/// A draft's place in its list, and the rotation that is made before the step.
type Framing = (usize, Option<Turn>);

/// Each draft's cube in each of the step's frames, with its length, and how that came about.
fn framed(step: &ReductionStep, drafts: &[PartialReduction]) -> (Vec<(Cube, usize)>, Vec<Framing>) {
    let framed = drafts.par_iter().enumerate().flat_map_iter(|(place, draft)| {
        let homes = if step.follows_core { homes_by_core(&draft.cube) } else { Face::ALL };
        step.frames.iter().map(move |frame| {
            let mut cube = draft.cube.recoloured(homes.map(|home| frame.homes.face(home)));
            frame.rotation.into_iter().for_each(|rotation| cube.apply(rotation));
            ((cube, draft.length), (place, frame.rotation))
        })
    });
    framed.unzip()
}

/// For each colour, the face that has it in the middle.
fn homes_by_core(cube: &Cube) -> [Face; 6] {
    let middle = cube.size().longest_side() / 2;
    Face::homes(cube.colours_at(middle, middle))
}

/// The 3x3x3 that a reduced cube amounts to, with each colour named after its centre's face.
pub fn as_standard(cube: &Cube) -> Cube {
    let small = cube.shrunk(Size::STANDARD);
    small.recoloured(homes_by_core(&small))
}

/// Solves the reduced cube that comes out shortest in all.
pub fn finish(
    drafts: &[PartialReduction],
    stage: usize,
    effort: two_phase::Effort,
    control: &SearchControl,
) -> Result<PartialReduction, SolveError> {
    control.reached(REDUCED as u8)?;
    let small: Vec<_> = drafts.iter().map(|one| (as_standard(&one.cube), one.length)).collect();
    let (best, turns) = two_phase::solve_any(&small, Goal::standard(false), effort, control)?;
    let size = drafts[best].cube.size();
    let enlarged = turns.into_iter().filter_map(|turn| {
        let seen = turn.seen(Size::STANDARD);
        Turn::from_face(size, seen.face, seen.depths, seen.quarters.into())
    });
    Ok(drafts[best].after(enlarged, stage))
}
