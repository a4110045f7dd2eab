//! Coordinates, and the pruning tables of phase two, built once in a run.

use std::sync::LazyLock;

use super::cubies::{Cubies, PHASE_TWO_TURNS, Stickers, TURN_CUBIES, UPRIGHT_SYMMETRIES};
use crate::solver::SearchControl;
use crate::solver::pieces::Permutation;
use crate::solver::pruning::{Quotient, Transitions};

pub type Places<const N: usize> = Permutation<[u8; N]>;

/// Numbers what can be seen of a position on `N` of its points or pieces. Solved is 0.
pub struct Coordinate<const N: usize> {
    part: fn(&Cubies) -> Places<N>,
    /// Tells states apart, by numbers that may have gaps.
    key: fn(&Places<N>) -> usize,
    states_by_key: Vec<u16>,
    examples: Vec<Places<N>>,
    pub transitions: Transitions,
}

impl<const N: usize> Coordinate<N> {
    #[inline]
    pub fn new(
        turns: &[usize],
        part: fn(&Cubies) -> Places<N>,
        key: fn(&Places<N>) -> usize,
    ) -> Self {
        let turns: Vec<Places<N>> = turns.iter().map(|&turn| part(&TURN_CUBIES[turn])).collect();
        let mut states_by_key = vec![u16::MAX; 1 << 16];
        states_by_key[key(&Places::IDENTITY)] = 0;
        let (mut examples, mut next) = (vec![Places::IDENTITY], Vec::new());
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
    pub fn symmetric(&self) -> (usize, impl Fn(usize, usize) -> usize) {
        let symmetries = UPRIGHT_SYMMETRIES.each_ref().map(self.part).map(|to| (to.inverse(), to));
        let image = move |state: usize, symmetry: usize| {
            let (back, to) = &symmetries[symmetry];
            self.states_by_key[(self.key)(&back.then(&self.examples[state]).then(to))].into()
        };
        (self.examples.len(), image)
    }
}

/// The fewest turns that solve two coordinates together.
pub struct PairTable {
    quotient: Quotient,
    distances: Vec<u8>,
}

impl PairTable {
    fn new<const A: usize, const B: usize>(first: &Coordinate<A>, second: &Coordinate<B>) -> Self {
        let quotient =
            Quotient::new(UPRIGHT_SYMMETRIES.len(), first.symmetric(), second.symmetric());
        let transitions = [&first.transitions, &second.transitions];
        let distances = quotient.distances(transitions, &[0], &[], &SearchControl::default());
        Self { quotient, distances: distances.expect("nothing cancels it") }
    }

    #[inline]
    pub fn at(&self, first: usize, second: usize) -> usize {
        self.distances[self.quotient.index(first, second)].into()
    }
}

/// What phase two solves: the order of the corners, of the top and bottom edges and of the equator.
pub struct PhaseTwo {
    pub corners: Coordinate<8>,
    pub edges: Coordinate<8>,
    pub equator: Coordinate<4>,
    pub corners_equator: PairTable,
    pub edges_equator: PairTable,
}

pub static PHASE_TWO: LazyLock<PhaseTwo> = LazyLock::new(|| {
    let corners = Coordinate::new(&PHASE_TWO_TURNS, |cubies| pieces(&cubies.corners, 3, 0), rank);
    let edges = Coordinate::new(&PHASE_TWO_TURNS, |cubies| pieces(&cubies.edges, 2, 0), rank);
    let equator = Coordinate::new(&PHASE_TWO_TURNS, |cubies| pieces(&cubies.edges, 2, 8), rank);
    PhaseTwo {
        corners_equator: PairTable::new(&corners, &equator),
        edges_equator: PairTable::new(&edges, &equator),
        corners,
        edges,
        equator,
    }
});

/// What phase two solves besides in orient mode: the lines on the centres.
pub struct CentreLines {
    pub spins: Coordinate<24>,
    pub corners_spins: PairTable,
    pub edges_spins: PairTable,
}

pub static LINES: LazyLock<CentreLines> = LazyLock::new(|| {
    let key = |centres: &Stickers| {
        centres.iter().step_by(4).fold(0, |key, &point| key << 2 | usize::from(point % 4))
    };
    let spins = Coordinate::new(&PHASE_TWO_TURNS, |cubies| cubies.centres, key);
    CentreLines {
        corners_spins: PairTable::new(&PHASE_TWO.corners, &spins),
        edges_spins: PairTable::new(&PHASE_TWO.edges, &spins),
        spins,
    }
});

/// Where `N` pieces go, from the `first` on, which have so many points each.
pub fn pieces<const N: usize>(stickers: &Stickers, points: usize, first: usize) -> Places<N> {
    let place = |piece: usize| usize::from(stickers[piece * points]) / points - first;
    Places::padded((first..first + N).map(place))
}

/// A permutation's place among all those of its length, which is at most 8.
#[inline]
fn rank<const N: usize>(order: &Places<N>) -> usize {
    // Four bits for each image count the smaller ones that are still to come.
    let (mut rank, mut smaller) = (0, 0x7654_3210_u64);
    for (place, &image) in order.iter().enumerate() {
        rank = rank * (N - place) + (smaller >> (4 * image) & 15) as usize;
        smaller = smaller.wrapping_sub(0x1111_1110 << (4 * image));
    }
    rank
}
