//! The daily puzzle, which each player meets only once.

use jiff::civil::Date;

use super::Play;
use crate::app::context::Context;
use crate::app::events::Effect;
use crate::game::{Aid, DailyNote, Game};
use crate::solver;

impl Play {
    /// A daily game that was begun goes on.
    pub fn start_daily(&mut self, day: Date, cx: &mut Context) {
        self.take_over(cx);
        let scramble = solver::daily_position(day, self.game.puzzle());
        let is_begun = |game: &Game| {
            game.day() == Some(day) && *game.start() == scramble && !game.cube().is_solved()
        };
        if is_begun(&self.game) {
            cx.status.info("This is today's puzzle.");
        } else if let Some(begun) = self.discards.take_game(is_begun) {
            self.bring_back(begun, cx);
        } else {
            self.wipe(Game::randomized(scramble).on_day(day, &self.daily_notes), cx);
        }
    }

    pub fn learn_of(&mut self, notes: Vec<DailyNote>) {
        let known = &mut self.daily_notes;
        known.retain(|note| !notes.contains(note));
        known.extend(notes);
    }

    pub fn keep_daily_notes(&mut self, cx: &mut Context) {
        let shelved = self.shelved.as_mut().map(|shelved| &mut shelved.game);
        for game in self.discards.games().chain(shelved).chain([&mut self.game]) {
            let is_news = |note: &DailyNote| {
                note.aid != Some(Aid::Restored) && !self.daily_notes.contains(note)
            };
            if let Some(note) = game.daily_note().filter(is_news) {
                self.daily_notes.push(note.clone());
                cx.effects.push(Effect::KeepDailyNote(note));
            }
        }
    }
}
