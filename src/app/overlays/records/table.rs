//! Rows of cells under headings. Columns give way as the window narrows.

use crate::app::control::{Button, Control, Part, Ui};
use crate::app::records::RecordsAction;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::{Align, Behaviour, Pen};
use crate::records::Category;

#[derive(Clone, Copy)]
pub struct TableColumn {
    pub heading: &'static str,
    /// In ems. None takes what the others leave.
    pub width: Option<f32>,
    pub align: Align,
    /// The width of the table, in ems, below which it is left out.
    pub from: f32,
}

impl TableColumn {
    pub fn left(heading: &'static str, width: f32) -> Self {
        Self { heading, width: Some(width), align: Align::Left, from: 0.0 }
    }

    pub fn right(heading: &'static str, width: f32) -> Self {
        Self { align: Align::Right, ..Self::left(heading, width) }
    }

    pub fn filling(heading: &'static str) -> Self {
        Self { width: None, ..Self::left(heading, 0.0) }
    }

    pub fn shown_from(self, from: f32) -> Self {
        Self { from, ..self }
    }
}

/// What a click on a row does.
#[derive(Clone, Copy)]
pub enum Link {
    Watch(usize),
    Open(Category),
}

pub struct Row<const N: usize> {
    pub cells: [String; N],
    pub is_marked: bool,
    pub link: Option<Link>,
}

pub struct Table<const N: usize>(pub [TableColumn; N]);

pub fn button(label: &str, action: RecordsAction) -> Button {
    Button::new(label, Part::Records(action))
}

pub fn row_height(ui: &Ui) -> i32 {
    ui.em(1.9)
}

impl<const N: usize> Table<N> {
    pub fn draw_headings(&self, ui: &mut Ui, flow: &mut Rect) {
        let row = flow.take_top(ui.em(1.7));
        self.draw_cells(ui, row, self.0.map(|column| column.heading), ui.small_pen());
    }

    /// `row` is called only for a row that is in view.
    pub fn draw_row(&self, ui: &mut Ui, flow: &mut Rect, row: impl FnOnce() -> Row<N>) {
        let line = flow.take_top(row_height(ui));
        if !line.touches(ui.scene.clip) {
            return;
        }
        let Row { cells, is_marked, link } = row();
        let (ground, mut pen) = (line.padded(-ui.em(0.45), ui.hairline()), ui.text_pen());
        let link = link.map(|link| match link {
            Link::Watch(row) => (Part::Row(row), Icon::Play, "Watch this game"),
            Link::Open(one) => {
                (Part::Records(RecordsAction::Open(one)), Icon::Right, "Show this puzzle's ranking")
            }
        });
        let control = link.map(|(part, ..)| Control::Own(part));
        let is_lit = control.as_ref().is_some_and(|one| ui.is_hovered(one) || ui.is_focused(one));
        if is_lit || is_marked {
            ui.rounded(ground, ui.em(0.35), if is_lit { ui.skin.pressed } else { ui.skin.hovered });
            pen.colour = ui.skin.on_hovered();
        }
        let mut end = self.draw_cells(ui, line, cells.each_ref().map(String::as_str), pen);
        let Some(((_, icon, hint), control)) = link.zip(control) else { return };
        let pen = if ui.skin.is_mono { pen } else { ui.pen(ui.skin.accent) };
        if icon == Icon::Play && end.width > ui.em(4.0) {
            ui.label_right(&mut end, "Watch", pen);
            end.take_right(ui.em(0.3));
        }
        ui.icon(end.take_right(ui.icon_side()), icon, pen.colour);
        hint.clone_into(&mut ui.region(ground, control, Behaviour::Button).hint);
    }

    /// Returns the end of the row, which is for its link.
    fn draw_cells(&self, ui: &mut Ui, mut row: Rect, cells: [&str; N], pen: Pen) -> Rect {
        let (whole, gap) = (row.width, ui.em(if row.width < ui.em(30.0) { 0.5 } else { 1.3 }));
        let shown = self.0.iter().zip(cells).filter(|(column, _)| whole >= ui.em(column.from));
        let shown: Vec<_> = shown.collect();
        let end = row.take_right(ui.em(if whole < ui.em(34.0) { 1.2 } else { 4.8 }));
        let widths = shown.iter().map(|(column, _)| ui.em(column.width.unwrap_or(0.0)) + gap);
        let rest = (row.width - widths.sum::<i32>()).max(0);
        for (column, cell) in shown {
            let width = column.width.map_or(rest, |ems| ui.em(ems));
            ui.label(row.take_left(width), cell, Pen { align: column.align, ..pen });
            row.take_left(gap);
        }
        end
    }
}
