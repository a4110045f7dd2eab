//! One ranking, and the leaders of all the others.

use super::table::{Link, Row, Table, TableColumn};
use crate::app::control::Ui;
use crate::app::status::{counted, puzzle_title};
use crate::draw::scene::Rect;
use crate::records::daily::Calendar;
use crate::records::{self, Category, Measure, Overview, Placing};

/// "3×3×3 orient, today".
pub fn title(category: Category, overview: &Overview) -> String {
    let day = match category.day {
        Some(day) if day == overview.today => ", today".to_owned(),
        Some(day) => day.strftime(", %-d %b").to_string(),
        None => String::new(),
    };
    format!("{}{day}", puzzle_title(category.puzzle()))
}

fn player(placing: &Placing, user: &str) -> String {
    if placing.is_of(user) { format!("{} (you)", placing.name) } else { placing.label() }
}

pub fn draw_calendar(ui: &mut Ui, flow: &mut Rect, Calendar { today, streak, next }: Calendar) {
    let text = format!(
        "{}  ·  Your streak: {}  ·  Next puzzle at {}",
        today.strftime("%a %-d %b %Y"),
        counted(streak, "day"),
        next.strftime("%H:%M")
    );
    ui.paragraph(flow, &text, ui.text_pen().scaled(0.9));
    flow.take_top(ui.em(0.3));
}

pub fn draw(
    ui: &mut Ui,
    flow: &mut Rect,
    (category, measure): (Category, Measure),
    overview: &Overview,
    user: &str,
) {
    let placings = overview.ranking.placings(category, measure);
    let may_watch = overview.may_watch(category, user);
    let unless = |shown| if measure == shown { 0.0 } else { 24.0 };
    let table = Table([
        TableColumn::right("", if placings.len() < 100 { 1.3 } else { 2.6 }),
        TableColumn::filling("Player"),
        TableColumn::right("Moves", 3.4).shown_from(unless(Measure::Moves)),
        TableColumn::right("Time", 4.8).shown_from(unless(Measure::Time)),
        TableColumn::right("Date", 7.0).shown_from(38.0),
    ]);
    if !placings.is_empty() {
        table.draw_headings(ui, flow);
    }
    for (index, placing) in placings.iter().enumerate() {
        table.draw_row(ui, flow, || Row {
            cells: [
                (index + 1).to_string(),
                player(placing, user),
                placing.moves.to_string(),
                placing.time().map(records::clock).unwrap_or_default(),
                placing.when.map(|when| overview.date(when)).unwrap_or_default(),
            ],
            is_marked: placing.is_of(user),
            link: (may_watch && placing.game.is_some()).then_some(Link::Watch(index)),
        });
    }
    let note = match (placings.is_empty(), category.day, measure) {
        _ if !overview.ranking.is_whole(category) => "Replaying the other games…",
        (true, _, Measure::Time) => "No times yet. A game without help or pause sets one.",
        (true, None, _) => "None yet: randomize, then solve by hand.",
        (true, Some(_), _) => "Nobody has solved it yet. Your first solve without help counts.",
        _ if !may_watch => "You can watch these games once you have solved it yourself.",
        _ => return,
    };
    flow.take_top(ui.em(0.5));
    ui.paragraph(flow, note, ui.pen(ui.skin.faint));
}

pub fn draw_leaders(
    ui: &mut Ui,
    flow: &mut Rect,
    (categories, measure): (&[Category], Measure),
    overview: &Overview,
    user: &str,
) {
    let is_daily = categories.iter().any(|category| category.day.is_some());
    flow.take_top(ui.em(1.2));
    ui.rule(flow);
    let heading = if is_daily { "This week" } else { "Every puzzle" };
    ui.label(flow.take_top(ui.em(2.8)), heading, ui.heading_pen());
    let table = Table([
        TableColumn::left("Puzzle", if is_daily { 11.0 } else { 8.0 }),
        TableColumn::filling("Leader").shown_from(22.0),
        TableColumn::right(if measure == Measure::Moves { "Moves" } else { "Time" }, 4.8),
        TableColumn::right("", 7.0).shown_from(38.0),
    ]);
    table.draw_headings(ui, flow);
    for &category in categories {
        table.draw_row(ui, flow, || {
            let placings = overview.ranking.placings(category, measure);
            let best = placings.first().and_then(|leader| match measure {
                Measure::Moves => Some(leader.moves.to_string()),
                Measure::Time => leader.time().map(records::clock),
            });
            let cells = [
                title(category, overview),
                placings.first().map(|leader| player(leader, user)).unwrap_or_default(),
                best.unwrap_or_else(|| "–".to_owned()),
                counted(overview.ranking.players(category, measure) as u64, "player"),
            ];
            Row { cells, is_marked: false, link: Some(Link::Open(category)) }
        });
    }
}
