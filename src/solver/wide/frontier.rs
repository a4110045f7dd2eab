//! The positions that a beam search has found at one length, and which of them go on.

use hashbrown::HashMap;
use hashbrown::hash_map::Entry;

use super::batch::{Candidate, Candidates, Distances};
use super::graph::{Derivation, Graph};
use super::step::ReductionStep;
use super::term::HOPELESS;

/// Where a candidate is stored: its batch, and its place in that.
type Address = (u32, u32);

/// A position, by the best of the candidates that are that position.
struct BestCandidate {
    score: u32,
    address: Address,
    is_goal: bool,
}

/// A frontier that is being filled.
pub struct OpenFrontier<'a> {
    step: &'a ReductionStep,
    width: usize,
    /// How many batches it will get in all.
    expected: usize,
    limit: u32,
    has_goal: bool,
    batches: Vec<Candidates>,
    positions: Vec<BestCandidate>,
    by_hash: HashMap<u64, u32>,
    /// How many positions have each set of distances.
    alike: HashMap<Distances, usize>,
    arrivals: Vec<(u32, Derivation)>,
}

impl<'a> OpenFrontier<'a> {
    pub fn new(step: &'a ReductionStep, width: usize, expected: usize) -> Self {
        Self {
            step,
            width,
            expected,
            limit: HOPELESS,
            has_goal: false,
            batches: Vec::new(),
            positions: Vec::with_capacity(2 * width),
            by_hash: HashMap::with_capacity(2 * width),
            alike: HashMap::new(),
            arrivals: Vec::with_capacity(3 * width),
        }
    }

    /// The score that a position must stay under to have a chance.
    pub fn limit(&self) -> u32 {
        self.limit
    }

    pub fn has_goal(&self) -> bool {
        self.has_goal
    }

    pub fn add(&mut self, batch: Candidates) {
        // The batches are even samples, so each has its share of those that will go on. Early
        // ones get up to twice that, since later ones find many of the same positions again.
        let added = self.batches.len() + 1;
        let quota = self.width * 2 * added / (self.expected + added);
        let most_alike = quota.div_ceil(self.step.effort.variety);
        for (place, candidate) in batch.list.iter().enumerate() {
            if candidate.score < self.limit {
                self.add_one(candidate, (self.batches.len() as u32, place as u32), most_alike);
            }
        }
        self.batches.push(batch);
        if added.is_power_of_two() || added == self.expected {
            let mut scores: Vec<u32> =
                self.positions.iter().map(|position| position.score).collect();
            // A small sample says little.
            let rank = if added == self.expected { quota } else { quota + self.width / 16 };
            if scores.len() > rank {
                self.limit = self.limit.min(*scores.select_nth_unstable(rank).1 + 1);
            }
        }
    }

    fn add_one(&mut self, candidate: &Candidate, address: Address, most_alike: usize) {
        let &Candidate { score, hash, distances, origin } = candidate;
        let index = match self.by_hash.entry(hash) {
            Entry::Occupied(index) => {
                // The hints may be better this way round.
                let position = &mut self.positions[*index.get() as usize];
                if score < position.score {
                    (position.score, position.address) = (score, address);
                }
                *index.get()
            }
            Entry::Vacant(index) => {
                let mut terms = self.step.terms.iter().zip(distances);
                let is_goal = terms.all(|(term, distance)| term.is_hint || distance == 0);
                if !is_goal && self.step.effort.variety > 1 {
                    let alike = self.alike.entry(distances).or_insert(0);
                    if *alike >= most_alike {
                        return;
                    }
                    *alike += 1;
                }
                self.has_goal |= is_goal;
                self.positions.push(BestCandidate { score, address, is_goal });
                *index.insert(self.positions.len() as u32 - 1)
            }
        };
        self.arrivals.push((index, origin));
    }

    /// Makes nodes of the best positions, and adds those that are goals to `goals`. A goal is not
    /// turned further: the next step does that.
    pub fn close(self, graph: &mut Graph, length: usize, goals: &mut Vec<u32>) -> Frontier {
        let (mut kept, mut nodes) = (Vec::new(), vec![None; self.positions.len()]);
        for (node, position) in nodes.iter_mut().zip(&self.positions) {
            if position.is_goal {
                goals.push(*node.insert(graph.add_node(length)));
            } else if position.score < self.limit {
                kept.push((*node.insert(graph.add_node(length)), position.address));
            }
        }
        for (index, origin) in self.arrivals {
            if let Some(node) = nodes[index as usize] {
                graph.add_arrival(node, origin, length);
            }
        }
        Frontier { batches: self.batches, kept, nodes: Nodes { by_hash: self.by_hash, nodes } }
    }
}

#[derive(Default)]
pub struct Frontier {
    batches: Vec<Candidates>,
    /// The nodes that go on.
    pub kept: Vec<(u32, Address)>,
    pub nodes: Nodes,
}

impl Frontier {
    /// With its states, of which each candidate has `coordinates`.
    pub fn candidate(&self, (batch, place): Address, coordinates: usize) -> (&Candidate, &[u32]) {
        let (batch, place) = (&self.batches[batch as usize], place as usize);
        (&batch.list[place], &batch.states[place * coordinates..][..coordinates])
    }
}

/// Those of a frontier, by their positions' hashes.
#[derive(Default)]
pub struct Nodes {
    by_hash: HashMap<u64, u32>,
    nodes: Vec<Option<u32>>,
}

impl Nodes {
    pub fn get(&self, hash: u64) -> Option<u32> {
        self.nodes[*self.by_hash.get(&hash)? as usize]
    }
}
