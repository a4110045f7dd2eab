//! Asks for the player's name.

use super::dialog;
use super::overlay::{Overlay, Response};
use crate::app::control::{Control, Part, Ui};
use crate::app::model::Model;
use crate::draw::scene::Rect;
use crate::draw::widgets::TextField;
use crate::input::Setting;

const PURPOSE: &str = "Your records go under this name.";

pub struct NameDialog(TextField);

impl NameDialog {
    pub fn new(name: &str) -> Self {
        Self(TextField::selecting(name))
    }
}

impl Overlay for NameDialog {
    fn opened(&mut self, _: &mut Model) -> Option<Part> {
        Some(Part::Field)
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.0)
    }

    fn draw(&self, ui: &mut Ui, window: Rect, _: &Model) {
        let width = dialog::inner_width(ui, window, 22.0);
        let height =
            ui.paragraph_height(PURPOSE, ui.small_pen(), width) + ui.em(0.5) + ui.button_height();
        let (mut body, mut row) = dialog::frame(ui, window, "Player's name", (width, height));
        ui.paragraph(&mut body, PURPOSE, ui.small_pen());
        self.0.draw(ui, body.take_bottom(ui.button_height()), Control::Own(Part::Field), "");
        let accept = dialog::accept("Use this name").enabled(!self.0.text().trim().is_empty());
        ui.buttons_right(&mut row, [dialog::cancel("Cancel"), accept]);
    }

    fn activate(&mut self, part: Part, _: &mut Model) -> Response {
        match (part, self.0.text().trim()) {
            (Part::Accept, name) if !name.is_empty() => {
                Response::close_and_run(Setting::UserName(name.to_owned()))
            }
            _ => Response::Stay,
        }
    }
}
