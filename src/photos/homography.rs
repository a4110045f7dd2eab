//! How a plane is seen in perspective.

use super::bitmap::Coordinates;

#[derive(Clone, Copy, Debug)]
pub struct Homography([[f32; 3]; 3]);

impl Homography {
    /// The least-squares fit to `(from, to, weight)`. It leans to an affine map where the points
    /// leave the perspective open, which assumes that `from` is in units of about one sticker.
    pub fn fit(pairs: impl IntoIterator<Item = (Coordinates, Coordinates, f32)>) -> Self {
        let pairs: Vec<_> = pairs.into_iter().collect();
        let origin = pairs.first().map_or([0.0; 2], |pair| pair.1);
        let mut system = [[0.0; 9]; 8];
        for (from, to, weight) in pairs {
            let [x, y, u, v] =
                [from[0], from[1], to[0] - origin[0], to[1] - origin[1]].map(f64::from);
            let across = [x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y, u];
            let down = [0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y, v];
            for (i, row) in system.iter_mut().enumerate() {
                for (j, sum) in row.iter_mut().enumerate() {
                    *sum += f64::from(weight) * (across[i] * across[j] + down[i] * down[j]);
                }
            }
        }
        let first = solved(system, 6);
        let stiffness = 2.0 * f64::from(first[0] * first[4] - first[1] * first[3]).abs();
        system[6][6] += stiffness;
        system[7][7] += stiffness;
        let [a, b, c, d, e, f, g, h] = solved(system, 8);
        let [x, y] = origin;
        Self([[a + x * g, b + x * h, c + x], [d + y * g, e + y * h, f + y], [g, h, 1.0]])
    }

    pub fn map(&self, [x, y]: Coordinates) -> Coordinates {
        let [u, v, w] = &self.0;
        let depth = w[0] * x + w[1] * y + w[2];
        [(u[0] * x + u[1] * y + u[2]) / depth, (v[0] * x + v[1] * y + v[2]) / depth]
    }

    pub fn inverse(&self) -> Self {
        let at = |row: usize, column: usize| self.0[row % 3][column % 3];
        let cofactor = |i: usize, j: usize| {
            at(i + 1, j + 1) * at(i + 2, j + 2) - at(i + 1, j + 2) * at(i + 2, j + 1)
        };
        Self([0, 1, 2].map(|row| [0, 1, 2].map(|column| cofactor(column, row))))
    }
}

/// The first `count` unknowns, with the others held at zero. Normal equations need no pivoting.
fn solved(mut system: [[f64; 9]; 8], count: usize) -> [f32; 8] {
    for step in 0..count {
        let pivot = system[step].map(|value| value / system[step][step]);
        for row in &mut system[..count] {
            let factor = row[step];
            row.iter_mut().zip(&pivot).for_each(|(value, part)| *value -= factor * part);
        }
        system[step] = pivot;
    }
    std::array::from_fn(|unknown| if unknown < count { system[unknown][8] as f32 } else { 0.0 })
}
