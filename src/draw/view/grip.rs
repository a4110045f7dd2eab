//! A hand on a sticker: which way it pulls, and how far.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::surface::Surface;
use crate::cube::{Direction, Size, Spot};
use crate::draw::scene::Point;

/// The share of a sticker that a drag must cover to make a turn, unless it is a flick.
const ENOUGH: f32 = 1.0 / 3.0;

/// The original's rule for a drag from one sticker to another: the way that it pushes the first,
/// or the title's complaint.
pub fn direction_between(
    size: Size,
    from: Spot,
    to: Spot,
) -> Result<Option<Direction>, &'static str> {
    if from.face != to.face {
        return from.face.direction_to(to.face).map(Some).ok_or("Ambiguous move");
    }
    let (start, end) = (size.row_and_column(from), size.row_and_column(to));
    match (end.0.cmp(&start.0), end.1.cmp(&start.1)) {
        (Equal, Equal) => Ok(None),
        (Less, Equal) => Ok(Some(Direction::Up)),
        (Greater, Equal) => Ok(Some(Direction::Down)),
        (Equal, Less) => Ok(Some(Direction::Left)),
        (Equal, Greater) => Ok(Some(Direction::Right)),
        _ => Err("Illegal move"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pull {
    pub direction: Direction,
    /// How far the layer has followed, from 0 to 2.
    pub quarters: f32,
    /// Whether letting go here makes a turn, however slowly the hand came.
    pub is_enough: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grip {
    pub spot: Spot,
    surface: Surface,
    start: Point,
    /// Pixels that the hand may wander without meaning anything.
    slack: f32,
    /// Once the layer has come some way, the hand can curve without changing to another.
    chosen: Option<Direction>,
    pub pull: Option<Pull>,
}

impl Grip {
    pub fn new(surface: Surface, spot: Spot, start: Point, slack: f32) -> Self {
        Self { spot, surface, start, slack, chosen: None, pull: None }
    }

    /// `under` is the sticker now under the pointer. Where the original's rule makes a turn of the
    /// two stickers, that is the turn.
    pub fn moved(&mut self, to: Point, under: Option<Spot>) {
        let offset = to - self.start;
        let pixels = |direction| {
            let step = self.surface.step(direction);
            offset.dot(step) / step.length()
        };
        if offset.length() < self.slack {
            self.chosen = None;
        }
        let open = |direction: &Direction| {
            self.chosen.is_none_or(|chosen| [chosen, chosen.opposite()].contains(direction))
        };
        let directions = Direction::ALL.into_iter().filter(open);
        let Some(nearest) = directions.max_by(|&a, &b| pixels(a).total_cmp(&pixels(b))) else {
            return;
        };
        let enough = (ENOUGH * self.surface.step(nearest).length()).max(1.5 * self.slack);
        let is_enough = pixels(nearest) >= enough;
        if is_enough {
            self.chosen = Some(nearest);
        }
        let ruled =
            under.and_then(|to| direction_between(self.surface.size, self.spot, to).ok()?);
        self.pull = match ruled {
            Some(direction) => {
                let quarters = self.quarters(direction, pixels(direction)).min(1.4);
                Some(Pull { direction, quarters, is_enough: true })
            }
            None => (pixels(nearest) >= self.slack).then(|| Pull {
                direction: nearest,
                quarters: self.quarters(nearest, pixels(nearest)),
                is_enough,
            }),
        };
    }

    /// A quarter turn takes a drag about as long as the layer's side, so the sticker stays under
    /// the hand.
    fn quarters(&self, direction: Direction, pixels: f32) -> f32 {
        let Surface { size, face, .. } = self.surface;
        let sides = size.layers(face.axis()) + size.layers(face.neighbour(direction).axis());
        let stickers = pixels / self.surface.step(direction).length();
        (stickers / (0.5 * sides as f32)).clamp(0.0, 2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::scene::Rect;
    use crate::draw::view::{Camera, Solid, pick};

    fn surfaces(view: u8) -> Vec<Surface> {
        let area = Rect::new(0, 0, 650, 460);
        Solid::new(Size::STANDARD, area, Camera::isometric(view), false).surfaces()
    }

    fn drag(surfaces: &[Surface], path: &[Point]) -> Option<Pull> {
        let (surface, spot) = pick(surfaces, path[0]).unwrap();
        let mut grip = Grip::new(surface, spot, path[0], 4.0);
        for leg in path.windows(2) {
            for step in 1..=20u8 {
                let at = leg[0] + (leg[1] - leg[0]) * (f32::from(step) / 20.0);
                grip.moved(at, pick(surfaces, at).map(|(_, spot)| spot));
            }
        }
        grip.pull
    }

    fn centres(surfaces: &[Surface]) -> Vec<(Spot, Point)> {
        let on = |&surface: &Surface| {
            surface.size.spots_on(surface.face).map(move |spot| (spot, surface.middle(spot)))
        };
        surfaces.iter().flat_map(on).collect()
    }

    #[test]
    fn a_drag_that_the_originals_rule_makes_a_turn_of_makes_that_quarter_turn() {
        for surfaces in (0..5).map(surfaces) {
            let centres = centres(&surfaces);
            for (&(from, start), &(to, end)) in itertools::iproduct!(&centres, &centres) {
                if let Ok(Some(direction)) = direction_between(Size::STANDARD, from, to) {
                    let pull = drag(&surfaces, &[start, end]).unwrap();
                    assert!(pull.direction == direction && pull.is_enough && pull.quarters < 1.5);
                }
            }
        }
    }

    #[test]
    fn half_a_sticker_in_any_direction_turns_and_coming_back_does_not() {
        let surfaces = surfaces(1);
        for (_, start) in centres(&surfaces[..3]) {
            for degrees in (0..360u16).step_by(15) {
                let end = start + Point::at_angle(degrees.into()) * 48.0;
                assert!(drag(&surfaces, &[start, end]).unwrap().is_enough, "{degrees}");
                assert_eq!(drag(&surfaces, &[start, end, start]), None);
            }
        }
    }

    #[test]
    fn a_hand_that_curves_off_the_puzzle_keeps_its_layer() {
        let surfaces = surfaces(1);
        let (left, up) = (surfaces[1], Direction::Up);
        let start = left.at(0.5, 2.5);
        let path = [start, start + left.step(up), start + Point::new(-400.0, -60.0)];
        assert_eq!(drag(&surfaces, &path).unwrap().direction, up);
    }
}
