//! What an unsolved orbit is likely to cost, and how much each 3-cycle would lower that.

/// Each point's piece goes to the next point.
pub type ThreeCycle = [u8; 3];
/// Made of a point that no orbit has.
pub const NO_CYCLE: ThreeCycle = [31; 3];

/// The tenths of a turn that an orbit is likely to cost, by its wrong pieces and by the 3-cycles
/// that it needs. The last few cost the most, since few wraps fit them. The figures were chosen by
/// measuring the lengths of answers.
struct Prices {
    by_wrong: [i32; 25],
    /// Only where all the pieces differ.
    by_cycles: Option<[i32; 25]>,
}

impl Prices {
    fn new(solved: &[u8]) -> Self {
        let curve = |slope: i32, rise: i32, halfway: i32| {
            std::array::from_fn(|n| slope * n as i32 + rise * n as i32 / (n as i32 + halfway))
        };
        if solved.len() == 4 {
            // These move with their mirror images, so two wraps are needed if either needs two.
            let by_wrong = std::array::from_fn(|wrong| [0, 0, 10, 10, 30][wrong.min(4)]);
            Self { by_wrong, by_cycles: None }
        } else if solved.iter().zip(0..).all(|(&label, point)| label == point) {
            Self { by_wrong: curve(1, 0, 1), by_cycles: Some(curve(8, 120, 3)) }
        } else {
            Self { by_wrong: curve(5, 70, 5), by_cycles: None }
        }
    }
}

/// By how much each 3-cycle at the end of the route would lower an orbit's price.
pub struct Gains {
    solved: Vec<u8>,
    prices: Prices,
    table: Box<[i8; 1 << 15]>,
}

/// The effect of a 3-cycle follows from sums over its three steps. These are the units in which
/// those sums are packed into one number. The lowest three bits count the pieces righted, plus 3.
mod tally {
    /// The step stays within one cycle of the orbit's permutation.
    pub const WITHIN: usize = 1 << 3;
    /// It does so, and passes that cycle's start.
    pub const ROUND: usize = 1 << 5;
    /// It does so, and spans an odd number of points.
    pub const ODD_SPAN: usize = 1 << 7;
    /// It leaves a cycle of odd length.
    pub const FROM_ODD: usize = 1 << 9;
    pub const END: usize = 1 << 11;
}

impl Gains {
    pub fn new(solved: &[u8]) -> Self {
        Self { solved: solved.to_vec(), prices: Prices::new(solved), table: Box::new([0; 1 << 15]) }
    }

    pub fn of(&self, cycle: ThreeCycle) -> i32 {
        self.table[index(cycle)].into()
    }

    /// For an orbit that the route leaves with these labels.
    pub fn update(&mut self, labels: &[u8]) {
        let count = labels.len();
        let wrong = labels.iter().zip(&self.solved).filter(|(is, due)| is != due).count();
        let fall = |prices: &[i32; 25], now: usize, by: i32| {
            (prices[now] - prices[(now as i32 - by).clamp(0, 24) as usize]) as i8
        };
        let by_wrong: [i8; 8] =
            std::array::from_fn(|sum| fall(&self.prices.by_wrong, wrong, sum as i32 - 3));
        let mut by_cycles = [0; tally::END / tally::WITHIN];
        let mut steps = [[0; 24]; 24];
        for (from, row) in steps.iter_mut().enumerate().take(count) {
            let fits = |due: &u8| usize::from(labels[from] == *due);
            let before = fits(&self.solved[from]);
            row.iter_mut().zip(&self.solved).for_each(|(step, due)| *step = 1 + fits(due) - before);
        }
        if let Some(prices) = &self.prices.by_cycles {
            let needed = add_cycle_tallies(labels, &mut steps);
            let gains = [-1, 0, 1].map(|saved| fall(prices, needed, saved));
            by_cycles =
                std::array::from_fn(|sum| gains[(1 + cycles_saved(sum * tally::WITHIN)) as usize]);
        }
        for a in 0..count {
            for b in a + 1..count {
                for c in a + 1..count {
                    let sum = (steps[a][b] + steps[b][c] + steps[c][a]) % tally::END;
                    let gain = by_wrong[sum % tally::WITHIN] + by_cycles[sum / tally::WITHIN];
                    let [a, b, c] = [a as u8, b as u8, c as u8];
                    self.table[index([a, b, c])] = gain;
                    self.table[index([b, c, a])] = gain;
                    self.table[index([c, a, b])] = gain;
                }
            }
        }
    }
}

fn index([a, b, c]: ThreeCycle) -> usize {
    (usize::from(a) << 10 | usize::from(b) << 5 | usize::from(c)) % (1 << 15)
}

/// Returns how many 3-cycles the permutation is made of: half the length of each of its cycles,
/// rounded down.
fn add_cycle_tallies(homes: &[u8], steps: &mut [[usize; 24]; 24]) -> usize {
    let (mut is_listed, mut needed) = ([false; 24], 0);
    for first in 0..homes.len() {
        if is_listed[first] {
            continue;
        }
        let next = |&point: &usize| Some(homes[point].into()).filter(|&next| next != first);
        let cycle: Vec<usize> = std::iter::successors(Some(first), next).collect();
        let (length, leaving) = (cycle.len(), cycle.len() % 2 * tally::FROM_ODD);
        for (position, &from) in cycle.iter().enumerate() {
            is_listed[from] = true;
            steps[from].iter_mut().for_each(|step| *step += leaving);
            for (later, &to) in cycle.iter().enumerate() {
                let round = usize::from(later < position);
                let span = later + round * length - position;
                steps[from][to] +=
                    tally::WITHIN + round * tally::ROUND + span % 2 * tally::ODD_SPAN;
                steps[from][to] -= leaving;
            }
        }
        needed += length / 2;
    }
    needed
}

/// Each two more cycles of odd length mean one 3-cycle fewer. A 3-cycle joins the three cycles of
/// its points, or closes a span of one and joins the rest to another, or cuts one in three.
fn cycles_saved(sum: usize) -> i32 {
    let [within, round, odd_spans, from_odd] =
        [tally::WITHIN, tally::ROUND, tally::ODD_SPAN, tally::FROM_ODD]
            .map(|unit| (sum / unit % 4) as i32);
    match (within, round) {
        (0 | 1, _) => (odd_spans + (from_odd + odd_spans) % 2 - from_odd) / 2,
        (_, 1) => odd_spans / 2,
        // Going round twice only reorders the cycle.
        _ => 0,
    }
    .clamp(-1, 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;

    /// Finds the cycles by sorting with swaps.
    fn price(prices: &Prices, labels: &[u8], solved: &[u8]) -> i32 {
        let wrong = labels.iter().zip(solved).filter(|(is, due)| is != due).count();
        let by_cycles = |prices: [i32; 25]| {
            let (mut homes, mut needed) = (labels.to_vec(), 0);
            for point in 0..homes.len() {
                let mut swaps = 0usize;
                while usize::from(homes[point]) != point {
                    let home = usize::from(homes[point]);
                    homes.swap(point, home);
                    swaps += 1;
                }
                needed += swaps.div_ceil(2);
            }
            prices[needed]
        };
        prices.by_wrong[wrong] + prices.by_cycles.map_or(0, by_cycles)
    }

    #[test]
    fn a_gain_is_the_fall_in_price_that_its_cycle_brings() {
        let mut random = Random::from_seed(1);
        for (count, alike) in [(24, 1), (24, 4), (8, 1), (8, 4), (4, 1), (4, 2)] {
            let solved: Vec<u8> = (0..count).map(|point| point - point % alike).collect();
            let (mut gains, mut labels) = (Gains::new(&solved), solved.clone());
            for _ in 0..500 {
                gains.update(&labels);
                let mut points: Vec<u8> = (0..count).collect();
                let cycle = [(); 3].map(|()| points.swap_remove(random.below(points.len())));
                let before = price(&gains.prices, &labels, &solved);
                let [a, b, c] = cycle.map(usize::from);
                (labels[b], labels[c], labels[a]) = (labels[a], labels[b], labels[c]);
                assert_eq!(gains.of(cycle), before - price(&gains.prices, &labels, &solved));
                assert_eq!(gains.of(NO_CYCLE), 0);
            }
        }
    }
}
