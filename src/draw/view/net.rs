//! The flat view, laid out to the pixel as the original does it.

use super::arrow;
use super::picture::{Emphasis, Picture};
use super::stickers::Brush;
use super::surface::Surface;
use crate::cube::{Face, Size, Spot};
use crate::draw::scene::{Boxes, Point, Rect, Scene, Shape};
use crate::draw::text::FontStyle;

/// A face's frame and the gap inside it add this to its stickers; neighbours share a frame line.
const FRAME: f32 = 2.0;
/// Below this pitch a piece has no room for an outline of its own.
const OUTLINED: f32 = 8.0;
/// Below this pitch pieces are not kept apart, and may take fractions of a pixel.
const SEPARATE: f32 = 3.0;
/// From this pitch each sticker is a shape of its own, so that a turn paints only those it moves.
const ALONE: f32 = 24.0;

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
            let corner = area.corners()[0]
                + Point::new(start(area.width, columns, column), start(area.height, rows, row));
            let (origin, step) = if sideways {
                (corner + Point::new(x, y) * pitch, -pitch)
            } else {
                (corner, pitch)
            };
            let (across, down) = (Point::new(step, 0.0), Point::new(0.0, step));
            Surface { size, face, origin, across, down }
        });
        Self { area, pitch, surfaces }
    }

    pub fn surfaces(&self) -> Vec<Surface> {
        self.surfaces.to_vec()
    }

    /// As the original draws it. `is_lit` is whether the pointer is in the window.
    pub fn draw(&self, picture: &Picture, is_lit: bool, scene: &mut Scene) {
        let (mut layers, palette) = (Layers::default(), picture.palette);
        let frame_colour = if is_lit { palette.frame } else { palette.border };
        let is_fine =
            self.pitch < SEPARATE || (palette.is_mono && picture.letter_font(self.pitch).is_none());
        let view = scene.clip.inset(-self.pitch as i32 - 1);
        for surface in &self.surfaces {
            let Rect { x, y, width, height } = frame(surface);
            for (x, y) in [(x, y), (x, y + height - 1)] {
                layers.frames.add(frame_colour, Rect::new(x, y, width, 1));
            }
            for (x, y) in [(x, y), (x + width - 1, y)] {
                layers.frames.add(frame_colour, Rect::new(x, y, 1, height));
            }
            if is_fine {
                self.brush(picture, surface).tile(scene);
                continue;
            }
            if self.pitch < OUTLINED {
                layers.outlines.add(palette.border, frame(surface).inset(1));
            }
            for spot in surface.size.spots_on(surface.face) {
                let (row, column) = surface.size.row_and_column(spot);
                let corner = surface.at(column as f32, row as f32);
                if view.contains(corner) {
                    let cell = Rect::between(corner, corner + surface.across + surface.down);
                    self.draw_sticker(picture, surface, spot, cell, &mut layers);
                }
            }
        }
        let Layers { frames, outlines, rims, fills, lone_fills, lines, letters } = layers;
        let boxes = [frames, outlines, rims, fills].into_iter().flat_map(Boxes::shapes);
        scene.extend(boxes.chain(lone_fills).chain(lines.shapes()).chain(letters));
        if !picture.named {
            scene.extend(self.labels(picture));
        }
        self.draw_notes(picture, scene);
    }

    /// With the solid's round stickers, for where the two are seen together.
    pub fn draw_rounded(&self, picture: &Picture, scene: &mut Scene) {
        self.surfaces.iter().for_each(|surface| self.brush(picture, surface).tile(scene));
        self.draw_notes(picture, scene);
    }

    fn brush<'a>(&self, picture: &'a Picture, surface: &Surface) -> Brush<'a> {
        Brush { picture, surface: *surface, side: self.pitch, light: 1.0, is_draft: false }
    }

    fn draw_notes(&self, picture: &Picture, scene: &mut Scene) {
        if picture.named {
            scene.extend(self.face_names(picture));
        }
        if let Some(turn) = picture.arrow {
            scene.extend(arrow::on_best(&self.surfaces, turn, picture.palette));
        }
    }

    fn draw_sticker(
        &self,
        picture: &Picture,
        surface: &Surface,
        spot: Spot,
        cell: Rect,
        layers: &mut Layers,
    ) {
        let (sticker, palette) = (picture.cube.sticker(spot), picture.palette);
        let piece = Rect { width: cell.width - 1, height: cell.height - 1, ..cell };
        let (colour, contrast) = if palette.is_mono {
            (palette.foreground, palette.background)
        } else {
            (palette.faces[sticker.colour.index()], palette.border)
        };
        let (emphasis, thickness) = (picture.emphasis(spot), i32::from(self.pitch >= OUTLINED));
        let (outline, inset, fill, detail) = match emphasis {
            Emphasis::None | Emphasis::AimedAt => (palette.border, thickness, colour, contrast),
            Emphasis::Held => (colour, thickness, contrast, colour),
            Emphasis::Marked if palette.is_mono => (colour, piece.width / 8, contrast, colour),
            Emphasis::Marked => (palette.mark(), piece.width / 6 + 1, colour, contrast),
            Emphasis::Unpainted => (contrast, piece.width * 3 / 10, colour, contrast),
        };
        if inset > 0 {
            layers.outlines.add(outline, piece);
        }
        if emphasis == Emphasis::Marked && !palette.is_mono {
            layers.rims.add(palette.dark(), piece.inset(inset - 1));
        }
        if self.pitch < ALONE {
            layers.fills.add(fill, piece.inset(inset));
        } else {
            layers.lone_fills.push(Shape::Boxes(fill, vec![piece.inset(inset)]));
        }
        if emphasis == Emphasis::AimedAt && !palette.is_mono {
            layers.lines.add(palette.mark(), piece.inset(piece.width * 7 / 20));
        }
        if picture.cube.orient() && self.pitch >= 4.0 {
            let outwards = surface.step(sticker.line) * (1.0 / self.pitch);
            let reach = piece.width as f32 / 2.0;
            // In mono the mark stops short of the letter.
            let length = (self.pitch / if palette.is_mono { 6.0 } else { 4.0 }).max(2.0);
            // A shade off centre, so that both edges round the same way on pieces of even width.
            let centre = piece.centre() - Point::new(0.1, 0.1);
            let aside = Point::new(outwards.y, outwards.x) * (0.5 + (self.pitch / 96.0).floor());
            let (outer, inner) = (centre + outwards * reach, centre + outwards * (reach - length));
            layers.lines.add(detail, Rect::between(outer + aside, inner - aside));
        }
        if let Some(font) = picture.letter_font(self.pitch) {
            layers.letters.push(picture.letter(sticker.colour, font, detail, piece.centre()));
        }
    }

    /// In place of the original's labels, which stand beside other faces than they name.
    fn face_names(&self, picture: &Picture) -> impl Iterator<Item = Shape> {
        let font = picture.font(0.92, FontStyle::Regular);
        let line = 1.2 * f32::from(font.size);
        let frame_of = |face: Face| frame(&self.surfaces[face.index()]);
        let above = |face, text| {
            (text, Point::new(frame_of(face).centre().x, frame_of(face).y as f32 - 0.7 * line))
        };
        let beside = |face, text, lines: f32| {
            let width = picture.fonts.width(text, font);
            let x = (2 * frame_of(face).right() + width) as f32 / 2.0 + 0.4 * line;
            (text, Point::new(x, frame_of(face).centre().y + lines * line))
        };
        // The front has a face on every side, so its name points at it from a free corner.
        let (front, pointing) = (frame_of(Face::Front), "Front ↗");
        let left_of_front = (2 * front.x - picture.fonts.width(pointing, font)) as f32 / 2.0;
        let mut names = vec![
            (pointing, Point::new(left_of_front - 0.2 * line, front.bottom() as f32 + 0.65 * line)),
            beside(Face::Up, "Top", 0.6 - frame_of(Face::Up).height as f32 / line / 2.0),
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
        let has_room = frame_of(Face::Up).height as f32 > 2.8 * line;
        let fits = |&(text, centre): &(&str, Point)| {
            let half = Point::new(picture.fonts.width(text, font) as f32 / 2.0, 0.0);
            self.area.contains(centre - half) && self.area.contains(centre + half)
        };
        let has_room = has_room && names.iter().all(fits);
        let names = names.into_iter().filter(move |_| has_room);
        names.map(move |(text, centre)| picture.centred(text, font, picture.palette.label, centre))
    }

    /// Each label stands in an empty corner of the cross, if that has room for it.
    fn labels(&self, picture: &Picture) -> impl Iterator<Item = Shape> {
        let font = picture.font(1.08, FontStyle::Regular);
        let [top, bottom] = [Face::Up, Face::Down].map(|face| frame(&self.surfaces[face.index()]));
        let half = move |text| picture.fonts.width(text, font) as f32 / 2.0;
        let offset = |text| (0.42 * top.height as f32).max(half(text) + 4.0);
        let front = Point::new(top.x as f32 - offset("Front"), top.centre().y);
        let back = Point::new(bottom.right() as f32 + offset("Back") * 1.15, bottom.centre().y);
        let (area, tall_enough) = (self.area, top.height >= font.size.into());
        let fitting =
            [("Front", front), ("Back", back)].into_iter().filter(move |&(text, centre)| {
                let half = Point::new(half(text), 0.0);
                tall_enough && area.contains(centre - half) && area.contains(centre + half)
            });
        // Struck twice for weight: reading the bold font for two words would slow every start.
        let strikes = [0.0, (f32::from(font.size) / 15.0).round()];
        fitting.flat_map(move |(text, centre)| {
            strikes.map(|shift| {
                picture.centred(text, font, picture.palette.label, centre + Point::new(shift, 0.0))
            })
        })
    }
}

/// From the bottom up.
#[derive(Default)]
struct Layers {
    frames: Boxes,
    outlines: Boxes,
    rims: Boxes,
    fills: Boxes,
    lone_fills: Vec<Shape>,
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
    use crate::draw::view::Heading;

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
