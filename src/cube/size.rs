//! The shape of a puzzle, and the places of its stickers.

use std::fmt;
use std::str::FromStr;

use super::{Axis, Direction, Face, Vector};

/// The number of layers along x, y and z, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size([u8; 3]);

/// The place of a sticker: `position` is `row * width + column` on its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spot {
    pub face: Face,
    pub position: u16,
}

impl Size {
    pub const MAX_SIDE: usize = 100;
    pub const STANDARD: Self = Self([3; 3]);

    pub fn new(sides: [usize; 3]) -> Result<Self, String> {
        match sides.iter().find(|s| !(1..=Self::MAX_SIDE).contains(s)) {
            Some(side) => Err(Self::bad_side(side)),
            None => Ok(Self(sides.map(|side| side as u8))),
        }
    }

    fn bad_side(side: impl fmt::Display) -> String {
        format!("a side of {side} is not between 1 and {}", Self::MAX_SIDE)
    }

    pub fn sides(self) -> [usize; 3] {
        self.0.map(usize::from)
    }

    pub fn layers(self, axis: Axis) -> usize {
        usize::from(self.0[axis as usize])
    }

    pub fn longest_side(self) -> usize {
        self.sides().into_iter().fold(1, usize::max)
    }

    /// The same shape with its sides in rising order, as records are kept.
    pub fn sorted(mut self) -> Self {
        self.0.sort_unstable();
        self
    }

    /// The common side, if all three are equal.
    pub fn cube_side(self) -> Option<usize> {
        let [x, y, z] = self.sides();
        (x == y && y == z).then_some(x)
    }

    /// Whether the layers across an axis are square, and so can make quarter turns.
    pub fn is_square(self, axis: Axis) -> bool {
        self.0[(axis as usize + 1) % 3] == self.0[(axis as usize + 2) % 3]
    }

    pub fn width(self, face: Face) -> usize {
        self.layers(face.neighbour(Direction::Right).axis())
    }

    pub fn height(self, face: Face) -> usize {
        self.layers(face.neighbour(Direction::Up).axis())
    }

    pub fn area(self, face: Face) -> usize {
        self.width(face) * self.height(face)
    }

    pub fn sticker_count(self) -> usize {
        let [x, y, z] = self.sides();
        2 * (x * y + y * z + z * x)
    }

    /// The number of stickers on the faces before this one.
    pub fn offset(self, face: Face) -> usize {
        let [x, y, z] = self.sides();
        let (top, side, front) = (x * z, z * y, x * y);
        match face {
            Face::Up => 0,
            Face::Left => top,
            Face::Front => top + side,
            Face::Right => top + side + front,
            Face::Down => top + 2 * side + front,
            Face::Back => 2 * top + 2 * side + front,
        }
    }

    /// A spot's place in [`Size::spots`].
    pub fn index(self, spot: Spot) -> usize {
        self.offset(spot.face) + usize::from(spot.position)
    }

    /// Every spot, face by face and row by row.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        Face::ALL.into_iter().flat_map(move |f| self.spots_on(f))
    }

    pub fn spots_on(self, face: Face) -> impl Iterator<Item = Spot> {
        (0..self.area(face) as u16).map(move |position| Spot { face, position })
    }

    /// Every spot, in the order of a facelet string.
    pub fn facelets(self) -> impl Iterator<Item = Spot> {
        Face::FACELET_ORDER.into_iter().flat_map(move |face| self.facelets_on(face))
    }

    /// Row by row. The back is read as seen by walking round the puzzle, which is upside down in
    /// our net.
    pub fn facelets_on(self, face: Face) -> impl Iterator<Item = Spot> {
        let last = self.area(face) as u16 - 1;
        (0..=last)
            .map(move |n| Spot { face, position: if face == Face::Back { last - n } else { n } })
    }

    pub fn spot(self, face: Face, row: usize, column: usize) -> Spot {
        let position = (row * self.width(face) + column) as u16;
        Spot { face, position }
    }

    pub fn row_and_column(self, spot: Spot) -> (usize, usize) {
        let (position, width) = (usize::from(spot.position), self.width(spot.face));
        (position / width, position % width)
    }

    /// The centre of the piece under a spot.
    pub fn piece(self, spot: Spot) -> Vector {
        let face = spot.face;
        let (row, column) = self.row_and_column(spot);
        let from_middle = |index: usize, count: usize| 2 * index as i32 + 1 - count as i32;
        face.normal() * (self.layers(face.axis()) as i32 - 1)
            + face.vector(Direction::Right) * from_middle(column, self.width(face))
            + face.vector(Direction::Down) * from_middle(row, self.height(face))
    }

    /// The layer that holds a piece, counted from the negative end of an axis.
    pub fn layer_of(self, piece: Vector, axis: Axis) -> usize {
        ((piece[axis] + self.layers(axis) as i32 - 1) / 2) as usize
    }

    /// Those along which a piece lies in neither an outer nor a middle layer.
    pub fn inner_axes(self, piece: Vector) -> impl Iterator<Item = Axis> {
        let is_inner =
            move |&axis: &Axis| ![0, self.layers(axis) as i32 - 1].contains(&piece[axis].abs());
        Axis::ALL.into_iter().filter(is_inner)
    }

    /// The spot of a face that lies over a piece, however deep the piece is.
    pub fn spot_over(self, piece: Vector, face: Face) -> Spot {
        let index = |direction, count: usize| {
            ((piece.dot(face.vector(direction)) + count as i32 - 1) / 2) as usize
        };
        let row = index(Direction::Down, self.height(face));
        self.spot(face, row, index(Direction::Right, self.width(face)))
    }

    /// The spots of all the stickers of a piece, in face order.
    pub fn spots_of(self, piece: Vector) -> impl Iterator<Item = Spot> {
        Face::ALL
            .into_iter()
            .filter(move |face| piece.dot(face.normal()) == self.layers(face.axis()) as i32 - 1)
            .map(move |face| self.spot_over(piece, face))
    }

    /// Likewise, of the piece under a spot.
    pub fn piece_spots(self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.spots_of(self.piece(spot))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [x, y, z] = self.0;
        write!(out, "{x}x{y}x{z}")
    }
}

/// Reads `4` or `3x3x2`.
impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let misshapen = || format!("{text:?} is not a size such as 4 or 3x3x2");
        let side = |part: &str| {
            let part = part.trim();
            let digits = part.strip_prefix('-').unwrap_or(part);
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(misshapen());
            }
            part.parse().map_err(|_| Self::bad_side(part))
        };
        let sides: Result<Vec<usize>, _> = text.split(['x', 'X', '×']).map(side).collect();
        match sides?[..] {
            [side] => Self::new([side; 3]),
            [x, y, z] => Self::new([x, y, z]),
            _ => Err(misshapen()),
        }
    }
}

#[cfg(test)]
impl Size {
    /// Every shape with sides up to `longest`.
    pub fn all_up_to(longest: usize) -> impl Iterator<Item = Self> {
        let sides = itertools::iproduct!(1..=longest, 1..=longest, 1..=longest);
        sides.map(|sides| Self::new(sides.into()).unwrap())
    }

    /// From a text such as "3x3x2".
    pub fn of(text: &str) -> Self {
        text.parse().unwrap()
    }

    pub fn cube(side: usize) -> Self {
        Self::new([side; 3]).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spots_are_numbered_in_order_and_found_again_from_their_pieces() {
        for size in Size::all_up_to(4) {
            assert_eq!(size.spots().count(), size.sticker_count());
            for (index, spot) in size.spots().enumerate() {
                assert_eq!(size.index(spot), index);
                assert!(size.spots_of(size.piece(spot)).any(|found| found == spot));
            }
        }
    }

    #[test]
    fn sizes_are_read_as_one_side_or_three() {
        assert_eq!("4".parse(), Size::new([4, 4, 4]));
        assert_eq!("3X3x2".parse(), Size::new([3, 3, 2]));
        for text in ["0", "101", "-3", "3x3x99999999999999999999"] {
            assert!(text.parse::<Size>().unwrap_err().contains("between 1 and 100"));
        }
        for text in ["", "3x3", "3x3x3x3", "three"] {
            assert!(text.parse::<Size>().unwrap_err().contains("such as"));
        }
    }
}
