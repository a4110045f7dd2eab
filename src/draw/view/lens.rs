//! Zoom and pan. A zoomed view is laid out in a larger area, of which the window shows a part.

use crate::cube::Size;
use crate::draw::scene::{Point, Rect};

/// One notch of the wheel.
const STEP: f32 = 1.25;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lens {
    notches: u8,
    /// The shares of the larger area that lie to the left of the window and above it.
    hidden: Point,
}

impl Lens {
    pub fn is_zoomed(self) -> bool {
        self.notches > 0
    }

    /// Whether the stickers of a puzzle could do with being larger still.
    pub fn can_zoom_in(self, size: Size) -> bool {
        self.factor() < (size.longest_side() as f32 / 5.0).max(2.0)
    }

    fn factor(self) -> f32 {
        STEP.powi(self.notches.into())
    }

    /// The area to lay the view out in.
    pub fn magnified(self, area: Rect) -> Rect {
        let [width, height] = [area.width, area.height].map(|side| side as f32 * self.factor());
        let (left, top) = ((width * self.hidden.x).round(), (height * self.hidden.y).round());
        Rect::new(area.x - left as i32, area.y - top as i32, width as i32, height as i32)
    }

    /// One notch further in or out, with what is at `anchor` staying there.
    pub fn zoomed(self, inwards: bool, anchor: Point, area: Rect) -> Self {
        let notches = self.notches.saturating_add_signed(if inwards { 1 } else { -1 });
        let lens = Self { notches, ..self };
        let share = shares(anchor - area.corners()[0], area);
        lens.hiding(self.hidden + share * (1.0 / self.factor() - 1.0 / lens.factor()))
    }

    /// With the picture moved by some pixels, as far as its edges allow.
    pub fn panned(self, by: Point, area: Rect) -> Self {
        self.hiding(self.hidden - shares(by, area) * (1.0 / self.factor()))
    }

    fn hiding(self, hidden: Point) -> Self {
        let most = 1.0 - 1.0 / self.factor();
        Self { hidden: Point::new(hidden.x.clamp(0.0, most), hidden.y.clamp(0.0, most)), ..self }
    }
}

fn shares(pixels: Point, area: Rect) -> Point {
    Point::new(pixels.x / area.width.max(1) as f32, pixels.y / area.height.max(1) as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    const AREA: Rect = Rect::new(10, 70, 600, 400);

    #[test]
    fn what_is_under_the_pointer_stays_there_and_zooming_out_returns_to_the_start() {
        let (anchor, mut lens) = (Point::new(160.0, 370.0), Lens::default());
        for _ in 0..10 {
            lens = lens.zoomed(true, anchor, AREA);
            let large = lens.magnified(AREA);
            let share = shares(anchor - large.corners()[0], large);
            assert!((share - Point::new(0.25, 0.75)).length() < 0.003, "{share:?}");
        }
        (0..11).for_each(|_| lens = lens.zoomed(false, Point::default(), AREA));
        assert_eq!(lens.magnified(AREA), AREA);
    }

    #[test]
    fn panning_stops_at_the_edges() {
        let lens = Lens::default().zoomed(true, AREA.centre(), AREA);
        let large = lens.panned(Point::new(9000.0, -9000.0), AREA).magnified(AREA);
        assert_eq!((large.x, large.bottom()), (AREA.x, AREA.bottom()));
    }
}
