//! Who gets a key: the overlay on top, a hand on the puzzle, the solver, or the bindings.

use std::time::{Duration, Instant};

use xkeysym::{Keysym, key};

use super::control::{Control, Part, Region};
use super::dispatcher::Dispatcher;
use super::events::{Effect, Pointer, Selection, WindowRole};
use super::model::{Activity, Model};
use super::overlays::Response;
use super::sharing;
use crate::draw::widgets::Behaviour;
use crate::input::{Command, Key, Page};

/// An Escape within this time of one that closed something was one too many.
const ESCAPE_ECHO: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct KeyRouter {
    /// When the last key was pressed, if it was an Escape that did not reach its binding.
    last_escape: Option<Instant>,
}

impl KeyRouter {
    pub fn press(&mut self, key: &Key, pointer: Pointer, dispatcher: &mut Dispatcher) {
        let Model { cx, .. } = dispatcher.model();
        let (now, bound) = (cx.now, cx.preferences.settings().bindings.for_key(key).to_vec());
        // Shift alone must not stop the solver, or nobody could type `>`.
        let is_modifier = key.symbols.first().is_none_or(|&s| Keysym::new(s).is_modifier_key());
        if is_modifier && bound.is_empty() {
            return;
        }
        let is_escape = key.is(&[key::Escape]);
        let is_echo = is_escape && self.last_escape.is_some_and(|last| now - last < ESCAPE_ECHO);
        let is_spent = overlay_takes(key, &bound, dispatcher)
            || ends_something(is_escape, &bound, dispatcher)
            || is_echo;
        self.last_escape = (is_escape && is_spent).then_some(now);
        if !is_spent {
            dispatcher.run_bound(&bound, pointer);
        }
    }
}

/// Any key stops the solver, and Escape first ends whatever there is to end.
fn ends_something(is_escape: bool, bound: &[Command], dispatcher: &mut Dispatcher) -> bool {
    let Model { hand, play, cx, .. } = dispatcher.model_mut();
    if (is_escape && hand.drop_hold(play.board_mut(), cx)) || dispatcher.stops_solver(bound) {
        return true;
    }
    let Model { play, cx, .. } = dispatcher.model_mut();
    is_escape && play.active_mut().escape(cx)
}

fn overlay_takes(key: &Key, bound: &[Command], dispatcher: &mut Dispatcher) -> bool {
    let focus = dispatcher.overlays().focus();
    if dispatcher.overlays().top().is_none() {
        return false;
    }
    if dispatcher.offer(|top, model| top.key(key, focus, model)) {
        return true;
    }
    let sheet = dispatcher.arrangement().sheet(WindowRole::Solid);
    let stops = sheet.tab_stops();
    let focused =
        stops.iter().position(|stop| Some(&stop.control) == focus.map(Control::Own).as_ref());
    let (is_enter, is_menu) = (key.is(&[key::Return, key::KP_Enter]), bound == [Page::Menu.into()]);
    let is_on_button = focused.is_some_and(|index| stops[index].behaviour == Behaviour::Button);
    if key.is(&[key::Tab, key::ISO_Left_Tab]) {
        move_focus(&stops, focused, !key.modifiers.shift(), dispatcher);
    } else if is_on_button && key.is(&[key::Left, key::Right]) {
        move_focus(&stops, focused, key.is(&[key::Right]), dispatcher);
    } else if let (Some(part), true) = (focus, is_on_button && (is_enter || key.is(&[key::space])))
    {
        dispatcher.activate(part);
    } else if is_enter {
        dispatcher.activate(Part::Accept);
    } else if key.is(&[key::Escape]) {
        dispatcher.activate(Part::Cancel);
    } else if focus == Some(Part::Field) && !is_menu {
        type_in_field(key, dispatcher);
    } else {
        let is_typing = dispatcher.model().activity == Activity::Typing && !is_menu;
        return dispatcher.overlays().is_shielding() || is_typing;
    }
    true
}

fn move_focus(
    stops: &[&Region],
    from: Option<usize>,
    is_forward: bool,
    dispatcher: &mut Dispatcher,
) {
    let next = match (from, is_forward) {
        (None, true) => 0,
        (Some(index), true) => (index + 1) % stops.len(),
        (None | Some(0), false) => stops.len().saturating_sub(1),
        (Some(index), false) => index - 1,
    };
    if let Some(&&Region { control: Control::Own(part), .. }) = stops.get(next) {
        dispatcher.set_focus(part);
    }
}

fn type_in_field(key: &Key, dispatcher: &mut Dispatcher) {
    let typed = match dispatcher.overlays().top().and_then(|top| top.activity()) {
        Some(Activity::Typing) => key.text.filter(|_| !key.modifiers.control()).map(String::from),
        _ => key.composed.clone(),
    };
    let cx = &mut dispatcher.model_mut().cx;
    cx.status.clear_message();
    let (control, is_insert) = (key.modifiers.control(), key.is(&[key::Insert, key::KP_Insert]));
    if let Some(text) = typed {
        dispatcher.insert(&text);
    } else if (control && key.is(&[key::v])) || (key.modifiers.shift() && is_insert) {
        cx.ask(Effect::Paste(Selection::Clipboard));
    } else if control && (key.is(&[key::c]) || is_insert) {
        dispatcher.offer(|top, model| {
            let selected = Some(top.field()?.selected()).filter(|text| !text.is_empty())?;
            sharing::put_on_clipboard(selected.to_owned(), &mut model.cx);
            None
        });
    } else {
        dispatcher.offer(|top, _| top.field()?.edit(key).then_some(Response::Stay));
    }
}
