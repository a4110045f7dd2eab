//! The positions within a few turns of solved, as a bit for each hash.

use super::cubies::{Cubies, NO_FACE, TURN_CUBIES, TURNS, turns_after};
use crate::cube::Random;
use crate::solver::pruning::bits;
use crate::solver::{SearchControl, SolveError};

/// About how many times as many positions each further turn reaches.
pub const BRANCHING: usize = 14;

/// Zobrist hashing: a position's hash is the sum of a random key for each piece in its place.
pub struct Keys {
    /// For each piece and each point that it may be at, its key after each turn.
    turned: Vec<[[u32; TURNS]; 24]>,
    solved: u32,
}

/// Where the first point of each piece is, with the centres last.
#[inline]
fn places(cubies: &Cubies) -> [u8; 26] {
    std::array::from_fn(|piece| match piece {
        0..8 => cubies.corners[3 * piece],
        8..20 => cubies.edges[2 * (piece - 8)],
        _ => cubies.centres[4 * (piece - 20)],
    })
}

impl Keys {
    /// On a plain cube the centres have none.
    pub fn new(orient: bool) -> Self {
        let (mut random, mut keys) = (Random::from_seed(0), Self { turned: Vec::new(), solved: 0 });
        for piece in 0..if orient { 26 } else { 20 } {
            let by_point: [u32; 24] = std::array::from_fn(|_| random.below(1 << 30) as u32);
            let turns = TURN_CUBIES.map(|turn| match piece {
                0..8 => turn.corners,
                8..20 => turn.edges,
                _ => turn.centres,
            });
            let turned = |point: usize| turns.map(|turn| by_point[usize::from(turn[point])]);
            keys.turned.push(std::array::from_fn(turned));
            let home = usize::from(places(&Cubies::SOLVED)[piece]);
            keys.solved = keys.solved.wrapping_add(by_point[home]);
        }
        keys
    }

    /// The hash after each turn. They are summed side by side, in vector instructions.
    #[inline]
    fn after_turns(&self, cubies: &Cubies) -> [u32; TURNS] {
        let mut hashes = [0_u32; TURNS];
        for (by_point, place) in self.turned.iter().zip(places(cubies)) {
            for (hash, &key) in hashes.iter_mut().zip(&by_point[usize::from(place)]) {
                *hash = hash.wrapping_add(key);
            }
        }
        hashes
    }
}

/// About one in fifteen of the other positions seems to be in it too.
pub struct Endgame<'k> {
    keys: &'k Keys,
    words: Vec<u64>,
}

impl<'k> Endgame<'k> {
    /// Within `turns`, which is at least 1.
    pub fn new(keys: &'k Keys, turns: usize, control: &SearchControl) -> Result<Self, SolveError> {
        let words = vec![0; (BRANCHING.pow(turns as u32) / 4).next_power_of_two()];
        let mut endgame = Self { keys, words };
        endgame.add(keys.solved);
        endgame.add_beyond(&Cubies::SOLVED, turns, NO_FACE, control)?;
        Ok(endgame)
    }

    /// Those of some turns, as bits, that may lead from a position into the endgame.
    #[inline]
    pub fn entrances(&self, cubies: &Cubies, turns: u32) -> u32 {
        let hashes = self.keys.after_turns(cubies);
        bits(turns).fold(0, |kept, turn| {
            let (word, bit) = self.word_and_bit(hashes[turn]);
            kept | u32::from(self.words[word] & bit != 0) << turn
        })
    }

    fn add_beyond(
        &mut self,
        cubies: &Cubies,
        left: usize,
        last: usize,
        control: &SearchControl,
    ) -> Result<(), SolveError> {
        let hashes = self.keys.after_turns(cubies);
        for turn in bits(turns_after(last)) {
            self.add(hashes[turn]);
            if left > 1 {
                let next = cubies.then(&TURN_CUBIES[turn]);
                self.add_beyond(&next, left - 1, turn / 3, control)?;
            }
        }
        control.check_cancelled()
    }

    #[inline]
    fn add(&mut self, hash: u32) {
        let (word, bit) = self.word_and_bit(hash);
        self.words[word] |= bit;
    }

    #[inline]
    fn word_and_bit(&self, hash: u32) -> (usize, u64) {
        ((hash >> 6) as usize & (self.words.len() - 1), 1 << (hash & 63))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_turn_into_an_endgame_is_an_entrance_and_few_others_are() {
        let mut random = Random::from_seed(1);
        let mut after = |count| {
            (0..count).fold(Cubies::SOLVED, |at, _| at.then(&TURN_CUBIES[random.below(TURNS)]))
        };
        for keys in [false, true].map(Keys::new) {
            let endgame = Endgame::new(&keys, 4, &SearchControl::default()).unwrap();
            let mut entrances = |count| {
                let one = |_| endgame.entrances(&after(count), 0o777777).count_ones();
                (0..100).map(one).sum::<u32>()
            };
            assert_eq!([0, 1, 2, 3].map(&mut entrances), [1800; 4]);
            assert!(entrances(30) < 180);
        }
    }
}
