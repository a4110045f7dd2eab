//! The pages on which a cube is painted face by face, and checked as a whole.

use super::choosing::troubles;
use super::page::{RealPage, button, control};
use super::stickers::{self, StickerCell};
use crate::app::control::{Button, Ui};
use crate::app::model::Model;
use crate::app::play::Draft;
use crate::app::real_cube::{Album, CubeInput, EditAction, Holding, RealAction};
use crate::app::status::shape;
use crate::cube::{Cube, Face, Spot};
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::Behaviour;
use crate::solver::{capitalised, fixed_centres, place};

pub fn edit_button(label: &str, action: EditAction, hint: &str) -> Button {
    button(label, RealAction::Edit(action), hint)
}

pub fn undo_button(can_undo: bool) -> Button {
    let undo = edit_button("Undo", EditAction::Undo, "Take back the last colour (BackSpace)");
    undo.with_icon(Icon::Undo).enabled(can_undo)
}

/// "the green centre facing you and white on top", for a cube that has fixed centres.
pub fn by_centres(cube: &Cube, holding: Holding, model: &Model) -> Option<String> {
    let (back, names) = (holding.rotation(cube.size()).inverse(), model.settings().colour_names());
    let centres = fixed_centres(cube.size());
    let name =
        |face| Some(&names[cube.sticker(*centres.get(back.face(face).index())?).colour.index()]);
    Some(format!("the {} centre facing you and {} on top", name(Face::Front)?, name(Face::Up)?))
}

pub fn page<'a>(entry: &'a CubeInput, draft: &'a Draft, model: &'a Model) -> RealPage<'a> {
    let (album, marked) = (model.real_cube.album(), entry.marked());
    let cell = move |spot| StickerCell {
        colour: draft.colour_at(spot),
        is_forced: draft.is_forced(spot),
        is_marked: marked.contains(&spot),
        is_cursor: entry.cursor() == Some(spot),
    };
    let Words { headline, trouble, text } = match entry.holding().filter(|_| !draft.is_complete()) {
        Some(holding) => painting_words(holding, entry.is_rolled_to(), draft, model),
        None => checking_words(entry, draft, album),
    };
    let page = RealPage::new(headline, text, move |ui, mut area| {
        stickers::swatches(ui, &mut area, entry.cursor().is_some(), model);
        let Some(holding) = entry.holding() else { return draw_all(ui, area, draft, &cell, model) };
        let [left, right] = stickers::pair(ui, area);
        match album.photo_of(holding.face()).and_then(|index| album.photo(index)) {
            Some((_, image)) => stickers::photo(ui, left, image),
            None => stickers::roll(
                ui,
                left,
                draft.cube(),
                draft.known(),
                (holding, entry.is_rolled_to()),
                model,
            ),
        }
        stickers::face(ui, right, &spots(holding, draft, album), &cell, model);
    });
    let restart = button("Start again", RealAction::Restart, "With photos, or another size");
    let left = vec![restart, undo_button(draft.can_undo())];
    RealPage { trouble, left, right: buttons(entry), ..page }
}

/// As the photo has them, or else as the cube is held.
fn spots(holding: Holding, draft: &Draft, album: &Album) -> Vec<Spot> {
    match album.reading() {
        Some(_) => draft.cube().size().spots_on(holding.face()).collect(),
        None => holding.spots(draft.cube().size()),
    }
}

struct Words {
    headline: String,
    trouble: Option<String>,
    text: String,
}

fn painting_words(holding: Holding, is_rolled_to: bool, draft: &Draft, model: &Model) -> Words {
    let (roll, centres) = (holding.roll_in_words(), by_centres(draft.cube(), holding, model));
    let how = match roll {
        _ if !is_rolled_to => "Hold the cube as in the picture.",
        "" if centres.is_some() => "Find the centres.",
        "" => "Hold the cube any way you like.",
        roll => roll,
    };
    let headline = format!("Face {} of 6. {how}", holding.number());
    let hold = centres.map(|centres| format!("Hold it with {centres}. ")).unwrap_or_default();
    let trouble = draft.is_contradictory().then(|| "No cube has these stickers.".to_owned());
    let text = match trouble {
        Some(_) => format!("Undo the last, or go on: the check will find the slip. {hold}"),
        None => format!(
            "{hold}Click the colour of the ringed sticker, or type its initial. Dotted ones fill \
             themselves in."
        ),
    };
    Words { headline, trouble, text }
}

fn checking_words(entry: &CubeInput, draft: &Draft, album: &Album) -> Words {
    const CORRECTING: &str = "To correct a sticker, click it and then its colour.";
    const UNSOLVABLE: &str = "This cannot be solved";
    let doubt = album.reading().and_then(|reading| reading.doubts.first());
    let (headline, trouble, text) = match (entry.fault(), entry.mend(), doubt) {
        _ if album.is_reading() => ("Reading the photos…".into(), None, String::new()),
        _ if !draft.is_complete() => {
            ("Some stickers are still blank".into(), None, "Click one, and then its colour.".into())
        }
        (Some(fault), Some((mend, number, count)), _) => {
            let which =
                if count > 1 { format!(" (guess {number} of {count})") } else { String::new() };
            let text = format!("Look at your cube. If {}, Mend puts it right{which}.", mend.claim);
            (UNSOLVABLE.into(), fault.message.split(':').next(), text)
        }
        (Some(fault), None, _) => (UNSOLVABLE.into(), Some(&*fault.message), CORRECTING.into()),
        (None, _, Some(doubt)) => {
            let what = if entry.marked().is_empty() { "it" } else { "the marked stickers" };
            (format!("Compare {what} with your cube"), Some(&*doubt.message), CORRECTING.into())
        }
        (None, _, None) => {
            let headline = format!("Is this your {}?", shape(draft.cube().size()));
            (headline, None, format!("It can be solved. {CORRECTING}"))
        }
    };
    let of_photos = troubles(album).filter(|_| !album.is_reading());
    let trouble = of_photos.or(trouble.map(|trouble| format!("{}.", capitalised(trouble))));
    Words { headline, trouble, text }
}

fn buttons(entry: &CubeInput) -> Vec<Button> {
    let mut buttons = Vec::new();
    if let Some(holding) = entry.holding() {
        let step = |to: Option<Holding>, icon, hint| {
            let shown = EditAction::Show(to.or(Some(holding)));
            edit_button("", shown, hint).with_icon(icon).enabled(to.is_some())
        };
        buttons.push(step(holding.previous(), Icon::Left, "The face before"));
        buttons.push(step(holding.next(), Icon::Right, "The next face"));
        buttons.push(edit_button("All faces", EditAction::Show(None), "See all six together"));
    }
    if entry.has_rival() {
        buttons.push(edit_button(
            "Other reading",
            EditAction::Rival,
            "The photos fit that cube too",
        ));
    }
    if let Some((_, _, count)) = entry.mend() {
        let next = edit_button(
            "Next guess",
            EditAction::NextMend,
            "Mark other stickers that may be wrong",
        );
        buttons.extend((count > 1).then_some(next));
        buttons.push(edit_button("Mend", EditAction::Mend, "Change the marked stickers").primary());
    } else if entry.holding().is_none() || entry.is_possible() {
        let solve = button("Solve it", RealAction::Solve, "Find the turns (Enter)");
        buttons.push(solve.primary().enabled(entry.is_possible()));
    }
    buttons
}

/// Each face beside its photo, if it has one.
fn draw_all(
    ui: &mut Ui,
    area: Rect,
    draft: &Draft,
    cell: &impl Fn(Spot) -> StickerCell,
    model: &Model,
) {
    let (album, caption) = (model.real_cube.album(), ui.em(1.5));
    let aspect = if album.reading().is_some() { 2 } else { 1 };
    let tiles = stickers::tiles(area, aspect, caption, ui.em(0.7));
    for (holding, mut tile) in Holding::ALL.into_iter().zip(tiles) {
        let mut below = tile.take_bottom(caption);
        let (enlarge, mut name) =
            (EditAction::Show(Some(holding)), capitalised(place::face_name(holding.face())));
        let index = album.photo_of(holding.face());
        ui.region(tile.span(below), control(RealAction::Edit(enlarge)), Behaviour::Row).hint =
            "Show this face large".to_owned();
        if let Some((file, image)) = index.and_then(|index| album.photo(index)) {
            stickers::photo(ui, tile.take_left(tile.width / 2).inset(ui.hairline()), image);
            let pen = ui.pen(ui.skin.accent).scaled(0.9);
            let link = below.take_right(ui.width("Replace", pen) + ui.em(0.4));
            ui.label(link, "Replace", pen.flush_right());
            ui.region(link, control(RealAction::Photograph(index)), Behaviour::Row).hint =
                format!("Choose another photo in place of {file}");
            name = file.to_owned();
        }
        let pen = ui.small_pen();
        ui.label(below, &name, if index.is_some() { pen } else { pen.centred() });
        stickers::face(ui, tile, &spots(holding, draft, album), cell, model);
    }
}
