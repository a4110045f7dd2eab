//! How much of each pixel a convex polygon covers: exactly along a row, and sampled four times down
//! it. A pixel gets the same share in whatever box it is asked about.

use std::ops::Range;

use wide::{f32x4, i32x4};

use super::geometry::{Point, Rect};
use super::outline::edges;

/// How far down a row its lines of samples lie.
const SAMPLES: [f32; 4] = [0.125, 0.375, 0.625, 0.875];

/// Where a polygon begins and ends on each line of samples of a row, in pixels from the left of a box.
#[derive(Clone, Copy)]
pub struct Span {
    lefts: f32x4,
    rights: f32x4,
}

/// Replaces `spans` by those of a polygon in each row of a box.
pub fn trace(corners: &[Point], rect: Rect, spans: &mut Vec<Span>) {
    let (first, last) = (f32x4::splat(rect.x as f32), f32x4::splat(rect.right() as f32));
    spans.clear();
    spans.resize(rect.height as usize, Span { lefts: last - first, rights: f32x4::ZERO });
    let (above, below) = (rect.y as f32, rect.bottom() as f32);
    for (from, to) in edges(corners) {
        let (upper, lower) = if from.y < to.y { (from, to) } else { (to, from) };
        let (top, bottom) = (upper.y.max(above), lower.y.min(below));
        if top >= bottom {
            continue;
        }
        let slope = (lower.x - upper.x) / (lower.y - upper.y);
        let rows = spans.iter_mut().take((bottom - above) as usize + 1);
        let mut ys = f32x4::from(SAMPLES) + top as i32 as f32;
        for Span { lefts, rights } in rows.skip((top as i32 - rect.y) as usize) {
            let is_on_edge = ys.simd_gt(f32x4::splat(upper.y)) & ys.simd_le(f32x4::splat(lower.y));
            let xs = ((ys - upper.y) * slope + upper.x).fast_max(first).fast_min(last) - first;
            *lefts = is_on_edge.select(xs.fast_min(*lefts), *lefts);
            *rights = is_on_edge.select(xs.fast_max(*rights), *rights);
            ys += f32x4::ONE;
        }
    }
}

impl Span {
    /// The pixels that it touches, and those that it covers wholly, in a box of some width.
    #[inline(always)]
    pub fn columns(self, width: usize) -> [Range<usize>; 2] {
        // Measured from the right, a greatest becomes a least, and all four are found at once.
        let (Self { lefts, rights }, end) = (self, f32x4::splat(width as f32));
        let [a, b, c, d] = f32x4::transpose([lefts, end - rights, end - lefts, rights]);
        let least = a.fast_min(b).fast_min(c.fast_min(d)).fast_trunc_int();
        let [start, from_end, from_solid, solid_end] = least.to_array().map(|x| x as usize);
        [start..width - from_end, width - from_solid..solid_end]
    }

    /// The shares out of 256 of a pixel and the next three.
    #[inline(always)]
    pub fn shares(self, x: usize) -> i32x4 {
        let starts = f32x4::from([0.0, 1.0, 2.0, 3.0]) + x as i32 as f32;
        let (lefts, rights) = (self.lefts.to_array(), self.rights.to_array());
        let inside = |line: usize| {
            let (left, right) = (f32x4::splat(lefts[line]), f32x4::splat(rights[line]));
            ((starts + 1.0).fast_min(right) - starts.fast_max(left)).fast_max(f32x4::ZERO)
        };
        (((inside(0) + inside(1)) + (inside(2) + inside(3))) * 64.0).fast_round_int()
    }
}
