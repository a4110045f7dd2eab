//! The game as the player meets it: input and time in, scenes and effects out.
//!
//! `App` only routes. `KeyRouter` and `Mouse` make commands of input, the `Dispatcher` takes each to the
//! part of the `Model` that owns it, and `Frames` shows the result.

mod chrome;
mod context;
mod control;
mod dispatcher;
mod events;
mod frames;
mod hand;
mod keys;
mod layout;
mod learners;
mod look;
mod menus;
mod model;
mod mouse;
mod objection;
mod overlays;
mod pages;
mod photo_task;
mod play;
mod preferences;
mod real_cube;
mod records;
mod reviews;
mod sharing;
mod stake;
mod status;
mod storage;
mod swing;
mod tasks;
#[cfg(test)]
mod tests;
mod viewport;
mod views;
mod welcome;

use std::time::{Duration, Instant};

pub use context::Context;
use dispatcher::Dispatcher;
pub use events::{Effect, Input, LoadedFont, Pointer, Reply, Selection, WindowRole};
use frames::Frames;
use keys::KeyRouter;
pub use look::{Look, Screen, WINDOW_SIZE};
use model::Model;
use mouse::Mouse;
use overlays::ReplayBar;
pub use photo_task::Photos;
pub use preferences::Preferences;
pub use storage::{FolderListing, PathKind, Storage};
pub use tasks::{Answer, Entrants, RecordsQuery, Task, Ticket};

use crate::cube::{Puzzle, Random};
use crate::draw::scene::{Frame, Scene};
use crate::game::{Attempt, Game};
use crate::input::{DrillChoice, GameCommand, Layout, Start, WindowCommand};
use crate::solver::Solver;

pub struct App {
    dispatcher: Dispatcher,
    keyboard: KeyRouter,
    mouse: Mouse,
    frames: Frames,
}

/// What the first game is for.
pub enum Opening {
    Game,
    /// There is a kept game too.
    GameOrKept,
    /// It is today's puzzle, and makes way for a game of that which was begun.
    Daily(Puzzle),
    /// It is a drill's first position, of some case.
    Drill(DrillChoice, Option<usize>),
    /// It makes way for a method's course.
    Course(Solver),
    /// It waits while an attempt of the history, which has this number, is watched.
    Replay(usize, Box<Attempt>),
    /// It was read from photos, and is to be checked against them.
    RealCube(Box<Photos>),
}

impl App {
    pub fn new(game: Game, opening: Opening, random: Random, cx: Context) -> Self {
        let mut dispatcher = Dispatcher::new(Model::new(game, random, cx));
        let Model { play, dealer, cx, .. } = dispatcher.model_mut();
        match opening {
            Opening::Game => {}
            Opening::RealCube(photos) => dispatcher.show_photos(*photos),
            Opening::GameOrKept => cx.status.info("Game ▸ Unfinished games has the one you left."),
            Opening::Daily(puzzle) => dealer.start(Start::Daily(puzzle), play, cx),
            Opening::Drill(choice, case) => dealer.adopt_drill(choice, case, play, cx),
            Opening::Course(method) => dealer.run(&GameCommand::Course(method), false, play, cx),
            Opening::Replay(number, attempt) => {
                dispatcher.open(Box::new(ReplayBar::of_own(number, *attempt, false)));
            }
        }
        let (keyboard, mouse, frames) = Default::default();
        Self { dispatcher, keyboard, mouse, frames }
    }

    /// Opens the welcome panel, without reading the kept games.
    pub fn welcome(&mut self, has_kept_game: bool) {
        self.dispatcher.open_welcome(has_kept_game);
    }

    pub fn handle(&mut self, input: Input, now: Instant) -> Vec<Effect> {
        let Self { dispatcher, keyboard, mouse, frames } = self;
        dispatcher.model_mut().cx.now = now;
        let is_time_passing = matches!(input, Input::Tick | Input::Reply(Reply::Progress(..)));
        let is_motion = matches!(input, Input::Motion(_));
        let mut shows = !is_motion;
        match input {
            Input::Key(key, pointer) => {
                mouse.forget_click();
                keyboard.press(&key, pointer, dispatcher);
            }
            Input::Press { button, pointer, millis } => {
                mouse.press(button, pointer, millis, dispatcher)
            }
            Input::Release { button, pointer } => mouse.release(button, pointer, dispatcher),
            Input::Motion(pointer) => shows = mouse.motion(pointer, dispatcher),
            Input::Crossed { inside, pointer } => mouse.cross(inside, pointer, dispatcher),
            Input::Resized { window, width, height } => {
                dispatcher.model_mut().viewport.resize(window, width, height);
            }
            Input::Dropped(paths) => dispatcher.open_dropped(paths),
            Input::DroppedText(text) => dispatcher.take_dropped_text(&text),
            Input::Elsewhere => dispatcher.close_menu(),
            Input::OnScreen(is_on_screen) => {
                dispatcher.model_mut().play.set_on_screen(is_on_screen)
            }
            Input::Close => dispatcher.run_from_widget(WindowCommand::Quit),
            Input::Tick => {
                let Model { play, real_cube, cx, .. } = dispatcher.model_mut();
                play.active_mut().tick(cx);
                real_cube.tick(play, cx);
            }
            Input::Reply(reply) => dispatcher.deliver(reply),
        }
        dispatcher.end_input(mouse.is_holding());
        if !is_motion && !is_time_passing {
            mouse.update_hover(dispatcher);
        }
        frames.note_input(shows, is_time_passing);
        dispatcher.model_mut().cx.take_effects()
    }

    /// Whether anything has happened, since this was last asked, that calls for a frame.
    pub fn take_staleness(&mut self) -> bool {
        self.frames.take_staleness()
    }

    /// How long after the last input or tick the next tick is due. None: sleep until input.
    pub fn next_tick_in(&self) -> Option<Duration> {
        let model = self.model();
        let swing = model.viewport.is_swinging().then_some(play::FRAME);
        let own = || model.active().next_tick_in(model.cx.now);
        swing.or_else(own).into_iter().chain(model.real_cube.next_tick_in(model.cx.now)).min()
    }

    pub fn is_menu_open(&self) -> bool {
        self.dispatcher.overlays().menu().is_some()
    }

    pub fn is_turning(&self) -> bool {
        self.model().active().board().animation().is_running()
    }

    /// Whether nothing but the solid has changed since this was last asked.
    pub fn is_only_moving(&mut self) -> bool {
        self.frames.is_only_moving(self.dispatcher.model())
    }

    /// What a window shows at the last tick.
    pub fn frame(&self, window: WindowRole) -> Scene {
        self.frames.whole(window, self.dispatcher.arrangement(), &self.mouse)
    }

    /// For a window that has had a whole frame since more than the solid changed.
    pub fn moved_frame(&self, window: WindowRole) -> Frame {
        self.frames.moved(window, self.model())
    }

    /// What follows the program's name in a title.
    pub fn title(&self, window: WindowRole) -> String {
        let model = self.model();
        let dimensions = match (model.settings().layout, window) {
            (Layout::One, _) => "",
            (Layout::Two, WindowRole::Net) => "2d",
            (Layout::Two, WindowRole::Solid) => "3d",
        };
        let (game, record) = (model.game(), model.records.in_title(model.game()));
        let comment = model.cx.status.title_comment();
        format!("{dimensions}: {} @ ({}/{record}) - {comment}", game.size(), game.count())
    }

    pub fn user(&self) -> &str {
        self.model().user()
    }

    /// Keeps all that is unfinished for the next run, or says why it cannot.
    pub fn close(&mut self, now: Instant) -> Result<(), String> {
        let Model { play, cx, .. } = self.dispatcher.model_mut();
        cx.now = now;
        play.close(cx)
    }

    fn model(&self) -> &Model {
        self.dispatcher.model()
    }
}
