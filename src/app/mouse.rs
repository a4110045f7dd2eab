//! Who gets the pointer: a control, the overlay on top, or the puzzle.

use super::control::{Control, Part, Region};
use super::dispatcher::Dispatcher;
use super::events::{Effect, Pointer, Selection, WindowRole};
use super::layout::Sheet;
use super::model::Activity;
use super::overlays::{Menu, Response};
use super::views::View;
use crate::draw::scene::Point;
use crate::draw::widgets::Behaviour;
use crate::input::{Command, HandCommand, TimelineCommand, Trigger};

const LEFT: u8 = 1;
const MIDDLE: u8 = 2;
const RIGHT: u8 = 3;
const WHEEL_UP: u8 = 4;
const WHEEL_DOWN: u8 = 5;
/// Buttons after the sideways wheel's are under the thumb, and mean the same anywhere.
const LAST_AIMED: u8 = 7;

#[derive(Default)]
pub struct Mouse {
    /// None outside the windows.
    position: Option<Pointer>,
    hovered: Option<Region>,
    /// The control that the left button went down on, and where.
    held: Option<(Region, Point)>,
    last_click: Option<Click>,
    last_pressed: Option<Region>,
    /// A press that would wipe the game. It waits for the release, since a drag is no click.
    pending: Option<(Click, View)>,
    /// The buttons whose press went to the bindings, as their release then must.
    bound: Vec<u8>,
}

#[derive(Clone, Copy, Debug)]
struct Click {
    button: u8,
    pointer: Pointer,
    millis: u32,
    count: u8,
}

impl Click {
    fn commands(self, dispatcher: &Dispatcher) -> Vec<Command> {
        bound_to(
            Trigger::Press { button: self.button, clicks: self.count },
            self.pointer,
            dispatcher,
        )
    }
}

impl Mouse {
    pub fn held(&self) -> Option<&Region> {
        self.held.as_ref().map(|(region, _)| region)
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// While one control is held, others do not light up; but a menu is worked that way.
    pub fn hovered(&self) -> Option<&Region> {
        self.hovered.as_ref().filter(|hovered| {
            self.held().is_none_or(|held| {
                held.control == hovered.control || matches!(held.control, Control::Opener(_))
            })
        })
    }

    /// The next press is not the second half of a double click.
    pub fn forget_click(&mut self) {
        self.last_click = None;
    }

    pub fn press(
        &mut self,
        button: u8,
        pointer: Pointer,
        millis: u32,
        dispatcher: &mut Dispatcher,
    ) {
        let longest_gap = dispatcher.model().settings().multi_click_millis;
        let earlier = self.last_click.filter(|click| {
            click.button == button && millis.wrapping_sub(click.millis) <= longest_gap
        });
        let count = earlier.map_or(1, |click| click.count.saturating_add(1));
        let click = Click { button, pointer, millis, count };
        (self.last_click, self.position) = (Some(click), Some(pointer));
        let sheet = dispatcher.arrangement().sheet(pointer.window);
        let Some(region) = sheet.at(pointer.at) else { return };
        let is_shielded = dispatcher.overlays().is_shielding();
        // The second half of a double click is not meant for what the first has put under it.
        let is_new = (self.last_pressed.replace(region.clone()))
            .is_some_and(|last| last.control != region.control && last.rect != region.rect);
        let is_stray = is_new && earlier.is_some_and(|first| !has_left(first, pointer, dispatcher));
        match region.control {
            _ if button == MIDDLE
                && dispatcher.offer(|top, _| top.field().map(|_| Response::Stay)) =>
            {
                dispatcher.model_mut().cx.ask(Effect::Paste(Selection::Primary));
            }
            Control::Puzzle(view) if !is_shielded => self.press_on_puzzle(view, click, dispatcher),
            _ if [WHEEL_UP, WHEEL_DOWN].contains(&button) => {
                scroll(&sheet, pointer.at, button == WHEEL_DOWN, dispatcher);
            }
            _ if button > LAST_AIMED && !is_shielded => self.press_bound(click, dispatcher),
            Control::Puzzle(_) | Control::Own(Part::Outside) if button < WHEEL_UP => {
                dispatcher.activate(Part::Outside);
                self.forget_click();
            }
            _ if button == LEFT && region.is_enabled && !is_stray => {
                self.take_hold_of(region, pointer, dispatcher)
            }
            _ => {}
        }
    }

    fn press_on_puzzle(&mut self, view: View, click: Click, dispatcher: &mut Dispatcher) {
        let Click { button, pointer: Pointer { at, .. }, count, .. } = click;
        let (views, bound) = (dispatcher.arrangement().views(), click.commands(dispatcher));
        let is_on_sticker = views.sticker_at(view, at).is_some();
        let model = dispatcher.model_mut();
        let may_turn = model.activity.lets_hands_turn();
        // On the background the wheel's usual binding has nothing to turn.
        let is_usual = [HandCommand::MoveTop, HandCommand::MoveBottom].map(|one| vec![one.into()]);
        let zooms = [WHEEL_UP, WHEEL_DOWN].contains(&button)
            && (bound.is_empty() || is_usual.contains(&bound))
            && (!is_on_sticker || !may_turn || model.viewport.is_zooming(view, model.cx.now));
        let is_brushing =
            model.activity == Activity::Painting && (is_on_sticker || view == View::Net);
        let wipes = bound.iter().any(|command| matches!(command, Command::Game(_)));
        let selects = !may_turn || bound.contains(&HandCommand::Select.into());
        if button == LEFT && count == 2 && selects && !is_brushing && !(is_on_sticker && may_turn) {
            model.viewport.reset();
        }
        if zooms {
            model.viewport.zoom((view, at), button == WHEEL_UP, &views, model.cx.now);
            model.hand.end_drag();
        } else if may_turn && wipes && [MIDDLE, RIGHT].contains(&button) {
            self.pending = Some((click, view));
        } else if may_turn {
            self.press_bound(click, dispatcher);
        } else if button == LEFT {
            let (hand, mut reach) = model.hand_within(views);
            match is_brushing {
                true => hand.brush(view, [at; 2], &mut reach),
                false => hand.grab_view(view, at, &mut reach),
            }
        }
    }

    fn press_bound(&mut self, click: Click, dispatcher: &mut Dispatcher) {
        let bound = click.commands(dispatcher);
        // A sideways scroll, bound to nothing, is as if it had not happened.
        if bound.is_empty() && click.button > WHEEL_DOWN || !dispatcher.stops_solver(&bound) {
            self.bound.push(click.button);
            dispatcher.run_bound(&bound, click.pointer);
        }
    }

    fn take_hold_of(&mut self, region: &Region, pointer: Pointer, dispatcher: &mut Dispatcher) {
        let is_stop = matches!(region.behaviour, Behaviour::Field(_) | Behaviour::Slider { .. });
        match region.control {
            Control::Opener(id) if dispatcher.overlays().menu() == Some(id) => {
                return dispatcher.activate(Part::Cancel);
            }
            Control::Opener(id) => dispatcher.open(Box::new(Menu::new(id))),
            Control::Own(part) if is_stop => dispatcher.set_focus(part),
            _ => {}
        }
        self.held = Some((region.clone(), pointer.at));
        if let Some(value) = region.behaviour.value_at(pointer.at, pointer.at) {
            slide(&region.control, value, pointer.modifiers.shift(), dispatcher);
        }
    }

    pub fn release(&mut self, button: u8, pointer: Pointer, dispatcher: &mut Dispatcher) {
        self.position = Some(pointer);
        if let Some((click, _)) = self.pending.take_if(|(click, _)| click.button == button)
            && !has_left(click, pointer, dispatcher)
            && !dispatcher.overlays().is_shielding()
        {
            self.press_bound(click, dispatcher);
        }
        let was_bound = self.bound.contains(&button);
        self.bound.retain(|&other| other != button);
        if let Some((held, _)) = self.held.take_if(|_| button == LEFT) {
            let_go_of(&held, pointer, dispatcher);
        } else if was_bound && !dispatcher.overlays().is_shielding() {
            dispatcher
                .run_bound(&bound_to(Trigger::Release { button }, pointer, dispatcher), pointer);
        } else if button == LEFT || dispatcher.model().hand.is_moving_view() {
            dispatcher.model_mut().hand.end_drag();
        }
    }

    /// Whether that changes what is shown.
    pub fn motion(&mut self, pointer: Pointer, dispatcher: &mut Dispatcher) -> bool {
        self.position = Some(pointer);
        let dragged = self.pending.take_if(|(click, _)| has_left(*click, pointer, dispatcher));
        if let Some((held, start)) = &self.held
            && let Some(value) = held.behaviour.value_at(*start, pointer.at)
        {
            slide(&held.control, value, true, dispatcher);
        } else if dragged.is_some() || dispatcher.model().hand.is_dragging() {
            let views = dispatcher.arrangement().views();
            let (hand, mut reach) = dispatcher.model_mut().hand_within(views);
            if let Some((click, view)) = dragged {
                hand.grab_view(view, click.pointer.at, &mut reach);
                self.forget_click();
            }
            hand.drag_to(pointer, &mut reach);
        } else if !self.update_hover(dispatcher) {
            return false;
        } else if let Some(hovered) = &self.hovered {
            dispatcher.offer(|top, model| {
                top.hover(&hovered.control, model);
                None
            });
        }
        true
    }

    pub fn cross(&mut self, inside: bool, pointer: Pointer, dispatcher: &mut Dispatcher) {
        self.position = inside.then_some(pointer);
        let trigger = if inside { Trigger::Enter } else { Trigger::Leave };
        dispatcher.run_bound(&bound_to(trigger, pointer, dispatcher), pointer);
    }

    /// Whether the pointer is on another control than it was.
    pub fn update_hover(&mut self, dispatcher: &Dispatcher) -> bool {
        let pointer = self.position.filter(|pointer| pointer.window == WindowRole::Solid);
        let hovered = pointer.and_then(|pointer| {
            dispatcher.arrangement().sheet(pointer.window).at(pointer.at).cloned()
        });
        let before = std::mem::replace(&mut self.hovered, hovered);
        before.map(|region| region.control).as_ref()
            != self.hovered.as_ref().map(|now| &now.control)
    }
}

fn bound_to(trigger: Trigger, pointer: Pointer, dispatcher: &Dispatcher) -> Vec<Command> {
    dispatcher.model().settings().bindings.lookup(trigger, pointer.modifiers).to_vec()
}

fn has_left(click: Click, pointer: Pointer, dispatcher: &Dispatcher) -> bool {
    (pointer.at - click.pointer.at).length() > 2.0 * dispatcher.model().look().slack()
}

/// The wheel scrolls what is under it; an overlay that takes all input gets it from anywhere.
fn scroll(sheet: &Sheet, at: Point, is_down: bool, dispatcher: &mut Dispatcher) {
    let main = dispatcher.arrangement().sheet(WindowRole::Solid);
    let anywhere = || main.scrollable(None).filter(|_| dispatcher.overlays().is_shielding());
    let Some(region) = sheet.scrollable(Some(at)).or_else(anywhere) else { return };
    if let Behaviour::Scrolled { value, step } = region.behaviour {
        slide(&region.control, value + if is_down { step } else { -step }, false, dispatcher);
    }
}

/// `is_selecting` is for text.
fn slide(control: &Control, value: i64, is_selecting: bool, dispatcher: &mut Dispatcher) {
    match *control {
        Control::Timeline => {
            dispatcher.run_from_widget(TimelineCommand::Seek(value.max(0) as usize))
        }
        Control::Scroller(ref scroller) => {
            scroller.scroll_to(value);
            dispatcher.offer(|top, _| Some(top.slide(control, value)));
        }
        Control::Pan { view, is_upright } => {
            let area = dispatcher.arrangement().views().area(view);
            dispatcher.model_mut().viewport.pan_to(view, is_upright, value, area);
        }
        Control::Own(Part::Field) => {
            dispatcher.offer(|top, _| {
                top.field()?.move_to(value as usize, is_selecting);
                None
            });
        }
        Control::Own(_) => _ = dispatcher.offer(|top, _| Some(top.slide(control, value))),
        Control::Send(..)
        | Control::Opener(_)
        | Control::Puzzle(_)
        | Control::Caption
        | Control::Blank => {}
    }
}

fn let_go_of(held: &Region, pointer: Pointer, dispatcher: &mut Dispatcher) {
    let sheet = dispatcher.arrangement().sheet(pointer.window);
    let Some(region) = sheet.at(pointer.at).filter(|region| region.is_enabled) else { return };
    // A menu can be worked in one drag, from its title or from another item.
    let is_in_menu = dispatcher.overlays().menu().is_some()
        && matches!(held.control, Control::Opener(_) | Control::Own(Part::Item { .. }));
    let is_click = region.control == held.control
        && matches!(region.behaviour, Behaviour::Button | Behaviour::Row);
    match region.control {
        Control::Own(part @ Part::Item { .. }) if is_in_menu => dispatcher.activate(part),
        Control::Own(part) if is_click => dispatcher.activate(part),
        Control::Send(ref command, _) if is_click => dispatcher.run(command, None),
        _ => {}
    }
}
