//! Random positions for one stage, or for one of its cases.
//!
//! The method itself does the earlier stages of a scrambled cube, which leaves the other pieces as
//! random as they were. For one case it does that stage too, and the case is then made backwards.

use super::prepared::{Manoeuvre, PreparedMethod};
use super::start::{self, MethodStart};
use super::walk;
use crate::cube::{Cube, Face, Puzzle, Random, Rotation, Turn};

/// A draw fails if chance has done the stage too, or if a case does not fit that side of the cube.
pub const MOST_DRAWS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrillPosition {
    /// Held as the stage asks.
    pub cube: Cube,
    /// The case that was asked for, or else the first that the method meets. None if the stage is
    /// done by sight.
    pub case: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct DrillRequest {
    pub puzzle: Puzzle,
    pub first: Face,
    pub stage: usize,
    pub case: Option<usize>,
}

/// None if no way to hold the cube fits the method's anchors.
pub fn stages_done(
    prepared: &PreparedMethod,
    cube: &Cube,
    scheme: [Face; 6],
    first: Face,
) -> Option<usize> {
    let frames = start::frames(prepared, cube, scheme, Some(first));
    let tasks = frames.iter().filter_map(|frame| prepared.tasks_done(&frame.position)).max()?;
    Some(prepared.tasks().nth(tasks).map_or(prepared.stages.len(), |(stage, _)| stage))
}

pub fn deal(
    prepared: &PreparedMethod,
    request: DrillRequest,
    random: &mut Random,
) -> Option<DrillPosition> {
    let DrillRequest { first, stage, case, .. } = request;
    let (recipe, _) = prepared.stages.get(stage)?;
    let name = match case {
        Some(case) => Some(*recipe.cases().get(case)?),
        None => None,
    };
    let is_named = |manoeuvre: &&Manoeuvre| {
        manoeuvre.algorithm.is_some_and(|(algorithm, _)| Some(algorithm.name) == name)
    };
    let (index, (_, task)) = prepared.tasks().enumerate().find(|(_, (own, task))| {
        *own == stage && (name.is_none() || task.algorithms.iter().any(|one| is_named(&one)))
    })?;
    let ways: Vec<&Manoeuvre> = task.algorithms.iter().filter(is_named).collect();
    (0..MOST_DRAWS).find_map(|_| {
        let (cube, mut start) =
            scrambled_after(prepared, request, index + usize::from(case.is_some()), random)?;
        let mut turns = Vec::new();
        if case.is_some() {
            let fits = |turns: &Vec<Turn>| {
                let position = start.position.then(&prepared.board.permutation(turns));
                prepared.tasks_done(&position) == Some(index)
            };
            let draw = |_| {
                let setup = task.setups.get(random.below(task.setups.len() + 1));
                let case = ways[random.below(ways.len())].backwards();
                [case, setup.map_or(Vec::new(), |setup| setup.turns.clone())].concat()
            };
            turns = (0..MOST_DRAWS).map(draw).find(fits)?;
        }
        let holding = task.holdings[random.below(task.holdings.len())];
        start.position = start.position.then(&prepared.board.permutation(&turns));
        start.holding = holding;
        let cube = cube.after(turns).rotated(holding);
        stages_done(prepared, &cube, Face::ALL, first).filter(|&done| done == stage)?;
        let case = case.or_else(|| first_case(prepared, &start, stage));
        // Otherwise a layer only needs lining up, which is nothing to practise.
        (case.is_some() || task.recipe.by_sight.is_some()).then_some(DrillPosition { cube, case })
    })
}

/// A random cube with so many tasks done, held in the home frame.
fn scrambled_after(
    prepared: &PreparedMethod,
    DrillRequest { puzzle, first, .. }: DrillRequest,
    tasks: usize,
    random: &mut Random,
) -> Option<(Cube, MethodStart)> {
    let cube = Cube::scrambled(puzzle, random);
    let frames = start::frames(prepared, &cube, Face::ALL, Some(first));
    let frame = frames.iter().find(|frame| prepared.tasks_done(&frame.position).is_some())?;
    let (turns, start) = walk::partly(prepared, frame, tasks)?;
    let cube = cube.after(turns).rotated(start.holding.inverse());
    Some((cube, MethodStart { holding: Rotation::NONE, ..start }))
}

fn first_case(prepared: &PreparedMethod, start: &MethodStart, stage: usize) -> Option<usize> {
    let solution = walk::through(prepared, start, stage + 1, || Ok(())).ok()?;
    solution.stages[stage].steps.iter().find_map(|step| step.case)
}
