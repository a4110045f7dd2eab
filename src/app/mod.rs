//! The game as the player meets it: input and time in, pictures and effects out.

mod actions;
mod animation;
mod events;
mod frame;
mod input;
mod pages;
mod paint;
mod plan;
mod prompt;
mod replay;
mod shelf;
mod status;
#[cfg(test)]
mod tests;
mod turning;
mod tutor;

use std::time::{Duration, Instant};

use animation::Animation;
pub use events::{Effect, Input, Pane, Pointer, Reply, Selection};
use input::{Click, Drag};
use pages::Page;
use paint::Canvas;
use prompt::Prompt;
use replay::Replay;
use shelf::Shelf;
use tutor::Tutor;

use crate::config::{Bindings, Command, Key, Settings, WideDepth};
use crate::cube::{Random, Spot};
use crate::formats::scores::ScoreTable;
use crate::game::{Aid, Game, Snapshot};
use crate::notation::Dialect;
use crate::view::{Camera, Ink, Rect, Style};

const FRAME: Duration = Duration::from_micros(16_667);
const CELEBRATION: Duration = Duration::from_millis(2200);

/// What the keys and the status strip are busy with.
enum Mode {
    Playing,
    Typing(Prompt),
    Painting(Canvas),
    Replaying(Replay),
}

pub struct App {
    bindings: Bindings,
    style: Style,
    notation: Dialect,
    user: String,
    delay: u32,
    wide_depth: WideDepth,
    multi_click_millis: u32,
    sound: bool,

    game: Game,
    shelf: Shelf,
    scores: ScoreTable,
    random: Random,
    tutor: Tutor,
    mode: Mode,
    cancelled_painting: Option<Canvas>,
    page: Option<Page>,
    /// What was last entered at the prompt.
    last_typed: String,

    /// The end of the title, which says only what the original's would.
    comment: String,
    /// The status strip's last line, which says more.
    message: Option<(Ink, String)>,
    /// The stickers that a message about a fault speaks of.
    faulty: Vec<Spot>,

    /// By [`Pane`].
    areas: [Rect; 2],
    view: u8,
    camera: Camera,
    net_lit: bool,
    drag: Option<Drag>,
    last_click: Option<Click>,
    animation: Animation,
    celebrating_since: Option<Instant>,

    /// The time of the input or tick being handled.
    now: Instant,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(
        settings: &Settings,
        game: Game,
        user: String,
        style: Style,
        random: Random,
        now: Instant,
    ) -> Self {
        let tutor =
            Tutor::new(settings.solver, (!settings.solver_is_remembered).then(|| game.size()));
        let mut app = Self {
            bindings: settings.bindings.clone(),
            style,
            notation: settings.notation,
            user,
            delay: settings.delay,
            wide_depth: WideDepth::default(),
            multi_click_millis: settings.multi_click_millis,
            sound: settings.sound,
            game,
            shelf: Shelf::default(),
            scores: ScoreTable::default(),
            random,
            tutor,
            mode: Mode::Playing,
            cancelled_painting: None,
            page: None,
            last_typed: String::new(),
            comment: "Welcome".to_owned(),
            message: None,
            faulty: Vec::new(),
            areas: [Rect::default(); 2],
            view: settings.view.unwrap_or(1),
            camera: Camera::isometric(settings.view.unwrap_or(1)),
            net_lit: false,
            drag: None,
            last_click: None,
            animation: Animation::default(),
            celebrating_since: None,
            now,
            effects: Vec::new(),
        };
        app.tell(format!("Welcome. {}", app.advice(&Command::Help, "for help")));
        app
    }

    /// Says that an earlier run left a game unfinished.
    pub fn offer_unfinished(&mut self) {
        let restore = self.advice(&Command::Restore, "to bring back your unfinished game");
        self.tell(format!("Welcome. {} {restore}", self.advice(&Command::Help, "for help")));
    }

    pub fn handle(&mut self, input: Input, now: Instant) -> Vec<Effect> {
        self.now = now;
        match input {
            Input::Key(key, pointer) => self.key(&key, pointer),
            Input::Press { button, modifiers, pointer, millis } => {
                self.press(button, modifiers, pointer, millis)
            }
            Input::Release { button, modifiers, pointer } => {
                self.release(button, modifiers, pointer)
            }
            Input::Motion(pointer) => self.motion(pointer),
            Input::Crossed { inside, modifiers, pointer } => self.cross(inside, modifiers, pointer),
            Input::Resized { pane, width, height } => {
                self.areas[pane as usize] = Rect::new(0, 0, width.into(), height.into());
            }
            Input::Close => self.effects.push(Effect::Quit),
            Input::Tick => self.tick(),
            Input::Reply(reply) => self.reply(reply),
        }
        self.send_search();
        std::mem::take(&mut self.effects)
    }

    fn reply(&mut self, reply: Reply) {
        match reply {
            Reply::Saved(result) => self.saved(result),
            Reply::Loaded(result) => self.loaded(result),
            Reply::Recalled(result) => self.recalled(result),
            Reply::Pasted(result) => self.pasted(result),
            Reply::Scores(table) => self.scores = table,
            Reply::Bests(bests) => self.page = Some(Page::scores(bests)),
            Reply::Judged { is_record, trouble } => self.judged(is_record, trouble),
            Reply::Trouble(trouble) => self.complain(trouble),
            Reply::Searching { percent } => self.tutor.progress(percent),
            Reply::Found { ticket, result } => self.found(ticket, result),
        }
    }

    fn tick(&mut self) {
        self.animation.advance(self.now);
        self.celebrating_since.take_if(|since| self.now - *since >= CELEBRATION);
        self.play_on();
        self.replay_on();
    }

    /// How long after the last input or tick the next tick is due. None: sleep until input.
    pub fn patience(&self) -> Option<Duration> {
        if self.animation.is_running()
            || self.celebrating_since.is_some()
            || self.tutor.is_playing()
        {
            return Some(FRAME);
        }
        if self.tutor.is_searching() {
            return Some(Duration::from_millis(100));
        }
        if let Mode::Replaying(replay) = &self.mode {
            return replay.patience(self.now);
        }
        let clock = self.game.clock().filter(|clock| clock.is_running())?;
        Some(
            Duration::from_secs(1)
                - Duration::from_nanos(clock.elapsed(self.now).subsec_nanos().into()),
        )
    }

    /// The games to keep for the next run, the one to offer first at the end.
    pub fn unfinished(&self, now: Instant) -> Vec<Snapshot> {
        let current = (!matches!(self.mode, Mode::Replaying(_))).then_some(&self.game);
        let painting = match &self.mode {
            Mode::Painting(canvas) if canvas.is_begun() => {
                Some(self.game_from(canvas.cube.clone(), Aid::Painted))
            }
            _ => None,
        };
        self.shelf.unfinished(current).chain(&painting).map(|game| game.snapshot(now)).collect()
    }

    /// Puts a comment in the title and the strip; an empty one clears both.
    fn announce(&mut self, comment: impl Into<String>) {
        self.comment = comment.into();
        self.message = (!self.comment.is_empty()).then(|| (Ink::Accent, self.comment.clone()));
        self.faulty.clear();
    }

    fn tell(&mut self, message: impl Into<String>) {
        self.message = Some((Ink::Text, message.into()));
    }

    fn complain(&mut self, message: impl Into<String>) {
        self.message = Some((Ink::Alert, message.into()));
    }

    /// "Press ? for help.", or nothing if the action has no key.
    fn advice(&self, action: &Command, purpose: &str) -> String {
        self.bindings
            .key_for(action)
            .map(|key| format!("Press {key} {purpose}."))
            .unwrap_or_default()
    }
}
