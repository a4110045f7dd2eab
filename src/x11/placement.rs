//! Where the windows open, and how large.

use x11rb::properties::{WmSizeHints, WmSizeHintsSpecification as Source};
use x11rb::protocol::xproto::Gravity;

use crate::app::{WINDOW_SIZE, WindowRole};
use crate::config::{Geometry, Offset};
use crate::draw::scene::Rect;
use crate::input::Layout;

/// Room for a window manager's frames.
const GAP: i32 = 12;
/// Room for a title bar, and for a panel above that.
const HEADROOM: i32 = 60;
/// The original's, at 96 dots an inch.
const NET_SIZE: [f32; 2] = [300.0, 400.0];
/// The least that the solid's window opens with, either way.
const LEAST_SOLID: f32 = 440.0;

/// What decides a placement on any monitor.
#[derive(Clone, Copy)]
pub struct Planner {
    pub geometry: Geometry,
    pub scale: f32,
    /// The offsets of a geometry count from its edges.
    pub screen: Rect,
}

#[derive(Clone, Copy, Debug)]
pub struct WindowGeometry {
    pub x: i32,
    pub y: i32,
    pub width: u16,
    pub height: u16,
    gravity: Gravity,
    size_source: Source,
    position_source: Option<Source>,
}

impl Planner {
    pub fn place(self, role: WindowRole, layout: Layout, monitor: Rect) -> WindowGeometry {
        let Self { geometry, scale, screen } = self;
        let scaled =
            |pixels: f32, most: u16| ((pixels * scale).round() as u16).clamp(1, most.max(1));
        let (mut across, mut down) = (monitor.width as u16, monitor.height as u16);
        // On a narrow monitor the net shrinks, so that the least solid fits beside it.
        let spare = f32::from(across) / scale - LEAST_SOLID - 2.0 * GAP as f32;
        let net = NET_SIZE.map(|length| length * (spare / NET_SIZE[0]).clamp(0.5, 1.0));
        let [width, height] = match (role, layout) {
            (WindowRole::Net, _) => net,
            (WindowRole::Solid, Layout::Two) => WINDOW_SIZE,
            (WindowRole::Solid, Layout::One) => {
                [WINDOW_SIZE[0] + 0.8 * NET_SIZE[0], WINDOW_SIZE[1]]
            }
        };
        // Where the monitor is small, the solid leaves room for the net, a frame and a panel.
        if role == WindowRole::Solid {
            let beside = if layout == Layout::Two { net[0] + 2.0 * GAP as f32 } else { 0.0 };
            across = across.saturating_sub(scaled(beside, across)).max(scaled(LEAST_SOLID, across));
            down = (down - down / 10).max(scaled(LEAST_SOLID, down));
        }
        let width = geometry.width.unwrap_or(scaled(width, across));
        let height = geometry.height.unwrap_or(scaled(height, down));
        let corner = (Offset::FromStart(monitor.x), Offset::FromStart(monitor.y));
        let (across, down) = geometry.position.unwrap_or(corner);
        let place = |offset, room: i32, length: u16| match offset {
            Offset::FromStart(pixels) => pixels,
            Offset::FromEnd(pixels) => (room - i32::from(length)).saturating_sub(pixels),
        };
        let gravity = match (across, down) {
            (Offset::FromStart(_), Offset::FromStart(_)) => Gravity::NORTH_WEST,
            (Offset::FromEnd(_), Offset::FromStart(_)) => Gravity::NORTH_EAST,
            (Offset::FromStart(_), Offset::FromEnd(_)) => Gravity::SOUTH_WEST,
            (Offset::FromEnd(_), Offset::FromEnd(_)) => Gravity::SOUTH_EAST,
        };
        let is_sized = geometry.width.or(geometry.height).is_some();
        WindowGeometry {
            x: place(across, screen.width, width).clamp(-32768, 32767),
            y: place(down, screen.height, height).clamp(-32768, 32767),
            width,
            height,
            gravity,
            size_source: if is_sized { Source::UserSpecified } else { Source::ProgramSpecified },
            position_source: geometry.position.map(|_| Source::UserSpecified),
        }
    }
}

impl WindowGeometry {
    /// Where the net is to move to if this has room on neither side of it, though the monitor has
    /// room for both. A place that the user chose is kept.
    pub fn room_beside(self, net: Rect, monitor: Rect) -> Option<i32> {
        let (needed, room) = (GAP + i32::from(self.width), monitor.width - net.width);
        let is_hemmed_in = (net.x - monitor.x).max(monitor.right() - net.right()) < needed;
        let is_chosen = matches!(self.position_source, Some(Source::UserSpecified));
        (is_hemmed_in && needed <= room && !is_chosen).then_some(monitor.x + (room - needed) / 2)
    }

    /// To the right of another window, or to its left if more of it is on the monitor there. Their
    /// tops are level, unless its foot would then be lost.
    pub fn beside(self, other: Rect, monitor: Rect) -> Self {
        let (right, left) = (other.right() + GAP, other.x - GAP - i32::from(self.width));
        let overhang = right + i32::from(self.width) - monitor.right();
        let x = if overhang > 0 && overhang > monitor.x - left { left } else { right };
        let lowest = monitor.bottom() - i32::from(self.height) - GAP;
        Self {
            x: x.clamp(-32768, 32767),
            y: other.y.min(lowest.max(monitor.y + HEADROOM)),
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
