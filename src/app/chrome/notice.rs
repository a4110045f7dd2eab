//! A card on the stage, for what must not be missed or is too long for the status line.

use crate::app::control::Ui;
use crate::app::model::Model;
use crate::app::status::Tone;
use crate::draw::scene::Rect;
use crate::draw::widgets::Pen;

/// A longer message is cut; it is on stderr too if it comes from a file.
const MOST_LINES: i32 = 6;

/// It takes no input, so the puzzle beneath can still be turned.
pub fn draw(ui: &mut Ui, stage: Rect, (tone, text): (Tone, &str)) {
    let (padding, mut room) = (ui.em(0.6), stage.inset(ui.em(0.6)));
    let pen = Pen {
        colour: if tone == Tone::Alert { ui.skin.alert } else { ui.skin.text },
        ..ui.text_pen()
    };
    let width = ui.width(text.trim(), pen).min(ui.em(36.0)).min(room.width - 3 * padding);
    let height = ui.paragraph_height(text.trim(), pen, width).min(MOST_LINES * pen.line_height());
    if height == 0 || width <= ui.em(2.0) {
        return;
    }
    let card = room.take_top(height + 2 * padding).centred(width + 3 * padding, i32::MAX);
    ui.card(card);
    let mut inside = card.padded((card.width - width) / 2, padding);
    ui.paragraph(&mut inside, text.trim(), pen.centred());
}

pub fn searching(model: &Model) -> Option<String> {
    let percent = model.active().tutor().search_percent()?;
    Some(format!("Looking for a solution: {percent}%. Esc cancels."))
}
