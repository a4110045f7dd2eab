//! Merging and cancelling turns.

use super::{Axis, Size, Turn};

/// A turn, in whatever form a caller keeps it.
pub trait Mergeable: Copy {
    fn is_parallel_to(self, other: Self) -> bool;

    /// What this and a later, parallel one add up to.
    fn plus(self, later: Self) -> Sum<Self>;
}

pub enum Sum<T> {
    Nothing,
    One(T),
    /// They stay two.
    Both,
}

impl<T> Sum<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Sum<U> {
        match self {
            Self::Nothing => Sum::Nothing,
            Self::One(sum) => Sum::One(convert(sum)),
            Self::Both => Sum::Both,
        }
    }
}

/// Appends a turn to a merged sequence and keeps it merged. Parallel turns commute, so it may merge
/// with any of those at the end; `absorbed` hears of each one that it does merge with.
pub fn merge_onto<T: Mergeable>(sequence: &mut Vec<T>, mut next: T, mut absorbed: impl FnMut(T)) {
    let mut index = sequence.len();
    while index > 0 && sequence[index - 1].is_parallel_to(next) {
        index -= 1;
        match sequence[index].plus(next) {
            Sum::Both => {}
            Sum::Nothing => return absorbed(sequence.remove(index)),
            Sum::One(sum) => {
                absorbed(sequence.remove(index));
                (next, index) = (sum, sequence.len());
            }
        }
    }
    sequence.push(next);
}

/// `D2`, and not `D D`. Unlike [`simplify`], it makes no new kind of turn.
pub fn merged(turns: impl IntoIterator<Item = Turn>) -> Vec<Turn> {
    let mut merged = Vec::new();
    turns.into_iter().for_each(|turn| merge_onto(&mut merged, turn, drop));
    merged
}

pub fn would_merge(turns: &[Turn]) -> bool {
    merged(turns.iter().copied()).len() < turns.len()
}

/// Turns merge when they have the same layers.
impl Mergeable for Turn {
    fn is_parallel_to(self, other: Self) -> bool {
        self.axis() == other.axis()
    }

    fn plus(self, later: Self) -> Sum<Self> {
        match self.layers() == later.layers() {
            true => self.further(later.quarters()).map_or(Sum::Nothing, Sum::One),
            false => Sum::Both,
        }
    }
}

/// Turns with the same effect, and no more of them. `R L R` becomes `L R2`, and parallel turns are
/// regrouped where that takes fewer: `Rw R'` becomes `2R`, and `R 2R` becomes `Rw`. A rotation
/// merges only with other rotations.
pub fn simplify(size: Size, turns: impl IntoIterator<Item = Turn>) -> Vec<Turn> {
    let mut simple: Vec<Turn> = Vec::new();
    for turn in turns {
        if simple.last().is_some_and(|last| last.axis() != turn.axis()) {
            regroup_last(size, &mut simple);
        }
        merge_onto(&mut simple, turn, drop);
    }
    regroup_last(size, &mut simple);
    simple
}

/// Rewrites the parallel turns at the end as blocks that do not overlap, if those are fewer.
fn regroup_last(size: Size, turns: &mut Vec<Turn>) {
    let Some(axis) = turns.last().map(|last| last.axis()) else { return };
    let start = turns.iter().rposition(|turn| turn.axis() != axis).map_or(0, |other| other + 1);
    let (mut regrouped, layer_turns): (Vec<Turn>, Vec<Turn>) =
        turns[start..].iter().partition(|turn| turn.is_rotation(size));
    for block in blocks(size, axis, &layer_turns) {
        merge_onto(&mut regrouped, block, drop);
    }
    if regrouped.len() < turns.len() - start {
        turns.splice(start.., regrouped);
    }
}

/// The sum of turns about one axis, as one turn for each stretch of layers that turn alike.
pub fn blocks(size: Size, axis: Axis, turns: &[Turn]) -> Vec<Turn> {
    let mut quarters = vec![0; size.layers(axis)];
    for turn in turns {
        quarters[turn.layers()].iter_mut().for_each(|sum| *sum = (*sum + turn.quarters()) % 4);
    }
    let mut end = 0;
    let block = |alike: &[u8]| {
        end += alike.len();
        Turn::new(size, axis, end - alike.len()..=end - 1, alike[0].into())
    };
    quarters.chunk_by(u8::eq).filter_map(block).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Face, Puzzle, Random};

    #[test]
    fn turns_merge_across_parallel_ones_and_blocks_regroup() {
        let size = Size::cube(4);
        let turn = |face, depths, quarters| Turn::from_face(size, face, depths, quarters).unwrap();
        let right = |depths, quarters| turn(Face::Right, depths, quarters);
        let (up, left, rotation) =
            (turn(Face::Up, 0..=0, 1), turn(Face::Left, 0..=0, 1), right(0..=3, 1));
        let cases = [
            (vec![right(0..=0, 1), left, right(0..=0, 1)], vec![left, right(0..=0, 2)]),
            (vec![right(0..=1, 1), right(0..=0, -1)], vec![right(1..=1, 1)]),
            (vec![right(0..=0, 1), right(1..=1, 1)], vec![right(0..=1, 1)]),
            (vec![up, right(0..=1, 2), right(0..=0, 2), right(1..=1, 2), up.inverse()], vec![]),
            (vec![rotation, left], vec![rotation, left]),
            (vec![rotation, left, rotation.inverse()], vec![left]),
        ];
        for (turns, simple) in cases {
            assert_eq!(simplify(size, turns), simple);
        }
    }

    #[test]
    fn simplifying_keeps_the_effect_and_leaves_nothing_to_do() {
        let mut random = Random::from_seed(1);
        for size in Size::all_up_to(4).flat_map(|size| [size; 20]) {
            let mut draw = || {
                let (axis, first) = (Axis::ALL[random.below(5) % 3], random.below(3));
                Turn::new(size, axis, first..=first + random.below(3), random.below(4) as i32)
            };
            let turns: Vec<Turn> = (0..60).filter_map(|_| draw()).collect();
            let simple = simplify(size, turns.clone());
            assert!(simple.len() <= turns.len());
            assert_eq!(simplify(size, simple.clone()), simple);
            let solved = Cube::solved(Puzzle::oriented(size));
            assert_eq!(solved.after(simple), solved.after(turns));
        }
    }
}
