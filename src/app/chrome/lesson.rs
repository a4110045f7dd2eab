//! The panel that explains a solver's plan.

use super::turn_words::{in_words, instruction};
use super::{notice, panel};
use crate::app::control::{Button, Control, Site, Ui};
use crate::app::model::Model;
use crate::app::play::{Focus, Slip};
use crate::app::status::capitalized;
use crate::draw::scene::{Colour, Rect};
use crate::draw::text::Icon;
use crate::draw::widgets::{Align, Pen, Scroller};
use crate::game::Illustration;
use crate::input::{Command, GameCommand, Page, TimelineCommand, TutorCommand};

/// Of a step's turns, no more than this are listed, around the present one.
const MOST_LISTED: usize = 24;

pub fn draw(ui: &mut Ui, area: Rect, scroller: &Scroller, model: &Model) {
    let method = || model.active().tutor().solver().title().to_owned();
    let title =
        model.active().tutor().target().map_or_else(method, |target| format!("To: {target}"));
    let mut body = panel::frame(
        ui,
        area,
        &title,
        Control::Send(TutorCommand::CloseLesson.into(), Site::Panel),
    );
    let mut footer = panel::footer(ui, &mut body);
    let buttons = buttons(ui, footer.width, model);
    ui.buttons(&mut footer, buttons, Align::Left);
    let (margin, focus) = (panel::margin(ui), model.active().focus());
    scroller.draw_flowing(ui, (body, Control::LessonText), |ui, flow| {
        *flow = flow.padded(margin, 0);
        if let Some(slip) = model.active().tutor().slip() {
            return wrong_turn(ui, flow, slip, model);
        }
        let Some(focus) = &focus else {
            let searching = notice::searching(model).unwrap_or_default();
            return ui.paragraph(flow, &searching, ui.small_pen(), Align::Left);
        };
        let stages = focus.plan.solution.stages.len();
        // Where the panel is low, the turn to make matters more than the list.
        let picture = if focus.place.illustration.is_some() { 6.0 } else { 0.0 };
        if body.height > ui.em(1.5 * stages as f32 + 11.5 + picture) {
            stage_list(ui, flow, focus);
            flow.take_top(ui.em(0.5));
            ui.rule(flow);
        } else {
            stage_bar(ui, flow, focus);
        }
        flow.take_top(ui.em(0.6));
        let mut parts = [illustration, reason, next_turn];
        if body.height < ui.em(16.0) {
            parts.reverse();
        }
        parts.into_iter().for_each(|part| part(ui, flow, focus, model));
        if focus.place.illustration.is_none() {
            ui.paragraph(flow, focus.place.stage.aim, ui.small_pen(), Align::Left);
        }
    });
}

fn buttons(ui: &Ui, width: i32, model: &Model) -> Vec<Button> {
    let button = |label, command: Command, hint| model.button(label, command, Site::Panel, hint);
    if model.active().tutor().slip().is_some() {
        return vec![
            button("Take it back", TutorCommand::TakeBack.into(), "Return to where the lesson was")
                .primary(),
            button("Plan again", TutorCommand::Hint.into(), "Go on from here, by a new plan"),
        ];
    }
    let mut buttons =
        vec![button("Next move", TutorCommand::Step.into(), "Make the move shown").primary()];
    match model.active().focus().filter(|focus| focus.place.illustration.is_some()) {
        _ if model.active().board().is_playing() => {
            buttons.push(button("Stop", TimelineCommand::Play.into(), "Stop here"))
        }
        Some(focus) => {
            let drill = GameCommand::Drill(focus.place.stage_index + 1);
            buttons.push(button("Why?", Page::Why.into(), "Read about this in the guide"));
            buttons.push(button(
                "Practise",
                drill.into(),
                "Get position after position for this stage",
            ));
            if ui.row_width(&buttons) > width + ui.em(1.2) {
                "Next".clone_into(&mut buttons[0].label);
            }
        }
        None => buttons.push(button(
            "Play on",
            TutorCommand::Solve.into(),
            "Make all the remaining moves",
        )),
    }
    buttons
}

fn wrong_turn(ui: &mut Ui, flow: &mut Rect, slip: Slip, model: &Model) {
    let size = model.game().size();
    let strayed = model.game().timeline().made().get(slip.cursor..).unwrap_or_default();
    let is_rotation = strayed.iter().all(|entry| entry.timed.turn.is_rotation(size));
    let heading =
        if is_rotation { "The cube is held another way" } else { "That was a wrong turn" };
    flow.take_top(ui.em(0.4));
    ui.paragraph(flow, heading, ui.pen(ui.skin.alert).bold(), Align::Left);
    let made: Vec<String> = strayed.iter().take(8).map(|one| model.spell(one.timed.turn)).collect();
    let more = if strayed.len() > made.len() { " …" } else { "" };
    let paragraphs = [
        format!("You made {}{more}.", made.join(" ")),
        format!(
            "The lesson asked for {}: {}.",
            model.spell(slip.asked),
            in_words(size, slip.asked)
        ),
    ];
    for words in paragraphs {
        flow.take_top(ui.em(0.6));
        ui.paragraph(flow, &words, ui.text_pen(), Align::Left);
    }
    flow.take_top(ui.em(0.6));
    let advice = "Halfway through an algorithm, take it back: a new plan would have to mend what is \
                  out of place.";
    ui.paragraph(flow, advice, ui.small_pen(), Align::Left);
}

/// The diagram, and beside it the case's name and what the marks on the large cube mean.
fn illustration(ui: &mut Ui, flow: &mut Rect, focus: &Focus, model: &Model) {
    let Some(Illustration { name, diagram, .. }) = focus.place.illustration else { return };
    let side = (flow.width * 9 / 20).min(ui.em(8.0));
    let mut beside = *flow;
    let picture = beside.take_left(side).take_top(side);
    panel::diagram(ui, picture, diagram, model);
    beside.take_left(ui.em(0.7));
    beside.take_top(ui.em(0.3));
    let name = capitalized(name.unwrap_or(focus.place.stage.name));
    ui.paragraph(&mut beside, &name, ui.text_pen().bold(), Align::Left);
    beside.take_top(ui.em(0.2));
    let marks = [(&focus.pieces, "to move", true), (&focus.target, "its place", false)];
    for (_, meaning, is_ring) in marks.into_iter().filter(|(spots, ..)| !spots.is_empty()) {
        let (mut row, palette) = (beside.take_top(ui.em(1.4)), &model.look().palette);
        let mark = row.take_left(ui.em(1.3)).centred(ui.em(0.95), ui.em(0.95));
        let (ink, paper) = if palette.is_mono {
            (ui.skin.text, ui.skin.panel)
        } else {
            (palette.mark(), ui.skin.line)
        };
        let inset = ui.em(if is_ring { 0.17 } else { 0.28 });
        ui.rounded(mark, ui.em(0.2), if is_ring { ink } else { paper });
        ui.rounded(mark.inset(inset), ui.em(0.1), if is_ring { paper } else { ink });
        ui.label(row.padded(ui.em(0.2), 0), meaning, ui.small_pen(), Align::Left);
    }
    flow.take_top(beside.y.max(picture.bottom()) - flow.y + ui.em(0.4));
}

fn reason(ui: &mut Ui, flow: &mut Rect, focus: &Focus, _: &Model) {
    ui.paragraph(flow, &focus.place.step.why, ui.text_pen(), Align::Left);
    flow.take_top(ui.em(0.5));
}

fn next_turn(ui: &mut Ui, flow: &mut Rect, focus: &Focus, model: &Model) {
    algorithm(ui, flow, focus, model);
    if let Some(turn) = model.active().hint() {
        let words = instruction(model.game().cube(), turn, &model.settings().colour_names());
        ui.paragraph(flow, &words, ui.pen(ui.skin.accent).scaled(0.93), Align::Left);
        flow.take_top(ui.em(0.5));
    }
}

fn stage_list(ui: &mut Ui, flow: &mut Rect, focus: &Focus) {
    let current = focus.place.stage_index;
    for (index, stage) in focus.plan.solution.stages.iter().enumerate() {
        let mut row = flow.take_top(ui.em(1.5));
        let mut pen = ui.pen(ui.skin.faint);
        if index == current {
            ui.rounded(row.padded(-ui.em(0.4), 0), ui.em(0.35), ui.skin.hovered);
            pen.colour = ui.skin.on_hovered();
        }
        let number = row.take_left(ui.em(1.6));
        if index < current {
            ui.icon(Rect { width: ui.icon_side(), ..number }, Icon::Tick, ui.skin.accent);
        } else {
            let number = Rect { width: ui.em(1.3), x: number.x - ui.em(0.1), ..number };
            ui.label(number, &(index + 1).to_string(), pen.scaled(0.9), Align::Centre);
        }
        ui.label(row, &capitalized(stage.name), pen, Align::Left);
    }
}

/// For where the list has no room: this stage, and a mark for each.
fn stage_bar(ui: &mut Ui, flow: &mut Rect, focus: &Focus) {
    let (current, count) = (focus.place.stage_index, focus.plan.solution.stages.len());
    let heading = format!("{} of {count}: {}", current + 1, focus.place.stage.name);
    ui.paragraph(flow, &heading, ui.text_pen(), Align::Left);
    flow.take_top(ui.em(0.25));
    let mut bar = flow.take_top(ui.em(0.3));
    for index in 0..count {
        let mut mark = bar.take_left(bar.width / (count - index) as i32);
        mark.take_right(ui.em(0.15));
        ui.rounded(
            mark,
            mark.height,
            if index <= current { ui.skin.accent } else { ui.skin.disabled },
        );
    }
}

fn algorithm(ui: &mut Ui, flow: &mut Rect, focus: &Focus, model: &Model) {
    let (pen, current) = (ui.text_pen().scaled(1.1), focus.place.index);
    let first = current / MOST_LISTED * MOST_LISTED;
    let mut row = Rect::default();
    for (index, &turn) in focus.place.step.turns.iter().enumerate().skip(first).take(MOST_LISTED) {
        let word = model.spell(turn);
        let width = (ui.width(&word, pen) + ui.em(0.6)).max(ui.em(1.6));
        if width > row.width {
            row = flow.take_top(ui.em(1.75));
        }
        let (ground, colour) = match index.cmp(&current) {
            std::cmp::Ordering::Less => (Colour::CLEAR, ui.skin.faint),
            std::cmp::Ordering::Equal => (ui.skin.accent, ui.skin.on_accent),
            std::cmp::Ordering::Greater => (Colour::CLEAR, ui.skin.text),
        };
        let chip = row.take_left(width);
        ui.rounded(chip, ui.em(0.35), ground);
        ui.label(chip, &word, Pen { colour, ..pen }, Align::Centre);
    }
    flow.take_top(ui.em(0.4));
}
