//! Watching a finished game, while the player's own waits.

use std::time::Duration;

use super::Play;
use super::playback::Playback;
use crate::app::context::Context;
use crate::game::{Aid, Attempt, Clock, Game, Log, Script, TimelineEntry};

impl Play {
    pub fn start_replay(&mut self, attempt: &Attempt, cx: &mut Context) {
        let log = Log { start: attempt.start.clone(), practice: true, moves: Vec::new() };
        self.shelve_for(Game::from_log(log, &[], None, None), cx);
        self.forfeit(Aid::Hint, cx.now);
        let turns = TimelineEntry::scripted(Script::Replay, attempt.played.iter().copied());
        if self.game.lay(turns).is_ok() {
            let mut clock = Clock::default();
            clock.run(cx.now);
            self.playback = Playback::Timed(clock);
        }
    }

    /// The attempt's clock at the last turn made.
    pub fn replay_time(&self) -> Duration {
        let last = self.game.timeline().made().last();
        Duration::from_millis(last.map_or(0, |entry| entry.timed.millis).into())
    }
}
