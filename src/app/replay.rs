//! Playing back a finished attempt.

use std::time::{Duration, Instant};

use xkeysym::key;

use super::turning::Hand;
use super::{App, Key, Mode};
use crate::config::Command;
use crate::game::{Attempt, Clock, Game, Log, TimedMove};

/// Time to see the scramble before the first move.
const LEAD: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct Replay {
    pub number: usize,
    pub timeline: Vec<TimedMove>,
    /// How many of its moves have been made.
    pub made: usize,
    clock: Clock,
}

impl Replay {
    fn due(&self, index: usize) -> Option<Duration> {
        Some(LEAD + Duration::from_millis(self.timeline.get(index)?.millis.into()))
    }

    pub fn is_paused(&self) -> bool {
        !self.clock.is_running()
    }

    /// The attempt's clock at the last move made.
    pub fn time(&self) -> Duration {
        self.made
            .checked_sub(1)
            .and_then(|last| self.due(last))
            .map_or(Duration::ZERO, |due| due - LEAD)
    }

    pub fn patience(&self, now: Instant) -> Option<Duration> {
        let due = self.due(self.made).filter(|_| !self.is_paused())?;
        Some(due.saturating_sub(self.clock.elapsed(now)))
    }

    fn pause_at(&mut self, made: usize) {
        self.made = made;
        self.clock = Clock::stopped_at(LEAD + self.time());
    }
}

impl App {
    pub fn start_replay(&mut self, number: usize, attempt: Attempt) {
        let log = Log { start: attempt.start, practice: true, moves: Vec::new() };
        self.game = Game::from_log(log, None, None);
        let mut clock = Clock::default();
        clock.run(self.now);
        self.enter(Mode::Replaying(Replay { number, timeline: attempt.timeline, made: 0, clock }));
    }

    pub(super) fn replay_on(&mut self) {
        while let Mode::Replaying(replay) = &mut self.mode
            && replay.patience(self.now) == Some(Duration::ZERO)
        {
            let next = replay.timeline[replay.made].made;
            replay.made += 1;
            self.make(&[next], Hand::Machine);
        }
    }

    /// Whether the key had a meaning here.
    pub(super) fn replay_key(&mut self, key: &Key, actions: &[Command]) -> bool {
        let Mode::Replaying(replay) = &mut self.mode else { return false };
        if key.is(&[key::space]) {
            if replay.is_paused() {
                replay.clock.run(self.now)
            } else {
                replay.clock.stop(self.now)
            }
        } else if key.is(&[key::Right, key::KP_Right]) || actions == [Command::Redo] {
            if let Some(&TimedMove { made, .. }) = replay.timeline.get(replay.made) {
                replay.pause_at(replay.made + 1);
                self.make(&[made], Hand::Machine);
            }
        } else if key.is(&[key::Left, key::KP_Left]) || actions == [Command::Undo] {
            replay.pause_at(replay.made.saturating_sub(1));
            self.undo();
        } else if key.is(&[key::Escape]) {
            self.enter(Mode::Playing);
        } else {
            return false;
        }
        true
    }
}
