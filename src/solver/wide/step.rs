//! One step of the reduction: its turns, the coordinates that it follows and how it scores them.

use std::sync::{Arc, LazyLock};

use super::coordinate::{FeatureCoordinate, Listed, Mask, Numbering};
use super::feature::{EDGES, Feature, FeatureValue, Labels, OrbitSite, relabelled};
use super::subsets::Subsets;
use super::term::{Term, TermMeasure, costs, listed};
use crate::cube::{Axis, Cube, Rotation, Size, Turn};
use crate::solver::pruning::{Quotient, bits, product_index};

/// No step has more terms.
pub const MOST_TERMS: usize = 16;

/// Every choice of four edges.
static FOURS: LazyLock<Vec<[usize; 4]>> = LazyLock::new(|| {
    let sets = (0..1_u32 << EDGES).map(|set| bits(set).collect::<Vec<usize>>());
    sets.filter_map(|edges| edges.try_into().ok()).collect()
});

/// A way to begin a step: the cube is rotated, and its colours are given other homes.
#[derive(Clone, Copy)]
pub struct StepFrame {
    pub rotation: Option<Turn>,
    pub homes: Rotation,
}

pub struct ReductionStep {
    /// Names its tables in the cache.
    pub name: String,
    pub stage: usize,
    pub turns: Vec<Turn>,
    /// The places in `turns` of those that keep the goal.
    pub free: Vec<usize>,
    pub frames: Vec<StepFrame>,
    /// Whether the innermost centres are solved already, and so tell where each colour belongs.
    pub follows_core: bool,
    pub coordinates: Vec<FeatureCoordinate>,
    pub terms: Vec<Term>,
    /// How many of the terms, from the first on, are the same for every choice of edges.
    pub fixed_terms: usize,
    pub effort: BeamEffort,
    /// If there are any, a sieve searches in place of the beam, and orients them.
    pub sieved_wings: Vec<OrbitSite>,
}

#[derive(Clone, Copy)]
pub struct BeamEffort {
    /// The positions kept at each length.
    pub width: usize,
    /// No more than one in so many of those may have the same distances. Some distances are shared
    /// by a host of positions that seem near and are not, which would crowd out all others.
    pub variety: usize,
    /// The turns after which a search is taken to have lost its way.
    pub patience: usize,
    /// The most results of the step before that it begins from.
    pub intake: usize,
}

impl ReductionStep {
    /// Calls `visit` with the coordinates of a cube, for each choice of edges until that returns
    /// false. It makes no call for a position that this step can never finish.
    pub fn for_each_reading(&self, cube: &Cube, mut visit: impl FnMut(&[u32]) -> bool) {
        let (mut states, mut varied) = (Vec::new(), Vec::new());
        for coordinate in &self.coordinates {
            let pattern = coordinate.feature.read(cube);
            if coordinate.feature.labels.depend_on_choice() {
                varied.push((states.len(), pattern, coordinate.feature.edges(cube)));
                states.push(0);
            } else {
                let Some(state) = coordinate.state(pattern) else { return };
                states.push(state);
            }
        }
        let Some(&(first, ..)) = varied.first() else {
            visit(&states);
            return;
        };
        let mut visit_if_known = |varied: &[(usize, FeatureValue, _)]| {
            for &(place, pattern, _) in varied {
                let Some(state) = self.coordinates[place].state(pattern) else { return true };
                states[place] = state;
            }
            visit(&states)
        };
        if self.coordinates[first].feature.labels == Labels::High {
            // A Gray code over eleven edges, with the twelfth keeping the number even.
            for count in 1..=1_u32 << (EDGES - 1) {
                if !visit_if_known(&varied) {
                    return;
                }
                for (_, pattern, edges) in &mut varied {
                    *pattern ^= edges[count.trailing_zeros() as usize] ^ edges[EDGES - 1];
                }
            }
        } else {
            for &chosen in FOURS.iter() {
                for (place, pattern, edges) in &mut varied {
                    *pattern = self.coordinates[*place].feature.choose(edges, chosen);
                }
                if !visit_if_known(&varied) {
                    return;
                }
            }
        }
    }
}

/// Adds coordinates and terms to a step. A coordinate is known by the number that this returns.
pub struct Builder {
    pub step: ReductionStep,
    pub size: Size,
    /// The power to which distances are raised, in halves.
    pub power: u32,
    /// The cubes that count as solved: for each way of holding one, each pattern of its bars.
    goals: Vec<Vec<Cube>>,
    /// For each coordinate, the axis whose bars it sees, and its state in each of the goals.
    seeds: Vec<(Option<Axis>, Vec<Vec<u32>>)>,
}

impl Builder {
    pub fn new(step: ReductionStep, size: Size, goals: Vec<Vec<Cube>>) -> Self {
        Self { step, size, power: 4, goals, seeds: Vec::new() }
    }

    pub fn listed(&mut self, sites: Vec<OrbitSite>, labels: Labels) -> usize {
        self.coordinate(sites, labels, false)
    }

    /// Of all 24 points of an orbit.
    pub fn mask(&mut self, sites: Vec<OrbitSite>, labels: Labels) -> usize {
        self.coordinate(sites, labels, true)
    }

    fn coordinate(&mut self, sites: Vec<OrbitSite>, labels: Labels, is_mask: bool) -> usize {
        let axis = sites[0].spot.face.axis();
        let feature = Feature::new(sites, labels);
        let read = |held: &Vec<Cube>| held.iter().map(|cube| feature.read(cube)).collect();
        let patterns: Vec<Vec<FeatureValue>> = self.goals.iter().map(read).collect();
        let (size, turns) = (self.size, &self.step.turns);
        let numbering = match is_mask {
            true => Numbering::Mask(Mask::new(&feature, size, turns)),
            false => Numbering::Listed(Listed::new(&feature, size, turns, &patterns.concat())),
        };
        let coordinate = FeatureCoordinate { feature, numbering };
        let sees_bars = patterns[0].iter().any(|&pattern| pattern != patterns[0][0]);
        let states =
            |held: &Vec<FeatureValue>| held.iter().flat_map(|&p| coordinate.state(p)).collect();
        self.seeds.push((sees_bars.then_some(axis), patterns.iter().map(states).collect()));
        self.step.coordinates.push(coordinate);
        self.seeds.len() - 1
    }

    /// Builds fastest with the largest coordinate last.
    pub fn product(&mut self, tenths: u32, factors: &[usize]) {
        let of = |&factor: &usize| &listed(&self.step.coordinates[factor]).transitions;
        let transitions: Vec<_> = factors.iter().map(of).collect();
        let stride = |place: usize| transitions[place + 1..].iter().map(|t| t.states()).product();
        let strides = factors.iter().enumerate().map(|(place, &factor)| (factor, stride(place)));
        let seeds = self.entries(factors, |states| {
            product_index(&transitions, states.iter().map(|&state| state as usize))
        });
        let measure = TermMeasure::Product(strides.collect());
        self.term(measure, seeds, costs(tenths, self.power), false);
    }

    /// Of two coordinates with [`Labels::ChosenFour`].
    pub fn pairing(&mut self, tenths: u32, pair: [usize; 2]) {
        let orders = (0..256).map(|digits| [0, 2, 4, 6].map(|shift| digits >> shift & 3));
        let orders: Vec<[usize; 4]> =
            orders.filter(|order| (0..4).all(|label| order.contains(&label))).collect();
        let [first, second] = pair.map(|strand| {
            let (Listed { states, patterns, .. }, orders) =
                (listed(&self.step.coordinates[strand]), &orders);
            let image = move |state: usize, order: usize| {
                usize::from(states[&relabelled(patterns[state], orders[order])])
            };
            (patterns.len(), image)
        });
        let quotient = Quotient::new(orders.len(), first, second);
        let seeds = self.entries(&pair, |at| quotient.index(at[0] as usize, at[1] as usize));
        self.term(TermMeasure::Pairing(pair, quotient), seeds, costs(tenths, self.power), false);
    }

    pub fn subset(&mut self, tenths: u32, mask: usize) {
        let subsets = Subsets::new(self.seeds[mask].1[0][0].count_ones());
        let seeds = self.entries(&[mask], |states| subsets.index(states[0]));
        self.term(TermMeasure::Subset(mask, subsets), seeds, costs(tenths, self.power), false);
    }

    pub fn mismatch(&mut self, tenths: u32, masks: [usize; 2], is_hint: bool) {
        self.term(TermMeasure::Mismatch(masks), Vec::new(), costs(tenths, 2), is_hint);
    }

    fn term(&mut self, measure: TermMeasure, seeds: Vec<usize>, costs: [u32; 256], is_hint: bool) {
        assert!(self.step.terms.len() < MOST_TERMS);
        if !self.step.coordinates.iter().any(|of| of.feature.labels.depend_on_choice()) {
            self.step.fixed_terms += 1;
        }
        self.step.terms.push(Term { measure, costs, is_hint, seeds, distances: Arc::default() });
    }

    /// A table's entries for the goals, in which each axis has its bars in any pattern.
    fn entries(&self, coordinates: &[usize], index: impl Fn(&[u32]) -> usize) -> Vec<usize> {
        let seeds: Vec<_> = coordinates.iter().map(|&of| &self.seeds[of]).collect();
        let axes: Vec<Axis> =
            Axis::ALL.into_iter().filter(|&axis| seeds.iter().any(|s| s.0 == Some(axis))).collect();
        let patterns = self.goals[0].len();
        let (mut entries, mut states) = (Vec::new(), Vec::new());
        for held in 0..self.goals.len() {
            for digits in 0..patterns.pow(axes.len() as u32) {
                states.clear();
                states.extend(seeds.iter().map(|(axis, states)| {
                    let digit = axes.iter().position(|other| Some(*other) == *axis);
                    states[held][digit.map_or(0, |at| digits / patterns.pow(at as u32) % patterns)]
                }));
                entries.push(index(&states));
            }
        }
        entries.sort_unstable();
        entries.dedup();
        entries
    }
}
