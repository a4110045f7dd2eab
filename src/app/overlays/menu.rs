//! An open menu, and the submenus open beside it.

use std::cell::Cell;

use xkeysym::key;

use super::overlay::{Overlay, Placement, Response};
use crate::app::control::{Control, MenuId, Part, Ui};
use crate::app::menus::{self, DELAYS, ItemKind, Mark, MenuItem, TITLES};
use crate::app::model::Model;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::{Behaviour, Pen, Scroller};
use crate::input::{Command, Key, Page, Setting};

#[derive(Default)]
struct Level {
    current: Option<usize>,
    scroller: Scroller,
    /// Whether a click or a key opened it, and not just the pointer passing by.
    is_asked_for: bool,
    /// Unasked, it does not show where it would cover its parent. Only layout knows that.
    is_hidden: Cell<bool>,
}

pub struct Menu {
    id: MenuId,
    /// Never empty. Each after the first is the submenu of the current item before it.
    levels: Vec<Level>,
}

impl Menu {
    pub fn new(id: MenuId) -> Self {
        Self { id, levels: vec![Level::default()] }
    }

    /// With its first item current, for those who came by keyboard.
    pub fn at_first_item(id: MenuId) -> Self {
        Self { id, levels: vec![Level { current: Some(0), ..Level::default() }] }
    }

    fn items(&self, level: usize, model: &Model) -> Vec<MenuItem> {
        let open = |mut items: Vec<MenuItem>, level: &Level| match level
            .current
            .filter(|&index| index < items.len())
            .map(|i| items.swap_remove(i).kind)
        {
            Some(ItemKind::Submenu(inner)) => inner,
            _ => Vec::new(),
        };
        self.levels.iter().take(level).fold(menus::items(self.id, model), open)
    }

    /// The current item of the innermost level that has one, and its place.
    fn current(&self, model: &Model) -> Option<(MenuItem, usize, usize)> {
        let level = self.levels.iter().rposition(|level| level.current.is_some())?;
        let index = self.levels[level].current?;
        Some((self.items(level, model).get(index)?.clone(), level, index))
    }

    fn go_to(&mut self, level: usize, index: usize) {
        self.levels.truncate(level + 1);
        if let Some(level) = self.levels.get_mut(level) {
            level.current = Some(index);
        }
    }

    /// Makes the next item current that `is_wanted`, going round.
    fn step(&mut self, is_forward: bool, is_wanted: impl Fn(&MenuItem) -> bool, model: &Model) {
        let level = self.current(model).map_or(0, |(_, level, _)| level);
        let (items, from) = (self.items(level, model), self.levels[level].current);
        let count = items.len();
        let from = from.unwrap_or(if is_forward { count.saturating_sub(1) } else { 0 });
        let order = (1..=count).map(|by| (from + if is_forward { by } else { count - by }) % count);
        let mut stops = order.filter(|&index| !matches!(items[index].kind, ItemKind::Separator));
        if let Some(index) = stops.find(|&index| is_wanted(&items[index])) {
            self.go_to(level, index);
            self.levels[level].scroller.follow();
        }
    }

    fn go_sideways(&mut self, is_right: bool, model: &Model) -> Response {
        match (self.current(model), self.id) {
            (Some((MenuItem { kind: ItemKind::Speed, .. }, ..)), _) => {
                return speed(speed_stop(model) + if is_right { 1 } else { -1 });
            }
            (Some((MenuItem { kind: ItemKind::Submenu(_), .. }, level, _)), _) if is_right => {
                self.levels.truncate(level + 1);
                self.levels.push(Level {
                    current: Some(0),
                    is_asked_for: true,
                    ..Level::default()
                });
            }
            (Some((_, level @ 1.., _)), _) if !is_right => self.levels.truncate(level),
            (_, MenuId::Bar(index)) => {
                let next = index + if is_right { 1 } else { TITLES.len() - 1 };
                *self = Self::at_first_item(MenuId::Bar(next % TITLES.len()));
            }
            _ => {}
        }
        Response::Stay
    }

    /// Returns the row of the current item.
    fn draw_level(
        &self,
        ui: &mut Ui,
        level: usize,
        place: impl Fn(i32, i32) -> Rect,
        model: &Model,
    ) -> Rect {
        let (items, state, padding) = (self.items(level, model), &self.levels[level], ui.em(0.3));
        let heights: Vec<i32> = items.iter().map(|item| height(ui, item)).collect();
        let top = |index: usize| heights.iter().take(index).sum::<i32>();
        let width = items.iter().map(|item| width(ui, item, model)).max().unwrap_or(0);
        let card = place(width.max(ui.em(9.0)) + 2 * padding, top(items.len()) + 2 * padding);
        state.is_hidden.set(card.is_empty());
        if card.is_empty() {
            return card;
        }
        ui.card(card);
        let (inside, mut current_row) = (card.inset(padding), card);
        ui.region(card, Control::Blank, Behaviour::Inert);
        let content = (top(items.len()), state.current.map(|index| top(index)..top(index + 1)));
        state.scroller.draw(ui, inside, content, |ui, mut whole| {
            if whole.height > inside.height {
                whole.take_right(ui.scrollbar_width());
            }
            for (index, item) in items.iter().enumerate() {
                let (row, is_current) =
                    (whole.take_top(heights[index]), state.current == Some(index));
                draw_item(ui, row, item, (Part::Item { level, index }, is_current), model);
                if is_current {
                    current_row = Rect { y: row.y - padding, ..card };
                }
            }
        });
        current_row
    }
}

fn command_of(item: &MenuItem) -> Option<&Command> {
    if let ItemKind::Command(command) = &item.kind { Some(command) } else { None }
}

fn speed_stop(model: &Model) -> i64 {
    let distance = |&stop: &usize| DELAYS[stop].abs_diff(model.settings().delay);
    (0..DELAYS.len()).min_by_key(distance).unwrap_or(0) as i64
}

fn speed(stop: i64) -> Response {
    Response::run(Setting::Delay(DELAYS[stop.clamp(0, DELAYS.len() as i64 - 1) as usize]))
}

fn height(ui: &Ui, item: &MenuItem) -> i32 {
    match item.kind {
        ItemKind::Separator => ui.em(0.65),
        _ => ui.em(if item.detail.is_empty() { 1.85 } else { 3.05 }),
    }
}

fn width(ui: &Ui, item: &MenuItem, model: &Model) -> i32 {
    let key = command_of(item).and_then(|command| model.key_for(command));
    let end = match item.kind {
        ItemKind::Speed => ui.em(9.0),
        _ => ui.em(1.8) + key.map_or(0, |key| ui.width(&key, ui.small_pen())),
    };
    let label = ui.width(&item.label, ui.text_pen()) + end;
    label.max(ui.width(&item.detail, ui.small_pen())) + ui.em(2.8)
}

fn draw_item(
    ui: &mut Ui,
    whole: Rect,
    item: &MenuItem,
    (part, is_current): (Part, bool),
    model: &Model,
) {
    let skin = ui.skin;
    if matches!(item.kind, ItemKind::Separator) {
        return ui.fill(whole.centred(whole.width - ui.em(0.8), ui.hairline()), skin.line);
    }
    let is_enabled = command_of(item).is_none_or(|command| model.refusal(command).is_none());
    let is_inverted = is_current && skin.is_mono && !matches!(item.kind, ItemKind::Speed);
    if is_inverted || (is_current && !skin.is_mono) {
        let is_down = ui.is_pressed(&Control::Own(part)) && is_enabled;
        ui.rounded(whole, ui.em(0.35), if is_down { skin.pressed } else { skin.hovered });
    }
    let ink = |colour| match (is_enabled, is_inverted) {
        (true, false) => colour,
        (true, true) => skin.bar,
        (false, false) => skin.disabled,
        (false, true) => skin.bar.with_alpha(176),
    };
    ui.region(whole, part, Behaviour::Row);
    let mut rest = whole;
    let mut row = rest.take_top(ui.em(1.85));
    let (mark, small) =
        (row.take_left(ui.em(1.9)), Pen { colour: ink(skin.faint), ..ui.small_pen() });
    row.take_right(ui.em(0.7));
    match item.mark {
        Mark::Tick => ui.icon(mark, Icon::Tick, ink(skin.accent)),
        Mark::Dot => ui.icon(mark, Icon::Dot, ink(skin.accent)),
        Mark::None => {}
    }
    match (&item.kind, part) {
        (ItemKind::Command(command), _) => {
            ui.label_right(&mut row, &model.key_for(command).unwrap_or_default(), small);
        }
        (ItemKind::Speed, Part::Item { level, .. }) => {
            let (track, last) = (row.take_right(row.width - ui.em(4.0)), DELAYS.len() as i64 - 1);
            ui.slider(track, Part::Slider(level), 0..=last, speed_stop(model));
        }
        _ => ui.icon(
            Rect { x: row.right() - ui.em(0.8), width: ui.icon_side(), ..row },
            Icon::Right,
            small.colour,
        ),
    }
    ui.label(row, &item.label, ui.pen(ink(skin.text)));
    ui.label(
        Rect { y: row.bottom() - ui.em(0.25), height: ui.em(1.2), ..row },
        &item.detail,
        small,
    );
}

impl Overlay for Menu {
    fn placement(&self) -> Placement {
        Placement::Menu(self.id)
    }

    fn draw(&self, ui: &mut Ui, window: Rect, model: &Model) {
        let openers =
            ui.regions.iter().filter(|region| matches!(region.control, Control::Opener(_)));
        let openers: Vec<_> = openers.cloned().collect();
        let own = openers.iter().find(|region| region.control == Control::Opener(self.id));
        let (room, gap) = (window.inset(ui.em(0.2)), ui.em(0.15));
        let anchor = own.map_or(Rect { height: 0, ..room }, |region| region.rect);
        ui.region(window, Part::Outside, Behaviour::Inert);
        ui.regions.extend(openers.iter().cloned());
        let within = |room: Rect, x: i32, y: i32, width: i32, height: i32| {
            let (width, height) = (width.min(room.width).max(0), height.min(room.height).max(0));
            let x = x.min(room.right() - width).max(room.x);
            Rect::new(x, y.min(room.bottom() - height).max(room.y), width, height)
        };
        // It never covers its own title, or letting go of the button there would choose an item.
        let mut free = room;
        if anchor.y > room.centre().y as i32 {
            free.take_bottom(room.bottom() - anchor.y + gap);
        } else {
            free.take_top(anchor.bottom() + gap - room.y);
        }
        let mut parent = self.draw_level(
            ui,
            0,
            |width, height| within(free, anchor.x, anchor.y, width, height),
            model,
        );
        for level in 1..self.levels.len() {
            let beside = |width, height| {
                let (right, left) = (parent.right() - gap, parent.x + gap - width);
                // Where it fits on neither side, it covers as little of its parent as it can.
                let overhang = right + width - room.right();
                let x = if overhang > 0 && overhang > room.x - left { left } else { right };
                let fits = overhang <= 0 || left >= room.x;
                match fits || self.levels[level].is_asked_for {
                    true => within(room, x, parent.y, width, height),
                    false => Rect::default(),
                }
            };
            parent = self.draw_level(ui, level, beside, model);
        }
    }

    fn hint(&self, model: &Model) -> Option<String> {
        let (item, ..) = self.current(model)?;
        Some(
            command_of(&item)
                .and_then(|command| model.refusal(command))
                .unwrap_or(item.hint.clone()),
        )
    }

    fn hover(&mut self, control: &Control, model: &Model) {
        match *control {
            Control::Opener(id @ MenuId::Bar(_))
                if matches!(self.id, MenuId::Bar(_)) && id != self.id =>
            {
                *self = Self::new(id);
            }
            Control::Own(Part::Item { level, index }) => {
                self.go_to(level, index);
                if let Some((MenuItem { kind: ItemKind::Submenu(_), .. }, ..)) = self.current(model)
                {
                    self.levels.push(Level::default());
                }
            }
            Control::Own(Part::Outside) => {
                self.levels.last_mut().into_iter().for_each(|last| last.current = None)
            }
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, _: Option<Part>, model: &mut Model) -> Option<Response> {
        if key.is(&[key::Down, key::KP_Down, key::Up, key::KP_Up]) {
            self.step(key.is(&[key::Down, key::KP_Down]), |_| true, model);
        } else if key.is(&[key::Left, key::KP_Left, key::Right, key::KP_Right]) {
            return Some(self.go_sideways(key.is(&[key::Right, key::KP_Right]), model));
        } else if key.is(&[key::Return, key::KP_Enter, key::space]) {
            return Some(match self.current(model) {
                Some((MenuItem { kind: ItemKind::Submenu(_), .. }, ..)) => {
                    self.go_sideways(true, model)
                }
                Some((_, level, index)) => self.activate(Part::Item { level, index }, model),
                None => Response::Stay,
            });
        } else if key.is(&[key::Escape]) && self.levels[1..].iter().any(|one| !one.is_hidden.get())
        {
            self.levels.pop();
        } else if key.is(&[key::Escape])
            || model.settings().bindings.for_key(key) == [Page::Menu.into()]
        {
            return Some(Response::Close);
        } else if let Some(typed) = key.text {
            let starts = |item: &MenuItem| {
                item.label.starts_with(|first: char| first.eq_ignore_ascii_case(&typed))
            };
            self.step(true, starts, model);
        }
        Some(Response::Stay)
    }

    fn activate(&mut self, part: Part, model: &mut Model) -> Response {
        let Part::Item { level, index } = part else {
            return Response::Stay;
        };
        self.hover(&Control::Own(part), model);
        self.levels.iter_mut().for_each(|level| level.is_asked_for = true);
        match self.items(level, model).get(index).and_then(command_of) {
            Some(command) if model.refusal(command).is_none() => {
                Response::close_and_run(command.clone())
            }
            _ => Response::Stay,
        }
    }

    fn slide(&mut self, control: &Control, value: i64) -> Response {
        let Control::Scroller(scroller) = control else { return speed(value) };
        let level = self.levels.iter().position(|level| level.scroller == *scroller);
        level.into_iter().for_each(|level| self.levels.truncate(level + 1));
        Response::Stay
    }
}
