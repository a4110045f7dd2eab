//! A move: a sticker pushed in a direction, which is how players act and `rubik.log` remembers.

use super::{Axis, Direction, Face, Size, Spot, Turn};

/// One row of a save file: a quarter turn, or a half turn where the layer is not square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub spot: Spot,
    pub direction: Direction,
    /// Whether the whole puzzle follows, or only the sticker's layer.
    pub whole: bool,
}

impl Move {
    /// The turn of a face's own layer, as the push on a neighbour that the original logs for it.
    pub fn twist(size: Size, face: Face, clockwise: bool, whole: bool) -> Self {
        let (neighbour, at_end, direction) = match face {
            Face::Up => (Face::Left, false, Direction::Left),
            Face::Left => (Face::Up, false, Direction::Down),
            Face::Front => (Face::Up, true, Direction::Right),
            Face::Right => (Face::Up, true, Direction::Up),
            Face::Down => (Face::Left, true, Direction::Right),
            Face::Back => (Face::Up, false, Direction::Left),
        };
        let position = if at_end { size.area(neighbour) - 1 } else { 0 } as u16;
        let spot = Spot { face: neighbour, position };
        let twist = Self { spot, direction, whole };
        if clockwise { twist } else { twist.inverse() }
    }

    /// The moves that add up to a turn: one for each layer and quarter, or each quarter of a
    /// rotation.
    pub fn making(size: Size, turn: Turn) -> impl Iterator<Item = Self> {
        let axis = turn.axis();
        let whole = turn.is_rotation(size);
        let layers = if whole { 0..=0 } else { turn.layers() };
        let repeats = if turn.quarters() == 2 && size.is_square(axis) { 2 } else { 1 };
        layers.flat_map(move |layer| {
            let (spot, direction) = match axis {
                Axis::X => (size.spot(Face::Front, 0, layer), Direction::Up),
                Axis::Y => {
                    let row = size.layers(axis) - 1 - layer;
                    (size.spot(Face::Front, row, 0), Direction::Left)
                }
                Axis::Z => (size.spot(Face::Up, layer, 0), Direction::Right),
            };
            let clockwise = Self { spot, direction, whole };
            let one = if turn.quarters() == 3 { clockwise.inverse() } else { clockwise };
            std::iter::repeat_n(one, repeats)
        })
    }

    pub fn inverse(self) -> Self {
        let direction = self.direction.opposite();
        Self { direction, ..self }
    }

    /// The face from which this move looks clockwise.
    pub fn pivot(self) -> Face {
        self.spot.face.neighbour(self.direction.turned(1))
    }

    /// Whether the title counts it: rotations are free, also when made by turning an only layer.
    pub fn counts(self, size: Size) -> bool {
        !self.whole && size.layers(self.pivot().axis()) > 1
    }

    pub fn turn(self, size: Size) -> Turn {
        let pivot = self.pivot();
        let axis = pivot.axis();
        let layer = size.layer_of(size.piece(self.spot), axis);
        let layers = if self.whole { 0..=size.layers(axis) - 1 } else { layer..=layer };
        let quarters = match (size.is_square(axis), pivot.is_positive()) {
            (false, _) => 2,
            (true, true) => 1,
            (true, false) => 3,
        };
        Turn::new(size, axis, layers, quarters).expect("a move's spot lies on its puzzle")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Puzzle};

    #[test]
    fn a_pushed_sticker_travels_in_the_direction_of_the_push() {
        let size = Size::STANDARD;
        for spot in size.spots() {
            for direction in Direction::ALL {
                let turn = Move { spot, direction, whole: false }.turn(size);
                assert_eq!(turn.carry(size, spot).face, spot.face.neighbour(direction));
            }
        }
    }

    #[test]
    fn a_twist_turns_the_outer_layer_of_its_face() {
        let size = Size::new([4, 4, 4]).unwrap();
        for face in Face::ALL {
            for (clockwise, quarters) in [(true, 1), (false, -1)] {
                let turn = Move::twist(size, face, clockwise, false).turn(size);
                assert_eq!(Some(turn), Turn::from_face(size, face, 0..=0, quarters));
            }
        }
    }

    #[test]
    fn the_moves_making_a_turn_add_up_to_it() {
        for size in Size::all_up_to(3) {
            let blocks = Face::ALL.into_iter().flat_map(|face| {
                (0..9).filter_map(move |n| Turn::from_face(size, face, 0..=n / 3, n as i32 % 3 + 1))
            });
            for turn in Turn::all_single(size).chain(blocks) {
                let solved = Cube::solved(Puzzle::oriented(size));
                let made = solved.after(Move::making(size, turn).map(|one| one.turn(size)));
                assert_eq!(made, solved.after([turn]));
            }
        }
    }
}
