//! Finished games: what a solve meant, and watching one.

use super::App;
use super::model::Activity;
use super::overlays::ReplayBar;
use super::play::Play;
use super::status::{Figure, rank_in_words};
use crate::game::Attempt;
use crate::records::{
    Place, Verdict, name, {self},
};

impl App {
    /// Watches an attempt from the history. The page that led to it, if any, waits underneath.
    pub fn watch_own(&mut self, number: usize, attempt: &Attempt) {
        self.watch(format!("Attempt {number}"), attempt);
    }

    pub(super) fn watch(&mut self, title: String, attempt: &Attempt) {
        let page = self.overlays.is_shielding().then(|| self.overlays.pop()).flatten();
        while self.overlays.top().is_some() {
            self.close_overlay();
        }
        let can_go_back = page.is_some();
        page.into_iter().for_each(|page| self.overlays.push(page));
        self.play(|play, cx| play.start_replay(attempt, cx));
        self.open_above(ReplayBar { title, can_go_back });
    }

    pub(super) fn take_over(&mut self) {
        self.state.play.stop_playing();
        self.play(Play::take_over);
        while self.overlays.activity() == Activity::Replaying || self.overlays.is_shielding() {
            self.close_overlay();
        }
    }

    pub(super) fn judged(&mut self, is_record: bool, trouble: Option<String>) {
        self.awaiting_verdict = Some(self.state.play.serial());
        let status = &mut self.state.status;
        if is_record {
            let user = name::safe(&self.state.preferences.user);
            status.comment = format!("Congratulations {user}!!");
            status.add("A new record!");
        }
        if let Some(trouble) = trouble {
            let news = status.message.take().map(|(_, text)| text).unwrap_or_default();
            status.error(format!("{news} But {trouble}"));
        }
    }

    /// It comes a moment after the solve, and is dropped if the player has moved on.
    pub(super) fn show_verdict(&mut self, verdict: &Verdict) {
        let (play, status) = (&self.state.play, &mut self.state.status);
        let game = play.game();
        let is_current = self.awaiting_verdict.take() == Some(play.serial());
        if !is_current || !game.cube().is_solved() || game.aid().is_some() {
            return;
        }
        let is_daily = game.day().is_some();
        match (verdict.is_fewest, verdict.is_fastest) {
            _ if is_daily && verdict.by_moves.is_some_and(|place| !place.is_new) => {
                status.add("Only your first solve of the day is ranked.");
            }
            (true, true) => status.add("Your shortest and your fastest yet!"),
            (true, false) => status.add("Your shortest yet!"),
            (false, true) => status.add("Your fastest yet!"),
            (false, false) => {}
        }
        if let Some(reason) = records::why_untimed(game.timing()) {
            status.add(reason);
        }
        let rank = |place: Option<Place>, measure: &str| {
            let Place { rank, players, is_new } = place?;
            let today = if is_daily { " today" } else { "" };
            let rank =
                format!("{}{}", if is_new { "" } else { "still " }, rank_in_words((rank, players)));
            Some(Figure::new(rank, format!("by {measure}{today}")))
        };
        let figures = [
            rank(verdict.by_moves, "moves"),
            rank(verdict.by_time, "time"),
            verdict.average_of_5.map(|time| Figure::new(records::clock(time), "average of 5")),
            verdict.turns_a_second.map(|pace| Figure::new(format!("{pace:.1}"), "turns a second")),
        ];
        status.figures = figures.into_iter().flatten().collect();
    }
}
