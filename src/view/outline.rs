//! Convex outlines: finding one, and rounding its corners.

use super::Point;

/// The corners of the smallest convex polygon around some points.
pub fn hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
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

/// Replaces each corner by a curve of so many segments, which starts `cut` pixels before it.
pub fn rounded(corners: &[Point], cut: f32, segments: usize) -> Vec<Point> {
    if segments == 0 {
        return corners.to_vec();
    }
    // A single chord would cut twice as deep as the curve that it stands for.
    let cut = if segments == 1 { 0.62 * cut } else { cut };
    let count = corners.len();
    let mut points = Vec::with_capacity(count * (segments + 1));
    for (index, &corner) in corners.iter().enumerate() {
        let towards = |other: Point| (other - corner) * (cut / (other - corner).length()).min(0.4);
        let (back, on) =
            (towards(corners[(index + count - 1) % count]), towards(corners[(index + 1) % count]));
        points.extend((0..=segments).map(|step| {
            let t = step as f32 / segments as f32;
            corner + back * ((1.0 - t) * (1.0 - t)) + on * (t * t)
        }));
    }
    points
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
