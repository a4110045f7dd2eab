//! The isometric view: the puzzle as a solid, and a smaller one that shows it from behind.

use std::ops::{Range, RangeInclusive};

use super::picture::Emphasis;
use super::scene::Boxes;
use super::{Camera, Ink, Picture, Point, Rect, Shape, Surface, Tile, Typeface, arrow, outline};
use crate::cube::{Axis, Direction, Face, Size, Spot, Turn, Vector};

/// The small puzzle's size, as a share of the large one's.
const SMALL: f32 = 0.42;
/// Half of a sticker's side, and how far its corners are rounded, in pieces.
const HALF: f32 = 0.435;
const CORNER: f32 = 0.15;
/// Pieces with shorter sides than this, in pixels, are drawn as specks.
const SPECK: f32 = 3.5;

/// A turn under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tilt {
    pub turn: Turn,
    /// How far it has come: clockwise from the axis's positive end, or negative.
    pub quarters: f32,
}

pub struct Solid {
    size: Size,
    figures: [Figure; 2],
}

/// One of the two pictures of the puzzle.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub camera: Camera,
    pub centre: Point,
    /// Pixels for half a piece.
    pub scale: f32,
}

impl Solid {
    /// Each figure gets a circle that holds it however it is turned.
    pub fn new(size: Size, area: Rect, camera: Camera) -> Self {
        let (width, height) = (0.96 * area.width.max(0) as f32, 0.96 * area.height.max(0) as f32);
        let (long, short) = (width.max(height), width.min(height));
        let corner_to_corner = long + short - (2.0 * long * short).sqrt();
        let large = (corner_to_corner / (1.0 + SMALL)).min(short / 2.0);
        let (small, apart) = (large * SMALL, large * (1.0 + SMALL));
        let slant = short - apart;
        let reach = (apart * apart - slant * slant).max(0.0).sqrt();
        let offset =
            if width >= height { Point::new(reach, slant) } else { Point::new(slant, reach) };
        let centre = area.centre() - (offset + Point::new(small - large, small - large)) * 0.5;
        let diagonal = diagonal(size);
        let front = Figure { camera, centre, scale: large / diagonal };
        let back =
            Figure { camera: camera.behind(), centre: centre + offset, scale: small / diagonal };
        Self { size, figures: [front, back] }
    }

    /// The faces in view when nothing turns.
    pub fn surfaces(&self) -> Vec<Surface> {
        self.figures.iter().flat_map(|figure| figure.surfaces(self.size)).collect()
    }

    /// A `moving` frame may be coarser, since another follows at once.
    pub fn draw(&self, picture: &Picture, tilt: Option<Tilt>, moving: bool, area: Rect) -> Tile {
        let (mut shapes, moving) = (Vec::new(), moving && picture.style.frugal);
        for figure in self.figures {
            for (figure, slab) in figure.slabs(self.size, tilt) {
                Brush { picture, figure, moving, shapes: &mut shapes }.slab(slab);
            }
        }
        if let Some(turn) = picture.arrow {
            shapes.extend(
                self.surfaces()
                    .iter()
                    .flat_map(|surface| arrow::draw(surface, turn, picture.style.mono)),
            );
        }
        if picture.named {
            shapes.extend(self.face_names(picture));
        }
        let radius = self.figures[0].scale * diagonal(self.size);
        let smooth =
            if moving { shapes.len() < 700 && radius < 600.0 } else { shapes.len() < 8000 };
        Tile { area, backdrop: Ink::Background, smooth, shapes }
    }

    /// The letter of each face in view, beside it.
    fn face_names(&self, picture: &Picture) -> Vec<Shape> {
        let (size, fonts) = (self.size, &picture.style.fonts);
        let mut names = Vec::new();
        for (figure, typeface) in self.figures.into_iter().zip([Typeface::Label, Typeface::Small]) {
            for face in Face::ALL.into_iter().filter(|&face| figure.camera.shows(face)) {
                // Beyond the middle of an edge on the silhouette, where the circle leaves room.
                let beyond = Direction::ALL.map(|direction| face.neighbour(direction));
                let hidden = beyond.into_iter().filter(|&other| !figure.camera.shows(other));
                let edges =
                    hidden.map(|other| figure.project(extent(size, face) + extent(size, other)));
                let away = self.figures[0].centre + self.figures[1].centre - figure.centre;
                let distance = |point: &Point| (*point - away).length();
                if let Some(edge) = edges.max_by(|a, b| distance(a).total_cmp(&distance(b))) {
                    let outwards = edge - figure.centre;
                    let gap = 0.8 * fonts.metrics(typeface).height() as f32;
                    let place = edge + outwards * (gap / outwards.length().max(1.0));
                    names.push(fonts.centred(
                        &face.letter().to_string(),
                        typeface,
                        Ink::Label,
                        place,
                    ));
                }
            }
        }
        names
    }
}

/// From the centre to a corner, in half pieces.
pub(super) fn diagonal(size: Size) -> f32 {
    size.sides().iter().map(|&side| (side * side) as f32).sum::<f32>().sqrt()
}

/// From the centre to the middle of a face.
fn extent(size: Size, face: Face) -> Vector {
    face.normal() * size.layers(face.axis()) as i32
}

impl Figure {
    fn project(self, vector: Vector) -> Point {
        self.centre + self.camera.project(vector) * self.scale
    }

    fn surface(self, size: Size, face: Face) -> Surface {
        let edge = |direction| extent(size, face.neighbour(direction));
        let step = |direction| self.camera.project(face.vector(direction)) * (2.0 * self.scale);
        let origin = self.project(extent(size, face) + edge(Direction::Up) + edge(Direction::Left));
        Surface { size, face, origin, across: step(Direction::Right), down: step(Direction::Down) }
    }

    pub(super) fn surfaces(self, size: Size) -> impl Iterator<Item = Surface> {
        let shown = Face::ALL.into_iter().filter(move |&face| self.camera.shows(face));
        shown.map(move |face| self.surface(size, face))
    }

    /// The blocks of layers that move as one, farthest first, each with the figure that it is in.
    fn slabs(self, size: Size, tilt: Option<Tilt>) -> Vec<(Self, Turn)> {
        let slab = |axis, layers: RangeInclusive<usize>| Turn::new(size, axis, layers, 2);
        let Some(Tilt { turn, quarters }) = tilt else {
            let whole = slab(Axis::X, 0..=size.layers(Axis::X) - 1);
            return whole.map(|whole| (self, whole)).into_iter().collect();
        };
        let (axis, (first, last)) = (turn.axis(), turn.layers().into_inner());
        let before = first.checked_sub(1).and_then(|end| slab(axis, 0..=end));
        let after = slab(axis, last + 1..=size.layers(axis) - 1);
        let tilted = Self { camera: self.camera.turned(axis, quarters), ..self };
        let mut slabs = [(self, before), (tilted, Some(turn)), (self, after)];
        if !self.camera.shows(axis.face()) {
            slabs.reverse();
        }
        slabs.into_iter().filter_map(|(figure, slab)| Some((figure, slab?))).collect()
    }
}

/// Draws one slab of one figure.
struct Brush<'a> {
    picture: &'a Picture<'a>,
    figure: Figure,
    moving: bool,
    shapes: &'a mut Vec<Shape>,
}

impl Brush<'_> {
    /// A piece's side in pixels, as the isometric views shorten it.
    fn side(&self) -> f32 {
        1.63 * self.figure.scale
    }

    fn polygon(&mut self, ink: Ink, corners: &[Point], cut: f32) {
        let segments = match cut {
            // Without smoothing, round corners come out ragged.
            _ if self.picture.style.mono => 0,
            ..2.0 => 0,
            ..4.0 => usize::from(!self.moving),
            _ if self.moving => 1,
            _ => (cut as usize / 2).min(8),
        };
        self.shapes.push(Shape::Polygon(ink, outline::rounded(corners, cut, segments)));
    }

    fn slab(&mut self, slab: Turn) {
        let (size, axis, figure) = (self.picture.cube.size(), slab.axis(), self.figure);
        let corners_at = |layer: usize| {
            let [u, v] = [1, 2].map(|n| extent(size, Axis::ALL[(axis as usize + n) % 3].face()));
            let middle = axis.face().normal() * (2 * layer as i32 - size.layers(axis) as i32);
            [u + v, u + -v, -u + -v, -u + v].map(|corner| figure.project(middle + corner))
        };
        let ends = [corners_at(*slab.layers().start()), corners_at(slab.layers().end() + 1)];
        // One polygon for the whole body: it costs least, and leaves no seams along the edges.
        let cut = CORNER * self.side();
        self.polygon(Ink::Border, &outline::hull(ends.concat()), cut);
        for surface in figure.surfaces(size) {
            let (rows, columns) = slab.patch(size, surface.face);
            if rows.is_empty() {
                let corners = ends[usize::from(surface.face.is_positive())];
                let middle = (corners[0] + corners[2]) * 0.5;
                self.polygon(Ink::Dark, &corners.map(|c| middle + (c - middle) * 0.95), cut);
            } else if self.side() < SPECK {
                self.specks(&surface, rows, columns);
            } else {
                for row in rows {
                    for column in columns.clone() {
                        let centre = surface.at(column as f32 + 0.5, row as f32 + 0.5);
                        self.sticker(&surface, size.spot(surface.face, row, column), centre);
                    }
                }
            }
        }
    }

    fn sticker(&mut self, surface: &Surface, spot: Spot, centre: Point) {
        let (sticker, style) = (self.picture.cube.sticker(spot), self.picture.style);
        let colour = if style.mono { Ink::Background } else { Ink::Face(sticker.colour) };
        let squares: &[(Ink, f32)] = match self.picture.emphasis(spot) {
            Emphasis::None => &[(colour, HALF)],
            Emphasis::Marked if !style.mono => {
                &[(Ink::Mark, 0.5), (Ink::Dark, 0.35), (colour, 0.31)]
            }
            Emphasis::Held | Emphasis::Marked => &[(colour, HALF), (Ink::Border, 0.34)],
            Emphasis::Unpainted => &[(colour, 0.2)],
        };
        let (mut ground, mut half) = (colour, HALF);
        for &square in squares {
            (ground, half) = square;
            let (u, v) = (surface.across * half, surface.down * half);
            let corners = [centre - u - v, centre + u - v, centre + u + v, centre - u + v];
            self.polygon(ground, &corners, CORNER * self.side() * half / HALF);
        }
        let detail = if ground == colour { Ink::Border } else { colour };
        if self.picture.cube.orient() {
            let outwards = surface.step(sticker.line);
            let aside = surface.step(sticker.line.turned(1)) * (0.6 / self.side()).max(0.028);
            let edge = centre + outwards * (half + 0.01);
            let tip = centre + outwards * if style.mono { 0.24 } else { 0.1 };
            self.polygon(detail, &[edge - aside, edge + aside, tip + aside, tip - aside], 0.0);
        }
        let room = surface.across.cross(surface.down).abs().sqrt() * 2.0 * half;
        if style.mono
            && let Some(typeface) = style.fonts.fitting(0.8 * room)
        {
            self.shapes.push(style.letter(sticker.colour, typeface, detail, centre));
        }
    }

    /// Boxes go to the server by the thousand, where polygons go one by one.
    fn specks(&mut self, surface: &Surface, rows: Range<usize>, columns: Range<usize>) {
        let stride = (1.0 / self.side()).ceil().min(100.0) as usize;
        let reach = (0.6 * self.side() * stride as f32).max(0.5);
        let mut boxes = Boxes::default();
        for row in rows.step_by(stride) {
            for column in columns.clone().step_by(stride) {
                let colour =
                    self.picture.cube.sticker(surface.size.spot(surface.face, row, column)).colour;
                let ink = match (self.picture.style.mono, colour.is_positive()) {
                    (false, _) => Ink::Face(colour),
                    (true, true) => Ink::Background,
                    (true, false) => Ink::Foreground,
                };
                let centre = surface.at(column as f32 + 0.5, row as f32 + 0.5);
                let corner = Point::new(reach, reach);
                boxes.add(ink, Rect::between(centre - corner, centre + corner));
            }
        }
        self.shapes.extend(boxes.shapes());
    }
}
