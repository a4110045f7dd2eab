//! Where the turns and the seconds of a solve went: its method and stages, from the moves alone.

mod habits;
mod ladder;
mod listing;
mod method;
mod postures;
mod solve;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use habits::{Habits, StageHabit};
pub use listing::{json, table};
pub use method::HumanMethod;
use method::{Extent, MethodFit, Split, Yardstick};
pub use solve::{Reconstruction, StageEffort};

use crate::cube::{Face, Turn, merged};
use crate::solver::{Advice, Coach, StageStart};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// None if the solve follows no method that is known; then there is one stage.
    pub method: Option<HumanMethod>,
    /// The colour of the layer that was built first.
    pub first: Option<Face>,
    pub stages: Vec<StageReview>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageReview {
    pub name: &'static str,
    /// Its place among the method's own stages, as drills count them.
    pub number: usize,
    /// The indices of its turns in the solve.
    pub range: Range<usize>,
    pub effort: StageEffort,
    /// By its place among the stage's cases, and by name.
    pub case: Option<(usize, &'static str)>,
    /// The method's own way from the same point, if that is shorter.
    pub better: Option<Vec<Turn>>,
}

impl Review {
    /// By the method that the solve follows, unless one is chosen.
    pub fn new(solve: &Reconstruction, chosen: Option<HumanMethod>) -> Result<Self, String> {
        let puzzle = solve.start().puzzle();
        let fit = match chosen {
            Some(method) => {
                let refusal = || format!("{method} has no stages for {}", puzzle.size);
                Some(Yardstick::new(method, puzzle).ok_or_else(refusal)?.fit(solve))
            }
            None => method::recognise(&Yardstick::all(puzzle), solve),
        };
        let stage = |name, number, range: Range<usize>, advice: Option<Advice>| {
            let own = &solve.turns()[range.clone()];
            let (case, ours) = advice.map_or((None, None), |one| (one.case, Some(one.turns)));
            let better = ours.filter(|ours| length(solve, ours) < length(solve, own)).map(merged);
            StageReview { name, number, effort: solve.effort(range.clone()), range, case, better }
        };
        let Some(fit) = fit else {
            let stages = vec![stage("solve", 0, 0..solve.turns().len(), None)];
            return Ok(Self { method: None, first: None, stages });
        };
        let coach = fit.method.solver().and_then(|solver| solver.coach(puzzle));
        let advice = coach.map(|coach| advise(&coach, solve, &fit, |_| true));
        let mut advice = advice.into_iter().flatten();
        let stages = fit.splits.iter().map(|Split { name, turns, stages, .. }| {
            stage(name, stages.start, turns.clone(), advice.next().flatten())
        });
        let first = Some(scheme(solve)[fit.first.index()]);
        Ok(Self { method: Some(fit.method), first, stages: stages.collect() })
    }
}

/// A half turn made as two quarters is no detour, so it counts as one here.
fn length(solve: &Reconstruction, turns: &[Turn]) -> usize {
    let runs = turns.chunk_by(|a, b| a == b && a.quarters() != 2);
    runs.filter(|run| !run[0].is_rotation(solve.size())).map(|run| run.len().div_ceil(2)).sum()
}

/// The colour on each face at the end.
fn scheme(solve: &Reconstruction) -> [Face; 6] {
    solve.start().after(solve.turns()).colours_at(0, 0)
}

/// For each stage that is wanted and was not skipped.
fn advise(
    coach: &Coach,
    solve: &Reconstruction,
    fit: &MethodFit,
    is_wanted: impl Fn(&Split) -> bool,
) -> Vec<Option<Advice>> {
    let (scheme, mut cube) = (scheme(solve), solve.start().clone());
    let advice = |split: &Split| {
        let after = cube.after(&solve.turns()[split.turns.clone()]);
        let before = std::mem::replace(&mut cube, after);
        (solve.effort(split.turns.clone()).turns > 0 && is_wanted(split)).then_some(())?;
        coach.advise(&StageStart {
            cube: &before,
            scheme,
            first: scheme[fit.first.index()],
            stages: split.stages.clone(),
            with_one_more: (split.extent == Extent::OnePair).then_some(&cube),
        })
    };
    fit.splits.iter().map(advice).collect()
}
