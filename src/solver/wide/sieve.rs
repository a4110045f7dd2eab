//! Tries every way to a step's goal for the centres, and keeps those that also orient the wings.
//!
//! One way in 1,320 does. On the 4x4x4 either wing of an edge may become the high one, so no table
//! of the wings says much until the last few turns, and a beam that follows one does worse.

use rayon::prelude::*;

use super::feature::EDGES;
use super::graph::StepRoute;
use super::step::ReductionStep;
use crate::cube::{Cube, Size, Turn};
use crate::solver::pruning::{Transitions, bit_set, bits};
use crate::solver::{SearchControl, SolveError};

const POINTS: usize = 2 * EDGES;
const STARTS_PER_WAVE: usize = 32;
/// After so many it makes do with the routes that it has.
const NODES: usize = 2_000_000;
const MOST_NODES_PER_START: usize = NODES / 16;

/// For each point, a key for the wing there: two bits for each edge, and above them a count of low wings.
type Wings = [u32; POINTS];

/// Like [`super::beam::search`], for a step whose one term is over all its three coordinates.
pub fn search(
    step: &ReductionStep,
    starts: &[(Cube, usize)],
    wanted: usize,
    control: &SearchControl,
) -> Result<Vec<StepRoute>, SolveError> {
    let Some((cube, first)) = starts.first() else { return Ok(Vec::new()) };
    let readings: Vec<_> = starts.par_iter().map(|start| read(step, &start.0)).collect();
    let sieve = WingSieve::of(step, cube.size());
    let (mut routes, mut nodes) = (Vec::new(), 0);
    for length in *first..=first + step.effort.patience {
        // The dearest starts come first: they have the fewest turns left, and share out evenly.
        let within: Vec<usize> =
            (0..starts.partition_point(|start| start.1 <= length)).rev().collect();
        for wave in within.chunks(STARTS_PER_WAVE) {
            control.check_cancelled()?;
            let walk = |&start: &usize| {
                let mut walk =
                    SieveWalk { sieve: &sieve, nodes: 0, path: Vec::new(), found: Vec::new() };
                if let Some((states, wings)) = &readings[start] {
                    walk.from(*states, wings, length - starts[start].1);
                }
                let route = |path: Vec<usize>| StepRoute {
                    start,
                    turns: path.into_iter().map(|turn| step.turns[turn]).collect(),
                };
                (walk.nodes, walk.found.into_iter().map(route).collect::<Vec<StepRoute>>())
            };
            for (walked, found) in wave.par_iter().map(walk).collect::<Vec<_>>() {
                nodes += walked;
                routes.extend(found);
            }
            if routes.len() >= wanted || (nodes > NODES && !routes.is_empty()) {
                routes.truncate(wanted);
                return Ok(routes);
            }
        }
    }
    Ok(routes)
}

fn read(step: &ReductionStep, cube: &Cube) -> Option<([usize; 3], Wings)> {
    let state = |of: usize| step.coordinates[of].read(cube).map(|state| state as usize);
    let key = |home: usize| 1 << (home & !1) | (home as u32 & 1) << POINTS;
    let wings = std::array::from_fn(|point| key(step.sieved_wings[point].home(cube)));
    Some(([state(0)?, state(1)?, state(2)?], wings))
}

/// Whether the high points hold one wing of each edge, and an even number of low ones.
fn are_oriented(wing_at: impl Fn(usize) -> u32) -> bool {
    const EDGES_AND_PARITY: u32 = (2 << POINTS) - 1;
    const ONE_OF_EACH_EDGE: u32 = 0x55_5555;
    (0..POINTS).step_by(2).map(wing_at).sum::<u32>() & EDGES_AND_PARITY == ONE_OF_EACH_EDGE
}

struct WingSieve<'a> {
    /// Of the centres, as are the distances.
    transitions: [&'a Transitions; 3],
    distances: &'a [u8],
    /// For each turn, where it brings the wing at each point from.
    sources: Vec<[u8; POINTS]>,
    /// For each turn and lastly for none, the turns that may follow, as bits. Parallel ones come in one order.
    followers: Vec<u32>,
    /// The turns that do not keep the goal. A route that ends in another is the next step's to find.
    last_turns: u32,
}

impl<'a> WingSieve<'a> {
    fn of(step: &'a ReductionStep, size: Size) -> Self {
        let count = step.turns.len();
        let follows = |last: usize, next: usize| {
            step.turns.get(last).is_none_or(|&one| {
                let other = step.turns[next];
                one.axis() != other.axis() || (last < next && one.layers() != other.layers())
            })
        };
        let sites = &step.sieved_wings;
        let sources = |turn: &Turn| {
            std::array::from_fn(|point| sites[point].after(turn.inverse(), size, sites) as u8)
        };
        let transitions = step.terms[0].transitions(&step.coordinates);
        Self {
            transitions: [0, 1, 2].map(|factor| transitions[factor]),
            distances: &step.terms[0].distances,
            sources: step.turns.iter().map(sources).collect(),
            followers: (0..=count).map(|last| bit_set(count, |next| follows(last, next))).collect(),
            last_turns: bit_set(count, |turn| !step.free.contains(&turn)),
        }
    }
}

/// The search from one start, for routes of one length.
struct SieveWalk<'a> {
    sieve: &'a WingSieve<'a>,
    nodes: usize,
    path: Vec<usize>,
    found: Vec<Vec<usize>>,
}

impl SieveWalk<'_> {
    fn from(&mut self, states: [usize; 3], wings: &Wings, left: usize) {
        let WingSieve { transitions, distances, sources, followers, last_turns } = self.sieve;
        let sizes = transitions.map(Transitions::states);
        let distance =
            |[a, b, c]: [usize; 3]| usize::from(distances[(a * sizes[1] + b) * sizes[2] + c]);
        if left == 0 {
            if distance(states) == 0 && are_oriented(|point| wings[point]) {
                self.found.push(Vec::new());
            }
            return;
        }
        self.nodes += 1;
        if self.nodes > MOST_NODES_PER_START {
            return;
        }
        let rows = [0, 1, 2].map(|of| transitions[of].from(states[of]));
        let turned = |turn: usize| rows.map(|row| usize::from(row[turn]));
        let allowed = followers[self.path.last().copied().unwrap_or(followers.len() - 1)];
        let allowed = if left == 1 { allowed & last_turns } else { allowed };
        // No look-up waits for another, so their cache misses overlap.
        let in_reach = bits(allowed)
            .fold(0, |kept, turn| kept | u32::from(distance(turned(turn)) < left) << turn);
        for turn in bits(in_reach) {
            let sources = &sources[turn];
            let wing_at = |point: usize| wings[usize::from(sources[point])];
            self.path.push(turn);
            if left > 1 {
                self.from(turned(turn), &std::array::from_fn(wing_at), left - 1);
            } else if are_oriented(wing_at) {
                self.found.push(self.path.clone());
            }
            self.path.pop();
        }
    }
}
