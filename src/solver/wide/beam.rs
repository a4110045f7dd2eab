//! The beam search of one step: at each total length, only the best-scoring positions go on.
//!
//! Positions that a step cannot tell apart share a node, though the cubes differ elsewhere. Every
//! arrival at a node is recorded in a [`Graph`], so that the next step gets many cubes to begin from.

use std::collections::BinaryHeap;

use hashbrown::HashMap;

use super::graph::{Derivation, Graph, Route};
use super::step::{MOST_TERMS, ReductionStep};
use super::term::{Column, HOPELESS, LANES};
use crate::cube::Cube;
use crate::solver::{SearchControl, SolveError};

/// Up to `wanted` ways to the step's goal, the shortest first; none if the search has
/// found none in `patience` turns.
/// Each start comes with the turns that it has cost, the cheapest first.
pub fn search(
    step: &ReductionStep,
    starts: &[(Cube, usize)],
    (width, patience): (usize, usize),
    wanted: usize,
    control: &SearchControl,
) -> Result<Vec<Route>, SolveError> {
    let lengths: Vec<usize> = starts.iter().map(|start| start.1).collect();
    let Some(&first) = lengths.first() else { return Ok(Vec::new()) };
    let mut beam = Beam {
        step,
        width,
        length: first,
        graph: Graph::new(&step.turns, lengths),
        known: HashMap::new(),
        goals: Vec::new(),
        batch: Batch::new(step),
        next: Generation::default(),
    };
    let (mut layer, mut last) = (Generation::default(), first + patience);
    while beam.length <= last {
        for &index in &layer.kept {
            control.check_cancelled()?;
            beam.expand(&layer, index);
        }
        for (start, (cube, length)) in starts.iter().enumerate() {
            if *length == beam.length {
                control.check_cancelled()?;
                beam.enter(start, cube);
            }
        }
        let was_searching = beam.goals.is_empty();
        beam.close_layer();
        std::mem::swap(&mut layer, &mut beam.next);
        beam.next.clear();
        if was_searching && !beam.goals.is_empty() {
            // One more layer finds other routes for the next step to choose among.
            last = beam.length + 1;
        }
        beam.length += 1;
    }
    Ok(beam.graph.routes(&beam.goals, wanted))
}

type Distances = [u8; MOST_TERMS];

struct Candidate {
    score: u32,
    hash: u64,
    distances: Distances,
    is_goal: bool,
    /// The turn that led here, if any.
    turn: Option<u8>,
    /// Given to those that are kept.
    node: Option<u32>,
}

/// The positions at one length.
#[derive(Default)]
struct Generation {
    candidates: Vec<Candidate>,
    /// The coordinates of each candidate in turn.
    states: Vec<u32>,
    by_hash: HashMap<u64, usize>,
    /// How many candidates have each set of distances.
    alike: HashMap<Distances, usize>,
    arrivals: Vec<(usize, Derivation)>,
    /// The best scores so far, as many as the beam is wide.
    scores: BinaryHeap<u32>,
    /// The candidates that go on, the best first.
    kept: Vec<usize>,
}

impl Generation {
    fn clear(&mut self) {
        self.candidates.clear();
        self.states.clear();
        self.by_hash.clear();
        self.alike.clear();
        self.arrivals.clear();
        self.scores.clear();
        self.kept.clear();
    }
}

/// Positions being rated together, a term at a time, so that their cache misses overlap.
struct Batch {
    columns: Vec<Column>,
    /// Those still in the running.
    lanes: Vec<u8>,
    scores: [u32; LANES],
    hashes: [u64; LANES],
    distances: [Distances; LANES],
}

impl Batch {
    fn new(step: &ReductionStep) -> Self {
        Self {
            columns: vec![[0; LANES]; step.coordinates.len()],
            lanes: Vec::new(),
            scores: [0; LANES],
            hashes: [0; LANES],
            distances: [[0; MOST_TERMS]; LANES],
        }
    }

    /// Leaves the lanes that score under `limit`. They are one turn from `parent`, which bounds the
    /// terms that are still to be read, so most drop out early. Returns how many terms it read.
    fn rate(&mut self, step: &ReductionStep, parent: &Distances, limit: u32) -> usize {
        let Self { columns, lanes, scores, hashes, distances } = self;
        let terms = step.terms.iter().zip(parent);
        let mut unread: u32 = terms.clone().map(|(term, &was)| term.least_after(was)).sum();
        (*scores, *hashes) = ([0; LANES], [0; LANES]);
        for (place, (term, &was)) in terms.enumerate() {
            let place = place % MOST_TERMS;
            unread -= term.least_after(was);
            let telling = if term.is_hint { 0 } else { u64::MAX };
            term.measure(columns, lanes, |lane, entry, distance| {
                distances[lane][place] = distance;
                let mixed = hashes[lane].rotate_left(29) ^ entry & telling;
                hashes[lane] = mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            });
            // Keeps a lane by stepping past it, since a branch would be mispredicted.
            let mut kept = 0;
            for index in 0..lanes.len() {
                let lane = usize::from(lanes[index]) % LANES;
                scores[lane] += term.costs[usize::from(distances[lane][place])];
                lanes[kept] = lane as u8;
                kept += usize::from(scores[lane] + unread < limit);
            }
            lanes.truncate(kept);
            if kept == 0 {
                return place + 1;
            }
        }
        step.terms.len()
    }
}

struct Beam<'a> {
    step: &'a ReductionStep,
    width: usize,
    /// That of the next layer.
    length: usize,
    graph: Graph<'a>,
    /// The nodes of earlier layers, by hash.
    known: HashMap<u64, u32>,
    goals: Vec<u32>,
    batch: Batch,
    next: Generation,
}

impl Beam<'_> {
    fn expand(&mut self, layer: &Generation, index: usize) {
        let Candidate { distances, turn: last, node: Some(node), .. } = layer.candidates[index]
        else {
            return;
        };
        let states = &layer.states[index * self.step.coordinates.len()..];
        let columns = self.batch.columns.iter_mut().zip(states);
        for (coordinate, (column, &state)) in self.step.coordinates.iter().zip(columns) {
            coordinate.turned(state, column);
        }
        self.batch.lanes.clear();
        self.batch.lanes.extend_from_slice(self.graph.turns_after(last));
        self.offer(&distances, |turn| Derivation::Turn { node, turn });
    }

    fn enter(&mut self, start: usize, cube: &Cube) {
        let origin = |_| Derivation::Start(start as u32);
        self.batch.lanes.clear();
        self.step.for_each_reading(cube, |states| {
            let lane = self.batch.lanes.len();
            self.batch.columns.iter_mut().zip(states).for_each(|(to, &state)| to[lane] = state);
            self.batch.lanes.push(lane as u8);
            if lane + 1 < LANES {
                return true;
            }
            let terms_read = self.offer(&[0; MOST_TERMS], origin);
            self.batch.lanes.clear();
            // Otherwise no choice of edges can make up for the centres.
            terms_read > self.step.fixed_terms
        });
        self.offer(&[0; MOST_TERMS], origin);
    }

    /// The score that a position must stay under to have a chance.
    fn limit(&self) -> u32 {
        let worst = self.next.scores.peek().filter(|_| self.next.scores.len() >= self.width);
        worst.copied().unwrap_or(HOPELESS)
    }

    /// Rates the batch, and adds what is good enough to the next layer. Returns as [`Batch::rate`].
    fn offer(&mut self, parent: &Distances, origin: impl Fn(u8) -> Derivation) -> usize {
        let terms_read = self.batch.rate(self.step, parent, self.limit());
        let (batch, next) = (&self.batch, &mut self.next);
        for &lane in &batch.lanes {
            let (origin, lane) = (origin(lane), usize::from(lane));
            let (score, hash) = (batch.scores[lane], batch.hashes[lane]);
            if let Some(&node) = self.known.get(&hash) {
                self.graph.add_arrival(node, origin, self.length);
                continue;
            }
            let distances = batch.distances[lane];
            let mut terms = self.step.terms.iter().zip(distances);
            let is_goal = terms.all(|(term, distance)| term.is_hint || distance == 0);
            if !is_goal && !next.by_hash.contains_key(&hash) {
                let alike = next.alike.entry(distances).or_insert(0);
                *alike += 1;
                if *alike * self.step.effort.variety > self.width {
                    continue;
                }
            }
            let turn = origin.turn();
            let candidate = Candidate { score, hash, distances, is_goal, turn, node: None };
            let states = batch.columns.iter().map(|column| column[lane]);
            let index = *next.by_hash.entry(hash).or_insert(next.candidates.len());
            next.arrivals.push((index, origin));
            if index == next.candidates.len() {
                next.candidates.push(candidate);
                next.states.extend(states);
                if next.scores.len() < self.width {
                    next.scores.push(score);
                } else if let Some(mut worst) = next.scores.peek_mut() {
                    *worst = score.min(*worst);
                }
            } else if score < next.candidates[index].score {
                // The hints are better this way round.
                next.candidates[index] = candidate;
                let kept = &mut next.states[index * batch.columns.len()..];
                kept.iter_mut().zip(states).for_each(|(kept, state)| *kept = state);
            }
        }
        terms_read
    }

    /// Makes nodes of the best candidates. A goal is not turned further: the next step does that.
    fn close_layer(&mut self) {
        let Generation { candidates, arrivals, kept, .. } = &mut self.next;
        let rank = |(index, candidate): (usize, &Candidate)| {
            u64::from(candidate.score) << 32 | index as u64
        };
        let mut ranked: Vec<u64> = candidates.iter().enumerate().map(rank).collect();
        ranked.sort_unstable();
        for index in ranked.into_iter().map(|rank| rank as u32 as usize) {
            let candidate = &mut candidates[index];
            if candidate.is_goal || kept.len() < self.width {
                let node = self.graph.add_node(self.length);
                candidate.node = Some(node);
                self.known.insert(candidate.hash, node);
                if candidate.is_goal { self.goals.push(node) } else { kept.push(index) }
            }
        }
        for &(index, origin) in arrivals.iter() {
            if let Some(node) = candidates[index].node {
                self.graph.add_arrival(node, origin, self.length);
            }
        }
    }
}
