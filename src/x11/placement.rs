//! Where the windows open, and how large.

use x11rb::properties::{WmSizeHints, WmSizeHintsSpecification as Source};
use x11rb::protocol::xproto::{Gravity, Screen};

use crate::app::{WINDOW_SIZE, WindowRole};
use crate::config::{Offset, Settings};
use crate::input::Layout;

/// Room for a window manager's frames.
const GAP: i32 = 12;
/// The original's, at 96 dots an inch.
const NET_SIZE: [f32; 2] = [300.0, 400.0];
/// The least that the solid's window opens with, either way.
const LEAST_SOLID: f32 = 440.0;

#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub x: i32,
    pub y: i32,
    pub width: u16,
    pub height: u16,
    gravity: Gravity,
    size_source: Source,
    position_source: Option<Source>,
}

impl Placement {
    pub fn new(role: WindowRole, settings: &Settings, scale: f32, screen: &Screen) -> Self {
        let geometry = settings.geometry;
        let scaled =
            |pixels: f32, most: u16| ((pixels * scale).round() as u16).clamp(1, most.max(1));
        let (mut across, mut down) = (screen.width_in_pixels, screen.height_in_pixels);
        // On a narrow screen the net shrinks, so that the least solid fits beside it.
        let spare = f32::from(across) / scale - LEAST_SOLID - 2.0 * GAP as f32;
        let net = NET_SIZE.map(|length| length * (spare / NET_SIZE[0]).clamp(0.5, 1.0));
        let [width, height] = match (role, settings.layout) {
            (WindowRole::Net, _) => net,
            (WindowRole::Solid, Layout::Two) => WINDOW_SIZE,
            (WindowRole::Solid, Layout::One) => {
                [WINDOW_SIZE[0] + 0.8 * NET_SIZE[0], WINDOW_SIZE[1]]
            }
        };
        // Where the screen is small, the solid leaves room for the net, a frame and a panel.
        if role == WindowRole::Solid {
            let beside =
                if settings.layout == Layout::Two { net[0] + 2.0 * GAP as f32 } else { 0.0 };
            across = across.saturating_sub(scaled(beside, across)).max(scaled(LEAST_SOLID, across));
            down = (down - down / 10).max(scaled(LEAST_SOLID, down));
        }
        let width = geometry.width.unwrap_or(scaled(width, across));
        let height = geometry.height.unwrap_or(scaled(height, down));
        let (across, down) =
            geometry.position.unwrap_or((Offset::FromStart(0), Offset::FromStart(0)));
        let place = |offset, room: u16, length: u16| match offset {
            Offset::FromStart(pixels) => pixels,
            Offset::FromEnd(pixels) => (i32::from(room) - i32::from(length)).saturating_sub(pixels),
        };
        let gravity = match (across, down) {
            (Offset::FromStart(_), Offset::FromStart(_)) => Gravity::NORTH_WEST,
            (Offset::FromEnd(_), Offset::FromStart(_)) => Gravity::NORTH_EAST,
            (Offset::FromStart(_), Offset::FromEnd(_)) => Gravity::SOUTH_WEST,
            (Offset::FromEnd(_), Offset::FromEnd(_)) => Gravity::SOUTH_EAST,
        };
        let is_sized = geometry.width.or(geometry.height).is_some();
        Self {
            x: place(across, screen.width_in_pixels, width).clamp(-32768, 32767),
            y: place(down, screen.height_in_pixels, height).clamp(-32768, 32767),
            width,
            height,
            gravity,
            size_source: if is_sized { Source::UserSpecified } else { Source::ProgramSpecified },
            position_source: geometry.position.map(|_| Source::UserSpecified),
        }
    }

    pub fn at(self, x: i32, y: i32) -> Self {
        Self { x, y, ..self }
    }

    /// Where to move to if another window has room on neither side, though the screen has room for
    /// both. A place that the user chose is kept.
    pub fn making_room_for(self, other: Self, screen: &Screen) -> Option<i32> {
        let (needed, room) = (
            GAP + i32::from(other.width),
            i32::from(screen.width_in_pixels) - i32::from(self.width),
        );
        let is_hemmed_in = self.x < needed && room - self.x < needed;
        (is_hemmed_in && needed <= room && self.position_source.is_none())
            .then_some((room - needed) / 2)
    }

    /// To the right of another window, or to its left if only that keeps it on the screen.
    pub fn beside(self, other: Self, screen: &Screen) -> Self {
        let (right, left) =
            (other.x + i32::from(other.width) + GAP, other.x - GAP - i32::from(self.width));
        let overhang = right + i32::from(self.width) - i32::from(screen.width_in_pixels);
        Self {
            x: (if overhang > 0 && overhang > -left { left } else { right }).clamp(-32768, 32767),
            y: other.y,
            // The other's place is that of its inside, not of its frame.
            gravity: Gravity::STATIC,
            position_source: self.position_source.or(Some(Source::ProgramSpecified)),
            ..self
        }
    }

    pub fn hints(self) -> WmSizeHints {
        WmSizeHints {
            position: self.position_source.map(|source| (source, self.x, self.y)),
            size: Some((self.size_source, self.width.into(), self.height.into())),
            min_size: Some((1, 1)),
            win_gravity: Some(self.gravity),
            ..WmSizeHints::default()
        }
    }
}
