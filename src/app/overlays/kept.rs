//! The page of kept games, from which one is resumed or deleted.

use std::cell::RefCell;
use std::rc::Rc;

use super::help::{is_for_buttons, page_key};
use super::overlay::{Overlay, Placement, Response};
use super::question::Question;
use crate::app::chrome::panel;
use crate::app::control::{Button, Part, Ui};
use crate::app::model::Model;
use crate::app::status::{counted, puzzle_title};
use crate::draw::scene::Rect;
use crate::draw::view::{Motion, Picture, Solid};
use crate::draw::widgets::Scroller;
use crate::game::{KeptGame, Summary};
use crate::input::Key;

/// Wider rows are hard to read across.
const WIDEST: f32 = 42.0;

pub struct KeptGamesPage {
    /// The question that deletes one shares them.
    games: Rc<RefCell<Vec<KeptGame>>>,
    scroller: Scroller,
}

impl KeptGamesPage {
    pub fn new(Model { play, cx, .. }: &mut Model) -> Self {
        Self { games: Rc::new(RefCell::new(play.kept_games(cx))), scroller: Scroller::default() }
    }

    fn ask_to_delete(&self, game: &KeptGame) -> Question {
        let (games, id) = (Rc::clone(&self.games), game.id);
        let text = format!("{}, {}. It cannot be brought back.", title(game), details(game));
        Question::new("Delete this game?", text, "Keep it").answer("Delete it", move |model| {
            model.play.delete(id, &mut model.cx);
            games.borrow_mut().retain(|game| game.id != id);
            Response::Close
        })
    }
}

fn title(KeptGame { summary, .. }: &KeptGame) -> String {
    let Summary { position, count, work, is_painting, .. } = summary;
    let progress = match (is_painting, work) {
        (true, _) => format!("{} painted", counted(*work as u64, "sticker")),
        (false, 0) => "not begun".to_owned(),
        (false, _) => counted(*count, "move"),
    };
    format!("{}, {progress}", puzzle_title(position.puzzle()))
}

fn details(game: &KeptGame) -> String {
    let standing = match game.summary.day {
        Some(day) => day.strftime(", daily of %-d %b").to_string(),
        None if game.summary.is_ranked => ", counts for a record".to_owned(),
        None if game.summary.colours.is_some() => ", a real cube".to_owned(),
        None => String::new(),
    };
    format!("{}{standing}", game.when.strftime("%-d %b %Y, %H:%M"))
}

fn draw_game(ui: &mut Ui, mut row: Rect, index: usize, game: &KeptGame, model: &Model) {
    ui.rule(&mut row);
    let (cube, picture) = (&game.summary.position, row.take_left(row.height).inset(ui.em(0.35)));
    let palette = &model.look().palette_for(game.summary.colours, model.settings());
    let shown = Picture { palette, ..model.picture_of(cube) };
    Solid::portray(&shown, picture, Motion::Still, &mut ui.scene);
    row.take_left(ui.em(0.5));
    let buttons = vec![
        Button::new("Resume", Part::Row(index)).explained("Play on; the game in play is kept"),
        Button::new("Delete", Part::Button(index)).flat(),
    ];
    if row.width < ui.row_width(&buttons) + ui.em(13.0) {
        row = row.padded(0, ui.em(0.2));
        ui.buttons_left(&mut row.take_bottom(ui.button_height()), buttons);
    } else {
        let place = row.take_right(ui.row_width(&buttons));
        ui.buttons_right(&mut place.centred(place.width, ui.button_height()), buttons);
    }
    let mut words = row.centred(row.width, ui.em(2.7));
    ui.label(words.take_top(ui.em(1.4)), &title(game), ui.text_pen().bold());
    ui.label(words, &details(game), ui.small_pen());
}

impl Overlay for KeptGamesPage {
    fn placement(&self) -> Placement {
        Placement::Stage
    }

    fn draw(&self, ui: &mut Ui, area: Rect, model: &Model) {
        let body = panel::frame(ui, area, "Unfinished games", Part::Cancel);
        let games = self.games.borrow();
        if games.is_empty() {
            let words = "A game that you leave unfinished will be kept here.";
            let mut middle = body.centred(body.width - 2 * panel::margin(ui), ui.em(4.0));
            return ui.paragraph(&mut middle, words, ui.pen(ui.skin.faint).centred());
        }
        let (margin, height) =
            (panel::margin(ui).max((body.width - ui.em(WIDEST)) / 2), ui.em(5.4));
        let content = (games.len() as i32 * height, None);
        self.scroller.draw(ui, body, content, |ui, mut whole| {
            for (index, game) in games.iter().enumerate() {
                let row = whole.take_top(height).padded(margin, 0);
                if row.touches(body) {
                    draw_game(ui, row, index, game, model);
                }
            }
        });
    }

    fn key(&mut self, key: &Key, focus: Option<Part>, model: &mut Model) -> Option<Response> {
        (!is_for_buttons(key, focus)).then(|| page_key(&self.scroller, key, model))
    }

    fn activate(&mut self, part: Part, Model { play, cx, .. }: &mut Model) -> Response {
        let games = self.games.borrow();
        match part {
            Part::Row(index) => match games.get(index).map(|game| play.resume(game.id, cx)) {
                Some(Err(trouble)) => cx.status.error(trouble),
                _ => return Response::Close,
            },
            Part::Button(index) if index < games.len() => {
                return Response::Push(Box::new(self.ask_to_delete(&games[index])));
            }
            _ => {}
        }
        Response::Stay
    }
}
