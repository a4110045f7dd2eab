//! What the panels beside the puzzle have in common.

use crate::app::control::{Button, Control, Site, Ui};
use crate::app::look::Look;
use crate::app::model::Model;
use crate::cube::Diagram;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::view;
use crate::draw::widgets::{Behaviour, Pen, Scroller};
use crate::input::Command;

pub fn ground(ui: &mut Ui, area: Rect) {
    ui.fill(area, ui.skin.panel);
    ui.region(area, Control::Blank, Behaviour::Inert);
}

/// The space between a panel's edge and its content.
pub fn margin(ui: &Ui) -> i32 {
    ui.em(1.0)
}

/// Draws the ground, a title and a button to close, and returns the rest.
pub fn frame(ui: &mut Ui, mut area: Rect, title: &str, close: impl Into<Control>) -> Rect {
    let head = head(ui, &mut area, close);
    ui.label(head, title, ui.heading_pen());
    area
}

/// Draws the ground, and cuts a row with a button to close off the top. Returns the rest of that row.
pub fn head(ui: &mut Ui, area: &mut Rect, close: impl Into<Control>) -> Rect {
    ground(ui, *area);
    let mut head = area.take_top(ui.em(2.9)).padded(0, ui.em(0.5));
    head.take_left(margin(ui));
    head.take_right(ui.em(0.5));
    close_button(ui, &mut head, close);
    head
}

pub fn close_button(ui: &mut Ui, row: &mut Rect, control: impl Into<Control>) {
    let close = Button::of_icon(Icon::Close, control).flat().explained("Close (Esc)");
    ui.button(row.take_right(row.height), close);
}

pub fn button(label: &str, command: impl Into<Command>, hint: &str, model: &Model) -> Button {
    model.button(label, command, Site::Panel, hint)
}

/// Cuts a row for buttons off the bottom of a panel.
pub fn footer(ui: &mut Ui, area: &mut Rect) -> Rect {
    area.take_bottom(ui.button_height() + ui.em(1.3)).padded(margin(ui), ui.em(0.65))
}

/// Splits buttons into rows of some width.
pub fn wrapped(ui: &Ui, buttons: Vec<Button>, width: i32) -> Vec<Vec<Button>> {
    let mut rows: Vec<Vec<Button>> = Vec::new();
    for button in buttons {
        let needed = ui.em(0.45) + ui.button_width(&button);
        match rows.last_mut().filter(|row| ui.row_width(row) + needed <= width) {
            Some(row) => row.push(button),
            None => rows.push(vec![button]),
        }
    }
    rows
}

/// A footer for buttons whose labels may need a row each.
pub fn wrapping_footer(ui: &mut Ui, area: &mut Rect, buttons: Vec<Button>) {
    area.take_bottom(ui.em(0.65));
    for buttons in wrapped(ui, buttons, area.width - 2 * margin(ui)).into_iter().rev() {
        let mut row = area.take_bottom(ui.button_height()).padded(margin(ui), 0);
        ui.buttons_left(&mut row, buttons);
        area.take_bottom(ui.em(0.45));
    }
}

/// A panel's text. The `lead` stays in view while the `rest` scrolls, unless it fills the panel.
/// `rest` is told down to where it can go without scrolling.
pub fn body(
    ui: &mut Ui,
    (area, scroller): (Rect, &Scroller),
    lead: impl Fn(&mut Ui, &mut Rect),
    rest: impl Fn(&mut Ui, &mut Rect, i32),
) {
    let (margin, mut below) = (margin(ui), area);
    let height = ui.height_of(area.width - 2 * margin, &lead);
    let pinned = (height + ui.em(4.0) <= area.height).then(|| below.take_top(height));
    scroller.draw_flowing(ui, area, margin, |ui, flow| {
        let bottom = flow.y + area.height;
        match pinned {
            Some(_) => _ = flow.take_top(height),
            None => lead(ui, flow),
        }
        ui.clipped(below, |ui| rest(ui, flow, bottom));
    });
    pinned.into_iter().for_each(|place| lead(ui, &mut place.padded(margin, 0)));
}

pub fn diagram(ui: &mut Ui, area: Rect, diagram: &Diagram, model: &Model) {
    let Look { palette, fonts, .. } = model.look();
    if area.touches(ui.scene.clip) {
        ui.scene.extend(view::diagram::shapes(diagram, area, palette, fonts));
    }
}

/// For what the learner is to do, which is the largest thing in a panel.
pub fn instruction_pen(ui: &Ui) -> Pen {
    ui.text_pen().bold().scaled(1.25)
}

/// A paragraph, and the gap beneath it.
pub fn text(ui: &mut Ui, flow: &mut Rect, words: &str, pen: Pen) {
    ui.paragraph(flow, words, pen);
    flow.take_top(pen.line_height() / 3);
}

/// Cuts a diagram off the top of a flow, with whatever stands to its right.
pub fn beside_diagram(
    ui: &mut Ui,
    flow: &mut Rect,
    picture: &Diagram,
    model: &Model,
    content: impl FnOnce(&mut Ui, &mut Rect),
) {
    let (side, mut beside) = ((flow.width * 2 / 5).min(ui.em(7.5)), *flow);
    let place = beside.take_left(side).take_top(side);
    diagram(ui, place, picture, model);
    beside.take_left(ui.em(0.7));
    content(ui, &mut beside);
    flow.take_top(beside.y.max(place.bottom()) - flow.y + ui.em(0.4));
}

/// A mark for each part of something, lit if that is reached.
pub fn progress_bar(ui: &mut Ui, mut bar: Rect, parts: impl ExactSizeIterator<Item = bool>) {
    let (count, unlit) =
        (parts.len(), if ui.skin.is_mono { ui.skin.disabled } else { ui.skin.line });
    for (index, is_lit) in parts.enumerate() {
        let mut mark = bar.take_left(bar.width / (count - index) as i32);
        mark.take_right(ui.em(0.15));
        ui.rounded(mark, mark.height, if is_lit { ui.skin.accent } else { unlit });
    }
}
