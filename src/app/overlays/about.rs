//! The version and the credits.

use super::dialog;
use super::overlay::Overlay;
use crate::app::control::{Part, Ui};
use crate::app::model::Model;
use crate::cube::{Cube, Face, Puzzle, Size, Turn};
use crate::draw::scene::Rect;
use crate::draw::view::{Motion, Picture, Solid, Tilt};

const TITLE: &str = concat!("xrubik ", env!("CARGO_PKG_VERSION"));
const SUMMARY: &str = "Rubik's cube for the X Window System: play, compete, solve and learn.";
const CREDITS: &str = "After the xrubik of David A. Bagley. The cube is Ernő Rubik's invention. \
                       Free software under the MIT licence, with the DejaVu fonts.";

pub struct About;

impl Overlay for About {
    fn opened(&mut self, _: &mut Model) -> Option<Part> {
        Some(Part::Cancel)
    }

    fn draw(&self, ui: &mut Ui, window: Rect, model: &Model) {
        let width = dialog::inner_width(ui, window, 28.0);
        let emblem = if width > ui.em(24.0) { ui.em(9.0) } else { 0 };
        let texts = [(SUMMARY, ui.text_pen()), (CREDITS, ui.small_pen())];
        let heights = texts.map(|(text, pen)| ui.paragraph_height(text, pen, width - emblem));
        let height = heights[0] + heights[1] + ui.em(0.6);
        let (mut body, mut row) = dialog::frame(ui, window, TITLE, (width, height));
        let (cube, emblem) = (Cube::solved(Puzzle::plain(Size::STANDARD)), body.take_left(emblem));
        let top = Turn::from_face(cube.size(), Face::Up, 0..=0, 1);
        let motion =
            top.map_or(Motion::Still, |turn| Motion::Turning(Tilt { turn, quarters: 0.3 }));
        if !emblem.is_empty() {
            let area = Rect { width: emblem.width - ui.em(1.0), ..emblem };
            let picture = Picture { low_bandwidth: false, ..model.picture_of(&cube) };
            Solid::portray(&picture, area, motion, &mut ui.scene);
        }
        for (text, pen) in texts {
            ui.paragraph(&mut body, text, pen);
            body.take_top(ui.em(0.6));
        }
        ui.buttons_right(&mut row, [dialog::cancel("Close").primary()]);
    }
}
