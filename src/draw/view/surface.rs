//! A face as it lies on the screen. Drawing, picking and the arrow keys all go through it.

use crate::cube::{Direction, Face, Size, Spot};
use crate::draw::scene::Point;

/// A direction on the screen, as on the keypad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Right,
    UpRight,
    Up,
    UpLeft,
    Left,
    DownLeft,
    Down,
    DownRight,
}

/// The sticker at a point, and the face that it is on.
pub fn pick(surfaces: &[Surface], point: Point) -> Option<(Surface, Spot)> {
    surfaces.iter().find_map(|surface| Some((*surface, surface.pick(point)?)))
}

/// The corners of the one that reaches so far each way from its centre.
pub fn parallelogram(centre: Point, u: Point, v: Point) -> [Point; 4] {
    [centre - u - v, centre + u - v, centre + u + v, centre - u + v]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub size: Size,
    pub face: Face,
    /// The corner before row 0 and column 0.
    pub origin: Point,
    /// One column on.
    pub across: Point,
    /// One row on.
    pub down: Point,
}

impl Surface {
    pub fn at(&self, column: f32, row: f32) -> Point {
        self.origin + self.across * column + self.down * row
    }

    /// The centre of a sticker.
    pub fn middle(&self, spot: Spot) -> Point {
        let (row, column) = self.size.row_and_column(spot);
        self.at(column as f32 + 0.5, row as f32 + 0.5)
    }

    pub fn centre(&self) -> Point {
        self.at(self.size.width(self.face) as f32 / 2.0, self.size.height(self.face) as f32 / 2.0)
    }

    /// The column and row of a point, with their fractions, if it is on this face.
    pub fn locate(&self, point: Point) -> Option<(f32, f32)> {
        let (offset, area) = (point - self.origin, self.across.cross(self.down));
        let (column, row) = (offset.cross(self.down) / area, self.across.cross(offset) / area);
        let within = |value, count: usize| (0.0..count as f32).contains(&value);
        (within(column, self.size.width(self.face)) && within(row, self.size.height(self.face)))
            .then_some((column, row))
    }

    pub fn pick(&self, point: Point) -> Option<Spot> {
        let (column, row) = self.locate(point)?;
        Some(self.size.spot(self.face, row as usize, column as usize))
    }

    /// One sticker's step in a direction.
    pub fn step(&self, direction: Direction) -> Point {
        match direction {
            Direction::Up => self.down * -1.0,
            Direction::Right => self.across,
            Direction::Down => self.down,
            Direction::Left => self.across * -1.0,
        }
    }

    /// The direction on this face that a key means. The four arrows always mean the four
    /// directions; a diagonal key means one only if it points nearly along it.
    pub fn direction(&self, heading: Heading) -> Option<Direction> {
        let angle = 45.0 * heading as u8 as f32;
        let agreement = |direction, angle| {
            let step = self.step(direction);
            step.dot(Point::at_angle(angle)) / step.length()
        };
        if heading as u8 % 2 == 1 {
            let near = |&d: &Direction| agreement(d, angle) > 25f32.to_radians().cos();
            return Direction::ALL.into_iter().find(near);
        }
        // On a diamond two directions suit Up equally well; the extra degree decides.
        let fit = |up: &Direction| agreement(*up, 91.0) + agreement(up.turned(1), 1.0);
        let up = Direction::ALL.into_iter().max_by(|a, b| fit(a).total_cmp(&fit(b)))?;
        Some(up.turned((5 - heading as u8 / 2) % 4))
    }
}
