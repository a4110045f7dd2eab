//! Undoes a light scramble, by a beam search for the turns that bring matching stickers together.
//!
//! On a large puzzle this sees much further than an exhaustive search, though not every time.

use std::cmp::Reverse;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashSet};

use super::{SearchControl, SolveError};
use crate::cube::{Cube, Turn};

/// More is better.
#[derive(Clone, Copy)]
pub struct Merit {
    /// How near a position looks to solved.
    pub nearness: i32,
    /// Counts towards a place in the beam, but is no progress.
    pub bonus: i32,
}

#[derive(Clone)]
pub struct Trail {
    pub cube: Cube,
    pub turns: Vec<Turn>,
    pub score: Merit,
}

pub struct Beam<'a> {
    /// Of those that score alike, the earlier is followed.
    pub turns: &'a [Turn],
    /// The positions followed at each length.
    pub width: usize,
    pub most_turns: usize,
    /// The turns without progress after which the search ends.
    pub patience: usize,
    /// The turns for which it goes on after the first goal.
    pub slack: usize,
}

impl Beam<'_> {
    /// The goals that are reached, the shortest first, and the trail that came nearest.
    /// `scores_after` rates what each of the turns would make of a trail.
    pub fn search(
        &self,
        (cube, nearness): (&Cube, i32),
        scores_after: impl Fn(&Trail) -> Vec<Merit>,
        is_goal: impl Fn(&Trail) -> bool,
        control: &SearchControl,
    ) -> Result<(Vec<Trail>, Trail), SolveError> {
        let score = Merit { nearness, bonus: 0 };
        let mut nearest = Trail { cube: cube.clone(), turns: Vec::new(), score };
        let (mut beam, mut goals) = (vec![nearest.clone()], Vec::new());
        let (hasher, mut seen) = (DefaultHashBuilder::default(), HashSet::new());
        for length in 0.. {
            goals.extend(beam.extract_if(.., |trail| is_goal(trail)));
            let has_enough = goals.first().is_some_and(|it| length == it.turns.len() + self.slack);
            let is_lost = beam.is_empty() || length == nearest.turns.len() + self.patience;
            if has_enough || is_lost || length == self.most_turns {
                break;
            }
            let mut steps = Vec::new();
            for trail in &beam {
                control.check_cancelled()?;
                let rated = scores_after(trail).into_iter().zip(self.turns);
                steps.extend(rated.map(|(score, &turn)| (score, trail, turn)));
            }
            steps.sort_by_key(|(score, ..)| Reverse(score.nearness + score.bonus));
            let taken = steps.into_iter().map(|(score, Trail { cube, turns, .. }, turn)| Trail {
                cube: cube.after([turn]),
                turns: [&turns[..], &[turn]].concat(),
                score,
            });
            let unseen = taken.filter(|trail| seen.insert(hasher.hash_one(&trail.cube)));
            beam = unseen.take(self.width).collect();
            for trail in &beam {
                if trail.score.nearness > nearest.score.nearness {
                    nearest = trail.clone();
                }
            }
        }
        Ok((goals, nearest))
    }
}
