//! Notices when a timed attempt is given up: left for another game, or helped.

use super::context::Context;
use crate::game::{Attempt, Game};

#[derive(Default)]
pub struct Stake {
    /// As far as it had got, without its turns.
    attempt: Option<Attempt>,
}

impl Stake {
    /// `game` is the player's own, even while it is shelved. Says whether a DNF has been entered.
    pub fn follow(&mut self, game: &Game, cx: &mut Context) -> bool {
        let earlier = std::mem::replace(&mut self.attempt, game.timed_attempt(cx.now));
        let is_given_up =
            |earlier: &Attempt| earlier.start != *game.start() || game.aid().is_some();
        let Some(given_up) = earlier.filter(is_given_up) else { return false };
        let entered = cx.storage.add_given_up(&given_up, cx.preferences.user());
        entered.map_err(|trouble| cx.status.error(trouble)).is_ok()
    }
}
