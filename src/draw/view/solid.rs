//! The isometric view: the puzzle as a solid, and a smaller one that shows it from behind.

use std::ops::RangeInclusive;

use super::arrow;
use super::camera::Camera;
use super::picture::Picture;
use super::stickers::{self, Brush};
use super::surface::Surface;
use crate::cube::{Axis, Direction, Face, Size, Turn, Vector};
use crate::draw::scene::{Colour, Point, Rect, Scene, Shape, outline};
use crate::draw::text::FontStyle;

/// The small puzzle's size, as a share of the large one's. In mono it must have room for letters.
const SMALL: f32 = 0.33;
const SMALL_IN_MONO: f32 = 0.56;
/// How far the plastic stands out round the stickers, in pieces.
const RIM: f32 = 0.03;

/// Layers on their way round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tilt {
    /// Which layers; its own angle does not matter.
    pub turn: Turn,
    /// How far they have come: clockwise from the axis's positive end, or negative.
    pub quarters: f32,
}

/// What differs in the next frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Still,
    Turning(Tilt),
    /// The player is looking around.
    Orbiting,
}

pub struct Solid {
    size: Size,
    /// The large one first.
    figures: Vec<SolidFigure>,
}

/// One of the two pictures of the puzzle.
#[derive(Clone, Copy, PartialEq)]
struct SolidFigure {
    camera: Camera,
    centre: Point,
    /// Pixels for half a piece.
    scale: f32,
}

/// Layers of a figure that move as one.
#[derive(Clone, Copy, PartialEq)]
pub struct Slab {
    figure: SolidFigure,
    /// Which layers; its angle does not matter.
    turn: Turn,
    is_moving: bool,
}

impl Solid {
    /// Each figure gets a circle that holds it however it is turned. The small one keeps to the
    /// lower right, and the large one as near to the middle as that allows.
    pub fn new(size: Size, area: Rect, camera: Camera, is_mono: bool) -> Self {
        let room = area.inset(area.width.min(area.height) / 36);
        let (width, height) = (room.width.max(0) as f32, room.height.max(0) as f32);
        let share = if is_mono { SMALL_IN_MONO } else { SMALL };
        let corner_to_corner = width + height - (2.0 * width * height).sqrt();
        let large = (corner_to_corner / (1.0 + share)).min(0.48 * width.min(height));
        let small = large * share;
        let half = Point::new(width, height) * 0.5;
        let corner =
            Point::new((half.x - small).min(1.55 * large), (half.y - small).min(1.4 * large));
        let away = Point::new(large, large) - half;
        let shift = (0..=16u8)
            .map(|step| away * (f32::from(step) / 16.0))
            .find(|&shift| (corner - shift).length() >= large + small)
            .unwrap_or(away);
        let figure = |camera, offset, radius: f32| SolidFigure {
            camera,
            centre: area.centre() + offset,
            scale: radius / diagonal(size),
        };
        Self {
            size,
            figures: vec![figure(camera, shift, large), figure(camera.behind(), corner, small)],
        }
    }

    /// Without the small figure.
    pub fn alone(size: Size, area: Rect, camera: Camera) -> Self {
        let scale = area.width.min(area.height).max(0) as f32 / 2.0 / diagonal(size);
        Self { size, figures: vec![SolidFigure { camera, centre: area.centre(), scale }] }
    }

    /// Draws a puzzle alone, in the cubers' view.
    pub fn portray(picture: &Picture, area: Rect, motion: Motion, scene: &mut Scene) {
        let camera = Camera::isometric(Camera::CUBERS_VIEW);
        Self::alone(picture.cube.size(), area, camera).draw(picture, motion, scene);
    }

    /// The lowest point that the small figure can reach.
    pub fn foot_of_small(&self) -> Point {
        let small = self.figures[self.figures.len() - 1];
        small.centre + Point::new(0.0, small.scale * diagonal(self.size))
    }

    /// The faces in view when nothing turns.
    pub fn surfaces(&self) -> Vec<Surface> {
        self.figures.iter().flat_map(|figure| figure.surfaces(self.size)).collect()
    }

    /// `picture` has the stickers as they were before the turn under way.
    pub fn draw(&self, picture: &Picture, motion: Motion, scene: &mut Scene) {
        let slabs = (0..self.figures.len()).flat_map(|figure| self.slabs(figure, motion));
        slabs.flatten().for_each(|slab| slab.draw(picture, scene));
        self.draw_notes(picture, scene);
    }

    /// Those of the large figure or the small one, farthest first.
    pub fn slabs(&self, figure: usize, motion: Motion) -> [Option<Slab>; 3] {
        let (size, figure, is_moving) = (self.size, self.figures[figure], motion != Motion::Still);
        let slab = |figure, axis, layers: RangeInclusive<usize>| {
            Some(Slab { figure, turn: Turn::new(size, axis, layers, 2)?, is_moving })
        };
        let Motion::Turning(Tilt { turn, quarters }) = motion else {
            return [slab(figure, Axis::X, 0..=size.layers(Axis::X) - 1), None, None];
        };
        let (axis, (first, last)) = (turn.axis(), turn.layers().into_inner());
        let tilted = SolidFigure { camera: figure.camera.turned(axis, quarters), ..figure };
        let mut slabs = [
            first.checked_sub(1).and_then(|end| slab(figure, axis, 0..=end)),
            slab(tilted, axis, first..=last),
            slab(figure, axis, last + 1..=size.layers(axis) - 1),
        ];
        if !figure.camera.shows(axis.face()) {
            slabs.reverse();
        }
        slabs
    }

    /// The hint's arrow and the faces' letters.
    pub fn draw_notes(&self, picture: &Picture, scene: &mut Scene) {
        if let Some(turn) = picture.arrow {
            scene.extend(arrow::on_best(&self.surfaces(), turn, picture.palette));
        }
        if picture.named {
            self.name_faces(picture, scene);
        }
    }

    /// The letter of each face in view, beyond the middle of one of its edges on the silhouette.
    fn name_faces(&self, picture: &Picture, scene: &mut Scene) {
        let size = self.size;
        let fonts = [picture.font(1.2, FontStyle::Bold), picture.font(0.9, FontStyle::Regular)];
        for (index, (figure, font)) in self.figures.iter().zip(fonts).enumerate() {
            // Round a very small figure, letters would crowd each other.
            if figure.scale * diagonal(size) < 3.2 * f32::from(font.size) {
                continue;
            }
            let other = self.figures[self.figures.len() - 1 - index];
            for face in Face::ALL.into_iter().filter(|&face| figure.camera.shows(face)) {
                let beyond = Direction::ALL.map(|direction| face.neighbour(direction));
                let hidden = beyond.into_iter().filter(|&other| !figure.camera.shows(other));
                let edges =
                    hidden.map(|other| figure.project(extent(size, face) + extent(size, other)));
                let place = |edge: Point| {
                    let outwards = edge - figure.centre;
                    edge + outwards * (0.95 * f32::from(font.size) / outwards.length().max(1.0))
                };
                let inside = scene.clip.inset(i32::from(font.size) / 2);
                // Beside the figure if that is clear of the other one, and else away from it.
                let merit = |place: &Point| {
                    let distance = (*place - other.centre).length();
                    let is_clear =
                        distance > other.scale * diagonal(size) + 2.0 * f32::from(font.size);
                    let is_beside =
                        (place.y - figure.centre.y).abs() < 0.3 * (place.x - figure.centre.x).abs();
                    (is_clear, is_beside, distance as i32)
                };
                if let Some(place) =
                    edges.map(place).filter(|&place| inside.contains(place)).max_by_key(merit)
                {
                    let letter = face.letter().to_string();
                    scene.add(picture.centred(&letter, font, picture.palette.label, place));
                }
            }
        }
    }
}

/// From the centre to a corner, in half pieces.
fn diagonal(size: Size) -> f32 {
    size.sides().iter().map(|&side| (side * side) as f32).sum::<f32>().sqrt()
}

/// From the centre to the middle of a face.
fn extent(size: Size, face: Face) -> Vector {
    face.normal() * size.layers(face.axis()) as i32
}

impl SolidFigure {
    fn project(self, vector: Vector) -> Point {
        self.centre + self.camera.project(vector) * self.scale
    }

    /// A piece's side in pixels, as the isometric views shorten it.
    fn side(self) -> f32 {
        1.63 * self.scale
    }

    fn surfaces(self, size: Size) -> impl Iterator<Item = Surface> {
        Face::ALL.into_iter().filter(move |&face| self.camera.shows(face)).map(move |face| {
            let edge = |direction| extent(size, face.neighbour(direction));
            let step = |direction| self.camera.project(face.vector(direction)) * (2.0 * self.scale);
            let corner = extent(size, face) + edge(Direction::Up) + edge(Direction::Left);
            let (across, down) = (step(Direction::Right), step(Direction::Down));
            Surface { size, face, origin: self.project(corner), across, down }
        })
    }
}

impl Slab {
    pub fn draw(self, picture: &Picture, scene: &mut Scene) {
        let Self { figure, turn, is_moving } = self;
        let (size, axis, side) = (picture.cube.size(), turn.axis(), figure.side());
        let is_draft = picture.low_bandwidth && is_moving;
        let corners_at = |layer: usize| {
            let [u, v] = [1, 2].map(|n| extent(size, Axis::ALL[(axis as usize + n) % 3].face()));
            let middle = axis.face().normal() * (2 * layer as i32 - size.layers(axis) as i32);
            [u + v, u + -v, -u + -v, -u + v].map(|corner| figure.project(middle + corner))
        };
        let ends = [corners_at(*turn.layers().start()), corners_at(turn.layers().end() + 1)];
        let segments = stickers::corner_segments(picture, side, is_draft);
        let plastic = |colour: Colour, corners: &[Point]| {
            let corners =
                outline::rounded(corners, |_| 1.3 * stickers::OUTER_CORNER * side, segments);
            if is_draft { Shape::Draft(colour, corners) } else { Shape::Polygon(colour, corners) }
        };
        // One polygon for the whole body: it costs least, and leaves no seams along the edges.
        let growth = 1.0 + (RIM * side).max(1.0) / (figure.scale * diagonal(size)).max(1.0);
        let grown =
            ends.concat().into_iter().map(|at| figure.centre + (at - figure.centre) * growth);
        scene.add(plastic(picture.palette.body, &outline::hull(grown.collect())));
        for surface in figure.surfaces(size) {
            let (rows, columns) = turn.patch(size, surface.face);
            if !rows.is_empty() {
                let light = figure.camera.light(surface.face);
                // The finer the stickers, the more the shape must show by light alone.
                let light = if side < 8.0 { light.powi(3) } else { light };
                Brush { picture, surface, side, light, is_draft }.patch(rows, columns, scene);
            }
        }
    }
}
