//! What phase one solves, and which of its two thousand million states are near to solved.

use std::sync::LazyLock;

use super::cubies::{Cubies, Stickers, TURNS};
use super::tables::{Coordinate, Places, pieces};
use crate::solver::pruning::{bit_set, bits};

/// Of the states, one in 170 is within so many turns. One turn more would take ten times as long
/// to list.
const FURTHEST_LISTED: usize = 7;
/// Those that keep all three axes. One that exchanges two changes what a flip is.
const SYMMETRIES: usize = 8;

/// Corners untwisted, edges unflipped, the equator's edges in the equator: then all are 0.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Orientation {
    twist: u16,
    flip: u16,
    slice: u16,
}

pub struct PhaseOne {
    twist: Coordinate<24>,
    flip: Coordinate<24>,
    slice: Coordinate<12>,
    /// For each twist: the least of its images, and the symmetries that give that, as bits.
    least_twists: Vec<(u16, u8)>,
    flip_images: Vec<[u16; SYMMETRIES]>,
    slice_images: Vec<[u16; SYMMETRIES]>,
    /// By turns, the states within so many, each as its image with the least twist.
    near: Vec<Filter>,
}

pub static PHASE_ONE: LazyLock<PhaseOne> = LazyLock::new(PhaseOne::new);

impl PhaseOne {
    fn new() -> Self {
        const POWERS_OF_THREE: [usize; 8] = [1, 3, 9, 27, 81, 243, 729, 2187];
        let turns: [usize; TURNS] = std::array::from_fn(|turn| turn);
        let twist = |corners: &Stickers| {
            let tops = corners.iter().step_by(3).map(|&point| usize::from(point));
            tops.map(|point| point % 3 * POWERS_OF_THREE[point / 3]).sum()
        };
        let flip = |edges: &Stickers| {
            edges.iter().step_by(2).map(|&point| usize::from(point % 2) << (point / 2)).sum()
        };
        let slice = |edges: &Places<12>| edges[8..].iter().map(|&place| 1 << place).sum();
        let twist = Coordinate::new(&turns, |cubies| cubies.corners, twist);
        let flip = Coordinate::new(&turns, |cubies| cubies.edges, flip);
        let slice = Coordinate::new(&turns, |cubies| pieces(&cubies.edges, 2, 0), slice);
        let least = |images: [u16; SYMMETRIES]| {
            let least = images.into_iter().fold(u16::MAX, u16::min);
            (least, bit_set(SYMMETRIES, |one| images[one] == least) as u8)
        };
        let mut phase = Self {
            least_twists: images(&twist).into_iter().map(least).collect(),
            flip_images: images(&flip),
            slice_images: images(&slice),
            near: Vec::new(),
            twist,
            flip,
            slice,
        };
        phase.near = phase.list_near();
        phase
    }

    fn list_near(&self) -> Vec<Filter> {
        let mut states = vec![Orientation::default()];
        let mut near = vec![Filter::new(1)];
        near[0].insert(Orientation::default());
        for turns in 1..=FURTHEST_LISTED {
            let (mut filter, mut next) = (Filter::new(12 * states.len()), Vec::new());
            for &from in &states {
                for to in (0..TURNS).map(self.turning(from)).chain([from]) {
                    for symmetry in bits(self.least_twists[usize::from(to.twist)].1.into()) {
                        let image = self.image(to, symmetry);
                        filter.insert(image);
                        if turns < FURTHEST_LISTED {
                            next.push(image);
                        }
                    }
                }
            }
            next.sort_unstable_by_key(|state| state.packed());
            next.dedup();
            states = next;
            near.push(filter);
        }
        near
    }

    pub fn orientation(&self, cubies: &Cubies) -> Orientation {
        let [twist, flip, slice] =
            [self.twist.of(cubies), self.flip.of(cubies), self.slice.of(cubies)]
                .map(|state| state as u16);
        Orientation { twist, flip, slice }
    }

    /// What each turn makes of a state.
    #[inline]
    pub fn turning(&self, from: Orientation) -> impl Fn(usize) -> Orientation {
        let twists = self.twist.transitions.from(from.twist.into());
        let flips = self.flip.transitions.from(from.flip.into());
        let slices = self.slice.transitions.from(from.slice.into());
        move |turn| Orientation { twist: twists[turn], flip: flips[turn], slice: slices[turn] }
    }

    /// True of every state that so many turns can solve, and of few others if those are few.
    #[inline]
    pub fn may_be_within(&self, at: Orientation, turns: usize) -> bool {
        self.near.get(turns).is_none_or(|near| near.may_have(self.least_image(at)))
    }

    /// Those of some turns, as bits, after which a state may be within `limit`. Each is made as the
    /// turn that `seen` gives. No look-up waits for another, so their cache misses overlap.
    #[inline]
    pub fn keeping_within(
        &self,
        at: Orientation,
        turns: u32,
        seen: impl Fn(usize) -> usize,
        limit: usize,
    ) -> u32 {
        let Some(near) = self.near.get(limit) else { return turns };
        let turned = self.turning(at);
        let mut images = [Orientation::default(); TURNS];
        bits(turns).for_each(|turn| images[turn] = self.least_image(turned(seen(turn))));
        bits(turns).fold(0, |kept, turn| kept | u32::from(near.may_have(images[turn])) << turn)
    }

    #[inline]
    fn least_image(&self, at: Orientation) -> Orientation {
        self.image(at, self.least_twists[usize::from(at.twist)].1.trailing_zeros() as usize)
    }

    /// Under a symmetry that gives the least twist.
    #[inline]
    fn image(&self, at: Orientation, symmetry: usize) -> Orientation {
        Orientation {
            twist: self.least_twists[usize::from(at.twist)].0,
            flip: self.flip_images[usize::from(at.flip)][symmetry % SYMMETRIES],
            slice: self.slice_images[usize::from(at.slice)][symmetry % SYMMETRIES],
        }
    }
}

fn images<const N: usize>(coordinate: &Coordinate<N>) -> Vec<[u16; SYMMETRIES]> {
    let (states, image) = coordinate.symmetric();
    (0..states).map(|state| std::array::from_fn(|symmetry| image(state, symmetry) as u16)).collect()
}

impl Orientation {
    #[inline]
    fn packed(self) -> u32 {
        u32::from(self.twist) << 20 | u32::from(self.flip) << 9 | u32::from(self.slice)
    }
}

/// A Bloom filter of states, with two bits in one word for each.
struct Filter(Vec<u32>);

impl Filter {
    fn new(states: usize) -> Self {
        Self(vec![0; (states / 4).next_power_of_two().max(1 << 8)])
    }

    #[inline]
    fn word_and_bits(&self, state: Orientation) -> (usize, u32) {
        let hash = u64::from(state.packed()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((hash >> 32) as usize & (self.0.len() - 1), 1 << (hash >> 59) | 1 << (hash >> 54 & 31))
    }

    #[inline]
    fn insert(&mut self, state: Orientation) {
        let (word, bits) = self.word_and_bits(state);
        self.0[word] |= bits;
    }

    #[inline]
    fn may_have(&self, state: Orientation) -> bool {
        let (word, bits) = self.word_and_bits(state);
        self.0[word] & bits == bits
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;

    #[test]
    fn a_state_may_be_within_the_turns_that_made_it_and_a_random_one_seldom_is() {
        let mut random = Random::from_seed(1);
        let mut after = |turns| {
            (0..turns)
                .fold(Orientation::default(), |at, _| PHASE_ONE.turning(at)(random.below(TURNS)))
        };
        for turns in 0..=FURTHEST_LISTED {
            assert!((0..5000).all(|_| PHASE_ONE.may_be_within(after(turns), turns)), "{turns}");
            let mistaken = (0..1000).filter(|_| PHASE_ONE.may_be_within(after(60), turns)).count();
            assert!(mistaken < 80, "{turns}: {mistaken}");
        }
    }
}
