//! The pages of a real cube, which take the puzzle's place. `app::real_cube` has their state.

mod choosing;
mod entering;
mod following;
mod page;
mod stickers;

use xkeysym::key;

use super::files::{FileAction, FileChooser};
use super::overlay::{Overlay, Placement, Response};
use super::painting::typed_colour;
use crate::app::chrome::panel;
use crate::app::control::{Part, Ui};
use crate::app::model::{Activity, Model};
use crate::app::real_cube::{EditAction, FollowingAction, Moment, RealAction, RealCubeMode};
use crate::draw::scene::Rect;
use crate::draw::widgets::Scroller;
use crate::input::{Key, Page, WindowCommand};

#[derive(Default)]
pub struct RealCubePage {
    /// For text so large that a page does not fit.
    scroller: Scroller,
}

fn draw_steps(ui: &mut Ui, mut row: Rect, current: usize) {
    let steps = ["1  Enter", "2  Check", "3  Follow"];
    let has_room = row.width > ui.em(29.0);
    for (index, step) in steps.into_iter().enumerate().rev() {
        let pen = if index == current { ui.pen(ui.skin.accent).bold() } else { ui.small_pen() };
        if index == current || has_room {
            row.take_right(ui.em(1.1));
            ui.label_right(&mut row, step, pen);
        }
    }
    ui.label(row, "Solve a real cube", ui.heading_pen());
}

fn act(action: RealAction, model: &mut Model) -> Response {
    let Model { real_cube, play, cx, .. } = model;
    real_cube.act(action, play, cx);
    match action {
        RealAction::Photograph(_) => {
            Response::Push(Box::new(FileChooser::new(FileAction::Photos, model)))
        }
        _ => Response::Stay,
    }
}

impl Overlay for RealCubePage {
    fn placement(&self) -> Placement {
        Placement::Stage
    }

    fn activity(&self) -> Option<Activity> {
        Some(Activity::RealCube)
    }

    fn opened(&mut self, Model { real_cube, play, cx, .. }: &mut Model) -> Option<Part> {
        real_cube.open(play, cx);
        None
    }

    fn closed(&mut self, Model { real_cube, play, cx, .. }: &mut Model) {
        real_cube.close(play, cx);
    }

    fn draw(&self, ui: &mut Ui, mut area: Rect, model: &Model) {
        let head = panel::head(ui, &mut area, Part::Cancel);
        let (step, page) = match (model.real_cube.phase(), model.play.draft()) {
            (RealCubeMode::Entering(entry), Some(draft)) => {
                (draft.is_complete().into(), entering::page(entry, draft, model))
            }
            (RealCubeMode::Following(following), _) => (2, following::page(following, model)),
            (RealCubeMode::Choosing | RealCubeMode::Entering(_), _) => (0, choosing::page(model)),
        };
        draw_steps(ui, head, step);
        page.draw(ui, area, &self.scroller);
    }

    /// Any key that the window itself does not need steps on, or is kept from the game.
    fn key(&mut self, key: &Key, focus: Option<Part>, model: &mut Model) -> Option<Response> {
        let bound = model.settings().bindings.for_key(key);
        let is_for_window = bound == [Page::Menu.into()] || bound == [WindowCommand::Quit.into()];
        let is_pressing = key.is(&[key::Return, key::KP_Enter, key::space]);
        let is_chord = key.modifiers.alt() || key.modifiers.control();
        let is_undo = key.is(&[key::BackSpace]) || (is_chord && key.is(&[key::z]));
        if key.is(&[key::Escape, key::Tab, key::ISO_Left_Tab])
            || is_for_window
            || (is_chord && !is_undo)
            || (is_pressing && focus.is_some())
        {
            return None;
        }
        let edit = match is_undo {
            true => Some(EditAction::Undo),
            false => typed_colour(key, model).map(EditAction::Colour),
        };
        let is_back = is_undo || key.is(&[key::Left, key::Up, key::Prior, key::KP_Left]);
        let action = match model.real_cube.phase() {
            RealCubeMode::Choosing => is_pressing.then_some(RealAction::Photograph(None)),
            RealCubeMode::Entering(_) if is_pressing => Some(RealAction::Solve),
            RealCubeMode::Entering(_) => edit.map(RealAction::Edit),
            RealCubeMode::Following(following) => match following.moment(&model.play) {
                Moment::Hunt(_) => edit.map(RealAction::Edit),
                _ if is_back => Some(RealAction::Follow(FollowingAction::Back)),
                _ => Some(RealAction::Follow(FollowingAction::Next)),
            },
        };
        Some(action.map_or(Response::Stay, |action| act(action, model)))
    }

    fn activate(&mut self, part: Part, model: &mut Model) -> Response {
        if let Part::Real(action) = part { act(action, model) } else { Response::Stay }
    }
}
