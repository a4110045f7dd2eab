//! The panel for copying a real cube.

use super::dialog;
use super::overlay::{Overlay, Place, Request};
use crate::app::chrome::panel;
use crate::app::control::{Control, Part, Ui};
use crate::app::model::{Activity, Model};
use crate::app::play::Draft;
use crate::cube::{Face, Spot};
use crate::draw::scene::Rect;
use crate::draw::widgets::{Align, Behaviour, Pen};
use crate::input::{Command, Key};

const INSTRUCTIONS: &str = "Pick a colour, then click or drag over stickers. The small cube shows \
                            the far side. Stickers that you leave keep their colour.";

pub struct Painting {
    draft: Draft,
    colour: Face,
    is_as_restored: bool,
}

impl Painting {
    pub fn new(draft: Draft) -> Self {
        Self { is_as_restored: draft.is_begun(), draft, colour: Face::Up }
    }

    /// A colour over the number of its stickers still to paint.
    fn draw_swatch(&self, ui: &mut Ui, cell: Rect, colour: Face, left: i32, model: &Model) {
        let (skin, palette) = (ui.skin, &model.look.palette);
        let control = Control::Own(Part::Row(colour.index()));
        let mut swatch = cell.inset(ui.em(0.1));
        let caption = swatch.take_bottom(ui.em(1.4));
        if colour == self.colour || ui.is_hovered(&control) {
            let ring = if colour == self.colour { skin.accent } else { skin.disabled };
            ui.outlined(swatch, ui.em(0.7), [ring, skin.panel], 2 * ui.hairline());
        }
        let fill = if skin.is_mono { skin.panel } else { palette.faces[colour.index()] };
        let (swatch, rim) = (
            swatch.inset(4 * ui.hairline()),
            fill.mixed(skin.text, if skin.is_mono { 1.0 } else { 0.3 }),
        );
        ui.outlined(swatch, ui.radius(), [rim, fill], ui.hairline());
        let letter = palette.letters[colour.index()];
        let ink = if skin.is_mono { skin.text } else { fill.opposite() };
        ui.label(swatch, &letter.to_string(), ui.pen(ink).bold(), Align::Centre);
        let (colour, words) = match left {
            ..0 => (skin.alert, format!("{} over", -left)),
            0 => (skin.faint, "done".to_owned()),
            1.. => (skin.text, format!("{left} left")),
        };
        let pen = Pen { colour, ..ui.small_pen() };
        let words = if ui.width(&words, pen) <= caption.width { words } else { left.to_string() };
        ui.label(caption, &words, pen, Align::Centre);
        ui.region(cell, control, Behaviour::Row).hint =
            format!("Paint with this colour ({letter})");
    }
}

impl Overlay for Painting {
    fn place(&self) -> Place {
        Place::Side
    }

    fn activity(&self) -> Option<Activity> {
        Some(Activity::Painting)
    }

    fn draft(&self) -> Option<(&Draft, bool)> {
        Some((&self.draft, self.is_as_restored))
    }

    fn brush(&mut self, spots: &[Spot]) {
        self.is_as_restored &= spots.is_empty();
        spots.iter().for_each(|&spot| self.draft.paint(spot, self.colour));
    }

    fn draw(&self, ui: &mut Ui, area: Rect, model: &Model) {
        let mut body = panel::frame(ui, area, "Copy a real cube", Control::Own(Part::Cancel));
        let mut footer = panel::footer(ui, &mut body);
        let done = dialog::accept("Done").explained("Check the cube and play on from it (Enter)");
        ui.buttons(&mut footer, vec![done, dialog::cancel("Cancel")], Align::Left);
        let mut body = body.padded(panel::margin(ui) - ui.em(0.3), 0);
        let rows = if body.height > ui.em(12.0) { 2 } else { 1 };
        let (height, remaining) = ((body.height / rows).min(ui.em(4.9)), self.draft.remaining());
        for colours in Face::ALL.chunks(6 / rows as usize) {
            let mut row = body.take_top(height);
            let width = row.width / colours.len() as i32;
            for &colour in colours {
                self.draw_swatch(
                    ui,
                    row.take_left(width),
                    colour,
                    remaining[colour.index()],
                    model,
                );
            }
        }
        let mut text = body.padded(ui.em(0.3), ui.em(0.5));
        if ui.paragraph_height(INSTRUCTIONS, ui.small_pen(), text.width) <= text.height {
            ui.paragraph(&mut text, INSTRUCTIONS, ui.small_pen(), Align::Left);
        }
    }

    /// A colour's initial, where case tells two alike apart, or its place in the row from 1.
    fn key(
        &mut self,
        key: &Key,
        _: Option<Part>,
        _: &[Command],
        model: &Model,
    ) -> Option<Vec<Request>> {
        let letters = model.look.palette.letters;
        let symbols = key.symbols.iter().filter_map(|&symbol| u8::try_from(symbol).ok());
        let mut typed = key.text.into_iter().chain(symbols.map(char::from));
        let index = typed.find_map(|typed| {
            let by_place = || "123456".find(typed);
            let any_case = || letters.iter().position(|letter| letter.eq_ignore_ascii_case(&typed));
            letters.iter().position(|&letter| letter == typed).or_else(any_case).or_else(by_place)
        });
        self.colour = Face::from_index(index.filter(|_| !key.modifiers.control())?)?;
        Some(Vec::new())
    }

    fn activate(&mut self, part: Part, _: &Model) -> Vec<Request> {
        match part {
            Part::Accept => return vec![Request::AcceptPainting],
            Part::Row(index) => self.colour = Face::from_index(index).unwrap_or(self.colour),
            _ => {}
        }
        Vec::new()
    }
}
