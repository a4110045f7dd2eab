//! Playing the turns that lie ahead on the timeline.

use std::time::{Duration, Instant};

use super::turning::source_of;
use super::{FRAME, Play};
use crate::app::context::Context;
use crate::game::{Aid, Clock, Locked, Script, TimedTurn, TimelineEntry};
use crate::notation::{Annotated, Workload};

/// Time to see the scramble before a replay's first move.
const LEAD: Duration = Duration::from_secs(1);
/// More turns than this are hurried, so that at the usual speed any number takes under a minute.
const MOST_UNHURRIED: f64 = 225.0;

#[derive(Clone, Copy, Debug)]
pub enum Playback {
    Stopped,
    /// At the set speed. `turns` were to be played, and the last one was due `since`.
    Paced {
        turns: usize,
        since: Instant,
    },
    /// At the pace at which they were once played.
    Timed(Clock),
}

impl Play {
    pub fn is_playing(&self) -> bool {
        !matches!(self.playback, Playback::Stopped)
    }

    pub fn stop_playing(&mut self) {
        self.playback = Playback::Stopped;
    }

    pub fn start_playing(&mut self, cx: &mut Context) {
        self.playback = match self.next_script() {
            Some(Script::Replay) => {
                let mut clock = Clock::stopped_at(LEAD + self.replay_time());
                clock.run(cx.now);
                Playback::Timed(clock)
            }
            _ => Playback::Paced { turns: self.game.timeline().ahead().len(), since: cx.now },
        };
    }

    /// Lays typed turns on the timeline and plays them.
    pub fn play_typed(&mut self, typed: Annotated, cx: &mut Context) -> Result<(), String> {
        let Annotated { turns, comments } = typed;
        let size = self.game.size();
        // The game must stay one that can be saved and read again.
        let so_far = Workload::of_moves(size, &self.game.log().moves);
        let total = turns.iter().fold(so_far, |sum, &turn| sum + Workload::of_turn(size, turn));
        total
            .checked()
            .map_err(|refusal| format!("With the moves already made, that is {refusal}"))?;
        if turns.is_empty() {
            return Ok(());
        }
        let timed = turns.iter().map(|&turn| TimedTurn::of_turn(size, turn));
        match self.game.lay(TimelineEntry::scripted(Script::Typed(comments), timed)) {
            Ok(_) if cx.preferences.pace().is_zero() => {
                self.game.forfeit(Aid::Typed, cx.now);
                self.seek(usize::MAX, cx);
            }
            Ok(_) => {
                self.game.forfeit(Aid::Typed, cx.now);
                self.start_playing(cx);
                self.play_on(cx);
            }
            Err(Locked) => Self::ask_for_randomize(cx),
        }
        Ok(())
    }

    /// The comment on the typed turn that is being made, or is next.
    pub fn comment(&self) -> Option<&str> {
        let timeline = self.game.timeline();
        let last = timeline.made().last().filter(|_| self.animation.is_running());
        last.or(timeline.ahead().first())?.cue.as_ref()?.comment()
    }

    pub(super) fn next_turn_in(&self, now: Instant) -> Option<Duration> {
        match self.playback {
            Playback::Stopped => None,
            Playback::Paced { .. } => Some(FRAME),
            Playback::Timed(clock) => {
                let millis = self.game.timeline().ahead().first()?.timed.millis;
                let due = LEAD + Duration::from_millis(millis.into());
                Some(due.saturating_sub(clock.elapsed(now)))
            }
        }
    }

    pub(super) fn play_on(&mut self, cx: &mut Context) {
        let pace = cx.preferences.pace();
        match self.playback {
            Playback::Stopped => {}
            Playback::Timed(_) => {
                while self.next_turn_in(cx.now) == Some(Duration::ZERO) {
                    self.advance(source_of(self.next_cue()), pace, cx);
                }
            }
            Playback::Paced { since, .. } if cx.now < since => {}
            Playback::Paced { turns, since } => {
                let haste = (MOST_UNHURRIED / turns.max(1) as f64).min(1.0);
                let each = pace.max(FRAME).mul_f64(haste).max(Duration::from_nanos(1));
                if haste < 1.0 && each < 3 * FRAME {
                    let due = (cx.now - since).div_duration_f64(each).floor();
                    self.playback = Playback::Paced { turns, since: since + each.mul_f64(due) };
                    self.seek(self.game.timeline().cursor().saturating_add(due as usize), cx);
                    self.end_animation();
                } else if !self.animation.is_running() {
                    self.playback = Playback::Paced { turns, since: cx.now };
                    self.advance(source_of(self.next_cue()), pace.mul_f64(haste), cx);
                }
            }
        }
        if self.game.timeline().ahead().is_empty() {
            self.stop_playing();
        }
    }
}
