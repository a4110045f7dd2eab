//! The player's attempts at one puzzle: the bests, a chart and the list.

use super::chart;
use super::table::{self, Column, Link, Row, Table};
use crate::app::control::{Control, Part, Ui};
use crate::app::status::counted;
use crate::draw::scene::Rect;
use crate::draw::widgets::{Align, Scroller};
use crate::records::{self, Category, Measure, Overview, OwnGames};

/// The list's scrollbar lies in the margin.
pub fn draw(
    ui: &mut Ui,
    (mut area, margin): (Rect, i32),
    (category, measure): (Category, Measure),
    overview: &Overview,
    scroller: &Scroller,
) {
    let mut body = area.padded(margin, 0);
    let Some(games) = overview.own.get(&category) else {
        body.take_top(ui.em(0.5));
        let note = "None yet. Each game that you solve is listed here, and can be watched again.";
        return ui.paragraph(&mut body, note, ui.pen(ui.skin.faint), Align::Left);
    };
    ui.paragraph(&mut body, &summary(games), ui.text_pen().scaled(0.9), Align::Left);
    let trend = games.trend(measure);
    if trend.attempts > 1 && body.height > ui.em(12.0) {
        chart::draw(ui, body.take_top(body.height * 9 / 20).padded(0, ui.em(0.5)), trend, measure);
    }
    body.take_top(ui.em(0.3));
    let table = Table([
        Column::right("No.", if games.entries.len() < 1000 { 2.2 } else { 4.2 }),
        Column::right("Moves", 3.4),
        Column::right("Time", 4.8),
        Column::right("Date", 7.0).shown_from(26.0),
        Column::filling("").shown_from(36.0),
    ]);
    table.draw_headings(ui, &mut body);
    area.take_top(body.y - area.y);
    let row_height = table::row_height(ui).max(1);
    let height = i32::try_from(games.entries.len()).unwrap_or(i32::MAX).saturating_mul(row_height);
    let place = (area, Control::Own(Part::Scroll(0)));
    scroller.draw(ui, place, (height.min(i32::MAX / 4), None), |ui, whole| {
        let (mut flow, above) = (whole.padded(margin, 0), (area.y - whole.y) / row_height);
        flow.take_top(above * row_height);
        let in_view = (area.height / row_height + 2) as usize;
        for entry in games.entries.iter().rev().skip(above as usize).take(in_view) {
            let is_best = games.bests.as_ref().is_some_and(|bests| match measure {
                Measure::Moves => entry.moves == bests.best_moves,
                Measure::Time => bests.best_time.is_some() && entry.fair_time() == bests.best_time,
            });
            table.draw_row(ui, &mut flow, || Row {
                cells: [
                    entry.number.to_string(),
                    entry.moves.to_string(),
                    records::clock(entry.time),
                    overview.date(entry.when),
                    records::note(entry),
                ],
                is_marked: is_best && entry.aid.is_none(),
                link: Some(Link::Watch(entry.number)),
            });
        }
    });
}

fn summary(games: &OwnGames) -> String {
    let Some(bests) = &games.bests else { return "All of these had help.".to_owned() };
    let times = [
        ("fastest", bests.best_time),
        ("average of 5:", bests.average_of_5),
        ("of 12:", bests.average_of_12),
    ];
    let times = times.map(|(name, time)| Some(format!("{name} {}", records::clock(time?))));
    let fewest = format!("Best {}", counted(bests.best_moves, "move"));
    [fewest].into_iter().chain(times.into_iter().flatten()).collect::<Vec<_>>().join("  ·  ")
}
