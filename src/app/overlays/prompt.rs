//! Where moves, or a cube's stickers, are typed or pasted.

use xkeysym::key;

use super::dialog;
use super::overlay::{Overlay, Placement, Response};
use crate::app::chrome::panel;
use crate::app::control::{Button, Control, Part, Ui};
use crate::app::events::{Effect, Selection};
use crate::app::model::{Activity, Model};
use crate::cube::{self, Size, Turn};
use crate::draw::scene::Rect;
use crate::draw::widgets::TextField;
use crate::formats::text_error::TextError;
use crate::input::Key;
use crate::notation;

const PASTE: Part = Part::Button(TRANSFORMS.len());

type Transform = fn(Size, &[Turn]) -> Vec<Turn>;

/// Each with its button's label and hint.
const TRANSFORMS: [(&str, &str, Transform); 3] = [
    ("Invert", "The moves that undo these", |_, turns| notation::invert(turns)),
    ("Mirror", "The same moves for the other hand", notation::mirror),
    ("Simplify", "Merge and cancel turns", |size, turns| {
        cube::simplify(size, turns.iter().copied())
    }),
];

pub struct Prompt {
    field: TextField,
    /// What was entered last time.
    previous: String,
}

impl Prompt {
    pub fn new(model: &Model) -> Self {
        Self { field: TextField::default(), previous: model.sharing.last_typed().to_owned() }
    }

    /// After a mistake it stays open, with the cursor on that.
    fn submit(&mut self, Model { play, sharing, cx, .. }: &mut Model) -> Response {
        let Err(TextError { message, place }) = sharing.enter(self.field.text(), play, cx) else {
            return Response::Close;
        };
        place.into_iter().for_each(|(line, column)| self.field.go_to(line, column));
        cx.status.error(message);
        Response::Stay
    }

    fn tools(&self) -> Vec<Button> {
        let paste = Button::new("Paste", PASTE).explained("Insert the clipboard (Ctrl+V)");
        let transforms = TRANSFORMS.into_iter().enumerate().map(|(index, (label, hint, _))| {
            let button = Button::new(label, Part::Button(index)).explained(hint);
            button.enabled(!self.field.text().trim().is_empty())
        });
        [paste].into_iter().chain(transforms).collect()
    }

    fn answers() -> Vec<Button> {
        vec![dialog::cancel("Cancel"), dialog::accept("Play")]
    }

    /// Whether the tools need a row of their own.
    fn is_narrow(&self, ui: &Ui, width: i32) -> bool {
        ui.row_width(&self.tools()) + ui.row_width(&Self::answers()) + ui.em(2.2) > width
    }

    /// The text as it was can be had back with Up.
    fn transform(&mut self, transform: Transform, model: &mut Model) -> Response {
        let size = model.game().size();
        match notation::parse(self.field.text(), model.settings().notation, size) {
            Ok(turns) => {
                self.previous = self.field.text().to_owned();
                self.field.set_text(&model.cx.preferences.write(&transform(size, &turns), size));
                Response::Stay
            }
            Err(error) => {
                self.field.go_to(error.line, error.column);
                model.cx.status.error(error.to_string());
                Response::Stay
            }
        }
    }

    fn field_height(&self, ui: &Ui, stage: Rect) -> i32 {
        let most = (stage.height / 3 / ui.text_pen().line_height()).clamp(1, 10);
        self.field.height(ui, stage.width - ui.em(1.6), most as usize)
    }
}

impl Overlay for Prompt {
    fn placement(&self) -> Placement {
        Placement::Bottom
    }

    fn activity(&self) -> Option<Activity> {
        Some(Activity::Typing)
    }

    fn opened(&mut self, Model { play, cx, .. }: &mut Model) -> Option<Part> {
        play.active_mut().close_lesson(cx);
        Some(Part::Field)
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }

    fn height(&self, ui: &Ui, stage: Rect) -> i32 {
        let rows = 1 + i32::from(self.is_narrow(ui, stage.width));
        self.field_height(ui, stage) + rows * (ui.button_height() + ui.em(0.5)) + ui.em(1.4)
    }

    fn hint(&self, model: &Model) -> Option<String> {
        let notation = model.settings().notation.title();
        Some(format!("{notation}, a pattern's name, stickers or a link."))
    }

    fn draw(&self, ui: &mut Ui, area: Rect, _: &Model) {
        panel::ground(ui, area);
        let mut inside = area.padded(ui.em(0.8), ui.em(0.7));
        let mut rows = Vec::new();
        for _ in 0..1 + usize::from(self.is_narrow(ui, area.width)) {
            rows.push(inside.take_bottom(ui.button_height()));
            inside.take_bottom(ui.em(0.5));
        }
        self.field.draw(ui, inside, Control::Own(Part::Field), "R U R' U'");
        ui.buttons_left(&mut rows[rows.len() - 1].clone(), self.tools());
        ui.buttons_right(&mut rows[0], Self::answers());
    }

    fn key(&mut self, key: &Key, focus: Option<Part>, _: &mut Model) -> Option<Response> {
        // As in a shell, unless there is something to copy.
        let has_selection = focus == Some(Part::Field) && !self.field.selected().is_empty();
        if key.modifiers.control() && key.is(&[key::c]) && !has_selection {
            return Some(Response::Close);
        }
        if !key.is(&[key::Up, key::KP_Up]) || key.text.is_some() {
            return None;
        }
        // In a long paste, Up is for moving about.
        if !self.field.edit(key) && !self.field.has_several_lines() {
            self.field.set_text(&self.previous);
        }
        Some(Response::Stay)
    }

    fn activate(&mut self, part: Part, model: &mut Model) -> Response {
        match part {
            Part::Accept => self.submit(model),
            PASTE => {
                model.cx.ask(Effect::Paste(Selection::Clipboard));
                Response::Stay
            }
            Part::Button(index) if index < TRANSFORMS.len() => {
                self.transform(TRANSFORMS[index].2, model)
            }
            _ => Response::Stay,
        }
    }
}
