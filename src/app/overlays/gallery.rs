//! A page of pictures to choose from: patterns, a method's stages, or a stage's cases.

use std::cell::Cell;

use xkeysym::key;

use super::overlay::{Overlay, Placement, Response};
use crate::app::chrome::panel;
use crate::app::control::{Control, Part, Ui};
use crate::app::model::Model;
use crate::app::play::Drill;
use crate::app::status::counted;
use crate::course::{CaseResult, Chapter, Course, CoursePlace};
use crate::cube::{Cube, Diagram, Puzzle, Size};
use crate::draw::scene::{Colour, Rect};
use crate::draw::view::{Motion, Solid};
use crate::draw::widgets::{Behaviour, Scroller};
use crate::input::{CaseSet, Command, DrillChoice, Key, Start};
use crate::patterns::{self, Pattern};
use crate::solver::{Outcome, StageOutline, Syllabus, capitalised};

enum TilePicture {
    Solid(Cube),
    Diagram(Diagram),
}

struct Tile {
    picture: TilePicture,
    title: String,
    /// How the player has done with it.
    note: String,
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
            note: String::new(),
            on_click: command(name),
        };
        Self::new(title.to_owned(), patterns::for_size(size).into_iter().map(tile))
    }

    pub fn of_chapters(course: &Course, model: &Model) -> Self {
        let (method, progress) = (course.syllabus.solver, model.cx.progress());
        let here = progress.has_begun(method).then(|| progress.place(method).chapter);
        let note = |index, name| match progress.left_solve(method, name) {
            None if progress.is_finished(method, name) => "✓ Done",
            _ if here == Some(index) => "You are here",
            Some(_) => "Solve under way",
            None => "",
        };
        let tile = |(index, chapter): (usize, &Chapter)| Tile {
            picture: TilePicture::Diagram(course.goal(chapter)),
            title: format!("{}. {}", index + 1, capitalised(chapter.name)),
            note: note(index, chapter.name).to_owned(),
            hint: "Open this chapter".to_owned(),
            on_click: Start::Course(CoursePlace { method, chapter: index, phase: None }).into(),
        };
        Self::new(method.title().to_owned(), course.chapters.iter().enumerate().map(tile))
    }

    pub fn of_stages(syllabus: Syllabus, model: &Model) -> Self {
        let results = |stage| model.cx.progress().results(syllabus.solver, stage).iter();
        let tile = |(stage, outline): (usize, StageOutline)| Tile {
            picture: TilePicture::Diagram(outline.goal),
            title: format!("{}. {}", stage + 1, capitalised(outline.name)),
            note: record_in_words(results(outline.name)),
            hint: syllabus.say(outline.aim, &model.settings().colour_names()),
            on_click: Start::Drill(DrillChoice { syllabus, stage, cases: CaseSet::default() })
                .into(),
        };
        let title = format!("Practise a stage of {}", syllabus.solver);
        Self::new(title, syllabus.stages().into_iter().enumerate().map(tile))
    }

    pub fn of_cases(drill: &Drill, model: &Model) -> Self {
        let (DrillChoice { syllabus, stage, .. }, outline) = (drill.choice(), drill.outline());
        let results = model.cx.progress().results(syllabus.solver, outline.name);
        let tile = |case, title: &str, diagram: &Diagram, hint: &str| Tile {
            picture: TilePicture::Diagram(diagram.clone()),
            title: capitalised(title),
            note: record_in_words(results.iter().filter(|result| result.case == title)),
            hint: hint.to_owned(),
            on_click: Start::Drill(DrillChoice { syllabus, stage, cases: CaseSet::of(case) })
                .into(),
        };
        let all = tile(None, "any case", &outline.goal, "Those that you miss come back sooner");
        let cases = outline.cases.iter().enumerate();
        let cases = cases
            .map(|(index, case)| tile(Some(index), case.name, &case.diagram, &case.algorithm.text));
        Self::new(format!("Cases of {}", outline.name), [all].into_iter().chain(cases))
    }

    fn note_lines(&self) -> i32 {
        self.tiles.iter().any(|tile| !tile.note.is_empty()).into()
    }

    fn draw_tile(&self, ui: &mut Ui, tile: Rect, index: usize, model: &Model) {
        let (Tile { picture, title, note, hint, .. }, skin) = (&self.tiles[index], ui.skin);
        let control = Control::Own(Part::Row(index));
        let is_lit = self.current == Some(index) || ui.is_hovered(&control);
        match (is_lit, skin.is_mono) {
            (true, true) => ui.outlined(tile, ui.radius(), [skin.line, skin.panel], ui.hairline()),
            (true, false) if ui.is_pressed(&control) => ui.rounded(tile, ui.radius(), skin.pressed),
            _ => ui.rounded(tile, ui.radius(), if is_lit { skin.hovered } else { Colour::CLEAR }),
        }
        let mut inside = tile.inset(ui.em(0.25));
        let pen = ui.text_pen().scaled(0.9);
        let mut caption = inside.take_bottom((2 + self.note_lines()) * pen.line_height());
        match picture {
            TilePicture::Solid(cube) => {
                let area = inside.inset(ui.em(0.1));
                Solid::portray(&model.picture_of(cube), area, Motion::Still, &mut ui.scene);
            }
            TilePicture::Diagram(diagram) => {
                panel::diagram(ui, inside.inset(ui.em(0.3)), diagram, model)
            }
        }
        ui.paragraph(&mut caption, title, pen.centred());
        ui.paragraph(&mut caption, note, ui.pen(skin.accent).scaled(0.85).centred());
        ui.region(tile, control, Behaviour::Row).hint.clone_from(hint);
    }
}

/// "3/4, 2.5 s": how many went without help or undo, and the fastest of those.
fn record_in_words<'a>(results: impl Iterator<Item = &'a CaseResult> + Clone) -> String {
    let clean = results.clone().filter(|result| result.outcome == Outcome::Clean);
    let best = clean.clone().filter_map(|result| result.time).min();
    let best = best.map(|time| format!(", {:.1} s", time.as_secs_f32())).unwrap_or_default();
    match results.count() {
        0 => String::new(),
        tries => format!("✓ {}/{tries}{best}", clean.count()),
    }
}

impl Overlay for Gallery {
    fn placement(&self) -> Placement {
        Placement::Stage
    }

    fn draw(&self, ui: &mut Ui, area: Rect, model: &Model) {
        let body = panel::frame(ui, area, &self.title, Part::Cancel);
        // A few pictures stand in a block in the middle, and not in one thin row.
        let most = (2 * self.tiles.len()).isqrt().clamp(5, 9) as i32;
        let width = (body.width - 2 * panel::margin(ui)).min(most * ui.em(13.0));
        let columns = (width / ui.em(7.4)).clamp(1, most);
        let (across, down) = (
            width / columns,
            (width / columns).min(ui.em(12.0)) + ui.em(1.6) + self.note_lines() * ui.em(1.3),
        );
        self.columns.set(columns as usize);
        let top = |index: usize| index as i32 / columns * down;
        let height = top(self.tiles.len() + columns as usize - 1) + ui.em(0.5);
        let content = (height, self.current.map(|index| top(index)..top(index) + down));
        self.scroller.draw(ui, body, content, |ui, whole| {
            for index in 0..self.tiles.len() {
                let x = whole.x + (body.width - width) / 2 + index as i32 % columns * across;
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
            _ => None,
        };
        let tile = index.and_then(|index| self.tiles.get(index));
        tile.map_or(Response::Stay, |tile| Response::CloseAndRun(tile.on_click.clone()))
    }
}
