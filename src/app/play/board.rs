//! A game as it is seen to move: its turns, their animation, playback and the pause.

use std::time::{Duration, Instant};

use super::animation::{Animation, FRAME, Sweep};
use super::playback::{Due, Playback};
use crate::app::context::Context;
use crate::draw::view::Tilt;
use crate::game::{Cue, Game, Locked, Script, TimedTurn, TimelineEntry};

pub const CELEBRATION: Duration = Duration::from_millis(2200);

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveSource {
    Player,
    Undo,
    Machine,
}

impl MoveSource {
    /// Of a turn that lies ready on the timeline, when it is played.
    fn of(cue: Option<&Cue>) -> Self {
        match cue.map(|cue| &*cue.script) {
            Some(Script::Plan(_) | Script::Replay) => Self::Machine,
            Some(Script::Typed(_)) | None => Self::Player,
        }
    }
}

/// The position has changed.
#[derive(Clone, Copy)]
pub struct Moved {
    pub source: MoveSource,
    pub was_solved: bool,
}

pub struct Board {
    game: Game,
    playback: Playback,
    animation: Animation,
    celebrating_since: Option<Instant>,
    is_paused: bool,
}

impl Board {
    pub(super) fn new(game: Game) -> Self {
        let (animation, celebrating_since, is_paused) = Default::default();
        Self { game, playback: Playback::Stopped, animation, celebrating_since, is_paused }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Not for turns, which must be seen to be made.
    pub(super) fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    pub fn animation(&self) -> &Animation {
        &self.animation
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_playing(&self) -> bool {
        !matches!(self.playback, Playback::Stopped)
    }

    /// How far the celebration of a solve has come, from 0 to 1.
    pub fn celebration(&self, now: Instant) -> Option<f32> {
        self.celebrating_since.map(|since| (now - since).div_duration_f32(CELEBRATION))
    }

    /// The comment on the typed turn that is being made, or is next.
    pub fn comment(&self) -> Option<&str> {
        let timeline = self.game.timeline();
        let last = timeline.made().last().filter(|_| self.animation.is_running());
        last.or(timeline.ahead().first())?.cue.as_ref()?.comment()
    }

    /// A hand has taken hold of a layer, so the picture must be up to date.
    pub fn end_animation(&mut self) {
        self.animation = Animation::default();
    }

    /// Shows layers that were let go of falling back.
    pub fn let_fall(&mut self, tilt: Tilt, cx: &mut Context) {
        self.animation.push(Sweep::falling_back(tilt), cx.preferences.pace(), cx.now);
    }

    pub fn stop_playing(&mut self) {
        self.playback = Playback::Stopped;
    }

    /// Says whether the game was paused.
    pub fn resume(&mut self) -> bool {
        std::mem::take(&mut self.is_paused)
    }

    pub(super) fn toggle_pause(&mut self) {
        self.stop_playing();
        self.end_animation();
        self.is_paused = !self.is_paused;
    }

    pub(super) fn come_to_rest(&mut self) {
        self.stop_playing();
        self.end_animation();
        (self.celebrating_since, self.is_paused) = (None, false);
    }

    pub(super) fn celebrate(&mut self, now: Instant) {
        self.celebrating_since = Some(now);
    }

    pub(super) fn play(&mut self, playback: Playback) {
        self.playback = playback;
    }

    pub(super) fn play_from_here(&mut self, now: Instant) {
        self.play(Playback::resuming(self.game.timeline(), now));
    }

    /// Returns also the entries ahead that it cut off.
    pub(super) fn make(
        &mut self,
        timed: TimedTurn,
        from: f32,
        cx: &Context,
    ) -> Result<(Moved, Vec<TimelineEntry>), Locked> {
        let moved = self.about_to_move(MoveSource::Player);
        let cut = self.game.make(timed, cx.now)?;
        self.animation.push_at_once(Sweep::of(timed, from), cx.preferences.pace(), cx.now);
        Ok((moved, cut))
    }

    fn about_to_move(&mut self, source: MoveSource) -> Moved {
        self.celebrating_since = None;
        Moved { source, was_solved: self.game.cube().is_solved() }
    }

    /// Takes a turn back, or makes the next one on the timeline, and shows that in some time.
    pub(super) fn step(
        &mut self,
        source: MoveSource,
        pace: Duration,
        now: Instant,
    ) -> Option<Moved> {
        let moved = self.about_to_move(source);
        let timed =
            if source == MoveSource::Undo { self.game.undo(now) } else { self.game.redo(now) };
        self.animation.push(Sweep::of(timed?, 0.0), pace, now);
        Some(moved)
    }

    /// Goes to where so many turns are made, or all. A single step is animated.
    pub(super) fn seek(&mut self, target: usize, cx: &Context) -> Option<Moved> {
        let timeline = self.game.timeline();
        let (cursor, target) = (timeline.cursor(), target.min(timeline.entries().len()));
        let last_cue = target.checked_sub(1).and_then(|last| timeline.entries()[last].cue.as_ref());
        let source = if target < cursor { MoveSource::Undo } else { MoveSource::of(last_cue) };
        match target.abs_diff(cursor) {
            0 => None,
            1 => self.step(source, cx.preferences.pace(), cx.now),
            _ => {
                let moved = self.about_to_move(source);
                self.game.seek(target, cx.now);
                self.end_animation();
                Some(moved)
            }
        }
    }

    /// Makes what the playback has come to.
    pub(super) fn play_on(&mut self, cx: &Context) -> Option<Moved> {
        let (timeline, is_turning) = (self.game.timeline(), self.animation.is_running());
        match self.playback.take_due(timeline, (cx.preferences.pace(), is_turning), cx.now)? {
            Due::One(pace) => self.step(MoveSource::of(timeline.next_cue()), pace, cx.now),
            Due::Several(due) => self
                .seek(timeline.cursor().saturating_add(due), cx)
                .inspect(|_| self.end_animation()),
        }
    }

    /// Only a replay can fall behind by more than what one step makes.
    pub(super) fn is_replaying(&self) -> bool {
        matches!(self.playback, Playback::Timed(_))
    }

    pub(super) fn tick(&mut self, now: Instant) {
        self.animation.advance(now);
        self.celebrating_since.take_if(|since| now - *since >= CELEBRATION);
    }

    /// None if nothing moves until there is input.
    pub(super) fn next_tick_in(&self, now: Instant) -> Option<Duration> {
        let is_moving = self.animation.is_running() || self.celebrating_since.is_some();
        is_moving.then_some(FRAME).or(self.playback.next_turn_in(self.game.timeline(), now))
    }
}
