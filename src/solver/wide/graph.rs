//! Every way by which a beam search came to each of its nodes, and the routes that those make.

use hashbrown::HashSet;

use crate::cube::Turn;

/// Routes are at most this much longer than the shortest.
const SLACK: usize = 2;
/// A later arrival at a node is mostly a turn taken back, and would only fill the memory.
const DETOUR: usize = 1;
/// The arrivals that are followed for each route wanted. Many routes turn out to be the same.
const EFFORT_PER_ROUTE: usize = 200;

#[derive(Clone, Copy)]
pub enum Derivation {
    Start(u32),
    Turn { node: u32, turn: u8 },
}

impl Derivation {
    pub fn turn(self) -> Option<u8> {
        match self {
            Self::Start(_) => None,
            Self::Turn { turn, .. } => Some(turn),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct StepRoute {
    pub start: usize,
    pub turns: Vec<Turn>,
}

const NO_ARRIVAL: u32 = u32::MAX;

struct GraphNode {
    /// The fewest turns in which it was reached, with those of the start.
    length: u32,
    latest: u32,
}

struct Arrival {
    origin: Derivation,
    /// The one before it at the same node.
    earlier: u32,
}

pub struct Graph<'a> {
    turns: &'a [Turn],
    /// For each turn and lastly for none, the turns that move other layers.
    followers: Vec<Vec<u8>>,
    start_lengths: Vec<usize>,
    nodes: Vec<GraphNode>,
    arrivals: Vec<Arrival>,
}

impl<'a> Graph<'a> {
    pub fn new(turns: &'a [Turn], start_lengths: Vec<usize>) -> Self {
        let after = |last: usize| {
            let repeats = |next| turns.get(last).is_some_and(|last| last.has_layers_of(next));
            (0..).zip(turns).filter(|(_, next)| !repeats(**next)).map(|(next, _)| next).collect()
        };
        let followers = (0..=turns.len()).map(after).collect();
        Self { turns, followers, start_lengths, nodes: Vec::new(), arrivals: Vec::new() }
    }

    pub fn turns_after(&self, last: Option<u8>) -> &[u8] {
        &self.followers[last.map_or(self.turns.len(), usize::from)]
    }

    pub fn add_node(&mut self, length: usize) -> u32 {
        self.nodes.push(GraphNode { length: length as u32, latest: NO_ARRIVAL });
        self.nodes.len() as u32 - 1
    }

    /// `length` is that of the route that arrives.
    pub fn add_arrival(&mut self, node: u32, origin: Derivation, length: usize) {
        let node = &mut self.nodes[node as usize];
        if length <= node.length as usize + DETOUR {
            let earlier = std::mem::replace(&mut node.latest, self.arrivals.len() as u32);
            self.arrivals.push(Arrival { origin, earlier });
        }
    }

    /// Up to `wanted` different routes to the goals, which are listed nearest first, as these are.
    pub fn routes(&self, goals: &[u32], wanted: usize) -> Vec<StepRoute> {
        let Some(&nearest) = goals.first() else { return Vec::new() };
        let mut walk = GraphWalk {
            graph: self,
            wanted,
            effort: wanted * EFFORT_PER_ROUTE,
            ending: Vec::new(),
            seen: HashSet::new(),
            routes: Vec::new(),
        };
        let shortest = self.nodes[nearest as usize].length as usize;
        for length in shortest..=shortest + SLACK {
            goals.iter().for_each(|&goal| walk.back_from(goal, length));
        }
        walk.routes
    }
}

struct GraphWalk<'a> {
    graph: &'a Graph<'a>,
    wanted: usize,
    effort: usize,
    /// The turns from the node in hand to the goal, the last first.
    ending: Vec<Turn>,
    seen: HashSet<StepRoute>,
    routes: Vec<StepRoute>,
}

impl GraphWalk<'_> {
    /// Finds the routes that reach a node at exactly `length`.
    fn back_from(&mut self, node: u32, length: usize) {
        let node = &self.graph.nodes[node as usize];
        let mut next = if node.length as usize <= length { node.latest } else { NO_ARRIVAL };
        while let Some(arrival) = self.graph.arrivals.get(next as usize) {
            if self.routes.len() >= self.wanted || self.effort == 0 {
                return;
            }
            next = arrival.earlier;
            match arrival.origin {
                Derivation::Start(start) if self.graph.start_lengths[start as usize] == length => {
                    self.found(start as usize);
                }
                Derivation::Turn { node, turn }
                    if (self.graph.nodes[node as usize].length as usize) < length =>
                {
                    self.effort -= 1;
                    let turn = self.graph.turns[usize::from(turn)];
                    let later = self.ending.iter().rev();
                    let mut parallel = later.take_while(|later| later.axis() == turn.axis());
                    // The shortest routes are taken as they are, so that there is always one.
                    if self.routes.is_empty() || !parallel.any(|later| later.has_layers_of(turn)) {
                        self.ending.push(turn);
                        self.back_from(node, length - 1);
                        self.ending.pop();
                    }
                }
                _ => {}
            }
        }
    }

    fn found(&mut self, start: usize) {
        let mut turns: Vec<Turn> = self.ending.iter().rev().copied().collect();
        turns.chunk_by_mut(|one, other| one.axis() == other.axis()).for_each(<[Turn]>::sort);
        let route = StepRoute { start, turns };
        if self.seen.insert(route.clone()) {
            self.routes.push(route);
        }
    }
}
