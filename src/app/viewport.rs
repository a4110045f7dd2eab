//! How the puzzle is being looked at and held.

use std::time::{Duration, Instant};

use super::events::WindowRole;
use super::swing::Swing;
use crate::cube::{Move, Size, Turn};
use crate::draw::scene::{Point, Rect};
use crate::draw::view::{Camera, Grip, Lens, Pull, Tilt};
use crate::game::TimedTurn;
use crate::input::Modifiers;

/// Top, front and right, which lessons and cubers' keys speak of.
const CUBERS_VIEW: u8 = 4;
const ORIGINAL_VIEW: u8 = 1;
/// A shorter drag than this turns a layer however little it moved.
const FLICK: Duration = Duration::from_millis(220);
/// The wheel keeps zooming for so long, whatever has come under the pointer.
const ZOOM_LATCH: Duration = Duration::from_millis(700);

/// One of the two pictures of the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Net,
    Solid,
}

/// What the pressed button is doing to the puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drag {
    Holding(Hold),
    Looking(Point),
    Panning(View, Point),
    Brushing(View, Point),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    pub view: View,
    pub grip: Grip,
    pub since: Instant,
    pub modifiers: Modifiers,
}

impl Hold {
    /// The pull, if letting go now makes a turn of it.
    pub fn decisive_pull(&self, now: Instant) -> Option<Pull> {
        self.grip.pull.filter(|pull| pull.is_enough || now - self.since < FLICK)
    }

    /// The turn on which a pull settles. Ctrl takes the whole puzzle along, and on the solid,
    /// Shift takes the layers out to the nearer face.
    pub fn turn(&self, pull: Pull, size: Size) -> TimedTurn {
        let (spot, whole) = (self.grip.spot, self.modifiers.control());
        let pushed = Move { spot, direction: pull.direction, whole };
        let single = TimedTurn::of_move(size, pushed);
        let is_half = self.view == View::Solid && pull.quarters >= 1.5;
        let timed = TimedTurn::of_moves(size, &[pushed; 2]).filter(|_| is_half).unwrap_or(single);
        let seen = timed.turn.seen(size);
        let block = Turn::from_face(size, seen.face, 0..=*seen.depths.end(), seen.quarters.into());
        match block.filter(|block| *block != timed.turn && self.view == View::Solid) {
            Some(block) if self.modifiers.shift() => TimedTurn::of_turn(size, block),
            _ => timed,
        }
    }

    /// How far the solid's layers have followed the hand.
    pub fn tilt(&self, size: Size) -> Option<Tilt> {
        let pull = self.grip.pull.filter(|_| self.view == View::Solid)?;
        let pushed = Move { spot: self.grip.spot, direction: pull.direction, whole: false };
        let sign = if pushed.pivot().is_positive() { 1.0 } else { -1.0 };
        Some(Tilt { turn: self.turn(pull, size).turn, quarters: sign * pull.quarters })
    }
}

#[derive(Debug)]
pub struct Viewport {
    /// By [`WindowRole`].
    windows: [Rect; 2],
    chosen_view: Option<u8>,
    /// Whether what is going on is easier from the cubers' view, unless one was chosen.
    pub wants_cubers_view: bool,
    /// Where looking around has left the camera.
    orbit: Option<Camera>,
    pub swing: Swing,
    /// By [`View`].
    lenses: [Lens; 2],
    last_zoom: Option<Instant>,
    pub is_net_lit: bool,
    pub drag: Option<Drag>,
}

impl Viewport {
    pub fn new(chosen_view: Option<u8>, wants_cubers_view: bool) -> Self {
        Self {
            windows: Default::default(),
            chosen_view,
            wants_cubers_view,
            orbit: None,
            swing: Swing::default(),
            lenses: Default::default(),
            last_zoom: None,
            is_net_lit: false,
            drag: None,
        }
    }

    pub fn window(&self, role: WindowRole) -> Rect {
        self.windows[role as usize]
    }

    pub fn resize(&mut self, role: WindowRole, width: u16, height: u16) {
        self.windows[role as usize] = Rect::new(0, 0, width.into(), height.into());
    }

    pub fn view_number(&self) -> u8 {
        self.chosen_view.unwrap_or(if self.wants_cubers_view { CUBERS_VIEW } else { ORIGINAL_VIEW })
    }

    pub fn camera(&self) -> Camera {
        let camera = Camera::isometric(self.view_number());
        let is_swung = self.follows_swing() && self.swing.at != Point::default();
        self.orbit.unwrap_or(if is_swung { camera.orbited(self.swing.at) } else { camera })
    }

    /// A view that the player chose or dragged to is left alone.
    fn follows_swing(&self) -> bool {
        self.orbit.is_none() && self.view_number() == CUBERS_VIEW
    }

    pub fn is_swinging(&self) -> bool {
        self.follows_swing() && self.swing.is_under_way()
    }

    pub fn look_from(&mut self, view: u8) {
        (self.chosen_view, self.orbit) = (Some(view), None);
    }

    /// Steps through the original's four. After looking around, returns to the one that was left.
    pub fn next_view(&mut self) {
        if self.orbit.take().is_none() {
            self.look_from((self.view_number() + 1) % 5 % 4);
        }
    }

    pub fn orbit(&mut self, radians: Point) {
        self.orbit = Some(self.camera().orbited(radians));
    }

    pub fn can_zoom_in(&self, size: Size) -> bool {
        self.lenses.iter().any(|lens| lens.can_zoom_in(size))
    }

    pub fn is_zoomed(&self) -> bool {
        self.lenses.iter().any(|lens| lens.is_zoomed())
    }

    pub fn is_displaced(&self) -> bool {
        self.orbit.is_some() || self.is_zoomed()
    }

    pub fn reset(&mut self) {
        (self.orbit, self.lenses) = (None, Default::default());
    }

    pub fn lens(&self, view: View) -> Lens {
        self.lenses[view as usize]
    }

    /// Whether the wheel zooms even over a sticker.
    pub fn is_zooming(&self, view: View, now: Instant) -> bool {
        self.lens(view).is_zoomed() || self.last_zoom.is_some_and(|last| now - last < ZOOM_LATCH)
    }

    pub fn zoom(&mut self, view: View, inwards: bool, (anchor, area): (Point, Rect)) {
        self.lenses[view as usize] = self.lens(view).zoomed(inwards, anchor, area);
        self.drag = None;
    }

    pub fn keep_zooming(&mut self, now: Instant) {
        self.last_zoom = Some(now);
    }

    pub fn pan(&mut self, view: View, by: Point, area: Rect) {
        self.lenses[view as usize] = self.lens(view).panned(by, area);
    }

    pub fn hold(&self) -> Option<&Hold> {
        if let Some(Drag::Holding(hold)) = &self.drag { Some(hold) } else { None }
    }
}
