//! A guide, beside the puzzle that plays its cases.

mod drawing;
mod entries;

use std::cell::{Cell, RefCell};

use entries::{Action, Entries};
use strum::VariantArray;
use xkeysym::key;

use super::overlay::{Overlay, Placement, Response};
use crate::app::chrome::panel;
use crate::app::control::{Button, Part, Ui};
use crate::app::model::{Activity, Model};
use crate::app::play::{Example, scripts};
use crate::cube::Size;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::Scroller;
use crate::guide::{self, Document};
use crate::input::{Key, Start, TimelineCommand};
use crate::notation::Dialect;
use crate::solver::Syllabus;

/// Where each entry begins, and the last one ends. Wrapping a whole guide is too slow for every frame.
#[derive(Default)]
struct Tops {
    /// The width of the page and of a sample of text, which tells of another size or font.
    widths: (i32, i32),
    rows: Vec<i32>,
}

pub struct GuidePage {
    title: String,
    entries: Entries,
    tops: RefCell<Tops>,
    /// The entry that the next layout scrolls to.
    wanted: Cell<Option<usize>>,
    scroller: Scroller,
}

impl GuidePage {
    /// `at` is the stage to open at, and perhaps one of its cases.
    pub fn of_method(
        syllabus: Syllabus,
        at: Option<(usize, Option<usize>)>,
        model: &Model,
    ) -> Self {
        let settings = model.settings();
        Self::new(
            guide::method(syllabus, settings.notation, &settings.colour_names()),
            Some(syllabus),
            at,
        )
    }

    /// The notation in use comes first.
    pub fn of_notation(model: &Model) -> Self {
        let mut dialects = Dialect::VARIANTS.to_vec();
        dialects.sort_by_key(|&dialect| dialect != model.settings().notation);
        Self::new(guide::notation(Size::STANDARD, &dialects), None, None)
    }

    fn new(
        document: Document,
        syllabus: Option<Syllabus>,
        at: Option<(usize, Option<usize>)>,
    ) -> Self {
        let title = syllabus.map_or("Notation".to_owned(), |one| format!("Guide: {}", one.solver));
        let entries = Entries::new(document, syllabus);
        let wanted = at
            .zip(syllabus)
            .and_then(|(at, syllabus)| entries.place_of(syllabus.stage_names().get(at.0)?, at));
        let (tops, scroller) = Default::default();
        Self { title, entries, tops, wanted: Cell::new(wanted), scroller }
    }

    fn measure(&self, ui: &mut Ui, width: i32, model: &Model) {
        let widths = (width, ui.width(&self.title, ui.text_pen()));
        if self.tops.borrow().widths == widths {
            return;
        }
        let (mut top, mut rows) = (0, vec![0]);
        for entry in &self.entries.all {
            top += ui.height_of(width, |ui, flow| drawing::draw(ui, flow, entry, model));
            rows.push(top);
        }
        self.tops.replace(Tops { widths, rows });
    }
}

impl Overlay for GuidePage {
    fn placement(&self) -> Placement {
        Placement::Side
    }

    fn activity(&self) -> Option<Activity> {
        Some(Activity::Reading)
    }

    fn closed(&mut self, Model { play, cx, .. }: &mut Model) {
        play.end_stand_in(play.has_shelved_work(), cx);
    }

    fn draw(&self, ui: &mut Ui, mut area: Rect, model: &Model) {
        let mut head = panel::head(ui, &mut area, Part::Cancel);
        let contents = Button::of_icon(Icon::Menu, Part::Button(0));
        ui.button(head.take_right(head.height), contents.flat().explained("Back to the contents"));
        ui.label(head, &self.title, ui.heading_pen());
        let margin = panel::margin(ui);
        self.measure(ui, area.width - 2 * margin, model);
        let rows = &self.tops.borrow().rows;
        if let Some(&top) = self.wanted.take().and_then(|entry| rows.get(entry)) {
            self.scroller.scroll_to(top.into());
        }
        let height = rows.last().map_or(0, |end| end + margin);
        self.scroller.draw(ui, area, (height, None), |ui, whole| {
            for (entry, span) in self.entries.all.iter().zip(rows.windows(2)) {
                let mut flow = Rect { y: whole.y + span[0], height: span[1] - span[0], ..whole };
                if flow.touches(area) {
                    flow = flow.padded(margin, 0);
                    drawing::draw(ui, &mut flow, entry, model);
                }
            }
        });
    }

    fn key(&mut self, key: &Key, focus: Option<Part>, _: &mut Model) -> Option<Response> {
        match focus {
            None if key.is(&[key::Return, key::KP_Enter]) => {
                Some(Response::run(TimelineCommand::Play))
            }
            _ => (!key.is(&[key::space]) && self.scroller.key(key)).then_some(Response::Stay),
        }
    }

    fn activate(&mut self, part: Part, Model { play, cx, .. }: &mut Model) -> Response {
        let action = match part {
            Part::Row(action) => self.entries.actions.get(action).cloned(),
            Part::Button(_) => Some(Action::Jump(0)),
            _ => None,
        };
        match action {
            Some(Action::Drill(choice)) => return Response::run(Start::Drill(choice)),
            Some(Action::Show(example)) => {
                let shown = play.stand_in(example.game(), cx);
                scripts::play_captioned(shown, example.turns, example.caption, Example::LEAD, cx);
            }
            Some(Action::Jump(entry)) => self.wanted.set(Some(entry)),
            None => {}
        }
        Response::Stay
    }
}
