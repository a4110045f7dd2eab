//! Features as numbers, with tables for what the turns of a step do to them.

use hashbrown::HashMap;

use super::feature::{Feature, FeatureValue};
use crate::cube::{Cube, Size, Turn};
use crate::solver::pruning::Transitions;

pub struct FeatureCoordinate {
    pub feature: Feature,
    pub numbering: Numbering,
}

pub enum Numbering {
    Listed(Listed),
    Mask(Mask),
}

impl FeatureCoordinate {
    /// None for a pattern that the step's turns cannot bring to its goal.
    #[inline]
    pub fn state(&self, pattern: FeatureValue) -> Option<u32> {
        match &self.numbering {
            Numbering::Listed(listed) => listed.states.get(&pattern).map(|&state| state.into()),
            Numbering::Mask(_) => Some(pattern as u32),
        }
    }

    pub fn read(&self, cube: &Cube) -> Option<u32> {
        self.state(self.feature.read(cube))
    }

    /// Writes the state that each turn leads to.
    #[inline]
    pub fn turned(&self, state: u32, results: &mut [u32]) {
        match &self.numbering {
            Numbering::Listed(listed) => {
                let next = listed.transitions.from(state as usize);
                results.iter_mut().zip(next).for_each(|(result, &next)| *result = next.into());
            }
            Numbering::Mask(mask) => mask.turned(state, results),
        }
    }
}

/// Numbers the patterns that turns can make of some seeds, of which there are under 65,536.
pub struct Listed {
    pub states: HashMap<FeatureValue, u16>,
    pub patterns: Vec<FeatureValue>,
    pub transitions: Transitions,
}

impl Listed {
    pub fn new(feature: &Feature, size: Size, turns: &[Turn], seeds: &[FeatureValue]) -> Self {
        let movers: Vec<_> = turns.iter().map(|&turn| feature.mover(size, turn)).collect();
        let (mut states, mut patterns, mut next) = (HashMap::new(), Vec::new(), Vec::new());
        let mut number = |pattern: FeatureValue, patterns: &mut Vec<FeatureValue>| {
            *states.entry(pattern).or_insert_with(|| {
                patterns.push(pattern);
                u16::try_from(patterns.len() - 1).expect("features are small")
            })
        };
        for &seed in seeds {
            number(seed, &mut patterns);
        }
        while let Some(&pattern) = patterns.get(next.len() / turns.len()) {
            next.extend(movers.iter().map(|mover| number(mover(pattern), &mut patterns)));
        }
        Self { states, patterns, transitions: Transitions::new(turns.len(), next) }
    }
}

/// A bit for each of 24 points. Those are too many patterns to list, so each is its own number.
pub struct Mask {
    pub turns: usize,
    /// For each of the three bytes and each value of it, what each turn makes of that.
    by_byte: Vec<u32>,
}

impl Mask {
    pub fn new(feature: &Feature, size: Size, turns: &[Turn]) -> Self {
        let movers: Vec<_> = turns.iter().map(|&turn| feature.mover(size, turn)).collect();
        let bytes = (0..3).flat_map(|place| (0..256).map(move |byte| byte << (8 * place)));
        let by_byte = bytes.flat_map(|byte| movers.iter().map(move |mover| mover(byte) as u32));
        Self { turns: turns.len(), by_byte: by_byte.collect() }
    }

    /// For each turn, what it makes of each value of each byte.
    pub fn by_turn(&self) -> Vec<Vec<u32>> {
        let of = |turn| self.by_byte.iter().skip(turn).step_by(self.turns).copied().collect();
        (0..self.turns).map(of).collect()
    }

    #[inline]
    pub fn turned(&self, mask: u32, results: &mut [u32]) {
        let [low, middle, high] = [0, 1, 2].map(|place| {
            let row = 256 * place + (mask as usize >> (8 * place) & 255);
            &self.by_byte[row * self.turns..][..self.turns]
        });
        for (((result, low), middle), high) in results.iter_mut().zip(low).zip(middle).zip(high) {
            *result = low | middle | high;
        }
    }
}
