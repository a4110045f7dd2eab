//! Sequences of single-layer turns, always kept with neighbouring turns merged.

use crate::cube::{Axis, Mergeable, Size, Sum, Turn, merge_onto};

/// The turn of one layer as a small number, by which tables are indexed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter(u8);

impl Letter {
    pub const COUNT: usize = 192;
    /// The most layers along one axis that letters can tell apart.
    pub const LAYERS: usize = 16;

    /// One for each layer of a turn.
    pub fn all_in(turn: Turn) -> impl Iterator<Item = Self> {
        assert!(*turn.layers().end() < Self::LAYERS, "words are for small puzzles");
        turn.layers().map(move |layer| Self::new(turn.axis() as u8, layer as u8, turn.quarters()))
    }

    /// Every turn of one layer.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        Turn::all_single(size).flat_map(Self::all_in)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn inverse(self) -> Self {
        Self(self.0 & !3 | (4 - self.quarters()))
    }

    pub fn is_parallel_to(self, other: Self) -> bool {
        self.axis() == other.axis()
    }

    pub fn has_layer_of(self, other: Self) -> bool {
        self.0 >> 2 == other.0 >> 2
    }

    pub fn turn(self, size: Size) -> Turn {
        let (axis, layer) = (Axis::ALL[usize::from(self.axis())], usize::from(self.layer()));
        Turn::new(size, axis, layer..=layer, self.quarters().into()).expect("made from a turn")
    }

    pub fn new(axis: u8, layer: u8, quarters: u8) -> Self {
        Self(axis << 6 | layer << 2 | quarters)
    }

    pub fn axis(self) -> u8 {
        self.0 >> 6
    }

    pub fn layer(self) -> u8 {
        self.0 >> 2 & 15
    }

    pub fn quarters(self) -> u8 {
        self.0 & 3
    }
}

/// Turns about one axis, whose order does not matter: two bits of `quarters` for each layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Run {
    axis: u8,
    quarters: u32,
}

impl Run {
    const LOW_BITS: u32 = 0x5555_5555;

    fn len(self) -> usize {
        ((self.quarters | self.quarters >> 1) & Self::LOW_BITS).count_ones() as usize
    }

    /// Adds layer by layer, modulo 4.
    fn add(self, other: Self) -> Self {
        let carries = (self.quarters & other.quarters & Self::LOW_BITS) << 1;
        Self { quarters: self.quarters ^ other.quarters ^ carries, ..self }
    }

    fn letters(mut self) -> impl Iterator<Item = Letter> {
        std::iter::from_fn(move || {
            (self.quarters != 0).then(|| {
                let shift = self.quarters.trailing_zeros() & !1;
                let quarters = self.quarters >> shift & 3;
                self.quarters ^= quarters << shift;
                Letter::new(self.axis, shift as u8 / 2, quarters as u8)
            })
        })
    }
}

impl Mergeable for Run {
    fn is_parallel_to(self, other: Self) -> bool {
        self.axis == other.axis
    }

    fn plus(self, later: Self) -> Sum<Self> {
        let sum = self.add(later);
        if sum.quarters == 0 { Sum::Nothing } else { Sum::One(sum) }
    }
}

impl From<Letter> for Run {
    fn from(letter: Letter) -> Self {
        Self { axis: letter.axis(), quarters: u32::from(letter.quarters()) << (2 * letter.layer()) }
    }
}

/// The layers that can merge at each end of a word, as bits: a quick test of whether two can merge.
#[derive(Clone, Copy)]
pub struct Fringe {
    pub first: u64,
    pub last: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Word(Vec<Run>);

impl Word {
    pub fn from_turns(turns: impl IntoIterator<Item = Turn>) -> Self {
        turns.into_iter().flat_map(Letter::all_in).collect()
    }

    pub fn joined(parts: &[&Self]) -> Self {
        let mut word = Self(Vec::with_capacity(parts.iter().map(|part| part.0.len()).sum()));
        parts.iter().flat_map(|part| &part.0).for_each(|&run| word.push(run));
        word
    }

    pub fn commutator(one: &Self, other: &Self) -> Self {
        Self::joined(&[one, other, &one.inverse(), &other.inverse()])
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|run| run.len()).sum()
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> + '_ {
        self.0.iter().flat_map(|run| run.letters())
    }

    pub fn turns(&self, size: Size) -> impl Iterator<Item = Turn> + '_ {
        self.letters().map(move |letter| letter.turn(size))
    }

    pub fn inverse(&self) -> Self {
        self.0.iter().rev().flat_map(|run| run.letters()).map(Letter::inverse).collect()
    }

    /// The first `count` turns, and the rest.
    pub fn split(&self, mut count: usize) -> (Self, Self) {
        let mut whole = 0;
        while let Some(run) = self.0.get(whole).filter(|run| run.len() <= count) {
            count -= run.len();
            whole += 1;
        }
        let (mut before, mut after) = (Self(self.0[..whole].into()), Self(self.0[whole..].into()));
        for letter in self.0.get(whole).into_iter().flat_map(|run| run.letters().take(count)) {
            before.push(letter.into());
            after.0[0] = after.0[0].add(letter.inverse().into());
        }
        (before, after)
    }

    pub fn fringe(&self) -> Fringe {
        let layers = |run: Option<&Run>| {
            run.into_iter().flat_map(|run| run.letters()).map(|letter| 1 << (letter.0 >> 2)).sum()
        };
        Fringe { first: layers(self.0.first()), last: layers(self.0.last()) }
    }

    /// The number of turns that merge away when `next` follows this word.
    pub fn overlap(&self, next: &Self) -> usize {
        let mut saved = 0;
        for (&one, &other) in self.0.iter().rev().zip(&next.0) {
            if one.axis != other.axis {
                break;
            }
            let sum = one.add(other);
            saved += one.len() + other.len() - sum.len();
            if sum.quarters != 0 {
                break;
            }
        }
        saved
    }

    fn push(&mut self, run: Run) {
        merge_onto(&mut self.0, run, drop);
    }
}

impl FromIterator<Letter> for Word {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        let mut word = Self::default();
        letters.into_iter().for_each(|letter| word.push(letter.into()));
        word
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Puzzle, Random};
    use crate::solver::samples::random_turns;

    #[test]
    fn a_block_becomes_a_turn_of_each_of_its_layers() {
        let size = Size::cube(4);
        let turn = |layers| Turn::new(size, Axis::Y, layers, 3).unwrap();
        assert!(Word::from_turns([turn(1..=2)]).turns(size).eq([turn(1..=1), turn(2..=2)]));
    }

    #[test]
    fn merging_splitting_and_inverting_keep_the_effect_of_the_turns() {
        let mut random = Random::from_seed(1);
        for size in ["2", "3x3x2", "10x2x2", "10"].map(Size::of) {
            let solved = Cube::solved(Puzzle::oriented(size));
            for _ in 0..20 {
                let turns = random_turns(size, 30, &mut random);
                let word = Word::from_turns(turns.clone());
                assert_eq!(solved.after(word.turns(size)), solved.after(turns));
                assert_eq!(word.overlap(&word.inverse()), 2 * word.len());
                for count in 0..=word.len() {
                    let (before, after) = word.split(count);
                    assert_eq!((before.len(), before.overlap(&after)), (count, 0));
                    assert_eq!(Word::joined(&[&before, &after]), word);
                }
            }
        }
    }
}
