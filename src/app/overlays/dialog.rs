//! What dialogs have in common.

use crate::app::control::{Button, Part, Ui};
use crate::draw::scene::{Colour, Rect};
use crate::draw::widgets::Behaviour;

fn margin(ui: &Ui, window: Rect) -> i32 {
    ui.em(if window.width < ui.em(30.0) { 0.8 } else { 1.3 })
}

/// The width of the content of a dialog that would like to be so many ems wide.
pub fn inner_width(ui: &Ui, window: Rect, ems: f32) -> i32 {
    ui.em(ems).min(window.width - ui.em(1.0) - 2 * margin(ui, window)).max(0)
}

pub fn accept(label: &str) -> Button {
    Button::new(label, Part::Accept).primary()
}

pub fn cancel(label: &str) -> Button {
    Button::new(label, Part::Cancel)
}

/// Dims the window and draws a card with a title. Returns the room for content of some size, which
/// a small window cuts, and the row for the buttons.
pub fn frame(ui: &mut Ui, window: Rect, title: &str, (width, height): (i32, i32)) -> (Rect, Rect) {
    if !ui.skin.is_mono {
        ui.fill(window, Colour::hex(0x05060c).with_alpha(96));
    }
    ui.region(window, Part::Outside, Behaviour::Inert);
    let (margin, heading) = (margin(ui, window), ui.em(2.2));
    let outer = height + heading + ui.button_height() + 3 * margin - ui.em(0.3);
    let card = window.inset(ui.em(0.5)).centred(width + 2 * margin, outer);
    ui.card(card);
    let mut inside = card.padded(margin, margin);
    inside = Rect { y: inside.y - ui.em(0.3), height: inside.height + ui.em(0.3), ..inside };
    let mut title_row = inside.take_top(heading);
    ui.label(title_row.take_top(ui.em(1.7)), title, ui.heading_pen());
    let buttons = inside.take_bottom(ui.button_height());
    inside.take_bottom(margin);
    (inside, buttons)
}
