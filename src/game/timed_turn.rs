//! A turn as it was played.

use crate::cube::{Move, Size, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedTurn {
    pub turn: Turn,
    /// The sticker that a save names for it; for a block, that of its first layer. This also tells
    /// which way round a half turn went.
    pushed: Move,
    /// The clock's reading; it starts at the first counted move.
    pub millis: u32,
}

impl TimedTurn {
    pub fn of_move(size: Size, pushed: Move) -> Self {
        Self { turn: pushed.turn(size), pushed, millis: 0 }
    }

    pub fn of_turn(size: Size, turn: Turn) -> Self {
        let pushed = Move::making(size, turn).next().expect("a turn has a layer");
        Self { turn, pushed, millis: 0 }
    }

    /// The turn that some moves make together, if they are exactly those of one.
    pub fn of_moves(size: Size, moves: &[Move]) -> Option<Self> {
        let (&pushed, last) = (moves.first()?, moves.last()?);
        let first = pushed.turn(size);
        let layers = *first.layers().start()..=*last.turn(size).layers().end();
        let quarters = if moves.get(1) == Some(&pushed) { 2 } else { first.quarters() };
        let turn = Turn::new(size, first.axis(), layers, quarters.into())?;
        Some(Self { turn, pushed, millis: 0 })
            .filter(|one| one.moves(size).eq(moves.iter().copied()))
    }

    pub fn at(self, millis: u32) -> Self {
        Self { millis, ..self }
    }

    pub fn inverse(self) -> Self {
        Self { turn: self.turn.inverse(), pushed: self.pushed.inverse(), ..self }
    }

    /// Clockwise from the axis's positive end, or negative.
    pub fn signed_quarters(self) -> f32 {
        let quarters = if self.turn.quarters() == 2 { 2.0 } else { 1.0 };
        if self.pushed.pivot().is_positive() { quarters } else { -quarters }
    }

    /// Its rows in a save file: one for each layer and quarter.
    pub fn moves(self, size: Size) -> impl Iterator<Item = Move> {
        let is_block = self.turn.layers().count() > 1 && !self.turn.is_rotation(size);
        Move::making(size, self.turn).map(move |usual| match is_block {
            false => self.pushed,
            true if usual.pivot() == self.pushed.pivot() => usual,
            true => usual.inverse(),
        })
    }

    /// What it adds to the title's count.
    pub fn count(self, size: Size) -> u32 {
        let repeats =
            if self.turn.quarters() == 2 && size.is_square(self.turn.axis()) { 2 } else { 1 };
        if self.pushed.counts(size) { repeats * self.turn.layers().count() as u32 } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Face, Puzzle};

    #[test]
    fn any_turn_and_its_undoing_come_back_from_their_moves() {
        for size in Size::all_up_to(4) {
            let blocks = Face::ALL.into_iter().flat_map(|face| {
                (0..12)
                    .filter_map(move |n| Turn::from_face(size, face, 0..=n / 3, n as i32 % 3 + 1))
            });
            for forth in blocks.map(|turn| TimedTurn::of_turn(size, turn)) {
                assert_eq!(forth.signed_quarters(), -forth.inverse().signed_quarters());
                for timed in [forth, forth.inverse()] {
                    let moves: Vec<Move> = timed.moves(size).collect();
                    assert_eq!(TimedTurn::of_moves(size, &moves), Some(timed));
                    let counted = moves.iter().filter(|made| made.counts(size)).count();
                    assert_eq!(timed.count(size) as usize, counted);
                    let cube = Cube::solved(Puzzle::oriented(size));
                    let made = cube.after(moves.iter().map(|one| one.turn(size)));
                    assert_eq!(made, cube.after([timed.turn]));
                }
            }
        }
    }
}
