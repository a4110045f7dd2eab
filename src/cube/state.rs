//! A position: which sticker lies on each spot.

use std::borrow::Borrow;

use super::{Direction, Face, Puzzle, Size, Spot, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Sticker {
    /// The face that this colour covers on a cleared puzzle.
    pub colour: Face,
    /// The edge that its mark points to in orient mode; otherwise always up.
    pub line: Direction,
}

impl Sticker {
    pub fn plain(colour: Face) -> Self {
        let line = Direction::Up;
        Self { colour, line }
    }
}

/// Any arrangement of stickers, reachable by turning or not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    puzzle: Puzzle,
    stickers: Vec<Sticker>,
}

impl Cube {
    pub fn solved(puzzle: Puzzle) -> Self {
        Self::from_fn(puzzle, |spot| Sticker::plain(spot.face))
    }

    /// Asks for each sticker in the order of [`Size::spots`].
    pub fn from_fn(puzzle: Puzzle, sticker_at: impl FnMut(Spot) -> Sticker) -> Self {
        let mut stickers: Vec<Sticker> = puzzle.size.spots().map(sticker_at).collect();
        if !puzzle.orient {
            stickers.iter_mut().for_each(|s| s.line = Direction::Up);
        }
        Self { puzzle, stickers }
    }

    pub fn size(&self) -> Size {
        self.puzzle.size
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// Whether the stickers carry lines that must agree too.
    pub fn orient(&self) -> bool {
        self.puzzle.orient
    }

    /// The same stickers in another mode. A plain one loses their lines.
    pub fn with_orient(&self, orient: bool) -> Self {
        Self::from_fn(Puzzle { orient, ..self.puzzle }, |spot| self.sticker(spot))
    }

    /// With each colour renamed, in the order of [`Face::ALL`].
    pub fn recoloured(&self, names: [Face; 6]) -> Self {
        let renamed = |old: &Sticker| Sticker { colour: names[old.colour.index()], ..*old };
        Self { puzzle: self.puzzle, stickers: self.stickers.iter().map(renamed).collect() }
    }

    /// A smaller cube made of evenly spaced layers of this one, the outer ones among them.
    pub fn shrunk(&self, small: Size) -> Self {
        let [last, small_last] = [self.size(), small].map(|size| size.longest_side() - 1);
        let line = |line: usize| (line * last).div_ceil(small_last.max(1));
        Self::from_fn(Puzzle { size: small, ..self.puzzle }, |spot| {
            let (row, column) = small.row_and_column(spot);
            self.sticker(self.size().spot(spot.face, line(row), line(column)))
        })
    }

    /// In the order of [`Size::spots`].
    pub fn stickers(&self) -> &[Sticker] {
        &self.stickers
    }

    pub fn face(&self, face: Face) -> &[Sticker] {
        &self.stickers[self.puzzle.size.offset(face)..][..self.puzzle.size.area(face)]
    }

    pub fn sticker(&self, spot: Spot) -> Sticker {
        self.stickers[self.puzzle.size.index(spot)]
    }

    /// The colour in one row and column of each face, in the order of [`Face::ALL`].
    pub fn colours_at(&self, row: usize, column: usize) -> [Face; 6] {
        Face::ALL.map(|face| self.sticker(self.size().spot(face, row, column)).colour)
    }

    /// Whether two possible cubes of one size differ only in which colour is which, so that the
    /// same moves solve both.
    pub fn is_alike(&self, other: &Self) -> bool {
        let mut partners = [None; 6];
        self.stickers.iter().zip(other.stickers()).all(|(one, other)| {
            *partners[one.colour.index()].get_or_insert(other.colour) == other.colour
        })
    }

    pub fn set_sticker(&mut self, spot: Spot, sticker: Sticker) {
        let sticker = if self.puzzle.orient { sticker } else { Sticker::plain(sticker.colour) };
        self.stickers[self.puzzle.size.index(spot)] = sticker;
    }

    /// The one way in which stickers move.
    pub fn apply(&mut self, turn: Turn) {
        let mut arrivals = Vec::with_capacity(32);
        turn.for_each_sticker(self.puzzle.size, |from, to, spin| {
            let mut sticker = self.stickers[from];
            if self.puzzle.orient {
                sticker.line = sticker.line.turned(spin);
            }
            arrivals.push((to as u16, sticker));
        });
        for (to, sticker) in arrivals {
            self.stickers[usize::from(to)] = sticker;
        }
    }

    pub fn after(&self, turns: impl IntoIterator<Item = impl Borrow<Turn>>) -> Self {
        let mut cube = self.clone();
        turns.into_iter().for_each(|turn| cube.apply(*turn.borrow()));
        cube
    }

    /// Whether each face is uniform. Faces are not compared, so any way up counts.
    pub fn is_solved(&self) -> bool {
        Face::ALL.into_iter().all(|face| self.face(face).windows(2).all(|pair| pair[0] == pair[1]))
    }
}

const _: () = assert!(6 * Size::MAX_SIDE * Size::MAX_SIDE <= u16::MAX as usize);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_and_its_inverse_restore_every_size() {
        for size in Size::all_up_to(4) {
            let solved = Cube::solved(Puzzle::oriented(size));
            for turn in Turn::all_single(size) {
                assert!(!solved.after([turn]).is_solved(), "{size} {turn:?}");
                assert_eq!(solved.after([turn, turn.inverse()]), solved);
            }
        }
    }

    #[test]
    fn a_turned_centre_matters_only_in_orient_mode() {
        let size = Size::STANDARD;
        let turn = |face| Turn::from_face(size, face, 0..=0, 1).unwrap();
        let (right, up) = (turn(Face::Right), turn(Face::Up));
        let spin_centres = || [right, up].into_iter().cycle().take(2 * 105);
        assert!(Cube::solved(Puzzle::plain(size)).after(spin_centres()).is_solved());
        assert!(!Cube::solved(Puzzle::oriented(size)).after(spin_centres()).is_solved());
    }
}
