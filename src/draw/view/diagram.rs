//! A guide's small pictures, fitted to a rectangle.

use super::arrow;
use super::picture::{Palette, Picture};
use super::surface::{Surface, parallelogram};
use crate::cube::{Angle, Diagram, Direction, Face, Size, Spot, Vector};
use crate::draw::scene::{Colour, Point, Rect, Shape, outline};
use crate::draw::text::{Font, FontStyle, Fonts};

/// Dark enough not to be taken for white.
const BLANK: Colour = Colour::hex(0x868b97);
/// How deep a plan draws the side stickers, in pieces.
const STRIP: f32 = 0.42;
/// Degrees round from the front, and up from level: the front stays the largest face.
const YAW: f32 = 33.0;
const PITCH: f32 = 27.0;
/// Half the gap between stickers, in pieces.
const GAP: f32 = 0.05;

/// A face, and those of its stickers that are in the picture.
struct Panel {
    surface: Surface,
    spots: Vec<Spot>,
}

/// Centred in the area, and no larger.
pub fn shapes(diagram: &Diagram, area: Rect, palette: &Palette, fonts: &Fonts) -> Vec<Shape> {
    let picture = Picture::plain(&diagram.cube, palette, fonts);
    let text_size = (area.height as f32 / 11.0).clamp(8.0, 14.0);
    let (label, is_above) = label(diagram.angle);
    let mut room = area.inset(2);
    let line = (1.3 * text_size) as i32;
    let strip = if is_above { room.take_top(line) } else { room.take_bottom(line) };
    let mut panels = panels(diagram.cube.size(), diagram.angle);
    let Some(side) = fit(&mut panels, room) else { return Vec::new() };
    let painter = DiagramPainter { diagram, picture: &picture, side };

    let plastic = |panel: &Panel| Shape::Polygon(palette.body, panel.rim());
    let mut shapes: Vec<Shape> = panels.iter().map(plastic).collect();
    for panel in &panels {
        shapes.extend(panel.spots.iter().flat_map(|&spot| painter.sticker(&panel.surface, spot)));
    }
    if let Some(turn) = diagram.turn {
        shapes.extend(panels.iter().flat_map(|panel| arrow::draw(&panel.surface, turn, palette)));
    }
    shapes.extend(painter.arrows(&panels));
    let front = panels.iter().find(|panel| panel.surface.face == Face::Front);
    let x = front
        .filter(|_| !label.contains(' '))
        .map_or(strip.centre().x, |panel| panel.surface.centre().x);
    let fitting = text_size.min(area.width as f32 / (0.58 * label.len() as f32));
    let font = Font::new(fitting, FontStyle::Regular);
    shapes.push(picture.centred(label, font, palette.label, Point::new(x, strip.centre().y)));
    shapes
}

/// The word that tells which way round the picture is, and whether it stands above.
fn label(angle: Angle) -> (&'static str, bool) {
    match angle {
        Angle::Plan(Face::Up) | Angle::Corner { level: Face::Up, .. } => ("front", false),
        Angle::Plan(Face::Down) | Angle::Corner { .. } => ("front, from below", true),
        Angle::Plan(_) | Angle::Net => ("top", true),
    }
}

/// In pieces, about any origin.
fn panels(size: Size, angle: Angle) -> Vec<Panel> {
    let whole = |surface: Surface| Panel { spots: size.spots_on(surface.face).collect(), surface };
    match angle {
        Angle::Corner { level, side } => {
            let (yaw, pitch) =
                (YAW * side.normal().0[0] as f32, PITCH * level.normal().0[1] as f32);
            let (yaw, pitch) = (yaw.to_radians(), pitch.to_radians());
            let project = |vector: Vector| {
                let [x, y, z] = vector.0.map(|part| part as f32);
                let depth = x * yaw.sin() + z * yaw.cos();
                Point::new(x * yaw.cos() - z * yaw.sin(), depth * pitch.sin() - y * pitch.cos())
            };
            [level, side, Face::Front].map(|face| whole(projected(size, face, project))).into()
        }
        Angle::Plan(face) => {
            let flat = |vector: Vector| {
                let along = |direction| vector.dot(face.vector(direction)) as f32;
                Point::new(along(Direction::Right), along(Direction::Down))
            };
            let rim = size.layers(face.axis()) as i32;
            let fold = |direction| {
                let side = face.neighbour(direction);
                let outwards = flat(side.normal()) * -STRIP;
                let project =
                    |vector: Vector| flat(vector) + outwards * vector.dot(face.normal()) as f32;
                let mut surface = projected(size, side, project);
                surface.origin = surface.origin - outwards * (rim as f32 / 2.0);
                let is_near = |spot: &Spot| size.piece(*spot).dot(face.normal()) == rim - 1;
                Panel { surface, spots: size.spots_on(side).filter(is_near).collect() }
            };
            let strips = Direction::ALL.into_iter().map(fold);
            strips.chain([whole(projected(size, face, flat))]).collect()
        }
        Angle::Net => {
            let pitch = size.longest_side() as f32 + 0.15;
            let laid = |(face, (column, row)): (Face, (f32, f32))| {
                // Beside the right face, the back is the other way up.
                let (step, shift) =
                    if face == Face::Back { (-1.0, pitch - 0.15) } else { (1.0, 0.0) };
                let origin = Point::new(column * pitch + shift, row * pitch + shift);
                let (across, down) = (Point::new(step, 0.0), Point::new(0.0, step));
                whole(Surface { size, face, origin, across, down })
            };
            let places = [(1.0, 0.0), (0.0, 1.0), (1.0, 1.0), (2.0, 1.0), (1.0, 2.0), (3.0, 1.0)];
            Face::ALL.into_iter().zip(places).map(laid).collect()
        }
    }
}

fn projected(size: Size, face: Face, project: impl Fn(Vector) -> Point) -> Surface {
    let (right, below) = (face.vector(Direction::Right), face.vector(Direction::Down));
    let corner = size.piece(size.spot(face, 0, 0)) + face.normal() + -right + -below;
    let (across, down) = (project(right), project(below));
    Surface { size, face, origin: project(corner) * 0.5, across, down }
}

/// Scales and moves the panels into the room, and returns a piece's side in pixels.
fn fit(panels: &mut [Panel], room: Rect) -> Option<f32> {
    let points: Vec<Point> = panels.iter().flat_map(|panel| panel.rim()).collect();
    let extreme = |pick: fn(f32, f32) -> f32| {
        points.iter().copied().reduce(|a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
    };
    let (low, high) = (extreme(f32::min)?, extreme(f32::max)?);
    let side = (room.width as f32 / (high.x - low.x)).min(room.height as f32 / (high.y - low.y));
    for Panel { surface, .. } in panels {
        surface.origin = room.centre() + (surface.origin - (low + high) * 0.5) * side;
        (surface.across, surface.down) = (surface.across * side, surface.down * side);
    }
    (side >= 1.0).then_some(side)
}

impl Panel {
    /// The outline of the plastic, which reaches a little beyond the stickers' cells.
    fn rim(&self) -> Vec<Point> {
        let corners = self.spots.iter().flat_map(|&spot| square(&self.surface, spot, -GAP / 2.0));
        let mut rim = outline::hull(corners.collect());
        // Rounding leaves points along the sides that are not quite in line.
        while let Some(flat) = (0..rim.len()).find(|&index| {
            let [before, at, after] =
                [rim.len() - 1, 0, 1].map(|step| rim[(index + step) % rim.len()]);
            let (into, out) = (at - before, after - at);
            into.cross(out) <= 0.01 * into.length() * out.length()
        }) {
            rim.remove(flat);
        }
        rim
    }
}

/// A sticker's cell less a margin, which is in pieces and as wide on a thin strip as elsewhere.
fn square(surface: &Surface, spot: Spot, margin: f32) -> [Point; 4] {
    let longest = surface.across.length().max(surface.down.length());
    let half = |step: Point| step * (0.5 - margin * longest / step.length());
    parallelogram(surface.middle(spot), half(surface.across), half(surface.down))
}

struct DiagramPainter<'a> {
    diagram: &'a Diagram,
    picture: &'a Picture<'a>,
    /// Of a piece, in pixels.
    side: f32,
}

impl DiagramPainter<'_> {
    fn rounded(&self, colour: Colour, corners: &[Point]) -> Shape {
        let segments = if self.side < 12.0 || self.picture.palette.is_mono { 0 } else { 2 };
        Shape::Polygon(colour, outline::rounded(corners, |_| 0.11 * self.side, segments))
    }

    fn sticker(&self, surface: &Surface, spot: Spot) -> Vec<Shape> {
        let (diagram, palette) = (self.diagram, self.picture.palette);
        let shown = diagram.colour(spot);
        let colour = match shown {
            _ if palette.is_mono => palette.background,
            Some(colour) => palette.faces[colour.index()],
            None => BLANK,
        };
        // Without shade, a cube seen from below looks like the corner of a room.
        let shade = match (diagram.angle, spot.face) {
            (Angle::Corner { .. }, Face::Down) if !palette.is_mono => 0.26,
            (Angle::Corner { .. }, Face::Left | Face::Right) if !palette.is_mono => 0.13,
            _ => 0.0,
        };
        let colour =
            colour.mixed(palette.dark(), if shown.is_some() { shade / 2.0 } else { shade * 1.3 });
        // A ring makes a colour harder to read, so it is only for one piece that no arrow points out.
        let has_rings = diagram.arrows.is_empty()
            && diagram.marked.len() <= 4
            && !matches!(diagram.angle, Angle::Plan(_));
        let squares: &[(Colour, f32)] = match has_rings && diagram.marked.contains(&spot) {
            true => &[(palette.mark(), 0.0), (palette.dark(), 0.08), (colour, 0.12)],
            false => &[(colour, GAP)],
        };
        let fill = |&(colour, margin): &(Colour, f32)| {
            self.rounded(colour, &square(surface, spot, margin))
        };
        let mut shapes: Vec<Shape> = squares.iter().map(fill).collect();
        let (Some(shown), middle) = (shown, surface.middle(spot)) else { return shapes };
        if diagram.cube.orient() {
            let line = diagram.cube.sticker(spot).line;
            let (outwards, aside) = (surface.step(line), surface.step(line.turned(1)) * 0.05);
            let (edge, tip) = (middle + outwards * 0.46, middle + outwards * 0.12);
            let corners = vec![edge - aside, edge + aside, tip + aside, tip - aside];
            shapes.push(Shape::Polygon(palette.body, corners));
        }
        if palette.is_mono {
            let room = surface.across.length().min(surface.down.length());
            let font = Font::new((0.6 * room).max(7.0), FontStyle::Bold);
            shapes.push(self.picture.letter(shown, font, palette.foreground, middle));
        }
        shapes
    }

    /// All the rims and then all the arrows, so that a swap's two make one with two heads.
    fn arrows(&self, panels: &[Panel]) -> Vec<Shape> {
        let place = |spot: Spot| {
            let panel = panels.iter().find(|panel| panel.spots.contains(&spot))?;
            Some(panel.surface.middle(spot))
        };
        let palette = self.picture.palette;
        let mut shapes = Vec::new();
        for (colour, rim) in [(palette.light(), 0.035), (palette.dark(), 0.0)] {
            for &(from, to) in &self.diagram.arrows {
                let Some((tail, tip)) = place(from).zip(place(to)) else { continue };
                let unit = self.side.max(18.0);
                let along = (tip - tail) * (unit / (tip - tail).length());
                let at = |end: Point, on: f32, aside: f32| {
                    end + along * on + Point::new(-along.y, along.x) * aside
                };
                let is_swap = self.diagram.arrows.contains(&(to, from));
                let (start, half) = (if is_swap { 0.3 } else { 0.12 - rim }, 0.04 + rim);
                let shaft = [
                    (tail, start, -half),
                    (tip, -0.3, -half),
                    (tip, -0.3, half),
                    (tail, start, half),
                ];
                let (base, wing) = (-0.36 - rim, 0.15 + 1.8 * rim);
                let head = [(tip, base, -wing), (tip, -0.04 + 2.3 * rim, 0.0), (tip, base, wing)];
                for corners in [&shaft[..], &head] {
                    let corners = corners.iter().map(|&(end, on, aside)| at(end, on, aside));
                    shapes.push(Shape::Polygon(colour, corners.collect()));
                }
            }
        }
        shapes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Puzzle};
    use crate::draw::scene::Scene;

    const ANGLES: [(Angle, [usize; 6]); 5] = [
        (Angle::USUAL, [9, 0, 9, 9, 0, 0]),
        (Angle::Corner { level: Face::Down, side: Face::Left }, [0, 9, 9, 0, 9, 0]),
        (Angle::Plan(Face::Up), [9, 3, 3, 3, 0, 3]),
        (Angle::Plan(Face::Front), [3, 3, 9, 3, 3, 0]),
        (Angle::Net, [9; 6]),
    ];

    #[test]
    fn each_angle_shows_its_stickers_side_by_side_within_the_area() {
        let colours = [0xff0000, 0xffff00, 0xff00ff, 0x00ff00, 0x00ffff, 0x0000ff].map(Colour::hex);
        let (palette, fonts) = (Palette::on_paper(false, colours, ['a'; 6]), Fonts::for_tests());
        for (angle, counts) in ANGLES {
            let diagram =
                Diagram { angle, ..Diagram::of(Cube::solved(Puzzle::plain(Size::STANDARD))) };
            let area = Rect::new(30, 50, 140, 110);
            let mut scene = Scene::new(area.inset(-1), Colour::WHITE);
            scene.extend(shapes(&diagram, area, &palette, &fonts));
            assert!(scene.items.iter().all(|item| !item.is_cut), "{angle:?}");
            let stickers = |colour: Colour| {
                let is_shaded =
                    move |own: &Colour| (0..3).all(|at| own.rgb[at].abs_diff(colour.rgb[at]) < 40);
                let has =
                    move |shape: &Shape| matches!(shape, Shape::Polygon(own, _) if is_shaded(own));
                scene.items.iter().filter(move |item| has(&item.shape))
            };
            assert_eq!(colours.map(|colour| stickers(colour).count()), counts, "{angle:?}");
            let centres: Vec<Point> =
                colours.into_iter().flat_map(stickers).map(|item| item.bounds.centre()).collect();
            let near = |a: &Point| centres.iter().filter(|&&b| (*a - b).length() < 5.0).count();
            assert!(centres.iter().all(|centre| near(centre) == 1), "{angle:?}");
            assert!(shapes(&diagram, Rect::default(), &palette, &fonts).is_empty());
        }
    }
}
