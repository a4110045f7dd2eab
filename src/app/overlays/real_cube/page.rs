//! What the pages of a real cube have in common: words above a picture, and buttons below.

use crate::app::chrome::panel;
use crate::app::control::{Button, Control, Part, Ui};
use crate::app::real_cube::RealAction;
use crate::draw::scene::Rect;
use crate::draw::widgets::{Behaviour, Pen, Scroller};

/// In ems. Rather than shrink a picture further, the page scrolls.
const LEAST_PICTURE: f32 = 13.0;
const WIDEST: f32 = 74.0;

type PagePainter<'a> = Box<dyn Fn(&mut Ui, Rect) + 'a>;

pub struct RealPage<'a> {
    pub headline: String,
    /// Whether the headline must be read from arm's length.
    pub is_large: bool,
    /// What is wrong, which comes before the text.
    pub trouble: Option<String>,
    pub text: String,
    pub picture: PagePainter<'a>,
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

/// Cuts buttons off the bottom of an area, in centred rows.
pub fn centred_buttons(ui: &mut Ui, area: &mut Rect, buttons: Vec<Button>) {
    for buttons in panel::wrapped(ui, buttons, area.width).into_iter().rev() {
        let row = area.take_bottom(ui.button_height());
        ui.buttons_left(&mut row.centred(ui.row_width(&buttons), row.height), buttons);
        area.take_bottom(ui.em(0.4));
    }
}

/// A centred paragraph whose lines are about as long as each other, so that no word stands alone.
fn balanced(ui: &mut Ui, area: &mut Rect, text: &str, pen: Pen) {
    let height = ui.paragraph_height(text, pen, area.width);
    let least = ui.width(text, pen) / (height / pen.line_height().max(1)).max(1);
    let mut widths = (least..area.width).step_by(ui.em(1.5).max(1) as usize);
    let width = widths.find(|&width| ui.paragraph_height(text, pen, width) <= height);
    let mut place = area.take_top(height).centred(width.unwrap_or(area.width), height);
    ui.paragraph(&mut place, text, pen.centred());
}

impl<'a> RealPage<'a> {
    pub fn new(headline: String, text: String, picture: impl Fn(&mut Ui, Rect) + 'a) -> Self {
        let (is_large, trouble, click, left, right) = Default::default();
        Self { headline, is_large, trouble, text, picture: Box::new(picture), click, left, right }
    }

    pub fn draw(mut self, ui: &mut Ui, area: Rect, scroller: &Scroller) {
        let mut body = area.centred(ui.em(WIDEST), area.height).padded(panel::margin(ui), 0);
        self.draw_footer(ui, &mut body);
        let scale = (body.height as f32 / ui.em(17.0) as f32).clamp(1.45, 2.6);
        let headline =
            ui.text_pen().bold().scaled(if self.is_large { scale } else { (0.6 * scale).max(1.2) });
        let (pen, width) = (ui.text_pen(), body.width - 2 * ui.scrollbar_width());
        let trouble = self.trouble.as_ref().map(|trouble| (trouble, ui.pen(ui.skin.alert).bold()));
        let paragraphs = [Some((&self.headline, headline)), trouble, Some((&self.text, pen))];
        let heights = paragraphs
            .map(|one| one.map_or(0, |(text, pen)| ui.paragraph_height(text, pen, width)));
        // With room for two lines, the picture seldom moves from one step to the next.
        let words = heights[0] + (heights[1] + heights[2]).max(2 * pen.line_height()) + ui.em(0.6);
        let height = body.height.max(words + ui.em(LEAST_PICTURE));
        scroller.draw(ui, body, (height, None), |ui, area| {
            if let Some(action) = self.click {
                ui.region(area, control(action), Behaviour::Row);
            }
            let mut area = area.centred(width, area.height);
            let mut top = area.take_top(words);
            for (text, pen) in paragraphs.into_iter().flatten() {
                balanced(ui, &mut top, text, pen);
            }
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
        ui.buttons_left(&mut row, left);
        ui.buttons_right(&mut row, right);
        body.take_bottom(ui.em(0.6));
    }
}
