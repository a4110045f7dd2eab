//! The standings over all puzzles.

use super::table::{Row, Table, TableColumn};
use crate::app::control::Ui;
use crate::draw::scene::Rect;
use crate::records::{Overview, name, overall};

pub fn draw(ui: &mut Ui, flow: &mut Rect, overview: &Overview) {
    flow.take_top(ui.em(0.7));
    ui.label(flow.take_top(ui.button_height()), "Over all puzzles", ui.heading_pen());
    ui.paragraph(flow, overall::RULE, ui.small_pen());
    flow.take_top(ui.em(0.7));
    let totals = &overview.totals;
    if totals.is_empty() {
        let note = "None yet: randomize, then solve by hand.";
        return ui.paragraph(flow, note, ui.pen(ui.skin.faint));
    }
    let table = Table([
        TableColumn::right("", if totals.len() < 100 { 1.3 } else { 2.6 }),
        TableColumn::filling("Player"),
        TableColumn::right("Points", 4.0),
    ]);
    table.draw_headings(ui, flow);
    for total in totals {
        table.draw_row(ui, flow, || {
            let is_own = name::safe(&total.name) == overview.user;
            let cells = [
                overall::rank(totals, total).to_string(),
                format!("{}{}", total.name, if is_own { " (you)" } else { "" }),
                total.points.to_string(),
            ];
            Row { cells, is_marked: is_own, link: None }
        });
    }
}
