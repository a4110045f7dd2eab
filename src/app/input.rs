//! Decides who gets a key or a click: a page, a mode, the solver, or the bindings.

use xkeysym::{Keysym, key};

use super::{App, Effect, Key, Mode, Pane, Pointer, Selection};
use crate::config::{Command, Modifiers, Trigger};
use crate::cube::Spot;
use crate::view::{Point, Surface};

/// How far dragging across the whole window rolls the puzzle, in radians.
const ROLL: f32 = 4.0;

/// What the pressed button is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drag {
    Holding(Pane, Spot),
    Looking(Point),
    Brushing(Point),
}

#[derive(Clone, Copy, Debug)]
pub struct Click {
    button: u8,
    millis: u32,
    count: u8,
}

/// Whether an action leaves the puzzle alone, and so may happen in the middle of anything.
fn is_passive(action: &Command) -> bool {
    matches!(
        action,
        Command::Speed | Command::Slow | Command::Sound | Command::View | Command::Quit
    )
}

impl App {
    pub(super) fn key(&mut self, key: &Key, pointer: Pointer) {
        self.last_click = None;
        let actions = self.bindings.for_key(key).to_vec();
        // Shift alone must not stop the solver, or nobody could type `>`.
        let is_modifier = key.symbols.first().is_none_or(|&s| Keysym::new(s).is_modifier_key());
        if (is_modifier && actions.is_empty()) || self.page_takes(key, &actions) {
            return;
        }
        let taken = match self.mode {
            Mode::Playing => false,
            Mode::Typing(_) => return self.type_key(key),
            Mode::Painting(_) => self.paint_key(key),
            Mode::Replaying(_) => self.replay_key(key, &actions),
        };
        if !taken && self.may_act(&actions) && !(key.is(&[key::Escape]) && self.close_lesson()) {
            self.perform_all(&actions, key.modifiers, pointer);
        }
    }

    pub(super) fn press(
        &mut self,
        button: u8,
        modifiers: Modifiers,
        pointer: Pointer,
        millis: u32,
    ) {
        let earlier = self.last_click.filter(|click| {
            click.button == button && millis.wrapping_sub(click.millis) <= self.multi_click_millis
        });
        let count = earlier.map_or(1, |click| click.count.saturating_add(1));
        self.last_click = Some(Click { button, millis, count });
        if pointer.pane == Pane::Solid && self.page.is_some() {
            return self.page_click(button);
        }
        match (&self.mode, button) {
            (Mode::Typing(_), 2) => self.effects.push(Effect::Paste(Selection::Primary)),
            (Mode::Painting(_), 1) => self.paint_press(pointer),
            (Mode::Typing(_) | Mode::Replaying(_), 1) => self.start_looking(pointer),
            (Mode::Playing, _) => {
                let trigger = Trigger::Press { button, clicks: count };
                let actions = self.bindings.lookup(trigger, modifiers).to_vec();
                if self.may_act(&actions) {
                    self.perform_all(&actions, modifiers, pointer);
                }
            }
            _ => {}
        }
    }

    pub(super) fn release(&mut self, button: u8, modifiers: Modifiers, pointer: Pointer) {
        if matches!(self.mode, Mode::Playing) && !self.tutor.is_playing() {
            let actions = self.bindings.lookup(Trigger::Release { button }, modifiers).to_vec();
            self.perform_all(&actions, modifiers, pointer);
        } else {
            self.drag = None;
        }
    }

    pub(super) fn motion(&mut self, pointer: Pointer) {
        match self.drag {
            Some(Drag::Looking(from)) => {
                let area = self.areas[Pane::Solid as usize];
                let per_pixel = ROLL / area.width.min(area.height).max(1) as f32;
                self.camera = self.camera.rolled((pointer.at - from) * per_pixel);
                self.drag = Some(Drag::Looking(pointer.at));
            }
            Some(Drag::Brushing(from)) => self.paint_stroke(from, pointer),
            Some(Drag::Holding(..)) | None => {}
        }
    }

    pub(super) fn cross(&mut self, inside: bool, modifiers: Modifiers, pointer: Pointer) {
        let trigger = if inside { Trigger::Enter } else { Trigger::Leave };
        let actions = self.bindings.lookup(trigger, modifiers).to_vec();
        self.perform_all(&actions, modifiers, pointer);
    }

    /// Input that is not passive stops the solver and goes no further.
    fn may_act(&mut self, actions: &[Command]) -> bool {
        if !actions.is_empty() && actions.iter().all(is_passive) {
            return true;
        }
        let is_reading = matches!(actions, [Command::Help | Command::Scores]);
        !self.stop_solver() && (matches!(self.mode, Mode::Playing) || is_reading)
    }

    fn perform_all(&mut self, actions: &[Command], modifiers: Modifiers, pointer: Pointer) {
        for action in actions {
            self.perform(action, modifiers, pointer);
        }
    }

    pub(super) fn start_looking(&mut self, pointer: Pointer) {
        if pointer.pane == Pane::Solid && self.stage().contains(pointer.at) {
            self.drag = Some(Drag::Looking(pointer.at));
        }
    }

    /// The sticker under the pointer, and the face that it is on.
    pub(super) fn pointed(&self, pointer: Pointer) -> Option<(Surface, Spot)> {
        let surfaces = match pointer.pane {
            Pane::Net => self.net().surfaces(),
            Pane::Solid => self.solid().surfaces(),
        };
        surfaces.into_iter().find_map(|surface| Some((surface, surface.pick(pointer.at)?)))
    }
}
