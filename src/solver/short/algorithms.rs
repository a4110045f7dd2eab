//! The search for a group's algorithms: short words that move its pieces and spare earlier groups.
//!
//! Commutators give the first algorithms, and conjugating those gives the rest.

use std::collections::VecDeque;

use hashbrown::HashMap;

use super::points::Points;
use super::word::{Fringe, Letter, Word};
use crate::solver::pieces::OrbitPermutation;
use crate::solver::{SearchControl, SolveError};

/// Words differ in how their ends cancel, so several are kept for each effect.
const WORDS_PER_ALGORITHM: usize = 12;
/// Tools that move more than three pieces are too many to keep, except for the shortest.
const WIDE_ALGORITHMS: usize = 2000;

#[derive(Default)]
pub struct Algorithm {
    pub effect: OrbitPermutation,
    /// The points that it moves, as bits.
    pub moved: u32,
    pub length: usize,
    /// All of that length.
    pub words: Vec<Word>,
    /// Of each word.
    pub fringes: Vec<Fringe>,
    /// How many of the words have been conjugated.
    conjugated: usize,
}

/// A word with its effect and the inverse of that.
#[derive(Clone)]
struct Known {
    word: Word,
    effect: OrbitPermutation,
    undo: OrbitPermutation,
}

impl Known {
    fn then(&self, next: &Self) -> Self {
        Self {
            word: Word::joined(&[&self.word, &next.word]),
            effect: self.effect.then(&next.effect),
            undo: next.undo.then(&self.undo),
        }
    }

    fn inverse(&self) -> Self {
        Self { word: self.word.inverse(), effect: self.undo, undo: self.effect }
    }

    /// This after a set-up, which is then undone.
    fn set_up_by(&self, set_up: &Self) -> Self {
        set_up.then(self).then(&set_up.inverse())
    }
}

pub struct CommutatorSearch<'a> {
    turns: Vec<(Letter, Known)>,
    all: &'a Points,
    /// How many of the points belong to earlier groups.
    earlier: usize,
    /// Seeds that move more than three pieces may be this long.
    longest_wide: usize,
    pub algorithms: Vec<Algorithm>,
    numbers: HashMap<OrbitPermutation, usize>,
    wide: usize,
    /// By length, the algorithms with words that are yet to be conjugated.
    waiting: Vec<VecDeque<usize>>,
    control: &'a SearchControl,
}

impl<'a> CommutatorSearch<'a> {
    pub fn new(
        turns: impl IntoIterator<Item = (Letter, OrbitPermutation)>,
        longest_wide: usize,
        (all, earlier): (&'a Points, usize),
        control: &'a SearchControl,
    ) -> Self {
        let known = |(letter, effect): (Letter, OrbitPermutation)| {
            (letter, Known { word: Word::from_iter([letter]), effect, undo: effect.inverse() })
        };
        Self {
            turns: turns.into_iter().map(known).collect(),
            all,
            earlier,
            longest_wide,
            algorithms: Vec::new(),
            numbers: HashMap::new(),
            wide: 0,
            waiting: Vec::new(),
            control,
        }
    }

    /// Tries single turns, and their commutators with turns, pairs and conjugates.
    pub fn search(&mut self) -> Result<(), SolveError> {
        let singles: Vec<Known> = self.turns.iter().map(|(_, turn)| turn.clone()).collect();
        for (letter, single) in self.turns.clone() {
            let spares_earlier =
                self.all.turn(letter).moved().all(|point| usize::from(point) >= self.earlier);
            if spares_earlier && self.is_wanted(&single.effect, 1) {
                self.seed(single.effect, single.word);
            }
        }
        self.commute(&singles)?;
        self.commute(&self.crossed(Known::then))?;
        self.commute(&self.crossed(|one, other| other.set_up_by(one)))?;
        self.conjugate()
    }

    /// Tries the longer commutators that layers without quarter turns need.
    pub fn search_deeper(&mut self) -> Result<(), SolveError> {
        let pairs = self.crossed(Known::then);
        for (_, turn) in self.turns.clone() {
            self.commute(&pairs.iter().map(|pair| pair.then(&turn)).collect::<Vec<_>>())?;
            self.commute(&pairs.iter().map(|pair| turn.set_up_by(pair)).collect::<Vec<_>>())?;
        }
        self.commute(&self.crossed(|one, other| other.set_up_by(one).then(&other.inverse())))?;
        self.conjugate()
    }

    /// A word made from every two turns about different axes.
    fn crossed(&self, make: impl Fn(&Known, &Known) -> Known) -> Vec<Known> {
        let pairs = itertools::iproduct!(&self.turns, &self.turns);
        let crossing = pairs.filter(|(one, other)| !one.0.is_parallel_to(other.0));
        crossing.map(|(one, other)| make(&one.1, &other.1)).collect()
    }

    fn commute(&mut self, openers: &[Known]) -> Result<(), SolveError> {
        let turns = std::mem::take(&mut self.turns);
        for opener in openers {
            self.control.check_cancelled()?;
            let length = 2 * opener.word.len() + 2;
            for &(letter, ref turn) in &turns {
                let there = opener.effect.then(&turn.effect);
                let effect = there.then(&opener.undo).then(&turn.undo);
                if self.is_wanted(&effect, length)
                    && self.all.commute(self.earlier, &opener.word, letter)
                {
                    self.seed(effect, Word::commutator(&opener.word, &turn.word));
                }
            }
        }
        self.turns = turns;
        Ok(())
    }

    fn is_wanted(&self, effect: &OrbitPermutation, length: usize) -> bool {
        let moved = effect.moved().count();
        let is_narrow_or_short = moved <= 3 || length <= self.longest_wide;
        moved > 0 && is_narrow_or_short && length <= self.longest_wanted(effect)
    }

    fn seed(&mut self, effect: OrbitPermutation, word: Word) {
        self.keep(effect.inverse(), word.inverse());
        self.keep(effect, word);
    }

    /// A conjugate spares whatever whole orbits the word itself spares, so none needs checking.
    fn conjugate(&mut self) -> Result<(), SolveError> {
        let turns: Vec<(Known, Word)> =
            self.turns.iter().map(|(_, turn)| (turn.clone(), turn.word.inverse())).collect();
        while let Some(number) = self.waiting.iter_mut().find_map(VecDeque::pop_front) {
            self.control.check_cancelled()?;
            let algorithm = &mut self.algorithms[number];
            let words = algorithm.words[algorithm.conjugated..].to_vec();
            algorithm.conjugated = algorithm.words.len();
            let (inner, length) = (algorithm.effect, algorithm.length);
            for (turn, undo) in turns.iter().filter(|_| !words.is_empty()) {
                let effect = turn.effect.then(&inner).then(&turn.undo);
                let longest = self.longest_wanted(&effect);
                for word in words.iter().filter(|_| length <= longest) {
                    let saved = turn.word.overlap(word) + word.overlap(undo);
                    if length + 2 <= longest.saturating_add(saved) {
                        self.keep(effect, Word::joined(&[&turn.word, word, undo]));
                    }
                }
            }
        }
        Ok(())
    }

    /// The length up to which another word with this effect would be kept.
    fn longest_wanted(&self, effect: &OrbitPermutation) -> usize {
        match self.numbers.get(effect).map(|&number| &self.algorithms[number]) {
            Some(algorithm) => {
                algorithm.length - usize::from(algorithm.words.len() == WORDS_PER_ALGORITHM)
            }
            None if self.wide < WIDE_ALGORITHMS || effect.moved().count() <= 3 => usize::MAX,
            None => 0,
        }
    }

    fn keep(&mut self, effect: OrbitPermutation, word: Word) {
        let length = word.len();
        if length > self.longest_wanted(&effect) {
            return;
        }
        let number = *self.numbers.entry(effect).or_insert_with(|| {
            let moved: u32 = effect.moved().map(|point| 1 << point).sum();
            self.wide += usize::from(moved.count_ones() > 3);
            self.algorithms.push(Algorithm { effect, moved, length, ..Algorithm::default() });
            self.algorithms.len() - 1
        });
        let algorithm = &mut self.algorithms[number];
        if length < algorithm.length {
            algorithm.length = length;
            algorithm.words.clear();
            algorithm.fringes.clear();
            algorithm.conjugated = 0;
        }
        if !algorithm.words.contains(&word) {
            self.waiting.resize(self.waiting.len().max(length + 1), VecDeque::new());
            self.waiting[length].push_back(number);
            algorithm.fringes.push(word.fringe());
            algorithm.words.push(word);
        }
    }
}
