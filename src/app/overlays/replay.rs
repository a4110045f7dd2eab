//! The bar under a replay, which keeps hands off it until the player takes over.

use xkeysym::key;

use super::dialog;
use super::overlay::{Overlay, Place, Request};
use crate::app::chrome::panel;
use crate::app::control::{Part, Ui};
use crate::app::model::{Activity, Model};
use crate::config::{Command, Key};
use crate::scene::Rect;
use crate::widgets::Align;

/// With the attempt's number in the history.
pub struct ReplayBar(pub usize);

impl Overlay for ReplayBar {
    fn place(&self) -> Place {
        Place::Bottom
    }

    fn activity(&self) -> Option<Activity> {
        Some(Activity::Replaying)
    }

    fn height(&self, ui: &Ui, _: Rect) -> i32 {
        ui.button_height() + ui.em(1.0)
    }

    fn draw(&self, ui: &mut Ui, area: Rect, _: &Model) {
        panel::ground(ui, area);
        let mut row = area.padded(ui.em(0.8), ui.em(0.5));
        let take_over = dialog::cancel("Take over").explained("Play on from here yourself (Esc)");
        ui.buttons(&mut row, vec![take_over], Align::Right);
        ui.label_left(&mut row, &format!("Attempt {}", self.0), ui.text_pen().bold());
        ui.label(
            row.padded(ui.em(0.8), 0),
            "Space pauses, Left and Right step.",
            ui.small_pen(),
            Align::Left,
        );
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
