//! A box of names, one of which may be chosen.

use xkeysym::key;

use super::scroller::Scroller;
use super::ui::Ui;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::input::Key;

#[derive(Debug, Default)]
pub struct List {
    pub chosen: Option<usize>,
    scroller: Scroller,
}

impl List {
    pub fn choose(&mut self, index: usize) {
        self.chosen = Some(index);
        self.scroller.follow();
    }

    /// The row that a key moves the choice to, in a list of so many.
    pub fn row_for(&self, key: &Key, count: usize) -> Option<usize> {
        let steps = [(key::Up, -1), (key::Down, 1), (key::Prior, -8), (key::Next, 8)];
        let (_, by) = steps.into_iter().find(|(symbol, _)| key.is(&[*symbol]))?;
        let row = self.chosen.map_or(0, |chosen| chosen.saturating_add_signed(by));
        Some(row.min(count.checked_sub(1)?))
    }

    /// `row` gives the control, icon and name of each row that is in view.
    pub fn draw<C: Clone + PartialEq + From<Scroller>>(
        &self,
        ui: &mut Ui<C>,
        rect: Rect,
        count: usize,
        row: impl Fn(usize) -> (C, Option<Icon>, String),
    ) {
        ui.outlined(rect, ui.radius(), [ui.skin.line, ui.skin.panel], ui.hairline());
        let (inside, pitch) = (rect.inset(ui.em(0.25)), ui.em(1.8));
        let top = |index: usize| (index.min(1 << 20) as i32) * pitch;
        let chosen = self.chosen.map(|index| top(index)..top(index + 1));
        self.scroller.draw(ui, inside, (top(count), chosen), |ui, mut whole| {
            if whole.height > inside.height {
                whole.take_right(ui.scrollbar_width());
            }
            let first = ((inside.y - whole.y) / pitch) as usize;
            for index in (first..count).take((inside.height / pitch + 2) as usize) {
                let (control, icon, name) = row(index);
                let line = Rect { y: whole.y + top(index), height: pitch, ..whole };
                let is_chosen = self.chosen == Some(index);
                let ink = ui.row(line, control, is_chosen);
                let mut line = line.padded(ui.em(0.5), 0);
                if let Some(icon) = icon {
                    let colour = if is_chosen || ui.skin.is_mono { ink } else { ui.skin.accent };
                    ui.icon(line.take_left(ui.icon_side()), icon, colour);
                    line.take_left(ui.em(0.55));
                }
                ui.label(line, &name, ui.pen(ink));
            }
        });
    }
}
