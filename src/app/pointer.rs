//! Who gets the pointer: a control, the overlay on top, or the puzzle.

use super::App;
use super::commands::Origin;
use super::control::{Control, Part, Region};
use super::events::{Effect, Pointer, Selection, WindowRole};
use super::layout::Sheet;
use super::overlays::Menu;
use crate::draw::scene::Point;
use crate::draw::widgets::Behaviour;
use crate::input::{Command, Trigger};

pub const LEFT: u8 = 1;
const MIDDLE: u8 = 2;
pub const WHEEL_UP: u8 = 4;
pub const WHEEL_DOWN: u8 = 5;
/// Buttons after the sideways wheel's are under the thumb, and mean the same anywhere.
const LAST_AIMED: u8 = 7;

#[derive(Default)]
pub struct Mouse {
    /// None outside the windows.
    position: Option<Pointer>,
    pub hovered: Option<Region>,
    pub held: Option<Held>,
    pub last_click: Option<Click>,
    /// The buttons whose press went to the bindings, as their release then must.
    bound: Vec<u8>,
}

/// A control that the left button went down on.
pub struct Held {
    pub region: Region,
    start: Point,
    pub on_release: Option<Effect>,
}

#[derive(Clone, Copy, Debug)]
pub struct Click {
    button: u8,
    millis: u32,
    pub count: u8,
}

impl App {
    pub(super) fn press(&mut self, button: u8, pointer: Pointer, millis: u32) {
        let longest_gap = self.state.preferences.settings.multi_click_millis;
        let earlier = self.mouse.last_click.filter(|click| {
            click.button == button && millis.wrapping_sub(click.millis) <= longest_gap
        });
        let count = earlier.map_or(1, |click| click.count.saturating_add(1));
        self.mouse.last_click = Some(Click { button, millis, count });
        self.mouse.position = Some(pointer);
        let sheet = self.sheet(pointer.window);
        let Some(region) = sheet.at(pointer.at) else { return };
        let (is_wheel, is_shielded) =
            ([WHEEL_UP, WHEEL_DOWN].contains(&button), self.overlays.is_shielding());
        let has_field = self.with_top(|top, _| top.field().is_some()) == Some(true);
        match region.control {
            _ if button == MIDDLE && has_field => {
                self.effects.push(Effect::Paste(Selection::Primary))
            }
            Control::Puzzle(view) if !is_shielded => {
                self.press_on_puzzle(view, button, count, pointer)
            }
            _ if is_wheel => self.scroll(&sheet, pointer.at, button == WHEEL_DOWN),
            _ if button > LAST_AIMED && !is_shielded => self.press_bound(button, count, pointer),
            Control::Puzzle(_) | Control::Own(Part::Outside) if button < WHEEL_UP => {
                self.activate_part(Part::Outside);
                // A click that closes something is not the first half of a double click.
                self.mouse.last_click = None;
            }
            _ if button == LEFT && region.is_enabled => self.take_hold_of(region.clone(), pointer),
            _ => {}
        }
    }

    pub(super) fn press_bound(&mut self, button: u8, clicks: u8, pointer: Pointer) {
        let bindings = &self.state.preferences.settings.bindings;
        let bound = bindings.lookup(Trigger::Press { button, clicks }, pointer.modifiers).to_vec();
        // A sideways scroll, bound to nothing, is as if it had not happened.
        if bound.is_empty() && button > WHEEL_DOWN || !self.stops_solver(&bound) {
            self.mouse.bound.push(button);
            self.run_bound(&bound, pointer);
        }
    }

    fn take_hold_of(&mut self, region: Region, pointer: Pointer) {
        let is_stop = matches!(region.behaviour, Behaviour::Field(_) | Behaviour::Slider { .. });
        match (&region.control, self.overlays.top_mut()) {
            (&Control::Opener(id), top) => {
                if top.is_some_and(|top| top.overlay.menu() == Some(id)) {
                    return self.close_overlay();
                }
                self.open(Menu::new(id));
            }
            (&Control::Own(part), Some(top)) if is_stop => top.focus = Some(part),
            _ => {}
        }
        let value = region.behaviour.value_at(pointer.at, pointer.at);
        let control = region.control.clone();
        self.mouse.held = Some(Held { region, start: pointer.at, on_release: None });
        if let Some(value) = value {
            self.slide(&control, value, pointer.modifiers.shift());
        }
    }

    /// The wheel scrolls what is under it; an overlay that takes all input gets it from anywhere.
    fn scroll(&mut self, sheet: &Sheet, at: Point, is_down: bool) {
        let main = self.sheet(WindowRole::Solid);
        let anywhere = || main.scrollable(None).filter(|_| self.overlays.is_shielding());
        let Some(region) = sheet.scrollable(Some(at)).or_else(anywhere) else { return };
        if let Behaviour::Scrolled { value, step } = region.behaviour {
            self.slide(&region.control, if is_down { value + step } else { value - step }, false);
        }
    }

    /// `is_selecting` is for text.
    fn slide(&mut self, control: &Control, value: i64, is_selecting: bool) {
        match *control {
            Control::Timeline => self.run(&Command::Seek(value.max(0) as usize), Origin::Widget),
            Control::LessonText => self.lesson_scroller.scroll_to(value),
            Control::Pan { view, is_upright } => self.pan_to(view, is_upright, value),
            Control::Own(Part::Field) => {
                self.with_top(|top, _| {
                    top.field().map(|field| field.move_to(value as usize, is_selecting))
                });
            }
            Control::Own(part) => {
                let requests = self.with_top(|top, model| top.slide(part, value, model));
                self.fulfil(requests.unwrap_or_default());
            }
            _ => {}
        }
    }

    pub(super) fn release(&mut self, button: u8, pointer: Pointer) {
        self.mouse.position = Some(pointer);
        let was_bound = self.mouse.bound.contains(&button);
        self.mouse.bound.retain(|&other| other != button);
        if let Some(held) = self.mouse.held.take_if(|_| button == LEFT) {
            self.effects.extend(held.on_release);
            self.let_go_of(&held.region, pointer);
        } else if was_bound && !self.overlays.is_shielding() {
            let bindings = &self.state.preferences.settings.bindings;
            let bound = bindings.lookup(Trigger::Release { button }, pointer.modifiers).to_vec();
            self.run_bound(&bound, pointer);
        } else if button == LEFT {
            self.state.viewport.drag = None;
        }
    }

    fn let_go_of(&mut self, held: &Region, pointer: Pointer) {
        let sheet = self.sheet(pointer.window);
        let Some(region) = sheet.at(pointer.at).filter(|region| region.is_enabled) else { return };
        // A menu can be worked in one drag, from its title or from another item.
        let is_in_menu =
            matches!(held.control, Control::Opener(_) | Control::Own(Part::Item { .. }));
        let is_click = region.control == held.control
            && matches!(region.behaviour, Behaviour::Button | Behaviour::Row);
        match region.control {
            Control::Own(part @ Part::Item { .. }) if is_in_menu => self.activate_part(part),
            Control::Own(part) if is_click => self.activate_part(part),
            Control::Send(ref command, _) if is_click => self.run(command, Origin::Widget),
            _ => {}
        }
    }

    pub(super) fn motion(&mut self, pointer: Pointer) {
        self.mouse.position = Some(pointer);
        let slid = self.mouse.held.as_ref().and_then(|held| {
            Some((
                held.region.control.clone(),
                held.region.behaviour.value_at(held.start, pointer.at)?,
            ))
        });
        if let Some((control, value)) = slid {
            self.slide(&control, value, true);
            self.is_stale = true;
        } else if self.state.viewport.drag.is_some() {
            self.drag_to(pointer);
            self.is_stale = true;
        } else if self.update_hover()
            && let Some(control) = self.mouse.hovered.as_ref().map(|region| region.control.clone())
        {
            self.with_top(|top, model| top.hover(&control, model));
        }
    }

    pub(super) fn cross(&mut self, inside: bool, pointer: Pointer) {
        self.mouse.position = inside.then_some(pointer);
        let trigger = if inside { Trigger::Enter } else { Trigger::Leave };
        let bindings = &self.state.preferences.settings.bindings;
        let bound = bindings.lookup(trigger, pointer.modifiers).to_vec();
        self.run_bound(&bound, pointer);
    }

    /// Whether the pointer is on another control than it was.
    pub(super) fn update_hover(&mut self) -> bool {
        let pointer = self.mouse.position.filter(|pointer| pointer.window == WindowRole::Solid);
        let hovered =
            pointer.and_then(|pointer| self.sheet(pointer.window).at(pointer.at).cloned());
        let control =
            |region: &Option<Region>| region.as_ref().map(|region| region.control.clone());
        let is_new = control(&hovered) != control(&self.mouse.hovered);
        self.mouse.hovered = hovered;
        self.is_stale |= is_new;
        is_new
    }
}
