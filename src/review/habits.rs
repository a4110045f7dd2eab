//! A player's solves of one puzzle, stage by stage: the trends, the usual, and the costly cases.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;

use super::method::{self, Extent, HumanMethod, MethodFit, Yardstick};
use super::{Reconstruction, StageEffort, advise};
use crate::cube::Puzzle;
use crate::records::{Measure, Trend};

/// The player's method is the commonest in so many of the latest solves.
const FOR_METHOD: usize = 9;
/// The usual and the cases go by so many, since older ones say little about today's form.
const RECENT: usize = 100;
const MOST_CASES: usize = 5;

#[derive(Debug)]
pub struct Habits {
    pub method: HumanMethod,
    pub stages: Vec<StageHabit>,
    /// The dearest stage first.
    pub costly: Vec<CostlyCases>,
}

#[derive(Debug)]
pub struct StageHabit {
    pub name: &'static str,
    /// The medians of the recent solves that did not skip it.
    pub usual: StageEffort,
    times: Trend,
    turns: Trend,
}

/// The cases of one of the method's own stages that took longer than that stage usually does.
#[derive(Debug)]
pub struct CostlyCases {
    pub stage: usize,
    pub stage_name: &'static str,
    /// Each one's place among the stage's cases, its name, and the milliseconds that it lost in all.
    pub cases: Vec<(usize, &'static str, i64)>,
}

impl StageHabit {
    /// The oldest first.
    fn new(name: &'static str, efforts: &[StageEffort]) -> Self {
        let recent = || efforts.iter().rev().take(RECENT).filter(|effort| effort.turns > 0);
        let times = efforts.iter().filter_map(|effort| Some(u64::from(effort.millis? / 10)));
        let turns = efforts.iter().map(|effort| 100 * effort.turns as u64);
        let usual = StageEffort {
            turns: median(recent().map(|effort| effort.turns)).unwrap_or_default(),
            millis: median(recent().filter_map(|effort| effort.millis)),
            pause_millis: median(recent().filter_map(|effort| effort.pause_millis)),
        };
        let [times, turns] =
            [times.collect::<Vec<_>>(), turns.collect()].map(|all| Trend::new(&all));
        Self { name, usual, times, turns }
    }

    pub fn trend(&self, measure: Measure) -> &Trend {
        match measure {
            Measure::Moves => &self.turns,
            Measure::Time => &self.times,
        }
    }
}

fn median<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut sorted = values.sorted_unstable();
    sorted.nth(sorted.len() / 2)
}

impl Habits {
    /// Of so many solves of one puzzle, the oldest first. `visit` shows those in a range one at a
    /// time, since all of them may not fit in memory. None if the latest follow no method.
    pub fn new(
        count: usize,
        visit: impl Fn(Range<usize>, &mut dyn FnMut(Reconstruction)),
    ) -> Option<Self> {
        let (older, mut recent) = (count.saturating_sub(RECENT), Vec::new());
        visit(older..count, &mut |solve| recent.push(solve));
        let puzzle = recent.first()?.start().puzzle();
        let method = commonest_method(recent.rchunks(FOR_METHOD).next()?, puzzle)?;
        let yardstick = Yardstick::new(method, puzzle)?;
        let fit_of = |solve: &_| Some(yardstick.fit(solve)).filter(MethodFit::is_plausible);
        let recent: Vec<(MethodFit, Reconstruction)> =
            recent.into_iter().filter_map(|solve| Some((fit_of(&solve)?, solve))).collect();
        let splits = &recent.first()?.0.splits;
        let mut efforts = vec![Vec::new(); splits.len()];
        let mut note = |fit: &MethodFit, solve: &Reconstruction| {
            for (all, split) in efforts.iter_mut().zip(&fit.splits) {
                all.push(solve.effort(split.turns.clone()));
            }
        };
        visit(0..older, &mut |solve| fit_of(&solve).iter().for_each(|fit| note(fit, &solve)));
        recent.iter().for_each(|(fit, solve)| note(fit, solve));
        let stages =
            splits.iter().zip(efforts).map(|(split, all)| StageHabit::new(split.name, &all));
        let stages: Vec<StageHabit> = stages.collect();
        let costly = costly_cases(method, puzzle, &recent, &stages).unwrap_or_default();
        Some(Self { method, stages, costly })
    }
}

fn commonest_method(solves: &[Reconstruction], puzzle: Puzzle) -> Option<HumanMethod> {
    let all = Yardstick::all(puzzle);
    let method_of = |solve| Some(method::recognise(&all, solve)?.method);
    let found: Vec<HumanMethod> = solves.iter().filter_map(method_of).collect();
    found.iter().copied().max_by_key(|one| found.iter().filter(|&other| other == one).count())
}

fn costly_cases(
    method: HumanMethod,
    puzzle: Puzzle,
    solves: &[(MethodFit, Reconstruction)],
    habits: &[StageHabit],
) -> Option<Vec<CostlyCases>> {
    let (solver, mut lost) = (method.solver()?, BTreeMap::<usize, BTreeMap<_, i64>>::new());
    let coach = &solver.coach(puzzle)?;
    for (fit, solve) in solves {
        // A first stage has no algorithms to learn, and a stage of many cases is not one's fault.
        let advice = advise(coach, solve, fit, |split| {
            split.stages.start > 0 && split.extent != Extent::PieceByPiece
        });
        for ((split, advice), habit) in fit.splits.iter().zip(advice).zip(habits) {
            let times = solve.effort(split.turns.clone()).millis.zip(habit.usual.millis);
            if let Some((case, (took, usual))) = advice.and_then(|one| one.case).zip(times) {
                *lost.entry(split.stages.start).or_default().entry(case).or_default() +=
                    i64::from(took) - i64::from(usual);
            }
        }
    }
    let names = solver.milestones(puzzle)?.stages;
    let of_stage = |(stage, lost): (usize, BTreeMap<_, i64>)| {
        let cases = lost.into_iter().map(|((case, name), lost)| (case, name, lost));
        let mut cases: Vec<_> = cases.filter(|&(.., lost)| lost > 0).collect();
        cases.sort_by_key(|&(.., lost)| Reverse(lost));
        cases.truncate(MOST_CASES);
        (!cases.is_empty()).then(|| CostlyCases { stage, stage_name: names[stage].0, cases })
    };
    let mut costly: Vec<CostlyCases> = lost.into_iter().filter_map(of_stage).collect();
    costly.sort_by_key(|one| Reverse(one.cases.iter().map(|&(.., lost)| lost).sum::<i64>()));
    Some(costly)
}
