//! The first page: photos, or painting.

use super::page::{RealPage, button, centred_buttons, control};
use super::stickers;
use crate::app::control::Ui;
use crate::app::model::Model;
use crate::app::play::REAL_SIDES;
use crate::app::real_cube::{Album, RealAction};
use crate::app::status::shape;
use crate::cube::Size;
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::Behaviour;

const ADVICE: &str = "Take one of each face, from straight in front, in any order and any way up. \
                      Drop them or their folder here.";

/// The album's troubles, as sentences. They start with files' names, which keep their case.
pub fn troubles(album: &Album) -> Option<String> {
    let more = match album.troubles().len() {
        0 => return None,
        1 => String::new(),
        count => format!(" And {} more could not be used.", count - 1),
    };
    Some(format!("{}.{more}", album.troubles()[0]))
}

pub fn page(model: &Model) -> RealPage<'_> {
    let album = model.real_cube.album();
    let headline = match album.count() {
        _ if album.is_reading() => "Reading the photos…".to_owned(),
        0 => "Show me your cube in six photos".to_owned(),
        6 => "One of the photos must be taken again".to_owned(),
        count => format!("{count} of 6 photos"),
    };
    let trouble = troubles(album).filter(|_| !album.is_reading());
    let page = RealPage::new(headline, ADVICE.to_owned(), |ui, mut area| {
        // One row of slots, and the buttons close beneath it.
        area = area.take_top((area.width / 6).max(ui.em(6.0)) + ui.em(11.0));
        let sizes = REAL_SIDES.filter_map(|side| Size::new([side; 3]).ok());
        let paint =
            |size| button(&shape(size), RealAction::Paint(size), "Paint a cube of this size");
        centred_buttons(ui, &mut area, sizes.map(paint).collect());
        let other = area.take_bottom(ui.em(2.8));
        ui.label(other, "Or paint it, face by face", ui.heading_pen().centred());
        area.take_bottom(ui.em(0.8));
        let open =
            button("Open photos…", RealAction::Photograph(None), "Choose them, or their folder");
        centred_buttons(ui, &mut area, vec![open.with_icon(Icon::Folder).primary()]);
        draw_slots(ui, area, album);
    });
    let in_play =
        button("Go on with the cube in play", RealAction::Solve, "As the game shows it now");
    let in_play = model.play.can_be_followed().then_some(in_play);
    let label = if in_play.is_some() { "The cube you left" } else { "Go on with your last cube" };
    let left = model
        .real_cube
        .left()
        .map(|id| button(label, RealAction::Resume(id), "From where you left it"));
    RealPage { trouble, right: left.into_iter().chain(in_play).collect(), ..page }
}

fn draw_slots(ui: &mut Ui, area: Rect, album: &Album) {
    let caption = ui.em(1.5);
    for (index, mut tile) in stickers::tiles(area, 1, caption, ui.em(0.6)).into_iter().enumerate() {
        let (whole, below) = (tile, tile.take_bottom(caption));
        let Some((name, image)) = album.photo(index) else {
            ui.outlined(tile, ui.radius(), [ui.skin.line, ui.skin.bar], ui.hairline());
            ui.label(tile, &(index + 1).to_string(), ui.pen(ui.skin.disabled).centred());
            continue;
        };
        stickers::photo(ui, tile, image);
        ui.label(below, name, ui.small_pen().centred());
        ui.region(whole, control(RealAction::Photograph(Some(index))), Behaviour::Row).hint =
            format!("Replace {name}");
    }
}
