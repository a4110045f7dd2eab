//! The camera's glide from the cubers' view to the corner that a picture is seen from.

use std::f32::consts::FRAC_PI_2;
use std::time::{Duration, Instant};

use crate::cube::Face;
use crate::draw::scene::Point;
use crate::game::Corner;

const DURATION: Duration = Duration::from_millis(450);
/// From as far above the horizon as an isometric view is, to as far below it, in radians.
const TO_BELOW: f32 = -1.231;

/// Its points are radians of looking around.
#[derive(Debug, Default)]
pub struct Swing {
    pub at: Point,
    from: Point,
    to: Point,
    since: Option<Instant>,
}

impl Swing {
    pub fn aim(&mut self, [level, left, _]: Corner, now: Instant) {
        let quarters = match left {
            Face::Left => 1.0,
            Face::Right => -1.0,
            _ => 0.0,
        };
        let to = Point::new(quarters * FRAC_PI_2, if level == Face::Down { TO_BELOW } else { 0.0 });
        if to != self.to {
            (self.from, self.to, self.since) = (self.at, to, Some(now));
        }
    }

    pub fn advance(&mut self, now: Instant) {
        let Some(since) = self.since else { return };
        let share = (now - since).div_duration_f32(DURATION);
        if share < 1.0 {
            self.at = self.from + (self.to - self.from) * (share * share * (3.0 - 2.0 * share));
        } else {
            (self.at, self.since) = (self.to, None);
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.since.is_some()
    }
}
