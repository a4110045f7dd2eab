//! The page of courses: the path through the methods, and how far the player has come.

use super::gallery::Gallery;
use super::help::{is_for_buttons, page_key};
use super::overlay::{Overlay, Placement, Response};
use crate::app::chrome::panel;
use crate::app::control::{Button, Part, Ui};
use crate::app::model::Model;
use crate::app::status::shape;
use crate::course::{Course, chapter_names};
use crate::draw::scene::Rect;
use crate::draw::widgets::Scroller;
use crate::input::{GameCommand, Key};
use crate::solver::Solver;

/// Wider rows are hard to read across.
const WIDEST: f32 = 44.0;

#[derive(Default)]
pub struct CoursesPage {
    scroller: Scroller,
}

fn draw_course(ui: &mut Ui, flow: &mut Rect, (index, method): (usize, Solver), model: &Model) {
    let (progress, names) = (model.cx.progress(), chapter_names(method));
    let finished: Vec<bool> = names.iter().map(|name| progress.is_finished(method, name)).collect();
    let count = finished.iter().filter(|&&is_finished| is_finished).count();
    let label = if progress.has_begun(method) { "Go on" } else { "Begin" };
    let begin = Button::new(label, Part::Row(index))
        .explained(format!("With {}", names[progress.place(method).chapter]));
    let buttons = vec![
        Button::new("Chapters", Part::Button(index)).flat().explained("Skip to any chapter"),
        if method == progress.method_ahead() { begin.primary() } else { begin },
    ];
    ui.rule(flow);
    flow.take_top(ui.em(0.5));
    let (mut words, is_narrow) = (*flow, flow.width < ui.em(32.0));
    let mut beside = words.take_right(if is_narrow { 0 } else { ui.em(12.5) });
    let size = method.usual_size().map(shape).unwrap_or_default();
    ui.paragraph(&mut words, method.title(), ui.text_pen().bold());
    let about = format!("{}. {size}, {count} of {} chapters", method.audience(), names.len());
    panel::text(ui, &mut words, &about, ui.small_pen());
    panel::progress_bar(ui, words.take_top(ui.em(0.35)), finished.into_iter());
    words.take_top(ui.em(0.6));
    beside.take_top(ui.em(0.6));
    let mut row = if is_narrow { &mut words } else { &mut beside }.take_top(ui.button_height());
    ui.buttons_right(&mut row, buttons);
    flow.take_top(words.y - flow.y + if is_narrow { ui.em(0.5) } else { 0 });
}

impl Overlay for CoursesPage {
    fn placement(&self) -> Placement {
        Placement::Stage
    }

    fn draw(&self, ui: &mut Ui, area: Rect, model: &Model) {
        let body = panel::frame(ui, area, "Courses", Part::Cancel);
        let margin = panel::margin(ui).max((body.width - ui.em(WIDEST)) / 2);
        self.scroller.draw_flowing(ui, body, margin, |ui, flow| {
            let methods = Solver::methods();
            for (index, &method) in methods.iter().enumerate() {
                let heading = match index.checked_sub(1).map(|last| methods[last].next_method()) {
                    None => Some("The path, from a first solve to big cubes"),
                    Some(None) => Some("Other methods"),
                    Some(Some(_)) => None,
                };
                if let Some(heading) = heading {
                    flow.take_top(ui.em(0.5));
                    panel::text(ui, flow, heading, ui.pen(ui.skin.accent).bold());
                }
                draw_course(ui, flow, (index, method), model);
            }
        });
    }

    fn key(&mut self, key: &Key, focus: Option<Part>, model: &mut Model) -> Option<Response> {
        (!is_for_buttons(key, focus)).then(|| page_key(&self.scroller, key, model))
    }

    fn activate(&mut self, part: Part, model: &mut Model) -> Response {
        let method = |index: usize| Solver::methods().get(index).copied();
        let response = match part {
            Part::Row(index) => {
                method(index).map(|one| Response::close_and_run(GameCommand::Course(one)))
            }
            Part::Button(index) => method(index)
                .and_then(|one| Course::new(one, model.settings().first_for(one)))
                .map(|course| Response::Push(Box::new(Gallery::of_chapters(&course, model)))),
            _ => None,
        };
        response.unwrap_or(Response::Stay)
    }
}
