//! The app with a clock of its own, and an outside world that answers at once.

pub use std::time::Duration;
use std::time::Instant;

use jiff::civil::{Date, date};
pub use xkeysym::key;

pub use crate::app::control::{Control, MenuId, Part, Site};
use crate::app::menus;
pub use crate::app::viewport::View;
pub use crate::app::*;
pub use crate::config::Settings;
use crate::cube::Puzzle;
pub use crate::cube::{Cube, Face, Move, Random, Size, Spot};
pub use crate::draw::scene::{Point, Rect, Scene, Shape};
use crate::draw::text::Fonts;
use crate::formats::save::Loaded;
use crate::game::DailyNote;
pub use crate::game::{Aid, Game, Log};
pub use crate::input::{Command, Key, Modifiers};
use crate::records::{Overview, Ranking, Verdict, attempts};
pub use crate::solver::{SearchControl, Solver};

pub const TODAY: Date = date(2026, 12, 25);
pub const SHIFT: u16 = 1;
pub const CONTROL: u16 = 4;

pub struct Player {
    pub app: App,
    pub now: Instant,
    pub pointer: Pointer,
    /// Those that were not answered.
    pub effects: Vec<Effect>,
    /// Whether searches stay among the effects.
    pub is_slow: bool,
    /// Lines of the history, everyone's.
    pub history: Vec<Vec<u8>>,
    pub daily_notes: Vec<DailyNote>,
    millis: u32,
}

impl Player {
    pub fn new(size: &str) -> Self {
        Self::with(size, |_| {})
    }

    pub fn with(size: &str, change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = Settings::for_tests();
        change(&mut settings);
        let screen = Screen { scale: 1.0, is_mono: settings.mono, ..Screen::default() };
        let look = Look::new(screen, Fonts::for_tests(), &settings);
        let game = Game::cleared(Puzzle::plain(size.parse().unwrap()), settings.practice);
        let (preferences, now) = (Preferences { settings, user: "amy".to_owned() }, Instant::now());
        let app = App::new(preferences, look, game, Random::from_seed(5), now);
        let pointer =
            Pointer { window: WindowRole::Net, at: Point::default(), modifiers: Modifiers(0) };
        let mut player = Self {
            app,
            now,
            pointer,
            effects: Vec::new(),
            is_slow: false,
            history: Vec::new(),
            daily_notes: Vec::new(),
            millis: 0,
        };
        player.input(Input::Resized { window: WindowRole::Net, width: 300, height: 400 });
        player.resize(650, 620);
        player
    }

    pub fn game(&self) -> &Game {
        self.app.state.play.game()
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.input(Input::Resized { window: WindowRole::Solid, width, height });
    }

    pub fn input(&mut self, input: Input) {
        for effect in self.app.handle(input, self.now) {
            match effect {
                Effect::Search { .. } if !self.is_slow => self.answer(effect),
                Effect::Recall => self.reply(Reply::Recalled(Ok(None))),
                Effect::ReadRecords => self.read_records(None),
                Effect::KeepDailyNote(note) => self.daily_notes.push(note),
                Effect::AskDate => self.reply(Reply::Today(TODAY)),
                Effect::Reveal => {}
                other => self.effects.push(other),
            }
        }
    }

    pub fn answer(&mut self, search: Effect) {
        let Effect::Search { ticket, task } = search else { panic!("{search:?} is no search") };
        self.reply(Reply::Found { ticket, result: task.run(&SearchControl::default()) });
    }

    pub fn read_records(&mut self, verdict: Option<Verdict>) {
        let (mut ranking, mut entries) = (Ranking::default(), Vec::new());
        for (index, line) in self.history.iter().enumerate() {
            let entry = attempts::read_entry(line, index + 1).unwrap();
            ranking.take_attempt(&entry, line).unwrap();
            entries.push(entry);
        }
        let overview = Overview::new(ranking, entries, self.app.user(), TODAY);
        self.reply(Reply::Records(Box::new(overview), verdict));
    }

    pub fn reply(&mut self, reply: Reply) {
        self.input(Input::Reply(reply));
    }

    pub fn chord(&mut self, symbol: u32, modifiers: u16) {
        let modifiers = Modifiers(modifiers);
        self.input(Input::Key(
            Key::typed(symbol, modifiers),
            Pointer { modifiers, ..self.pointer },
        ));
    }

    pub fn key(&mut self, symbol: u32) {
        self.chord(symbol, 0);
    }

    pub fn keys(&mut self, text: &str) {
        for character in text.chars() {
            let symbol = if character == '\n' { key::Return } else { character.into() };
            self.chord(symbol, character.is_ascii_uppercase().into());
        }
    }

    pub fn move_to(&mut self, window: WindowRole, at: Point) {
        self.pointer = Pointer { window, at, ..self.pointer };
        self.input(Input::Motion(self.pointer));
    }

    /// The middle of a sticker in a view.
    pub fn centre_of(&self, view: View, spot: Spot) -> Point {
        let surface =
            self.app.surfaces(view).into_iter().find(|one| one.face == spot.face).unwrap();
        let (row, column) = surface.size.row_and_column(spot);
        surface.at(column as f32 + 0.5, row as f32 + 0.5)
    }

    pub fn point_at(&mut self, spot: Spot) {
        self.move_to(WindowRole::Net, self.centre_of(View::Net, spot));
    }

    /// Long after the click before.
    pub fn press(&mut self, button: u8) {
        self.millis += 1000;
        self.input(Input::Press { button, pointer: self.pointer, millis: self.millis });
    }

    pub fn release(&mut self, button: u8) {
        self.input(Input::Release { button, pointer: self.pointer });
    }

    pub fn click(&mut self, button: u8) {
        self.press(button);
        self.release(button);
    }

    pub fn double_click(&mut self, button: u8) {
        self.click(button);
        self.millis -= 900;
        self.click(button);
    }

    pub fn hover_over(&mut self, words: &str) {
        let scene = self.scene();
        let is_it = |shape: &Shape| matches!(shape, Shape::Text { run, .. } if run.text == words);
        let item = scene.items.iter().rfind(|item| is_it(&item.shape));
        let item = item.unwrap_or_else(|| panic!("{words:?} is not in {:?}", scene.words()));
        self.move_to(WindowRole::Solid, item.bounds.centre());
    }

    /// Clicks on each of some labels in turn. A menu's title is taken before any other like it.
    pub fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            let title = menus::TITLES
                .iter()
                .position(|title| title == label)
                .filter(|_| self.app.overlays.top().is_none());
            match title.map(|index| self.place_of(&Control::Opener(MenuId::Bar(index)))) {
                Some(place) => self.move_to(WindowRole::Solid, place.centre()),
                None => self.hover_over(label),
            }
            self.click(1);
        }
    }

    pub fn place_of(&self, control: &Control) -> Rect {
        self.app.sheet(WindowRole::Solid).find(control).unwrap().rect
    }

    pub fn make(&mut self, made: Move) {
        self.point_at(made.spot);
        let arrow = [key::Up, key::Right, key::Down, key::Left][made.direction.index()];
        self.chord(arrow, if made.whole { CONTROL } else { 0 });
    }

    pub fn twist(&mut self, face: Face, clockwise: bool) {
        self.make(Move::twist(self.game().size(), face, clockwise, false));
    }

    pub fn load(&mut self, log: Log) {
        self.reply(Reply::Loaded(Ok((
            Loaded { log, warnings: Vec::new() },
            "rubik.log".to_owned(),
        ))));
    }

    pub fn wait(&mut self, time: Duration) {
        self.now += time;
        self.input(Input::Tick);
    }

    /// Gives the app its frames until nothing moves, and returns how long that took.
    pub fn watch(&mut self) -> Duration {
        let start = self.now;
        while self.app.state.play.is_playing() || self.app.state.play.animation().is_running() {
            self.wait(self.app.next_tick_in().unwrap());
        }
        self.now - start
    }

    pub fn title(&self) -> String {
        self.app.title(WindowRole::Net)
    }

    pub fn scene(&self) -> Scene {
        self.app.frame(WindowRole::Solid)
    }

    /// The words in the solid's window.
    pub fn text(&self) -> String {
        self.scene()
            .words()
            .into_iter()
            .filter(|words| !words.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        assert!(self.text().contains(words), "{words:?} is not in {:?}", self.text());
    }

    /// The turns made, in standard notation.
    pub fn turns(&self) -> String {
        let made = self.game().timeline().made().iter().map(|entry| entry.timed.turn);
        crate::notation::write(&made.collect::<Vec<_>>(), self.game().size())
    }
}
