//! Axes, faces and directions on a face, and the vectors that relate them.

use std::ops::{Add, Index, Mul, Neg};

/// A place or direction in space: x to the right, y up, z towards the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Vector(pub [i32; 3]);

impl Vector {
    pub fn dot(self, other: Self) -> i32 {
        let (a, b) = (self.0, other.0);
        a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
    }

    pub fn cross(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        Self([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]])
    }

    /// This vector after clockwise quarter turns, seen from the positive end of `axis`.
    pub fn turned(self, axis: Axis, quarters: u8) -> Self {
        let (u, v) = ((axis as usize + 1) % 3, (axis as usize + 2) % 3);
        let mut turned = self.0;
        (turned[u], turned[v]) = match quarters % 4 {
            0 => (self.0[u], self.0[v]),
            1 => (self.0[v], -self.0[u]),
            2 => (-self.0[u], -self.0[v]),
            _ => (-self.0[v], self.0[u]),
        };
        Self(turned)
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i] + other.0[i]))
    }
}

impl Mul<i32> for Vector {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self(self.0.map(|part| part * factor))
    }
}

impl Neg for Vector {
    type Output = Self;
    fn neg(self) -> Self {
        self * -1
    }
}

impl Index<Axis> for Vector {
    type Output = i32;
    fn index(&self, axis: Axis) -> &i32 {
        &self.0[axis as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Axis {
    X,
    Y,
    Z,
}

impl Axis {
    pub const ALL: [Self; 3] = [Self::X, Self::Y, Self::Z];

    /// The face at the positive end, from which turns about this axis are called clockwise.
    pub fn face(self) -> Face {
        [Face::Right, Face::Up, Face::Front][self as usize]
    }
}

/// A side of the puzzle, numbered as in the save file. Also a colour: the one that starts there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Face {
    Up,
    Left,
    Front,
    Right,
    Down,
    Back,
}

impl Face {
    pub const ALL: [Self; 6] =
        [Self::Up, Self::Left, Self::Front, Self::Right, Self::Down, Self::Back];
    /// As facelet strings list them.
    pub const FACELET_ORDER: [Self; 6] =
        [Self::Up, Self::Right, Self::Front, Self::Down, Self::Left, Self::Back];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// The face that a vector along one axis points at.
    pub fn towards(vector: Vector) -> Self {
        match vector.0.map(i32::signum) {
            [1, _, _] => Self::Right,
            [-1, _, _] => Self::Left,
            [_, 1, _] => Self::Up,
            [_, -1, _] => Self::Down,
            [_, _, 1] => Self::Front,
            _ => Self::Back,
        }
    }

    /// Given the colour on each face, the face that has each colour.
    pub fn homes(colours: [Self; 6]) -> [Self; 6] {
        let mut homes = Self::ALL;
        Self::ALL.into_iter().zip(colours).for_each(|(face, colour)| homes[colour.index()] = face);
        homes
    }

    pub fn letter(self) -> char {
        ['U', 'L', 'F', 'R', 'D', 'B'][self.index()]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|face| face.letter() == letter)
    }

    pub fn opposite(self) -> Self {
        Self::towards(-self.normal())
    }

    pub fn axis(self) -> Axis {
        [Axis::Y, Axis::X, Axis::Z, Axis::X, Axis::Y, Axis::Z][self.index()]
    }

    /// Whether this face is at the positive end of its axis.
    pub fn is_positive(self) -> bool {
        self.axis().face() == self
    }

    pub fn normal(self) -> Vector {
        const NORMALS: [[i32; 3]; 6] =
            [[0, 1, 0], [-1, 0, 0], [0, 0, 1], [1, 0, 0], [0, -1, 0], [0, 0, -1]];
        Vector(NORMALS[self.index()])
    }

    /// The face beyond this one's edge in a direction.
    pub fn neighbour(self, direction: Direction) -> Self {
        use Face::{Back, Down, Front, Left, Right, Up};
        const NEIGHBOURS: [[Face; 4]; 6] = [
            [Back, Right, Front, Left],
            [Up, Front, Down, Back],
            [Up, Right, Down, Left],
            [Up, Back, Down, Front],
            [Front, Right, Back, Left],
            [Down, Right, Up, Left],
        ];
        NEIGHBOURS[self.index()][direction.index()]
    }

    /// Where a direction on this face points in space.
    pub fn vector(self, direction: Direction) -> Vector {
        self.neighbour(direction).normal()
    }

    /// The direction that leads to another face; none to itself or its opposite.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.neighbour(direction) == other)
    }
}

/// A direction on a face, numbered as in the save file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// This direction after clockwise quarter turns.
    pub fn turned(self, quarters: u8) -> Self {
        Self::ALL[(self.index() + usize::from(quarters)) % 4]
    }

    pub fn opposite(self) -> Self {
        self.turned(2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_is_drawn_as_seen_from_outside() {
        for face in Face::ALL {
            for direction in Direction::ALL {
                let right = face.vector(direction.turned(1));
                assert_eq!(right.cross(face.vector(direction)), face.normal());
            }
        }
    }

    #[test]
    fn a_clockwise_turn_of_the_right_face_lifts_the_front() {
        let lifted = Face::Front.normal().turned(Axis::X, 1);
        assert_eq!(Face::towards(lifted), Face::Up);
    }
}
