//! The page of records: everyone's rankings, the daily puzzle's, and the player's own games.

mod chart;
mod overall;
mod own_games;
mod rankings;
mod stages;
mod table;
mod venues;

use xkeysym::key;

use super::help::{is_for_buttons, page_key};
use super::overlay::{Overlay, Placement, Response};
use super::replay::ReplayBar;
use crate::app::chrome::panel;
use crate::app::control::{Button, Control, Part, Ui};
use crate::app::model::Model;
use crate::cube::Puzzle;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::Scroller;
use crate::input::{GameCommand, Key, Start};
use crate::records::rivalry::ContestNews;
use crate::records::{Category, Measure, Overview, Venue};

/// Wider tables are hard to read across.
const WIDEST: f32 = 58.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsTab {
    HallOfFame,
    Overall,
    Daily,
    YourGames,
}

#[derive(Clone, Copy, PartialEq)]
enum RecordsAction {
    Tab(RecordsTab),
    Measure(Measure),
    Previous,
    Next,
    PlayDaily,
}

impl RecordsAction {
    const ALL: [Self; 9] = [
        Self::Tab(RecordsTab::Overall),
        Self::Tab(RecordsTab::HallOfFame),
        Self::Tab(RecordsTab::Daily),
        Self::Tab(RecordsTab::YourGames),
        Self::Measure(Measure::Moves),
        Self::Measure(Measure::Time),
        Self::Previous,
        Self::Next,
        Self::PlayDaily,
    ];

    fn number(self) -> usize {
        Self::ALL.iter().position(|&choice| choice == self).unwrap_or_default()
    }

    fn button(self, label: &str) -> Button {
        Button::new(label, Control::Own(Part::Button(self.number())))
    }
}

pub struct RecordsPage {
    tab: RecordsTab,
    measure: Measure,
    /// The puzzle in play when the page was opened.
    in_play: Puzzle,
    /// Another one that the player has turned to.
    chosen: Option<Category>,
    /// Another contest than the one that games are played for.
    elsewhere: Option<Venue>,
    /// Whether it was opened to watch the record's game.
    awaits_leader: bool,
    own_games: own_games::OwnGamesView,
    scroller: Scroller,
}

impl RecordsPage {
    /// The first row of a ranking.
    pub const LEADER: Part = Part::Row(0);

    pub fn new(tab: RecordsTab, model: &Model) -> Self {
        Self {
            tab,
            measure: if tab == RecordsTab::YourGames { Measure::Time } else { Measure::Moves },
            in_play: model.game().puzzle(),
            chosen: None,
            elsewhere: None,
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

    /// Buttons are numbered on from the choices through the contests.
    fn press(&mut self, button: usize, model: &mut Model) -> Response {
        let Some(overview) = model.records.shown() else { return Response::Stay };
        let response = match button.checked_sub(RecordsAction::ALL.len()) {
            None => self.choose(RecordsAction::ALL[button], overview),
            Some(venue) => {
                self.elsewhere = overview.venues.get(venue).filter(|_| venue > 0).cloned();
                self.turn_to(None);
                Response::Stay
            }
        };
        self.browse(model);
        response
    }

    fn browse(&self, Model { records, cx, .. }: &mut Model) {
        if let Some(category) = records.shown().map(|overview| self.category(overview)) {
            records.browse(self.elsewhere.clone(), category, cx);
        }
    }

    fn choose(&mut self, choice: RecordsAction, overview: &Overview) -> Response {
        match choice {
            RecordsAction::Tab(tab) => {
                self.chosen.take_if(|chosen| chosen.day.is_some() || tab == RecordsTab::Daily);
                self.tab = tab;
                // They are the same in every contest, and only the one in use is read again.
                self.elsewhere.take_if(|_| tab == RecordsTab::YourGames);
                let all = self.categories(overview);
                self.chosen.take_if(|chosen| !all.contains(chosen));
                self.turn_to(None);
            }
            RecordsAction::Measure(measure) => self.measure = measure,
            RecordsAction::Previous => self.turn_to(self.neighbour(overview, -1)),
            RecordsAction::Next => self.turn_to(self.neighbour(overview, 1)),
            RecordsAction::PlayDaily => {
                return Response::run(Start::Daily(self.category(overview).puzzle()));
            }
        }
        Response::Stay
    }

    fn draw_tabs(&self, ui: &mut Ui, area: &mut Rect) {
        let mut row =
            area.take_top(ui.button_height() + ui.em(0.9)).padded(ui.em(0.65), ui.em(0.45));
        ui.rule(area);
        panel::close_button(ui, &mut row, Control::Own(Part::Cancel));
        let tabs = |labels: [&str; 4]| -> Vec<Button> {
            let tabs = [
                RecordsTab::HallOfFame,
                RecordsTab::Daily,
                RecordsTab::Overall,
                RecordsTab::YourGames,
            ];
            let tab =
                |(tab, label)| RecordsAction::Tab(tab).button(label).flat().active(tab == self.tab);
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
        let measures = Vec::from(measures.map(|(measure, label)| {
            let button = RecordsAction::Measure(measure).button(label);
            if measure == self.measure { button.primary() } else { button }
        }));
        let arrows = [
            (RecordsAction::Previous, Icon::Left, -1, "The puzzle before (Left)"),
            (RecordsAction::Next, Icon::Right, 1, "The next puzzle (Right)"),
        ];
        let arrows = Vec::from(arrows.map(|(choice, icon, by, hint)| {
            let button = choice.button("").with_icon(icon).explained(hint);
            button.enabled(self.neighbour(overview, by).is_some())
        }));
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
        let placed = rankings::draw(ui, flow, (category, self.measure), overview, user);
        let is_open = category.day == Some(overview.today) && overview.is_in_use();
        if is_open && !overview.ranking.has_placed(category, user) {
            let refusal = model.refusal(&GameCommand::Daily.into());
            let play = RecordsAction::PlayDaily.button("Play today's puzzle").primary();
            let play = play.enabled(refusal.is_none()).explained(refusal.unwrap_or_default());
            flow.take_top(ui.em(0.6));
            ui.buttons_left(&mut flow.take_top(ui.button_height()), [play]);
        }
        let all = self.categories(overview);
        if all.len() > 1 {
            rankings::draw_leaders(ui, flow, (&all, self.measure), placed, overview, user);
        }
        for warning in &overview.warnings {
            flow.take_top(ui.em(0.6));
            ui.paragraph(flow, warning, ui.pen(ui.skin.alert).scaled(0.9));
        }
    }

    /// Rows are numbered on from the ranking's through the leaders'.
    fn pick_row(&mut self, row: usize, overview: &Overview) -> Option<ReplayBar> {
        let is_clicked = !std::mem::take(&mut self.awaits_leader);
        let placings = overview.ranking.placings(self.category(overview), self.measure);
        let Some(placing) = placings.get(row) else {
            let picked = self.categories(overview).get(row - placings.len()).copied();
            self.turn_to(picked.filter(|_| is_clicked));
            return None;
        };
        Some(ReplayBar::new(placing.name.clone(), placing.game.clone()?, true))
    }
}

impl Overlay for RecordsPage {
    fn placement(&self) -> Placement {
        Placement::Stage
    }

    fn opened(&mut self, Model { records, cx, .. }: &mut Model) -> Option<Part> {
        let today = (self.tab == RecordsTab::Daily).then(|| cx.storage.today().0);
        let category = self.chosen.unwrap_or(Category::of(self.in_play, today));
        records.begin_browsing(category, self.awaits_leader, cx);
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
        venues::draw(ui, &mut area, RecordsAction::ALL.len(), overview);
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
        let steps = [(key::Left, RecordsAction::Previous), (key::Right, RecordsAction::Next)];
        match steps.into_iter().find(|&(symbol, _)| key.is(&[symbol])) {
            Some((_, choice)) => Some(self.press(choice.number(), model)),
            None => Some(page_key(&self.scroller, key, model)),
        }
    }

    fn activate(&mut self, part: Part, model: &mut Model) -> Response {
        match (part, model.records.shown()) {
            (Part::Button(index), _) => self.press(index, model),
            (Part::Item { .. }, Some(overview)) if self.tab == RecordsTab::YourGames => {
                self.own_games.activate(part, self.category(overview), model)
            }
            (Part::Row(number), _) if self.tab == RecordsTab::YourGames => {
                match model.cx.storage.attempt(number) {
                    Ok(attempt) => {
                        Response::Visit(Box::new(ReplayBar::of_own(number, attempt, true)))
                    }
                    Err(trouble) => {
                        model.cx.status.error(trouble);
                        Response::Stay
                    }
                }
            }
            (Part::Row(row), Some(overview)) => {
                let replay = self.pick_row(row, overview);
                self.browse(model);
                replay.map_or(Response::Stay, |replay| Response::Visit(Box::new(replay)))
            }
            (Part::Outside, _) => Response::Close,
            _ => Response::Stay,
        }
    }
}
