//! With one window: the clock, the count and the record, above the net.

use super::{panel, status_line};
use crate::app::control::Ui;
use crate::app::model::Model;
use crate::app::status::counted;
use crate::scene::Rect;
use crate::widgets::Align;

/// The least height that leaves the net room beneath the figures.
pub fn least_height(ui: &Ui) -> i32 {
    ui.em(16.0)
}

/// Cuts the figures off the top of the panel.
pub fn draw(ui: &mut Ui, area: &mut Rect, model: &Model) {
    let mut head = area.take_top(ui.em(7.4)).padded(panel::margin(ui), 0);
    head.take_top(ui.em(0.7));
    let [_, standing] = status_line::standing(model);
    let large = ui.heading_pen().scaled(1.9);
    let headline = status_line::time(model).unwrap_or(standing);
    let large = if ui.width(&headline, large) > head.width { large.scaled(0.65) } else { large };
    ui.label(head.take_top(ui.em(3.0)), &headline, large, Align::Left);
    ui.label(
        head.take_top(ui.em(1.6)),
        &counted(model.game().count(), "move"),
        ui.text_pen(),
        Align::Left,
    );
    let record = model.record().map(|(moves, user)| format!("Record: {moves}, by {user}"));
    let record = record.unwrap_or_else(|| "No record yet".to_owned());
    ui.label(head.take_top(ui.em(1.5)), &record, ui.small_pen(), Align::Left);
}
