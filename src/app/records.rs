//! The records as the window knows them, and what a solve meant.

use std::path::Path;

use super::context::Context;
use super::play::ActiveGame;
use super::stake::Stake;
use super::status::{Statistic, counted, rank_in_words};
use super::tasks::{Entrants, RecordsQuery, Task};
use crate::game::{Aid, Attempt, DailyNote, Game, Timing};
use crate::records::daily::Calendar;
use crate::records::rivalry::ContestNews;
use crate::records::scores::{self, ScoreTable};
use crate::records::{self, Category, Measure, Overview, Place, Venue, Verdict, name};

#[derive(Default)]
pub struct Records {
    scores: ScoreTable,
    /// Of the contest that games are played for. None until it is needed: start-up reads nothing.
    overview: Option<Box<Overview>>,
    /// The player for whom it was last asked.
    reader: Option<String>,
    /// The serial of the game whose verdict is being worked out.
    awaiting_verdict: Option<u64>,
    stake: Stake,
    /// The serial, count and all-time ranking of the game in play, when last looked at.
    followed: Option<(u64, u32, Category)>,
    browsing: Option<Browsing>,
    news: Option<ContestNews>,
    /// None until the daily puzzle or its page is first opened.
    calendar: Option<Calendar>,
}

/// What the page of records has turned to.
struct Browsing {
    category: Category,
    /// Another contest, and its records once they are read.
    elsewhere: Option<(Venue, Option<Box<Overview>>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsTab {
    HallOfFame,
    Overall,
    Daily,
    YourGames,
}

/// What the page of records can be asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsAction {
    Tab(RecordsTab),
    Measure(Measure),
    /// To the ranking before this one, or after it.
    Step(isize),
    Open(Category),
    /// By its place among the contests.
    Venue(usize),
    PlayDaily,
    /// The player's attempts, or else their stages.
    ShowStages(bool),
    ListHidden,
    /// Hides one of the player's attempts, or shows it again.
    Hide(usize),
    /// The records have just been read.
    Refresh,
}

impl Records {
    pub fn overview(&self) -> Option<&Overview> {
        self.overview.as_deref()
    }

    /// Of the contest that the page of records shows.
    pub fn shown(&self) -> Option<&Overview> {
        match self.browsing.as_ref().and_then(|browsing| browsing.elsewhere.as_ref()) {
            Some((_, overview)) => overview.as_deref(),
            None => self.overview(),
        }
    }

    /// Which contest that is, if not the one that games are played for.
    pub fn elsewhere(&self) -> Option<&Venue> {
        Some(&self.browsing.as_ref()?.elsewhere.as_ref()?.0)
    }

    pub fn news(&self) -> Option<&ContestNews> {
        self.news.as_ref()
    }

    pub fn tell(&mut self, news: ContestNews) {
        self.news = Some(news);
    }

    pub fn dismiss_news(&mut self) {
        self.news = None;
    }

    pub fn calendar(&self) -> Option<Calendar> {
        self.calendar
    }

    /// What a daily game that is not yet solved counts for.
    pub fn daily_standing(&self, game: &Game) -> String {
        let day = game.day().map(|day| day.strftime(" of %-d %b").to_string()).unwrap_or_default();
        if game.timing() != Timing::Fair {
            return format!("Daily{day}: your first solve counts by moves.");
        }
        let run = self.calendar.map(|Calendar { streak, next, .. }| {
            format!(" Streak {streak}, next at {}.", next.strftime("%H:%M"))
        });
        format!("Daily{day}: your first solve counts.{}", run.unwrap_or_default())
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
        let browsed = self.browsing.as_ref().map(|browsing| browsing.category);
        let whole = self.followed.map(|(.., category)| category).into_iter().chain(browsed);
        cx.start(Task::ReadRecords(RecordsQuery { venue: None, whole: whole.collect() }));
    }

    /// The page of records opens, at a ranking.
    pub fn begin_browsing(&mut self, category: Category, cx: &mut Context) {
        self.browsing = Some(Browsing { category, elsewhere: None });
        self.calendar = Some(cx.storage.calendar(cx.preferences.user()));
        self.read(cx);
    }

    /// It turns to a ranking, of another contest or else of that in use, and reads what it lacks.
    pub fn browse(&mut self, venue: Option<Venue>, category: Category, cx: &mut Context) {
        let Some(browsing) = &mut self.browsing else { return };
        let is_same_venue = browsing.elsewhere.as_ref().map(|(old, _)| old) == venue.as_ref();
        if std::mem::replace(&mut browsing.category, category) == category && is_same_venue {
            return;
        }
        if !is_same_venue {
            browsing.elsewhere = venue.clone().map(|venue| (venue, None));
        }
        match venue {
            _ if self.shown().is_some_and(|shown| shown.ranking.is_whole(category)) => {}
            None => self.read(cx),
            venue => _ = cx.start(Task::ReadRecords(RecordsQuery { venue, whole: vec![category] })),
        }
    }

    pub fn end_browsing(&mut self) {
        self.browsing = None;
    }

    /// Reads them for another player, and from the first new attempt on: the sidebar shows them, and
    /// the ranking may hold a record that the score file lacks.
    pub fn follow(&mut self, active: &ActiveGame, cx: &mut Context) {
        let (game, user) = (active.game(), cx.preferences.user());
        let now = (active.serial(), game.count(), Category::of(game.puzzle(), None));
        let before = self.followed.replace(now);
        if before.is_some_and(|before| before != now) {
            self.dismiss_news();
        }
        let is_another_game = before.is_none_or(|(serial, ..)| serial != active.serial());
        let is_wanted = active.serial() > 0 && game.is_ranked();
        let is_new_reader = self.reader.as_ref().map_or(is_wanted, |reader| reader != user);
        if (is_another_game || is_new_reader) && game.day().is_some() {
            self.calendar = Some(cx.storage.calendar(user));
        }
        self.overview.take_if(|_| is_new_reader);
        let is_partial = self.overview().is_some_and(|overview| !overview.ranking.is_whole(now.2));
        if is_new_reader || (is_another_game && is_partial) {
            self.read(cx);
        }
    }

    pub fn entered(&mut self, outcome: Result<String, String>, cx: &mut Context) {
        match outcome {
            Ok(done) => cx.status.notice(done),
            Err(trouble) => cx.status.error(trouble),
        }
        self.read(cx);
    }

    /// An attempt that is given up changes the averages.
    pub fn follow_stake(&mut self, own: &Game, cx: &mut Context) {
        if self.stake.follow(own, cx) {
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

    /// Says whether the page must hear of them: it is open, and they are of the contest in use.
    pub fn take_reading(
        &mut self,
        overview: Box<Overview>,
        verdict: Option<Verdict>,
        active: &ActiveGame,
        cx: &mut Context,
    ) -> bool {
        if !overview.is_in_use() {
            let elsewhere = self.browsing.as_mut().and_then(|browsing| browsing.elsewhere.as_mut());
            if let Some((_, shown)) = elsewhere.filter(|(venue, _)| *venue == overview.venue) {
                *shown = Some(overview);
            }
            return false;
        }
        self.overview = Some(overview);
        if let Some(verdict) = verdict {
            self.take_verdict(&verdict, active, cx);
        }
        self.browsing.is_some()
    }

    /// A verdict comes a moment after the solve, and is dropped if the player has moved on.
    fn take_verdict(&mut self, verdict: &Verdict, active: &ActiveGame, cx: &mut Context) {
        let game = active.game();
        let is_current = self.awaiting_verdict.take() == Some(active.serial());
        if is_current && game.cube().is_solved() && game.aid().is_none() {
            let calendar = game.day().map(|_| cx.storage.calendar(cx.preferences.user()));
            self.calendar = calendar.or(self.calendar);
            show_verdict(verdict, game, calendar, cx);
            let is_private = self.overview().is_some_and(|all| all.venue == Venue::Private);
            if is_private && verdict.by_moves.is_some_and(|place| place.players == 1) {
                cx.status.add("These records are yours alone.");
            }
        }
    }
}

pub fn enter(entrants: Entrants, cx: &mut Context) {
    cx.status.info("Replaying the games…");
    cx.start(Task::Enter(entrants));
}

/// Whether the player's games could be written.
pub fn export(path: &Path, cx: &mut Context) -> bool {
    let games = cx.storage.export_games(cx.preferences.user());
    let written = games.and_then(|games| cx.storage.write(path, &games));
    match &written {
        Ok(place) => cx.status.notice(format!(
            "Saved to {place}. A friend enters your games by opening it, or dropping it on xrubik."
        )),
        Err(trouble) => cx.status.error(format!("Not exported: {trouble}")),
    }
    written.is_ok()
}

/// To watch a solve of today's puzzle is help with it, for every name on the account.
pub fn note_watching(attempt: &Attempt, cx: &mut Context) {
    let Some(day) = attempt.day else { return };
    let note = DailyNote { day, puzzle: attempt.start.puzzle(), aid: Some(Aid::Hint), solve: None };
    let (today, notes) = cx.storage.today();
    if day == today && !notes.contains(&note) {
        cx.storage.add_daily_note(note);
    }
    cx.kept.note_help(attempt.start.clone());
}

fn show_verdict(verdict: &Verdict, game: &Game, calendar: Option<Calendar>, cx: &mut Context) {
    let status = &mut cx.status;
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
        verdict.average_of_5.map(|time| Statistic::new(time.to_string(), "average of 5")),
        verdict.turns_a_second.map(|pace| Statistic::new(format!("{pace:.1}"), "turns a second")),
        calendar.map(|days| Statistic::new(counted(days.streak, "day"), "your streak")),
        calendar.map(|days| Statistic::new(days.next.strftime("%H:%M").to_string(), "next puzzle")),
    ];
    status.set_statistics(statistics.into_iter().flatten().collect());
}
