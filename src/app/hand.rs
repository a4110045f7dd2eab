//! Hands on the puzzle: turning, looking around, zooming and painting.

use super::App;
use super::commands::Origin;
use super::control::Control;
use super::events::{Pointer, WindowRole};
use super::model::Activity;
use super::play::Play;
use super::pointer::{LEFT, WHEEL_DOWN, WHEEL_UP};
use super::viewport::{Drag, Hold, View};
use crate::cube::{Move, Spot, Turn};
use crate::draw::scene::{Point, Rect};
use crate::draw::view::{
    Grip, Heading, Surface, {self},
};
use crate::game::TimedTurn;
use crate::input::{Command, Layout, Trigger};

/// How far dragging across the whole stage spins the puzzle, in radians.
const SPIN: f32 = 4.0;

impl App {
    fn window_of(&self, view: View) -> WindowRole {
        match (view, self.state.preferences.settings.layout) {
            (View::Net, Layout::Two) => WindowRole::Net,
            _ => WindowRole::Solid,
        }
    }

    /// Empty if the view is covered.
    fn area_of(&self, view: View) -> Rect {
        let sheet = self.sheet(self.window_of(view));
        sheet.find(&Control::Puzzle(view)).map(|region| region.rect).unwrap_or_default()
    }

    pub(super) fn surfaces(&self, view: View) -> Vec<Surface> {
        let area = self.area_of(view);
        if view == View::Net { self.net(area).surfaces() } else { self.solid(area).surfaces() }
    }

    fn view_under(&self, pointer: Pointer) -> Option<View> {
        let is_under = |&view: &View| {
            self.window_of(view) == pointer.window && self.area_of(view).contains(pointer.at)
        };
        [View::Solid, View::Net].into_iter().find(is_under)
    }

    /// The sticker under a point of a view, and the face that it is on.
    fn sticker_at(&self, view: View, at: Point) -> Option<(Surface, Spot)> {
        view::pick(&self.surfaces(view), at).filter(|_| self.area_of(view).contains(at))
    }

    fn pointed(&self, pointer: Pointer) -> Option<(Surface, Spot)> {
        self.sticker_at(self.view_under(pointer)?, pointer.at)
    }

    fn make(&mut self, made: Move) {
        let timed = TimedTurn::of_move(self.state.play.game().size(), made);
        self.play(|play, cx| play.make(timed, 0.0, cx));
    }

    pub(super) fn push(&mut self, pointer: Option<Pointer>, heading: Heading) {
        if let Some(pointer) = pointer
            && let Some((surface, spot)) = self.pointed(pointer)
            && let Some(direction) = surface.direction(heading)
        {
            self.make(Move { spot, direction, whole: pointer.modifiers.control() });
        }
    }

    pub(super) fn twist(&mut self, pointer: Option<Pointer>, clockwise: bool) {
        if let Some(pointer) = pointer
            && let Some((surface, spot)) = self.pointed(pointer)
        {
            self.make(Move::twist(surface.size, spot.face, clockwise, pointer.modifiers.control()));
        }
    }

    pub(super) fn press_on_puzzle(&mut self, view: View, button: u8, clicks: u8, pointer: Pointer) {
        let is_on_sticker = self.sticker_at(view, pointer.at).is_some();
        let (activity, viewport) = (self.overlays.activity(), &self.state.viewport);
        let bindings = &self.state.preferences.settings.bindings;
        // On the background the wheel's usual binding has nothing to turn.
        let is_wheel_free = [WHEEL_UP, WHEEL_DOWN].contains(&button)
            && matches!(
                bindings.lookup(Trigger::Press { button, clicks }, pointer.modifiers),
                [] | [Command::MoveTop | Command::MoveBottom]
            );
        let may_turn = is_on_sticker && activity.lets_hands_turn();
        if is_wheel_free && (!may_turn || viewport.is_zooming(view, self.state.now)) {
            self.zoom(view, button == WHEEL_UP, pointer.at);
        } else if activity.lets_hands_turn() {
            self.press_bound(button, clicks, pointer);
        } else if button == LEFT
            && activity == Activity::Painting
            && (is_on_sticker || view == View::Net)
        {
            self.brush(view, pointer.at, pointer.at);
        } else if button == LEFT {
            self.press_on_background(view, pointer.at);
        }
    }

    pub(super) fn select(&mut self, pointer: Pointer) {
        let Some(view) = self.view_under(pointer) else { return };
        let Some((surface, spot)) = self.sticker_at(view, pointer.at) else {
            return self.press_on_background(view, pointer.at);
        };
        let grip = Grip::new(surface, spot, pointer.at, self.state.look.slack());
        let hold = Hold { view, grip, since: self.state.now, modifiers: pointer.modifiers };
        self.state.viewport.drag = Some(Drag::Holding(hold));
        if self.state.play.game().is_locked() && !pointer.modifiers.control() {
            self.play(|_, cx| Play::ask_for_randomize(cx));
        }
    }

    /// Following a lesson's arrows must not need the keyboard, even where they lie on every layer.
    fn follows_asked_rotation(&self, hold: &Hold) -> bool {
        let Some((asked, pull)) = self.asked_rotation().zip(hold.grip.pull) else { return false };
        let pushed = Move { spot: hold.grip.spot, direction: pull.direction, whole: true };
        let turn = TimedTurn::of_move(self.state.play.game().size(), pushed).turn;
        turn == asked || (asked == asked.inverse() && turn.axis() == asked.axis())
    }

    fn asked_rotation(&self) -> Option<Turn> {
        let play = &self.state.play;
        play.hint().filter(|turn| turn.is_rotation(play.game().size()))
    }

    fn press_on_background(&mut self, view: View, at: Point) {
        if self.asked_rotation().is_some() {
            self.state
                .status
                .notice("That moves only your view. To turn the cube, drag along an arrow.");
        }
        let viewport = &mut self.state.viewport;
        if self.mouse.last_click.is_some_and(|click| click.count == 2) {
            viewport.reset();
        }
        viewport.drag = match view {
            _ if viewport.lens(view).is_zoomed() => Some(Drag::Panning(view, at)),
            View::Solid => Some(Drag::Looking(at)),
            View::Net => None,
        };
    }

    pub(super) fn drag_to(&mut self, pointer: Pointer) {
        match self.state.viewport.drag {
            Some(Drag::Holding(hold)) => {
                let hold = self.moved_hold(hold, pointer);
                if hold.view == View::Solid && hold.grip.pull.is_some() {
                    self.state.play.end_animation();
                }
                self.state.viewport.drag = Some(Drag::Holding(hold));
            }
            Some(Drag::Looking(from)) => {
                let area = self.area_of(View::Solid);
                let per_pixel = SPIN / area.width.min(area.height).max(1) as f32;
                self.state.viewport.orbit((pointer.at - from) * per_pixel);
                self.state.viewport.drag = Some(Drag::Looking(pointer.at));
            }
            Some(Drag::Panning(view, from)) => {
                let area = self.area_of(view);
                self.state.viewport.pan(view, pointer.at - from, area);
                self.state.viewport.drag = Some(Drag::Panning(view, pointer.at));
            }
            Some(Drag::Brushing(view, from)) => self.brush(view, from, pointer.at),
            None => {}
        }
    }

    fn moved_hold(&self, mut hold: Hold, pointer: Pointer) -> Hold {
        let under = self.sticker_at(hold.view, pointer.at).map(|(_, spot)| spot);
        hold.grip.moved(pointer.at, under);
        let is_whole = self.follows_asked_rotation(&hold);
        let modifiers = if is_whole { pointer.modifiers.with_control() } else { pointer.modifiers };
        Hold { modifiers, ..hold }
    }

    pub(super) fn let_go(&mut self, pointer: Pointer) {
        let Some(Drag::Holding(hold)) = self.state.viewport.drag else {
            return self.state.viewport.drag = None;
        };
        let (hold, game) = (self.moved_hold(hold, pointer), self.state.play.game());
        let (size, may_turn) = (game.size(), pointer.modifiers.control() || !game.is_locked());
        // In the net the original's rules hold whenever the drag ends on another sticker.
        let end = self.sticker_at(View::Net, pointer.at).filter(|_| hold.view == View::Net);
        if let Some(Err(complaint)) =
            end.map(|(_, end)| view::direction_between(size, hold.grip.spot, end))
        {
            self.state.viewport.drag = None;
            if may_turn {
                self.state.status.set_title_comment(complaint);
            }
        } else if let Some(pull) = hold.decisive_pull(self.state.now) {
            // A pointer that leapt from press to release has not brought the layer along.
            let from = self.held_tilt().and(hold.tilt(size)).map_or(0.0, |tilt| tilt.quarters);
            self.state.viewport.drag = None;
            self.play(|play, cx| play.make(hold.turn(pull, size), from, cx));
        } else {
            self.drop_hold();
        }
    }

    /// Lets go without a turn. Whether a sticker was held.
    pub(super) fn drop_hold(&mut self) -> bool {
        if let Some(tilt) = self.held_tilt() {
            self.play(|play, cx| play.let_fall(tilt, cx));
        }
        self.state.viewport.drag.take_if(|drag| matches!(drag, Drag::Holding(_))).is_some()
    }

    /// The server reports a fast drag in leaps, so the way between is painted too.
    fn brush(&mut self, view: View, from: Point, to: Point) {
        let (surfaces, area) = (self.surfaces(view), self.area_of(view));
        let steps = (to - from).length().ceil().max(1.0) as usize;
        let way = (0..=steps).map(|step| from + (to - from) * (step as f32 / steps as f32));
        let picked = way.filter(|&at| area.contains(at)).filter_map(|at| view::pick(&surfaces, at));
        let spots: Vec<Spot> = picked.map(|(_, spot)| spot).collect();
        self.state.status.faulty.retain(|spot| !spots.contains(spot));
        self.with_top(|top, _| top.brush(&spots));
        self.state.viewport.drag = Some(Drag::Brushing(view, to));
    }

    /// Zooming at a point of the background would soon show nothing else, so the puzzle grows from
    /// its nearest part and comes under the pointer.
    fn zoom(&mut self, view: View, inwards: bool, at: Point) {
        let (surfaces, area) = (self.surfaces(view), self.area_of(view));
        let centres = surfaces.iter().map(Surface::centre);
        let nearest = centres.min_by(|a, b| (*a - at).length().total_cmp(&(*b - at).length()));
        let anchor =
            nearest.filter(|_| inwards && view::pick(&surfaces, at).is_none()).unwrap_or(at);
        let (lens, size) = (self.state.viewport.lens(view), self.shown_cube().size());
        if (inwards && lens.can_zoom_in(size)) || (!inwards && lens.is_zoomed()) {
            self.state.viewport.zoom(view, inwards, (anchor, area));
        }
        self.state.viewport.keep_zooming(self.state.now);
    }

    /// A key zooms the view under the pointer. The menu zooms into the solid, and out of both.
    pub(super) fn zoom_by_command(&mut self, inwards: bool, origin: Origin) {
        let pointer = if let Origin::Binding(pointer) = origin { Some(pointer) } else { None };
        match pointer.and_then(|pointer| Some((self.view_under(pointer)?, pointer.at))) {
            Some((view, at)) => self.zoom(view, inwards, at),
            None => {
                for view in [View::Solid, View::Net].into_iter().take(if inwards { 1 } else { 2 }) {
                    self.zoom(view, inwards, self.area_of(view).centre());
                }
            }
        }
    }

    /// `hidden` is how many pixels of the view are to lie above it, or to its left.
    pub(super) fn pan_to(&mut self, view: View, is_upright: bool, hidden: i64) {
        let area = self.area_of(view);
        let large = self.state.viewport.lens(view).magnified(area);
        let by = match is_upright {
            true => Point::new(0.0, (area.y - large.y) as f32 - hidden as f32),
            false => Point::new((area.x - large.x) as f32 - hidden as f32, 0.0),
        };
        self.state.viewport.pan(view, by, area);
    }
}
