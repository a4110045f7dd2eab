//! The patterns for the puzzle's size, as thumbnails.

use std::cell::Cell;

use xkeysym::key;

use super::overlay::{Overlay, Place, Request};
use crate::app::chrome::panel;
use crate::app::control::{Control, Part, Ui};
use crate::app::model::Model;
use crate::app::status::counted;
use crate::config::{Command, Key};
use crate::cube::{Cube, Size};
use crate::patterns::{self, Pattern};
use crate::scene::{Colour, Rect};
use crate::view::{Camera, Motion, Solid};
use crate::widgets::{Align, Behaviour, Scroller};

pub struct Gallery {
    title: &'static str,
    /// What a click sends, with the pattern's name.
    command: fn(String) -> Command,
    patterns: Vec<(Pattern, Cube)>,
    /// The one that the keys are on.
    current: Option<usize>,
    /// At the last layout.
    columns: Cell<usize>,
    scroller: Scroller,
}

impl Gallery {
    pub fn new(title: &'static str, command: fn(String) -> Command, size: Size) -> Self {
        let with_cube = |pattern: Pattern| {
            let cube = Cube::solved(size, false).after(pattern.turns.iter().copied());
            (pattern, cube)
        };
        let patterns = patterns::for_size(size).into_iter().map(with_cube).collect();
        Self {
            title,
            command,
            patterns,
            current: None,
            columns: Cell::new(1),
            scroller: Scroller::default(),
        }
    }

    fn draw_tile(&self, ui: &mut Ui, tile: Rect, index: usize, model: &Model) {
        let ((pattern, cube), skin) = (&self.patterns[index], ui.skin);
        let control = Control::Own(Part::Row(index));
        let is_lit = self.current == Some(index) || ui.is_hovered(&control);
        match (is_lit, skin.is_mono) {
            (true, true) => ui.outlined(tile, ui.radius(), [skin.line, skin.panel], ui.hairline()),
            (true, false) if ui.is_pressed(&control) => ui.rounded(tile, ui.radius(), skin.pressed),
            _ => ui.rounded(tile, ui.radius(), if is_lit { skin.hovered } else { Colour::CLEAR }),
        }
        let mut inside = tile.inset(ui.em(0.25));
        let pen = ui.text_pen().scaled(0.9);
        let mut caption = inside.take_bottom(2 * pen.line_height());
        let solid = Solid::alone(cube.size(), inside.inset(ui.em(0.1)), Camera::isometric(4));
        solid.draw(&model.picture_of(cube), Motion::Still, &mut ui.scene);
        ui.paragraph(&mut caption, &pattern.title, pen, Align::Centre);
        let turns = counted(pattern.turns.len() as u64, "turn");
        ui.region(tile, control, Behaviour::Row).hint =
            format!("{}: {turns} from solved", pattern.name);
    }
}

impl Overlay for Gallery {
    fn place(&self) -> Place {
        Place::Stage
    }

    fn draw(&self, ui: &mut Ui, area: Rect, model: &Model) {
        let body = panel::frame(ui, area, self.title, Control::Own(Part::Cancel));
        let width = body.width - 2 * panel::margin(ui);
        let columns = (width / ui.em(7.4)).clamp(1, 9);
        let (across, down) = (width / columns, (width / columns).min(ui.em(12.0)) + ui.em(1.6));
        self.columns.set(columns as usize);
        let top = |index: usize| index as i32 / columns * down;
        let height = top(self.patterns.len() + columns as usize - 1) + ui.em(0.5);
        let content = (height, self.current.map(|index| top(index)..top(index) + down));
        self.scroller.draw(ui, (body, Control::Own(Part::Scroll(0))), content, |ui, whole| {
            for index in 0..self.patterns.len() {
                let x = whole.x + panel::margin(ui) + index as i32 % columns * across;
                let tile = Rect::new(x, whole.y + top(index), across, down);
                if tile.touches(body) {
                    self.draw_tile(ui, tile, index, model);
                }
            }
        });
    }

    fn key(
        &mut self,
        key: &Key,
        focus: Option<Part>,
        _: &[Command],
        _: &Model,
    ) -> Option<Vec<Request>> {
        let columns = self.columns.get() as isize;
        let steps = [(key::Left, -1), (key::Right, 1), (key::Up, -columns), (key::Down, columns)];
        match steps.into_iter().find(|(symbol, _)| focus.is_none() && key.is(&[*symbol])) {
            Some((_, by)) => {
                let next = self.current.map_or(0, |current| current.saturating_add_signed(by));
                self.current = Some(next.min(self.patterns.len().checked_sub(1)?));
                self.scroller.follow();
            }
            None if focus.is_none() && self.scroller.key(key) => {}
            None => return None,
        }
        Some(Vec::new())
    }

    fn activate(&mut self, part: Part, _: &Model) -> Vec<Request> {
        let index = match part {
            Part::Row(index) => Some(index),
            Part::Accept => self.current,
            _ => return vec![Request::Close],
        };
        let Some((pattern, _)) = index.and_then(|index| self.patterns.get(index)) else {
            return Vec::new();
        };
        vec![Request::Close, Request::Run((self.command)(pattern.name.clone()))]
    }

    fn slide(&mut self, _: Part, offset: i64, _: &Model) -> Vec<Request> {
        self.scroller.scroll_to(offset);
        Vec::new()
    }
}
