//! The card that says how a game ended, and offers what to do next.

use crate::app::control::{Button, Site, Ui};
use crate::app::model::{Activity, Model};
use crate::app::play::EASY_LEVELS;
use crate::app::status::{ResultCard, Statistic, counted};
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::game::Standing;
use crate::input::{GameCommand, Page, WindowCommand};

/// It steps aside while the player looks back over the game, or mixes the puzzle by hand. A stray
/// turn after an easy game must not take the next level away.
fn shown(model: &Model) -> Option<&ResultCard> {
    let game = model.game();
    let is_over =
        || game.cube().is_solved() || (game.par().is_some() && game.timeline().ahead().is_empty());
    model
        .cx
        .status
        .result()
        .filter(|_| !matches!(model.activity, Activity::Painting | Activity::RealCube) && is_over())
}

/// The first is what most players want next.
fn offers(model: &Model) -> Vec<Button> {
    let offer = |label: &str, command, hint| model.button(label, command, Site::Stage, hint);
    let (game, mut offers) = (model.game(), Vec::new());
    if model.activity != Activity::Playing {
        return offers;
    }
    if let Some(par) = game.par() {
        offers.push(match EASY_LEVELS.into_iter().find(|&turns| turns > par.turns) {
            Some(turns) => {
                let label = format!("Next level: {}", counted(turns, "turn"));
                offer(&label, GameCommand::Shuffle(turns), "A little further from solved")
            }
            None => offer("A full scramble", GameCommand::Randomize, "It counts for a record"),
        });
        offers.push(offer("Again", GameCommand::Shuffle(par.turns), "Another of this level"));
    } else if matches!(game.standing(), Standing::Finished(_)) {
        offers.push(offer("Play again", GameCommand::Randomize, "Start on a new scramble"));
    }
    if game.par().is_none() && !game.start().is_solved() {
        let hint = "Where its turns and its seconds went";
        offers.push(model.button("Review", Page::Review, Site::Stage, hint));
    }
    offers
}

/// Cuts the card off the top of the stage. Only its buttons take input.
pub fn draw(ui: &mut Ui, stage: &mut Rect, model: &Model) {
    let Some(ResultCard { text, statistics }) = shown(model) else { return };
    let (padding, pen, close_side) = (ui.em(0.6), ui.text_pen(), ui.em(1.7));
    let most = stage.width - 4 * padding;
    let mut buttons = offers(model);
    if let Some(first) = buttons.first_mut() {
        *first = first.clone().primary();
    }
    let cell = statistics.iter().map(|one| width_of(ui, one)).max().unwrap_or(0) + ui.em(1.0);
    let mut across = statistics.len().max(1);
    while across > 1 && across as i32 * cell > most {
        across = across.div_ceil(2);
    }
    let words = ui.width(text, pen).min(ui.em(32.0)) + close_side + padding;
    let width = words.max(across as i32 * cell).max(ui.row_width(&buttons)).min(most);
    if width <= 3 * close_side {
        return;
    }
    let text_height = ui.paragraph_height(text, pen, width - close_side);
    let (rows, row_height) = (statistics.chunks(across), ui.em(3.3));
    let footer = if buttons.is_empty() { 0 } else { ui.button_height() + padding };
    let height = text_height + rows.len() as i32 * row_height + footer + 2 * padding;
    stage.take_top(padding);
    let card = stage.take_top(height).centred(width + 2 * padding, i32::MAX);
    ui.card(card);
    let mut inside = card.inset(padding);
    let mut head = inside.take_top(text_height);
    let corner = head.take_right(close_side).take_top(pen.line_height());
    let close = Button::of_icon(Icon::Close, Site::Stage.send(WindowCommand::CloseResult));
    let close = close.flat().explained("Put this away");
    ui.button(corner.padded(0, -ui.em(0.15)), close);
    ui.paragraph(&mut head, text, pen.centred());
    for statistics in rows {
        let mut row = inside.take_top(row_height);
        row.take_top(ui.em(0.5));
        for Statistic { value, caption } in statistics {
            let mut place = row.take_left(width / statistics.len() as i32);
            ui.label(place.take_top(ui.em(1.6)), value, ui.heading_pen().centred());
            ui.label(place, caption, ui.small_pen().centred());
        }
    }
    let row = inside.take_bottom(ui.button_height());
    ui.buttons_left(&mut row.centred(ui.row_width(&buttons), row.height), buttons);
}

fn width_of(ui: &Ui, statistic: &Statistic) -> i32 {
    ui.width(&statistic.value, ui.heading_pen()).max(ui.width(&statistic.caption, ui.small_pen()))
}
