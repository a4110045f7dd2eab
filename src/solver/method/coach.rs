//! How a method would do one stage of someone else's solve.

use std::ops::Range;

use itertools::Itertools;

use super::prepared::{PreparedMethod, Unit};
use super::start::{self, MethodStart};
use super::{reduction, walk};
use crate::cube::{Cube, Face, Turn};
use crate::solver::Step;

/// A method that is ready to be asked about many positions.
pub struct Coach {
    /// None for reduction, which needs no preparing.
    pub(super) prepared: Option<PreparedMethod>,
}

/// A position in which the stages before some stage are done.
pub struct StageStart<'a> {
    pub cube: &'a Cube,
    /// The colour of each face of the solved cube.
    pub scheme: [Face; 6],
    pub first: Face,
    pub stages: Range<usize>,
    /// If only one piece or pair is asked about: a later position in which that one is done.
    pub with_one_more: Option<&'a Cube>,
}

pub struct Advice {
    pub turns: Vec<Turn>,
    /// The first case met, by its place among the stage's cases and by name.
    pub case: Option<(usize, &'static str)>,
}

impl Coach {
    pub fn advise(&self, asked: &StageStart) -> Option<Advice> {
        // No method can tell pieces apart where two faces share a colour.
        asked.scheme.iter().all_unique().then_some(())?;
        let (steps, cases) = match &self.prepared {
            Some(prepared) => {
                (steps(prepared, asked)?, prepared.stages.get(asked.stages.start)?.0.cases())
            }
            None => {
                reduction::one_stage(asked.cube, asked.scheme, asked.first, asked.stages.start)?
            }
        };
        let case = steps.iter().find_map(|step| step.case);
        Some(Advice {
            case: case.and_then(|case| Some((case, *cases.get(case)?))),
            turns: steps.into_iter().flat_map(|step| step.turns).collect(),
        })
    }
}

fn steps(prepared: &PreparedMethod, asked: &StageStart) -> Option<Vec<Step>> {
    let furthest = |cube| {
        let frames = start::frames(prepared, cube, asked.scheme, Some(asked.first));
        let progress = |frame: &MethodStart| prepared.progress(|point| frame.position.of(point));
        frames.into_iter().rev().max_by_key(progress)
    };
    let start = furthest(asked.cube)?;
    let Some(later) = asked.with_one_more else {
        let solution = walk::through(prepared, &start, asked.stages.end, || Ok(())).ok()?;
        return Some(solution.stages.into_iter().flat_map(|stage| stage.steps).collect());
    };
    let (board, later) = (&prepared.board, furthest(later)?);
    // The two frames may face different sides, so a unit is known by its colours.
    let colours = |unit: &Unit, frame: &MethodStart| -> u8 {
        let spots = board.piece_spots(unit.sticker());
        spots.map(|spot| 1 << frame.colours[spot.face.index()].index()).sum()
    };
    let units = &prepared.stages.get(asked.stages.start)?.1.first()?.units;
    let is_done_later = |unit: &Unit| {
        let is_it = |other: &&Unit| colours(other, &later) == colours(unit, &start);
        units.iter().filter(is_it).any(|it| it.is_done(board, &later.position))
    };
    walk::one_unit(prepared, &start, asked.stages.start, is_done_later)
}
