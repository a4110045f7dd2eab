//! A card on the stage, for what must not be missed or is too long for the status line.

use crate::app::control::Ui;
use crate::app::model::Model;
use crate::app::status::{Statistic, Tone};
use crate::draw::scene::Rect;
use crate::draw::widgets::{Align, Pen};

/// A longer message is cut; it is on stderr too if it comes from a file.
const MOST_LINES: i32 = 6;

/// It takes no input, so the puzzle beneath can still be turned.
pub fn draw(ui: &mut Ui, stage: Rect, (tone, text): (Tone, &str), statistics: &[Statistic]) {
    let (padding, mut room) = (ui.em(0.6), stage.inset(ui.em(0.6)));
    let pen = Pen {
        colour: if tone == Tone::Alert { ui.skin.alert } else { ui.skin.text },
        ..ui.text_pen()
    };
    let (value_pen, caption_pen) = (ui.heading_pen(), ui.small_pen());
    let width_of = |statistic: &Statistic| {
        ui.width(&statistic.value, value_pen).max(ui.width(&statistic.caption, caption_pen))
    };
    let (cell, most) =
        (statistics.iter().map(width_of).max().unwrap_or(0) + ui.em(1.0), room.width - 3 * padding);
    let mut across = statistics.len().max(1);
    while across > 1 && across as i32 * cell > most {
        across = across.div_ceil(2);
    }
    let width = ui.width(text.trim(), pen).min(ui.em(36.0)).max(across as i32 * cell).min(most);
    let height = ui.paragraph_height(text.trim(), pen, width).min(MOST_LINES * pen.line_height());
    if height == 0 || width <= ui.em(2.0) {
        return;
    }
    let (rows, row_height) = (statistics.chunks(across), ui.em(3.3));
    let outer = height + rows.len() as i32 * row_height + 2 * padding;
    let card = room.take_top(outer).centred(width + 3 * padding, i32::MAX);
    ui.card(card);
    let mut inside = card.padded((card.width - width) / 2, padding);
    ui.paragraph(&mut inside.take_top(height), text.trim(), pen, Align::Centre);
    for statistics in rows {
        let mut row = inside.take_top(row_height);
        row.take_top(ui.em(0.5));
        for Statistic { value, caption } in statistics {
            let mut place = row.take_left(width / statistics.len() as i32);
            ui.label(place.take_top(ui.em(1.6)), value, value_pen, Align::Centre);
            ui.label(place, caption, caption_pen, Align::Centre);
        }
    }
}

pub fn searching(model: &Model) -> Option<String> {
    let percent = model.active().tutor().search_percent()?;
    Some(format!("Searching with {}: {percent}%. Esc cancels.", model.active().tutor().solver()))
}
