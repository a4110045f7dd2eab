//! The panel for copying a real cube.

use super::dialog;
use super::overlay::{Overlay, Placement, Response};
use super::question::Question;
use crate::app::chrome::panel;
use crate::app::control::{Control, Part, Ui};
use crate::app::model::{Activity, Model};
use crate::cube::{Cube, Face};
use crate::draw::scene::Rect;
use crate::draw::widgets::{Align, Behaviour, Pen};
use crate::input::Key;
use crate::solver::{self, turned_face};

const INSTRUCTIONS: &str = "Pick a colour, then click or drag over stickers. The small cube shows \
                            the far side. Stickers that you leave keep their colour.";

pub struct Painting;

impl Painting {
    /// A colour over the number of its stickers still to paint.
    fn draw_swatch(&self, ui: &mut Ui, cell: Rect, colour: Face, left: i32, model: &Model) {
        let (skin, palette) = (ui.skin, &model.look().palette);
        let control = Control::Own(Part::Row(colour.index()));
        let is_chosen = model.play.draft().is_some_and(|draft| draft.colour() == colour);
        let mut swatch = cell.inset(ui.em(0.1));
        let caption = swatch.take_bottom(ui.em(1.4));
        if is_chosen || ui.is_hovered(&control) {
            let ring = if is_chosen { skin.accent } else { skin.disabled };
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
    fn placement(&self) -> Placement {
        Placement::Side
    }

    fn activity(&self) -> Option<Activity> {
        Some(Activity::Painting)
    }

    fn closed(&mut self, Model { play, cx, .. }: &mut Model) {
        play.cancel_painting(cx);
    }

    fn draw(&self, ui: &mut Ui, area: Rect, model: &Model) {
        let Some(draft) = model.play.draft() else { return };
        let mut body = panel::frame(ui, area, "Copy a real cube", Control::Own(Part::Cancel));
        let mut footer = panel::footer(ui, &mut body);
        let done = dialog::accept("Done").explained("Check the cube and play on from it (Enter)");
        ui.buttons(&mut footer, vec![done, dialog::cancel("Cancel")], Align::Left);
        let mut body = body.padded(panel::margin(ui) - ui.em(0.3), 0);
        let rows = if body.height > ui.em(12.0) { 2 } else { 1 };
        let (height, remaining) = ((body.height / rows).min(ui.em(4.9)), draft.remaining());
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
    fn key(&mut self, key: &Key, _: Option<Part>, model: &mut Model) -> Option<Response> {
        let letters = model.look().palette.letters;
        let symbols = key.symbols.iter().filter_map(|&symbol| u8::try_from(symbol).ok());
        let mut typed = key.text.into_iter().chain(symbols.map(char::from));
        let index = typed.find_map(|typed| {
            let by_place = || "123456".find(typed);
            let any_case = || letters.iter().position(|letter| letter.eq_ignore_ascii_case(&typed));
            letters.iter().position(|&letter| letter == typed).or_else(any_case).or_else(by_place)
        });
        model.play.draft_mut()?.dip(Face::from_index(index.filter(|_| !key.modifiers.control())?)?);
        Some(Response::Stay)
    }

    fn activate(&mut self, part: Part, model: &mut Model) -> Response {
        match (part, model.play.draft_mut()) {
            (Part::Accept, Some(draft)) => return check(draft.cube().clone(), model),
            (Part::Row(index), Some(draft)) => {
                Face::from_index(index).into_iter().for_each(|one| draft.dip(one))
            }
            _ => {}
        }
        Response::Stay
    }
}

/// Plays on from a painted cube if it can be solved.
fn check(cube: Cube, Model { play, cx, .. }: &mut Model) -> Response {
    let Err(fault) = solver::check_with_names(&cube, &cx.preferences.settings().colour_names())
    else {
        play.accept_painting(cube, cx);
        return Response::Close;
    };
    let Some(turned) = turned_face::find(&cube) else {
        cx.status.show_fault(fault, &cube);
        return Response::Stay;
    };
    cx.status.mark(fault.spots);
    let text = format!("As painted this cannot be solved, but {turned}.");
    let turn_it = move |Model { play, cx, .. }: &mut Model| {
        play.accept_painting(turned.mended.clone(), cx);
        Response::Close
    };
    Response::Push(Box::new(
        Question::new("Turn one face round?", text, "Keep painting").answer("Turn it", turn_it),
    ))
}
