//! What every part may use: the time, the settings, the status line and the world outside.

use std::time::Instant;

use super::events::Effect;
use super::learners::Learners;
use super::preferences::Preferences;
use super::status::Status;
use super::storage::Storage;
use super::tasks::{Task, Ticket};
use crate::course::{CourseProgress, Headway, ProgressEvent};
use crate::game::GameStore;
use crate::solver::Solver;

pub struct Context {
    /// The time of the input or tick being handled.
    pub now: Instant,
    pub preferences: Preferences,
    pub status: Status,
    pub storage: Box<dyn Storage>,
    pub kept: Box<dyn GameStore>,
    learners: Learners,
    effects: Vec<Effect>,
    last_ticket: Ticket,
}

impl Context {
    pub fn new(
        preferences: Preferences,
        storage: Box<dyn Storage>,
        kept: Box<dyn GameStore>,
        now: Instant,
    ) -> Self {
        let (status, effects, last_ticket) = (Status::welcoming(), Vec::new(), Ticket(0));
        let learners = Learners::new(&*storage);
        Self { now, preferences, status, storage, kept, learners, effects, last_ticket }
    }

    /// That of whoever is playing.
    pub fn progress(&self) -> &CourseProgress {
        self.learners.progress(self.preferences.user())
    }

    pub fn note_progress(&mut self, method: Solver, chapter: &str, event: ProgressEvent) {
        let headway = Headway { method, chapter: chapter.to_owned(), event };
        if let Err(trouble) =
            self.learners.note(self.preferences.user(), headway, &mut *self.storage)
        {
            self.status.error(format!("Your progress will not be remembered: {trouble}"));
        }
    }

    /// The same effect twice running is done once.
    pub fn ask(&mut self, effect: Effect) {
        if self.effects.last() != Some(&effect) {
            self.effects.push(effect);
        }
    }

    /// The answer comes with the ticket, which tells it from those to earlier tasks.
    pub fn start(&mut self, task: Task) -> Ticket {
        self.last_ticket.0 += 1;
        self.ask(Effect::Start(self.last_ticket, task));
        self.last_ticket
    }

    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
