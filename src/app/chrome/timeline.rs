//! The game's turns in a row, with buttons and a slider to move among them.

use super::panel;
use crate::app::control::{Control, Site, Ui};
use crate::app::model::Model;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::{Behaviour, Pen};
use crate::input::TimelineCommand;

/// Cuts the timeline off the bottom of the stage. A low one gets only the buttons and the slider.
pub fn draw(ui: &mut Ui, stage: &mut Rect, model: &Model) {
    let (row, has_turns) = (ui.em(1.9), stage.height > ui.em(22.0));
    let bar = stage.take_bottom(row * (1 + i32::from(has_turns)) + ui.em(0.6));
    panel::ground(ui, bar);
    ui.rule(&mut stage.take_bottom(ui.hairline()));
    let mut rows = bar.padded(ui.em(0.5), ui.em(0.3));
    if has_turns {
        turns(ui, rows.take_top(row).padded(0, ui.em(0.1)), model);
    }
    transport(ui, rows, model);
}

fn turns(ui: &mut Ui, mut row: Rect, model: &Model) {
    let timeline = model.game().timeline();
    let (entries, cursor, pen) = (timeline.entries(), timeline.cursor(), ui.text_pen());
    if entries.is_empty() {
        let invitation = "Drag a sticker to turn its layer. Your moves appear here.";
        let fits = |text: &&str| ui.width(text, ui.small_pen()) + ui.em(1.0) <= row.width;
        let invitation = [invitation, "Drag a sticker to turn it."].into_iter().find(fits);
        return ui.label(row.padded(ui.em(0.5), 0), invitation.unwrap_or(""), ui.small_pen());
    }
    let word = |index: usize| model.spell(entries[index].timed.turn);
    let width = |ui: &Ui, index| (ui.width(&word(index), pen) + ui.em(0.7)).max(ui.em(1.6));
    // The last turn made stands past the middle, or further right when few are left to come.
    let (mut first, mut used) = (cursor, 0);
    for index in cursor..entries.len() {
        used += width(ui, index);
        if used > row.width * 2 / 5 {
            break;
        }
    }
    while first > 0 && used + width(ui, first - 1) <= row.width {
        first -= 1;
        used += width(ui, first);
    }
    // The turn marked is the last one made, but in a lesson the next, as on the puzzle.
    let lag = usize::from(model.active().hint().is_none());
    let stage_ends = model.reviews.stage_ends(model.active());
    for index in first..entries.len() {
        if width(ui, index) > row.width {
            break;
        }
        let (chip, control) = (
            row.take_left(width(ui, index)),
            Site::Timeline.send(TimelineCommand::Seek(index + lag)),
        );
        let is_ahead = index + lag > cursor && !ui.is_hovered(&control);
        let ink = ui.row(chip, control, index + lag == cursor);
        let colour = if is_ahead { ui.skin.faint } else { ink };
        ui.label(chip, &word(index), Pen { colour, ..pen }.centred());
        if stage_ends.contains(&index) {
            ui.fill(Rect { width: ui.hairline(), ..chip }, ui.skin.accent);
        }
    }
}

fn transport(ui: &mut Ui, mut row: Rect, model: &Model) {
    let timeline = model.game().timeline();
    let (total, cursor) = (timeline.entries().len(), timeline.cursor());
    let (play, hint) = match model.active().board().is_playing() {
        true => (Icon::Pause, "Pause"),
        false if cursor == total => (Icon::Play, "Play the moves from the start"),
        false => (Icon::Play, "Play the moves from here"),
    };
    for (command, icon, hint) in [
        (TimelineCommand::Undo, Icon::Previous, "One move back"),
        (TimelineCommand::Play, play, hint),
        (TimelineCommand::Redo, Icon::Next, "One move on"),
    ] {
        let button = model.button("", command, Site::Timeline, hint).with_icon(icon).flat();
        ui.button(row.take_left(ui.em(2.0)), button);
    }
    row = row.padded(ui.em(0.3), 0);
    // As wide as it will ever be, so that the slider keeps still under the hand.
    let name = if row.width > ui.em(13.0) { "step " } else { "" };
    let widest = |last: usize| ui.width(&format!("{name}{last} / {last}"), ui.small_pen());
    let widest = widest(total.max(10));
    let counter = row.take_right(widest + ui.em(0.4));
    ui.label(counter, &format!("{name}{cursor} / {total}"), ui.small_pen().flush_right());
    ui.region(counter, Control::Caption, Behaviour::Inert).hint =
        "Any turn is one step. In moves, a half turn is two and the whole cube none.".to_owned();
    let marks = model.reviews.stage_ends(model.active());
    ui.slider_marks(row, marks.into_iter().map(|turns| turns as f64 / total.max(1) as f64));
    ui.slider(row, Control::Timeline, 0..=total as i64, cursor as i64);
}
