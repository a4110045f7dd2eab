//! Turns a tile into smooth-edged pixels. Its polygons are all convex, which makes this several
//! times cheaper than a general rasterizer such as the X server's.

use super::{Ink, Point, Rect, Shape, Tile};

/// Coverage is exact along a row, and sampled this many times down it.
const SAMPLES: usize = 4;
/// Rows painted at a time; few enough to stay in the processor's cache.
const BAND: i32 = 48;

/// Four channels in any order.
pub type Pixel = [u8; 4];

/// Hands a part of a tile to `take`, a band of rows at a time, from the top. Text is left out.
pub fn paint<E>(
    tile: &Tile,
    part: Rect,
    pixel_of: impl Fn(Ink) -> Pixel,
    mut take: impl FnMut(&[Pixel]) -> Result<(), E>,
) -> Result<(), E> {
    let bounded: Vec<(&Shape, Rect)> =
        tile.shapes.iter().map(|shape| (shape, shape.bounds().unwrap_or(part))).collect();
    let mut band = Band { area: part, pixels: Vec::new(), lefts: Vec::new(), rights: Vec::new() };
    for y in (part.y..part.bottom()).step_by(BAND as usize) {
        band.area = Rect { y, height: BAND, ..part }.overlap(part);
        band.pixels.clear();
        band.pixels.resize((band.area.width * band.area.height) as usize, pixel_of(tile.backdrop));
        for &(shape, bounds) in &bounded {
            let touched = bounds.overlap(band.area);
            match shape {
                _ if touched.is_empty() => {}
                Shape::Polygon(ink, corners) => band.polygon(corners, touched, pixel_of(*ink)),
                Shape::Boxes(ink, rects) => band.boxes(rects, pixel_of(*ink)),
                Shape::Text { .. } => {}
            }
        }
        take(&band.pixels)?;
    }
    Ok(())
}

struct Band {
    area: Rect,
    pixels: Vec<Pixel>,
    /// Where the polygon in hand begins and ends on each line of samples.
    lefts: Vec<f32>,
    rights: Vec<f32>,
}

impl Band {
    fn row(&mut self, y: i32) -> &mut [Pixel] {
        let width = self.area.width as usize;
        &mut self.pixels[(y - self.area.y) as usize * width..][..width]
    }

    fn boxes(&mut self, rects: &[Rect], pixel: Pixel) {
        let area = self.area;
        for rect in rects.iter().map(|rect| rect.overlap(area)).filter(|rect| !rect.is_empty()) {
            for y in rect.y..rect.bottom() {
                self.row(y)[(rect.x - area.x) as usize..][..rect.width as usize].fill(pixel);
            }
        }
    }

    fn polygon(&mut self, corners: &[Point], touched: Rect, pixel: Pixel) {
        self.trace(
            corners,
            Point::new(self.area.x as f32, touched.y as f32),
            touched.height as usize,
        );
        for (index, y) in (touched.y..touched.bottom()).enumerate() {
            let (lefts, rights) =
                (self.lefts.as_chunks().0[index], self.rights.as_chunks().0[index]);
            cover(self.row(y), lefts, rights, pixel);
        }
    }

    fn trace(&mut self, corners: &[Point], origin: Point, rows: usize) {
        let lines = rows * SAMPLES;
        self.lefts.clear();
        self.lefts.resize(lines, f32::MAX);
        self.rights.clear();
        self.rights.resize(lines, f32::MIN);
        // In these coordinates each line of samples has a whole y.
        let sampled = |corner: &Point| {
            Point::new(corner.x - origin.x, (corner.y - origin.y) * SAMPLES as f32 - 0.5)
        };
        let first_below = |y: f32| ((y + 1.0) as u32 as usize).min(lines);
        let Some(mut from) = corners.last().map(sampled) else { return };
        for to in corners.iter().map(sampled) {
            let (upper, lower) = if from.y < to.y { (from, to) } else { (to, from) };
            let (crossed, slope) = (
                first_below(upper.y)..first_below(lower.y),
                (lower.x - upper.x) / (lower.y - upper.y),
            );
            let mut x = upper.x + (crossed.start as f32 - upper.y) * slope;
            for line in crossed {
                self.lefts[line] = lesser(self.lefts[line], x);
                self.rights[line] = greater(self.rights[line], x);
                x += slope;
            }
            from = to;
        }
    }
}

/// Paints one row: solid where every sample is inside, blended at both ends.
fn cover(row: &mut [Pixel], lefts: [f32; SAMPLES], rights: [f32; SAMPLES], pixel: Pixel) {
    let width = row.len() as f32;
    let column = |x: f32| lesser(greater(x, 0.0), width) as u16 as usize;
    let least = |xs: [f32; SAMPLES]| xs.into_iter().fold(f32::MAX, lesser);
    let most = |xs: [f32; SAMPLES]| xs.into_iter().fold(f32::MIN, greater);
    let (start, end) = (column(least(lefts)), column(most(rights) + 1.0));
    let solid_start = column(most(lefts) + 1.0).min(end);
    let solid_end = column(least(rights)).max(solid_start);
    row[solid_start..solid_end].fill(pixel);
    for edge in [start..solid_start, solid_end..end] {
        for x in edge {
            let left = x as i32 as f32;
            let inside = |sample: usize| {
                greater(lesser(rights[sample], left + 1.0) - greater(lefts[sample], left), 0.0)
            };
            let share: f32 = std::array::from_fn::<f32, SAMPLES, _>(inside).iter().sum();
            row[x] = blend(row[x], pixel, u32::from((share * (256 / SAMPLES) as f32) as u16));
        }
    }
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

// One instruction each, where `f32::min` and `max` take several to deal with NaN.
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;

    const AREA: Rect = Rect::new(10, 20, 100, 90);

    fn brightness(shapes: Vec<Shape>) -> Vec<u8> {
        let tile = Tile { area: AREA, backdrop: Ink::Dark, smooth: true, shapes };
        let mut pixels = Vec::new();
        let pixel_of = |ink| [if ink == Ink::Dark { 0 } else { 255 }; 4];
        let take = |band: &[Pixel]| {
            pixels.extend(band.iter().map(|pixel| pixel[1]));
            Ok::<(), ()>(())
        };
        paint(&tile, AREA, pixel_of, take).unwrap();
        pixels
    }

    #[test]
    fn a_triangle_lays_down_as_much_ink_as_its_area() {
        let mut random = Random::from_seed(3);
        for _ in 0..300 {
            let mut coordinate = || 20.0 + random.below(9000) as f32 / 100.0;
            let [a, b, c] = [(); 3].map(|()| Point::new(coordinate(), coordinate()));
            let pixels = brightness(vec![Shape::Polygon(Ink::Light, vec![a, b, c])]);
            let ink: f32 = pixels.iter().map(|&level| f32::from(level) / 255.0).sum();
            let area = (b - a).cross(c - a).abs() / 2.0;
            // A level edge can be missed by an eighth of a row along all its length.
            assert!((ink - area).abs() < 90.0 / 8.0, "{ink} for {area}");
        }
    }

    #[test]
    fn an_edge_through_a_pixel_shades_it_and_what_sticks_out_is_cut_off() {
        let corners = [(-50.0, -50.0), (12.5, -50.0), (12.5, 500.0), (-50.0, 500.0)];
        let polygon = Shape::Polygon(Ink::Light, corners.map(|(x, y)| Point::new(x, y)).to_vec());
        let pixels =
            brightness(vec![polygon, Shape::Boxes(Ink::Light, vec![Rect::new(109, 0, 9, 900)])]);
        assert_eq!(pixels.len(), 100 * 90);
        for row in pixels.chunks(100) {
            assert_eq!((&row[..4], &row[98..]), (&[255, 255, 127, 0][..], &[0, 255][..]));
        }
    }
}
