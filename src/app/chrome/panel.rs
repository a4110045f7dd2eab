//! What the panels beside the puzzle have in common.

use crate::app::control::{Button, Control, Ui};
use crate::app::model::Model;
use crate::cube::Diagram;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::view;
use crate::draw::widgets::{Align, Behaviour};

pub fn ground(ui: &mut Ui, area: Rect) {
    ui.fill(area, ui.skin.panel);
    ui.region(area, Control::Blank, Behaviour::Inert);
}

/// The space between a panel's edge and its content.
pub fn margin(ui: &Ui) -> i32 {
    ui.em(1.0)
}

/// Draws the ground, a title and a button to close, and returns the rest.
pub fn frame(ui: &mut Ui, mut area: Rect, title: &str, close: Control) -> Rect {
    let head = head(ui, &mut area, close);
    ui.label(head, title, ui.heading_pen(), Align::Left);
    area
}

/// Draws the ground, and cuts a row with a button to close off the top. Returns the rest of that row.
pub fn head(ui: &mut Ui, area: &mut Rect, close: Control) -> Rect {
    ground(ui, *area);
    let mut head = area.take_top(ui.em(2.9)).padded(0, ui.em(0.5));
    head.take_left(margin(ui));
    head.take_right(ui.em(0.5));
    close_button(ui, &mut head, close);
    head
}

pub fn close_button(ui: &mut Ui, row: &mut Rect, control: Control) {
    let close = Button::new("", control).with_icon(Icon::Close).flat().explained("Close (Esc)");
    ui.button(row.take_right(row.height), close);
}

/// Cuts a row for buttons off the bottom of a panel.
pub fn footer(ui: &mut Ui, area: &mut Rect) -> Rect {
    area.take_bottom(ui.button_height() + ui.em(1.3)).padded(margin(ui), ui.em(0.65))
}

pub fn diagram(ui: &mut Ui, area: Rect, diagram: &Diagram, model: &Model) {
    if area.touches(ui.scene.clip) {
        ui.scene.extend(view::diagram::shapes(
            diagram,
            area,
            &model.look().palette,
            &model.look().fonts,
        ));
    }
}
