//! The panel beside a drill: its goal, and how the last positions went.

use itertools::Itertools;

use super::panel::{self, button};
use crate::app::control::{Site, Ui};
use crate::app::model::Model;
use crate::app::play::{Drill, WayBack};
use crate::app::status::counted;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::Scroller;
use crate::input::{DrillChoice, GameCommand, Page, TutorCommand};
use crate::solver::{Outcome, capitalised};

const RESULTS_SHOWN: usize = 8;

pub fn draw(ui: &mut Ui, area: Rect, scroller: &Scroller, drill: &Drill, model: &Model) {
    let title = capitalised(drill.outline().name);
    let way_back = drill.way_back().map(|way| match way {
        WayBack::Lesson => ("Back to the lesson", GameCommand::Restore),
        WayBack::Course => ("Back to the course", GameCommand::Learn),
    });
    let close = way_back.clone().map_or(GameCommand::EndDrill, |(_, command)| command);
    let mut body = panel::frame(ui, area, &title, Site::Panel.send(close));
    if let Some((label, command)) = way_back {
        let back = model.button(label, command, Site::Stage, "Go on where you were");
        let mut row = body.take_top(ui.button_height()).padded(ui.em(0.2), 0);
        ui.buttons_left(&mut row, [back.with_icon(Icon::Left).flat()]);
    }
    let mut footer = panel::footer(ui, &mut body);
    let hint = "Show the next move; the case will come back sooner";
    let skip = "Get another position; this case will come back sooner";
    let mut buttons = vec![
        button("Hint", TutorCommand::Hint, hint, model),
        button("Skip", GameCommand::NextDrill, skip, model),
    ];
    if drill.outline().cases.len() > 1 {
        buttons.push(button("Cases…", Page::ChooseCase, "Practise one case only", model));
    }
    ui.buttons_left(&mut footer, buttons);
    let margin = panel::margin(ui);
    scroller.draw_flowing(ui, body, margin, |ui, flow| {
        let DrillChoice { syllabus, stage, cases } = drill.choice();
        let name = |case: usize| Some(drill.outline().cases.get(case)?.name);
        let names = cases.to_vec().into_iter().filter_map(name).join(", ");
        let only = if names.is_empty() { names } else { format!(": {names} only") };
        let what = format!("Stage {} of {}{only}", stage + 1, syllabus.solver);
        ui.paragraph(flow, &what, ui.small_pen());
        flow.take_top(ui.em(0.5));
        let aim = syllabus.say(drill.outline().aim, &model.settings().colour_names());
        ui.paragraph(flow, &aim, ui.heading_pen());
        if body.height > ui.em(14.0) {
            let side = flow.width.min(ui.em(8.5));
            let picture = flow.take_top(side + ui.em(0.8)).centred(side, side);
            panel::diagram(ui, picture, &drill.outline().goal, model);
        }
        results(ui, flow, drill);
    });
}

fn results(ui: &mut Ui, flow: &mut Rect, drill: &Drill) {
    if drill.results().is_empty() {
        return;
    }
    flow.take_top(ui.em(0.4));
    ui.rule(flow);
    let clean = drill.results().iter().filter(|result| result.outcome == Outcome::Clean).count();
    let tally = format!("{clean} of {} without help or undo", drill.results().len());
    ui.label(flow.take_top(ui.em(1.9)), &tally, ui.small_pen());
    for result in drill.results().iter().rev().take(RESULTS_SHOWN) {
        let (mut row, pen) = (flow.take_top(ui.em(1.5)), ui.text_pen().scaled(0.9));
        let (icon, colour) = match result.outcome {
            Outcome::Clean => (Icon::Tick, ui.skin.accent),
            Outcome::Helped => (Icon::Bulb, ui.skin.faint),
            Outcome::Missed => (Icon::Undo, ui.skin.faint),
        };
        ui.icon(Rect { width: ui.icon_side(), ..row.take_left(ui.em(1.6)) }, icon, colour);
        let time = format!("{:.1} s", result.time.as_secs_f32());
        ui.label(row.take_right(ui.em(3.6)), &time, pen.flush_right());
        let moves = counted(result.moves, "move");
        match result.case.filter(|_| row.width > ui.em(11.0)) {
            Some(case) => {
                ui.label_right(&mut row, &moves, pen);
                ui.label(row, &capitalised(case), pen);
            }
            None => ui.label(row, &moves, pen),
        }
    }
}
