//! Algorithms as people learn them: named, in brackets, and on a card with their case.

use super::panel;
use crate::app::control::Ui;
use crate::app::model::Model;
use crate::app::status::capitalized;
use crate::draw::scene::Rect;
use crate::draw::widgets::{Align, Pen};
use crate::notation::Dialect;
use crate::solver::{Case, Step, Syllabus, TurnGroup, Written};

/// A step's turns, of which so many are made.
pub fn draw(ui: &mut Ui, flow: &mut Rect, step: &Step, made: usize, model: &Model) {
    let plain = [TurnGroup { name: "", turns: step.turns.clone(), times: 1 }];
    let groups = if step.groups.is_empty() { &plain[..] } else { &step.groups };
    let (pen, mut row, mut before) = (ui.text_pen().scaled(1.1), Rect::default(), 0);
    let mut caption = flow.take_top(if step.groups.is_empty() { 0 } else { ui.em(1.4) });
    for TurnGroup { name, turns, times } in groups {
        let (length, is_bracketed) =
            (turns.len(), *times > 1 || (groups.len() > 1 && turns.len() > 2));
        let within = made.checked_sub(before).filter(|&within| within < length * times);
        let next = within.map_or(if made < before { 0 } else { length }, |within| within % length);
        if let Some(within) = within {
            ui.label_left(&mut caption, name, ui.small_pen().bold());
            if *times > 1 {
                let go = format!(", {} of {times}", within / length + 1);
                ui.label_left(&mut caption, &go, ui.small_pen());
            }
        }
        let words: Vec<String> = turns.iter().map(|&turn| model.spell(turn)).collect();
        let width = |ui: &Ui, word: &str| (ui.width(word, pen) + ui.em(0.45)).max(ui.em(1.45));
        let close = if *times > 1 { format!(")×{times} ") } else { ") ".to_owned() };
        let whole = words.iter().map(|word| width(ui, word)).sum::<i32>() + width(ui, &close);
        if is_bracketed {
            if whole + ui.em(0.5) > row.width {
                row = flow.take_top(ui.em(1.75));
            }
            ui.label_left(&mut row, "(", pen);
        }
        for (index, word) in words.iter().enumerate() {
            let tail = if is_bracketed && index + 1 == length { ui.width(&close, pen) } else { 0 };
            if width(ui, word) + tail > row.width {
                row = flow.take_top(ui.em(1.75));
            }
            let chip = row.take_left(width(ui, word));
            let mut colour = if index < next { ui.skin.faint } else { ui.skin.text };
            if within.is_some() && index == next {
                ui.rounded(chip, ui.em(0.35), ui.skin.accent);
                colour = ui.skin.on_accent;
            }
            ui.label(chip, word, Pen { colour, ..pen }, Align::Centre);
        }
        if is_bracketed {
            ui.label_left(&mut row, &close, pen);
        }
        before += length * times;
    }
    flow.take_top(ui.em(0.5));
}

/// How to know a case, how to hold it, and what to turn.
pub fn card(ui: &mut Ui, flow: &mut Rect, case: &Case, syllabus: Syllabus, model: &Model) {
    let colours = model.settings().colour_names();
    panel::beside_diagram(ui, flow, &case.diagram, model, |ui, beside| {
        ui.paragraph(beside, &capitalized(case.name), ui.text_pen().bold(), Align::Left);
        ui.paragraph(
            beside,
            &syllabus.say(case.spot, &colours),
            ui.text_pen().scaled(0.9),
            Align::Left,
        );
    });
    if !case.ready.is_empty() {
        let holding = format!("Hold it so that {}.", syllabus.say(case.ready, &colours));
        ui.paragraph(flow, &holding, ui.text_pen().scaled(0.9), Align::Left);
    }
    let pen = ui.pen(ui.skin.accent).bold().scaled(1.1);
    panel::text(ui, flow, &written(&case.algorithm, model), pen);
}

/// With its brackets, if the player's notation is the one that it was written in.
fn written(Written { turns, text }: &Written, model: &Model) -> String {
    if model.settings().notation != Dialect::Wca {
        return turns.iter().map(|&turn| model.spell(turn)).collect::<Vec<_>>().join(" ");
    }
    let repeated = |text: String, times| text.replace(&format!("){times}"), &format!(")×{times}"));
    (2..10).fold(text.replace('\'', "′"), repeated)
}
