//! The panel that explains a solver's plan.

use super::panel::{self, button};
use super::turn_words::{in_words, instruction};
use super::{algorithm, notice};
use crate::app::control::{Button, Site, Ui};
use crate::app::model::Model;
use crate::app::play::{Focus, Lesson, Slip};
use crate::cube::Diagram;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::{Pen, Scroller};
use crate::game::Illustration;
use crate::input::TimelineCommand::Play;
use crate::input::{GameCommand, Page, TutorCommand};
use crate::solver::capitalised;

pub fn draw(ui: &mut Ui, area: Rect, scroller: &Scroller, model: &Model) {
    let tutor = model.active().tutor();
    let method = || tutor.solver().title().to_owned();
    let title = tutor.target().map_or_else(method, |target| format!("To: {target}"));
    let close = Site::Panel.send(TutorCommand::CloseLesson);
    let mut body = panel::frame(ui, area, &title, close);
    match slip_buttons(model) {
        Some(buttons) => panel::wrapping_footer(ui, &mut body, buttons),
        None => {
            let mut footer = panel::footer(ui, &mut body);
            let buttons = buttons(ui, footer.width, model);
            ui.buttons_left(&mut footer, buttons);
        }
    }
    let focus = model.active().focus();
    let lead = |ui: &mut Ui, flow: &mut Rect| {
        if tutor.lesson() == Lesson::Finished {
            return ending(ui, flow, model);
        }
        if let Some(Focus { plan, place, .. }) = &focus {
            let (current, count) = (place.stage_index, plan.solution.stages.len());
            let heading = format!("{} of {count}: {}", current + 1, place.stage.name);
            panel::text(ui, flow, &heading, ui.small_pen());
            panel::progress_bar(
                ui,
                flow.take_top(ui.em(0.3)),
                (0..count).map(|one| one <= current),
            );
            flow.take_top(ui.em(0.7));
        }
        next_turn(ui, flow, model);
    };
    panel::body(ui, (body, scroller), lead, |ui, flow, bottom| {
        reasons(ui, flow, model);
        let Some(Focus { plan, place, .. }) = &focus else { return };
        ui.rule(flow);
        flow.take_top(ui.em(0.6));
        let (aim, colours) = (place.stage.aim, model.settings().colour_names());
        let aim = plan.syllabus.map_or(aim.to_owned(), |own| own.say(aim, &colours));
        goal(ui, flow, &aim, plan.goals.get(place.stage_index), model);
        let stages = &plan.solution.stages;
        if bottom - flow.y >= stages.len() as i32 * ui.em(1.5) {
            stage_list(ui, flow, stages.iter().map(|stage| stage.name), place.stage_index);
        }
    });
}

/// The turn to make, within its algorithm, or else what stands in the way.
pub fn next_turn(ui: &mut Ui, flow: &mut Rect, model: &Model) {
    if let Some(slip) = model.active().tutor().slip() {
        return wrong_turn(ui, flow, slip, model);
    }
    let Some(Focus { place, .. }) = model.active().focus() else {
        let searching = notice::searching(model).unwrap_or_default();
        return panel::text(ui, flow, &searching, ui.small_pen());
    };
    let words = match model.active().hint() {
        Some(turn) => instruction(model.game().cube(), turn, &model.settings().colour_names()),
        None => format!("Turn {}.", in_words(model.game().size(), place.step.turns[place.index])),
    };
    // What lies beneath holds still from one turn to the next.
    let pen = panel::instruction_pen(ui);
    let height = ui.paragraph_height(&words, pen, flow.width).max(2 * pen.line_height());
    ui.paragraph(&mut flow.take_top(height + ui.em(0.3)), &words, pen);
    algorithm::draw(ui, flow, place.step, place.index, model);
}

/// For the turn to make, if there is one.
pub fn reasons(ui: &mut Ui, flow: &mut Rect, model: &Model) {
    if let Some(focus) = model.active().focus() {
        let why = focus.place.step.words(&model.settings().colour_names());
        panel::text(ui, flow, &why, ui.text_pen());
        illustration(ui, flow, &focus, model);
    }
}

/// Those for a wrong turn, if there has been one.
pub fn slip_buttons(model: &Model) -> Option<Vec<Button>> {
    let (slip, hint) = (model.active().tutor().slip()?, "Return to where the lesson was");
    let back = button("Take it back", TutorCommand::TakeBack, hint, model);
    Some(vec![back.primary(), replan_button(slip.restart, model)])
}

/// `restart` is the finished stage that the new plan must build again.
pub fn replan_button(restart: Option<&str>, model: &Model) -> Button {
    let label = restart.map_or("Plan again".to_owned(), |stage| format!("Restart at {stage}"));
    button(&label, TutorCommand::Hint, "Go on from here, by a new plan", model)
}

fn buttons(ui: &Ui, width: i32, model: &Model) -> Vec<Button> {
    // At the end it stays, greyed, so that one click too many does nothing.
    let next = button("Next move", TutorCommand::Step, "Make the move shown", model).primary();
    let (active, tutor) = (model.active(), model.active().tutor());
    let other = match active.focus().filter(|focus| focus.place.illustration.is_some()) {
        _ if tutor.lesson() == Lesson::Finished && tutor.solver().searches() => {
            button("Close", TutorCommand::CloseLesson, "Close this panel", model)
        }
        _ if tutor.lesson() == Lesson::Finished => {
            let course = GameCommand::Course(tutor.solver());
            button("Learn it", course, "Take this method's course", model)
        }
        _ if active.board().is_playing() => button("Stop", Play, "Stop here", model),
        None => button("Play on", Play, "Make all the remaining moves", model),
        Some(focus) => {
            let drill = GameCommand::Drill(focus.place.stage_index + 1);
            let mut all = vec![
                next,
                button("Why?", Page::Why, "Read about this in the guide", model),
                button("Practise", drill, "Get position after position for this stage", model),
            ];
            if ui.row_width(&all) > width + ui.em(1.2) {
                "Next".clone_into(&mut all[0].label);
            }
            return all;
        }
    };
    vec![next, other]
}

fn ending(ui: &mut Ui, flow: &mut Rect, model: &Model) {
    panel::text(ui, flow, "The cube is solved.", panel::instruction_pen(ui));
    if !model.active().tutor().solver().searches() {
        let words = "That was the whole method. Its course takes one stage at a time, with less and \
                     less help, until you solve the cube alone.";
        panel::text(ui, flow, words, ui.text_pen());
    }
}

fn wrong_turn(ui: &mut Ui, flow: &mut Rect, slip: Slip, model: &Model) {
    let size = model.game().size();
    let strayed = model.game().timeline().made().get(slip.cursor..).unwrap_or_default();
    let is_rotation = strayed.iter().all(|entry| entry.timed.turn.is_rotation(size));
    let heading =
        if is_rotation { "The cube is held another way" } else { "That was a wrong turn" };
    panel::text(ui, flow, heading, Pen { colour: ui.skin.alert, ..panel::instruction_pen(ui) });
    let made: Vec<String> = strayed.iter().take(8).map(|one| model.spell(one.timed.turn)).collect();
    let more = if strayed.len() > made.len() { " …" } else { "" };
    let (made, asked, words) =
        (made.join(" "), model.spell(slip.asked), in_words(size, slip.asked));
    let words = format!("You made {made}{more}. The lesson asked for {asked}: {words}.");
    panel::text(ui, flow, &words, ui.text_pen());
    let advice = match (slip.is_midway, slip.restart) {
        (true, _) => "Halfway through an algorithm, it is best taken back.",
        (false, Some(_)) => "Take it back: earlier work is undone just now.",
        (false, None) => "Take it back, or go on from here by a new plan.",
    };
    panel::text(ui, flow, advice, ui.small_pen());
}

/// The diagram, and beside it the case's name and what the marks on the large cube mean.
fn illustration(ui: &mut Ui, flow: &mut Rect, focus: &Focus, model: &Model) {
    let Some(Illustration { name, diagram, .. }) = focus.place.illustration else { return };
    if focus.pieces.is_empty() && name.is_none() {
        return;
    }
    panel::beside_diagram(ui, flow, diagram, model, |ui, beside| {
        let name = capitalised(name.unwrap_or(focus.place.stage.name));
        panel::text(ui, beside, &name, ui.text_pen().bold());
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
            ui.label(row.padded(ui.em(0.2), 0), meaning, ui.small_pen());
        }
    });
}

fn goal(ui: &mut Ui, flow: &mut Rect, aim: &str, picture: Option<&Diagram>, model: &Model) {
    let Some(picture) = picture else { return panel::text(ui, flow, aim, ui.small_pen()) };
    panel::beside_diagram(ui, flow, picture, model, |ui, beside| {
        ui.paragraph(beside, "Goal", ui.text_pen().bold());
        ui.paragraph(beside, aim, ui.text_pen().scaled(0.9));
    });
}

pub fn stage_list<'a>(
    ui: &mut Ui,
    flow: &mut Rect,
    names: impl Iterator<Item = &'a str>,
    current: usize,
) {
    for (index, name) in names.enumerate() {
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
            ui.label(number, &(index + 1).to_string(), pen.scaled(0.9).centred());
        }
        ui.label(row, &capitalised(name), pen);
    }
}
