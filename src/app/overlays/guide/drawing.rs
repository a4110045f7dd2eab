//! Draws one entry of a guide, cutting the room that it needs off the top of an area.

use super::entries::{ActionId, GuideRow};
use crate::app::chrome::panel;
use crate::app::control::{Button, Control, Part, Ui};
use crate::app::model::Model;
use crate::cube::Diagram;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::Behaviour;
use crate::guide::{CaseCard, Figure};

fn control(action: ActionId) -> Control {
    Control::Own(Part::Row(action))
}

pub fn draw(ui: &mut Ui, flow: &mut Rect, entry: &GuideRow, model: &Model) {
    let text = ui.text_pen().scaled(0.95);
    match entry {
        GuideRow::Contents(headings) => {
            for (heading, action) in headings {
                let row = flow.take_top(ui.em(1.6));
                light(ui, row.padded(-ui.em(0.4), 0), *action, "Go to this part");
                ui.label(row, heading, ui.pen(ui.skin.accent).scaled(0.95));
            }
        }
        GuideRow::Heading(words) => {
            flow.take_top(ui.em(0.5));
            ui.rule(flow);
            flow.take_top(ui.em(0.8));
            ui.paragraph(flow, words, ui.heading_pen());
        }
        GuideRow::Subheading(words) => {
            flow.take_top(ui.em(0.4));
            ui.paragraph(flow, words, text.bold());
        }
        GuideRow::Paragraph(words) => ui.paragraph(flow, words, text),
        GuideRow::Pictures(figures) => pictures(ui, flow, figures, model),
        GuideRow::Case { card, watch, practise } => {
            let mut buttons = vec![Button::new("Watch", control(*watch)).with_icon(Icon::Play)];
            buttons.extend(practise.map(|action| Button::new("Practise", control(action))));
            let algorithm = (card.algorithm.as_str(), true);
            head(ui, flow, (&card.diagram, *watch), (&card.name, algorithm), buttons, model);
            case_rows(ui, flow, card);
        }
        GuideRow::Exercise { exercise, try_it, answer } => {
            let buttons = vec![
                Button::new("Try it", control(*try_it)),
                Button::new("Answer", control(*answer)),
            ];
            let words = ("Exercise", (exercise.question.as_str(), false));
            head(ui, flow, (&exercise.diagram, *try_it), words, buttons, model);
        }
    }
    flow.take_top(ui.em(0.6));
}

const WATCH: &str = "Set this up on the cube, and play it";

/// Makes an area clickable, and lights it under the pointer.
fn light(ui: &mut Ui, area: Rect, action: ActionId, hint: &str) {
    if ui.is_hovered(&control(action)) && !ui.skin.is_mono {
        ui.rounded(area, ui.radius(), ui.skin.hovered);
    }
    hint.clone_into(&mut ui.region(area, control(action), Behaviour::Row).hint);
}

fn pictures(ui: &mut Ui, flow: &mut Rect, figures: &[(Figure, Option<ActionId>)], model: &Model) {
    let most = (flow.width / ui.em(6.6).max(1)).max(1);
    let across = flow.width / most.min(figures.len() as i32).max(1);
    let (side, pen) = ((across - ui.em(0.8)).min(ui.em(9.0)), ui.text_pen().scaled(0.85));
    for figures in figures.chunks(most as usize) {
        let height_of = |caption: &str| ui.paragraph_height(caption, pen, across - 2 * ui.em(0.45));
        let caption = figures.iter().map(|(figure, _)| height_of(&figure.caption)).max();
        let mut row = flow.take_top(side + caption.unwrap_or(0) + ui.em(0.9));
        for (figure, action) in figures {
            let mut tile = row.take_left(across);
            action.iter().for_each(|&action| light(ui, tile, action, WATCH));
            let picture = tile.take_top(side + ui.em(0.5)).centred(side, side);
            panel::diagram(ui, picture, &figure.diagram, model);
            ui.paragraph(&mut tile.padded(ui.em(0.45), 0), &figure.caption, pen.centred());
        }
    }
}

/// A picture, and beside it a name, some words, which may be moves, and buttons.
fn head(
    ui: &mut Ui,
    flow: &mut Rect,
    (diagram, action): (&Diagram, ActionId),
    (name, (words, are_moves)): (&str, (&str, bool)),
    buttons: Vec<Button>,
    model: &Model,
) {
    flow.take_top(ui.em(0.7));
    let (side, mut beside) = ((flow.width * 2 / 5).min(ui.em(8.5)), *flow);
    let picture = beside.take_left(side).take_top(side);
    light(ui, picture, action, WATCH);
    panel::diagram(ui, picture.inset(ui.em(0.2)), diagram, model);
    beside.take_left(ui.em(0.7));
    ui.paragraph(&mut beside, name, ui.text_pen().bold());
    beside.take_top(ui.em(0.3));
    let pen = if are_moves { ui.pen(ui.skin.accent) } else { ui.text_pen().scaled(0.9) };
    ui.paragraph(&mut beside, words, pen);
    beside.take_top(ui.em(0.5));
    ui.buttons_left(&mut beside.take_top(ui.button_height()), buttons);
    flow.take_top(beside.y.max(picture.bottom()) - flow.y + ui.em(0.4));
}

fn case_rows(ui: &mut Ui, flow: &mut Rect, card: &CaseCard) {
    let pen = ui.text_pen().scaled(0.9);
    for (label, words) in card.rows().into_iter().filter(|(label, _)| *label != CaseCard::ALGORITHM)
    {
        let mut text = *flow;
        let margin = text.take_left(ui.em(2.9)).take_top(pen.line_height());
        ui.label(margin, label, ui.small_pen());
        ui.paragraph(&mut text, words, pen);
        flow.take_top(text.y - flow.y + ui.em(0.25));
    }
}
