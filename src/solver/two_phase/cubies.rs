//! A 3x3x3 as permutations of its stickers, with its face turns and its symmetries.
//!
//! A point is a vector: 3 towards the face that it lies on, and 2 towards each other face of its
//! piece. A centre has four points, 1 towards each neighbour, for the ways that its line can lie.

use std::sync::LazyLock;

use crate::cube::{Axis, Cube, Direction, Face, Size, Turn, Vector};
use crate::solver::pieces::{Goal, Permutation};

const SIZE: Size = Size::STANDARD;

/// A turn's number is 3 times its face's place here, plus its clockwise quarters, less 1.
const FACES: [Face; 6] = [Face::Up, Face::Down, Face::Right, Face::Left, Face::Front, Face::Back];
pub const TURNS: usize = 18;
/// The turns that phase two lacks, as bits: an octal digit for each face, the top last.
pub const SIDE_QUARTERS: u32 = 0o555500;
/// Any turn of the top or bottom, and half turns of the sides.
pub const PHASE_TWO_TURNS: [usize; 10] = [0, 1, 2, 3, 4, 5, 7, 10, 13, 16];

pub fn turn(number: usize) -> Turn {
    Turn::from_face(SIZE, FACES[number / 3], 0..=0, number as i32 % 3 + 1).expect("faces can turn")
}

pub fn inverse_turn(number: usize) -> usize {
    number + 2 - 2 * (number % 3)
}

/// No face, for the start of a sequence.
pub const NO_FACE: usize = 6;

/// The turns that may follow one of the face `last`, as bits. Opposite faces come in one order.
#[inline]
pub fn turns_after(last: usize) -> u32 {
    [0o777770, 0o777700, 0o777077, 0o770077, 0o707777, 0o007777, 0o777777][last]
}

pub type Stickers = Permutation<[u8; 24]>;

/// Takes each point to where its sticker now is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cubies {
    /// Three points a corner, the first on the top or bottom.
    pub corners: Stickers,
    /// Two points an edge, the first on the top or bottom or else on the front or back. The last
    /// four edges are those of the equator.
    pub edges: Stickers,
    /// Four points a face, clockwise, in the order of the turns.
    pub centres: Stickers,
}

/// Those of the corners, the edges and the centres.
static POINTS: LazyLock<[Vec<Vector>; 3]> = LazyLock::new(|| {
    let stickers = |count| {
        let mut spots: Vec<_> =
            SIZE.spots().filter(|&spot| SIZE.spots_of(SIZE.piece(spot)).count() == count).collect();
        spots.sort_by_key(|&spot| {
            let (piece, axis) = (SIZE.piece(spot), spot.face.axis());
            (piece[Axis::Y] == 0, piece, axis != Axis::Y, axis != Axis::Z)
        });
        spots.into_iter().map(|spot| SIZE.piece(spot) + spot.face.normal()).collect()
    };
    let lines = |face: Face| Direction::ALL.map(|line| face.normal() * 3 + face.vector(line));
    [stickers(3), stickers(2), FACES.into_iter().flat_map(lines).collect()]
});

pub static TURN_CUBIES: LazyLock<[Cubies; TURNS]> = LazyLock::new(|| {
    std::array::from_fn(|number| {
        let (normal, rotation) = (FACES[number / 3].normal(), turn(number).rotation());
        Cubies::mapping(|point| if point.dot(normal) >= 2 { rotation.vector(point) } else { point })
    })
});

/// The symmetries that keep top and bottom on their axis. The first eight keep all three axes.
pub static UPRIGHT_SYMMETRIES: LazyLock<[Cubies; 16]> = LazyLock::new(|| {
    std::array::from_fn(|bits| {
        let sign = |bit: usize| if bits >> bit & 1 == 0 { 1 } else { -1 };
        Cubies::mapping(|Vector([x, y, z])| {
            let (x, z) = if bits < 8 { (x, z) } else { (z, x) };
            Vector([x * sign(0), y * sign(1), z * sign(2)])
        })
    })
});

/// Rotations about a diagonal, which bring each axis upright in turn.
pub static TILTS: LazyLock<[Cubies; 3]> = LazyLock::new(|| {
    [0, 1, 2].map(|by| Cubies::mapping(|point| Vector([0, 1, 2].map(|i| point.0[(i + by) % 3]))))
});

impl Cubies {
    pub const SOLVED: Self = Self {
        corners: Stickers::IDENTITY,
        edges: Stickers::IDENTITY,
        centres: Stickers::IDENTITY,
    };

    fn mapping(image: impl Fn(Vector) -> Vector) -> Self {
        let [corners, edges, centres] = POINTS.each_ref().map(|points| {
            let place = |&point| points.iter().position(|&other| other == image(point));
            Stickers::padded(points.iter().map(|point| place(point).expect("points go to points")))
        });
        Self { corners, edges, centres }
    }

    /// The position must have passed the checks with `goal`. A plain cube's centres count as right.
    pub fn of(cube: &Cube, goal: Goal) -> Self {
        let colours = goal.colours();
        let home = |spot| {
            let face = colours.iter().position(|&colour| colour == cube.sticker(spot).colour);
            Face::ALL[face.unwrap_or_default()].normal()
        };
        let to_homes = Self::mapping(|point| {
            let face = Face::towards(Vector(point.0.map(|part| part / 3)));
            let piece = Vector(point.0.map(|part| part / 2 * 2));
            let spot = SIZE.spot_over(piece, face);
            if piece != face.normal() * 2 {
                return SIZE.spots_of(piece).fold(home(spot), |sum, other| sum + home(other) * 2);
            }
            let spin = 4 + cube.sticker(spot).line.index() - goal.sticker(spot).line.index();
            let line = Direction::ALL.into_iter().find(|&line| point.dot(face.vector(line)) == 1);
            line.map_or(point, |line| face.normal() * 3 + face.vector(line.turned(8 - spin as u8)))
        });
        to_homes.inverse()
    }

    #[inline]
    pub fn then(&self, next: &Self) -> Self {
        Self {
            corners: self.corners.then(&next.corners),
            edges: self.edges.then(&next.edges),
            centres: self.centres.then(&next.centres),
        }
    }

    pub fn inverse(&self) -> Self {
        Self {
            corners: self.corners.inverse(),
            edges: self.edges.inverse(),
            centres: self.centres.inverse(),
        }
    }

    /// The same pattern, rotated or mirrored.
    pub fn under(&self, symmetry: &Self) -> Self {
        symmetry.inverse().then(self).then(symmetry)
    }

    pub fn is_solved(&self, orient: bool) -> bool {
        [self.corners, self.edges] == [Stickers::IDENTITY; 2]
            && (!orient || self.centres == Stickers::IDENTITY)
    }
}

/// The number of the turn that each turn becomes under a symmetry.
pub fn turns_under(symmetry: &Cubies) -> [usize; TURNS] {
    TURN_CUBIES.map(|turn| {
        let image = turn.under(symmetry);
        TURN_CUBIES.iter().position(|other| *other == image).expect("turns go to turns")
    })
}
