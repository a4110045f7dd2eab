//! The flat view, laid out to the pixel as the original does it.

use super::picture::Emphasis;
use super::scene::Boxes;
use super::{Ink, Picture, Point, Rect, Shape, Surface, Tile, Typeface, arrow};
use crate::cube::{Face, Size, Spot};

/// A face's frame and the gap inside it add this to its stickers; neighbours share a frame line.
const FRAME: f32 = 2.0;
/// Below this pitch a piece has no room for an outline of its own.
const OUTLINED: f32 = 8.0;
/// Below this pitch pieces are not kept apart, and may take fractions of a pixel.
const SEPARATE: f32 = 3.0;

pub struct Net {
    area: Rect,
    pitch: f32,
    surfaces: [Surface; 6],
}

impl Net {
    pub fn new(size: Size, area: Rect) -> Self {
        let [x, y, z] = size.sides().map(|side| side as f32);
        let wide = area.width > area.height;
        let (columns, rows): (&[f32], &[f32]) =
            if wide { (&[z, x, z, x], &[z, y, z]) } else { (&[z, x, z], &[z, y, z, y]) };
        let room = |pixels: i32, faces: &[f32]| {
            (pixels as f32 - 1.0 - FRAME * faces.len() as f32) / faces.iter().sum::<f32>()
        };
        let pitch = room(area.width, columns).min(room(area.height, rows)).max(0.0);
        let pitch = if pitch < SEPARATE { pitch } else { pitch.floor() };
        let span = |faces: &[f32]| faces.iter().map(|count| count * pitch + FRAME).sum::<f32>();
        let start = |pixels: i32, faces: &[f32], index: usize| {
            ((pixels as f32 - span(faces)) / 2.0).floor() + span(&faces[..index]) + FRAME
        };
        let surfaces = Face::ALL.map(|face| {
            let sideways = wide && face == Face::Back;
            let cells = [(1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (1, 3)];
            let (column, row) = if sideways { (3, 1) } else { cells[face.index()] };
            let corner =
                Point::new(start(area.width, columns, column), start(area.height, rows, row));
            let (origin, step) = if sideways {
                (corner + Point::new(x, y) * pitch, -pitch)
            } else {
                (corner, pitch)
            };
            Surface {
                size,
                face,
                origin,
                across: Point::new(step, 0.0),
                down: Point::new(0.0, step),
            }
        });
        Self { area, pitch, surfaces }
    }

    pub fn surfaces(&self) -> Vec<Surface> {
        self.surfaces.to_vec()
    }

    /// `lit` is whether the pointer is in the window.
    pub fn draw(&self, picture: &Picture, lit: bool) -> Tile {
        let mut layers = Layers::default();
        let frame_ink = if lit { Ink::Frame } else { Ink::Border };
        for surface in &self.surfaces {
            let Rect { x, y, width, height } = frame(surface);
            for (x, y) in [(x, y), (x, y + height - 1)] {
                layers.outlines.add(frame_ink, Rect::new(x, y, width, 1));
            }
            for (x, y) in [(x, y), (x + width - 1, y)] {
                layers.outlines.add(frame_ink, Rect::new(x, y, 1, height));
            }
            if self.pitch < OUTLINED {
                layers.outlines.add(Ink::Border, frame(surface).inset(1));
            }
            for spot in surface.size.spots_on(surface.face) {
                self.draw_sticker(picture, surface, spot, &mut layers);
            }
        }
        let Layers { outlines, rims, fills, lines, letters } = layers;
        let boxes = [outlines, rims, fills, lines].into_iter().flat_map(Boxes::shapes);
        let mut shapes: Vec<Shape> = boxes.chain(letters).collect();
        if picture.named {
            shapes.extend(self.face_names(picture));
        } else {
            shapes.extend(self.labels(picture));
        }
        if let Some(turn) = picture.arrow {
            shapes.extend(
                self.surfaces
                    .iter()
                    .flat_map(|surface| arrow::draw(surface, turn, picture.style.mono)),
            );
        }
        Tile { area: self.area, backdrop: Ink::Background, smooth: true, shapes }
    }

    fn draw_sticker(&self, picture: &Picture, surface: &Surface, spot: Spot, layers: &mut Layers) {
        let (sticker, style) = (picture.cube.sticker(spot), picture.style);
        let (row, column) = surface.size.row_and_column(spot);
        let corner = surface.at(column as f32, row as f32);
        let cell = Rect::between(corner, corner + surface.across + surface.down);
        let gap = i32::from(self.pitch >= SEPARATE);
        let piece = Rect { width: cell.width - gap, height: cell.height - gap, ..cell };
        let colour = if style.mono { Ink::Foreground } else { Ink::Face(sticker.colour) };
        let contrast = if style.mono { Ink::Background } else { Ink::Border };
        let thickness = i32::from(self.pitch >= OUTLINED);
        let (outline, inset, fill, detail) = match picture.emphasis(spot) {
            Emphasis::None => (Ink::Border, thickness, colour, contrast),
            Emphasis::Held => (colour, thickness, contrast, colour),
            Emphasis::Marked if style.mono => (colour, piece.width / 8, contrast, colour),
            Emphasis::Marked => (Ink::Mark, piece.width / 6 + 1, colour, contrast),
            Emphasis::Unpainted => (contrast, piece.width * 3 / 10, colour, contrast),
        };
        if inset > 0 {
            layers.outlines.add(outline, piece);
        }
        if outline == Ink::Mark {
            layers.rims.add(Ink::Dark, piece.inset(inset - 1));
        }
        layers.fills.add(fill, piece.inset(inset));
        if picture.cube.orient() && self.pitch >= 4.0 {
            let outwards = surface.step(sticker.line) * (1.0 / self.pitch);
            let reach = piece.width as f32 / 2.0;
            let length = (self.pitch / 4.0).max(2.0);
            // A shade off centre, so that both edges round the same way on pieces of even width.
            let centre = piece.centre() - Point::new(0.1, 0.1);
            let aside = Point::new(outwards.y, outwards.x) * (0.5 + (self.pitch / 96.0).floor());
            let (outer, inner) = (centre + outwards * reach, centre + outwards * (reach - length));
            layers.lines.add(detail, Rect::between(outer + aside, inner - aside));
        }
        if style.mono
            && let Some(typeface) = style.fonts.fitting((piece.width - 2 * inset + 2) as f32)
        {
            layers.letters.push(style.letter(sticker.colour, typeface, detail, piece.centre()));
        }
    }

    /// In place of the original's labels, which stand beside other faces than they name.
    fn face_names(&self, picture: &Picture) -> impl Iterator<Item = Shape> {
        let fonts = &picture.style.fonts;
        let line = fonts.small.height() as f32;
        let frame_of = |face: Face| frame(&self.surfaces[face.index()]);
        let above = |face, text| {
            (text, Point::new(frame_of(face).centre().x, frame_of(face).y as f32 - 0.7 * line))
        };
        let beside = |face, text, lines: f32| {
            let x =
                (2 * frame_of(face).right() + fonts.small.width(text)) as f32 / 2.0 + 0.4 * line;
            (text, Point::new(x, frame_of(face).centre().y + lines * line))
        };
        let mut names = vec![
            beside(Face::Up, "Top", 0.0),
            above(Face::Left, "Left"),
            above(Face::Right, "Right"),
            beside(Face::Down, "Bottom", 0.0),
        ];
        if self.area.width > self.area.height {
            names.push(above(Face::Back, "Back"));
        } else {
            names.extend([
                beside(Face::Back, "Back,", -0.5),
                beside(Face::Back, "upside down", 0.5),
            ]);
        }
        names
            .into_iter()
            .map(|(text, centre)| fonts.centred(text, Typeface::Small, Ink::Label, centre))
    }

    /// Each label stands in an empty corner of the cross, if that has room for it.
    fn labels(&self, picture: &Picture) -> impl Iterator<Item = Shape> {
        let fonts = &picture.style.fonts;
        let [top, bottom] = [Face::Up, Face::Down].map(|face| frame(&self.surfaces[face.index()]));
        let offset = |text| {
            let half = fonts.label.width(text) as f32 / 2.0;
            (0.42 * top.height as f32).max(half + 4.0)
        };
        let front = Point::new(top.x as f32 - offset("Front"), top.centre().y);
        let back = Point::new(bottom.right() as f32 + offset("Back") * 1.15, bottom.centre().y);
        let (area, tall_enough) = (self.area, top.height >= fonts.label.height());
        [("Front", front), ("Back", back)].into_iter().filter_map(move |(text, centre)| {
            let half = Point::new(fonts.label.width(text) as f32 / 2.0, 0.0);
            (tall_enough && area.contains(centre - half) && area.contains(centre + half))
                .then(|| fonts.centred(text, Typeface::Label, Ink::Label, centre))
        })
    }
}

/// From the bottom up.
#[derive(Default)]
struct Layers {
    outlines: Boxes,
    rims: Boxes,
    fills: Boxes,
    lines: Boxes,
    letters: Vec<Shape>,
}

fn frame(surface: &Surface) -> Rect {
    let (size, face) = (surface.size, surface.face);
    let far = surface.at(size.width(face) as f32, size.height(face) as f32);
    let Rect { x, y, width, height } = Rect::between(surface.origin, far);
    Rect::new(x - 2, y - 2, width + 3, height + 3)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Direction;
    use crate::view::Heading;

    #[test]
    fn the_default_window_has_the_originals_measurements() {
        let net = Net::new(Size::STANDARD, Rect::new(0, 0, 300, 400));
        assert_eq!(net.pitch, 32.0);
        assert_eq!(frame(&net.surfaces[0]), Rect::new(101, 4, 99, 99));
        assert_eq!(frame(&net.surfaces[1]), Rect::new(3, 102, 99, 99));
    }

    #[test]
    fn a_wide_window_shows_the_back_face_beside_the_right_one_and_upside_down() {
        let back = |width| Net::new(Size::STANDARD, Rect::new(0, 0, width, 350)).surfaces[5];
        assert_eq!(back(350).direction(Heading::Up), Some(Direction::Up));
        assert_eq!(back(351).direction(Heading::Up), Some(Direction::Down));
        let corner = frame(&back(351));
        let top_left = Point::new(corner.x as f32 + 5.0, corner.y as f32 + 5.0);
        assert_eq!(back(351).pick(top_left).unwrap().position, 8);
    }

    #[test]
    fn diagonal_keys_do_nothing() {
        for surface in Net::new(Size::STANDARD, Rect::new(0, 0, 300, 400)).surfaces {
            assert_eq!(surface.direction(Heading::UpLeft), None);
        }
    }
}
