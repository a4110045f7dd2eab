//! The bar under a replay, which keeps hands off it until the player takes over.

use xkeysym::key;

use super::dialog;
use super::overlay::{Overlay, Place, Request};
use crate::app::chrome::panel;
use crate::app::control::{Button, Control, Part, Ui};
use crate::app::model::{Activity, Model};
use crate::draw::scene::Rect;
use crate::draw::widgets::Align;
use crate::input::{Command, Key};

pub struct ReplayBar {
    pub title: String,
    /// To the page that it was chosen on. Without one, Escape takes over.
    pub can_go_back: bool,
}

impl Overlay for ReplayBar {
    fn place(&self) -> Place {
        Place::Bottom
    }

    fn activity(&self) -> Option<Activity> {
        Some(Activity::Replaying)
    }

    fn goes_back(&self) -> bool {
        self.can_go_back
    }

    fn height(&self, ui: &Ui, _: Rect) -> i32 {
        ui.button_height() + ui.em(1.0)
    }

    fn draw(&self, ui: &mut Ui, area: Rect, _: &Model) {
        panel::ground(ui, area);
        let mut row = area.padded(ui.em(0.8), ui.em(0.5));
        let buttons = if self.can_go_back {
            vec![
                Button::new("Take over", Control::Own(Part::Button(0)))
                    .explained("Play on from here yourself"),
                dialog::cancel("Back").primary().explained("Return to the records (Esc)"),
            ]
        } else {
            vec![dialog::cancel("Take over").explained("Play on from here yourself (Esc)")]
        };
        ui.buttons(&mut row, buttons, Align::Right);
        ui.label_left(&mut row, &self.title, ui.text_pen().bold());
        let (keys, row) = ("Space pauses, Left and Right step.", row.padded(ui.em(0.8), 0));
        if ui.width(keys, ui.small_pen()) <= row.width {
            ui.label(row, keys, ui.small_pen(), Align::Left);
        }
    }

    fn activate(&mut self, part: Part, _: &Model) -> Vec<Request> {
        Vec::from_iter((part == Part::Button(0)).then_some(Request::TakeOver))
    }

    fn key(
        &mut self,
        key: &Key,
        focus: Option<Part>,
        _: &[Command],
        _: &Model,
    ) -> Option<Vec<Request>> {
        let keys = [
            (&[key::space, key::Return][..], Command::Play),
            (&[key::Left, key::KP_Left], Command::Undo),
            (&[key::Right, key::KP_Right], Command::Redo),
        ];
        let (_, command) =
            keys.into_iter().find(|(symbols, _)| focus.is_none() && key.is(symbols))?;
        Some(vec![Request::Run(command)])
    }
}
