//! What the pages of a real cube have in common: words above a picture, and buttons below.

use crate::app::chrome::panel;
use crate::app::control::{Button, Control, Part, Ui};
use crate::app::real_cube::RealAction;
use crate::draw::scene::Rect;
use crate::draw::widgets::{Align, Behaviour, Scroller};

/// In ems. Rather than shrink a picture further, the page scrolls.
const LEAST_PICTURE: f32 = 13.0;
const WIDEST: f32 = 74.0;

type Painter<'a> = Box<dyn Fn(&mut Ui, Rect) + 'a>;

pub struct RealPage<'a> {
    pub headline: String,
    /// Whether the headline must be read from arm's length.
    pub is_large: bool,
    pub text: String,
    pub is_alert: bool,
    pub picture: Painter<'a>,
    /// What a click anywhere but on a button does.
    pub click: Option<RealAction>,
    pub left: Vec<Button>,
    pub right: Vec<Button>,
}

pub fn control(action: RealAction) -> Control {
    Control::Own(Part::Real(action))
}

pub fn button(label: &str, action: RealAction, hint: &str) -> Button {
    Button::new(label, control(action)).explained(hint)
}

/// Splits buttons into rows of some width.
pub fn wrapped(ui: &Ui, buttons: Vec<Button>, width: i32) -> Vec<Vec<Button>> {
    let mut rows: Vec<Vec<Button>> = Vec::new();
    for button in buttons {
        let needed = ui.em(0.45) + ui.button_width(&button);
        match rows.last_mut().filter(|row| ui.row_width(row) + needed <= width) {
            Some(row) => row.push(button),
            None => rows.push(vec![button]),
        }
    }
    rows
}

/// Cuts buttons off the bottom of an area, in centred rows.
pub fn centred_buttons(ui: &mut Ui, area: &mut Rect, buttons: Vec<Button>) {
    for buttons in wrapped(ui, buttons, area.width).into_iter().rev() {
        let row = area.take_bottom(ui.button_height());
        ui.buttons(&mut row.centred(ui.row_width(&buttons), row.height), buttons, Align::Left);
        area.take_bottom(ui.em(0.4));
    }
}

impl<'a> RealPage<'a> {
    pub fn new(headline: String, text: String, picture: impl Fn(&mut Ui, Rect) + 'a) -> Self {
        let (is_large, is_alert, click, left, right) = Default::default();
        Self { headline, is_large, text, is_alert, picture: Box::new(picture), click, left, right }
    }

    pub fn draw(mut self, ui: &mut Ui, area: Rect, scroller: &Scroller) {
        let mut body = area.centred(ui.em(WIDEST), area.height).padded(panel::margin(ui), 0);
        self.draw_footer(ui, &mut body);
        let scale = (body.height as f32 / ui.em(17.0) as f32).clamp(1.45, 2.6);
        let headline = ui.text_pen().bold().scaled(if self.is_large { scale } else { 1.2 });
        let pen = ui.pen(if self.is_alert { ui.skin.alert } else { ui.skin.text });
        let width = body.width - 2 * ui.scrollbar_width();
        let headline_height = ui.paragraph_height(&self.headline, headline, width);
        // With room for two lines, the picture seldom moves from one step to the next.
        let text_height = ui.paragraph_height(&self.text, pen, width).max(2 * pen.line_height());
        let words = headline_height + text_height + ui.em(0.4);
        let height = body.height.max(words + ui.em(LEAST_PICTURE));
        let scrolled = (body, Control::Own(Part::Scroll(0)));
        scroller.draw(ui, scrolled, (height, None), |ui, area| {
            if let Some(action) = self.click {
                ui.region(area, control(action), Behaviour::Row);
            }
            let mut area = area.centred(width, area.height);
            let mut top = area.take_top(words);
            ui.paragraph(&mut top, &self.headline, headline, Align::Centre);
            ui.paragraph(&mut top, &self.text, pen, Align::Centre);
            (self.picture)(ui, area);
        });
    }

    fn draw_footer(&mut self, ui: &mut Ui, body: &mut Rect) {
        let (left, right) = (std::mem::take(&mut self.left), std::mem::take(&mut self.right));
        body.take_bottom(ui.em(0.65));
        let is_crowded = ui.row_width(&left) + ui.row_width(&right) + ui.em(0.45) > body.width;
        if is_crowded || (left.is_empty() && right.is_empty()) {
            return centred_buttons(ui, body, [left, right].concat());
        }
        let mut row = body.take_bottom(ui.button_height());
        ui.buttons(&mut row, left, Align::Left);
        ui.buttons(&mut row, right, Align::Right);
        body.take_bottom(ui.em(0.6));
    }
}
