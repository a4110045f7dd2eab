//! Puts a window's picture together, the puzzle included, and knows when less will do.

use std::cell::Cell;

use super::chrome::status_line;
use super::control::{Control, Ui};
use super::events::WindowRole;
use super::layout::Arrangement;
use super::model::{Activity, Model};
use super::mouse::Mouse;
use super::play::FRAME;
use super::views::View;
use crate::draw::scene::{Colour, Frame, Item, Rect, Scene};
use crate::draw::view::{Motion, Picture, Slab, Tilt, confetti};
use crate::draw::widgets::Attention;
use crate::input::Layout;

/// Where the solid was last drawn.
#[derive(Clone, Copy)]
struct SolidPlace {
    area: Rect,
    clip: Rect,
    text_size: f32,
    /// Those of the large figure and the small one, and the animation's backlog at the time.
    drawn: Option<([[Option<Slab>; 3]; 2], usize)>,
}

/// All that time alone can change outside the solid.
#[derive(PartialEq)]
struct FrameKey {
    game: (u64, usize),
    is_playing: bool,
    comment: Option<String>,
    search_percent: Option<u8>,
    spin: u8,
    clock: (Option<String>, Option<u128>),
}

#[derive(Default)]
pub struct Frames {
    /// Whether the windows may no longer show how things are.
    is_stale: bool,
    /// Of the last frame; None after input.
    key: Option<FrameKey>,
    solid_place: Cell<Option<SolidPlace>>,
}

impl Frames {
    pub fn note_input(&mut self, shows: bool, is_time_passing: bool) {
        self.is_stale |= shows;
        self.key.take_if(|_| !is_time_passing);
    }

    pub fn take_staleness(&mut self) -> bool {
        std::mem::take(&mut self.is_stale)
    }

    /// Laying out all the rest again would be a third of the work of a turn.
    pub fn is_only_moving(&mut self, model: &Model) -> bool {
        let active = model.active();
        let key = Some(FrameKey {
            game: (active.serial(), active.game().timeline().cursor()),
            is_playing: active.board().is_playing(),
            comment: active.board().comment().map(str::to_owned),
            search_percent: active.tutor().search_percent(),
            spin: model.viewport.spin(),
            clock: (status_line::time(model), status_line::inspection_seconds(model)),
        });
        // The page of a real cube draws its own solid.
        std::mem::replace(&mut self.key, key) == self.key && model.activity != Activity::RealCube
    }

    pub fn moved(&self, window: WindowRole, model: &Model) -> Frame {
        let place = self.solid_place.get().filter(|_| window == WindowRole::Solid);
        Frame::Moved(place.map(|place| self.solid_runs(place, model)).unwrap_or_default())
    }

    pub fn whole(&self, window: WindowRole, arrangement: Arrangement, mouse: &Mouse) -> Scene {
        let draw_puzzle = |ui: &mut Ui, view, area| match view {
            View::Net => draw_net(ui, area, arrangement.model),
            View::Solid => {
                let (clip, text_size) = (ui.scene.clip, ui.text_size);
                let place = SolidPlace { area, clip, text_size, drawn: None };
                let runs = self.solid_runs(place, arrangement.model);
                runs.into_iter().for_each(|(_, items)| ui.scene.add_run(items));
            }
        };
        if window == WindowRole::Solid {
            self.solid_place.set(None);
        }
        let attention = Attention {
            hovered: mouse.hovered().map(|region| region.control.clone()),
            pressed: mouse.held().map(|region| region.control.clone()),
            focused: arrangement.overlays.focus().map(Control::Own),
        };
        let hint = mouse.hovered().map_or("", |region| &region.hint);
        arrangement.lay_out(window, attention, hint, &draw_puzzle).scene
    }

    /// A run for each slab that is not drawn already, and a last one for what lies on them.
    fn solid_runs(&self, place: SolidPlace, model: &Model) -> Vec<(usize, Vec<Item>)> {
        let SolidPlace { area, clip, text_size, drawn } = place;
        let (now, animation) =
            (picture(View::Solid, text_size, model), model.active().board().animation());
        let tilt = animation.tilt().or_else(|| model.hand.tilt(model.game()));
        let size = now.cube.size();
        let earlier = animation.is_running().then(|| now.cube.after(animation.rewind()));
        let mut before = Picture { cube: earlier.as_ref().unwrap_or(now.cube), ..now.clone() };
        for spot in before.marked.iter_mut().chain(&mut before.held) {
            *spot = animation.rewind().fold(*spot, |spot, turn| turn.carry(size, spot));
        }
        before.marked.sort();
        if animation.is_running() {
            before.aimed_at.clear();
        }
        before.arrow.take_if(|_| tilt.is_some());
        let motion = motion_of(tilt, model);
        // The small figure has as many edges to paint as the large one. It makes do with every other
        // frame, and over a network goes straight to where it ends.
        let (small, small_motion) = if now.low_bandwidth && motion != Motion::Orbiting {
            (&now, Motion::Still)
        } else {
            (&before, motion_of(animation.tilt_every(2 * FRAME).or(tilt), model))
        };
        let solid = model.viewport.solid(size, area, model.look().palette.is_mono);
        let slabs = [solid.slabs(0, motion), solid.slabs(1, small_motion)];
        self.solid_place
            .set(Some(SolidPlace { drawn: Some((slabs, animation.backlog())), ..place }));
        // The stickers change as a sweep ends.
        let drawn = drawn.filter(|(_, backlog)| *backlog == animation.backlog());
        let (mut scene, mut runs) = (Scene::new(clip, Colour::CLEAR), Vec::new());
        for (run, slab) in slabs.as_flattened().iter().enumerate() {
            if drawn.is_none_or(|(drawn, _)| drawn.as_flattened()[run] != *slab) {
                slab.iter().for_each(|slab| slab.draw([&before, small][run / 3], &mut scene));
                runs.push((run, std::mem::take(&mut scene.items)));
            }
        }
        solid.draw_notes(&before, &mut scene);
        if let Some(moment) = model.active().board().celebration(model.cx.now) {
            scene.extend(confetti::draw(area, moment, &now));
        }
        runs.push((slabs.as_flattened().len(), scene.items));
        runs
    }
}

fn picture(view: View, text_size: f32, model: &Model) -> Picture<'_> {
    let active = model.active();
    let (mut marked, aimed_at) = match active.focus() {
        Some(focus) => (focus.pieces, focus.target),
        None => {
            let advised = active.kind().study().map(|study| study.marked(active.game()));
            (advised.unwrap_or_else(|| model.cx.status.marked().to_vec()), Vec::new())
        }
    };
    marked.sort();
    Picture {
        text_size,
        held: model.hand.held_sticker(view, model.game()),
        marked,
        aimed_at,
        painted: model.play.draft().map(|draft| draft.known()),
        is_blank: model.play.draft().is_some_and(|draft| draft.is_guided()),
        arrow: active.hint(),
        named: active.tutor().has_lesson()
            || active.kind().is_exercise()
            || matches!(model.activity, Activity::Painting | Activity::Typing),
        ..model.picture_of(model.shown_cube())
    }
}

fn draw_net(ui: &mut Ui, area: Rect, model: &Model) {
    let picture = picture(View::Net, ui.text_size, model);
    let net = model.viewport.net(picture.cube.size(), area);
    match model.settings().layout {
        Layout::Two => net.draw(&picture, model.viewport.is_net_lit(), &mut ui.scene),
        Layout::One => net.draw_rounded(&picture, &mut ui.scene),
    }
}

fn motion_of(tilt: Option<Tilt>, Model { viewport, hand, .. }: &Model) -> Motion {
    match tilt {
        // A turn's first frame looks like the one before it, and need not be painted.
        Some(tilt) if tilt.quarters.abs() > 0.001 => Motion::Turning(tilt),
        _ if viewport.is_swinging() => Motion::Orbiting,
        _ if hand.is_moving_view() && viewport.is_displaced() => Motion::Orbiting,
        _ => Motion::Still,
    }
}
