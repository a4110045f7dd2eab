//! Whether the welcome panel is open.

use super::play::Play;

/// Which game is in play, how many turns lie on its timeline, and how many of them are made.
type WelcomeMoment = (u64, usize, usize);

/// The panel is no overlay: it takes no key, and lasts only until something happens to the game.
#[derive(Default)]
pub struct Welcome {
    opened_at: Option<WelcomeMoment>,
    has_kept_game: bool,
}

impl Welcome {
    pub fn open(&mut self, has_kept_game: bool, play: &Play) {
        *self = Self { opened_at: Some(moment(play)), has_kept_game };
    }

    pub fn close(&mut self) {
        self.opened_at = None;
    }

    pub fn is_open(&self) -> bool {
        self.opened_at.is_some()
    }

    pub fn has_kept_game(&self) -> bool {
        self.has_kept_game
    }

    pub fn follow(&mut self, play: &Play) {
        self.opened_at.take_if(|opened_at| *opened_at != moment(play));
    }
}

fn moment(play: &Play) -> WelcomeMoment {
    let timeline = play.active().game().timeline();
    (play.active().serial(), timeline.entries().len(), timeline.cursor())
}
