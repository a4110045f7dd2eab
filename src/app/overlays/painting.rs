//! The panel for painting over a puzzle of any shape.

use xkeysym::key;

use super::dialog;
use super::overlay::{Overlay, Placement, Response};
use crate::app::chrome::panel;
use crate::app::control::{Button, Control, Part, Ui};
use crate::app::model::{Activity, Model};
use crate::cube::{Cube, Face};
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::{Behaviour, Pen, Scroller};
use crate::input::Key;
use crate::solver::{self, Mend};

const INSTRUCTIONS: &str = "Pick a colour, then click or drag over stickers. The small cube shows \
                            the far side. Stickers that you leave keep their colour.";

const UNDO: Part = Part::Button(0);
const MEND: Part = Part::Button(1);

#[derive(Default)]
pub struct Painting {
    scroller: Scroller,
    /// From the last check.
    refusal: Option<Refusal>,
}

/// It stands for as long as the painting stays as it is.
struct Refusal {
    cube: Cube,
    words: String,
    mend: Option<Mend>,
}

/// A colour's initial, where case tells two alike apart, or its place in the row from 1.
pub fn typed_colour(key: &Key, model: &Model) -> Option<Face> {
    let letters = model.look().palette.letters;
    let symbols = key.symbols.iter().filter_map(|&symbol| u8::try_from(symbol).ok());
    let mut typed = key.text.into_iter().chain(symbols.map(char::from));
    let index = typed.find_map(|typed| {
        let by_place = || "123456".find(typed);
        let any_case = || letters.iter().position(|letter| letter.eq_ignore_ascii_case(&typed));
        letters.iter().position(|&letter| letter == typed).or_else(any_case).or_else(by_place)
    });
    Face::from_index(index.filter(|_| !key.modifiers.control())?)
}

impl Painting {
    fn refusal(&self, model: &Model) -> Option<&Refusal> {
        self.refusal.as_ref().filter(|refusal| refusal.cube == *model.shown_cube())
    }

    /// Plays on from the painted cube if it can be solved.
    fn check(&mut self, model: &mut Model) -> Response {
        let (cube, names) = (model.shown_cube().clone(), model.settings().colour_names());
        let Err(fault) = solver::check_with_names(&cube, &names) else {
            model.play.accept_painting(&mut model.cx);
            return Response::Close;
        };
        let mend = solver::mends(&cube, &names).into_iter().next();
        let guess = mend.as_ref().map(|mend| format!(" If {}, Mend puts it right.", mend.claim));
        let words =
            format!("This cannot be solved: {}.{}", fault.message, guess.unwrap_or_default());
        model.cx.status.mark(mend.as_ref().map_or(fault.spots, Mend::spots));
        self.refusal = Some(Refusal { cube, words, mend });
        self.scroller.scroll_to(0);
        Response::Stay
    }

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
        ui.label(swatch, &letter.to_string(), ui.pen(ink).bold().centred());
        let (colour, words) = match left {
            ..0 => (skin.alert, format!("{} over", -left)),
            0 => (skin.faint, "done".to_owned()),
            1.. => (skin.text, format!("{left} left")),
        };
        let pen = Pen { colour, ..ui.small_pen() };
        let words = if ui.width(&words, pen) <= caption.width { words } else { left.to_string() };
        ui.label(caption, &words, pen.centred());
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
        let mut body = panel::frame(ui, area, "Paint stickers", Part::Cancel);
        let (mut footer, refusal) = (panel::footer(ui, &mut body), self.refusal(model));
        let accept = match refusal.is_some_and(|refusal| refusal.mend.is_some()) {
            true => Button::new("Mend", MEND).explained("Change the marked stickers"),
            false => dialog::accept("Done").explained("Check the cube and play on from it (Enter)"),
        };
        let undo = Button::of_icon(Icon::Undo, UNDO);
        let undo = undo.enabled(draft.can_undo()).explained("Undo (BackSpace)");
        ui.buttons_left(&mut footer, [accept.primary(), dialog::cancel("Cancel"), undo]);
        let (rows, remaining) = (if body.height > ui.em(12.0) { 2 } else { 1 }, draft.remaining());
        self.scroller.draw_flowing(ui, body, panel::margin(ui), |ui, area| {
            if let Some(refusal) = refusal {
                ui.paragraph(area, &refusal.words, ui.pen(ui.skin.alert));
                area.take_top(ui.em(0.5));
            }
            for colours in Face::ALL.chunks(6 / rows) {
                let mut row = area.take_top(ui.em(if rows == 2 { 4.9 } else { 4.0 }));
                let width = row.width / colours.len() as i32;
                for &colour in colours {
                    let left = remaining[colour.index()];
                    self.draw_swatch(ui, row.take_left(width), colour, left, model);
                }
            }
            area.take_top(ui.em(0.5));
            ui.paragraph(area, INSTRUCTIONS, ui.small_pen());
        });
    }

    fn key(&mut self, key: &Key, _: Option<Part>, model: &mut Model) -> Option<Response> {
        let is_undo = key.is(&[key::BackSpace]) || (key.modifiers.control() && key.is(&[key::z]));
        let part = if is_undo { UNDO } else { Part::Row(typed_colour(key, model)?.index()) };
        Some(self.activate(part, model))
    }

    fn activate(&mut self, part: Part, model: &mut Model) -> Response {
        let mend = self.refusal(model).and_then(|refusal| refusal.mend.clone());
        match (part, model.play.draft_mut(), mend) {
            (Part::Accept, ..) => return self.check(model),
            (MEND, Some(draft), Some(mend)) => {
                draft.set(&mend.changes);
                return self.check(model);
            }
            (UNDO, Some(draft), _) => _ = draft.undo(),
            (Part::Row(index), Some(draft), _) => {
                Face::from_index(index).into_iter().for_each(|one| draft.dip(one))
            }
            _ => {}
        }
        Response::Stay
    }
}
