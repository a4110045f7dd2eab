//! The beam search of one step: at each total length, only the best-scoring positions go on.
//!
//! Positions that a step cannot tell apart share a node, though the cubes differ elsewhere. Every
//! arrival at a node is recorded in a [`Graph`], so that the next step gets many cubes to begin from.

use std::ops::Range;

use rayon::prelude::*;

use super::batch::{Batch, Candidates};
use super::frontier::{Frontier, Nodes, OpenFrontier};
use super::graph::{Derivation, Graph, StepRoute};
use super::step::ReductionStep;
use super::term::HOPELESS;
use crate::cube::Cube;
use crate::solver::{SearchControl, SolveError};

const NODES_PER_JOB: usize = 128;
const STARTS_PER_JOB: usize = 4;
/// A wave's jobs run side by side under one limit, which their results lower for later waves.
/// More would prune better, but each costs the cores a sleep and a waking.
const WAVES: usize = 10;
const FEWEST_JOBS_PER_WAVE: usize = 4;

/// The tries at a step: how many times wider the beam is, and the turns added to its patience.
/// A beam that misses the goal on its way down seldom finds it later, so it is better begun again.
const TRIES: [(usize, usize); 2] = [(1, 0), (2, 4)];

/// Up to `wanted` ways to the step's goal, the shortest first; none if the search loses its way.
/// Each start comes with the turns that it has cost, the cheapest first.
pub fn search(
    step: &ReductionStep,
    starts: &[(Cube, usize)],
    wanted: usize,
    control: &SearchControl,
) -> Result<Vec<StepRoute>, SolveError> {
    for (wider, longer) in TRIES {
        let effort = (wider * step.effort.width, step.effort.patience + longer);
        let routes = try_once(step, starts, effort, wanted, control)?;
        if !routes.is_empty() {
            return Ok(routes);
        }
    }
    Ok(Vec::new())
}

fn try_once(
    step: &ReductionStep,
    starts: &[(Cube, usize)],
    (width, patience): (usize, usize),
    wanted: usize,
    control: &SearchControl,
) -> Result<Vec<StepRoute>, SolveError> {
    let lengths: Vec<usize> = starts.iter().map(|start| start.1).collect();
    let Some(&first) = lengths.first() else { return Ok(Vec::new()) };
    let mut beam = StepBeam {
        step,
        starts,
        width,
        graph: Graph::new(&step.turns, lengths),
        goals: Vec::new(),
        frontier: Frontier::default(),
        frontier_before: Nodes::default(),
    };
    for length in first.. {
        let had_goals = !beam.goals.is_empty();
        beam.deepen(length, control)?;
        // One frontier past the first goal finds other routes for the next step to choose among.
        if had_goals || (beam.goals.is_empty() && length >= first + patience) {
            break;
        }
    }
    Ok(beam.graph.routes(&beam.goals, wanted))
}

struct StepBeam<'a> {
    step: &'a ReductionStep,
    starts: &'a [(Cube, usize)],
    width: usize,
    graph: Graph<'a>,
    goals: Vec<u32>,
    frontier: Frontier,
    /// A turn seldom leads further back than this.
    frontier_before: Nodes,
}

impl StepBeam<'_> {
    /// Makes the frontier at a length from the last one, and from the starts that have cost as much.
    fn deepen(&mut self, length: usize, control: &SearchControl) -> Result<(), SolveError> {
        let starts_below = |length| self.starts.partition_point(|start| start.1 < length);
        let starts = starts_below(length)..starts_below(length + 1);
        let jobs = (self.frontier.kept.len().div_ceil(NODES_PER_JOB))
            .max(starts.len().div_ceil(STARTS_PER_JOB));
        let per_wave = jobs.div_ceil(WAVES).max(FEWEST_JOBS_PER_WAVE);
        let mut next = OpenFrontier::new(self.step, self.width, jobs);
        let (mut scored, mut repeats) = (Vec::new(), Vec::new());
        // While one core sorts a wave's candidates into the frontier, the others score the next wave.
        for first in (0..jobs + per_wave).step_by(per_wave) {
            control.check_cancelled()?;
            let (wave, limit) = (first..jobs.min(first + per_wave), next.limit());
            // The search ends one frontier after its first goal.
            let turns_left = match self.goals[..] {
                [] if next.has_goal() => 2,
                [] => u8::MAX,
                _ => 1,
            };
            let sort = || {
                for (candidates, known) in scored {
                    next.add(candidates);
                    repeats.extend::<Vec<_>>(known);
                }
            };
            let run = |job| self.run((job, jobs), starts.clone(), (limit, turns_left));
            ((), scored) =
                rayon::join(sort, || wave.into_par_iter().with_max_len(1).map(run).collect());
        }
        repeats.into_iter().for_each(|(node, origin)| self.graph.add_arrival(node, origin, length));
        let next = next.close(&mut self.graph, length, &mut self.goals);
        self.frontier_before = std::mem::replace(&mut self.frontier, next).nodes;
        Ok(())
    }

    /// The candidates that score under `limit`, and the arrivals at nodes that are known already.
    /// Each of the jobs takes an even sample of the nodes and the starts.
    fn run(
        &self,
        (job, jobs): (usize, usize),
        starts: Range<usize>,
        (limit, turns_left): (u32, u8),
    ) -> (Candidates, Vec<(u32, Derivation)>) {
        let mut batch = Batch::new(self.step, limit);
        for &(node, address) in self.frontier.kept.iter().skip(job).step_by(jobs) {
            let (parent, states) = self.frontier.candidate(address, self.step.coordinates.len());
            let mut terms = self.step.terms.iter().zip(parent.distances);
            if terms.all(|(term, distance)| term.is_in_reach(distance, turns_left)) {
                let turns = self.graph.turns_after(parent.origin.turn());
                batch.add_turns(node, (states, &parent.distances), turns);
            }
        }
        for start in starts.skip(job).step_by(jobs) {
            batch.add_start(start as u32, &self.starts[start].0);
        }
        let (mut candidates, mut repeats) = (batch.into_candidates(), Vec::new());
        for candidate in &mut candidates.list {
            let known = self.frontier.nodes.get(candidate.hash);
            if let Some(node) = known.or_else(|| self.frontier_before.get(candidate.hash)) {
                repeats.push((node, candidate.origin));
                candidate.score = HOPELESS;
            }
        }
        (candidates, repeats)
    }
}
