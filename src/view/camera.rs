//! From where the solid view is seen.

use super::Point;
use crate::cube::{Axis, Face, Vector};

/// A rotation from the puzzle's space to the viewer's: right, up and towards the viewer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where the puzzle's x, y and z point.
    axes: [[f32; 3]; 3],
}

impl Camera {
    /// One of the original's four views.
    pub fn isometric(view: u8) -> Self {
        // The faces shown, anticlockwise, and the angle at which the first one lies.
        let (faces, angle) = match view % 4 {
            0 => ([Face::Up, Face::Left, Face::Front], 60.0),
            1 => ([Face::Up, Face::Left, Face::Front], 90.0),
            2 => ([Face::Right, Face::Down, Face::Back], 0.0),
            _ => ([Face::Right, Face::Down, Face::Back], 150.0),
        };
        let mut axes = [[0.0; 3]; 3];
        for (index, face) in faces.into_iter().enumerate() {
            let flat = Point::at_angle(angle + 120.0 * index as f32) * (2.0f32 / 3.0).sqrt();
            let sign = if face.is_positive() { 1.0 } else { -1.0 };
            axes[face.axis() as usize] = [flat.x, -flat.y, 3.0f32.sqrt().recip()].map(|c| c * sign);
        }
        Self { axes }
    }

    /// The view from the far side, with up still up.
    pub fn behind(self) -> Self {
        Self { axes: self.axes.map(|[x, y, z]| [-x, y, -z]) }
    }

    /// The view after the puzzle has been rolled along the screen, by so many radians.
    pub fn rolled(self, by: Point) -> Self {
        let roll = |axis| spun(spun(axis, Axis::Y, by.x), Axis::X, by.y);
        Self { axes: self.axes.map(roll) }
    }

    /// The view of something that has turned clockwise about one of the puzzle's axes.
    pub(super) fn turned(self, axis: Axis, quarters: f32) -> Self {
        let angle = -quarters * std::f32::consts::FRAC_PI_2;
        let units = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
        Self { axes: units.map(|unit| self.see(spun(unit, axis, angle))) }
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
        self.see(face.normal().0.map(|part| part as f32))[2] > 0.01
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
