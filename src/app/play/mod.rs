//! The game in play, with the solver's help, the animation, and the games that came before it.

mod animation;
mod daily;
mod discarded;
mod draft;
mod exercises;
mod focus;
mod pausing;
mod playback;
mod replay;
mod shelf;
mod switching;
mod turning;
mod tutor;

use std::time::{Duration, Instant};

use animation::Animation;
use discarded::Discards;
pub use draft::Draft;
pub use exercises::{DrillChoice, Drilling, Example};
use exercises::{Purpose, Schedules};
pub use focus::Focus;
use playback::Playback;
use shelf::Shelved;
use tutor::Tutor;
pub use tutor::{Assistance, Lesson, Slip};

use super::context::Context;
use crate::config::Settings;
use crate::cube::Random;
use crate::game::{DailyNote, Game};
use crate::input::WideDepth;

pub const FRAME: Duration = Duration::from_micros(16_667);
pub const CELEBRATION: Duration = Duration::from_millis(2200);

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MoveSource {
    Player,
    Undo,
    Machine,
}

pub struct Play {
    game: Game,
    /// Goes up with each new game.
    serial: u64,
    purpose: Purpose,
    schedules: Schedules,
    discards: Discards,
    shelved: Option<Shelved>,
    daily_notes: Vec<DailyNote>,
    is_paused: bool,
    /// Whether any window is on the screen.
    is_on_screen: bool,
    random: Random,
    wide_depth: WideDepth,
    tutor: Tutor,
    playback: Playback,
    animation: Animation,
    celebrating_since: Option<Instant>,
}

impl Play {
    pub fn new(game: Game, settings: &Settings, random: Random) -> Self {
        Self {
            tutor: Tutor::new(
                settings.solver,
                (!settings.solver_is_remembered).then(|| game.size()),
            ),
            game,
            serial: 0,
            purpose: Purpose::Game,
            schedules: Schedules::default(),
            discards: Discards::default(),
            shelved: None,
            daily_notes: Vec::new(),
            is_paused: false,
            is_on_screen: !settings.iconic,
            random,
            wide_depth: WideDepth::default(),
            playback: Playback::Stopped,
            animation: Animation::default(),
            celebrating_since: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn animation(&self) -> &Animation {
        &self.animation
    }

    /// How far the celebration of a solve has come, from 0 to 1.
    pub fn celebration(&self, now: Instant) -> Option<f32> {
        self.celebrating_since.map(|since| (now - since).div_duration_f32(CELEBRATION))
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.animation.advance(cx.now);
        self.celebrating_since.take_if(|since| cx.now - *since >= CELEBRATION);
        self.play_on(cx);
        if self.next_drill_in(cx.now) == Some(Duration::ZERO) {
            self.next_drill(cx);
        }
    }

    /// None if nothing changes until there is input.
    pub fn next_tick_in(&self, now: Instant) -> Option<Duration> {
        if self.animation.is_running() || self.celebrating_since.is_some() {
            return Some(FRAME);
        }
        if self.search_percent().is_some() {
            return Some(Duration::from_millis(100));
        }
        let due = self.next_turn_in(now).or(self.next_drill_in(now));
        due.or_else(|| self.game.timer()?.next_second_in(now))
    }
}
