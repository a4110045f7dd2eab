//! A page of pictures to choose from: patterns, a method's stages, or a stage's cases.

use std::cell::Cell;

use xkeysym::key;

use super::overlay::{Overlay, Placement, Response};
use crate::app::chrome::panel;
use crate::app::control::{Control, Part, Ui};
use crate::app::model::Model;
use crate::app::play::Drill;
use crate::app::status::{capitalized, counted};
use crate::cube::{Cube, Diagram, Puzzle, Size};
use crate::draw::scene::{Colour, Rect};
use crate::draw::view::{Camera, Motion, Solid};
use crate::draw::widgets::{Align, Behaviour, Scroller};
use crate::input::{Command, DrillChoice, Key, Start};
use crate::patterns::{self, Pattern};
use crate::solver::{StageOutline, Syllabus};

enum TilePicture {
    Solid(Cube),
    Diagram(Diagram),
}

struct Tile {
    picture: TilePicture,
    title: String,
    hint: String,
    on_click: Command,
}

pub struct Gallery {
    title: String,
    tiles: Vec<Tile>,
    /// The one that the keys are on.
    current: Option<usize>,
    /// At the last layout.
    columns: Cell<usize>,
    scroller: Scroller,
}

impl Gallery {
    fn new(title: String, tiles: impl Iterator<Item = Tile>) -> Self {
        let (tiles, scroller) = (tiles.collect(), Scroller::default());
        Self { title, tiles, current: None, columns: Cell::new(1), scroller }
    }

    /// A click sends `command` with the pattern's name.
    pub fn of_patterns(title: &str, command: fn(String) -> Command, size: Size) -> Self {
        let tile = |Pattern { name, title, turns, .. }| Tile {
            hint: format!("{name}: {} from solved", counted(turns.len() as u64, "turn")),
            picture: TilePicture::Solid(Cube::solved(Puzzle::plain(size)).after(turns)),
            title,
            on_click: command(name),
        };
        Self::new(title.to_owned(), patterns::for_size(size).into_iter().map(tile))
    }

    pub fn of_stages(syllabus: Syllabus) -> Self {
        let tile = |(stage, outline): (usize, StageOutline)| Tile {
            picture: TilePicture::Diagram(outline.goal),
            title: format!("{}. {}", stage + 1, capitalized(outline.name)),
            hint: outline.aim.to_owned(),
            on_click: Start::Drill(DrillChoice { syllabus, stage, case: None }).into(),
        };
        let title = format!("Practise a stage of {}", syllabus.solver);
        Self::new(title, syllabus.stages().into_iter().enumerate().map(tile))
    }

    pub fn of_cases(drill: &Drill) -> Self {
        let (DrillChoice { syllabus, stage, .. }, outline) = (drill.choice(), drill.outline());
        let tile = |case, title: &str, diagram: &Diagram, hint: &str| Tile {
            picture: TilePicture::Diagram(diagram.clone()),
            title: capitalized(title),
            hint: hint.to_owned(),
            on_click: Start::Drill(DrillChoice { syllabus, stage, case }).into(),
        };
        let all = tile(None, "any case", &outline.goal, "Those that you miss come back sooner");
        let cases = outline.cases.iter().enumerate();
        let cases = cases
            .map(|(index, case)| tile(Some(index), case.name, &case.diagram, &case.algorithm.text));
        Self::new(format!("Cases of {}", outline.name), [all].into_iter().chain(cases))
    }

    fn draw_tile(&self, ui: &mut Ui, tile: Rect, index: usize, model: &Model) {
        let (Tile { picture, title, hint, .. }, skin) = (&self.tiles[index], ui.skin);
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
        match picture {
            TilePicture::Solid(cube) => {
                let solid =
                    Solid::alone(cube.size(), inside.inset(ui.em(0.1)), Camera::isometric(4));
                solid.draw(&model.picture_of(cube), Motion::Still, &mut ui.scene);
            }
            TilePicture::Diagram(diagram) => {
                panel::diagram(ui, inside.inset(ui.em(0.3)), diagram, model)
            }
        }
        ui.paragraph(&mut caption, title, pen, Align::Centre);
        ui.region(tile, control, Behaviour::Row).hint.clone_from(hint);
    }
}

impl Overlay for Gallery {
    fn placement(&self) -> Placement {
        Placement::Stage
    }

    fn draw(&self, ui: &mut Ui, area: Rect, model: &Model) {
        let body = panel::frame(ui, area, &self.title, Control::Own(Part::Cancel));
        let width = body.width - 2 * panel::margin(ui);
        let columns = (width / ui.em(7.4)).clamp(1, 9);
        let (across, down) = (width / columns, (width / columns).min(ui.em(12.0)) + ui.em(1.6));
        self.columns.set(columns as usize);
        let top = |index: usize| index as i32 / columns * down;
        let height = top(self.tiles.len() + columns as usize - 1) + ui.em(0.5);
        let content = (height, self.current.map(|index| top(index)..top(index) + down));
        self.scroller.draw(ui, (body, Control::Own(Part::Scroll(0))), content, |ui, whole| {
            for index in 0..self.tiles.len() {
                let x = whole.x + panel::margin(ui) + index as i32 % columns * across;
                let tile = Rect::new(x, whole.y + top(index), across, down);
                if tile.touches(body) {
                    self.draw_tile(ui, tile, index, model);
                }
            }
        });
    }

    fn key(&mut self, key: &Key, focus: Option<Part>, _: &mut Model) -> Option<Response> {
        let columns = self.columns.get() as isize;
        let steps = [(key::Left, -1), (key::Right, 1), (key::Up, -columns), (key::Down, columns)];
        match steps.into_iter().find(|(symbol, _)| focus.is_none() && key.is(&[*symbol])) {
            Some((_, by)) => {
                let next = self.current.map_or(0, |current| current.saturating_add_signed(by));
                self.current = Some(next.min(self.tiles.len().checked_sub(1)?));
                self.scroller.follow();
            }
            None if focus.is_none() && self.scroller.key(key) => {}
            None => return None,
        }
        Some(Response::Stay)
    }

    fn activate(&mut self, part: Part, _: &mut Model) -> Response {
        let index = match part {
            Part::Row(index) => Some(index),
            Part::Accept => self.current,
            _ => return Response::Close,
        };
        let tile = index.and_then(|index| self.tiles.get(index));
        tile.map_or(Response::Stay, |tile| Response::CloseAndRun(tile.on_click.clone()))
    }

    fn slide(&mut self, _: Part, offset: i64) -> Response {
        self.scroller.scroll_to(offset);
        Response::Stay
    }
}
