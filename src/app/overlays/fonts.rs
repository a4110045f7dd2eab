//! Chooses a font. The choice shows at once, in the dialog itself.

use super::dialog;
use super::overlay::{Overlay, Response};
use crate::app::control::{Control, Part, Ui};
use crate::app::model::Model;
use crate::draw::scene::Rect;
use crate::draw::widgets::List;
use crate::input::{Key, Setting};

pub struct FontChooser {
    /// The first is empty, for the embedded font.
    names: Vec<String>,
    list: List,
    /// It comes back unless another is accepted.
    original: Option<String>,
}

impl FontChooser {
    pub fn new(model: &Model) -> Self {
        let original = model.settings().font.clone().unwrap_or_default();
        let mut names = [vec![String::new()], model.cx.storage.font_families()].concat();
        if !names.contains(&original) {
            names.insert(1, original.clone());
        }
        let mut list = List::default();
        list.choose(names.iter().position(|name| *name == original).unwrap_or(0));
        Self { names, list, original: Some(original) }
    }

    fn choose(&mut self, index: usize, model: &mut Model) -> Response {
        self.list.choose(index);
        self.names.get(index).into_iter().for_each(|name| preview(name, model));
        Response::Stay
    }
}

fn preview(name: &str, Model { cx, .. }: &mut Model) {
    let loading = cx.preferences.run(&Setting::Font(name.to_owned()), &mut cx.status);
    loading.into_iter().for_each(|effect| cx.ask(effect));
    cx.preferences.forget_choice();
}

impl Overlay for FontChooser {
    fn opened(&mut self, _: &mut Model) -> Option<Part> {
        Some(Part::Accept)
    }

    fn draw(&self, ui: &mut Ui, window: Rect, _: &Model) {
        let size = (dialog::inner_width(ui, window, 22.0), ui.em(16.7));
        let (body, mut row) = dialog::frame(ui, window, "Font", size);
        self.list.draw(ui, body, self.names.len(), |index| {
            let name = if index == 0 { "Built in (DejaVu Sans)" } else { &self.names[index] };
            (Control::Own(Part::Row(index)), None, name.to_owned())
        });
        ui.buttons_right(&mut row, [dialog::cancel("Cancel"), dialog::accept("Use this font")]);
    }

    fn closed(&mut self, model: &mut Model) {
        let shown = model.settings().font.clone().unwrap_or_default();
        self.original.iter().filter(|&name| *name != shown).for_each(|name| preview(name, model));
    }

    fn key(&mut self, key: &Key, _: Option<Part>, model: &mut Model) -> Option<Response> {
        Some(self.choose(self.list.row_for(key, self.names.len())?, model))
    }

    fn activate(&mut self, part: Part, model: &mut Model) -> Response {
        match (part, self.list.chosen.and_then(|index| self.names.get(index))) {
            (Part::Row(index), _) => self.choose(index, model),
            (Part::Accept, Some(name)) => {
                self.original = None;
                Response::close_and_run(Setting::Font(name.clone()))
            }
            _ => Response::Stay,
        }
    }
}
