//! Rounded stickers on a face, in as much detail as their size can show.

use std::ops::Range;

use super::picture::{Emphasis, Picture};
use super::surface::{Surface, parallelogram};
use crate::cube::{Face, Spot};
use crate::draw::scene::{Colour, Mosaic, Point, Rect, Scene, Shape, outline};

/// Half of a sticker's side, in pieces.
const HALF: f32 = 0.447;
/// How far corners are rounded, in pieces: at the face's rim, and where four stickers meet.
pub const OUTER_CORNER: f32 = 0.11;
const INNER_CORNER: f32 = 0.2;

/// Draws on one face.
pub struct Brush<'a> {
    pub picture: &'a Picture<'a>,
    pub surface: Surface,
    /// A piece's side in pixels. It is the same for all faces, so that they look alike.
    pub side: f32,
    /// From 0 to 1.
    pub light: f32,
    pub is_draft: bool,
}

impl Brush<'_> {
    pub fn patch(&self, rows: Range<usize>, columns: Range<usize>, scene: &mut Scene) {
        let is_mosaic = self.wants_mosaic();
        if is_mosaic {
            scene.add(self.mosaic(rows.clone(), columns.clone()));
        }
        let Picture { held, marked, painted, .. } = self.picture;
        if is_mosaic && held.is_none() && marked.is_empty() && painted.is_none() {
            return;
        }
        let view = scene.clip.inset(-2 * self.side as i32 - 2);
        for row in rows {
            for column in columns.clone() {
                let spot = self.surface.size.spot(self.surface.face, row, column);
                let centre = self.surface.at(column as f32 + 0.5, row as f32 + 0.5);
                let is_plain = matches!(self.picture.emphasis(spot), Emphasis::None);
                if view.contains(centre) && !(is_mosaic && is_plain) {
                    self.sticker(spot, centre, is_mosaic, scene);
                }
            }
        }
    }

    fn wants_mosaic(&self) -> bool {
        let picture = self.picture;
        match self.side {
            _ if picture.palette.is_mono => picture.letter_font(self.side).is_none(),
            ..3.5 => true,
            // A mosaic has no orient marks, and goes to the server as an image.
            _ if picture.low_bandwidth || picture.cube.orient() => false,
            side => side < 12.0,
        }
    }

    fn lit(&self, colour: Colour) -> Colour {
        // Shade is bluish, which keeps white from looking dirty.
        let shade = Colour::hex(0x000418);
        if self.picture.palette.is_mono { colour } else { shade.mixed(colour, self.light) }
    }

    fn mosaic(&self, rows: Range<usize>, columns: Range<usize>) -> Shape {
        let (Surface { size, face, across, down, .. }, palette) =
            (self.surface, self.picture.palette);
        let (stickers, width) = (self.picture.cube.face(face), size.width(face));
        let origin = self.surface.at(columns.start as f32, rows.start as f32);
        let cells = rows.flat_map(|row| &stickers[row * width..][columns.clone()]);
        Shape::Mosaic(Box::new(Mosaic {
            origin,
            across,
            down,
            columns: columns.len(),
            cells: cells.map(|sticker| sticker.colour.index() as u8).collect(),
            colours: palette.tones(palette.background).map(|colour| self.lit(colour)),
            // Lines finer than a pixel would only darken the face and make it shimmer.
            margin: (0.5 - HALF) * ((self.side - 2.5) / 3.0).clamp(0.0, 1.0),
        }))
    }

    fn sticker(&self, spot: Spot, centre: Point, is_over_mosaic: bool, scene: &mut Scene) {
        let (sticker, palette) = (self.picture.cube.sticker(spot), self.picture.palette);
        let face = |colour: Face| self.lit(palette.faces[colour.index()]);
        let colour = if palette.is_mono { palette.background } else { face(sticker.colour) };
        let squares: &[(Colour, f32)] = match self.picture.emphasis(spot) {
            Emphasis::None => &[(colour, HALF)],
            Emphasis::Marked if !palette.is_mono => {
                &[(palette.mark(), 0.5), (palette.dark(), 0.37), (colour, 0.33)]
            }
            Emphasis::AimedAt if palette.is_mono => {
                &[(colour, HALF), (palette.body, 0.4), (colour, 0.35)]
            }
            Emphasis::AimedAt => &[(colour, HALF), (palette.dark(), 0.19), (palette.mark(), 0.14)],
            Emphasis::Held if !palette.is_mono => &[(colour, 0.37)],
            Emphasis::Held | Emphasis::Marked => &[(colour, HALF), (palette.body, 0.34)],
            Emphasis::Unpainted if is_over_mosaic => &[(palette.body, 0.3)],
            Emphasis::Unpainted if self.picture.is_blank => {
                let grey = self.lit(palette.body.mixed(Colour::WHITE, 0.42));
                let blank = if palette.is_mono { colour } else { grey };
                return self.square(spot, centre, HALF, blank, scene);
            }
            Emphasis::Unpainted if palette.is_mono => &[(colour, 0.3)],
            Emphasis::Unpainted => {
                &[(self.lit(palette.body.mixed(Colour::WHITE, 0.24)), HALF), (colour, 0.17)]
            }
        };
        let (mut ground, mut half) = (colour, HALF);
        for &square in squares {
            (ground, half) = square;
            self.square(spot, centre, half, ground, scene);
        }
        if is_over_mosaic {
            return;
        }
        let detail = if ground == colour { palette.body } else { colour };
        if self.picture.cube.orient() {
            let outwards = self.surface.step(sticker.line);
            let aside = self.surface.step(sticker.line.turned(1));
            let edge = centre + outwards * (half + 0.01);
            // In mono the mark is a notch, which leaves the middle to the letter.
            let corners = if palette.is_mono {
                vec![edge - aside * 0.2, edge + aside * 0.2, edge - outwards * 0.17]
            } else {
                let (tip, aside) = (centre + outwards * 0.1, aside * (0.6 / self.side).max(0.028));
                vec![edge - aside, edge + aside, tip + aside, tip - aside]
            };
            scene.add(self.polygon(detail, corners));
        }
        let room = self.surface.across.cross(self.surface.down).abs().sqrt();
        if let Some(font) = self.picture.letter_font(self.side).filter(|_| room > 0.6 * self.side) {
            scene.add(self.picture.letter(sticker.colour, font, detail, centre));
        }
    }

    fn square(&self, spot: Spot, centre: Point, half: f32, colour: Colour, scene: &mut Scene) {
        let (u, v) = (self.surface.across * half, self.surface.down * half);
        let corners = parallelogram(centre, u, v);
        let (size, (row, column)) = (self.surface.size, self.surface.size.row_and_column(spot));
        let cut = |corner: usize| {
            let (right, below) = [(0, 0), (1, 0), (1, 1), (0, 1)][corner];
            let is_inner = (1..size.width(spot.face)).contains(&(column + right))
                && (1..size.height(spot.face)).contains(&(row + below));
            self.side * half / HALF * if is_inner { INNER_CORNER } else { OUTER_CORNER }
        };
        let segments = corner_segments(self.picture, self.side, self.is_draft);
        scene.add(self.polygon(colour, outline::rounded(&corners, cut, segments)));
    }

    fn polygon(&self, colour: Colour, corners: Vec<Point>) -> Shape {
        if self.is_draft { Shape::Draft(colour, corners) } else { Shape::Polygon(colour, corners) }
    }

    /// The whole face, as a tile of plastic under its stickers.
    pub fn tile(&self, scene: &mut Scene) {
        let Surface { size, face, origin, .. } = self.surface;
        let (rows, columns) = (size.height(face), size.width(face));
        let rect = Rect::between(origin, self.surface.at(columns as f32, rows as f32));
        let plastic = outline::rounded_box(rect, (OUTER_CORNER * self.side) as i32 + 1);
        scene.add(Shape::Polygon(self.picture.palette.body, plastic));
        self.patch(0..rows, 0..columns, scene);
    }
}

/// How many straight pieces make a round corner, on pieces of some side.
pub fn corner_segments(picture: &Picture, side: f32, is_draft: bool) -> usize {
    match side {
        // Without smoothing, round corners come out ragged.
        _ if picture.palette.is_mono => 0,
        ..14.0 => 0,
        ..28.0 => usize::from(!is_draft),
        _ if is_draft => 1,
        _ if picture.low_bandwidth => (side.sqrt() / 2.6) as usize,
        _ => (side.sqrt() / 2.0) as usize,
    }
}
