//! Algorithms as people learn them: named, in brackets, and on a card with their case.

use super::panel;
use crate::app::control::Ui;
use crate::app::model::Model;
use crate::draw::scene::Rect;
use crate::draw::widgets::Pen;
use crate::notation::{self, Dialect};
use crate::solver::{Case, Step, Syllabus, TurnGroup, Written, capitalised};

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
            ui.label(chip, word, Pen { colour, ..pen }.centred());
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
        ui.paragraph(beside, &capitalised(case.name), ui.text_pen().bold());
        ui.paragraph(beside, &syllabus.say(case.spot, &colours), ui.text_pen().scaled(0.9));
    });
    if !case.ready.is_empty() {
        let holding = format!("Hold it so that {}.", syllabus.say(case.ready, &colours));
        ui.paragraph(flow, &holding, ui.text_pen().scaled(0.9));
    }
    print(ui, flow, &case.algorithm, model);
}

/// For a step that has no card: the name and the turns of its algorithm.
pub fn bare(ui: &mut Ui, flow: &mut Rect, step: &Step, model: &Model) {
    let name = step.groups.first().map_or("", |group| group.name);
    ui.paragraph(flow, name, ui.text_pen().bold());
    let text = TurnGroup::write(&step.groups, model.game().size());
    print(ui, flow, &Written { turns: step.turns.clone(), text }, model);
}

fn print(ui: &mut Ui, flow: &mut Rect, algorithm: &Written, model: &Model) {
    let pen = ui.pen(ui.skin.accent).bold().scaled(1.1);
    panel::text(ui, flow, &written(algorithm, model), pen);
}

/// The turns in a text as the player writes them, and each run of them on one line.
pub fn in_prose(text: &str, model: &Model) -> String {
    let respelt = |word: &str| {
        let bare = word.trim_matches(['(', ')', ',', '.', ':', ';']);
        let is_plain = bare.chars().all(|letter| "UDLRFB2'".contains(letter));
        let turns = notation::parse(bare, Dialect::Wca, model.game().size()).ok()?;
        let &[turn] = &turns[..] else { return None };
        is_plain.then(|| word.replace(bare, &model.spell(turn)))
    };
    let (mut prose, mut gap) = (String::new(), "");
    for word in text.split(' ') {
        let turn = respelt(word);
        prose += if turn.is_none() && !gap.is_empty() { " " } else { gap };
        prose += turn.as_deref().unwrap_or(word);
        gap = if turn.is_some() && !word.ends_with([',', '.']) { "\u{a0}" } else { " " };
    }
    prose
}

/// With its brackets, if the player's notation is the one that it was written in.
fn written(Written { turns, text }: &Written, model: &Model) -> String {
    if model.settings().notation != Dialect::Wca {
        return turns.iter().map(|&turn| model.spell(turn)).collect::<Vec<_>>().join(" ");
    }
    let repeated = |text: String, times| text.replace(&format!("){times}"), &format!(")×{times}"));
    (2..10).fold(text.replace('\'', "′"), repeated)
}
