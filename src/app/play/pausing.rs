//! A game's time runs while its position can be seen, and at no other time.

use super::Play;
use crate::app::context::Context;
use crate::game::Timer;

impl Play {
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_timed(&self) -> bool {
        self.is_paused || self.drill().is_some() || self.game.timer().is_some_and(Timer::is_running)
    }

    pub fn toggle_pause(&mut self, cx: &mut Context) {
        self.stop_solver(cx);
        self.stop_playing();
        self.end_animation();
        self.is_paused = !self.is_paused;
        cx.status.message = None;
    }

    /// Says whether the game was paused.
    pub fn resume(&mut self) -> bool {
        std::mem::take(&mut self.is_paused)
    }

    pub fn set_on_screen(&mut self, is_on_screen: bool) {
        self.is_on_screen = is_on_screen;
    }

    /// Looking at a copy of a game is looking at the game, so its time runs too.
    pub fn keep_time(&mut self, cx: &mut Context) {
        let shown = (self.is_on_screen && !self.is_paused).then_some(self.game.family);
        self.purpose.set_visible(shown.is_some(), cx.now);
        let shelved = self.shelved.as_mut().map(|shelved| {
            shelved.purpose.set_visible(false, cx.now);
            &mut shelved.game
        });
        for game in self.discards.games().chain(shelved).chain([&mut self.game]) {
            game.set_visible(shown == Some(game.family), cx.now);
        }
    }
}
