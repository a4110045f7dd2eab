//! Where the game in play waits while a replay or a guide's example takes its place.

use super::Play;
use super::exercises::Purpose;
use super::tutor::{Assistance, Lesson};
use crate::app::context::Context;
use crate::game::Game;

pub struct Shelved {
    pub game: Game,
    pub purpose: Purpose,
    lesson: Lesson,
}

impl Play {
    /// What is on the shelf already stays there, and what stood in for it is dropped.
    pub(super) fn shelve_for(&mut self, mut stand_in: Game, cx: &mut Context) {
        stand_in.family = self.family_of(&stand_in);
        let (purpose, lesson) = (std::mem::take(&mut self.purpose), self.lesson());
        let game = self.switch_to(stand_in, cx);
        self.shelved.get_or_insert(Shelved { game, purpose, lesson });
    }

    /// Says whether anything was on the shelf.
    pub fn unshelve(&mut self, cx: &mut Context) -> bool {
        let Some(Shelved { game, purpose, lesson }) = self.shelved.take() else { return false };
        self.switch_to(game, cx);
        self.purpose = purpose;
        if lesson == Lesson::Teaching {
            self.ask_for(Assistance::Steps(0), cx);
        }
        true
    }

    /// The stand-in stays for good.
    pub fn take_over(&mut self, cx: &mut Context) {
        if let Some(Shelved { game, purpose: Purpose::Game, .. }) = self.shelved.take() {
            self.set_aside(game, cx);
        }
    }

    /// The game to keep at exit: neither a stand-in nor an exercise.
    pub(super) fn own_game(&self) -> Option<&Game> {
        let shelved = self.shelved.as_ref().map(|shelved| (&shelved.game, &shelved.purpose));
        let (game, purpose) = shelved.unwrap_or((&self.game, &self.purpose));
        matches!(purpose, Purpose::Game).then_some(game)
    }

    /// Whether going back to it would be better than staying with what stands in.
    pub fn has_shelved_work(&self) -> bool {
        self.shelved.as_ref().is_some_and(|shelved| shelved.game.is_worth_keeping())
    }
}
