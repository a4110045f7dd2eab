//! How the puzzle is being looked at: the windows' sizes, the camera and the zoom.

use std::time::{Duration, Instant};

use super::context::Context;
use super::events::{Pointer, WindowRole};
use super::objection::Objection;
use super::play::Play;
use super::swing::Swing;
use super::views::{View, Views};
use crate::cube::{Axis, Face, Size};
use crate::draw::scene::{Point, Rect};
use crate::draw::view::{self, Camera, Lens, Net, Solid, Surface};
use crate::input::{KeyLayout, ViewCommand};

const ORIGINAL_VIEW: u8 = 1;
/// The wheel keeps zooming for so long, whatever has come under the pointer.
const ZOOM_LATCH: Duration = Duration::from_millis(700);

#[derive(Debug, Default)]
pub struct Viewport {
    /// By [`WindowRole`].
    windows: [Rect; 2],
    view_number: u8,
    /// The serial of the last game that was easier from the cubers' view. That lasts for the game.
    taught: Option<u64>,
    /// Where looking around has left the camera.
    orbit: Option<Camera>,
    swing: Swing,
    /// By [`View`].
    lenses: [Lens; 2],
    last_zoom: Option<Instant>,
    is_net_lit: bool,
}

impl Viewport {
    pub fn objection(&self, command: &ViewCommand, size: Size) -> Option<Objection> {
        use ViewCommand::{Enter, Leave, LookFrom, NextView, ResetView, ZoomIn, ZoomOut};
        match command {
            ZoomIn if !self.lenses.iter().any(|lens| lens.can_zoom_in(size)) => {
                Objection::refuse("It is as large as it gets.")
            }
            ZoomOut if !self.is_zoomed() => Objection::refuse("All of it is in view."),
            ResetView if !self.is_displaced() => Objection::refuse("The view is as it started."),
            NextView | LookFrom(_) | ZoomIn | ZoomOut | ResetView | Enter | Leave => None,
        }
    }

    pub fn run(
        &mut self,
        command: &ViewCommand,
        pointer: Option<Pointer>,
        views: &Views,
        cx: &mut Context,
    ) {
        match *command {
            // It steps through the original's four; after looking around, back to the one left.
            ViewCommand::NextView => {
                if self.orbit.take().is_none() {
                    cx.preferences.choose_view((self.view_number + 1) % 5 % 4);
                }
                cx.status.replace_title_comment("");
            }
            ViewCommand::LookFrom(view) => {
                cx.preferences.choose_view(view);
                self.orbit = None;
            }
            ViewCommand::ZoomIn => self.zoom_by_command(true, pointer, views, cx.now),
            ViewCommand::ZoomOut => self.zoom_by_command(false, pointer, views, cx.now),
            ViewCommand::ResetView => self.reset(),
            ViewCommand::Enter | ViewCommand::Leave => {
                if pointer.is_some_and(|pointer| pointer.window == WindowRole::Net) {
                    self.is_net_lit = *command == ViewCommand::Enter;
                }
            }
        }
    }

    /// Takes the view that was chosen, or else the one that suits what is going on.
    pub fn follow(&mut self, play: &Play, cx: &Context) {
        let (serial, settings) = (play.active().serial(), cx.preferences.settings());
        if play.draft().is_some() || play.active().tuition().speaks_of_faces() {
            self.taught = Some(serial);
        }
        let is_cubers = self.taught == Some(serial) || settings.keys == KeyLayout::Speedcubing;
        self.view_number =
            settings.view.unwrap_or(if is_cubers { Camera::CUBERS_VIEW } else { ORIGINAL_VIEW });
    }

    /// One thing moves at a time, and never what a hand is holding.
    pub fn swing_to_lesson(&mut self, play: &Play, is_held: bool, now: Instant) {
        let is_free = !play.active().board().animation().is_running() && !is_held;
        if let Some(corner) = play.active().tuition().corner().filter(|_| is_free) {
            self.swing.aim(corner, now);
        }
        self.swing.advance(now);
    }

    pub fn window(&self, role: WindowRole) -> Rect {
        self.windows[role as usize]
    }

    pub fn resize(&mut self, role: WindowRole, width: u16, height: u16) {
        self.windows[role as usize] = Rect::new(0, 0, width.into(), height.into());
    }

    pub fn view_number(&self) -> u8 {
        self.view_number
    }

    pub fn is_net_lit(&self) -> bool {
        self.is_net_lit
    }

    pub fn net(&self, size: Size, area: Rect) -> Net {
        Net::new(size, self.lens(View::Net).magnified(area))
    }

    pub fn solid(&self, size: Size, area: Rect, is_mono: bool) -> Solid {
        Solid::new(size, self.lens(View::Solid).magnified(area), self.camera(), is_mono)
    }

    fn camera(&self) -> Camera {
        let camera = Camera::isometric(self.view_number);
        let is_swung = self.follows_swing() && self.swing.at != Point::default();
        self.orbit.unwrap_or(if is_swung { camera.orbited(self.swing.at) } else { camera })
    }

    /// By how many quarters the puzzle is seen spun from the chosen view.
    pub fn spin(&self) -> u8 {
        self.camera().quarters_from(Camera::isometric(self.view_number))
    }

    /// The face that looking around has brought to where the chosen view shows another.
    pub fn face_in_place_of(&self, face: Face) -> Face {
        spun(face, self.orbit.map_or(0, |_| self.spin()))
    }

    /// Which way the puzzle rolls when it turns clockwise as seen from a face, in the nearest view
    /// from a corner.
    pub fn roll_direction(&self, face: Face) -> Point {
        Camera::isometric(self.view_number).roll_direction(spun(face, (4 - self.spin()) % 4))
    }

    /// A view that the player chose or dragged to is left alone.
    fn follows_swing(&self) -> bool {
        self.orbit.is_none() && self.view_number == Camera::CUBERS_VIEW
    }

    pub fn is_swinging(&self) -> bool {
        self.follows_swing() && self.swing.is_under_way()
    }

    pub fn orbit(&mut self, radians: Point) {
        self.orbit = Some(self.camera().orbited(radians));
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

    /// Zooming at a point of the background would soon show nothing else, so the puzzle grows from
    /// its nearest part and comes under the pointer.
    pub fn zoom(&mut self, (view, at): (View, Point), inwards: bool, views: &Views, now: Instant) {
        let (surfaces, lens) = (views.surfaces(view), self.lens(view));
        let centres = surfaces.iter().map(Surface::centre);
        let nearest = centres.min_by(|a, b| (*a - at).length().total_cmp(&(*b - at).length()));
        let anchor =
            nearest.filter(|_| inwards && view::pick(surfaces, at).is_none()).unwrap_or(at);
        let can_zoom_in = surfaces.first().is_some_and(|surface| lens.can_zoom_in(surface.size));
        if (inwards && can_zoom_in) || (!inwards && lens.is_zoomed()) {
            self.lenses[view as usize] = lens.zoomed(inwards, anchor, views.area(view));
        }
        self.last_zoom = Some(now);
    }

    /// A key zooms the view under the pointer. The menu zooms into the solid, and out of both.
    fn zoom_by_command(
        &mut self,
        inwards: bool,
        pointer: Option<Pointer>,
        views: &Views,
        now: Instant,
    ) {
        if let Some(place) = pointer.and_then(|pointer| Some((views.under(pointer)?, pointer.at))) {
            return self.zoom(place, inwards, views, now);
        }
        for view in [View::Solid, View::Net].into_iter().take(if inwards { 1 } else { 2 }) {
            self.zoom((view, views.area(view).centre()), inwards, views, now);
        }
    }

    pub fn pan(&mut self, view: View, by: Point, area: Rect) {
        self.lenses[view as usize] = self.lens(view).panned(by, area);
    }

    /// `hidden` is how many pixels of the view are to lie above it, or to its left.
    pub fn pan_to(&mut self, view: View, is_upright: bool, hidden: i64, area: Rect) {
        let large = self.lens(view).magnified(area);
        let by = match is_upright {
            true => Point::new(0.0, (area.y - large.y) as f32 - hidden as f32),
            false => Point::new((area.x - large.x) as f32 - hidden as f32, 0.0),
        };
        self.pan(view, by, area);
    }
}

fn spun(face: Face, quarters: u8) -> Face {
    Face::towards(face.normal().turned(Axis::Y, quarters))
}
