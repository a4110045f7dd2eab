//! The search for a block's tools: short words that move its pieces and spare all earlier blocks.
//!
//! Commutators give the first tools, and conjugating those gives the rest.

use std::collections::VecDeque;

use hashbrown::HashMap;

use super::word::{Letter, Word};
use crate::solver::{SolveError, Watch};

/// A permutation of a block's points, padded with points that stay.
pub type Shuffle = [u8; 24];

/// Words differ in how their ends cancel, so several are kept for each effect.
const WORDS_PER_TOOL: usize = 12;
/// Tools that move more than three pieces are too many to keep, except for the shortest.
const WIDE_TOOLS: usize = 2000;

const STILL: Shuffle = {
    let mut still = [0; 24];
    let mut point = 0;
    while point < 24 {
        still[point] = point as u8;
        point += 1;
    }
    still
};

pub struct Tool {
    pub shuffle: Shuffle,
    /// The points that it moves.
    pub moved: Vec<u8>,
    pub length: usize,
    /// All of that length.
    pub words: Vec<Word>,
    /// How many of the words have been conjugated.
    conjugated: usize,
}

/// A word with its effect and the inverse of that.
#[derive(Clone)]
struct Known {
    word: Word,
    shuffle: Shuffle,
    undo: Shuffle,
}

impl Known {
    fn then(&self, next: &Self) -> Self {
        Self {
            word: Word::joined(&[&self.word, &next.word]),
            shuffle: then(&self.shuffle, &next.shuffle),
            undo: then(&next.undo, &self.undo),
        }
    }

    fn inverse(&self) -> Self {
        Self { word: self.word.inverse(), shuffle: self.undo, undo: self.shuffle }
    }

    /// This after a set-up, which is then undone.
    fn set_up_by(&self, set_up: &Self) -> Self {
        set_up.then(self).then(&set_up.inverse())
    }
}

pub struct Workshop<'a> {
    turns: Vec<(Letter, Known)>,
    spares_earlier: &'a dyn Fn(&Word) -> bool,
    /// Seeds that move more than three pieces may be this long.
    longest_wide: usize,
    tools: Vec<Tool>,
    numbers: HashMap<Shuffle, usize>,
    wide: usize,
    /// By length, the tools with words that are yet to be conjugated.
    waiting: Vec<VecDeque<usize>>,
    watch: &'a Watch,
}

impl<'a> Workshop<'a> {
    pub fn new(
        turns: impl IntoIterator<Item = (Letter, Vec<u8>)>,
        longest_wide: usize,
        spares_earlier: &'a dyn Fn(&Word) -> bool,
        watch: &'a Watch,
    ) -> Self {
        let known = |(letter, images): (Letter, Vec<u8>)| {
            let mut shuffle = STILL;
            shuffle[..images.len()].copy_from_slice(&images);
            (letter, Known { word: Word::from_iter([letter]), shuffle, undo: inverse(&shuffle) })
        };
        Self {
            turns: turns.into_iter().map(known).collect(),
            spares_earlier,
            longest_wide,
            tools: Vec::new(),
            numbers: HashMap::new(),
            wide: 0,
            waiting: Vec::new(),
            watch,
        }
    }

    pub fn tools(&self) -> &[Tool] {
        &self.tools
    }

    pub fn into_tools(self) -> Vec<Tool> {
        self.tools
    }

    /// Tries single turns, and their commutators with turns, pairs and conjugates.
    pub fn search(&mut self) -> Result<(), SolveError> {
        let singles: Vec<Known> = self.turns.iter().map(|(_, turn)| turn.clone()).collect();
        for single in &singles {
            self.seed(single.shuffle, 1, || single.word.clone());
        }
        self.commute(&singles)?;
        self.commute(&self.crossed(|one, other| one.then(other)))?;
        self.commute(&self.crossed(|one, other| other.set_up_by(one)))?;
        self.conjugate()
    }

    /// Tries the longer commutators that layers without quarter turns need.
    pub fn search_deeper(&mut self) -> Result<(), SolveError> {
        let pairs = self.crossed(|one, other| one.then(other));
        for (_, turn) in self.turns.clone() {
            self.commute(&pairs.iter().map(|pair| pair.then(&turn)).collect::<Vec<_>>())?;
            self.commute(&pairs.iter().map(|pair| turn.set_up_by(pair)).collect::<Vec<_>>())?;
        }
        self.commute(&self.crossed(|one, other| other.set_up_by(one).then(&other.inverse())))?;
        self.conjugate()
    }

    /// A word made from every two turns about different axes.
    fn crossed(&self, make: impl Fn(&Known, &Known) -> Known) -> Vec<Known> {
        let pairs = self.turns.iter().flat_map(|one| self.turns.iter().map(move |two| (one, two)));
        let crossing = pairs.filter(|(one, other)| !one.0.is_parallel_to(other.0));
        crossing.map(|(one, other)| make(&one.1, &other.1)).collect()
    }

    fn commute(&mut self, openers: &[Known]) -> Result<(), SolveError> {
        let turns = std::mem::take(&mut self.turns);
        for opener in openers {
            self.watch.reached(0)?;
            let length = 2 * opener.word.len() + 2;
            for (_, turn) in &turns {
                let there = then(&opener.shuffle, &turn.shuffle);
                let shuffle = then(&then(&there, &opener.undo), &turn.undo);
                self.seed(shuffle, length, || Word::commutator(&opener.word, &turn.word));
            }
        }
        self.turns = turns;
        Ok(())
    }

    fn seed(&mut self, shuffle: Shuffle, length: usize, word: impl Fn() -> Word) {
        let moved = moved(&shuffle).count();
        let is_narrow_or_short = moved <= 3 || length <= self.longest_wide;
        if moved > 0 && is_narrow_or_short && length <= self.longest_wanted(&shuffle) {
            let word = word();
            if (self.spares_earlier)(&word) {
                self.keep(inverse(&shuffle), word.inverse());
                self.keep(shuffle, word);
            }
        }
    }

    /// A conjugate spares whatever whole orbits the word itself spares, so none needs checking.
    fn conjugate(&mut self) -> Result<(), SolveError> {
        let turns: Vec<(Known, Word)> =
            self.turns.iter().map(|(_, turn)| (turn.clone(), turn.word.inverse())).collect();
        while let Some(number) = self.waiting.iter_mut().find_map(VecDeque::pop_front) {
            self.watch.reached(0)?;
            let tool = &mut self.tools[number];
            let words = tool.words[tool.conjugated..].to_vec();
            tool.conjugated = tool.words.len();
            let (inner, length) = (tool.shuffle, tool.length);
            for (turn, undo) in turns.iter().filter(|_| !words.is_empty()) {
                let shuffle = then(&then(&turn.shuffle, &inner), &turn.undo);
                let longest = self.longest_wanted(&shuffle);
                for word in words.iter().filter(|_| length <= longest) {
                    if length + 2
                        <= longest.saturating_add(turn.word.overlap(word) + word.overlap(undo))
                    {
                        self.keep(shuffle, Word::joined(&[&turn.word, word, undo]));
                    }
                }
            }
        }
        Ok(())
    }

    /// The length up to which another word with this effect would be kept.
    fn longest_wanted(&self, shuffle: &Shuffle) -> usize {
        match self.numbers.get(shuffle).map(|&number| &self.tools[number]) {
            Some(tool) => tool.length - usize::from(tool.words.len() == WORDS_PER_TOOL),
            None if self.wide < WIDE_TOOLS || moved(shuffle).count() <= 3 => usize::MAX,
            None => 0,
        }
    }

    fn keep(&mut self, shuffle: Shuffle, word: Word) {
        let length = word.len();
        if length > self.longest_wanted(&shuffle) {
            return;
        }
        let number = *self.numbers.entry(shuffle).or_insert_with(|| {
            let moved: Vec<u8> = moved(&shuffle).collect();
            self.wide += usize::from(moved.len() > 3);
            self.tools.push(Tool { shuffle, moved, length, words: Vec::new(), conjugated: 0 });
            self.tools.len() - 1
        });
        let tool = &mut self.tools[number];
        if length < tool.length {
            tool.length = length;
            tool.words.clear();
            tool.conjugated = 0;
        }
        if !tool.words.contains(&word) {
            self.waiting.resize(self.waiting.len().max(length + 1), VecDeque::new());
            self.waiting[length].push_back(number);
            tool.words.push(word);
        }
    }
}

fn then(first: &Shuffle, second: &Shuffle) -> Shuffle {
    let mut both = *first;
    for point in &mut both {
        *point = second[usize::from(*point)];
    }
    both
}

pub fn inverse(shuffle: &Shuffle) -> Shuffle {
    let mut inverse = STILL;
    for (&from, &to) in STILL.iter().zip(shuffle) {
        inverse[usize::from(to)] = from;
    }
    inverse
}

fn moved(shuffle: &Shuffle) -> impl Iterator<Item = u8> + '_ {
    STILL.iter().zip(shuffle).filter(|(from, to)| from != to).map(|(&from, _)| from)
}
