//! One term of a step's score: a distance read from a table, or a count of mismatched centres.

use std::collections::BTreeSet;
use std::hash::Hash;
use std::sync::Arc;

use super::coordinate::{FeatureCoordinate, Listed, Mask, Numbering};
use super::subsets::Subsets;
use crate::solver::pruning::{Quotient, Transitions, UNREACHABLE, product_distances};
use crate::solver::{SearchControl, SolveError};

/// Positions are rated in batches, each in a lane of its own.
pub const LANES: usize = 512;
/// A coordinate's state in each lane.
pub type Column = [u32; LANES];

/// More than any position scores that can reach the goal.
pub const HOPELESS: u32 = 1 << 27;

/// Coordinates are named by their places in the step.
pub enum TermMeasure {
    /// A table over listed coordinates, each with its stride.
    Product(Vec<(usize, usize)>),
    /// A table over the places of four edges in two strands, whichever is called the first.
    Pairing([usize; 2], Quotient),
    /// A table over a mask.
    Subset(usize, Subsets),
    /// The points at which two masks differ, which takes no table.
    Mismatch([usize; 2]),
}

pub struct Term {
    pub measure: TermMeasure,
    /// What each distance adds to the score.
    pub costs: [u32; 256],
    /// A hint steers the search, but need not come down to 0.
    pub is_hint: bool,
    /// The entries of the solved cube.
    pub seeds: Vec<usize>,
    /// Shared among the terms that have the same [`Term::fingerprint`].
    pub distances: Arc<Vec<u8>>,
}

/// A weight, in tenths, times a power of the distance. High powers keep the distances level, where
/// a search would otherwise bring one down to 0 and be stuck with the rest. The unit is a
/// fortieth, which leaves room for breaking ties.
pub fn costs(tenths: u32, halves_of_power: u32) -> [u32; 256] {
    std::array::from_fn(|distance| match distance as u8 {
        UNREACHABLE => HOPELESS,
        distance => {
            let squared = u128::from(4 * tenths).pow(2) * u128::from(distance).pow(halves_of_power);
            squared.isqrt().min(u128::from(HOPELESS) / 32) as u32
        }
    })
}

impl Term {
    /// Calls `visit(place, entry, distance)` for each of some lanes, with its place among them. The
    /// entry tells positions apart.
    #[inline]
    pub fn measure(
        &self,
        columns: &[Column],
        lanes: impl Iterator<Item = u16>,
        mut visit: impl FnMut(usize, u64, u8),
    ) {
        let lanes = lanes.map(|lane| usize::from(lane) % LANES).enumerate();
        let mut read = |at, entry: usize| visit(at, entry as u64, self.distances[entry]);
        match &self.measure {
            TermMeasure::Product(factors) => match factors[..] {
                [a, b] => read_product(columns, [a, b], lanes, read),
                [a, b, c] => read_product(columns, [a, b, c], lanes, read),
                _ => read_product(columns, &factors[..], lanes, read),
            },
            TermMeasure::Pairing([first, second], quotient) => {
                let (first, second) = (&columns[*first], &columns[*second]);
                lanes.for_each(|(at, lane)| {
                    read(at, quotient.index(first[lane] as usize, second[lane] as usize));
                });
            }
            TermMeasure::Subset(coordinate, subsets) => {
                let masks = &columns[*coordinate];
                lanes.for_each(|(at, lane)| read(at, subsets.index(masks[lane])));
            }
            TermMeasure::Mismatch(pair) => lanes.for_each(|(at, lane)| {
                let [one, other] = pair.map(|coordinate| columns[coordinate][lane]);
                let count = (one ^ other).count_ones() / 2;
                visit(at, u64::from(one) << 24 | u64::from(other), count as u8);
            }),
        }
    }

    /// The least that the term can cost one turn after it had a distance.
    #[inline]
    pub fn least_after(&self, distance: u8) -> u32 {
        match self.measure {
            TermMeasure::Mismatch(_) => 0,
            _ => self.costs[usize::from(distance.saturating_sub(1))],
        }
    }

    /// Whether it can be 0 so many turns after it had a distance. A mismatch gives no bound.
    #[inline]
    pub fn is_in_reach(&self, distance: u8, turns: u8) -> bool {
        matches!(self.measure, TermMeasure::Mismatch(_)) || distance <= turns
    }

    /// The length of its table; 0 if it has none.
    pub fn entries(&self, coordinates: &[FeatureCoordinate]) -> usize {
        match &self.measure {
            TermMeasure::Product(_) => {
                self.transitions(coordinates).iter().map(|t| t.states()).product()
            }
            TermMeasure::Pairing(_, quotient) => quotient.entries(),
            TermMeasure::Subset(_, subsets) => subsets.entries,
            TermMeasure::Mismatch(_) => 0,
        }
    }

    /// `free` are the turns of the next step, which the goal is closed under.
    pub fn build_table(
        &self,
        coordinates: &[FeatureCoordinate],
        free: &[usize],
        control: &SearchControl,
    ) -> Result<Vec<u8>, SolveError> {
        let (factors, seeds) = (self.transitions(coordinates), &self.seeds);
        match &self.measure {
            TermMeasure::Product(_) => product_distances(&factors, seeds, free, control),
            TermMeasure::Pairing(_, quotient) => {
                quotient.distances([factors[0], factors[1]], seeds, free, control)
            }
            TermMeasure::Subset(of, subsets) => {
                subsets.distances(mask(&coordinates[*of]), seeds, control)
            }
            TermMeasure::Mismatch(_) => Ok(Vec::new()),
        }
    }

    /// Of all that its table is built from, so that a table kept by another release is known. Turns
    /// count only by what they do to the term, so the inner steps of the 7x7x7 have many of the same
    /// tables as its outer ones.
    pub fn fingerprint(&self, coordinates: &[FeatureCoordinate], free: &[usize]) -> u32 {
        let effects: Vec<u32> = if let TermMeasure::Subset(of, _) = self.measure {
            mask(&coordinates[of]).by_turn().iter().map(checksum).collect()
        } else {
            let factors: Vec<_> =
                self.transitions(coordinates).into_iter().map(Transitions::by_move).collect();
            let effect = |turn| checksum(factors.iter().map(|of| &of[turn]).collect::<Vec<_>>());
            (0..factors.first().map_or(0, Vec::len)).map(effect).collect()
        };
        let all: BTreeSet<&u32> = effects.iter().collect();
        let free: BTreeSet<&u32> = free.iter().filter_map(|&turn| effects.get(turn)).collect();
        checksum((self.entries(coordinates), all, free, &self.seeds))
    }

    pub fn transitions<'a>(&self, coordinates: &'a [FeatureCoordinate]) -> Vec<&'a Transitions> {
        let of = |coordinate: usize| &listed(&coordinates[coordinate]).transitions;
        match &self.measure {
            TermMeasure::Product(factors) => factors.iter().map(|factor| of(factor.0)).collect(),
            TermMeasure::Pairing(pair, _) => pair.map(of).into(),
            TermMeasure::Subset(..) | TermMeasure::Mismatch(_) => Vec::new(),
        }
    }
}

/// Given its factors as an array, it is compiled with no inner loop.
#[inline]
fn read_product(
    columns: &[Column],
    factors: impl AsRef<[(usize, usize)]>,
    lanes: impl Iterator<Item = (usize, usize)>,
    mut read: impl FnMut(usize, usize),
) {
    for (at, lane) in lanes {
        let parts =
            factors.as_ref().iter().map(|&(of, stride)| columns[of][lane] as usize * stride);
        read(at, parts.sum());
    }
}

fn checksum(value: impl Hash) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    value.hash(&mut hasher);
    hasher.finalize()
}

pub fn listed(coordinate: &FeatureCoordinate) -> &Listed {
    match &coordinate.numbering {
        Numbering::Listed(listed) => listed,
        Numbering::Mask(_) => unreachable!("no plan multiplies masks"),
    }
}

fn mask(coordinate: &FeatureCoordinate) -> &Mask {
    match &coordinate.numbering {
        Numbering::Mask(mask) => mask,
        Numbering::Listed(_) => unreachable!("a subset is of a mask"),
    }
}
