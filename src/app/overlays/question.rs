//! Asks before something that cannot be taken back.

use super::dialog;
use super::overlay::{Overlay, Place, Request};
use crate::app::control::{Button, Control, Part, Ui};
use crate::app::model::Model;
use crate::draw::scene::Rect;
use crate::draw::widgets::Align;

pub struct Question {
    pub title: &'static str,
    pub text: String,
    /// The labels of the two answers.
    pub yes: &'static str,
    pub no: &'static str,
    pub if_yes: Request,
}

impl Overlay for Question {
    fn place(&self) -> Place {
        Place::Floating
    }

    /// The safe answer, so that a second stray Space does no harm either.
    fn first_focus(&self) -> Option<Part> {
        Some(Part::Cancel)
    }

    fn draw(&self, ui: &mut Ui, window: Rect, _: &Model) {
        let (width, pen) = (dialog::inner_width(ui, window, 24.0), ui.text_pen());
        let height = ui.paragraph_height(&self.text, pen, width);
        let (mut body, mut row) = dialog::frame(ui, window, self.title, (width, height));
        ui.paragraph(&mut body, &self.text, pen, Align::Left);
        let answers = vec![
            Button::new(self.yes, Control::Own(Part::Accept)),
            dialog::cancel(self.no).primary(),
        ];
        ui.buttons(&mut row, answers, Align::Right);
    }

    fn activate(&mut self, part: Part, _: &Model) -> Vec<Request> {
        if part == Part::Accept { vec![Request::Close, self.if_yes.clone()] } else { Vec::new() }
    }
}
