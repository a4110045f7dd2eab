//! The wraps that a route offers for one crossing, each with its effect at the end of the route.

use super::gains::{Gains, NO_CYCLE, ThreeCycle};
use super::wraps::{Slice, Wrap};
use crate::solver::short::group::TURN;
use crate::solver::short::word::Letter;

/// How a wrapper g is put in at a stop of the route.
#[derive(Clone, Copy)]
pub enum Wrapping {
    /// g h g' h' goes before the stop.
    Before(Letter),
    /// h' g h g' goes after it.
    After(Letter),
    /// g and g' go round the bracket that it opens.
    RoundBracket,
}

#[derive(Clone, Copy)]
pub struct Change {
    pub stop: u32,
    pub wrapping: Wrapping,
    pub wrapper: Slice,
}

#[derive(Clone, Copy)]
pub struct WrapOffer {
    pub change: Change,
    pub cycles: [ThreeCycle; 2],
}

/// In the order of their stops. The lists are apart so that the search reads only what it needs.
#[derive(Default)]
pub struct Offers {
    cycles: [Vec<ThreeCycle>; 2],
    costs: Vec<i8>,
    changes: Vec<Change>,
}

impl Offers {
    pub fn clear(&mut self) {
        self.cycles.iter_mut().for_each(Vec::clear);
        self.costs.clear();
        self.changes.clear();
    }

    pub fn len(&self) -> usize {
        self.costs.len()
    }

    /// `ends` is where the rest of the route takes each point, counted within its own orbit.
    #[inline(always)]
    pub fn add(
        &mut self,
        (stop, wrapping): (usize, Wrapping),
        wraps: &[Wrap],
        ends: &[u8; 64],
        turns: i32,
    ) {
        let end = |point: u8| ends[usize::from(point) % 64];
        for (orbit, cycles) in self.cycles.iter_mut().enumerate() {
            let at_end = |[a, b, c]: ThreeCycle| [end(a), end(b), end(c)];
            cycles.extend(wraps.iter().map(|wrap| at_end(wrap.cycles[orbit])));
        }
        self.costs.resize(self.len() + wraps.len(), (TURN * turns) as i8);
        let change = |wrap: &Wrap| Change { stop: stop as u32, wrapping, wrapper: wrap.wrapper };
        self.changes.extend(wraps.iter().map(change));
    }

    /// Of those that lower the price, the one that does so the most beyond the turns that it adds.
    /// Ties go to the first from `start` on.
    pub fn best(&self, gains: &[Gains; 2], start: usize) -> Option<WrapOffer> {
        let (mut best, mut profit) = (None, i32::MIN);
        for range in [start..self.len(), 0..start] {
            let [first, second] = self.cycles.each_ref().map(|cycles| &cycles[range.clone()]);
            let rows = first.iter().zip(second).zip(&self.costs[range.clone()]);
            for (((&first, &second), &cost), index) in rows.zip(range) {
                let gain = gains[0].of(first) + gains[1].of(second);
                if (gain - i32::from(cost) > profit) & (gain > 0) {
                    (best, profit) = (Some(index), gain - i32::from(cost));
                }
            }
        }
        best.map(|index| WrapOffer {
            change: self.changes[index],
            cycles: self.cycles.each_ref().map(|cycles| cycles[index]),
        })
    }

    /// Allows for an offer that has been taken. Earlier ones now pass through it on their way to
    /// the end, and those close to it are withdrawn, since they may rely on the same turns.
    pub fn allow_for(&mut self, taken: &WrapOffer) {
        let up_to = |stop: u32| self.changes.partition_point(|change| change.stop < stop);
        let near = {
            let Change { stop, wrapping, .. } = taken.change;
            let span = if matches!(wrapping, Wrapping::RoundBracket) { 3 } else { 1 };
            up_to(stop.saturating_sub(2))..up_to(stop + span + 1)
        };
        for (cycles, [a, b, c]) in self.cycles.iter_mut().zip(taken.cycles) {
            cycles[near.clone()].fill(NO_CYCLE);
            // Without branches, so that it is vectorised.
            let flip = |point, from: u8, to: u8| if point == from { from ^ to } else { 0 };
            for point in cycles[..near.start].as_flattened_mut() {
                *point ^= flip(*point, a, b) | flip(*point, b, c) | flip(*point, c, a);
            }
        }
    }
}
