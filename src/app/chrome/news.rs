//! A card on the stage with the news of the contest, and a button to act on it.

use crate::app::control::{Site, Ui};
use crate::app::model::Model;
use crate::app::status::{counted, puzzle_title};
use crate::draw::scene::Rect;
use crate::input::Page;
use crate::records::rivalry::{ContestNews, Fallen};

/// Only its button takes input, and the first turn or new game takes it away.
pub fn draw(ui: &mut Ui, stage: Rect, model: &Model) {
    let Some(news) = model.records.news() else { return };
    let (text, label, page, hint) = match news {
        ContestNews::FirstMeeting(venue) => (
            format!("You are new to {venue}. Enter your earlier games?"),
            "Enter…",
            Page::EnterGames,
            "Others see them only if you do. The Records menu has this too",
        ),
        ContestNews::Fallen(Fallen { rival, own_moves, more }) => {
            let more = if *more > 0 { format!(" {more} more fell.") } else { String::new() };
            let text = format!(
                "{} took your {} record: {} to your {own_moves}.{more}",
                rival.user,
                puzzle_title(rival.puzzle),
                counted(rival.moves, "move")
            );
            (text, "Watch", Page::WatchRecord, "Watch that game")
        }
    };
    let button = model.button(label, page, Site::Stage, hint).primary();
    let (padding, pen, mut room) = (ui.em(0.5), ui.text_pen(), stage.inset(ui.em(0.6)));
    let beside = ui.button_width(&button) + 5 * padding;
    let width = ui.width(&text, pen).min(room.width - beside);
    if width < ui.em(6.0) {
        return;
    }
    let height = ui.paragraph_height(&text, pen, width);
    let outer = height.max(ui.button_height()) + 2 * padding;
    let card = room.take_top(outer).centred(width + beside, i32::MAX);
    ui.card(card);
    let mut inside = card.padded(padding, 0);
    let place = inside.take_right(ui.button_width(&button));
    ui.button(place.centred(place.width, ui.button_height()), button);
    ui.paragraph(&mut inside.centred(width, height), &text, pen);
}
