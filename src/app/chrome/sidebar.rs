//! With one window: the clock, the count and the record, above the net.

use super::{panel, status_line};
use crate::app::control::Ui;
use crate::app::model::Model;
use crate::app::status::{counted, rank_in_words};
use crate::draw::scene::Rect;
use crate::draw::widgets::{Align, Pen};
use crate::records::{self, Measure};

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
    let inspection = status_line::inspection_seconds(model);
    let countdown = inspection.map(|seconds| seconds.to_string());
    let headline = countdown.or_else(|| status_line::time(model)).unwrap_or(standing);
    let large = if ui.width(&headline, large) > head.width { large.scaled(0.65) } else { large };
    let mut clock = head.take_top(ui.em(3.0));
    if let Some(pause) = status_line::pause_button(model) {
        let side = ui.button_height();
        ui.button(clock.take_right(side).centred(side, side), pause);
    }
    let (colour, caption) = match inspection {
        Some(_) => (ui.skin.accent, "seconds to look".to_owned()),
        None => (large.colour, status_line::progress(model.game())),
    };
    ui.label(clock, &headline, Pen { colour, ..large }, Align::Left);
    ui.label(head.take_top(ui.em(1.6)), &caption, ui.text_pen(), Align::Left);
    let record = model
        .records
        .record(model.game())
        .map(|(moves, user)| format!("Record: {moves}, by {user}"));
    let record = record.unwrap_or_else(|| "No record yet".to_owned());
    ui.label(head.take_top(ui.em(1.5)), &record, ui.small_pen(), Align::Left);
    if area.height > ui.em(17.0) {
        draw_own(ui, area, model);
    }
}

/// Cuts the player's own figures off the bottom, once there are any.
fn draw_own(ui: &mut Ui, area: &mut Rect, model: &Model) {
    let Some(overview) = model.records.overview() else { return };
    let category = model.category();
    let Some(bests) = overview.own.get(&category).and_then(|games| games.bests.as_ref()) else {
        return;
    };
    let rank = overview.ranking.rank(category, Measure::Moves, model.user());
    let lines = [
        ("Your fewest", Some(counted(bests.best_moves, "move"))),
        ("Your fastest", bests.best_time.map(records::clock)),
        ("Average of 5", bests.average_of_5.map(records::clock)),
        ("Your rank", rank.map(rank_in_words)),
    ];
    area.take_bottom(ui.em(0.7));
    for (name, value) in lines.into_iter().rev().filter_map(|(name, value)| Some((name, value?))) {
        let mut row = area.take_bottom(ui.em(1.6)).padded(panel::margin(ui), 0);
        ui.label_right(&mut row, &value, ui.text_pen().scaled(0.9));
        ui.label(row, name, ui.small_pen(), Align::Left);
    }
}
