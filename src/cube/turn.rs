//! A turn: what happens to the puzzle, whoever asked for it.

use std::ops::{Range, RangeInclusive};

use itertools::iproduct;

use super::{Axis, Direction, Face, Rotation, Size, Spot};

/// Neighbouring layers turned together; all of them make a rotation of the whole puzzle.
/// A turn belongs to the size that it was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Turn {
    axis: Axis,
    first: u8,
    last: u8,
    quarters: u8,
}

/// A turn as someone who looks at a face would describe it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenTurn {
    pub face: Face,
    /// The layers that turn, counted from 0 at that face.
    pub depths: RangeInclusive<usize>,
    /// 1, 2 or 3, clockwise.
    pub quarters: u8,
}

impl Turn {
    /// Layers count from 0 at the axis's negative end, and quarters are clockwise from its positive
    /// end. None if that is no turn at all, or one that this size cannot make.
    pub fn new(
        size: Size,
        axis: Axis,
        layers: RangeInclusive<usize>,
        quarters: i32,
    ) -> Option<Self> {
        let quarters = quarters.rem_euclid(4) as u8;
        let fits = !layers.is_empty() && *layers.end() < size.layers(axis);
        let legal = quarters == 2 || (quarters != 0 && size.is_square(axis));
        (fits && legal).then_some(Self {
            axis,
            first: *layers.start() as u8,
            last: *layers.end() as u8,
            quarters,
        })
    }

    /// A rotation of the whole puzzle.
    pub fn whole(size: Size, axis: Axis, quarters: i32) -> Option<Self> {
        Self::new(size, axis, 0..=size.layers(axis) - 1, quarters)
    }

    /// Like [`Turn::new`], with depths from 0 and clockwise quarters both as seen from a face.
    pub fn from_face(
        size: Size,
        face: Face,
        depths: RangeInclusive<usize>,
        quarters: i32,
    ) -> Option<Self> {
        let axis = face.axis();
        if !face.is_positive() {
            return Self::new(size, axis, depths, -(quarters % 4));
        }
        let layer = |depth: &usize| (size.layers(axis) - 1).checked_sub(*depth);
        Self::new(size, axis, layer(depths.end())?..=layer(depths.start())?, quarters)
    }

    /// The reverse of [`Turn::from_face`]. The face must be at one end of the turn's axis.
    pub fn seen_from(self, size: Size, face: Face) -> SeenTurn {
        debug_assert_eq!(face.axis(), self.axis);
        if !face.is_positive() {
            return SeenTurn { face, depths: self.layers(), quarters: 4 - self.quarters };
        }
        let depth = |layer: u8| size.layers(self.axis) - 1 - usize::from(layer);
        SeenTurn { face, depths: depth(self.last)..=depth(self.first), quarters: self.quarters }
    }

    /// As seen from the nearer face, or from the right, top or front if neither is nearer.
    pub fn seen(self, size: Size) -> SeenTurn {
        let faces = [self.axis.face(), self.axis.face().opposite()];
        let [positive, negative] = faces.map(|face| self.seen_from(size, face));
        if negative.depths.start() < positive.depths.start() { negative } else { positive }
    }

    /// Every turn of one layer, by every legal angle. An only layer has none: it would be a
    /// rotation.
    pub fn all_single(size: Size) -> impl Iterator<Item = Self> {
        let axes = Axis::ALL.into_iter().filter(move |&a| size.layers(a) > 1);
        let all = iproduct!(axes, 0..size.longest_side(), 1..4);
        all.filter_map(move |(axis, layer, by)| Self::new(size, axis, layer..=layer, by))
    }

    pub fn axis(self) -> Axis {
        self.axis
    }

    pub fn layers(self) -> RangeInclusive<usize> {
        usize::from(self.first)..=usize::from(self.last)
    }

    /// 1, 2 or 3, clockwise as seen from the positive end of the axis.
    pub fn quarters(self) -> u8 {
        self.quarters
    }

    pub fn inverse(self) -> Self {
        let quarters = 4 - self.quarters;
        Self { quarters, ..self }
    }

    /// The same layers turned by more quarters; none if they then stay as they are.
    pub(super) fn further(self, quarters: u8) -> Option<Self> {
        let quarters = (self.quarters + quarters) % 4;
        (quarters != 0).then_some(Self { quarters, ..self })
    }

    /// What happens to the pieces that turn.
    pub fn rotation(self) -> Rotation {
        Rotation::about(self.axis, self.quarters)
    }

    /// Whether it turns one layer, and that a face's.
    pub fn is_outer(self, size: Size) -> bool {
        self.first == self.last && [0, size.layers(self.axis) - 1].contains(&self.first.into())
    }

    pub fn has_layers_of(self, other: Self) -> bool {
        (self.axis, self.first, self.last) == (other.axis, other.first, other.last)
    }

    pub fn is_rotation(self, size: Size) -> bool {
        self.layers() == (0..=size.layers(self.axis) - 1)
    }

    /// Where the sticker at a spot ends up.
    pub fn carry(self, size: Size, spot: Spot) -> Spot {
        let piece = size.piece(spot);
        if !self.layers().contains(&size.layer_of(piece, self.axis)) {
            return spot;
        }
        size.spot_over(self.rotation().vector(piece), self.carry_face(spot.face))
    }

    /// The face that a turning sticker arrives on.
    pub fn carry_face(self, face: Face) -> Face {
        self.rotation().face(face)
    }

    /// The rows and columns of a face that turn.
    #[inline]
    pub fn patch(self, size: Size, face: Face) -> (Range<usize>, Range<usize>) {
        let count = size.layers(self.axis);
        let (first, last) = self.layers().into_inner();
        if face.axis() == self.axis {
            let outer = if face.is_positive() { count - 1 } else { 0 };
            let rows = if self.layers().contains(&outer) { size.height(face) } else { 0 };
            return (0..rows, 0..size.width(face));
        }
        let span = |direction| match face.neighbour(direction) {
            edge if edge.axis() != self.axis => 0..size.layers(edge.axis()),
            edge if edge.is_positive() => first..last + 1,
            _ => count - 1 - last..count - first,
        };
        (span(Direction::Down), span(Direction::Right))
    }

    /// Calls `visit(from, to, spin)` for every sticker that turns: its index before and after, and
    /// the clockwise quarters that its line gains.
    pub fn for_each_sticker(self, size: Size, mut visit: impl FnMut(usize, usize, u8)) {
        let rotation = self.rotation();
        for face in Face::ALL {
            let (rows, columns) = self.patch(size, face);
            if rows.is_empty() {
                continue;
            }
            let (target, spin) = (rotation.face(face), rotation.spin(face));
            // A face lands rigidly, so one corner and two strides place all of its stickers.
            let (width, area) = (size.width(target) as isize, size.area(target) as isize);
            let (corner, per_row, per_column) = match spin {
                0 => (0, width, 1),
                1 => (width - 1, -1, width),
                2 => (area - 1, -width, -1),
                _ => (area - width, 1, -width),
            };
            let corner = size.offset(target) as isize + corner;
            let (offset, row_length) = (size.offset(face), size.width(face));
            for row in rows {
                for column in columns.clone() {
                    let to = corner + row as isize * per_row + column as isize * per_column;
                    visit(offset + row * row_length + column, to as usize, spin);
                }
            }
        }
    }
}

/// Where the sticker at a spot is after some turns.
pub fn carried(size: Size, spot: Spot, turns: &[Turn]) -> Spot {
    turns.iter().fold(spot, |spot, turn| turn.carry(size, spot))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_strides_agree_with_the_geometry() {
        for size in Size::all_up_to(4) {
            let spots: Vec<Spot> = size.spots().collect();
            let rotations = Axis::ALL.into_iter().filter_map(|axis| Turn::whole(size, axis, 2));
            for turn in Turn::all_single(size).chain(rotations) {
                let mut after = spots.clone();
                turn.for_each_sticker(size, |from, to, _| after[from] = spots[to]);
                let carried: Vec<Spot> = spots.iter().map(|&s| turn.carry(size, s)).collect();
                assert_eq!(after, carried, "{size} {turn:?}");
            }
        }
    }

    #[test]
    fn a_turn_is_seen_from_either_face_as_it_was_made() {
        let size = Size::cube(5);
        for face in Face::ALL {
            let turn = Turn::from_face(size, face, 1..=2, 1).unwrap();
            assert_eq!(turn.seen(size), SeenTurn { face, depths: 1..=2, quarters: 1 });
            let behind = SeenTurn { face: face.opposite(), depths: 2..=3, quarters: 3 };
            assert_eq!(turn.seen_from(size, face.opposite()), behind);
            let middle = Turn::from_face(size, face, 2..=2, 1).unwrap();
            assert_eq!(middle.seen(size).face, face.axis().face());
        }
    }

    #[test]
    fn a_layer_that_is_not_square_makes_only_half_turns() {
        let size = Size::new([3, 2, 3]).unwrap();
        assert!(Turn::from_face(size, Face::Up, 0..=0, 1).is_some());
        assert!(Turn::from_face(size, Face::Right, 0..=0, 1).is_none());
        assert!(Turn::from_face(size, Face::Right, 0..=0, 2).is_some());
        assert!(Turn::from_face(size, Face::Up, 2..=2, 1).is_none());
    }
}
