//! A cube as numbered points, on which a whole algorithm is one table look-up.

use std::collections::HashMap;

use crate::cube::{Cube, Direction, Face, Size, Spot, Turn, Vector};

/// The index of a spot. On a 3x3x3, 24 more follow: the four ways for each centre's line to point.
/// A sticker is known by the point where it belongs.
pub type Point = u8;

const POINTS: usize = 128;

/// A set of points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points(u128);

impl Points {
    pub fn contains(self, point: Point) -> bool {
        self.0 >> point & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Point> {
        let without_lowest = |&rest: &u128| Some(rest & rest.wrapping_sub(1));
        let rests = std::iter::successors(Some(self.0), without_lowest);
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as Point)
    }

    pub fn survives(self, shuffle: &Shuffle) -> bool {
        self.iter().all(|point| self.contains(shuffle.of(point)))
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        Self(points.into_iter().fold(0, |set, point| set | 1 << point))
    }
}

/// Where each point is sent. A position is the shuffle that leads to it from the solved cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffle([Point; POINTS]);

impl Shuffle {
    fn none() -> Self {
        Self(std::array::from_fn(|point| point as Point))
    }

    pub fn of(&self, point: Point) -> Point {
        self.0[usize::from(point) % POINTS]
    }

    pub fn then(&self, next: &Self) -> Self {
        Self(self.0.map(|point| next.of(point)))
    }
}

/// What no turn changes about a sticker, and so tells it from the others.
#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    /// Its own colour, the next one clockwise round the piece, and its kind of place.
    Rim(Face, Face, Kind),
    /// Its colour and, if its line tells, the corner of the face where it belongs.
    Centre(Face, Option<usize>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Corner,
    /// The two halves of a 4x4x4 edge are mirror images, and have opposite signs.
    Edge(i32),
    Centre,
}

struct Cell {
    spot: Spot,
    piece: Vector,
    kind: Kind,
    /// The next sticker clockwise round the piece.
    next: usize,
    /// The quarter of its face, clockwise from the upper left.
    quadrant: usize,
}

pub struct Board {
    pub size: Size,
    cells: Vec<Cell>,
}

impl Board {
    pub fn new(size: Size) -> Self {
        let cell = |spot: Spot| {
            let piece = size.piece(spot);
            let handedness =
                |other: &Spot| spot.face.normal().cross(other.face.normal()).dot(piece);
            let others: Vec<Spot> = size.spots_of(piece).filter(|&other| other != spot).collect();
            let next = others.iter().copied().min_by_key(handedness).unwrap_or(spot);
            let kind = [Kind::Centre, Kind::Edge(handedness(&next)), Kind::Corner][others.len()];
            let towards = |direction| piece.dot(spot.face.vector(direction)) > 0;
            let quadrant = match (towards(Direction::Down), towards(Direction::Right)) {
                (false, false) => 0,
                (false, true) => 1,
                (true, true) => 2,
                (true, false) => 3,
            };
            Cell { spot, piece, kind, next: size.index(next), quadrant }
        };
        Self { size, cells: size.spots().map(cell).collect() }
    }

    pub fn point(&self, spot: Spot) -> Point {
        self.size.index(spot) as Point
    }

    /// The point that follows a centre's line: its own, unless that centre can turn on the spot.
    pub fn line_point(&self, spot: Spot) -> Point {
        if self.has_fixed_centres() { self.pointer(spot.face, 0) } else { self.point(spot) }
    }

    pub fn spot(&self, point: Point) -> Spot {
        self.cell(point).spot
    }

    pub fn piece(&self, point: Point) -> Vector {
        self.cell(point).piece
    }

    /// Whether two edge stickers lie side by side, along one edge of one face.
    pub fn side_by_side(&self, a: Point, b: Point) -> bool {
        let face = |cell: usize| self.cells[cell].spot.face;
        let (a, b) = (self.cell(a), self.cell(b));
        a.spot.face == b.spot.face && face(a.next) == face(b.next)
    }

    pub fn shuffle(&self, turns: &[Turn]) -> Shuffle {
        turns.iter().fold(Shuffle::none(), |so_far, turn| {
            let mut step = Shuffle::none();
            turn.for_each_sticker(self.size, |from, to, spin| {
                step.0[from] = to as Point;
                if self.has_fixed_centres() && self.cells[from].kind == Kind::Centre {
                    let (from, to) = (self.cells[from].spot.face, self.cells[to].spot.face);
                    for line in 0..4 {
                        let spun = self.pointer(to, line + usize::from(spin));
                        step.0[usize::from(self.pointer(from, line))] = spun;
                    }
                }
            });
            so_far.then(&step)
        })
    }

    /// Recognises every sticker of a cube, given the face that each colour is to cover.
    pub fn position(&self, cube: &Cube, face_for: [Face; 6]) -> Option<Shuffle> {
        let colour = |cell: usize| face_for[cube.stickers()[cell].colour.index()];
        // A corner's line keeps its bearing to the corner, so it shows its face's final direction.
        let bearing =
            |cell: usize| cube.stickers()[cell].line.index() + 4 - self.cells[cell].quadrant;
        let mut homes = self.homes(cube.orient());
        let mut position = Shuffle::none();
        let mut upright = [0; 6];
        let (rim, centres): (Vec<usize>, Vec<usize>) =
            (0..self.cells.len()).partition(|&cell| self.cells[cell].kind != Kind::Centre);
        for cell in rim {
            let Cell { next, kind, .. } = self.cells[cell];
            let home = homes.get_mut(&Likeness::Rim(colour(cell), colour(next), kind))?.pop()?;
            position.0[home] = cell as Point;
            if kind == Kind::Corner {
                upright[colour(cell).index()] = (bearing(cell) + self.cells[home].quadrant) % 4;
            }
        }
        for cell in centres {
            let (face, upright) = (colour(cell), upright[colour(cell).index()]);
            let quadrant =
                self.lines_place_centres(cube.orient()).then(|| (upright + 8 - bearing(cell)) % 4);
            position.0[homes.get_mut(&Likeness::Centre(face, quadrant))?.pop()?] = cell as Point;
            if self.has_fixed_centres() {
                let askew = cube.stickers()[cell].line.index() + 4 - upright;
                let pointer = self.pointer(self.cells[cell].spot.face, askew);
                position.0[usize::from(self.pointer(face, 0))] = pointer;
            }
        }
        Some(position)
    }

    fn homes(&self, orient: bool) -> HashMap<Likeness, Vec<usize>> {
        let mut homes = HashMap::<_, Vec<_>>::new();
        for (home, cell) in self.cells.iter().enumerate() {
            let face = cell.spot.face;
            let likeness = match cell.kind {
                Kind::Centre => Likeness::Centre(
                    face,
                    self.lines_place_centres(orient).then_some(cell.quadrant),
                ),
                kind => Likeness::Rim(face, self.cells[cell.next].spot.face, kind),
            };
            homes.entry(likeness).or_default().push(home);
        }
        homes
    }

    fn has_fixed_centres(&self) -> bool {
        self.size == Size::STANDARD
    }

    fn lines_place_centres(&self, orient: bool) -> bool {
        orient && !self.has_fixed_centres()
    }

    fn pointer(&self, face: Face, quarters: usize) -> Point {
        (self.cells.len() + 4 * face.index() + quarters % 4) as Point
    }

    fn cell(&self, point: Point) -> &Cell {
        let point = usize::from(point);
        match point.checked_sub(self.cells.len()) {
            None => &self.cells[point],
            Some(pointer) => {
                &self.cells[self.size.index(self.size.spot(Face::ALL[pointer / 4], 1, 1))]
            }
        }
    }
}
