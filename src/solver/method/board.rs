//! A cube as numbered points, on which a whole algorithm is one table look-up.

use hashbrown::HashMap;

use crate::cube::{Cube, Direction, Face, Size, Spot, Turn, Vector};
use crate::solver::pieces::Permutation;

/// The index of a spot. On a 3x3x3, 24 more follow: the four ways for each centre's line to point.
/// A sticker is known by the point where it belongs.
pub type BoardPoint = u8;

const POINTS: usize = 128;

/// A set of points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointSet(u128);

impl PointSet {
    pub fn contains(self, point: BoardPoint) -> bool {
        self.0 >> point & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = BoardPoint> {
        let without_lowest = |&rest: &u128| Some(rest & rest.wrapping_sub(1));
        let rests = std::iter::successors(Some(self.0), without_lowest);
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as BoardPoint)
    }

    pub fn survives(self, permutation: &BoardPermutation) -> bool {
        self.iter().all(|point| self.contains(permutation.of(point)))
    }
}

impl FromIterator<BoardPoint> for PointSet {
    fn from_iter<I: IntoIterator<Item = BoardPoint>>(points: I) -> Self {
        Self(points.into_iter().fold(0, |set, point| set | 1 << point))
    }
}

/// Where each point is sent. A position is the permutation that leads to it from the solved cube.
pub type BoardPermutation = Permutation<[BoardPoint; POINTS]>;

/// What no turn changes about a sticker, and so tells it from the others.
#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    /// Its own colour, the next one clockwise round the piece, and its kind of place.
    Rim(Face, Face, PieceKind),
    /// Its colour and, if its line tells, the corner of the face where it belongs.
    Centre(Face, Option<usize>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum PieceKind {
    Corner,
    /// The two halves of a 4x4x4 edge are mirror images, and have opposite signs.
    Edge(i32),
    Centre,
}

struct Cell {
    spot: Spot,
    piece: Vector,
    kind: PieceKind,
    /// The next sticker clockwise round the piece.
    next: usize,
    /// The quarter of its face, clockwise from the upper left.
    quadrant: usize,
}

pub struct MethodBoard {
    pub size: Size,
    cells: Vec<Cell>,
}

impl MethodBoard {
    pub fn new(size: Size) -> Self {
        let cell = |spot: Spot| {
            let piece = size.piece(spot);
            let handedness =
                |other: &Spot| spot.face.normal().cross(other.face.normal()).dot(piece);
            let others: Vec<Spot> = size.spots_of(piece).filter(|&other| other != spot).collect();
            let next = others.iter().copied().min_by_key(handedness).unwrap_or(spot);
            let kind = [PieceKind::Centre, PieceKind::Edge(handedness(&next)), PieceKind::Corner]
                [others.len()];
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

    pub fn point(&self, spot: Spot) -> BoardPoint {
        self.size.index(spot) as BoardPoint
    }

    /// The point that follows a centre's line: its own, unless that centre can turn on the spot.
    pub fn line_point(&self, spot: Spot) -> BoardPoint {
        if self.has_fixed_centres() { self.pointer(spot.face, 0) } else { self.point(spot) }
    }

    pub fn spot(&self, point: BoardPoint) -> Spot {
        self.cell(point).spot
    }

    pub fn piece(&self, point: BoardPoint) -> Vector {
        self.cell(point).piece
    }

    /// All the stickers of the piece at a point.
    pub fn piece_spots(&self, point: BoardPoint) -> impl Iterator<Item = Spot> + use<> {
        self.size.spots_of(self.piece(point))
    }

    /// Whether two edge stickers lie side by side, along one edge of one face.
    pub fn side_by_side(&self, a: BoardPoint, b: BoardPoint) -> bool {
        let face = |cell: usize| self.cells[cell].spot.face;
        let (a, b) = (self.cell(a), self.cell(b));
        a.spot.face == b.spot.face && face(a.next) == face(b.next)
    }

    pub fn permutation(&self, turns: &[Turn]) -> BoardPermutation {
        turns.iter().fold(Permutation::IDENTITY, |so_far, turn| {
            let mut steps = Vec::new();
            turn.for_each_sticker(self.size, |from, to, spin| {
                steps.push((from, to));
                if self.has_fixed_centres() && self.cells[from].kind == PieceKind::Centre {
                    let (from, to) = (self.cells[from].spot.face, self.cells[to].spot.face);
                    for line in 0..4 {
                        let spun = self.pointer(to, line + usize::from(spin));
                        steps.push((self.pointer(from, line).into(), spun.into()));
                    }
                }
            });
            so_far.then(&Permutation::from_steps(steps))
        })
    }

    /// Recognises every sticker of a cube, given the face that each colour is to cover.
    pub fn position(&self, cube: &Cube, face_for: [Face; 6]) -> Option<BoardPermutation> {
        let colour = |cell: usize| face_for[cube.stickers()[cell].colour.index()];
        // The angle between a corner sticker's line and its corner never changes, so it tells which
        // way the lines of its face must point in the end.
        let bearing =
            |cell: usize| cube.stickers()[cell].line.index() + 4 - self.cells[cell].quadrant;
        let mut homes = self.homes(cube.orient());
        let mut steps = Vec::new();
        let mut upright = [0; 6];
        let (rim, centres): (Vec<usize>, Vec<usize>) =
            (0..self.cells.len()).partition(|&cell| self.cells[cell].kind != PieceKind::Centre);
        for cell in rim {
            let Cell { next, kind, .. } = self.cells[cell];
            let home = homes.get_mut(&Likeness::Rim(colour(cell), colour(next), kind))?.pop()?;
            steps.push((home, cell));
            if kind == PieceKind::Corner {
                upright[colour(cell).index()] = (bearing(cell) + self.cells[home].quadrant) % 4;
            }
        }
        for cell in centres {
            let (face, upright) = (colour(cell), upright[colour(cell).index()]);
            let quadrant =
                self.lines_place_centres(cube.orient()).then(|| (upright + 8 - bearing(cell)) % 4);
            steps.push((homes.get_mut(&Likeness::Centre(face, quadrant))?.pop()?, cell));
            if self.has_fixed_centres() {
                let askew = cube.stickers()[cell].line.index() + 4 - upright;
                let pointer = self.pointer(self.cells[cell].spot.face, askew);
                steps.push((self.pointer(face, 0).into(), pointer.into()));
            }
        }
        Some(Permutation::from_steps(steps))
    }

    fn homes(&self, orient: bool) -> HashMap<Likeness, Vec<usize>> {
        let mut homes = HashMap::<_, Vec<_>>::new();
        for (home, cell) in self.cells.iter().enumerate() {
            let face = cell.spot.face;
            let quadrant = self.lines_place_centres(orient).then_some(cell.quadrant);
            let likeness = match cell.kind {
                PieceKind::Centre => Likeness::Centre(face, quadrant),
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

    fn pointer(&self, face: Face, quarters: usize) -> BoardPoint {
        (self.cells.len() + 4 * face.index() + quarters % 4) as BoardPoint
    }

    fn cell(&self, point: BoardPoint) -> &Cell {
        let point = usize::from(point);
        match point.checked_sub(self.cells.len()) {
            None => &self.cells[point],
            Some(pointer) => {
                &self.cells[self.size.index(self.size.spot(Face::ALL[pointer / 4], 1, 1))]
            }
        }
    }
}
