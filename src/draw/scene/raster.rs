//! Turns a scene into smooth-edged pixels. Its polygons are all convex, which makes this several
//! times cheaper than a general rasterizer such as the X server's.

use std::ops::Range;

use super::colour::Colour;
use super::geometry::{Point, Rect};
use super::image::Image;
use super::list::{Scene, Shape};
use super::mosaic::Mosaic;
use super::outline::{edges, narrowed};
use crate::draw::text::Glyph;

/// Coverage is exact along a row, and sampled this many times down it.
const SAMPLES: usize = 4;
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
    part: Rect,
    pixels: Vec<Pixel>,
    /// Where the polygon in hand begins and ends on each line of samples, in 256ths of a pixel
    /// from the left of the box that it touches.
    lefts: Vec<i32>,
    rights: Vec<i32>,
}

impl Rasterizer {
    pub fn new(is_sharp: bool) -> Self {
        Self { is_sharp, ..Self::default() }
    }

    /// The pixels of a part of a scene, row by row.
    pub fn paint(&mut self, scene: &Scene, part: Rect) -> &[Pixel] {
        self.part = part;
        self.pixels.clear();
        self.pixels.resize(part.width as usize * part.height as usize, pixel_of(scene.backdrop));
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
        &self.pixels
    }

    /// One row of a box that lies in the part.
    fn row(&mut self, rect: Rect, y: i32) -> Scanline<'_> {
        let start = (y - self.part.y) as usize * self.part.width as usize;
        let pixels = &mut self.pixels[start + (rect.x - self.part.x) as usize..];
        let dither = self.is_sharp.then(|| {
            std::array::from_fn(|column| BAYER[y as usize % 4][(rect.x as usize + column) % 4])
        });
        Scanline { pixels: &mut pixels[..rect.width as usize], dither }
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
        self.trace(corners, touched);
        let (lefts, rights) = (std::mem::take(&mut self.lefts), std::mem::take(&mut self.rights));
        let rows = (touched.y..).zip(lefts.as_chunks().0.iter().zip(rights.as_chunks().0));
        // Nearly all the time of a frame goes here, so the usual case has a loop of its own.
        if colour.is_opaque() && !self.is_sharp {
            let pixel = pixel_of(colour);
            for (y, (lefts, rights)) in rows {
                let row = self.row(touched, y).pixels;
                let solid = cover(lefts, rights, |x, share| row[x] = blend(row[x], pixel, share));
                row[solid].fill(pixel);
            }
        } else {
            for (y, (lefts, rights)) in rows {
                let mut row = self.row(touched, y);
                let solid = cover(lefts, rights, |x, share| row.shade(x, colour, share));
                row.fill(solid, colour);
            }
        }
        (self.lefts, self.rights) = (lefts, rights);
    }

    /// Whole numbers, so that a pixel comes out the same in whatever part it is painted.
    fn trace(&mut self, corners: &[Point], touched: Rect) {
        const ONE: f32 = (1 << 24) as f32;
        let (first, lines) = (touched.y * SAMPLES as i32, touched.height * SAMPLES as i32);
        let (left, width) = (i64::from(touched.x) << 24, i64::from(touched.width) << 8);
        self.lefts.clear();
        self.lefts.resize(lines as usize, width as i32);
        self.rights.clear();
        self.rights.resize(lines as usize, 0);
        let [origin, _, ..] = *corners else { return };
        let area: f32 =
            corners.windows(2).map(|pair| (pair[0] - origin).cross(pair[1] - origin)).sum();
        // In these coordinates each line of samples has a whole y.
        let sampled = |corner: Point| Point::new(corner.x, corner.y * SAMPLES as f32 - 0.5);
        let first_below = |point: Point| (point.y + 1.0).max(0.0) as i32;
        let (above, below) = (first as f32 - 2.0, (first + lines) as f32 + 1.0);
        for (from, to) in edges(corners).map(|(from, to)| (sampled(from), sampled(to))) {
            // Most edges miss the part, which this finds sooner than the whole numbers below.
            if (from.y < above && to.y < above) || (from.y > below && to.y > below) {
                continue;
            }
            let is_down = from.y < to.y;
            let (upper, lower) = if is_down { (from, to) } else { (to, from) };
            let top = first_below(upper);
            let (start, end) = ((top - first).max(0), (first_below(lower) - first).min(lines));
            if start >= end {
                continue;
            }
            let slope = ((lower.x - upper.x) / (lower.y - upper.y)).clamp(-1e5, 1e5);
            let (step, at_top) = ((slope * ONE) as i64, upper.x + (top as f32 - upper.y) * slope);
            let mut x = (at_top.clamp(-1e8, 1e8) * ONE) as i64
                + i64::from(first + start - top) * step
                - left;
            let side = if is_down == (area > 0.0) { &mut self.rights } else { &mut self.lefts };
            for crossing in &mut side[start as usize..end as usize] {
                *crossing = (x >> 16).clamp(0, width) as i32;
                x += step;
            }
        }
    }
}

/// Calls `shade` for the pixels of a row that a polygon covers in part, each with its share out of
/// 256, and returns those that it covers wholly.
#[inline(always)]
fn cover(
    lefts: &[i32; SAMPLES],
    rights: &[i32; SAMPLES],
    mut shade: impl FnMut(usize, u32),
) -> Range<usize> {
    let least = |&[a, b, c, d]: &[i32; SAMPLES]| a.min(b).min(c.min(d)) >> 8;
    let most = |&[a, b, c, d]: &[i32; SAMPLES]| (a.max(b).max(c.max(d)) + 255) >> 8;
    let (start, solid_start, solid_end, end) =
        (least(lefts), most(lefts), least(rights), most(rights));
    // How much of a pixel lies to the left of some crossings.
    let before = |ends: &[i32; SAMPLES], x: i32| {
        ends.iter().map(|end| (end - (x << 8)).clamp(0, 256)).sum::<i32>()
    };
    let mut put = |x: i32, sum: i32| shade(x as usize, sum as u32 / SAMPLES as u32);
    if solid_start > solid_end {
        for x in start..end {
            let inside =
                |line: usize| (rights[line].min((x + 1) << 8) - lefts[line].max(x << 8)).max(0);
            put(x, (0..SAMPLES).map(inside).sum());
        }
        return 0..0;
    }
    (start..solid_start).for_each(|x| put(x, 256 * SAMPLES as i32 - before(lefts, x)));
    (solid_end..end).for_each(|x| put(x, before(rights, x)));
    solid_start as usize..solid_end as usize
}

struct Scanline<'a> {
    pixels: &'a mut [Pixel],
    /// When colours must not mix.
    dither: Option<[u32; 4]>,
}

impl Scanline<'_> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;

    const AREA: Rect = Rect::new(10, 20, 100, 90);

    fn painted(shapes: Vec<Shape>, is_sharp: bool) -> Vec<Pixel> {
        let mut scene = Scene::new(AREA, Colour::BLACK);
        scene.extend(shapes);
        Rasterizer::new(is_sharp).paint(&scene, AREA).to_vec()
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
