//! The limits on a sequence of moves, which are the same for typed text and for save files.

use std::ops::{Add, Mul, Sub};

use crate::cube::{Move, Size, Turn};

/// What some moves cost to store and to replay. Turns are measured as the rows that they become
/// in a save file, so whatever is accepted can be saved and loaded again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Workload {
    moves: u64,
    stickers: u64,
}

impl Workload {
    pub const MAX_MOVES: u64 = 10_000_000;
    const MAX_STICKERS: u64 = 1_000_000_000;

    pub fn of_turn(size: Size, turn: Turn) -> Self {
        let axis = turn.axis();
        let face = axis.face();
        let (first, last) = turn.layers().into_inner();
        let layers = last - first + 1;
        let ends = usize::from(first == 0) + usize::from(last + 1 == size.layers(axis));
        let stickers = layers * 2 * (size.width(face) + size.height(face)) + ends * size.area(face);
        let moves = if ends == 2 { 1 } else { layers };
        let repeats = if turn.quarters() == 2 && size.is_square(axis) { 2 } else { 1 };
        Self { moves: moves as u64, stickers: stickers as u64 } * repeats
    }

    pub fn of_moves(size: Size, moves: &[Move]) -> Self {
        moves.iter().map(|one| Self::of_turn(size, one.turn(size))).fold(Self::default(), Add::add)
    }

    /// This workload, or the limit that it exceeds.
    pub fn checked(self) -> Result<Self, String> {
        if self.moves > Self::MAX_MOVES {
            Err(format!("more than {} million moves", Self::MAX_MOVES / 1_000_000))
        } else if self.stickers > Self::MAX_STICKERS {
            Err(format!(
                "too many moves for this size: they would carry more than {} million stickers",
                Self::MAX_STICKERS / 1_000_000
            ))
        } else {
            Ok(self)
        }
    }

    fn combine(self, other: Self, operation: fn(u64, u64) -> u64) -> Self {
        Self {
            moves: operation(self.moves, other.moves),
            stickers: operation(self.stickers, other.stickers),
        }
    }
}

impl Add for Workload {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.combine(other, u64::saturating_add)
    }
}

impl Sub for Workload {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combine(other, u64::saturating_sub)
    }
}

impl Mul<u64> for Workload {
    type Output = Self;
    fn mul(self, times: u64) -> Self {
        self.combine(Self { moves: times, stickers: times }, u64::saturating_mul)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::tests::every_turn;

    #[test]
    fn a_turn_costs_what_its_saved_rows_cost() {
        for size in Size::all_up_to(4) {
            for turn in every_turn(size) {
                let rows: Vec<Move> = Move::making(size, turn).collect();
                let mut stickers = 0;
                for row in &rows {
                    row.turn(size).for_each_sticker(size, |_, _, _| stickers += 1);
                }
                let counted = Workload { moves: rows.len() as u64, stickers };
                assert_eq!(Workload::of_turn(size, turn), counted);
                assert_eq!(Workload::of_moves(size, &rows), counted);
            }
        }
    }
}
