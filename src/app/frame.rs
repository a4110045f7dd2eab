//! Puts a window's picture together, the puzzle included.

use super::App;
use super::chrome::status_line;
use super::control::{Control, Ui};
use super::events::WindowRole;
use super::layout::{Arrangement, Sheet};
use super::model::Activity;
use super::play::FRAME;
use super::viewport::{Drag, View};
use crate::cube::Cube;
use crate::draw::scene::{Colour, Frame, Rect, Scene};
use crate::draw::view::{Motion, Net, Picture, Solid, Tilt, confetti};
use crate::draw::widgets::Attention;
use crate::input::Layout;

/// Where the solid was last drawn.
#[derive(Clone, Copy)]
pub struct SolidPlace {
    area: Rect,
    clip: Rect,
    text_size: f32,
}

/// All that time alone can change outside the solid.
#[derive(PartialEq)]
pub struct Surroundings {
    game: (u64, usize),
    is_playing: bool,
    is_turning: bool,
    search_percent: Option<u8>,
    clock: (Option<String>, Option<u128>),
}

impl App {
    /// Whether nothing but the solid has changed since this was last asked. Laying out all the rest
    /// again would be a third of the work of a turn.
    pub fn is_only_moving(&mut self) -> bool {
        let (model, play) = (self.model(), &self.state.play);
        let now = Surroundings {
            game: (play.serial(), play.game().timeline().cursor()),
            is_playing: play.is_playing(),
            is_turning: self.is_turning(),
            search_percent: play.search_percent(),
            clock: (status_line::time(&model), status_line::inspection_seconds(&model)),
        };
        let is_same = self.surroundings.as_ref() == Some(&now);
        self.surroundings = Some(now);
        is_same
    }

    pub fn is_turning(&self) -> bool {
        self.state.play.animation().is_running()
    }

    /// For a window that has had a whole frame since more than the solid changed.
    pub fn moved_frame(&self, window: WindowRole) -> Frame {
        let place = self.solid_place.get().filter(|_| window == WindowRole::Solid);
        let Some(SolidPlace { area, clip, text_size }) = place else { return Frame::Same };
        let mut scene = Scene::new(clip, Colour::CLEAR);
        self.draw_solid(&mut scene, area, text_size);
        Frame::Moved(scene.items)
    }

    /// What a window shows at the last tick.
    pub fn frame(&self, window: WindowRole) -> Scene {
        let draw = |ui: &mut Ui, view, area| match view {
            View::Net => self.draw_net(ui, area),
            View::Solid => {
                let (first, clip, text_size) = (ui.scene.items.len(), ui.scene.clip, ui.text_size);
                self.draw_solid(&mut ui.scene, area, text_size);
                ui.scene.moving = first..ui.scene.items.len();
                self.solid_place.set(Some(SolidPlace { area, clip, text_size }));
            }
        };
        if window == WindowRole::Solid {
            self.solid_place.set(None);
        }
        self.lay_out(window, &draw).scene
    }

    /// The same layout without the puzzle's stickers, for finding what is under the pointer.
    pub(super) fn sheet(&self, window: WindowRole) -> Sheet {
        self.lay_out(window, &|_, _, _| {})
    }

    fn lay_out(&self, window: WindowRole, draw_puzzle: &dyn Fn(&mut Ui, View, Rect)) -> Sheet {
        let held = self.mouse.held.as_ref().map(|held| &held.region);
        // While one control is held, others do not light up; but a menu is worked that way.
        let hovered = self.mouse.hovered.as_ref().filter(|hovered| {
            held.is_none_or(|held| {
                held.control == hovered.control || matches!(held.control, Control::Opener(_))
            })
        });
        let attention = Attention {
            hovered: hovered.map(|region| region.control.clone()),
            pressed: held.map(|region| region.control.clone()),
            focused: self.overlays.all().last().and_then(|top| top.focus).map(Control::Own),
        };
        let arrangement = Arrangement {
            model: self.model(),
            overlays: &self.overlays,
            lesson_scroller: &self.lesson_scroller,
            hint: hovered.map_or("", |region| &region.hint),
            draw_puzzle,
        };
        arrangement.lay_out(window, attention)
    }

    /// The painting if there is one, or else the game's puzzle.
    pub(super) fn shown_cube(&self) -> &Cube {
        self.overlays.draft().map_or(self.state.play.game().cube(), |draft| &draft.cube)
    }

    pub(super) fn net(&self, area: Rect) -> Net {
        Net::new(self.shown_cube().size(), self.state.viewport.lens(View::Net).magnified(area))
    }

    pub(super) fn solid(&self, area: Rect) -> Solid {
        let (viewport, is_mono) = (&self.state.viewport, self.state.look.palette.is_mono);
        let area = viewport.lens(View::Solid).magnified(area);
        Solid::new(self.shown_cube().size(), area, viewport.camera(), is_mono)
    }

    /// How far the solid's layers have followed the hand, if they may.
    pub(super) fn held_tilt(&self) -> Option<Tilt> {
        let game = self.state.play.game();
        let hold = self
            .state
            .viewport
            .hold()
            .filter(|hold| hold.modifiers.control() || !game.is_locked())?;
        hold.tilt(game.size())
    }

    fn picture(&self, text_size: f32, view: View) -> Picture<'_> {
        let model = self.model();
        let (mut marked, aimed_at) = match model.play.focus() {
            Some(focus) => (focus.pieces, focus.target),
            None => (model.status.faulty.clone(), Vec::new()),
        };
        marked.sort();
        let hold =
            model.viewport.hold().filter(|hold| hold.view == view && !model.game().is_locked());
        Picture {
            text_size,
            held: hold.map(|hold| hold.grip.spot),
            marked,
            aimed_at,
            painted: self.overlays.draft().map(|draft| &draft.painted[..]),
            arrow: model.play.hint(),
            named: model.has_lesson()
                || model.play.is_exercise()
                || matches!(model.activity, Activity::Painting | Activity::Typing),
            ..model.picture_of(self.shown_cube())
        }
    }

    fn draw_net(&self, ui: &mut Ui, area: Rect) {
        let (net, picture) = (self.net(area), self.picture(ui.text_size, View::Net));
        match self.state.preferences.settings.layout {
            Layout::Two => net.draw(&picture, self.state.viewport.is_net_lit, &mut ui.scene),
            Layout::One => net.draw_rounded(&picture, &mut ui.scene),
        }
    }

    fn motion_of(&self, tilt: Option<Tilt>) -> Motion {
        let viewport = &self.state.viewport;
        match (tilt, viewport.drag) {
            // A turn's first frame looks like the one before it, and need not be painted.
            (Some(tilt), _) if tilt.quarters.abs() > 0.001 => Motion::Turning(tilt),
            _ if viewport.is_swinging() => Motion::Orbiting,
            (_, Some(Drag::Looking(_) | Drag::Panning(..))) if viewport.is_displaced() => {
                Motion::Orbiting
            }
            _ => Motion::Still,
        }
    }

    fn draw_solid(&self, scene: &mut Scene, area: Rect, text_size: f32) {
        let (solid, animation) = (self.solid(area), self.state.play.animation());
        let (now, mut before) =
            (self.picture(text_size, View::Solid), self.picture(text_size, View::Solid));
        let earlier = animation.is_running().then(|| now.cube.after(animation.rewind()));
        before.cube = earlier.as_ref().unwrap_or(now.cube);
        for spot in before.marked.iter_mut().chain(&mut before.held) {
            *spot = animation.rewind().fold(*spot, |spot, turn| turn.carry(now.cube.size(), spot));
        }
        before.marked.sort();
        if animation.is_running() {
            before.aimed_at.clear();
        }
        let tilt = animation.tilt().or_else(|| self.held_tilt());
        before.arrow.take_if(|_| tilt.is_some());
        let motion = self.motion_of(tilt);
        solid.draw_large(&before, motion, scene);
        // The small figure has as many edges to paint as the large one. It makes do with every other
        // frame, and over a network goes straight to where it ends.
        if now.low_bandwidth && motion != Motion::Orbiting {
            solid.draw_small(&now, Motion::Still, scene);
        } else {
            let motion = self.motion_of(animation.tilt_every(2 * FRAME).or(tilt));
            solid.draw_small(&before, motion, scene);
        }
        solid.draw_notes(&before, scene);
        if let Some(moment) = self.state.play.celebration(self.state.now) {
            scene.extend(confetti::draw(area, moment, &now));
        }
    }
}
