//! The game as the player meets it: input and time in, scenes and effects out.
//!
//! `App` only joins the parts, each of which owns its state. Keys and the pointer become commands
//! (`keys`, `pointer`, `hand`), commands act on the parts (`commands`), and `layout` shows them.

mod chrome;
mod commands;
mod context;
mod control;
mod events;
mod frame;
mod hand;
mod keys;
mod layout;
mod learning;
mod look;
mod menus;
mod model;
mod overlays;
mod play;
mod pointer;
mod preferences;
mod replies;
mod requests;
mod results;
mod sharing;
mod status;
mod swing;
mod tasks;
#[cfg(test)]
mod tests;
mod viewport;

use std::cell::Cell;
use std::time::{Duration, Instant};

use context::Context;
pub use events::{Effect, FolderListing, Input, LoadedFont, Pointer, Reply, Selection, WindowRole};
use frame::{SolidPlace, Surroundings};
pub use look::{Look, Screen, WINDOW_SIZE};
use model::{Activity, Model};
use overlays::Stack;
use play::Play;
use pointer::Mouse;
pub use preferences::Preferences;
use status::Status;
pub use tasks::SearchTask;
use viewport::Viewport;

use crate::cube::Random;
use crate::draw::widgets::Scroller;
use crate::game::{Game, Snapshot};
use crate::input::{KeyLayout, Layout};
use crate::records::Overview;
use crate::records::scores::ScoreTable;

pub struct App {
    state: State,
    overlays: Stack,
    mouse: Mouse,
    lesson_scroller: Scroller,
    /// What was last entered at the prompt.
    last_typed: String,
    /// The serial of the game whose verdict is being worked out.
    awaiting_verdict: Option<u64>,
    effects: Vec<Effect>,
    /// Whether the windows may no longer show how things are.
    is_stale: bool,
    /// As they were at the last frame; None after input.
    surroundings: Option<Surroundings>,
    solid_place: Cell<Option<SolidPlace>>,
}

/// All that overlays and chrome can read.
struct State {
    play: Play,
    viewport: Viewport,
    status: Status,
    preferences: Preferences,
    look: Look,
    scores: ScoreTable,
    records: Option<Box<Overview>>,
    /// The time of the input or tick being handled.
    now: Instant,
}

impl State {
    fn model(&self, activity: Activity) -> Model<'_> {
        let Self { play, viewport, status, preferences, look, scores, records, now } = self;
        let records = records.as_deref();
        Model { play, preferences, viewport, status, look, scores, records, activity, now: *now }
    }
}

impl App {
    pub fn new(
        preferences: Preferences,
        look: Look,
        game: Game,
        random: Random,
        now: Instant,
    ) -> Self {
        let settings = &preferences.settings;
        let state = State {
            play: Play::new(game, settings, random),
            viewport: Viewport::new(settings.view, settings.keys == KeyLayout::Speedcubing),
            status: Status { comment: "Welcome".to_owned(), ..Status::default() },
            preferences,
            look,
            scores: ScoreTable::default(),
            records: None,
            now,
        };
        Self {
            state,
            overlays: Stack::default(),
            mouse: Mouse::default(),
            lesson_scroller: Scroller::default(),
            last_typed: String::new(),
            awaiting_verdict: None,
            effects: Vec::new(),
            is_stale: true,
            surroundings: None,
            solid_place: Cell::new(None),
        }
    }

    /// Says that an earlier run left a game unfinished.
    pub fn offer_unfinished(&mut self) {
        self.state.status.info("Game ▸ Bring back has your unfinished game.");
    }

    pub fn handle(&mut self, input: Input, now: Instant) -> Vec<Effect> {
        self.state.now = now;
        self.is_stale |= !matches!(input, Input::Motion(_));
        if !matches!(input, Input::Tick | Input::Reply(Reply::Searching { .. })) {
            self.surroundings = None;
        }
        let may_move_controls = !matches!(
            input,
            Input::Motion(_) | Input::Tick | Input::Reply(Reply::Searching { .. })
        );
        match input {
            Input::Key(key, pointer) => self.key(&key, pointer),
            Input::Press { button, pointer, millis } => self.press(button, pointer, millis),
            Input::Release { button, pointer } => self.release(button, pointer),
            Input::Motion(pointer) => self.motion(pointer),
            Input::Crossed { inside, pointer } => self.cross(inside, pointer),
            Input::Resized { window, width, height } => {
                self.state.viewport.resize(window, width, height);
            }
            Input::Dropped(path) => self.dropped(path),
            Input::OnScreen(is_on_screen) => self.state.play.set_on_screen(is_on_screen),
            Input::Close => self.effects.push(Effect::Quit),
            Input::Tick => self.play(Play::tick),
            Input::Reply(reply) => self.reply(reply),
        }
        self.play(Play::send_search);
        self.steer_camera();
        if may_move_controls {
            self.update_hover();
        }
        std::mem::take(&mut self.effects)
    }

    /// Whether anything has happened, since this was last asked, that calls for a frame.
    pub fn take_staleness(&mut self) -> bool {
        std::mem::take(&mut self.is_stale)
    }

    /// How long after the last input or tick the next tick is due. None: sleep until input.
    pub fn next_tick_in(&self) -> Option<Duration> {
        let swing = self.state.viewport.is_swinging().then_some(play::FRAME);
        swing.or_else(|| self.state.play.next_tick_in(self.state.now))
    }

    /// What follows the program's name in a title.
    pub fn title(&self, window: WindowRole) -> String {
        let model = self.model();
        let dimensions = match (model.settings().layout, window) {
            (Layout::One, _) => "",
            (Layout::Two, WindowRole::Net) => "2d",
            (Layout::Two, WindowRole::Solid) => "3d",
        };
        let (size, count, record) =
            (model.game().size(), model.game().count(), model.title_record());
        format!("{dimensions}: {size} @ ({count}/{record}) - {}", model.status.comment)
    }

    pub fn user(&self) -> &str {
        &self.state.preferences.user
    }

    /// The games to keep for the next run, the one to offer first at the end.
    pub fn unfinished(&self, now: Instant) -> Vec<Snapshot> {
        let mut games = self.state.play.unfinished(now);
        games.extend(
            self.overlays.draft().filter(|draft| draft.is_begun()).map(|draft| draft.snapshot(now)),
        );
        games
    }

    fn model(&self) -> Model<'_> {
        self.state.model(self.overlays.activity())
    }

    /// The one way to change the game in play. A drag does not outlive the game that it began on.
    fn play<T>(&mut self, act: impl FnOnce(&mut Play, &mut Context) -> T) -> T {
        let State { play, viewport, status, preferences, now, .. } = &mut self.state;
        let serial = play.serial();
        let mut cx = Context { now: *now, preferences, status, effects: &mut self.effects };
        let result = act(play, &mut cx);
        play.keep_time(&mut cx);
        play.keep_daily_notes(&mut cx);
        if play.serial() != serial {
            viewport.drag = None;
            viewport.wants_cubers_view = preferences.settings.keys == KeyLayout::Speedcubing;
            // The sidebar has use for them from the first game on, and start-up reads nothing.
            let has_sidebar = preferences.settings.layout == Layout::One;
            if has_sidebar && play.game().is_ranked() && self.state.records.is_none() {
                self.effects.push(Effect::ReadRecords);
            }
        }
        result
    }
}
