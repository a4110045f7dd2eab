//! Finds what may be stickers: squarish patches of one colour, with an edge all round.

use super::bitmap::{Bitmap, Coordinates};

/// What counts as an edge, in 256ths of the brightness. White on white plastic needs the lowest,
/// and a noisy or shaded sticker a high one.
const THRESHOLDS: [u8; 8] = [4, 7, 11, 17, 26, 40, 60, 90];
/// A bitmap is halved while it is longer than this, which evens out noise, scratches and blur.
const COARSEST: usize = 220;
const FEWEST_PIXELS: f64 = 30.0;
/// Bounds the work on a picture full of texture.
const MOST_PATCHES: usize = 1200;

#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub centre: Coordinates,
    /// Half the sides of a parallelogram with the same second moments.
    pub axes: [Coordinates; 2],
    /// Of a square of the same area.
    pub side: f32,
    pub colour: [u8; 3],
    /// At how many thresholds and scales it was found.
    pub sightings: u32,
}

pub fn distance(a: Coordinates, b: Coordinates) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// The greater of two lengths over the lesser.
pub fn ratio(a: f32, b: f32) -> f32 {
    a.max(b) / a.min(b)
}

/// The most distinct first.
pub fn find(bitmap: &Bitmap) -> Vec<Patch> {
    let mut found = Vec::new();
    find_at_scale(bitmap, 1.0, &mut found);
    found.sort_by(|a, b| b.side.total_cmp(&a.side));
    found.truncate(8 * MOST_PATCHES);
    let mut patches: Vec<Patch> = Vec::new();
    for patch in found {
        let no_larger = |known: &&mut Patch| known.side < 1.3 * patch.side;
        let is_same = |known: &&mut Patch| distance(known.centre, patch.centre) < 0.2 * patch.side;
        match patches.iter_mut().rev().take_while(no_larger).find(is_same) {
            Some(known) => known.sightings += 1,
            None => patches.push(patch),
        }
    }
    patches.truncate(MOST_PATCHES);
    patches.sort_by_key(|patch| std::cmp::Reverse(patch.sightings));
    patches
}

fn find_at_scale(bitmap: &Bitmap, scale: f32, found: &mut Vec<Patch>) {
    let edges = edge_strengths(bitmap);
    for threshold in THRESHOLDS {
        let regions = flat_regions(&edges, bitmap.width(), threshold);
        found.extend(regions.iter().filter_map(|region| region.as_patch(bitmap, scale)));
    }
    if bitmap.width().max(bitmap.height()) > COARSEST {
        find_at_scale(&bitmap.halved(), 2.0 * scale, found);
    }
}

/// The greatest change of a channel in each square of four pixels, relative to their brightness.
fn edge_strengths(bitmap: &Bitmap) -> Vec<u8> {
    let (width, pixels) = (bitmap.width(), bitmap.pixels());
    let mut edges = vec![u8::MAX; pixels.len()];
    for (edge, square) in edges.iter_mut().zip(pixels.windows(width + 2)) {
        let (mut change, mut brightness) = (0, 0);
        for (channel, &a) in square[0].iter().enumerate() {
            let (b, c, d) =
                (square[1][channel], square[width][channel], square[width + 1][channel]);
            let high = a.max(b).max(c.max(d));
            change = change.max(high - a.min(b).min(c.min(d)));
            brightness = brightness.max(high);
        }
        *edge = (u32::from(change) * 256 / (u32::from(brightness) + 50)) as u8;
    }
    edges
}

/// The sums of 1, x, y, xx, xy and yy over a region's pixels.
#[derive(Clone, Copy)]
struct Moments([f64; 6]);

impl Moments {
    fn of_run(start: usize, end: usize, y: usize) -> Self {
        let (count, x, y) = ((end - start) as f64, (start + end + 1) as f64 / 2.0, y as f64 + 1.0);
        let xx = x * x + (count * count - 1.0) / 12.0;
        Self([count, count * x, count * y, count * xx, count * x * y, count * y * y])
    }

    fn as_patch(&self, bitmap: &Bitmap, scale: f32) -> Option<Patch> {
        let area = self.0[0];
        let [_, x, y, xx, xy, yy] = self.0.map(|sum| sum / area);
        let [xx, xy, yy] = [xx - x * x, xy - x * y, yy - y * y].map(|moment| moment as f32);
        let spread = (xx * yy - xy * xy).sqrt();
        // Both are 1 for a square. Holes and ragged outlines lower the first.
        let (fill, elongation) = (area as f32 / (12.0 * spread), (xx + yy) / (2.0 * spread));
        // The edge itself took a pixel from every side.
        let side = (12.0 * spread).sqrt() + 2.0;
        let fits_twice = 2.0 * side < bitmap.width().min(bitmap.height()) as f32;
        let half = scale * side / 2.0 / (spread * xx).sqrt();
        let centre = [x as f32, y as f32];
        (fill > 0.8 && elongation < 1.25 && fits_twice).then(|| Patch {
            centre: centre.map(|part| part * scale),
            axes: [[half * xx, half * xy], [0.0, half * spread]],
            side: side * scale,
            colour: bitmap.at(centre),
            sightings: 1,
        })
    }
}

/// The connected regions without an edge, by union-find over runs of pixels.
fn flat_regions(edges: &[u8], width: usize, threshold: u8) -> Vec<Moments> {
    fn root(parents: &mut [usize], mut run: usize) -> usize {
        while parents[run] != run {
            parents[run] = parents[parents[run]];
            run = parents[run];
        }
        run
    }
    let (mut parents, mut regions) = (Vec::new(), Vec::<Moments>::new());
    let mut above: Vec<(usize, usize, usize)> = Vec::new();
    for (y, row) in edges.chunks(width).enumerate() {
        let (mut runs, mut end, mut passed) = (Vec::new(), 0, 0);
        while let Some(gap) = row[end..].iter().position(|&edge| edge < threshold) {
            let start = end + gap;
            end = row[start..].iter().position(|&e| e >= threshold).map_or(width, |n| start + n);
            let run = parents.len();
            parents.push(run);
            regions.push(Moments::of_run(start, end, y));
            runs.push((start, end, run));
            passed += above[passed..].iter().take_while(|other| other.1 <= start).count();
            for &(.., other) in above[passed..].iter().take_while(|other| other.0 < end) {
                let (kept, merged) = (root(&mut parents, other), root(&mut parents, run));
                if kept != merged {
                    parents[merged] = kept;
                    let sums = std::mem::take(&mut regions[merged].0);
                    regions[kept].0.iter_mut().zip(sums).for_each(|(sum, more)| *sum += more);
                }
            }
        }
        above = runs;
    }
    regions.retain(|region| region.0[0] >= FEWEST_PIXELS);
    regions
}
