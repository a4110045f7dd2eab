//! The player's attempts at one puzzle: the bests, a chart and the list, or else their stages.

use super::table::{self, Link, Row, Table, TableColumn, button};
use super::{chart, stages};
use crate::app::control::Ui;
use crate::app::model::Model;
use crate::app::overlays::Response;
use crate::app::records::RecordsAction;
use crate::app::status::counted;
use crate::cube::Puzzle;
use crate::draw::scene::Rect;
use crate::draw::widgets::Scroller;
use crate::input::{CaseSet, DrillChoice, Start};
use crate::records::attempts::Entry;
use crate::records::{self, Category, Measure, OwnGames, Timed};

#[derive(Default)]
pub struct OwnGamesView {
    /// The puzzle whose stages are shown in place of the list.
    stages_of: Option<Puzzle>,
    lists_hidden: bool,
}

impl OwnGamesView {
    /// The scrollbar lies in the margin.
    pub fn draw(
        &self,
        ui: &mut Ui,
        (mut area, margin): (Rect, i32),
        (category, measure): (Category, Measure),
        scroller: &Scroller,
        model: &Model,
    ) {
        let mut body = area.padded(margin, 0);
        let Some(overview) = model.records.shown() else { return };
        let Some(games) = overview.own.get(&category) else {
            body.take_top(ui.em(0.5));
            let note =
                "None yet. Each game that you solve is listed here, and can be watched again.";
            return ui.paragraph(&mut body, note, ui.pen(ui.skin.faint));
        };
        let shows_stages = self.stages_of == Some(category.puzzle());
        self.draw_switches(ui, &mut body, games, shows_stages);
        if shows_stages {
            area.take_top(body.y - area.y);
            return scroller.draw_flowing(ui, area, margin, |ui, flow| {
                stages::draw(ui, flow, model.reviews.habits(), measure);
            });
        }
        ui.paragraph(&mut body, &summary(games), ui.text_pen().scaled(0.9));
        let trend = games.trend(measure);
        if trend.attempts > 1 && body.height > ui.em(12.0) {
            let area = body.take_top(body.height * 9 / 20).padded(0, ui.em(0.5));
            chart::draw(ui, area, trend, measure);
        }
        body.take_top(ui.em(0.3));
        let table = Table([
            TableColumn::right("No.", if games.entries.len() < 1000 { 2.2 } else { 4.2 }),
            TableColumn::right("Moves", 3.4),
            TableColumn::right("Time", 4.8),
            TableColumn::right("Date", 7.0).shown_from(26.0),
            TableColumn::filling("").shown_from(36.0),
        ]);
        let hide = |index, label| button(label, RecordsAction::Hide(index));
        let hide_width = ui.button_width(&hide(0, "Show").flat()) + ui.em(0.6);
        body.take_right(hide_width);
        table.draw_headings(ui, &mut body);
        area.take_top(body.y - area.y);
        let row_height = table::row_height(ui).max(1);
        let listed = games.entries.len() - if self.lists_hidden { 0 } else { games.hidden };
        let height = i32::try_from(listed).unwrap_or(i32::MAX).saturating_mul(row_height);
        scroller.draw(ui, area, (height.min(i32::MAX / 4), None), |ui, whole| {
            let (mut flow, above) = (whole.padded(margin, 0), (area.y - whole.y) / row_height);
            flow.take_top(above * row_height);
            let mut buttons = flow.take_right(hide_width);
            buttons.take_left(ui.em(0.6));
            let all = games.entries.iter().enumerate().rev();
            let listed = all.filter(|(_, entry)| self.lists_hidden || !entry.is_hidden);
            let in_view = (area.height / row_height + 2) as usize;
            for (index, entry) in listed.skip(above as usize).take(in_view) {
                let if_finished = |cell: String, other: &str| {
                    if entry.is_finished() { cell } else { other.to_owned() }
                };
                table.draw_row(ui, &mut flow, || Row {
                    cells: [
                        if_finished(entry.number.to_string(), ""),
                        entry.moves.to_string(),
                        if_finished(records::clock(entry.time), "DNF"),
                        overview.date(entry.when),
                        records::note(entry),
                    ],
                    is_marked: is_best(entry, games, measure),
                    link: entry.is_finished().then_some(Link::Watch(entry.number)),
                });
                let button = match entry.is_hidden {
                    true => hide(index, "Show").explained("Count it again"),
                    false => {
                        hide(index, "Hide").explained("Leave it out of your bests and averages")
                    }
                };
                ui.button(buttons.take_top(row_height), button.flat());
            }
        });
    }

    fn draw_switches(&self, ui: &mut Ui, body: &mut Rect, games: &OwnGames, shows_stages: bool) {
        let switch = |label: &str, action, is_on| button(label, action).flat().active(is_on);
        let mut row = body.take_top(ui.button_height());
        let stages = switch("Stages", RecordsAction::ShowStages(true), shows_stages)
            .explained("The trend of each stage, and the cases that cost you most");
        let attempts = switch("Attempts", RecordsAction::ShowStages(false), !shows_stages);
        ui.buttons_left(&mut row, [attempts, stages]);
        if games.hidden > 0 && !shows_stages {
            let label = format!("{} hidden", games.hidden);
            let hidden = switch(&label, RecordsAction::ListHidden, self.lists_hidden);
            ui.buttons_right(&mut row, [hidden.explained("List them too")]);
        }
        body.take_top(ui.em(0.4));
    }

    pub fn show_stages(&mut self, puzzle: Option<Puzzle>, Model { reviews, cx, .. }: &mut Model) {
        self.stages_of = puzzle;
        puzzle.into_iter().for_each(|puzzle| reviews.read_habits(puzzle, cx));
    }

    pub fn toggle_hidden(&mut self) {
        self.lists_hidden = !self.lists_hidden;
    }

    /// For one of the stages whose cases cost most.
    pub fn drill(&self, index: usize, model: &Model) -> Response {
        let choice = model.reviews.habits().flatten().and_then(|habits| {
            let costly = habits.costly.get(index)?;
            let syllabus =
                model.cx.preferences.syllabus(habits.method.solver()?, self.stages_of?)?;
            let cases = CaseSet::of(costly.cases.iter().map(|&(case, ..)| case));
            Some(DrillChoice { syllabus, stage: costly.stage, cases })
        });
        choice.map_or(Response::Stay, |choice| Response::close_and_run(Start::Drill(choice)))
    }
}

pub fn hide(index: usize, category: Category, Model { records, cx, .. }: &mut Model) -> Response {
    let games = records.shown().and_then(|overview| overview.own.get(&category));
    if let Some(entry) = games.and_then(|games| games.entries.get(index)) {
        match cx.storage.set_hidden(entry, !entry.is_hidden) {
            Ok(()) => records.read(cx),
            Err(trouble) => cx.status.error(trouble),
        }
    }
    Response::Stay
}

fn is_best(entry: &Entry, games: &OwnGames, measure: Measure) -> bool {
    let bests = games.bests.as_ref().filter(|_| entry.is_in_session() && entry.is_finished());
    bests.is_some_and(|bests| match measure {
        Measure::Moves => entry.moves == bests.best_moves,
        Measure::Time => bests.best_time.is_some() && entry.fair_time() == bests.best_time,
    })
}

fn summary(games: &OwnGames) -> String {
    let Some(bests) = &games.bests else { return "None was solved without help.".to_owned() };
    let average = |count, latest: Option<Timed>, best: Option<Timed>| {
        let best = best.map(|best| format!(" (best {best})")).unwrap_or_default();
        Some(format!("average of {count}: {}{best}", latest?))
    };
    let parts = [
        Some(format!("Best {}", counted(bests.best_moves, "move"))),
        bests.best_time.map(|time| format!("fastest {}", records::clock(time))),
        average(5, bests.average_of_5, bests.best_average_of_5),
        average(12, bests.average_of_12, bests.best_average_of_12),
        average(100, bests.average_of_100, None),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}
