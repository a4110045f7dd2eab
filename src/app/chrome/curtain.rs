//! What stands in the puzzle's place while the game is paused.

use crate::app::control::{Site, Ui};
use crate::draw::scene::Rect;
use crate::draw::widgets::Behaviour;
use crate::input::TimelineCommand;

pub fn draw(ui: &mut Ui, area: Rect, has_words: bool, is_ranked: bool) {
    ui.region(area, Site::Stage.send(TimelineCommand::Pause), Behaviour::Button);
    if !has_words {
        return;
    }
    let (padding, pen) = (ui.em(1.0), ui.pen(ui.skin.faint).scaled(0.9));
    let width = ui.em(18.0).min(area.width - 3 * padding);
    let note = match is_ranked {
        true => "Click to go on.\nThis game still competes by moves, but no longer by time.",
        false => "Click to go on.",
    };
    let heading = ui.em(2.6);
    let height = heading + ui.paragraph_height(note, pen, width);
    let card = area.centred(width + 2 * padding, height + 2 * padding);
    ui.card(card);
    ui.region(card, Site::Stage.send(TimelineCommand::Pause), Behaviour::Button);
    let mut inside = card.inset(padding);
    ui.label(inside.take_top(heading), "Paused", ui.heading_pen().scaled(1.3).centred());
    ui.paragraph(&mut inside, note, pen.centred());
}
