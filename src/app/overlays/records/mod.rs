//! The page of records: everyone's rankings, the daily puzzle's, and the player's own games.

mod chart;
mod overall;
mod own_games;
mod rankings;
mod stages;
mod table;
mod venues;

use xkeysym::key;

use self::table::button;
use super::help::{is_for_buttons, page_key};
use super::overlay::{Overlay, Placement, Response};
use super::replay::ReplayBar;
use crate::app::chrome::panel;
use crate::app::control::{Button, Part, Ui};
use crate::app::model::Model;
use crate::app::records::{RecordsAction, RecordsTab};
use crate::cube::Puzzle;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::Scroller;
use crate::input::{GameCommand, Key, Start};
use crate::records::rivalry::ContestNews;
use crate::records::{Category, Measure, Overview};

/// Wider tables are hard to read across.
const WIDEST: f32 = 58.0;

pub struct RecordsPage {
    tab: RecordsTab,
    measure: Measure,
    /// The puzzle in play when the page was opened.
    in_play: Puzzle,
    /// Another one that the player has turned to.
    chosen: Option<Category>,
    /// Whether the leader's game is to be watched when the records come.
    awaits_leader: bool,
    own_games: own_games::OwnGamesView,
    scroller: Scroller,
}

impl RecordsPage {
    pub fn new(tab: RecordsTab, model: &Model) -> Self {
        Self {
            tab,
            measure: if tab == RecordsTab::YourGames { Measure::Time } else { Measure::Moves },
            in_play: model.game().puzzle(),
            chosen: None,
            awaits_leader: false,
            own_games: Default::default(),
            scroller: Scroller::default(),
        }
    }

    /// For the record that the news is of, or else that of the puzzle in play.
    pub fn watching_record(model: &Model) -> Self {
        let chosen = match model.records.news() {
            Some(ContestNews::Fallen(fallen)) => Some(Category::of(fallen.rival.puzzle, None)),
            Some(ContestNews::FirstMeeting(_)) | None => None,
        };
        Self { chosen, awaits_leader: true, ..Self::new(RecordsTab::HallOfFame, model) }
    }

    fn of_puzzle_in_play(&self, overview: &Overview) -> Category {
        Category::of(self.in_play, (self.tab == RecordsTab::Daily).then_some(overview.today))
    }

    fn category(&self, overview: &Overview) -> Category {
        self.chosen.unwrap_or_else(|| self.of_puzzle_in_play(overview))
    }

    /// Those that this tab can show, the latest day first.
    fn categories(&self, overview: &Overview) -> Vec<Category> {
        let is_daily = self.tab == RecordsTab::Daily;
        let mut all: Vec<Category> = match self.tab {
            RecordsTab::YourGames => overview.own.keys().copied().collect(),
            _ => {
                overview.ranking.categories().filter(|one| one.day.is_some() == is_daily).collect()
            }
        };
        all.push(self.of_puzzle_in_play(overview));
        all.sort_by_key(|one| (std::cmp::Reverse(one.day), one.size, one.orient));
        all.dedup();
        all
    }

    fn neighbour(&self, overview: &Overview, by: isize) -> Option<Category> {
        let all = self.categories(overview);
        let index = all.iter().position(|&one| one == self.category(overview))?;
        all.get(index.checked_add_signed(by)?).copied()
    }

    fn turn_to(&mut self, category: Option<Category>) {
        self.chosen = category.or(self.chosen);
        self.own_games = Default::default();
        self.scroller.scroll_to(0);
    }

    fn act(&mut self, action: RecordsAction, model: &mut Model) -> Response {
        let Some(overview) = model.records.shown() else { return Response::Stay };
        let (category, mut venue) = (self.category(overview), model.records.elsewhere().cloned());
        let awaits_leader = std::mem::take(&mut self.awaits_leader);
        match action {
            RecordsAction::Tab(tab) => {
                self.chosen.take_if(|chosen| chosen.day.is_some() || tab == RecordsTab::Daily);
                self.tab = tab;
                // They are the same in every contest, and only the one in use is read again.
                venue.take_if(|_| tab == RecordsTab::YourGames);
                let all = self.categories(overview);
                self.chosen.take_if(|chosen| !all.contains(chosen));
                self.turn_to(None);
            }
            RecordsAction::Measure(measure) => self.measure = measure,
            RecordsAction::Step(by) => self.turn_to(self.neighbour(overview, by)),
            RecordsAction::Open(category) => self.turn_to(Some(category)),
            RecordsAction::Venue(number) => {
                venue = overview.venues.get(number).filter(|_| number > 0).cloned();
                self.turn_to(None);
            }
            RecordsAction::PlayDaily => return Response::run(Start::Daily(category.puzzle())),
            RecordsAction::ShowStages(is_on) => {
                self.own_games.show_stages(is_on.then_some(category.puzzle()), model);
                return Response::Stay;
            }
            RecordsAction::ListHidden => self.own_games.toggle_hidden(),
            RecordsAction::Hide(index) => return own_games::hide(index, category, model),
            RecordsAction::Refresh if awaits_leader => return self.watch(0, model),
            RecordsAction::Refresh => return Response::Stay,
        }
        let category = self.category(overview);
        model.records.browse(venue, category, &mut model.cx);
        Response::Stay
    }

    /// The game in a row of the ranking, or the player's attempt of this number.
    fn watch(&mut self, row: usize, Model { records, cx, .. }: &mut Model) -> Response {
        self.awaits_leader = false;
        let replay = if self.tab == RecordsTab::YourGames {
            let attempt = cx.storage.attempt(row).map_err(|trouble| cx.status.error(trouble));
            attempt.ok().map(|attempt| ReplayBar::of_own(row, attempt, true))
        } else {
            records.shown().and_then(|overview| {
                let placings = overview.ranking.placings(self.category(overview), self.measure);
                let placing = placings.get(row)?;
                Some(ReplayBar::new(placing.name.clone(), placing.game.clone()?, true))
            })
        };
        replay.map_or(Response::Stay, |replay| Response::Visit(Box::new(replay)))
    }

    fn draw_tabs(&self, ui: &mut Ui, area: &mut Rect) {
        let mut row =
            area.take_top(ui.button_height() + ui.em(0.9)).padded(ui.em(0.65), ui.em(0.45));
        ui.rule(area);
        panel::close_button(ui, &mut row, Part::Cancel);
        let tabs = |labels: [&str; 4]| -> Vec<Button> {
            let tabs = [
                RecordsTab::HallOfFame,
                RecordsTab::Daily,
                RecordsTab::Overall,
                RecordsTab::YourGames,
            ];
            let tab = |(tab, label)| {
                button(label, RecordsAction::Tab(tab)).flat().active(tab == self.tab)
            };
            tabs.into_iter().zip(labels).map(tab).collect()
        };
        let full = tabs(["Hall of fame", "Daily ranking", "Overall", "Your games"]);
        let fits = ui.row_width(&full) <= row.width;
        ui.buttons_left(
            &mut row,
            if fits { full } else { tabs(["Hall", "Daily", "All", "Yours"]) },
        );
    }

    /// The puzzle, with arrows to the others, and what it is ranked by.
    fn draw_heading(&self, ui: &mut Ui, area: &mut Rect, overview: &Overview) {
        let take_row = |ui: &Ui, area: &mut Rect| {
            area.take_top(ui.em(0.7));
            area.take_top(ui.button_height())
        };
        let measures = [(Measure::Moves, "Fewest moves"), (Measure::Time, "Fastest")];
        let measures = measures.map(|(measure, label)| {
            let button = button(label, RecordsAction::Measure(measure));
            if measure == self.measure { button.primary() } else { button }
        });
        let arrows = [
            (Icon::Left, -1, "The puzzle before (Left)"),
            (Icon::Right, 1, "The next puzzle (Right)"),
        ];
        let arrows = arrows.map(|(icon, by, hint)| {
            let button = button("", RecordsAction::Step(by)).with_icon(icon).explained(hint);
            button.enabled(self.neighbour(overview, by).is_some())
        });
        let (title, pen) = (rankings::title(self.category(overview), overview), ui.heading_pen());
        let mut row = take_row(ui, area);
        ui.buttons_left(&mut row, arrows);
        row.take_left(ui.em(0.7));
        if ui.width(&title, pen) + ui.em(1.0) + ui.row_width(&measures) <= row.width {
            ui.buttons_right(&mut row, measures);
        } else {
            ui.buttons_left(&mut take_row(ui, area), measures);
        }
        ui.label(row, &title, pen);
        area.take_top(ui.em(0.5));
    }

    fn draw_rankings(&self, ui: &mut Ui, flow: &mut Rect, overview: &Overview, model: &Model) {
        let (category, user) = (self.category(overview), model.user());
        if let Some(calendar) = model.records.calendar().filter(|_| category.day.is_some()) {
            rankings::draw_calendar(ui, flow, calendar);
        }
        rankings::draw(ui, flow, (category, self.measure), overview, user);
        let is_open = category.day == Some(overview.today) && overview.is_in_use();
        if is_open && !overview.ranking.has_placed(category, user) {
            let refusal = model.refusal(&GameCommand::Daily.into());
            let play = button("Play today's puzzle", RecordsAction::PlayDaily).primary();
            let play = play.enabled(refusal.is_none()).explained(refusal.unwrap_or_default());
            flow.take_top(ui.em(0.6));
            ui.buttons_left(&mut flow.take_top(ui.button_height()), [play]);
        }
        let all = self.categories(overview);
        if all.len() > 1 {
            rankings::draw_leaders(ui, flow, (&all, self.measure), overview, user);
        }
        for warning in &overview.warnings {
            flow.take_top(ui.em(0.6));
            ui.paragraph(flow, warning, ui.pen(ui.skin.alert).scaled(0.9));
        }
    }
}

impl Overlay for RecordsPage {
    fn placement(&self) -> Placement {
        Placement::Stage
    }

    fn opened(&mut self, Model { records, cx, .. }: &mut Model) -> Option<Part> {
        let today = (self.tab == RecordsTab::Daily).then(|| cx.storage.today().0);
        let category = self.chosen.unwrap_or(Category::of(self.in_play, today));
        records.begin_browsing(category, cx);
        None
    }

    fn closed(&mut self, model: &mut Model) {
        model.records.end_browsing();
    }

    fn draw(&self, ui: &mut Ui, mut area: Rect, model: &Model) {
        panel::ground(ui, area);
        self.draw_tabs(ui, &mut area);
        let margin = ui.em(1.3).max((area.width - ui.em(WIDEST)) / 2);
        let mut body = area.padded(margin, 0);
        let Some(overview) = model.records.shown() else {
            return ui.label(body, "Reading the records…", ui.pen(ui.skin.faint).centred());
        };
        if self.tab != RecordsTab::Overall {
            self.draw_heading(ui, &mut body, overview);
        }
        area.take_top(body.y - area.y);
        if self.tab == RecordsTab::YourGames {
            let shown = (self.category(overview), self.measure);
            return self.own_games.draw(ui, (area, margin), shown, &self.scroller, model);
        }
        venues::draw(ui, &mut area, overview);
        self.scroller.draw_flowing(ui, area, margin, |ui, flow| {
            match self.tab {
                RecordsTab::Overall => overall::draw(ui, flow, overview),
                _ => self.draw_rankings(ui, flow, overview, model),
            }
            flow.take_top(panel::margin(ui));
        });
    }

    fn key(&mut self, key: &Key, focus: Option<Part>, model: &mut Model) -> Option<Response> {
        if is_for_buttons(key, focus) {
            return None;
        }
        Some(if key.is(&[key::Left]) {
            self.act(RecordsAction::Step(-1), model)
        } else if key.is(&[key::Right]) {
            self.act(RecordsAction::Step(1), model)
        } else {
            page_key(&self.scroller, key, model)
        })
    }

    fn activate(&mut self, part: Part, model: &mut Model) -> Response {
        match part {
            Part::Records(action) => self.act(action, model),
            Part::Row(row) => self.watch(row, model),
            Part::Drill(index) => self.own_games.drill(index, model),
            _ => Response::Stay,
        }
    }
}
