//! The pictures that the pages of a real cube are made of.

use super::page::control;
use crate::app::control::Ui;
use crate::app::model::Model;
use crate::app::real_cube::{EditAction, Holding, RealAction};
use crate::cube::{Cube, Face, Spot};
use crate::draw::scene::{Colour, Image, Rect, Shape};
use crate::draw::view::{Motion, Picture, Solid};
use crate::draw::widgets::Behaviour;
use crate::solver::capitalised;

/// How a sticker that is being entered stands.
#[derive(Clone, Copy, Default)]
pub struct StickerCell {
    pub colour: Option<Face>,
    pub is_forced: bool,
    pub is_marked: bool,
    pub is_cursor: bool,
}

pub fn square(area: Rect) -> Rect {
    let side = area.width.min(area.height).max(0);
    area.centred(side, side)
}

pub fn photo(ui: &mut Ui, area: Rect, image: &Image) {
    ui.scene.add(Shape::Image(square(area), image.clone()));
}

/// A colour, which in mono is told by its letter. Returns the ink that reads on it.
fn patch(ui: &mut Ui, rect: Rect, colour: Face, has_letter: bool, model: &Model) -> Colour {
    let palette = &model.look().palette;
    let (fill, ink) = match palette.is_mono {
        true => (palette.background, palette.foreground),
        false => (palette.faces[colour.index()], palette.faces[colour.index()].opposite()),
    };
    ui.rounded(rect, rect.height / 7, fill);
    if has_letter || palette.is_mono {
        let pen = ui.pen(ink).bold().scaled((0.6 * rect.height as f32 / ui.text_size).min(1.2));
        ui.label(rect, &palette.letters[colour.index()].to_string(), pen.centred());
    }
    ink
}

/// A face whose stickers can be clicked. `spots` are row by row. Marks lie round a sticker, and
/// never on it.
pub fn face(
    ui: &mut Ui,
    area: Rect,
    spots: &[Spot],
    cell: impl Fn(Spot) -> StickerCell,
    model: &Model,
) {
    let (palette, side) = (&model.look().palette, spots.len().isqrt() as i32);
    let step = (square(area).width - 2 * ui.hairline()) / side;
    let (grid, gap) = (area.centred(step * side, step * side), (step / 18).max(1));
    ui.rounded(grid.inset(-gap), step / 6, palette.body);
    for (index, &spot) in (0..).zip(spots) {
        let whole =
            Rect::new(grid.x + index % side * step, grid.y + index / side * step, step, step);
        let StickerCell { colour, is_forced, is_marked, is_cursor } = cell(spot);
        let (mut rect, control) =
            (whole.inset(gap), control(RealAction::Edit(EditAction::Select(spot))));
        if is_cursor || is_marked {
            let ring = if is_cursor { Colour::hex(0x35d6ff) } else { palette.mark() };
            let ring = if palette.is_mono { palette.background } else { ring };
            ui.outlined(whole, step / 6, [ring, palette.body], (step / 9).max(2));
            rect = whole.inset((step / 9).max(2) + gap);
        }
        match colour {
            Some(colour) => {
                let ink = patch(ui, rect, colour, false, model);
                let dot = (step / 9).max(3);
                if is_forced {
                    let corner = Rect::new(rect.x + dot, rect.y + dot, dot, dot);
                    ui.rounded(corner, dot, ink.with_alpha(150));
                }
            }
            None if palette.is_mono => {}
            None => ui.rounded(rect, step / 8, palette.body.mixed(Colour::WHITE, 0.24)),
        }
        let hint = if is_forced { "The others leave only this colour. " } else { "" };
        ui.region(whole, control, Behaviour::Row).hint = format!("{hint}Click it, then its colour");
    }
}

/// Cuts the six colours off the bottom of an area.
pub fn swatches(ui: &mut Ui, area: &mut Rect, is_enabled: bool, model: &Model) {
    let height = (area.height / 7).clamp(ui.em(2.3), ui.em(4.0));
    let mut row = area.take_bottom(height).centred(9 * height, height);
    area.take_bottom(ui.em(0.5));
    let (width, names) = (row.width / 6, model.settings().colour_names());
    for colour in Face::ALL {
        let (cell, control) =
            (row.take_left(width), control(RealAction::Edit(EditAction::Colour(colour))));
        let is_lit = is_enabled && ui.is_hovered(&control);
        let rect = cell.padded(ui.em(0.2), if is_enabled { 0 } else { height / 6 });
        ui.rounded(rect, height / 6, if is_lit { ui.skin.accent } else { ui.skin.disabled });
        patch(ui, rect.inset(ui.hairline() * if is_lit { 3 } else { 1 }), colour, true, model);
        let region = ui.region(cell, control, Behaviour::Row);
        region.is_enabled = is_enabled;
        region.hint = match is_enabled {
            true => capitalised(&names[colour.index()]),
            false => "Click a sticker first".to_owned(),
        };
    }
}

/// The cube as it was held for the face before, with the roll to this one as an arrow. If no roll
/// leads here, as it is to be held.
pub fn roll(
    ui: &mut Ui,
    mut area: Rect,
    cube: &Cube,
    known: &[bool],
    (to, is_rolled_to): (Holding, bool),
    model: &Model,
) {
    let (size, from) = (cube.size(), to.previous().filter(|_| is_rolled_to));
    let back = from.unwrap_or(to).rotation(size).inverse();
    let held = Cube::from_fn(cube.puzzle(), |spot| cube.sticker(back.spot(size, spot)));
    let known: Vec<bool> =
        size.spots().map(|spot| known[size.index(back.spot(size, spot))]).collect();
    let rolls = from.map(|_| to.rolls(size)).unwrap_or_default();
    let (painted, arrow) = (Some(&known[..]), rolls.first().copied());
    area = area.centred(area.width, area.width + ui.em(1.5));
    let caption = match rolls.len() {
        0 => "The front is on the left",
        1 => "Turn it this way",
        _ => "Turn it this way twice",
    };
    ui.label(area.take_bottom(ui.em(1.5)), caption, ui.small_pen().centred());
    let picture = Picture { painted, is_blank: true, arrow, ..model.picture_of(&held) };
    Solid::portray(&picture, area, Motion::Still, &mut ui.scene);
}

/// Two squares side by side, in the middle of an area.
pub fn pair(ui: &Ui, area: Rect) -> [Rect; 2] {
    let gap = (area.width / 24).min(ui.em(2.0));
    let side = area.height.min((area.width - gap) / 2);
    let mut both = area.centred(2 * side + gap, side);
    [both.take_left(side), both.take_right(side)]
}

/// Six boxes, each so many times as wide as its picture is high, and with room for a caption.
pub fn tiles(area: Rect, aspect: i32, caption: i32, gap: i32) -> Vec<Rect> {
    let side = |columns: i32| {
        ((area.width + gap) / columns - gap)
            .min(((area.height + gap) / (6 / columns) - gap - caption) * aspect)
            / aspect
    };
    let columns = [1, 2, 6, 3].into_iter().max_by_key(|&columns| side(columns)).unwrap_or(3);
    let (width, height) = (side(columns).max(0) * aspect, side(columns).max(0) + caption);
    let all = area.centred(columns * (width + gap) - gap, 6 / columns * (height + gap) - gap);
    let tile = |n: i32| {
        let (x, y) = (n % columns * (width + gap), n / columns * (height + gap));
        Rect::new(all.x + x, all.y + y, width, height)
    };
    (0..6).map(tile).collect()
}
