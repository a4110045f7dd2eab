//! The records as the window knows them, and what a solve meant.

use super::context::Context;
use super::play::ActiveGame;
use super::status::{Statistic, rank_in_words};
use super::tasks::Task;
use crate::game::Game;
use crate::records::scores::{self, ScoreTable};
use crate::records::{self, Overview, Place, Verdict, name};

#[derive(Default)]
pub struct Records {
    scores: ScoreTable,
    /// None until it is first needed: start-up reads nothing.
    overview: Option<Box<Overview>>,
    /// The player for whom it was last asked.
    reader: Option<String>,
    /// The serial of the game whose verdict is being worked out.
    awaiting_verdict: Option<u64>,
}

impl Records {
    pub fn overview(&self) -> Option<&Overview> {
        self.overview.as_deref()
    }

    /// The fewest moves for a game's puzzle, and who holds that record.
    pub fn record(&self, game: &Game) -> Option<(u32, &str)> {
        self.scores.record(game.puzzle()).map(|record| (record.moves, record.user.as_str()))
    }

    /// What the title says in the place of the record.
    pub fn in_title(&self, game: &Game) -> String {
        match self.record(game) {
            _ if game.is_practice() => "practice".to_owned(),
            _ if !scores::is_recorded(game.size()) => "NOT RECORDED".to_owned(),
            Some((moves, user)) => format!("{moves} {user}"),
            None => "NEVER noaccess".to_owned(),
        }
    }

    pub fn set_scores(&mut self, scores: ScoreTable) {
        self.scores = scores;
    }

    pub fn read(&mut self, cx: &mut Context) {
        self.reader = Some(cx.preferences.user().to_owned());
        cx.start(Task::ReadRecords);
    }

    /// Reads them for another player, and from the first new attempt on: the sidebar shows them, and
    /// the ranking may hold a record that the score file lacks.
    pub fn follow(&mut self, active: &ActiveGame, cx: &mut Context) {
        let is_wanted = active.serial() > 0 && active.game().is_ranked();
        if self.reader.as_ref().map_or(is_wanted, |reader| reader != cx.preferences.user()) {
            self.overview = None;
            self.read(cx);
        }
    }

    /// The attempt that has just ended is on disk.
    pub fn judged(
        &mut self,
        is_record: bool,
        trouble: Option<String>,
        serial: u64,
        cx: &mut Context,
    ) {
        self.awaiting_verdict = Some(serial);
        if is_record {
            let user = name::safe(cx.preferences.user());
            cx.status.replace_title_comment(format!("Congratulations {user}!!"));
            cx.status.add("A new record!");
        }
        if let Some(trouble) = trouble {
            cx.status.error(format!("Solved, but {trouble}"));
        }
        self.read(cx);
    }

    /// A verdict comes a moment after the solve, and is dropped if the player has moved on.
    pub fn take_reading(
        &mut self,
        overview: Box<Overview>,
        verdict: Option<Verdict>,
        active: &ActiveGame,
        cx: &mut Context,
    ) {
        self.overview = Some(overview);
        let (Some(verdict), game) = (verdict, active.game()) else { return };
        let is_current = self.awaiting_verdict.take() == Some(active.serial());
        if is_current && game.cube().is_solved() && game.aid().is_none() {
            show_verdict(&verdict, game, cx);
        }
    }
}

fn show_verdict(verdict: &Verdict, game: &Game, Context { status, .. }: &mut Context) {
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
        Some(Statistic::new(rank, format!("by {measure}{today}")))
    };
    let statistics = [
        rank(verdict.by_moves, "moves"),
        rank(verdict.by_time, "time"),
        verdict.average_of_5.map(|time| Statistic::new(records::clock(time), "average of 5")),
        verdict.turns_a_second.map(|pace| Statistic::new(format!("{pace:.1}"), "turns a second")),
    ];
    status.set_statistics(statistics.into_iter().flatten().collect());
}
