//! The pages that say how to hold the cube, what to turn, and what went wrong.

use super::entering::{by_centres, undo_button};
use super::page::{RealPage, button};
use super::stickers::{self, StickerCell};
use crate::app::chrome::turn_words;
use crate::app::control::{Button, Part, Ui};
use crate::app::model::Model;
use crate::app::real_cube::{
    CubeInHand, Following, FollowingAction, Holding, Leg, Moment, RealAction, SlipHunt,
};
use crate::app::status::counted;
use crate::cube::{Cube, Face, Vector};
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::view::{Motion, Picture, Solid};
use crate::solver::{Solver, capitalised};

fn follow_button(label: &str, action: FollowingAction, hint: &str) -> Button {
    button(label, RealAction::Follow(action), hint)
}

pub fn page<'a>(following: &'a Following, model: &'a Model) -> RealPage<'a> {
    let (cube, (done, all)) = (model.game().cube(), following.progress().unwrap_or_default());
    let back = follow_button("Back", FollowingAction::Back, "The turn before (Left)");
    let back = back.with_icon(Icon::Previous);
    let hunt = follow_button("My cube looks different", FollowingAction::Hunt, "Find the slip");
    match following.moment(&model.play) {
        Moment::Hold => hold_page(following, model),
        Moment::Hunt(hunt) => hunt_page(hunt, model),
        Moment::Turn(leg) => {
            let hold = by_centres(cube, Holding::default(), model);
            let hold = hold
                .map_or("Do not turn the whole cube over.".into(), |how| format!("Keep {how}."));
            let why = if leg.why.is_empty() {
                format!("{hold} Then click, or press any key.")
            } else {
                leg.why.clone()
            };
            let headline =
                turn_words::instruction(cube, leg.turn, &model.settings().colour_names());
            let text = format!("Turn {} of {all}. {why}", done + 1);
            let page = RealPage::new(headline, text, move |ui, mut area| {
                draw_progress(ui, area.take_bottom(ui.em(0.3)), done, all);
                area.take_bottom(ui.em(0.3));
                draw_cube(ui, area, Some(leg), model);
            });
            let next =
                follow_button("Next", FollowingAction::Next, "I have made this turn (any key)");
            let right = [pace_buttons(following), vec![back, next.with_icon(Icon::Next).primary()]];
            let click = Some(RealAction::Follow(FollowingAction::Next));
            RealPage { is_large: true, click, left: vec![hunt], right: right.concat(), ..page }
        }
        Moment::Solved => {
            let text =
                following.news().unwrap_or("Each face of your cube should now have one colour.");
            let page = RealPage::new("Solved!".into(), text.into(), |ui, area| {
                draw_cube(ui, area, None, model)
            });
            let another = button("Another cube", RealAction::Restart, "Enter the next one");
            let close = Button::new("Done", Part::Cancel).primary();
            let right = vec![back.enabled(done > 0), another, close];
            RealPage { is_large: true, left: vec![hunt], right, ..page }
        }
    }
}

fn pace_buttons(following: &Following) -> Vec<Button> {
    let (seconds, is_running) = (following.seconds(), following.due().is_some());
    let hint = if is_running { "Stop going on by itself" } else { "Go on by itself, at this pace" };
    let run = follow_button(&format!("{seconds} s a turn"), FollowingAction::Run, hint);
    vec![
        follow_button("−", FollowingAction::Pace(-1), "Less time for a turn").flat(),
        run.with_icon(if is_running { Icon::Pause } else { Icon::Play }).active(is_running),
        follow_button("+", FollowingAction::Pace(1), "More time for a turn").flat(),
    ]
}

fn draw_progress(ui: &mut Ui, bar: Rect, done: usize, all: usize) {
    ui.rounded(bar, bar.height, ui.skin.line);
    let width = (bar.width as usize * done / all.max(1)) as i32;
    ui.rounded(Rect { width, ..bar }, bar.height, ui.skin.accent);
}

/// The turn that was just made is seen to end before the next one's arrow comes.
fn draw_cube(ui: &mut Ui, area: Rect, next: Option<&Leg>, model: &Model) {
    let animation = model.active().board().animation();
    let (cube, tilt) = (model.game().cube().after(animation.rewind()), animation.tilt());
    let next = next.filter(|_| tilt.is_none());
    let marked = next.map(|leg| leg.marked.clone()).unwrap_or_default();
    let picture = Picture { arrow: next.map(|leg| leg.turn), marked, ..model.picture_of(&cube) };
    // Always from the same side, so that only the player ever turns the real cube over.
    Solid::portray(&picture, area, tilt.map_or(Motion::Still, Motion::Turning), &mut ui.scene);
    let figure = stickers::square(area);
    let mut row = Rect::new(area.x, figure.y + figure.height * 3 / 5, area.width, ui.em(1.5));
    let (beside, pen) =
        ((area.width - figure.width * 5 / 6) / 2 - ui.em(0.6), ui.pen(ui.skin.faint));
    if ui.width("Front, facing you", pen) <= beside {
        ui.label(row.take_left(beside), "Front, facing you", pen.flush_right());
        ui.label(row.take_right(beside), "Right", pen);
    }
}

/// A sentence, and more if it needs that. Without fixed centres, one corner says it all.
fn hold_in_words(cube: &Cube, model: &Model) -> (String, String) {
    if let Some(centres) = by_centres(cube, Holding::default(), model) {
        return (format!("Hold it with {centres}."), String::new());
    }
    let (size, names) = (cube.size(), model.settings().colour_names());
    let corner = Vector([size.longest_side() as i32 - 1; 3]);
    let [top, front, right] = [Face::Up, Face::Front, Face::Right]
        .map(|face| &names[cube.sticker(size.spot_over(corner, face)).colour.index()]);
    let hold = format!("Hold it with the {top}-{front}-{right} corner at the top right.");
    (hold, format!("That corner has {top} on top and {front} facing you. "))
}

/// Each click takes the next method, and the last leads back to the search.
fn method_button(solver: Solver, model: &Model) -> Button {
    let solvers = Following::solvers(model.game().puzzle());
    let next = solvers.iter().skip_while(|&&one| one != solver).nth(1).unwrap_or(&solvers[0]);
    let label = match solver.searches() {
        true => "Learn a method on it".to_owned(),
        false => format!("Method: {}", solver.title()),
    };
    let hint = format!("Change to: {}. {}", next.title(), next.audience());
    follow_button(&label, FollowingAction::Method(*next), &hint).enabled(*next != solver)
}

fn hold_page<'a>(following: &'a Following, model: &'a Model) -> RealPage<'a> {
    let (hold, how) = hold_in_words(model.game().cube(), model);
    let left = following.progress().map(|(done, all)| (all - done) as u64);
    let route = left
        .map_or("Finding the turns…".into(), |left| format!("{} to go.", counted(left, "turn")));
    let news = following.news().map(|news| format!("{news} ")).unwrap_or_default();
    let (headline, how) = match following.grip() {
        CubeInHand::Kept => (format!("{news}Keep holding the cube as it is."), String::new()),
        CubeInHand::Moved => {
            (format!("{news}Now turn the whole cube back."), format!("{hold} {how}"))
        }
        CubeInHand::Unknown | CubeInHand::Confirmed => (hold, format!("{news}{how}")),
    };
    let text = format!("{how}It should look like this. {route}");
    let page = RealPage::new(headline, text, |ui, area| draw_cube(ui, area, None, model));
    let again = button("Enter it again", RealAction::Restart, "If it does not look like this");
    let ready =
        follow_button("I am holding it so", FollowingAction::Next, "Show the first turn (any key)");
    RealPage {
        is_large: true,
        click: Some(RealAction::Follow(FollowingAction::Next)),
        left: vec![again, method_button(following.solver(), model)],
        right: vec![ready.primary().enabled(left.is_some_and(|left| left > 0))],
        ..page
    }
}

fn hunt_page<'a>(hunt: &'a SlipHunt, model: &'a Model) -> RealPage<'a> {
    let (cube, holding) = (model.game().cube(), hunt.holding());
    let headline = match holding.roll_in_words() {
        _ if model.real_cube.album().is_reading() => "Reading the photo…".to_owned(),
        "" => "What is on the face in front of you?".to_owned(),
        roll => format!("{roll} What is in front now?"),
    };
    let trouble = hunt.trouble().map(|trouble| format!("{}.", capitalised(trouble)));
    let text = match (&trouble, hunt.left()) {
        (Some(_), _) => "Correct a sticker, or enter the whole cube again.".into(),
        (None, Some(left)) => format!("{left} explanations fit so far. Another face, or its photo, will tell them apart."),
        (None, None) => "Keep holding the cube as you were. Click the colour of each ringed sticker, or drop a photo of any face.".into(),
    };
    let page = RealPage::new(headline, text, move |ui, mut area| {
        stickers::swatches(ui, &mut area, hunt.cursor().is_some(), model);
        let [left, right] = stickers::pair(ui, area);
        stickers::roll(ui, left, cube, &vec![false; cube.stickers().len()], (holding, true), model);
        let cursor = hunt.cursor();
        let cell = |spot| StickerCell {
            colour: hunt.colour_at(spot),
            is_cursor: cursor == Some(spot),
            ..StickerCell::default()
        };
        stickers::face(ui, right, &holding.spots(cube.size()), cell, model);
    });
    let back =
        follow_button("Back to the turns", FollowingAction::Back, "My cube is right after all");
    let right = vec![
        button("Open photos…", RealAction::Photograph(None), "Of one face, or of all six"),
        button("Enter it again", RealAction::Restart, "The whole cube, as it is now"),
    ];
    let left = vec![back, undo_button(hunt.can_undo())];
    RealPage { trouble, left, right, ..page }
}
