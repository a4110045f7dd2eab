//! Turns a scene into smooth-edged pixels. Its polygons are all convex, which makes this several
//! times cheaper than a general rasterizer such as the X server's.

use std::ops::Range;

use wide::bytemuck::cast;
use wide::{u16x8, u32x4};

use super::colour::Colour;
use super::coverage::{self, Span};
use super::geometry::{Point, Rect};
use super::image::Image;
use super::list::{Scene, Shape};
use super::mosaic::Mosaic;
use super::outline::narrowed;
use crate::draw::text::Glyph;

/// Edges are blended four pixels at a time, which may reach this far beyond the last row.
const OVERHANG: usize = 3;
/// An ordered dither: the share out of 256 above which each pixel of a 4x4 tile is set.
const BAYER: [[u32; 4]; 4] =
    [[8, 136, 40, 168], [200, 72, 232, 104], [56, 184, 24, 152], [248, 120, 216, 88]];

/// Blue, green, red and a spare byte, as X servers take them.
pub type Pixel = [u8; 4];

fn pixel_of(Colour { rgb: [red, green, blue], .. }: Colour) -> Pixel {
    [blue, green, red, 0]
}

/// Keeps its buffers from one part to the next.
#[derive(Default)]
pub struct Rasterizer {
    /// For `-mono`: colours never mix, and one that is translucent is dithered.
    is_sharp: bool,
    /// The part in hand, and where it starts among the pixels.
    part: Rect,
    start: usize,
    pixels: Vec<Pixel>,
    spans: Vec<Span>,
}

impl Rasterizer {
    pub fn new(is_sharp: bool) -> Self {
        Self { is_sharp, ..Self::default() }
    }

    /// The pixels of some parts of a scene, one after the other and row by row.
    pub fn paint(&mut self, scene: &Scene, parts: &[Rect]) -> &[Pixel] {
        self.pixels.clear();
        let length = parts.iter().map(|part| part.area()).sum::<usize>();
        self.pixels.resize(length + OVERHANG, pixel_of(scene.backdrop));
        self.start = 0;
        for &part in parts {
            self.part = part;
            self.items(scene, part);
            self.start += part.area();
        }
        &self.pixels[..length]
    }

    fn items(&mut self, scene: &Scene, part: Rect) {
        for item in &scene.items {
            let touched = item.bounds.overlap(part);
            match &item.shape {
                _ if touched.is_empty() => {}
                Shape::Boxes(colour, rects) => {
                    rects.iter().for_each(|rect| self.fill(rect.overlap(touched), *colour));
                }
                Shape::Polygon(colour, corners) | Shape::Draft(colour, corners) => {
                    self.polygon(corners, touched, *colour);
                }
                Shape::Mosaic(mosaic) => self.mosaic(mosaic, touched),
                Shape::Image(rect, image) => self.image(image, *rect, touched),
                Shape::Text { colour, x, y, run } => {
                    for (pen, glyph) in run.placed() {
                        self.glyph(glyph, (x + pen + glyph.left, y - glyph.top), touched, *colour);
                    }
                }
            }
        }
    }

    /// From the start of one row of a box that lies in the part.
    #[inline(always)]
    fn row(&mut self, rect: Rect, y: i32) -> Scanline<'_> {
        let start = self.start + (y - self.part.y) as usize * self.part.width as usize;
        let pixels = &mut self.pixels[start + (rect.x - self.part.x) as usize..];
        let dither = self.is_sharp.then(|| {
            std::array::from_fn(|column| BAYER[y as usize % 4][(rect.x as usize + column) % 4])
        });
        Scanline { pixels, dither }
    }

    fn fill(&mut self, rect: Rect, colour: Colour) {
        if !rect.is_empty() {
            for y in rect.y..rect.bottom() {
                self.row(rect, y).fill(0..rect.width as usize, colour);
            }
        }
    }

    fn glyph(&mut self, glyph: &Glyph, (left, top): (i32, i32), touched: Rect, colour: Colour) {
        let rect = Rect::new(left, top, glyph.width, glyph.height).overlap(touched);
        if rect.is_empty() {
            return;
        }
        for y in rect.y..rect.bottom() {
            let coverage = &glyph.coverage[((y - top) * glyph.width + rect.x - left) as usize..];
            let mut row = self.row(rect, y);
            for (x, &level) in coverage[..rect.width as usize].iter().enumerate() {
                row.shade(x, colour, share_of(level));
            }
        }
    }

    fn mosaic(&mut self, mosaic: &Mosaic, touched: Rect) {
        let (Some(sampler), corners) = (mosaic.sampler(), mosaic.corners()) else { return };
        for y in touched.y..touched.bottom() {
            let line = narrowed(Rect { y, height: 1, ..touched }, &corners);
            if line.is_empty() {
                continue;
            }
            let mut row = self.row(line, y);
            for x in 0..line.width {
                let colour = sampler.colour(Point::new((line.x + x) as f32 + 0.5, y as f32 + 0.5));
                row.shade(x as usize, colour, 256);
            }
        }
    }

    fn image(&mut self, image: &Image, rect: Rect, touched: Rect) {
        let share = |offset: i32, whole: i32| (offset as f32 + 0.5) / whole as f32;
        for y in touched.y..touched.bottom() {
            let row = self.row(touched, y);
            for (index, x) in (touched.x..touched.right()).enumerate() {
                let mut colour =
                    image.colour(share(x - rect.x, rect.width), share(y - rect.y, rect.height));
                if let Some(limits) = row.dither {
                    let [red, green, blue] = colour.rgb.map(u32::from);
                    let is_light = (2 * red + 5 * green + blue) / 8 > limits[index % 4];
                    colour = if is_light { Colour::WHITE } else { Colour::BLACK };
                }
                row.pixels[index] = pixel_of(colour);
            }
        }
    }

    fn polygon(&mut self, corners: &[Point], touched: Rect, colour: Colour) {
        let mut spans = std::mem::take(&mut self.spans);
        coverage::trace(corners, touched, &mut spans);
        for (y, &span) in (touched.y..).zip(&spans) {
            let [columns, solid] = span.columns(touched.width as usize);
            let mut row = self.row(touched, y);
            // Nearly all the time of a frame goes here, so the usual case has a way of its own.
            if colour.is_opaque() && row.dither.is_none() {
                row.cover(span, columns, solid, pixel_of(colour));
                continue;
            }
            let solid = if solid.is_empty() { columns.end..columns.end } else { solid };
            for x in (columns.start..solid.start).chain(solid.end..columns.end) {
                row.shade(x, colour, span.shares(x).to_array()[0] as u32);
            }
            row.fill(solid, colour);
        }
        self.spans = spans;
    }
}

struct Scanline<'a> {
    pixels: &'a mut [Pixel],
    /// When colours must not mix.
    dither: Option<[u32; 4]>,
}

impl Scanline<'_> {
    /// Paints the `columns` that a span touches, of which some are `solid`.
    #[inline(always)]
    fn cover(&mut self, span: Span, columns: Range<usize>, solid: Range<usize>, pixel: Pixel) {
        let over = u32x4::splat(u32::from_ne_bytes(pixel));
        let mut x = columns.start;
        while x < columns.end {
            let rest = &mut self.pixels[x..];
            if x >= solid.start && x + 8 <= solid.end {
                // The last eight overlap the others, which spares a loop over the remainder.
                let (run, eight) = (&mut rest[..solid.end - x], cast([over; 2]));
                run.as_chunks_mut::<8>().0.iter_mut().for_each(|chunk| *chunk = eight);
                run.last_chunk_mut().into_iter().for_each(|chunk| *chunk = eight);
                x = solid.end;
            } else {
                if let Some(four) = rest.first_chunk_mut::<4>() {
                    *four = cast(blend_four(cast(*four), over, cast(span.shares(x))));
                }
                x += 4;
            }
        }
    }

    fn fill(&mut self, columns: Range<usize>, colour: Colour) {
        if colour.is_opaque() {
            self.pixels[columns].fill(pixel_of(colour));
        } else {
            columns.for_each(|x| self.shade(x, colour, 256));
        }
    }

    /// `coverage` is out of 256.
    #[inline]
    fn shade(&mut self, x: usize, colour: Colour, coverage: u32) {
        let alpha = share_of(colour.alpha);
        match self.dither {
            None => {
                self.pixels[x] = blend(self.pixels[x], pixel_of(colour), (coverage * alpha) >> 8)
            }
            Some(limits) if coverage >= 128 && alpha > limits[x % 4] => {
                self.pixels[x] = pixel_of(colour);
            }
            Some(_) => {}
        }
    }
}

/// From a byte to a share out of 256.
fn share_of(level: u8) -> u32 {
    u32::from(level) + u32::from(level >> 7)
}

/// `share` is out of 256. Two channels go through each multiplication.
fn blend(under: Pixel, over: Pixel, share: u32) -> Pixel {
    const ALTERNATE: u32 = 0x00ff_00ff;
    let (under, over) = (u32::from_ne_bytes(under), u32::from_ne_bytes(over));
    let mix = |shift: u32| {
        (((over >> shift & ALTERNATE) * share + (under >> shift & ALTERNATE) * (256 - share)) >> 8
            & ALTERNATE)
            << shift
    };
    (mix(0) | mix(8)).to_ne_bytes()
}

/// As `blend`, with a share for each pixel.
#[inline(always)]
fn blend_four(under: u32x4, over: u32x4, shares: u32x4) -> u32x4 {
    let [under, over, shares]: [u16x8; 3] = cast([under, over, shares | shares << 16]);
    let mix = |under: u16x8, over: u16x8| over * shares + under * (u16x8::splat(256) - shares);
    let low = u16x8::splat(0xff);
    cast(mix(under & low, over & low) >> 8 | mix(under >> 8, over >> 8) & !low)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;

    const AREA: Rect = Rect::new(10, 20, 100, 90);

    fn painted(shapes: Vec<Shape>, is_sharp: bool) -> Vec<Pixel> {
        let mut scene = Scene::new(AREA, Colour::BLACK);
        scene.extend(shapes);
        Rasterizer::new(is_sharp).paint(&scene, &[AREA]).to_vec()
    }

    fn brightness(shapes: Vec<Shape>) -> Vec<u8> {
        painted(shapes, false).iter().map(|pixel| pixel[1]).collect()
    }

    #[test]
    fn a_triangle_lays_down_as_much_ink_as_its_area() {
        let mut random = Random::from_seed(3);
        for _ in 0..300 {
            let mut coordinate = || 20.0 + random.below(9000) as f32 / 100.0;
            let [a, b, c] = [(); 3].map(|()| Point::new(coordinate(), coordinate()));
            let pixels = brightness(vec![Shape::Polygon(Colour::WHITE, vec![a, b, c])]);
            let ink: f32 = pixels.iter().map(|&level| f32::from(level) / 255.0).sum();
            let area = (b - a).cross(c - a).abs() / 2.0;
            // A level edge can be missed by an eighth of a row along all its length.
            assert!((ink - area).abs() < 90.0 / 8.0, "{ink} for {area}");
        }
    }

    #[test]
    fn an_edge_through_a_pixel_shades_it_and_what_sticks_out_is_cut_off() {
        let corners = [(-50.0, -50.0), (12.5, -50.0), (12.5, 500.0), (-50.0, 500.0)];
        let polygon =
            Shape::Polygon(Colour::WHITE, corners.map(|(x, y)| Point::new(x, y)).to_vec());
        let pixels =
            brightness(vec![polygon, Shape::Boxes(Colour::WHITE, vec![Rect::new(109, 0, 9, 900)])]);
        assert_eq!(pixels.len(), 100 * 90);
        for row in pixels.chunks(100) {
            assert_eq!((&row[..4], &row[98..]), (&[255, 255, 127, 0][..], &[0, 255][..]));
        }
    }

    #[test]
    fn stickers_smaller_than_a_pixel_blend_evenly() {
        let mut colours = [Colour::hex(0xff_0000); 6];
        colours[1] = Colour::hex(0x00_00ff);
        let mosaic = Mosaic {
            origin: Point::new(60.0, 30.0),
            across: Point::new(0.43, 0.25),
            down: Point::new(-0.43, 0.25),
            columns: 100,
            cells: (0..10_000).map(|cell| (cell % 2) as u8).collect(),
            colours,
            margin: 0.0,
        };
        let pixels = painted(vec![Shape::Mosaic(Box::new(mosaic))], false);
        let area = 10_000.0 * 2.0 * 0.43 * 0.25;
        for channel in [0, 2] {
            let ink: f32 = pixels.iter().map(|pixel| f32::from(pixel[channel]) / 255.0).sum();
            assert!((ink / area - 0.5).abs() < 0.01, "{ink} of {area}");
        }
    }

    #[test]
    fn in_mono_a_translucent_colour_is_dithered() {
        let pixels = painted(vec![Shape::Boxes(Colour::WHITE.with_alpha(128), vec![AREA])], true);
        let count = |level| pixels.iter().filter(|pixel| pixel[1] == level).count();
        assert_eq!((count(0), count(255)), (4500, 4500));
    }
}
