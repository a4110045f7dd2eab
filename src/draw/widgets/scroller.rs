//! Content that may be taller than its box.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use xkeysym::key;

use super::ui::{Behaviour, Ui};
use crate::draw::scene::Rect;
use crate::input::Key;

/// Its copies scroll the same content, so its control is a copy, by which the pointer moves it.
#[derive(Clone, Debug, Default)]
pub struct Scroller(Rc<ScrollState>);

/// Only layout knows how tall the content is, so it is layout that keeps these in range.
#[derive(Debug, Default)]
struct ScrollState {
    offset: Cell<i32>,
    height: Cell<i32>,
    /// Whether the next layout must bring the chosen part of the content into view.
    is_following: Cell<bool>,
}

impl PartialEq for Scroller {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Scroller {
    pub fn scroll_to(&self, offset: i64) {
        self.0.offset.set(offset.clamp(0, i64::from(i32::MAX / 2)) as i32);
    }

    pub fn follow(&self) {
        self.0.is_following.set(true);
    }

    /// Whether the key was one for scrolling.
    pub fn key(&self, key: &Key) -> bool {
        let (offset, page) = (i64::from(self.0.offset.get()), i64::from(self.0.height.get()));
        let moves = [
            (&[key::Up, key::KP_Up][..], offset - page / 8),
            (&[key::Down, key::KP_Down], offset + page / 8),
            (&[key::Prior, key::KP_Prior], offset - page * 7 / 8),
            (&[key::Next, key::KP_Next, key::space], offset + page * 7 / 8),
            (&[key::Home, key::KP_Home], 0),
            (&[key::End, key::KP_End], i64::MAX),
        ];
        let found = moves.into_iter().find(|(symbols, _)| key.is(symbols));
        found.map(|(_, offset)| self.scroll_to(offset)).is_some()
    }

    /// Draws content of a known height, which gets a box as tall as itself. `chosen` is the rows
    /// of pixels that [`Scroller::follow`] brings into view.
    pub fn draw<'a, C: Clone + PartialEq + From<Self>>(
        &self,
        ui: &mut Ui<'a, C>,
        mut rect: Rect,
        (height, chosen): (i32, Option<Range<i32>>),
        content: impl FnOnce(&mut Ui<'a, C>, Rect),
    ) {
        let mut offset = self.0.offset.get();
        if let (true, Some(chosen)) = (self.0.is_following.take(), chosen) {
            offset = offset.max(chosen.end - rect.height).min(chosen.start);
        }
        let offset = offset.min(height - rect.height).max(0);
        self.0.offset.set(offset);
        self.0.height.set(rect.height);
        let (control, step) = (C::from(self.clone()), ui.em(4.0).into());
        ui.region(rect, control.clone(), Behaviour::Scrolled { value: offset.into(), step });
        let whole = Rect { y: rect.y - offset, height, ..rect };
        ui.clipped(rect, |ui| content(ui, whole));
        if height > rect.height {
            let shown = rect.height;
            ui.scrollbar(rect.take_right(ui.scrollbar_width()), control, [offset, shown, height]);
        }
    }

    /// Draws content that cuts what it needs off the top of an area, and so tells its own height.
    /// The scrollbar lies in the margin.
    pub fn draw_flowing<'a, C: Clone + PartialEq + From<Self>>(
        &self,
        ui: &mut Ui<'a, C>,
        rect: Rect,
        margin: i32,
        content: impl Fn(&mut Ui<'a, C>, &mut Rect),
    ) {
        let height = ui.height_of(rect.width - 2 * margin, &content);
        self.draw(ui, rect, (height, None), |ui, area| content(ui, &mut area.padded(margin, 0)));
    }
}
