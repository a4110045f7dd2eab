//! The panel beside a course: where the learner is, what to do, and the help that is left.

use std::cmp::Ordering;

use super::panel::{self, button};
use super::{algorithm, lesson};
use crate::app::control::{Button, Control, Site, Ui};
use crate::app::model::Model;
use crate::app::play::{Study, StudyAdvice};
use crate::app::status::counted;
use crate::course::{CoursePlace, Phase, Topic, piece_lesson};
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::{Pen, Scroller};
use crate::input::{GameCommand, Page, Start, TimelineCommand, TutorCommand};
use crate::solver::{Case, capitalised, place};

pub fn draw(ui: &mut Ui, mut area: Rect, scroller: &Scroller, study: &Study, model: &Model) {
    let mut head = panel::head(ui, &mut area, Site::Panel.send(GameCommand::EndDrill));
    let path = button("", Page::Courses, "See all courses and their chapters", model);
    ui.button(head.take_right(head.height), path.with_icon(Icon::Menu).flat());
    if study.phase().is_test() && !study.is_met() {
        let hint = "Give this up for another position";
        let another = button("", Start::Course(study.place()), hint, model);
        ui.button(head.take_right(head.height), another.with_icon(Icon::Shuffle).flat());
    }
    let title = format!("{}. {}", study.place().chapter + 1, capitalised(study.chapter().name));
    if ui.width(&title, ui.heading_pen()) <= head.width {
        ui.label(head, &title, ui.heading_pen());
    } else {
        let pen = ui.text_pen().bold().scaled(0.85);
        let height = ui.paragraph_height(&title, pen, head.width);
        let mut lines = Rect { y: head.y + (head.height - height) / 2, height, ..head };
        ui.paragraph(&mut lines, &title, pen);
    }
    phases(ui, area.take_top(ui.em(1.7)).padded(ui.em(0.6), 0), study);
    area.take_top(ui.em(0.6));
    match ways_back(study, model) {
        Some(buttons) => panel::wrapping_footer(ui, &mut area, buttons),
        None => {
            let footer = panel::footer(ui, &mut area);
            buttons(ui, footer, study, model);
        }
    }
    let has_lesson = model.active().tutor().has_lesson();
    let lead = |ui: &mut Ui, flow: &mut Rect| {
        if has_lesson {
            lesson::next_turn(ui, flow, model);
        }
    };
    panel::body(ui, (area, scroller), lead, |ui, flow, _| match study.advice() {
        _ if has_lesson => lesson::reasons(ui, flow, model),
        _ if study.is_met() => result(ui, flow, study, model),
        Some(given) => advice(ui, flow, given, study, model),
        None => task(ui, flow, study, model),
    });
}

/// Each leads to its phase. Where room is short, only the present one has its name.
fn phases(ui: &mut Ui, mut row: Rect, study: &Study) {
    let (pen, phases) = (ui.text_pen().scaled(0.85), study.chapter().phases);
    let mut names: Vec<String> = phases.iter().map(|&phase| capitalised(phase.into())).collect();
    let spare = |names: &[String]| {
        (row.width - names.iter().map(|name| ui.width(name, pen)).sum::<i32>()) / names.len() as i32
    };
    if spare(&names) < ui.em(0.4) {
        let others =
            (1..).zip(&mut names).zip(phases).filter(|&(_, &phase)| phase != study.phase());
        others.for_each(|((number, name), _)| *name = format!("{number}"));
    }
    let spare = spare(&names);
    for (phase, name) in phases.iter().zip(names) {
        let start = Start::Course(CoursePlace { phase: Some(*phase), ..study.place() });
        let tab = row.take_left(ui.width(&name, pen) + spare);
        // The present one would deal afresh, so a double click would cost the solve under way.
        let is_present = *phase == study.phase();
        let control = if is_present { Control::Blank } else { Site::Stage.send(start) };
        let colour = ui.row(tab, control, is_present);
        ui.label(tab, &name, Pen { colour, ..pen }.centred());
    }
}

/// After a wrong turn in a lesson, or once the learner has been told that they are astray.
fn ways_back(study: &Study, model: &Model) -> Option<Vec<Button>> {
    let Some(&StudyAdvice::Astray(restart)) = study.advice() else {
        return lesson::slip_buttons(model);
    };
    let back = TimelineCommand::Seek(study.foothold().cursor);
    let back = button("Go back", back, "Return to where it was whole", model);
    // Where they take two rows, the harmless one lies where the buttons for help were.
    Some(vec![lesson::replan_button(restart, model), back.primary()])
}

/// Those that leave the position are on the right, and none is where a lesson's was.
fn buttons(ui: &mut Ui, mut row: Rect, study: &Study, model: &Model) {
    let active = model.active();
    let step = || button("Next move", TutorCommand::Step, "Make the move shown", model);
    let buttons = if active.tutor().has_lesson() && study.phase() == Phase::Watch {
        let label = if active.board().is_playing() { "Stop" } else { "Watch" };
        vec![button(label, TimelineCommand::Play, "See it done", model).primary(), step()]
    } else if active.tutor().has_lesson() {
        let why = button("Why?", Page::Why, "Read about this in the guide", model);
        [step()].into_iter().chain(study.stage().map(|_| why)).collect()
    } else if study.is_met() || !(study.is_led() || study.phase().is_test()) {
        return ui.buttons_right(&mut row, onward(study, model));
    } else {
        let mut degrees = vec![
            button("Piece", TutorCommand::WhichPiece, "Mark the piece to work on", model),
            button("Case", TutorCommand::WhichCase, "Name its case, and the algorithm", model),
            button("Move", TutorCommand::WhichMove, "Show that algorithm move by move", model),
        ];
        degrees.retain(|degree| degree.is_enabled);
        if ui.row_width(&degrees) + ui.width("Help: ", ui.small_pen()) <= row.width {
            ui.label_left(&mut row, "Help: ", ui.small_pen());
        }
        degrees
    };
    ui.buttons_left(&mut row, buttons);
}

fn onward(study: &Study, model: &Model) -> Vec<Button> {
    let (place, progress) = (study.place(), model.cx.progress());
    let next = match study.next_place(progress) {
        Some(next) => button("Next", Start::Course(next), "Go on with the course", model),
        None => match place.method.next_method() {
            Some(next) => button("Next", GameCommand::Course(next), next.title(), model),
            None => button("Courses", Page::Courses, "Choose another method", model),
        },
    };
    let again = button("Another", Start::Course(place), "Do this with another position", model);
    match (study.is_met(), study.needs_another()) {
        (false, _) => vec![next.primary()],
        (true, false) => vec![again, next.primary()],
        (true, true) => vec![again.primary(), next],
    }
}

fn task(ui: &mut Ui, flow: &mut Rect, study: &Study, model: &Model) {
    let (course, large) = (study.course(), panel::instruction_pen(ui));
    let say = |text| course.syllabus.say(text, &model.settings().colour_names());
    let Some(index) = study.stage() else {
        let mix = "Two turns have mixed it. Drag the layers back, the last one first.";
        let lesson = piece_lesson(study.phase(), course.syllabus.size);
        let other = if study.is_led() { "Move shows the way." } else { mix };
        let (heading, words, _) = lesson.unwrap_or(("Solve the cube.", other, Vec::new()));
        panel::text(ui, flow, heading, large);
        return panel::text(ui, flow, words, ui.text_pen());
    };
    let (stage, is_whole) = (&course.stages[index], study.chapter().topic == Topic::WholeSolves);
    if is_whole && study.phase() == Phase::Alone {
        panel::text(ui, flow, "Solve the whole cube, by yourself.", large);
        return lesson::stage_list(ui, flow, course.stages.iter().map(|stage| stage.name), index);
    }
    if is_whole {
        let heading = format!("{} of {}: {}", index + 1, course.stages.len(), stage.name);
        panel::text(ui, flow, &heading, ui.small_pen());
    } else if study.is_set_back() {
        let heading = format!("Once more: {}", stage.name);
        panel::text(ui, flow, &heading, ui.pen(ui.skin.accent).bold());
    }
    let aim = say(stage.aim);
    let is_long = ui.paragraph_height(&aim, large, flow.width) > 3 * large.line_height();

    let cards = course.cards(index, study.case());
    if study.phase() == Phase::Recall && !is_whole && !cards.is_empty() {
        panel::text(ui, flow, "Find the card that fits.", large);
        panel::text(ui, flow, &aim, ui.text_pen().scaled(0.9));
    } else {
        panel::text(ui, flow, &aim, if is_long { ui.heading_pen() } else { large });
        let mut words = match study.phase() {
            Phase::Goal if model.game().cube() == model.game().start() => {
                "This is the goal, and the large cube has reached it.".to_owned()
            }
            Phase::Goal => "This is the goal.".to_owned(),
            _ => "Reach this by any moves.".to_owned(),
        };
        if stage.goal.shown.len() < course.syllabus.size.sticker_count() {
            words.push_str(" Grey pieces do not matter yet.");
        }
        panel::beside_diagram(ui, flow, &stage.goal, model, |ui, beside| {
            panel::text(ui, beside, &words, ui.text_pen().scaled(0.9))
        });
    }
    let tips = |ui: &mut Ui, flow: &mut Rect| {
        for tip in &stage.tips {
            panel::text(
                ui,
                flow,
                &algorithm::in_prose(&say(tip), model),
                ui.text_pen().scaled(0.9),
            );
        }
    };
    match study.phase() {
        // The tips speak of the cases, so some are shown even where they are many.
        Phase::Goal => {
            tips(ui, flow);
            draw_cards(ui, flow, course.cards(index, Some(0)), study, model);
        }
        Phase::Alone => {}
        _ => {
            draw_cards(ui, flow, cards, study, model);
            tips(ui, flow);
        }
    }
}

fn draw_cards(ui: &mut Ui, flow: &mut Rect, cards: &[Case], study: &Study, model: &Model) {
    for case in cards {
        ui.rule(flow);
        flow.take_top(ui.em(0.4));
        algorithm::card(ui, flow, case, study.course().syllabus, model);
    }
}

fn advice(ui: &mut Ui, flow: &mut Rect, advice: &StudyAdvice, study: &Study, model: &Model) {
    let (large, size) = (panel::instruction_pen(ui), model.game().size());
    let (StudyAdvice::Piece(clue) | StudyAdvice::Case(clue)) = advice else {
        let since = model.game().timeline().cursor().saturating_sub(study.foothold().cursor);
        let words = format!(
            "If you are halfway through an algorithm, finish it. If not, go back {} to where it \
             was whole.",
            counted(since as u64, "turn")
        );
        panel::text(ui, flow, "Earlier work is undone.", large);
        return panel::text(ui, flow, &words, ui.text_pen());
    };
    // Joined by hyphens, three colours are too long for a narrow panel.
    panel::text(ui, flow, &clue.name.replace('-', ", "), large);
    let (course, marked) = (study.course(), study.marked(model.game()));
    let case = clue.step.case.and_then(|case| course.stages.get(clue.stage)?.cases.get(case));
    let mut pieces: Vec<_> = marked.iter().map(|&spot| size.piece(spot)).collect();
    pieces.dedup();
    let words = match (advice, case, &pieces[..]) {
        (StudyAdvice::Case(_), Some(case), _) => {
            let lead = match clue.lead {
                Ordering::Less => "Once set up, as Move would show:",
                Ordering::Equal => "",
                Ordering::Greater => "You have begun this one; finish it:",
            };
            if !lead.is_empty() {
                panel::text(ui, flow, lead, ui.small_pen());
            }
            return algorithm::card(ui, flow, case, course.syllabus, model);
        }
        (StudyAdvice::Case(_), ..) => {
            algorithm::bare(ui, flow, &clue.step, model);
            clue.step.words(&model.settings().colour_names())
        }
        (.., []) => clue.step.words(&model.settings().colour_names()),
        (.., [piece]) => format!("It is marked: {}.", place::name(size, *piece)),
        _ => "Work on these next. Some may be at the back.".to_owned(),
    };
    panel::text(ui, flow, &words, ui.text_pen());
}

fn result(ui: &mut Ui, flow: &mut Rect, study: &Study, model: &Model) {
    let (course, method) = (study.course(), study.place().method);
    let next = study.next_place(model.cx.progress());
    let (heading, words) = match (study.phase(), next) {
        _ if study.needs_another() => {
            ("Done, with help.", "Try another without, to make it yours.".to_owned())
        }
        (Phase::Watch, _) => {
            ("That was one case.", "Next you make the turns, along the arrow.".to_owned())
        }
        (Phase::Follow, _) => ("Well done.", "Next there is no arrow.".to_owned()),
        (Phase::Recall, _) => ("Well done.", "Next there are no cards.".to_owned()),
        (_, Some(next)) => {
            ("You did it alone!", format!("Next chapter: {}.", course.chapters[next.chapter].name))
        }
        (_, None) => (
            "You solved the cube alone!",
            match method.next_method() {
                Some(next) => {
                    format!("This course is finished. Next: {}. {}.", next.title(), next.audience())
                }
                None => {
                    "This course is finished. Larger cubes take longer, but nothing new.".to_owned()
                }
            },
        ),
    };
    panel::text(ui, flow, heading, panel::instruction_pen(ui));
    panel::text(ui, flow, &words, ui.text_pen());
    let Topic::Stage(stage) = study.chapter().topic else { return };
    let cases = &course.stages[stage].cases;
    if let Some(case) = study.case().map(|case| &cases[case]) {
        algorithm::card(ui, flow, case, course.syllabus, model);
        let why = course.syllabus.say(case.why, &model.settings().colour_names());
        panel::text(ui, flow, &algorithm::in_prose(&why, model), ui.text_pen().scaled(0.9));
    } else if study.phase() == Phase::Alone && cases.len() > 1 {
        let words = format!(
            "This stage has {} cases. A drill brings back those that you miss.",
            cases.len()
        );
        panel::text(ui, flow, &words, ui.small_pen());
        let drill = button("Practise", GameCommand::Drill(stage + 1), "Drill this stage", model);
        ui.buttons_left(&mut flow.take_top(ui.button_height()), [drill]);
    }
}
