//! Convex outlines: finding one, rounding its corners, and where it passes.

use super::geometry::{Point, Rect};

/// The corners of the smallest convex polygon around some points.
pub fn hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_unstable_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull = Vec::new();
    for _ in 0..2 {
        let start = hull.len();
        for &point in &points {
            while let [.., before, last] = hull[start..] {
                let (edge, next): (Point, Point) = (last - before, point - last);
                if edge.cross(next) > 0.0 {
                    break;
                }
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}

/// Replaces each corner by a curve of so many segments, which starts `cut(index)` pixels before it.
pub fn rounded(corners: &[Point], cut: impl Fn(usize) -> f32, segments: usize) -> Vec<Point> {
    if segments == 0 {
        return corners.to_vec();
    }
    // A single chord would cut twice as deep as the curve that it stands for.
    let depth = if segments == 1 { 0.62 } else { 1.0 };
    let count = corners.len();
    let mut points = Vec::with_capacity(count * (segments + 1));
    for (index, &corner) in corners.iter().enumerate() {
        let towards = |other: Point| {
            (other - corner) * (depth * cut(index) / (other - corner).length()).min(0.4)
        };
        let (back, on) =
            (towards(corners[(index + count - 1) % count]), towards(corners[(index + 1) % count]));
        points.extend((0..=segments).map(|step| {
            let t = step as f32 / segments as f32;
            corner + back * ((1.0 - t) * (1.0 - t)) + on * (t * t)
        }));
    }
    points
}

/// A box whose corners are quarter circles; with a large radius, a pill or a disc.
pub fn rounded_box(rect: Rect, radius: i32) -> Vec<Point> {
    let radius = (radius as f32).min(rect.width.min(rect.height) as f32 / 2.0).max(0.0);
    let segments = (radius.sqrt() * 1.3).ceil().max(1.0) as usize;
    let inwards = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
    let arc = |(index, corner): (usize, Point)| {
        let centre = corner + Point::new(inwards[index].0, inwards[index].1) * radius;
        (0..=segments).map(move |step| {
            let turned = 90.0 * (index as f32 + step as f32 / segments as f32);
            centre + Point::at_angle(180.0 - turned) * radius
        })
    };
    rect.corners().into_iter().enumerate().flat_map(arc).collect()
}

/// The part of a box that a convex polygon can touch.
pub fn narrowed(part: Rect, corners: &[Point]) -> Rect {
    let rows = part.y as f32 - 1.0..part.bottom() as f32 + 1.0;
    let (mut left, mut right) = (f32::MAX, f32::MIN);
    let mut reach = |x: f32| (left, right) = (left.min(x), right.max(x));
    for (from, to) in edges(corners) {
        for y in [rows.start, rows.end] {
            crossing(from, to, y).into_iter().for_each(&mut reach);
        }
        if rows.contains(&to.y) {
            reach(to.x);
        }
    }
    if left > right {
        return Rect::default();
    }
    let ends = [Point::new(left, rows.start), Point::new(right, rows.end)];
    Rect::around(&ends).overlap(part)
}

/// The columns of a box that a convex polygon covers from top to bottom, with a pixel to spare.
pub fn covered(part: Rect, corners: &[Point]) -> Rect {
    let (mut left, mut right) = (part.x as f32, part.right() as f32);
    for y in [part.y as f32 - 1.0, part.bottom() as f32 + 1.0] {
        let mut crossings = edges(corners).filter_map(|(from, to)| crossing(from, to, y));
        let (Some(one), Some(other)) = (crossings.next(), crossings.next()) else {
            return Rect::default();
        };
        (left, right) = (left.max(one.min(other) + 2.0), right.min(one.max(other) - 2.0));
    }
    if left >= right {
        return Rect::default();
    }
    Rect { x: left as i32, width: right as i32 - left as i32, ..part }
}

pub fn edges(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    let last = corners.last().copied().unwrap_or_default();
    corners.iter().scan(last, |from, &to| Some((std::mem::replace(from, to), to)))
}

/// Where an edge passes a height.
fn crossing(from: Point, to: Point, y: f32) -> Option<f32> {
    ((from.y < y) != (to.y < y)).then(|| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hull_keeps_only_the_outer_corners() {
        let points = [(0.0, 0.0), (1.0, 1.0), (2.0, 0.0), (2.0, 2.0), (1.0, 0.0), (0.0, 2.0)];
        let corners = hull(points.map(|(x, y)| Point::new(x, y)).to_vec());
        assert_eq!(corners, [0, 2, 3, 5].map(|i| Point::new(points[i].0, points[i].1)));
    }
}
