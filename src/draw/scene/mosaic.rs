//! A grid of stickers too small to be worth a polygon each.

use super::colour::Colour;
use super::geometry::Point;

#[derive(Clone, Debug, PartialEq)]
pub struct Mosaic {
    /// The corner before row 0 and column 0.
    pub origin: Point,
    pub across: Point,
    pub down: Point,
    pub columns: usize,
    /// Row by row, as places in `colours`.
    pub cells: Vec<u8>,
    pub colours: [Colour; 6],
    /// The share of a cell's side, at each end, that is left clear.
    pub margin: f32,
}

impl Mosaic {
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns.max(1)
    }

    pub fn corners(&self) -> [Point; 4] {
        let (right, down) = (self.across * self.columns as f32, self.down * self.rows() as f32);
        [self.origin, self.origin + right, self.origin + right + down, self.origin + down]
    }

    /// None if the grid is seen edge on.
    pub(super) fn sampler(&self) -> Option<Sampler<'_>> {
        let area = self.across.cross(self.down);
        let to_column = Point::new(self.down.y, -self.down.x) * (1.0 / area);
        let to_row = Point::new(-self.across.y, self.across.x) * (1.0 / area);
        let line = |gradient: Point, count: usize| GridLine {
            gradient,
            reach: gradient.length() / 2.0,
            count,
            margin: self.margin,
        };
        (area.abs() > 1e-4).then(|| Sampler {
            mosaic: self,
            columns: line(to_column, self.columns),
            rows: line(to_row, self.rows()),
        })
    }
}

/// One of the grid's two directions, as pixels meet it.
struct GridLine {
    /// Cells for each pixel.
    gradient: Point,
    /// Half of a pixel, in cells.
    reach: f32,
    count: usize,
    margin: f32,
}

impl GridLine {
    /// The cell that holds the whole of a pixel, if one does.
    fn inside(&self, at: f32) -> Option<usize> {
        let (cell, clear) = (at as i32, self.reach + self.margin);
        let within = at - cell as f32;
        (within >= clear && within <= 1.0 - clear && (cell as usize) < self.count)
            .then_some(cell as usize)
    }

    /// The cells under a pixel, each with its share of it.
    fn under(&self, at: f32) -> impl Iterator<Item = (usize, f32)> {
        let (low, high) = (at - self.reach, at + self.reach);
        let (margin, per_cell) = (self.margin, 0.5 / self.reach);
        (low as u32..((high + 1.0) as u32).min(self.count as u32)).map(move |cell| {
            let (start, end) = (cell as f32 + margin, cell as f32 + 1.0 - margin);
            (cell as usize, (high.min(end) - low.max(start)).max(0.0) * per_cell)
        })
    }
}

/// Averages the cells under each pixel by area, so that no colour is favoured.
pub(super) struct Sampler<'a> {
    mosaic: &'a Mosaic,
    columns: GridLine,
    rows: GridLine,
}

impl Sampler<'_> {
    /// The colour of the pixel whose middle is at a point; its alpha is how much of it is covered.
    pub fn colour(&self, point: Point) -> Colour {
        let Mosaic { origin, columns, cells, colours, .. } = self.mosaic;
        let offset = point - *origin;
        let (across, down) = (offset.dot(self.columns.gradient), offset.dot(self.rows.gradient));
        let cell = |row: usize, column: usize| colours[usize::from(cells[row * columns + column])];
        if let (Some(row), Some(column)) = (self.rows.inside(down), self.columns.inside(across)) {
            return cell(row, column);
        }
        let (mut sum, mut alpha) = ([0.0; 3], 0.0);
        for (row, height) in self.rows.under(down) {
            for (column, width) in self.columns.under(across) {
                let colour = cell(row, column);
                let share = width * height * f32::from(colour.alpha);
                sum =
                    std::array::from_fn(|index| sum[index] + share * f32::from(colour.rgb[index]));
                alpha += share;
            }
        }
        let scale = 1.0 / alpha.max(1e-3);
        Colour { rgb: sum.map(|part| (part * scale + 0.5) as u8), alpha: (alpha + 0.5) as u8 }
    }
}
