//! Chooses a font. The choice shows at once, in the dialog itself.

use super::dialog;
use super::overlay::{Overlay, Place, Request};
use crate::app::control::{Control, Part, Ui};
use crate::app::events::Reply;
use crate::app::model::Model;
use crate::draw::scene::Rect;
use crate::draw::widgets::{Align, List};
use crate::input::{Command, Key};

pub struct FontChooser {
    /// The first is empty, for the embedded font.
    names: Vec<String>,
    list: List,
    original: String,
}

impl FontChooser {
    pub fn new(current: Option<&str>) -> Self {
        let original = current.unwrap_or_default().to_owned();
        let mut chooser = Self { names: vec![String::new()], list: List::default(), original };
        chooser.find_original();
        chooser
    }

    fn find_original(&mut self) {
        if !self.names.contains(&self.original) {
            self.names.insert(1, self.original.clone());
        }
        self.list.choose(self.names.iter().position(|name| *name == self.original).unwrap_or(0));
    }

    fn choose(&mut self, index: usize) -> Vec<Request> {
        self.list.choose(index);
        self.names.get(index).cloned().map(Command::Font).map(Request::Run).into_iter().collect()
    }
}

impl Overlay for FontChooser {
    fn place(&self) -> Place {
        Place::Floating
    }

    fn first_focus(&self) -> Option<Part> {
        Some(Part::Cancel)
    }

    fn draw(&self, ui: &mut Ui, window: Rect, _: &Model) {
        let size = (dialog::inner_width(ui, window, 22.0), ui.em(16.7));
        let (body, mut row) = dialog::frame(ui, window, "Font", size);
        self.list.draw(ui, (body, Control::Own(Part::Scroll(0))), self.names.len(), |index| {
            let name = if index == 0 { "Built in (DejaVu Sans)" } else { &self.names[index] };
            (Control::Own(Part::Row(index)), None, name.to_owned())
        });
        ui.buttons(&mut row, vec![dialog::cancel("Done").primary()], Align::Right);
    }

    fn key(
        &mut self,
        key: &Key,
        _: Option<Part>,
        _: &[Command],
        _: &Model,
    ) -> Option<Vec<Request>> {
        Some(self.choose(self.list.row_for(key, self.names.len())?))
    }

    fn activate(&mut self, part: Part, _: &Model) -> Vec<Request> {
        if let Part::Row(index) = part { self.choose(index) } else { Vec::new() }
    }

    fn slide(&mut self, _: Part, offset: i64, _: &Model) -> Vec<Request> {
        self.list.scroller.scroll_to(offset);
        Vec::new()
    }

    fn hear(&mut self, reply: &Reply) {
        if let Reply::FontFamilies(families) = reply {
            self.names = [&[String::new()], &families[..]].concat();
            self.find_original();
        }
    }
}
