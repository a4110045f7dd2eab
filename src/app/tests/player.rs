//! The app with a clock of its own, and an outside world that answers at once.

use std::path::Path;
pub use std::time::Duration;
use std::time::Instant;

use itertools::Itertools;
pub use xkeysym::key;

use super::memory::Memory;
pub use super::memory::TODAY;
pub use crate::app::control::{Control, MenuId, Part, Site};
use crate::app::layout::Sheet;
pub use crate::app::model::Activity;
use crate::app::overlays::Overlay;
use crate::app::play::{ActiveGame, Drill};
pub use crate::app::views::View;
pub use crate::app::*;
pub use crate::config::Settings;
pub use crate::cube::{Cube, Face, Move, Puzzle, Random, Size, Spot, Turn};
pub use crate::draw::scene::{Point, Rect, Scene, Shape};
use crate::draw::text::Fonts;
use crate::draw::view::Surface;
pub use crate::game::{Aid, Game, Log, Snapshot};
pub use crate::input::{Command, GameCommand, HandCommand, Key, Modifiers, Page, TutorCommand};
use crate::photos::Photo;
use crate::records::{HidingLine, Overview, Ranking, Venue, Verdict, attempts};
pub use crate::solver::samples::{position, solve_from};
pub use crate::solver::{SearchControl, Solver};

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
    pub disk: Memory,
    millis: u32,
}

impl Player {
    pub fn new(size: &str) -> Self {
        Self::with(size, |_| {})
    }

    /// Its turns take no time.
    pub fn instant(size: &str) -> Self {
        Self::with(size, |settings| settings.delay = 0)
    }

    /// Outside practice, on a cube that is soon solved.
    pub fn competitor() -> Self {
        Self::with("2", |settings| (settings.practice, settings.delay) = (false, 0))
    }

    pub fn with(size: &str, change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = Settings::for_tests();
        change(&mut settings);
        Self::on(Memory::default(), size.parse().unwrap(), settings)
    }

    /// The next run, after this one was killed.
    pub fn killed(&self) -> Self {
        Self::on(self.disk.after_kill(), self.game().size(), self.model().settings().clone())
    }

    /// The next run, after this one has quit.
    pub fn restarted(&mut self) -> Self {
        self.app.close(self.now).unwrap();
        self.killed()
    }

    fn on(disk: Memory, size: Size, settings: Settings) -> Self {
        let screen = Screen { scale: 1.0, is_mono: settings.mono, ..Screen::default() };
        let look = Look::new(screen, Fonts::for_tests(), &settings);
        let game = Game::cleared(Puzzle::plain(size), settings.practice);
        let (preferences, now) =
            (Preferences::new(settings, look, "amy".to_owned(), size), Instant::now());
        let cx = Context::new(preferences, Box::new(disk.clone()), Box::new(disk.clone()), now);
        let app = App::new(game, Opening::Game, Random::from_seed(5 + disk.contents().writes), cx);
        let pointer =
            Pointer { window: WindowRole::Net, at: Point::default(), modifiers: Modifiers(0) };
        let mut player = Self {
            app,
            now,
            pointer,
            effects: Vec::new(),
            is_slow: false,
            history: Vec::new(),
            disk,
            millis: 0,
        };
        player.input(Input::Resized { window: WindowRole::Net, width: 300, height: 400 });
        player.resize(650, 620);
        player
    }

    pub fn model(&self) -> &Model {
        self.app.model()
    }

    pub fn active(&self) -> &ActiveGame {
        self.model().active()
    }

    pub fn game(&self) -> &Game {
        self.model().game()
    }

    pub fn hint(&self) -> Option<Turn> {
        self.active().hint()
    }

    pub fn drill(&self) -> &Drill {
        self.active().kind().drill().unwrap()
    }

    pub fn top(&self) -> Option<&dyn Overlay> {
        self.app.dispatcher.overlays().top()
    }

    pub fn sheet(&self, window: WindowRole) -> Sheet {
        self.app.dispatcher.arrangement().sheet(window)
    }

    pub fn surfaces(&self, view: View) -> Vec<Surface> {
        self.app.dispatcher.arrangement().views().surfaces(view).to_vec()
    }

    pub fn surface(&self, view: View, face: Face) -> Surface {
        self.surfaces(view).into_iter().find(|one| one.face == face).unwrap()
    }

    pub fn snapshot(&self) -> Snapshot {
        self.game().clone().take_snapshot(self.now)
    }

    /// What would be kept if it quit now, the one to offer first at the end.
    pub fn unfinished(&mut self) -> Vec<Snapshot> {
        self.restarted().disk.games()
    }

    pub fn remembered(&self) -> Vec<String> {
        self.disk.contents().remembered.clone()
    }

    /// As a button would.
    pub fn run(&mut self, command: impl Into<Command>) {
        self.app.dispatcher.run_from_widget(command);
        self.input(Input::Tick);
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.input(Input::Resized { window: WindowRole::Solid, width, height });
    }

    pub fn input(&mut self, input: Input) {
        for effect in self.app.handle(input, self.now) {
            match effect {
                Effect::Start(_, Task::Search(_)) if !self.is_slow => self.answer(effect),
                Effect::Start(_, Task::ReadRecords(query)) => self.read_records(query.venue, None),
                Effect::Start(ticket, Task::ReadPhotos(task)) => {
                    let files = self.disk.contents().files.clone();
                    let open = |path: &Path| {
                        Photo::new(&path.to_string_lossy(), files.get(path).ok_or("no such file")?)
                    };
                    let findings = task.run(|path| Ok(vec![path.to_owned()]), open);
                    self.reply(Reply::Done(ticket, Answer::Photos(findings)));
                }
                Effect::Start(ticket, Task::Review(solve, by)) => {
                    let review = crate::review::Review::new(&solve, by);
                    self.reply(Reply::Done(ticket, Answer::Review(review)));
                }
                Effect::Reveal => {}
                other => self.effects.push(other),
            }
        }
    }

    pub fn answer(&mut self, start: Effect) {
        let control = SearchControl::default();
        self.reply(match start {
            Effect::Start(ticket, Task::Search(task)) => {
                Reply::Done(ticket, Answer::Solution(task.run(&control)))
            }
            Effect::Start(ticket, Task::FindScramble(task)) => {
                Reply::Done(ticket, Answer::Scramble(task.run(&control)))
            }
            other => panic!("{other:?} is no search"),
        });
    }

    /// Nobody is ranked in any contest but the first.
    pub fn read_records(&mut self, elsewhere: Option<Venue>, verdict: Option<Verdict>) {
        let (mut ranking, mut entries) = (Ranking::default(), Vec::new());
        for (index, line) in self.history.iter().enumerate() {
            let entry = attempts::read_entry(line, index + 1).unwrap();
            if elsewhere.is_none() {
                ranking.take_attempt(&entry, line).unwrap();
            }
            entries.push(entry);
        }
        let hiding = self.disk.contents().hiding.clone();
        let hiding = hiding.iter().map(|line| HidingLine::read(line).unwrap());
        let entries = crate::records::session(entries, Vec::new(), &hiding.collect::<Vec<_>>());
        let overview = Overview {
            venue: elsewhere.unwrap_or(Venue::Private),
            venues: vec![Venue::Private, Venue::Machine],
            ..Overview::new(ranking, entries, self.app.user(), TODAY)
        };
        self.reply(Reply::Done(Ticket(0), Answer::Records(Box::new(overview), verdict)));
    }

    pub fn reply(&mut self, reply: Reply) {
        self.input(Input::Reply(reply));
    }

    pub fn paste(&mut self, text: &str) {
        self.reply(Reply::Pasted(Ok(text.to_owned())));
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
        self.surface(view, spot.face).middle(spot)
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

    /// In the solid's window.
    pub fn click_at(&mut self, at: Point) {
        self.move_to(WindowRole::Solid, at);
        self.click(1);
    }

    /// In the net.
    pub fn click_sticker(&mut self, spot: Spot) {
        self.point_at(spot);
        self.click(1);
    }

    /// In one motion.
    pub fn drag(&mut self, window: WindowRole, from: Point, to: Point) {
        self.move_to(window, from);
        self.press(1);
        self.move_to(window, to);
        self.release(1);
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
                .filter(|_| self.top().is_none());
            match title.map(|index| self.place_of(&Control::Opener(MenuId::Bar(index)))) {
                Some(place) => self.move_to(WindowRole::Solid, place.centre()),
                None => self.hover_over(label),
            }
            self.click(1);
        }
    }

    pub fn place_of(&self, control: &Control) -> Rect {
        self.sheet(WindowRole::Solid).find(control).unwrap().rect
    }

    pub fn side_panel(&self) -> Rect {
        self.place_of(&self.app.dispatcher.arrangement().panel_scroller.clone().into())
    }

    pub fn click_on(&mut self, control: &Control) {
        self.click_at(self.place_of(control).centre());
    }

    pub fn make(&mut self, made: Move) {
        self.point_at(made.spot);
        let arrow = [key::Up, key::Right, key::Down, key::Left][made.direction.index()];
        self.chord(arrow, if made.whole { CONTROL } else { 0 });
    }

    pub fn twist(&mut self, face: Face, clockwise: bool) {
        self.make(Move::twist(self.game().size(), face, clockwise, false));
    }

    /// As a bound key would, from standard notation.
    pub fn make_moves(&mut self, text: &str) {
        self.run(HandCommand::Moves(text.to_owned()));
    }

    /// Randomizes, and turns the top face.
    pub fn begin_attempt(&mut self) {
        self.keys("z");
        self.twist(Face::Up, true);
    }

    /// For a puzzle that is one turn from solved.
    pub fn solving_turn(&self) -> Turn {
        let solves = |&turn: &Turn| self.game().cube().after([turn]).is_solved();
        Turn::all_single(self.game().size()).find(solves).unwrap()
    }

    pub fn load(&mut self, log: Log) {
        self.disk.contents().log = Some(log);
        self.keys("r");
    }

    pub fn wait(&mut self, time: Duration) {
        self.now += time;
        self.input(Input::Tick);
    }

    /// Gives the app its frames until nothing moves, and returns how long that took.
    pub fn watch(&mut self) -> Duration {
        let start = self.now;
        while self.active().board().is_playing() || self.active().board().animation().is_running() {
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
        self.scene().words().into_iter().filter(|words| !words.is_empty()).join(" ")
    }

    pub fn says(&self, words: &str) -> bool {
        self.text().contains(words)
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        assert!(self.says(words), "{words:?} is not in {:?}", self.text());
    }

    /// The turns made, in standard notation.
    pub fn turns(&self) -> String {
        let made = self.game().timeline().made().iter().map(|entry| entry.timed.turn);
        crate::notation::write(&made.collect::<Vec<_>>(), self.game().size())
    }
}
