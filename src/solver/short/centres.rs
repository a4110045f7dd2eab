//! The lines on the centres of a 3x3x3, mended by algorithms.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::word::Word;
use crate::cube::{Cube, Direction, Face, Puzzle, Size, Turn};

const SIZE: Size = Size::STANDARD;

/// The quarters by which each centre is turned against its face, two bits apiece.
type Spin = usize;

/// Algorithms that only turn centres. Face turns leave the centres in their places, so one of
/// these has the same effect wherever among them it is put.
pub struct Spins {
    algorithms: Vec<(Spin, Word)>,
    /// For each spin that can occur, the total length of the algorithms that undo it.
    costs: Vec<usize>,
}

impl Spins {
    pub fn new() -> Self {
        let solved = Cube::solved(Puzzle::oriented(SIZE));
        let words = Face::ALL.into_iter().flat_map(algorithms).flat_map(|w| [w.inverse(), w]);
        let algorithms: Vec<(Spin, Word)> =
            words.map(|word| (spin_of(&solved.after(word.turns(SIZE))), word)).collect();
        let mut steps: Vec<(Spin, usize)> = algorithms.iter().map(|(s, w)| (*s, w.len())).collect();
        steps.sort_unstable();
        steps.dedup();
        let mut costs = vec![usize::MAX; 1 << 12];
        let mut waiting = BinaryHeap::from([Reverse((0, 0))]);
        costs[0] = 0;
        while let Some(Reverse((cost, spin))) = waiting.pop() {
            for &(step, length) in &steps {
                let next = sum(spin, step);
                if cost + length < costs[next] {
                    costs[next] = cost + length;
                    waiting.push(Reverse((cost + length, next)));
                }
            }
        }
        Self { algorithms, costs }
    }

    /// Extends face turns that solve the colours of `cube` to solve its lines as well.
    pub fn mended(&self, cube: &Cube, faces: Word) -> Word {
        let mut spin = spin_of(&cube.after(faces.turns(SIZE)));
        let (mut done, mut rest) = (Word::default(), faces);
        while spin != 0 {
            let cuts: Vec<(Word, Word)> = (0..=rest.len()).map(|cut| rest.split(cut)).collect();
            let helps = |(step, word): &&(Spin, Word)| {
                self.costs[sum(spin, *step)] == self.costs[spin].wrapping_sub(word.len())
            };
            let helpful = self.algorithms.iter().filter(helps);
            let placed = helpful.flat_map(|algorithm| cuts.iter().map(move |cut| (algorithm, cut)));
            let best = placed.min_by_key(|((_, word), (before, after))| {
                Reverse(before.overlap(word) + word.overlap(after))
            });
            let Some(((step, word), (before, after))) = best else { break };
            spin = sum(spin, *step);
            done = Word::joined(&[&done, before, word]);
            rest = after.clone();
        }
        Word::joined(&[&done, &rest])
    }
}

/// Those that turn the centre of `face` alone by half, or turn it and perhaps the opposite one
/// while the centres that slices exchange with them turn back.
fn algorithms(face: Face) -> Vec<Word> {
    let word = |turns: &[(Face, usize, i32)]| {
        let turn = |&(face, depth, by): &(Face, usize, i32)| {
            Turn::from_face(SIZE, face, depth..=depth, by)
        };
        Word::from_turns(turns.iter().filter_map(turn))
    };
    let mut algorithms = Vec::new();
    for side in Direction::ALL.map(|direction| face.neighbour(direction)) {
        let sides = word(&[(side, 0, 1), (side.opposite(), 0, 1)]);
        let [quarter, double] = [1, 2].map(|by| word(&[(face, 0, by)]));
        let half = Word::joined(&[&quarter, &sides, &double, &sides.inverse()]);
        algorithms.push(Word::joined(&[&half, &half]));
        for swap in 1..4 {
            let exchange = word(&[(side, 1, 1), (face, 1, swap), (side, 1, -1)]);
            for (near, far) in itertools::iproduct!(1..4, 0..4) {
                let spin = word(&[(face, 0, near), (face.opposite(), 0, far)]);
                algorithms.push(Word::commutator(&exchange, &spin));
            }
        }
    }
    algorithms
}

fn spin_of(cube: &Cube) -> Spin {
    Face::ALL.into_iter().fold(0, |spin, face| {
        let [corner, centre] = [0, 4].map(|position| cube.face(face)[position].line.index());
        spin << 2 | ((4 + centre - corner) % 4)
    })
}

fn sum(one: Spin, other: Spin) -> Spin {
    one ^ other ^ (one & other & 0x555) << 1
}
