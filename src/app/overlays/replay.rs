//! The bar under a replay, which keeps hands off it until the player takes over.

use std::sync::Arc;

use xkeysym::key;

use super::dialog;
use super::overlay::{Overlay, Placement, Response};
use crate::app::chrome::panel;
use crate::app::control::{Button, Part, Site, Ui};
use crate::app::model::{Activity, Model};
use crate::app::play::{ActiveGame, GameKind, scripts};
use crate::app::records;
use crate::draw::scene::Rect;
use crate::game::{Attempt, Game};
use crate::input::{Key, Page, TimelineCommand};

pub struct ReplayBar {
    title: String,
    attempt: Arc<Attempt>,
    /// To the page that it was chosen on. Otherwise closing it takes the game over.
    goes_back: bool,
}

impl ReplayBar {
    pub fn new(title: String, attempt: Arc<Attempt>, goes_back: bool) -> Self {
        Self { title, attempt, goes_back }
    }

    /// With its number in the history.
    pub fn of_own(number: usize, attempt: Attempt, goes_back: bool) -> Self {
        Self::new(format!("Attempt {number}"), Arc::new(attempt), goes_back)
    }
}

impl Overlay for ReplayBar {
    fn placement(&self) -> Placement {
        Placement::Bottom
    }

    fn activity(&self) -> Option<Activity> {
        Some(Activity::Replaying)
    }

    fn opened(&mut self, Model { play, cx, .. }: &mut Model) -> Option<Part> {
        records::note_watching(&self.attempt, cx);
        let game = ActiveGame::new(Game::practice_on(self.attempt.start.clone()), GameKind::Own);
        scripts::replay(play.stand_in(game, cx), &self.attempt.played, cx);
        None
    }

    fn closed(&mut self, Model { play, cx, .. }: &mut Model) {
        play.end_stand_in(self.goes_back, cx);
    }

    fn height(&self, ui: &Ui, _: Rect) -> i32 {
        ui.button_height() + ui.em(1.0)
    }

    fn draw(&self, ui: &mut Ui, area: Rect, model: &Model) {
        panel::ground(ui, area);
        let mut row = area.padded(ui.em(0.8), ui.em(0.5));
        let mut buttons = if self.goes_back {
            vec![
                Button::new("Take over", Part::Button(0)).explained("Play on from here yourself"),
                dialog::cancel("Back").primary().explained("Return to the records (Esc)"),
            ]
        } else {
            vec![dialog::cancel("Take over").explained("Play on from here yourself (Esc)")]
        };
        let hint = "Where its turns and its seconds went";
        buttons.insert(0, model.button("Review", Page::Review, Site::Panel, hint));
        ui.buttons_right(&mut row, buttons);
        ui.label_left(&mut row, &self.title, ui.text_pen().bold());
        let (keys, row) = ("Space pauses, Left and Right step.", row.padded(ui.em(0.8), 0));
        if ui.width(keys, ui.small_pen()) <= row.width {
            ui.label(row, keys, ui.small_pen());
        }
    }

    fn activate(&mut self, part: Part, _: &mut Model) -> Response {
        if part != Part::Button(0) {
            return Response::Stay;
        }
        self.goes_back = false;
        Response::CloseDialogs
    }

    fn key(&mut self, key: &Key, focus: Option<Part>, _: &mut Model) -> Option<Response> {
        transport_key(key, focus)
    }
}

/// The keys that play and step a replay, while no button has the focus.
pub fn transport_key(key: &Key, focus: Option<Part>) -> Option<Response> {
    let keys = [
        (&[key::space, key::Return][..], TimelineCommand::Play),
        (&[key::Left, key::KP_Left], TimelineCommand::Undo),
        (&[key::Right, key::KP_Right], TimelineCommand::Redo),
    ];
    let (_, command) = keys.into_iter().find(|(symbols, _)| focus.is_none() && key.is(symbols))?;
    Some(Response::run(command))
}
