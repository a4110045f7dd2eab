//! Asks before something that cannot be taken back.

use super::dialog;
use super::overlay::{Overlay, Response};
use crate::app::control::{Button, Part, Ui};
use crate::app::events::Effect;
use crate::app::model::Model;
use crate::app::records;
use crate::app::tasks::Entrants;
use crate::draw::scene::Rect;
use crate::input::{Command, Page};

type Consequence = Box<dyn Fn(&mut Model) -> Response>;

pub struct Question {
    title: &'static str,
    text: String,
    /// The label of the safe answer, which only closes it.
    no: &'static str,
    answers: Vec<(&'static str, Consequence)>,
}

impl Question {
    pub fn new(title: &'static str, text: String, no: &'static str) -> Self {
        Self { title, text, no, answers: Vec::new() }
    }

    pub fn answer(
        mut self,
        label: &'static str,
        then: impl Fn(&mut Model) -> Response + 'static,
    ) -> Self {
        self.answers.push((label, Box::new(then)));
        self
    }

    pub fn before_forfeit(how: &str, command: Command) -> Self {
        let then = move |_: &mut Model| Response::Confirm(command.clone());
        let text = format!("This game counts for a record. {how}, it no longer will.");
        Self::new("Give up the record attempt?", text, "Keep playing").answer("Give it up", then)
    }

    pub fn before_entering_games() -> Self {
        let text = "Your best games so far join the contest that you now play in, where others \
                    can watch them. Your private records stay in the hall of fame either way.";
        let enter = |model: &mut Model| {
            records::enter(Entrants::EarlierGames, &mut model.cx);
            Response::Close
        };
        Self::new("Enter your earlier games?", text.to_owned(), "Keep them private")
            .answer("Enter them", enter)
    }

    pub fn before_losing_games(trouble: &str) -> Self {
        let text = format!("Unfinished games will be lost, since xrubik {trouble}.");
        let quit = |model: &mut Model| {
            model.cx.ask(Effect::Quit);
            Response::Close
        };
        Self::new("Quit without keeping them?", text, "Stay")
            .answer("Quit", quit)
            .answer("Save as…", |_| Response::close_and_run(Page::SaveAs))
    }
}

impl Overlay for Question {
    /// The safe answer, so that a second stray Space does no harm either.
    fn opened(&mut self, _: &mut Model) -> Option<Part> {
        Some(Part::Cancel)
    }

    fn draw(&self, ui: &mut Ui, window: Rect, _: &Model) {
        let (width, pen) = (dialog::inner_width(ui, window, 24.0), ui.text_pen());
        let height = ui.paragraph_height(&self.text, pen, width);
        let (mut body, mut row) = dialog::frame(ui, window, self.title, (width, height));
        ui.paragraph(&mut body, &self.text, pen);
        let answers = self.answers.iter().enumerate();
        let answers = answers.map(|(index, (label, _))| Button::new(*label, Part::Button(index)));
        ui.buttons_right(
            &mut row,
            Vec::from_iter(answers.chain([dialog::cancel(self.no).primary()])),
        );
    }

    fn activate(&mut self, part: Part, model: &mut Model) -> Response {
        let Part::Button(index) = part else { return Response::Stay };
        self.answers.get(index).map_or(Response::Stay, |(_, then)| then(model))
    }
}
