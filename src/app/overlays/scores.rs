//! The hall of fame, and the player's own bests.

use super::help::page_key;
use super::overlay::{Overlay, Place, Request};
use crate::app::chrome::panel;
use crate::app::control::{Control, Part, Ui};
use crate::app::model::{Model, shape};
use crate::config::{Command, Key};
use crate::cube::Size;
use crate::formats::records::{self, Bests};
use crate::scene::Rect;
use crate::widgets::{Align, Scroller};

const NONE_YET: &str = "None yet: randomize, then solve by hand.";

/// Each column's heading, share of the width, and alignment.
type Columns<'a> = &'a [(&'a str, i32, Align)];

pub struct ScoresPage {
    bests: Result<Vec<Bests>, String>,
    scroller: Scroller,
}

impl ScoresPage {
    pub fn new(bests: Result<Vec<Bests>, String>) -> Self {
        Self { bests, scroller: Scroller::default() }
    }

    fn draw_bests(&self, ui: &mut Ui, flow: &mut Rect, model: &Model) {
        let heading = format!("Bests of {}", model.preferences.user);
        ui.label(flow.take_top(ui.em(2.4)), &heading, ui.heading_pen(), Align::Left);
        let bests = match &self.bests {
            Ok(bests) => bests,
            Err(trouble) => return ui.paragraph(flow, trouble, ui.pen(ui.skin.alert), Align::Left),
        };
        let row = |best: &Bests| {
            let times = [Some(best.best_time), best.average_of_5, best.average_of_12];
            let times = times.map(|time| time.map_or("–".to_owned(), records::clock));
            let start = [puzzle(best.size, best.orient), best.best_moves.to_string()];
            (start.into_iter().chain(times).collect(), false)
        };
        let right = |heading| (heading, 4, Align::Right);
        let columns = [
            ("Puzzle", 6, Align::Left),
            ("Moves", 3, Align::Right),
            right("Time"),
            right("Of 5"),
            right("Of 12"),
        ];
        let shown = if flow.width < ui.em(28.0) { 3 } else { 5 };
        table(ui, flow, &columns[..shown], bests.iter().map(row).collect());
    }
}

fn puzzle(size: Size, orient: bool) -> String {
    format!("{}{}", shape(size), if orient { " orient" } else { "" })
}

/// Each row comes with whether it is the player's own.
fn table(ui: &mut Ui, flow: &mut Rect, columns: Columns, rows: Vec<(Vec<String>, bool)>) {
    if rows.is_empty() {
        return ui.paragraph(flow, NONE_YET, ui.pen(ui.skin.faint), Align::Left);
    }
    let shares: i32 = columns.iter().map(|(_, share, _)| share).sum();
    let headings = (columns.iter().map(|(heading, ..)| (*heading).to_owned()).collect(), false);
    for (index, (cells, is_own)) in [headings].into_iter().chain(rows).enumerate() {
        let mut row = flow.take_top(ui.em(1.85));
        let mut pen = if index == 0 { ui.small_pen() } else { ui.text_pen() };
        if is_own {
            ui.rounded(row.padded(-ui.em(0.4), ui.hairline()), ui.em(0.35), ui.skin.hovered);
            pen.colour = ui.skin.on_hovered();
        }
        for (cell, &(_, share, align)) in cells.iter().zip(columns) {
            ui.label(row.take_left(flow.width * share / shares), cell, pen, align);
        }
    }
}

impl Overlay for ScoresPage {
    fn place(&self) -> Place {
        Place::Stage
    }

    fn draw(&self, ui: &mut Ui, area: Rect, model: &Model) {
        let body = panel::frame(ui, area, "Hall of fame", Control::Own(Part::Cancel));
        let margin = panel::margin(ui);
        self.scroller.draw_flowing(ui, (body, Control::Own(Part::Scroll(0))), |ui, flow| {
            *flow = flow.padded(margin, 0);
            flow.width = flow.width.min(ui.em(48.0));
            let records = model.scores.rows().map(|(size, orient, record)| {
                let cells = vec![
                    puzzle(size, orient),
                    record.moves.to_string(),
                    String::new(),
                    record.user.clone(),
                ];
                (cells, record.user == model.preferences.user)
            });
            let player = if flow.width < ui.em(28.0) { 5 } else { 11 };
            let columns = [
                ("Puzzle", 6, Align::Left),
                ("Moves", 3, Align::Right),
                ("", 1, Align::Left),
                ("Player", player, Align::Left),
            ];
            table(ui, flow, &columns, records.collect());
            flow.take_top(ui.em(1.0));
            ui.rule(flow);
            flow.take_top(ui.em(0.5));
            self.draw_bests(ui, flow, model);
            flow.take_top(margin);
        });
    }

    fn key(
        &mut self,
        key: &Key,
        _: Option<Part>,
        bound: &[Command],
        _: &Model,
    ) -> Option<Vec<Request>> {
        page_key(&self.scroller, key, bound)
    }

    fn activate(&mut self, _: Part, _: &Model) -> Vec<Request> {
        vec![Request::Close]
    }

    fn slide(&mut self, _: Part, offset: i64, _: &Model) -> Vec<Request> {
        self.scroller.scroll_to(offset);
        Vec::new()
    }
}
