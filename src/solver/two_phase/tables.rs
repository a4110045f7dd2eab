//! The coordinates of the two phases and their pruning tables, built once in a run.

use std::sync::LazyLock;

use super::cubies::{Cubies, PHASE_TWO_TURNS, Stickers, TURN_CUBIES, TURNS, UPRIGHT_SYMMETRIES};
use crate::solver::SearchControl;
use crate::solver::pieces::Permutation;
use crate::solver::pruning::{Quotient, Transitions, bits};

type Part<const N: usize> = Permutation<[u8; N]>;

/// Numbers what can be seen of a position on `N` of its points or pieces. Solved is 0.
pub struct Coordinate<const N: usize> {
    part: fn(&Cubies) -> Part<N>,
    /// Tells states apart, by numbers that may have gaps.
    key: fn(&Part<N>) -> usize,
    states_by_key: Vec<u16>,
    examples: Vec<Part<N>>,
    pub transitions: Transitions,
}

impl<const N: usize> Coordinate<N> {
    #[inline]
    fn new(turns: &[usize], part: fn(&Cubies) -> Part<N>, key: fn(&Part<N>) -> usize) -> Self {
        let turns: Vec<Part<N>> = turns.iter().map(|&turn| part(&TURN_CUBIES[turn])).collect();
        let mut states_by_key = vec![u16::MAX; 1 << 16];
        states_by_key[key(&Part::IDENTITY)] = 0;
        let (mut examples, mut next) = (vec![Part::IDENTITY], Vec::new());
        while let Some(&example) = examples.get(next.len() / turns.len()) {
            for turned in turns.iter().map(|turn| example.then(turn)) {
                let state = &mut states_by_key[key(&turned)];
                if *state == u16::MAX {
                    *state = examples.len() as u16;
                    examples.push(turned);
                }
                next.push(*state);
            }
        }
        let transitions = Transitions::new(turns.len(), next);
        Self { part, key, states_by_key, examples, transitions }
    }

    pub fn of(&self, cubies: &Cubies) -> usize {
        self.states_by_key[(self.key)(&(self.part)(cubies))].into()
    }

    /// The number of states, and the image of a state under one of the upright symmetries.
    fn symmetric(&self) -> (usize, impl Fn(usize, usize) -> usize) {
        let symmetries = UPRIGHT_SYMMETRIES.each_ref().map(self.part).map(|to| (to.inverse(), to));
        let image = move |state: usize, symmetry: usize| {
            let (back, to) = &symmetries[symmetry];
            self.states_by_key[(self.key)(&back.then(&self.examples[state]).then(to))].into()
        };
        (self.examples.len(), image)
    }
}

/// The fewest turns that solve two coordinates together.
pub struct Bound {
    quotient: Quotient,
    distances: Vec<u8>,
}

impl Bound {
    fn new<const A: usize, const B: usize>(
        symmetries: usize,
        first: &Coordinate<A>,
        second: &Coordinate<B>,
    ) -> Self {
        let quotient = Quotient::new(symmetries, first.symmetric(), second.symmetric());
        let transitions = [&first.transitions, &second.transitions];
        let distances = quotient.distances(transitions, &[0], &[], &SearchControl::default());
        Self { quotient, distances: distances.expect("nothing cancels it") }
    }

    #[inline]
    pub fn at(&self, first: usize, second: usize) -> usize {
        self.distances[self.quotient.index(first, second)].into()
    }
}

/// What phase one solves: corners untwisted, edges unflipped, the equator's edges in the equator.
#[derive(Clone, Copy, Default)]
pub struct Orientation {
    twist: usize,
    flip: usize,
    slice: usize,
}

pub struct PhaseOne {
    twist: Coordinate<24>,
    flip: Coordinate<24>,
    slice: Coordinate<12>,
    twist_flip: Bound,
    twist_slice: Bound,
    flip_slice: Bound,
}

pub static PHASE_ONE: LazyLock<PhaseOne> = LazyLock::new(|| {
    const POWERS_OF_THREE: [usize; 8] = [1, 3, 9, 27, 81, 243, 729, 2187];
    let turns: [usize; TURNS] = std::array::from_fn(|turn| turn);
    let twist = |corners: &Stickers| {
        let tops = corners.iter().step_by(3).map(|&point| usize::from(point));
        tops.map(|point| point % 3 * POWERS_OF_THREE[point / 3]).sum()
    };
    let flip = |edges: &Stickers| {
        edges.iter().step_by(2).map(|&point| usize::from(point % 2) << (point / 2)).sum()
    };
    let slice = |edges: &Part<12>| edges[8..].iter().map(|&place| 1 << place).sum();
    let twist = Coordinate::new(&turns, |cubies| cubies.corners, twist);
    let flip = Coordinate::new(&turns, |cubies| cubies.edges, flip);
    let slice = Coordinate::new(&turns, |cubies| pieces(&cubies.edges, 2, 0), slice);
    PhaseOne {
        // A symmetry that exchanges two axes changes what a flip is.
        twist_flip: Bound::new(8, &twist, &flip),
        twist_slice: Bound::new(16, &twist, &slice),
        flip_slice: Bound::new(8, &flip, &slice),
        twist,
        flip,
        slice,
    }
});

impl PhaseOne {
    pub fn orientation(&self, cubies: &Cubies) -> Orientation {
        let (twist, flip) = (self.twist.of(cubies), self.flip.of(cubies));
        Orientation { twist, flip, slice: self.slice.of(cubies) }
    }

    #[inline]
    pub fn turned(&self, from: Orientation, turn: usize) -> Orientation {
        Orientation {
            twist: self.twist.transitions.from(from.twist)[turn].into(),
            flip: self.flip.transitions.from(from.flip)[turn].into(),
            slice: self.slice.transitions.from(from.slice)[turn].into(),
        }
    }

    /// A lower bound on the turns to the end of phase one.
    pub fn bound(&self, at: Orientation) -> usize {
        self.twist_flip.at(at.twist, at.flip).max(self.slice_bound(at))
    }

    #[inline]
    fn slice_bound(&self, at: Orientation) -> usize {
        self.twist_slice.at(at.twist, at.slice).max(self.flip_slice.at(at.flip, at.slice))
    }

    /// Those of some turns, as bits, after which the bound is within `limit`. Each is made as the
    /// turn that `seen` gives. No look-up waits for another, so their cache misses overlap.
    #[inline]
    pub fn keeping_within(
        &self,
        at: Orientation,
        turns: u32,
        seen: impl Fn(usize) -> usize,
        limit: usize,
    ) -> u32 {
        let twists = self.twist.transitions.from(at.twist);
        let flips = self.flip.transitions.from(at.flip);
        let turns = bits(turns).fold(0, |kept, turn| {
            let bound = self.twist_flip.at(twists[seen(turn)].into(), flips[seen(turn)].into());
            kept | u32::from(bound <= limit) << turn
        });
        bits(turns).fold(0, |kept, turn| {
            kept | u32::from(self.slice_bound(self.turned(at, seen(turn))) <= limit) << turn
        })
    }
}

/// What phase two solves: the order of the corners, of the top and bottom edges and of the equator.
pub struct PhaseTwo {
    pub corners: Coordinate<8>,
    pub edges: Coordinate<8>,
    pub equator: Coordinate<4>,
    pub corners_equator: Bound,
    pub edges_equator: Bound,
}

pub static PHASE_TWO: LazyLock<PhaseTwo> = LazyLock::new(|| {
    let corners = Coordinate::new(&PHASE_TWO_TURNS, |cubies| pieces(&cubies.corners, 3, 0), rank);
    let edges = Coordinate::new(&PHASE_TWO_TURNS, |cubies| pieces(&cubies.edges, 2, 0), rank);
    let equator = Coordinate::new(&PHASE_TWO_TURNS, |cubies| pieces(&cubies.edges, 2, 8), rank);
    PhaseTwo {
        corners_equator: Bound::new(16, &corners, &equator),
        edges_equator: Bound::new(16, &edges, &equator),
        corners,
        edges,
        equator,
    }
});

/// What phase two solves besides in orient mode: the lines on the centres.
pub struct Lines {
    pub spins: Coordinate<24>,
    pub corners_spins: Bound,
    pub edges_spins: Bound,
}

pub static LINES: LazyLock<Lines> = LazyLock::new(|| {
    let key = |centres: &Stickers| {
        centres.iter().step_by(4).fold(0, |key, &point| key << 2 | usize::from(point % 4))
    };
    let spins = Coordinate::new(&PHASE_TWO_TURNS, |cubies| cubies.centres, key);
    Lines {
        corners_spins: Bound::new(16, &PHASE_TWO.corners, &spins),
        edges_spins: Bound::new(16, &PHASE_TWO.edges, &spins),
        spins,
    }
});

/// Where `N` pieces go, from the `first` on, which have so many points each.
fn pieces<const N: usize>(stickers: &Stickers, points: usize, first: usize) -> Part<N> {
    let place = |piece: usize| usize::from(stickers[piece * points]) / points - first;
    Part::padded((first..first + N).map(place))
}

/// A permutation's place among all those of its length, which is at most 8.
#[inline]
fn rank<const N: usize>(order: &Part<N>) -> usize {
    // Four bits for each image count the smaller ones that are still to come.
    let (mut rank, mut smaller) = (0, 0x7654_3210_u64);
    for (place, &image) in order.iter().enumerate() {
        rank = rank * (N - place) + (smaller >> (4 * image) & 15) as usize;
        smaller = smaller.wrapping_sub(0x1111_1110 << (4 * image));
    }
    rank
}
