//! The page of keys and gestures, as they are bound now.

use xkeysym::key;

use super::overlay::{Overlay, Placement, Response};
use crate::app::chrome::panel;
use crate::app::control::{Part, Ui};
use crate::app::model::Model;
use crate::draw::scene::Rect;
use crate::draw::widgets::Scroller;
use crate::input::{HelpSection, Key, WindowCommand};

pub struct HelpPage {
    sections: Vec<HelpSection>,
    scroller: Scroller,
}

impl HelpPage {
    pub fn new(sections: Vec<HelpSection>) -> Self {
        Self { sections, scroller: Scroller::default() }
    }
}

/// A key that does not scroll a page closes it, and does nothing else.
pub fn page_key(scroller: &Scroller, key: &Key, model: &Model) -> Response {
    match model.settings().bindings.for_key(key) {
        _ if scroller.key(key) => Response::Stay,
        bound if bound == [WindowCommand::Quit.into()] => Response::run(WindowCommand::Quit),
        _ => Response::Close,
    }
}

/// Whether a key moves among a page's buttons, or presses one.
pub fn is_for_buttons(key: &Key, focus: Option<Part>) -> bool {
    let is_press = key.is(&[key::Return, key::KP_Enter, key::space]);
    key.is(&[key::Tab, key::ISO_Left_Tab]) || (is_press && focus.is_some())
}

/// Cuts keycaps off the top of a column, in as many rows as they need.
fn keycaps(ui: &mut Ui, column: &mut Rect, keys: &[String]) {
    let (pen, mut row) = (ui.text_pen().scaled(0.9), Rect::default());
    for key in keys {
        let width = (ui.width(key, pen) + ui.em(0.75)).max(ui.em(1.45));
        if width > row.width {
            row = column.take_top(ui.em(1.65)).padded(0, ui.em(0.1));
        }
        let cap = row.take_left(width);
        row.take_left(ui.em(0.2));
        if cap.touches(ui.scene.clip) {
            ui.outlined(cap, ui.em(0.3), [ui.skin.line, ui.skin.raised], ui.hairline());
            ui.label(cap, key, pen.centred());
        }
    }
}

impl Overlay for HelpPage {
    fn placement(&self) -> Placement {
        Placement::Side
    }

    fn draw(&self, ui: &mut Ui, area: Rect, _: &Model) {
        let body = panel::frame(ui, area, "Keys and mouse", Part::Cancel);
        let (margin, pen) = (panel::margin(ui), ui.text_pen().scaled(0.9));
        self.scroller.draw_flowing(ui, body, margin, |ui, flow| {
            for section in &self.sections {
                ui.label(flow.take_top(ui.em(1.9)), section.title, ui.pen(ui.skin.accent).bold());
                for line in &section.lines {
                    let mut meaning = *flow;
                    let mut keys = meaning.take_left((flow.width * 2 / 5).min(ui.em(11.0)));
                    meaning.take_left(ui.em(0.4));
                    meaning.take_top(ui.em(0.2));
                    keycaps(ui, &mut keys, &line.keys);
                    ui.paragraph(&mut meaning, &line.meaning, pen);
                    flow.take_top(keys.y.max(meaning.y) - flow.y + ui.em(0.2));
                }
                flow.take_top(ui.em(0.7));
            }
        });
    }

    fn key(&mut self, key: &Key, _: Option<Part>, model: &mut Model) -> Option<Response> {
        Some(page_key(&self.scroller, key, model))
    }
}
