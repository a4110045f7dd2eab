//! Solves an orbit by inserting its family's algorithms into the route.
//!
//! This is the small puzzles' insertion without the beam, and at a sample of the route's moments.

use std::ops::Range;

use super::family::{OrbitFamily, PairLabels, PairPermutation, carried};
use super::model::Renaming;
use super::route::{OpenRoute, Sighting};
use crate::cube::Random;
use crate::solver::short::group::{OrbitGroup, TURN};
use crate::solver::short::word::Word;
use crate::solver::{SearchControl, SolveError};

/// How many moments are tried for a lone slice.
const SLICE_MOMENTS: usize = 400;
/// How many of the turns on either side of a moment may cancel.
const CONTEXT: usize = 4;
/// The quick estimates of gains suit a beam search. Without one, a piece costs about twice as much.
const GAIN_WEIGHT: i32 = 2;

pub struct PiecePlacer<'a> {
    pub family: &'a OrbitFamily,
    pub renaming: &'a Renaming,
    /// Before the first turn of the route.
    pub start: PairLabels,
    /// How many moments are tried for an algorithm.
    pub moments: usize,
}

/// A place in the route, and one group's pieces there.
struct Gap {
    at: usize,
    labels: Vec<u8>,
    ends: Vec<u8>,
}

impl PiecePlacer<'_> {
    /// False if the group's algorithms cannot solve it.
    pub fn solve(
        &self,
        route: &mut OpenRoute,
        (points, group): &(Range<usize>, OrbitGroup),
        random: &mut Random,
        control: &SearchControl,
    ) -> Result<bool, SolveError> {
        // The two measures of progress differ, so taking turns between them might never end.
        let mut by_slices = group.algorithms.iter().any(|algorithm| algorithm.length == 1);
        loop {
            control.check_cancelled()?;
            let count = if by_slices { SLICE_MOMENTS } else { self.moments };
            let (outcome, gaps) = self.gaps(route, points, count, random);
            if outcome[points.clone()] == self.family.solved[points.clone()] {
                return Ok(true);
            }
            let best = match by_slices {
                true => best_slice(group, &outcome[points.clone()], &gaps),
                false => self.best_algorithm(route, group, &gaps),
            };
            match best {
                Some((at, word)) => {
                    let turns = word.letters().map(|letter| self.renaming.turn(letter).into());
                    route.insert(vec![(at, turns.collect())]);
                }
                None if by_slices => by_slices = false,
                None => return Ok(false),
            }
        }
    }

    /// The labels that the route leaves, and about `count` of its moments. Half of those are beside
    /// slices of the orbit, where algorithms are the most likely to cancel.
    fn gaps(
        &self,
        route: &OpenRoute,
        points: &Range<usize>,
        count: usize,
        random: &mut Random,
    ) -> (PairLabels, Vec<Gap>) {
        let family = self.family;
        let sightings = route.sightings(family, self.renaming);
        let slices = sightings.iter().filter(|seen| family.is_slice(seen.letter)).count();
        let mut ends = PairPermutation::IDENTITY;
        let mut chosen = vec![(route.0.len(), ends)];
        for &Sighting { at, letter, .. } in sightings.iter().rev() {
            let (at, is_slice) = (at as usize, family.is_slice(letter));
            if is_slice && random.below(4 * slices) < count {
                chosen.push((at + 1, ends));
            }
            ends = family.effect(letter).then(&ends);
            if random.below(if is_slice { 4 * slices } else { 2 * sightings.len() }) < count {
                chosen.push((at, ends));
            }
        }
        let outcome = carried(&self.start, &ends);
        let gap = |(at, ends): (usize, PairPermutation)| {
            let ends = &ends[points.clone()];
            Gap {
                at,
                labels: ends.iter().map(|&end| outcome[usize::from(end)]).collect(),
                ends: ends.iter().map(|&end| end - points.start as u8).collect(),
            }
        };
        (outcome, chosen.into_iter().map(gap).collect())
    }

    fn best_algorithm<'g>(
        &self,
        route: &OpenRoute,
        group: &'g OrbitGroup,
        gaps: &[Gap],
    ) -> Option<(usize, &'g Word)> {
        let (mut best, mut least) = (None, i32::MAX);
        for Gap { at, labels, ends } in gaps {
            let (before, after) = route.0.split_at(*at);
            let near = before.iter().rev().take(CONTEXT);
            let undone: Word =
                near.map_while(|it| self.renaming.letter(it.turn.inverse())).collect();
            let before = undone.inverse();
            let after: Word =
                after.iter().take(CONTEXT).map_while(|it| self.renaming.letter(it.turn)).collect();
            let most_saved = 2 * (before.len() + after.len()).min(3);
            group.for_each_help(labels, ends, i32::MAX, |algorithm, gain| {
                let cost =
                    |saved| TURN * (algorithm.length as i32 - saved as i32) - GAIN_WEIGHT * gain;
                let words = if cost(most_saved) < least { &algorithm.words[..] } else { &[] };
                for word in words {
                    let cost = cost(before.overlap(word) + word.overlap(&after));
                    if cost < least {
                        (best, least) = (Some((*at, word)), cost);
                    }
                }
                i32::MAX
            });
        }
        best
    }
}

/// The lone slice that lowers the group's estimate the most, if any does.
fn best_slice<'g>(
    group: &'g OrbitGroup,
    outcome: &[u8],
    gaps: &[Gap],
) -> Option<(usize, &'g Word)> {
    let slices: Vec<_> = group.algorithms.iter().filter(|it| it.length == 1).collect();
    let (mut best, mut least) = (None, group.estimate(outcome)?);
    let mut after = outcome.to_vec();
    for (gap, slice) in itertools::iproduct!(gaps, &slices) {
        for (&label, &to) in gap.labels.iter().zip(slice.effect.iter()) {
            after[usize::from(gap.ends[usize::from(to)])] = label;
        }
        if let Some(estimate) = group.estimate(&after).filter(|&estimate| estimate < least) {
            (best, least) = (Some((gap.at, &slice.words[0])), estimate);
        }
    }
    best
}
