//! With one window: the clock, the count and the record, above the net.

use super::{panel, status_line};
use crate::app::control::Ui;
use crate::app::model::Model;
use crate::app::status::{counted, rank_in_words};
use crate::draw::scene::Rect;
use crate::draw::widgets::Pen;
use crate::records::{Bests, Measure, Timed};

/// Those that make the average of 5.
const LATEST: usize = 5;
/// In ems: the least that the player's figures leave for the net.
const NET_HEIGHT: f32 = 8.0;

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
    ui.label(clock, &headline, Pen { colour, ..large });
    ui.label(head.take_top(ui.em(1.6)), &caption, ui.text_pen());
    let record = model
        .records
        .record(model.game())
        .map(|(moves, user)| format!("Record: {moves}, by {user}"));
    let record = record.unwrap_or_else(|| "No record yet".to_owned());
    ui.label(head.take_top(ui.em(1.5)), &record, ui.small_pen());
    if area.height > ui.em(NET_HEIGHT + 4.5) {
        draw_own(ui, area, model);
    }
}

/// Cuts the player's own figures off the bottom: as many as leave the net its room.
fn draw_own(ui: &mut Ui, area: &mut Rect, model: &Model) {
    let Some(overview) = model.records.overview() else { return };
    let category = model.category();
    let Some(games) = overview.own.get(&category) else { return };
    let rank = overview.ranking.rank(category, Measure::Moves, model.user());
    let bests = games.bests.as_ref();
    let time = |pick: fn(&Bests) -> Option<Timed>| Some(pick(bests?)?.to_string());
    // The first figure says how soon a line gives way.
    let lines = [
        (1, "Average of 5", time(|bests| bests.average_of_5)),
        (2, "Average of 12", time(|bests| bests.average_of_12)),
        (6, "Average of 100", time(|bests| bests.average_of_100)),
        (7, "Best avg. of 5", time(|bests| bests.best_average_of_5)),
        (8, "Best avg. of 12", time(|bests| bests.best_average_of_12)),
        (3, "Your fastest", time(|bests| bests.best_time.map(Timed::In))),
        (4, "Your fewest", bests.map(|bests| counted(bests.best_moves, "move"))),
        (5, "Your rank", rank.map(rank_in_words)),
    ];
    let mut lines: Vec<_> =
        lines.into_iter().filter_map(|(order, name, value)| Some((order, name, value?))).collect();
    let latest: Vec<String> = games.results().take(LATEST).map(|one| one.to_string()).collect();
    let (latest, margin) = (latest.join("  "), panel::margin(ui));
    let (pen, row_height) = (ui.text_pen().scaled(0.9), ui.em(1.45).max(1));
    let latest_height = ui.paragraph_height(&latest, pen, area.width - 2 * margin);
    let room = (area.height - ui.em(NET_HEIGHT) - latest_height) / row_height - 1;
    let mut orders: Vec<i32> = lines.iter().map(|line| line.0).collect();
    orders.sort_unstable();
    lines.retain(|line| orders.iter().take(room.max(0) as usize).any(|&kept| kept == line.0));
    area.take_bottom(ui.em(0.5));
    for (_, name, value) in lines.into_iter().rev() {
        let mut row = area.take_bottom(row_height).padded(margin, 0);
        ui.label_right(&mut row, &value, pen);
        ui.label(row, name, ui.small_pen());
    }
    if !latest.is_empty() {
        let mut place = area.take_bottom(latest_height + ui.em(0.2)).padded(margin, 0);
        ui.paragraph(&mut place, &latest, pen);
        let head = area.take_bottom(row_height).padded(margin, 0);
        ui.label(head, "Latest times", ui.small_pen());
    }
}
