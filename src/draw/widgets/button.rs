//! Buttons.

use super::ui::{Behaviour, Ui};
use crate::draw::scene::{Colour, Rect};
use crate::draw::text::Icon;

/// How much a button stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// Only its label shows until the pointer comes.
    Flat,
    Plain,
    /// What most people want next.
    Primary,
}

#[derive(Clone, Debug)]
pub struct Button<C> {
    pub control: C,
    pub label: String,
    pub icon: Option<Icon>,
    pub weight: Weight,
    pub is_enabled: bool,
    /// Drawn as held down, as is the title of an open menu.
    pub is_active: bool,
    pub hint: String,
}

impl<C> Button<C> {
    pub fn new(label: impl Into<String>, control: impl Into<C>) -> Self {
        Self {
            control: control.into(),
            label: label.into(),
            icon: None,
            weight: Weight::Plain,
            is_enabled: true,
            is_active: false,
            hint: String::new(),
        }
    }

    pub fn of_icon(icon: Icon, control: impl Into<C>) -> Self {
        Self::new("", control).with_icon(icon)
    }

    pub fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn flat(self) -> Self {
        Self { weight: Weight::Flat, ..self }
    }

    pub fn primary(self) -> Self {
        Self { weight: Weight::Primary, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn active(self, is_active: bool) -> Self {
        Self { is_active, ..self }
    }

    pub fn explained(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }
}

impl<C: Clone + PartialEq> Ui<'_, C> {
    pub fn button_height(&self) -> i32 {
        self.em(2.15)
    }

    fn content_width(&self, button: &Button<C>) -> i32 {
        let label = self.width(&button.label, self.text_pen());
        match button.icon {
            None => label,
            Some(_) if label == 0 => self.icon_side(),
            Some(_) => self.icon_side() + self.em(0.45) + label,
        }
    }

    pub fn button_width(&self, button: &Button<C>) -> i32 {
        self.content_width(button) + self.em(if button.label.is_empty() { 1.1 } else { 1.6 })
    }

    /// The width of some buttons side by side.
    pub fn row_width(&self, buttons: &[Button<C>]) -> i32 {
        let widths = buttons.iter().map(|button| self.button_width(button) + self.em(0.45));
        (widths.sum::<i32>() - self.em(0.45)).max(0)
    }

    pub fn buttons_right(&mut self, row: &mut Rect, buttons: impl Into<Vec<Button<C>>>) {
        let buttons = buttons.into();
        self.buttons_left(&mut row.take_right(self.row_width(&buttons).max(1)), buttons);
    }

    /// Cuts buttons off the left of a row. Where they do not fit, all shrink alike.
    pub fn buttons_left(&mut self, row: &mut Rect, buttons: impl Into<Vec<Button<C>>>) {
        let buttons = buttons.into();
        let needed = self.row_width(&buttons).max(1);
        let mut room = row.take_left(needed);
        let (have, gap) = (room.width, self.em(0.45));
        for button in buttons {
            self.button(room.take_left(self.button_width(&button) * have / needed), button);
            room.take_left(gap * have / needed);
        }
    }

    pub fn button(&mut self, rect: Rect, button: Button<C>) {
        let (skin, radius, line) = (self.skin, self.radius(), self.hairline());
        let (ground, ink) = self.button_colours(&button);
        if self.is_focused(&button.control) {
            self.outlined(
                rect.inset(-3 * line),
                radius + 3 * line,
                [skin.accent, skin.raised],
                2 * line,
            );
        }
        if skin.is_mono && button.weight != Weight::Flat {
            self.outlined(rect, radius, [skin.line, ground], line);
        } else {
            self.rounded(rect, radius, ground);
        }
        let mut content = rect.centred(self.content_width(&button), rect.height);
        match button.icon {
            // An arrow that stands for a menu follows its label.
            Some(Icon::Down) => self.icon(content.take_right(self.icon_side()), Icon::Down, ink),
            Some(icon) => {
                self.icon(content.take_left(self.icon_side()), icon, ink);
                content.take_left(self.em(0.45));
            }
            None => {}
        }
        self.label(content, &button.label, self.pen(ink));
        let region = self.region(rect, button.control, Behaviour::Button);
        (region.is_enabled, region.hint) = (button.is_enabled, button.hint);
    }

    /// The ground, and the ink on it.
    pub fn button_colours(&self, button: &Button<C>) -> (Colour, Colour) {
        let (skin, is_hovered) = (self.skin, self.is_hovered(&button.control));
        let is_down = button.is_active || (is_hovered && self.is_pressed(&button.control));
        let resting = if button.weight == Weight::Flat { Colour::CLEAR } else { skin.button };
        match button.weight {
            _ if !button.is_enabled => (resting, skin.disabled),
            Weight::Primary if skin.is_mono && is_hovered => (skin.on_accent, skin.accent),
            Weight::Primary => {
                let share = if is_down {
                    0.28
                } else if is_hovered {
                    0.14
                } else {
                    0.0
                };
                let share = if skin.is_mono { 0.0 } else { share };
                (skin.accent.mixed(skin.on_accent.opposite(), share), skin.on_accent)
            }
            _ if is_down => (skin.pressed, skin.on_hovered()),
            _ if is_hovered => (skin.hovered, skin.on_hovered()),
            _ => (resting, skin.text),
        }
    }

    /// The ground of a row in a list. Returns the colour for its text.
    pub fn row(&mut self, rect: Rect, control: impl Into<C>, is_chosen: bool) -> Colour {
        let control = control.into();
        let (ground, ink) = match (is_chosen, self.is_hovered(&control)) {
            (true, _) => (self.skin.accent, self.skin.on_accent),
            (false, true) => (self.skin.hovered, self.skin.on_hovered()),
            (false, false) => (Colour::CLEAR, self.skin.text),
        };
        self.rounded(rect, self.em(0.35), ground);
        self.region(rect, control, Behaviour::Row);
        ink
    }
}
