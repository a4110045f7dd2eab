//! From where the solid view is seen.

use crate::cube::{Axis, Face, Vector};
use crate::draw::scene::Point;

/// How far the puzzle tips towards the viewer or away, in radians: short of losing its sides.
const STEEPEST: f32 = 1.35;

/// A rotation from the puzzle's space to the viewer's: right, up and towards the viewer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where the puzzle's x, y and z point.
    axes: [[f32; 3]; 3],
    /// The face that looking around keeps uppermost.
    top: Face,
}

impl Camera {
    /// The view that shows top, front and right, which lessons and cubers' keys speak of.
    pub const CUBERS_VIEW: u8 = 4;

    /// Views 0 to 3 are the original's.
    pub fn isometric(view: u8) -> Self {
        // The faces shown, anticlockwise, and the angle at which the first one lies.
        let (faces, angle, top) = match view {
            0 => ([Face::Up, Face::Left, Face::Front], 60.0, Face::Up),
            1 => ([Face::Up, Face::Left, Face::Front], 90.0, Face::Up),
            2 => ([Face::Right, Face::Down, Face::Back], 0.0, Face::Down),
            3 => ([Face::Right, Face::Down, Face::Back], 150.0, Face::Up),
            _ => ([Face::Up, Face::Front, Face::Right], 90.0, Face::Up),
        };
        let mut axes = [[0.0; 3]; 3];
        for (index, face) in faces.into_iter().enumerate() {
            let flat = Point::at_angle(angle + 120.0 * index as f32) * (2.0f32 / 3.0).sqrt();
            let sign = if face.is_positive() { 1.0 } else { -1.0 };
            axes[face.axis() as usize] = [flat.x, -flat.y, 3.0f32.sqrt().recip()].map(|c| c * sign);
        }
        Self { axes, top }
    }

    /// The view from the far side, with up still up.
    pub fn behind(self) -> Self {
        Self { axes: self.axes.map(|[x, y, z]| [-x, y, -z]), ..self }
    }

    /// The view after a drag of so many radians: sideways spins the puzzle about its upright axis,
    /// and up or down tips it.
    pub fn orbited(self, by: Point) -> Self {
        let sign = if self.top.is_positive() { -1.0 } else { 1.0 };
        let camera = self.turned(self.top.axis(), sign * by.x / std::f32::consts::FRAC_PI_2);
        let [x, y, z] = camera.normal(self.top);
        let (lean, pitch) = (x.atan2(y), z.clamp(-1.0, 1.0).asin());
        let tip = (pitch + by.y).clamp(-STEEPEST, STEEPEST) - pitch;
        let tipped = |axis| spun(spun(spun(axis, Axis::Z, lean), Axis::X, tip), Axis::Z, -lean);
        Self { axes: camera.axes.map(tipped), ..self }
    }

    /// How many quarters about the upright axis take what another view shows in some place to what
    /// this one shows nearest to it.
    pub fn quarters_from(self, other: Self) -> u8 {
        let likeness = |quarters: u8| -> f32 {
            let across = |face: Face| {
                let spun = Face::towards(face.normal().turned(Axis::Y, quarters));
                let (own, others) = (self.normal(spun), other.normal(face));
                (0..3).map(|index| own[index] * others[index]).sum::<f32>()
            };
            across(Face::Right) + across(Face::Front)
        };
        (0..4).max_by(|&a, &b| likeness(a).total_cmp(&likeness(b))).unwrap_or(0)
    }

    /// Which way the near side moves when the puzzle turns clockwise as seen from a face.
    pub fn roll_direction(self, face: Face) -> Point {
        let normal = self.project(face.normal());
        Point::new(normal.y, -normal.x) * normal.length().max(0.01).recip()
    }

    /// The view of something that has turned clockwise about one of the puzzle's axes.
    pub(super) fn turned(self, axis: Axis, quarters: f32) -> Self {
        let angle = -quarters * std::f32::consts::FRAC_PI_2;
        let units = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
        Self { axes: units.map(|unit| self.see(spun(unit, axis, angle))), ..self }
    }

    fn normal(self, face: Face) -> [f32; 3] {
        self.see(face.normal().0.map(|part| part as f32))
    }

    /// How brightly a face is lit, up to 1. The light is above, and a little to the left.
    pub(super) fn light(self, face: Face) -> f32 {
        let [x, y, _] = self.normal(face);
        (0.95 + 0.065 * y - 0.04 * x).min(1.0)
    }

    fn see(self, vector: [f32; 3]) -> [f32; 3] {
        std::array::from_fn(|to| (0..3).map(|from| self.axes[from][to] * vector[from]).sum())
    }

    pub(super) fn project(self, vector: Vector) -> Point {
        let [x, y, _] = self.see(vector.0.map(|part| part as f32));
        Point::new(x, -y)
    }

    /// Whether a face is turned towards the viewer, and more than edge on.
    pub(super) fn shows(self, face: Face) -> bool {
        self.normal(face)[2] > 0.01
    }
}

/// A vector turned anticlockwise about an axis.
fn spun(vector: [f32; 3], axis: Axis, radians: f32) -> [f32; 3] {
    let (u, v) = ((axis as usize + 1) % 3, (axis as usize + 2) % 3);
    let (sine, cosine) = radians.sin_cos();
    let mut spun = vector;
    spun[u] = vector[u] * cosine - vector[v] * sine;
    spun[v] = vector[u] * sine + vector[v] * cosine;
    spun
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;

    #[test]
    fn however_one_looks_around_the_top_stays_up() {
        let mut random = Random::from_seed(4);
        for view in 0..5 {
            let mut camera = Camera::isometric(view);
            let lean = |camera: Camera| {
                let up = camera.project(camera.top.normal());
                up.x.atan2(-up.y)
            };
            let start = lean(camera);
            for _ in 0..500 {
                let mut radians = || random.below(200) as f32 / 100.0 - 1.0;
                camera = camera.orbited(Point::new(radians(), radians()));
                assert!((lean(camera) - start).abs() < 0.01, "view {view}");
            }
        }
    }

    #[test]
    fn the_near_side_follows_the_pointer() {
        let (camera, corner) = (Camera::isometric(4), Vector([1, 1, 1]));
        let moved = camera.orbited(Point::new(0.1, 0.1)).project(corner) - camera.project(corner);
        assert!(moved.x > 0.05 && moved.y > 0.05, "{moved:?}");
    }
}
