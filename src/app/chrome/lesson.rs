//! The panel that explains a solver's plan.

use super::{notice, panel};
use crate::app::control::{Control, Site, Ui};
use crate::app::model::Model;
use crate::app::play::Focus;
use crate::config::Command;
use crate::cube::{Axis, SeenTurn, Size, Turn};
use crate::scene::{Colour, Rect};
use crate::solver::place;
use crate::text::Icon;
use crate::widgets::{Align, Pen, Scroller};

/// Of a step's turns, no more than this are listed, around the present one.
const MOST_LISTED: usize = 24;

pub fn draw(ui: &mut Ui, area: Rect, scroller: &Scroller, model: &Model) {
    let method = || capitalized(&format!("{} method", model.play.solver()));
    let title = model.play.target().map_or_else(method, |target| format!("To: {target}"));
    let mut body = panel::frame(ui, area, &title, Control::Send(Command::CloseLesson, Site::Panel));
    let mut footer = panel::footer(ui, &mut body);
    let button = |label, command, hint| model.button(label, command, Site::Panel, hint);
    let buttons = vec![
        button("Next move", Command::Step, "Make the move shown").primary(),
        match model.play.is_playing() {
            true => button("Pause", Command::Play, "Stop here"),
            false => button("Play on", Command::Solve, "Make all the remaining moves"),
        },
    ];
    ui.buttons(&mut footer, buttons, Align::Left);
    let (margin, focus) = (panel::margin(ui), model.play.focus());
    scroller.draw_flowing(ui, (body, Control::LessonText), |ui, flow| {
        *flow = flow.padded(margin, 0);
        let Some(focus) = &focus else {
            let searching = notice::searching(model).unwrap_or_default();
            return ui.paragraph(flow, &searching, ui.small_pen(), Align::Left);
        };
        let stages = focus.plan.solution.stages.len();
        // Where the panel is low, the turn to make comes before the stage's aim.
        let is_roomy = body.height > ui.em(1.5 * stages as f32 + 15.5);
        let aim = |ui: &mut Ui, flow: &mut Rect| {
            flow.take_top(ui.em(0.6));
            ui.paragraph(flow, focus.place.stage.aim, ui.small_pen(), Align::Left);
        };
        if is_roomy {
            stage_list(ui, flow, focus);
            aim(ui, flow);
            flow.take_top(ui.em(0.6));
            ui.rule(flow);
        } else {
            stage_bar(ui, flow, focus);
        }
        flow.take_top(ui.em(0.7));
        algorithm(ui, flow, focus, model);
        if let Some(turn) = model.play.hint() {
            let words = format!("{}: {}", model.spell(turn), in_words(model.game().size(), turn));
            ui.paragraph(flow, &words, ui.pen(ui.skin.accent), Align::Left);
            flow.take_top(ui.em(0.4));
        }
        ui.paragraph(flow, &focus.place.step.why, ui.text_pen(), Align::Left);
        if !is_roomy {
            aim(ui, flow);
        }
    });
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

pub fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// A turn for someone who cannot read notation yet.
fn in_words(size: Size, turn: Turn) -> String {
    let mut seen = turn.seen(size);
    let other = turn.seen_from(size, seen.face.opposite());
    // Central slices go by the faces that M, E and S follow.
    if other.depths == seen.depths && turn.axis() != Axis::Z {
        seen = other;
    }
    let SeenTurn { face, depths, quarters } = seen;
    let name = place::face_name(face);
    let way = ["clockwise", "a half turn", "anticlockwise"][usize::from(quarters) - 1];
    match (*depths.start(), depths.count()) {
        _ if turn.is_rotation(size) => "Ctrl+drag the whole cube along the arrows".to_owned(),
        (0, 1) => format!("the {name} face {way}"),
        (0, count) => format!("the {count} {name} layers {way}"),
        (depth, 1) => format!("layer {} from the {name}, {way}", depth + 1),
        (depth, count) => format!("layers {}-{} from the {name}, {way}", depth + 1, depth + count),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{self, Dialect};

    #[test]
    fn turns_are_put_in_the_words_of_their_notation() {
        for (text, words) in [
            ("L'", "the left face anticlockwise"),
            ("Uw2", "the 2 top layers a half turn"),
            ("M", "layer 2 from the left, clockwise"),
            ("S", "layer 2 from the front, clockwise"),
            ("y'", "Ctrl+drag the whole cube along the arrows"),
        ] {
            let turn = notation::parse(text, Dialect::Wca, Size::STANDARD).unwrap()[0];
            assert_eq!(in_words(Size::STANDARD, turn), words);
        }
    }
}
