//! The player's solves of one puzzle, stage by stage: the costliest cases, and each stage's trend.

use std::time::Duration;

use super::chart;
use crate::app::control::{Button, Part, Ui};
use crate::app::status::counted;
use crate::draw::scene::Rect;
use crate::records::{Measure, clock};
use crate::review::{Habits, StageHabit};
use crate::solver::capitalised;

pub fn draw(ui: &mut Ui, flow: &mut Rect, habits: Option<Option<&Habits>>, measure: Measure) {
    let Some(Some(habits)) = habits else {
        let note = habits.map_or(
            "Finding the stages…",
            |_| "Your latest solves follow no method that has stages.",
        );
        return ui.paragraph(flow, note, ui.pen(ui.skin.faint));
    };
    if !habits.costly.is_empty() {
        heading(ui, flow, "Cases that cost you most");
    }
    for (index, costly) in habits.costly.iter().enumerate() {
        let lost = |&(_, name, lost): &(_, &str, i64)| {
            format!("{name} +{:.1}\u{a0}s", lost as f64 / 1000.0)
        };
        let cases: Vec<String> = costly.cases.iter().map(lost).collect();
        let text = format!("{}: {}", capitalised(costly.stage_name), cases.join(", "));
        let drill = Button::new("Drill these", Part::Drill(index)).explained(
            "Practise just these cases; the seconds are what they lost against your usual",
        );
        let (pen, width) = (ui.text_pen().scaled(0.9), ui.button_width(&drill));
        let height = ui.paragraph_height(&text, pen, flow.width - width - ui.em(0.8));
        let mut row = flow.take_top(height.max(ui.button_height()) + ui.em(0.4));
        ui.button(row.take_right(width).centred(width, ui.button_height()), drill);
        row.take_right(ui.em(0.8));
        ui.paragraph(&mut row.centred(row.width, height), &text, pen);
    }
    heading(ui, flow, &format!("Each stage: {}", habits.method.title()));
    let across = (flow.width / ui.em(17.0).max(1)).clamp(1, 3);
    for stages in habits.stages.chunks(across as usize) {
        let mut row = flow.take_top(ui.em(9.0));
        for stage in stages {
            let mut cell = row.take_left(flow.width / across);
            cell.take_right(ui.em(1.2));
            draw_trend(ui, cell, stage, measure);
        }
    }
}

fn heading(ui: &mut Ui, flow: &mut Rect, text: &str) {
    ui.label(flow.take_top(ui.em(2.2)), text, ui.text_pen().bold());
}

fn draw_trend(ui: &mut Ui, mut area: Rect, stage: &StageHabit, measure: Measure) {
    let usual = match (measure, stage.usual.millis) {
        _ if stage.usual.turns == 0 => "skipped".to_owned(),
        (Measure::Time, Some(millis)) => {
            format!("usually {}", clock(Duration::from_millis(millis.into())))
        }
        _ => format!("usually {}", counted(stage.usual.turns as u64, "turn")),
    };
    let mut head = area.take_top(ui.em(1.5));
    ui.label_right(&mut head, &usual, ui.small_pen());
    ui.label(head, &capitalised(stage.name), ui.text_pen().scaled(0.9));
    area.take_bottom(ui.em(0.8));
    if stage.trend(measure).attempts > 0 && area.touches(ui.scene.clip) {
        chart::draw(ui, area, stage.trend(measure), measure);
    }
}
