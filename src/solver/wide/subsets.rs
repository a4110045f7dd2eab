//! The pruning table of a mask: one entry for each way of marking so many of 24 points.

use super::coordinate::Mask;
use crate::solver::pruning::{UNREACHABLE, filled};
use crate::solver::{SearchControl, SolveError};

/// Numbers the masks with a given count of bits, in rising order.
pub struct Subsets {
    marked: u32,
    /// By the upper twelve bits, the number of masks below those that have them.
    before: Vec<u32>,
    /// By the lower twelve, their place among those with as many bits set.
    within: Vec<u16>,
    pub entries: usize,
}

impl Subsets {
    pub fn new(marked: u32) -> Self {
        let mut counts = [0_u16; 25];
        let place = |low: u32| {
            counts[low.count_ones() as usize] += 1;
            counts[low.count_ones() as usize] - 1
        };
        let within = (0..1 << 12).map(place).collect();
        let mut entries = 0;
        let first = |high: u32| {
            let first = entries as u32;
            let low = marked.checked_sub(high.count_ones());
            entries += low.map_or(0, |low| usize::from(counts[low as usize]));
            first
        };
        let before = (0..1 << 12).map(first).collect();
        Self { marked, before, within, entries }
    }

    #[inline]
    pub fn index(&self, mask: u32) -> usize {
        self.before[mask as usize >> 12] as usize + usize::from(self.within[mask as usize & 0xfff])
    }

    fn masks(&self) -> impl Iterator<Item = u32> {
        // Gosper's way to the next number with as many bits set.
        let next = |&mask: &u32| {
            let carried = mask + (1 << mask.trailing_zeros());
            Some(carried | (mask ^ carried) >> 2 >> mask.trailing_zeros())
        };
        std::iter::successors(Some((1 << self.marked) - 1), next).take(self.entries)
    }

    /// The distance to the entries `goals`.
    pub fn distances(
        &self,
        mover: &Mask,
        goals: &[usize],
        control: &SearchControl,
    ) -> Result<Vec<u8>, SolveError> {
        let mut table = vec![UNREACHABLE; self.entries];
        goals.iter().for_each(|&goal| table[goal] = 0);
        let mut turned = vec![0; mover.turns];
        filled(table, |table, depth, backwards| {
            for (index, mask) in self.masks().enumerate() {
                if table[index] != if backwards { UNREACHABLE } else { depth } {
                    continue;
                }
                control.check_cancelled()?;
                mover.turned(mask, &mut turned);
                let mut neighbours = turned.iter().map(|&mask| self.index(mask));
                if !backwards {
                    neighbours.for_each(|next| table[next] = table[next].min(depth + 1));
                } else if neighbours.any(|next| table[next] == depth) {
                    table[index] = depth + 1;
                }
            }
            Ok(())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mask_of_eight_bits_has_its_own_index() {
        let subsets = Subsets::new(8);
        let masks = (0..1_u32 << 24).filter(|mask| mask.count_ones() == 8);
        assert!(masks.clone().eq(subsets.masks()));
        assert!(masks.map(|mask| subsets.index(mask)).eq(0..735_471));
    }
}
