//! Watching a finished game, while the player's own waits.

use std::time::Duration;

use super::Play;
use super::discarded::Discard;
use super::playback::Playback;
use crate::app::context::Context;
use crate::game::{Aid, Attempt, Clock, Game, Log, Script, TimelineEntry};

impl Play {
    pub fn start_replay(&mut self, attempt: &Attempt, cx: &mut Context) {
        let log = Log { start: attempt.start.clone(), practice: true, moves: Vec::new() };
        let mut replay = Game::from_log(log, &[], None, None);
        replay.family = self.family_of(&replay);
        self.shelved = Some(self.switch_to(replay, cx));
        self.forfeit(Aid::Hint, cx.now);
        let turns = TimelineEntry::scripted(Script::Replay, attempt.played.iter().copied());
        if self.game.lay(turns).is_ok() {
            let mut clock = Clock::default();
            clock.run(cx.now);
            self.playback = Playback::Timed(clock);
        }
    }

    /// Returns to the player's own game, unless the replay was taken over.
    pub fn end_replay(&mut self, cx: &mut Context) {
        self.stop_playing();
        if let Some(own) = self.shelved.take() {
            self.switch_to(own, cx);
        }
    }

    /// Makes the replay the game in play.
    pub fn take_over(&mut self) {
        if let Some(own) = self.shelved.take().filter(Game::is_worth_keeping) {
            self.discards.add_wiped(Discard::Game(Box::new(own)));
        }
    }

    /// The attempt's clock at the last turn made.
    pub fn replay_time(&self) -> Duration {
        let last = self.game.timeline().made().last();
        Duration::from_millis(last.map_or(0, |entry| entry.timed.millis).into())
    }
}
