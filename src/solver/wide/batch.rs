//! Scores positions by the hundred, a term at a time, so that their cache misses overlap.

use super::graph::Derivation;
use super::step::{MOST_TERMS, ReductionStep};
use super::term::{Column, LANES};
use crate::cube::Cube;

pub type Distances = [u8; MOST_TERMS];

/// A position that has scored under the limit.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub score: u32,
    /// Of all that the step's goal depends on.
    pub hash: u64,
    pub distances: Distances,
    pub origin: Derivation,
}

#[derive(Default)]
pub struct Candidates {
    pub list: Vec<Candidate>,
    /// The coordinates of each in turn.
    pub states: Vec<u32>,
}

/// The lanes that come from one node or one start.
struct Siblings {
    first_lane: usize,
    /// With the turn of the first lane.
    origin: Derivation,
    /// What each term is taken to cost until it is read.
    least_costs: [u32; MOST_TERMS],
}

/// A lane that is still in the running.
#[derive(Clone, Copy)]
struct Runner {
    lane: u16,
    siblings: u16,
    least_score: u32,
}

pub struct Batch<'a> {
    step: &'a ReductionStep,
    /// The score that a position must stay under to have a chance.
    limit: u32,
    columns: Vec<Column>,
    lanes_used: usize,
    sibling_sets: Vec<Siblings>,
    runners: Vec<Runner>,
    passed: Candidates,
}

impl<'a> Batch<'a> {
    pub fn new(step: &'a ReductionStep, limit: u32) -> Self {
        Self {
            step,
            limit,
            columns: vec![[0; LANES]; step.coordinates.len()],
            lanes_used: 0,
            sibling_sets: Vec::new(),
            runners: Vec::with_capacity(LANES),
            passed: Candidates::default(),
        }
    }

    /// Adds what some turns make of a node.
    pub fn add_turns(
        &mut self,
        node: u32,
        (states, distances): (&[u32], &Distances),
        turns: &[u8],
    ) {
        if self.lanes_used + self.step.turns.len() > LANES {
            self.score();
        }
        let first_lane = self.lanes_used;
        self.lanes_used += self.step.turns.len();
        let columns = self.columns.iter_mut().zip(states);
        for (coordinate, (column, &state)) in self.step.coordinates.iter().zip(columns) {
            coordinate.turned(state, &mut column[first_lane..self.lanes_used]);
        }
        let mut least_costs = [0; MOST_TERMS];
        for ((least, term), &was) in least_costs.iter_mut().zip(&self.step.terms).zip(distances) {
            *least = term.least_after(was);
        }
        let least_score = least_costs.iter().sum::<u32>() + tie_break(node as usize);
        let siblings = self.sibling_sets.len() as u16;
        let lanes = turns.iter().map(|&turn| first_lane as u16 + u16::from(turn));
        self.runners.extend(lanes.map(|lane| Runner { lane, siblings, least_score }));
        let origin = Derivation::Turn { node, turn: 0 };
        self.sibling_sets.push(Siblings { first_lane, origin, least_costs });
    }

    /// Adds a cube with each choice of edges.
    pub fn add_start(&mut self, start: u32, cube: &Cube) {
        let (step, mut has_siblings) = (self.step, false);
        step.for_each_reading(cube, |states| {
            if self.lanes_used == LANES {
                // If all dropped out on the centres' terms, no other choice of edges can do better.
                if self.score() <= step.fixed_terms && has_siblings {
                    return false;
                }
                has_siblings = false;
            }
            let lane = self.lanes_used;
            if !std::mem::replace(&mut has_siblings, true) {
                let origin = Derivation::Start(start);
                self.sibling_sets.push(Siblings { first_lane: lane, origin, least_costs: [0; _] });
            }
            self.columns.iter_mut().zip(states).for_each(|(column, &state)| column[lane] = state);
            let siblings = self.sibling_sets.len() as u16 - 1;
            let least_score = tie_break(lane + start as usize);
            self.runners.push(Runner { lane: lane as u16, siblings, least_score });
            self.lanes_used += 1;
            true
        });
    }

    pub fn into_candidates(mut self) -> Candidates {
        self.score();
        self.passed
    }

    /// Empties the lanes. Most drop out before all terms are read; returns how many were.
    fn score(&mut self) -> usize {
        let (mut terms_read, mut distances) = (0, [0; LANES]);
        for (place, term) in self.step.terms.iter().enumerate() {
            if self.runners.is_empty() {
                break;
            }
            terms_read += 1;
            let lanes = self.runners.iter().map(|runner| runner.lane);
            term.measure(&self.columns, lanes, |at, _, distance| distances[at % LANES] = distance);
            // Keeps a runner by stepping past it, since a branch would be mispredicted.
            let (runners, mut kept) = (&mut self.runners[..], 0);
            for (at, &distance) in distances[..runners.len()].iter().enumerate() {
                let mut runner = runners[at];
                runner.least_score += term.costs[usize::from(distance)];
                runner.least_score -=
                    self.sibling_sets[usize::from(runner.siblings)].least_costs[place % MOST_TERMS];
                runners[kept] = runner;
                kept += usize::from(runner.least_score < self.limit);
            }
            self.runners.truncate(kept);
        }
        self.pass_runners();
        self.runners.clear();
        self.sibling_sets.clear();
        self.lanes_used = 0;
        terms_read
    }

    /// Reads the terms again, from the cache, for the few that are left.
    fn pass_runners(&mut self) {
        let first = self.passed.list.len();
        for runner in &self.runners {
            let (lane, siblings) =
                (usize::from(runner.lane), &self.sibling_sets[usize::from(runner.siblings)]);
            let origin = match siblings.origin {
                Derivation::Turn { node, .. } => {
                    Derivation::Turn { node, turn: (lane - siblings.first_lane) as u8 }
                }
                start @ Derivation::Start(_) => start,
            };
            let score = runner.least_score;
            self.passed.list.push(Candidate { score, hash: 0, distances: [0; _], origin });
            self.passed.states.extend(self.columns.iter().map(|column| column[lane % LANES]));
        }
        let passed = &mut self.passed.list[first..];
        for (place, term) in self.step.terms.iter().enumerate() {
            let telling = if term.is_hint { 0 } else { u64::MAX };
            let lanes = self.runners.iter().map(|runner| runner.lane);
            term.measure(&self.columns, lanes, |at, entry, distance| {
                let Candidate { hash, distances, .. } = &mut passed[at];
                distances[place % MOST_TERMS] = distance;
                *hash =
                    (hash.rotate_left(29) ^ entry & telling).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            });
        }
    }
}

/// A host of positions can have the same distances, and the limit must be able to part them.
fn tie_break(number: usize) -> u32 {
    (number as u32).wrapping_mul(0x9e37_79b9) >> 27
}
