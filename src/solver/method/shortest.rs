//! The fewest plain turns that solve a few pieces at once, by meeting in the middle.

use hashbrown::HashMap;

use super::board::{BoardPermutation, BoardPoint};
use super::prepared::{Manoeuvre, PreparedTask};
use crate::cube::Turn;
use crate::notation::invert;

/// Where the four edges of a cross lie.
type Cross = [BoardPoint; 4];

/// The states that have been reached from one end, each with the state and turn before it.
struct Reach {
    origins: HashMap<Cross, Option<(Cross, Turn)>>,
    frontier: Vec<Cross>,
}

impl Reach {
    fn new(end: Cross) -> Self {
        Self { origins: HashMap::from([(end, None)]), frontier: vec![end] }
    }

    fn widen(&mut self, turns: &[Manoeuvre]) {
        for state in std::mem::take(&mut self.frontier) {
            for turn in turns {
                let next = state.map(|point| turn.permutation.of(point));
                self.origins.entry(next).or_insert_with(|| {
                    self.frontier.push(next);
                    Some((state, turn.turns[0]))
                });
            }
        }
    }

    /// The turns from a state back to this end.
    fn way_back(&self, state: Cross) -> Vec<Turn> {
        let origins =
            std::iter::successors(self.origins[&state], |(before, _)| self.origins[before]);
        origins.map(|(_, turn)| turn.inverse()).collect()
    }
}

/// For a task of four pieces that comes before all others, so that nothing has to be kept.
pub fn route(task: &PreparedTask, position: &BoardPermutation, most: usize) -> Option<Vec<Turn>> {
    let stickers: Vec<BoardPoint> = task.units.iter().map(|unit| unit.marks[0].sticker).collect();
    let goal = Cross::try_from(stickers).ok()?;
    let mut ends = [Reach::new(goal.map(|sticker| position.of(sticker))), Reach::new(goal)];
    for length in 0..most {
        ends[length % 2].widen(&task.by_sight);
        let (near, far) = (&ends[length % 2], &ends[1 - length % 2]);
        if let Some(&middle) = near.frontier.iter().find(|&state| far.origins.contains_key(state)) {
            return Some([invert(&ends[0].way_back(middle)), ends[1].way_back(middle)].concat());
        }
    }
    None
}
