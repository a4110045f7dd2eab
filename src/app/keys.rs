//! Who gets a key: the overlay on top, a hand on the puzzle, the solver, or the bindings.

use xkeysym::{Keysym, key};

use super::App;
use super::commands::Origin;
use super::control::{Control, Part, Region};
use super::events::{Effect, Pointer, Selection, WindowRole};
use super::model::Activity;
use super::play::Play;
use crate::draw::widgets::Behaviour;
use crate::input::{Command, Key, Scope};

impl App {
    pub(super) fn key(&mut self, key: &Key, pointer: Pointer) {
        self.mouse.last_click = None;
        let bound = self.state.preferences.settings.bindings.for_key(key).to_vec();
        // Shift alone must not stop the solver, or nobody could type `>`.
        let is_modifier = key.symbols.first().is_none_or(|&s| Keysym::new(s).is_modifier_key());
        if (is_modifier && bound.is_empty()) || self.overlay_takes(key, &bound) {
            return;
        }
        if key.is(&[key::Escape]) && self.drop_hold() {
            return;
        }
        if self.stops_solver(&bound) || (key.is(&[key::Escape]) && self.escape()) {
            return;
        }
        self.run_bound(&bound, pointer);
    }

    pub(super) fn run_bound(&mut self, commands: &[Command], pointer: Pointer) {
        // The key that uncovers the puzzle must not also turn it.
        let is_move = |command: &Command| matches!(command.scope(), Scope::Timeline | Scope::Game);
        if commands.iter().any(is_move) && self.state.play.resume() {
            return;
        }
        commands.iter().for_each(|command| self.run(command, Origin::Binding(pointer)));
    }

    /// A key or click stops the solver and goes no further, unless it only changes the look.
    pub(super) fn stops_solver(&mut self, bound: &[Command]) -> bool {
        let is_passive =
            !bound.is_empty() && bound.iter().all(|command| command.scope() == Scope::Look);
        !is_passive && self.play(Play::stop_solver)
    }

    /// Whether there was something for Escape to end, before it means what it is bound to.
    fn escape(&mut self) -> bool {
        let was_playing = self.state.play.is_playing();
        self.state.play.stop_playing();
        was_playing || self.play(Play::close_lesson) || self.state.play.end_drill()
    }

    fn overlay_takes(&mut self, key: &Key, bound: &[Command]) -> bool {
        let Some(focus) = self.overlays.top_mut().map(|top| top.focus) else { return false };
        if let Some(Some(requests)) = self.with_top(|top, model| top.key(key, focus, bound, model))
        {
            self.fulfil(requests);
            return true;
        }
        let sheet = self.sheet(WindowRole::Solid);
        let stops = sheet.tab_stops();
        let focused = stops
            .iter()
            .position(|region| Some(&region.control) == focus.map(Control::Own).as_ref());
        let is_enter = key.is(&[key::Return, key::KP_Enter]);
        let is_on_button = focused.is_some_and(|index| stops[index].behaviour == Behaviour::Button);
        if key.is(&[key::Tab, key::ISO_Left_Tab]) {
            self.move_focus(&stops, focused, !key.modifiers.shift());
        } else if is_on_button && key.is(&[key::Left, key::Right]) {
            self.move_focus(&stops, focused, key.is(&[key::Right]));
        } else if let (Some(part), true) =
            (focus, is_on_button && (is_enter || key.is(&[key::space])))
        {
            self.activate_part(part);
        } else if is_enter {
            self.activate_part(Part::Accept);
        } else if key.is(&[key::Escape]) {
            self.activate_part(Part::Cancel);
        } else if focus == Some(Part::Field) && bound != [Command::Menu] {
            self.type_in_field(key);
        } else {
            let is_typing =
                self.overlays.activity() == Activity::Typing && bound != [Command::Menu];
            return self.overlays.is_shielding() || is_typing;
        }
        true
    }

    fn move_focus(&mut self, stops: &[&Region], from: Option<usize>, is_forward: bool) {
        let next = match (from, is_forward) {
            (None, true) => 0,
            (Some(index), true) => (index + 1) % stops.len(),
            (None | Some(0), false) => stops.len().saturating_sub(1),
            (Some(index), false) => index - 1,
        };
        if let (Some(top), Some(&&Region { control: Control::Own(part), .. })) =
            (self.overlays.top_mut(), stops.get(next))
        {
            top.focus = Some(part);
        }
    }

    fn type_in_field(&mut self, key: &Key) {
        let is_moves =
            self.overlays.top().is_some_and(|top| top.activity() == Some(Activity::Typing));
        let typed = match is_moves {
            true => key.text.filter(|_| !key.modifiers.control()).map(String::from),
            false => key.composed.clone(),
        };
        self.state.status.message = None;
        if let Some(text) = typed {
            self.insert(&text);
        } else if key.modifiers.control() && key.is(&[key::v]) {
            self.effects.push(Effect::Paste(Selection::Clipboard));
        } else if key.modifiers.shift() && key.is(&[key::Insert, key::KP_Insert]) {
            self.effects.push(Effect::Paste(Selection::Primary));
        } else {
            self.with_top(|top, _| top.field().map(|field| field.edit(key)));
        }
    }

    /// Puts typed or pasted text in the field of the overlay on top, if that has one.
    pub(super) fn insert(&mut self, text: &str) {
        match self.with_top(|top, _| top.field().map(|field| field.insert(text))).flatten() {
            Some(Ok(())) => self.state.status.message = None,
            Some(Err(trouble)) => self.state.status.error(trouble),
            None => {}
        }
    }
}
