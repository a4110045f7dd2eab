//! The line at the bottom: a message or a hint, and how the game stands.

use super::notice;
use crate::app::control::{Button, Control, MenuId, Site, Ui};
use crate::app::model::{Activity, Model};
use crate::app::status::{Tone, counted, par_in_words};
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::widgets::Behaviour;
use crate::game::{Aid, Game, Par, Standing, Timing};
use crate::input::{Page, TimelineCommand};
use crate::records;

/// Cuts the line off the window. Returns whether the message has had its due there.
pub fn draw(ui: &mut Ui, window: &mut Rect, hint: &str, has_sidebar: bool, model: &Model) -> bool {
    let line = window.take_bottom(ui.em(1.9));
    ui.fill(line, ui.skin.bar);
    ui.region(line, Control::Blank, Behaviour::Inert);
    ui.rule(&mut window.take_bottom(ui.hairline()));
    let (mut row, pen) = (line.padded(ui.em(0.7), 0), ui.small_pen());
    if !model.settings().menus {
        let menu = Button::of_icon(Icon::Menu, Control::Opener(MenuId::All)).flat();
        ui.button(
            Rect { x: line.x + ui.em(0.2), width: ui.em(2.0), ..line.inset(ui.em(0.15)) },
            menu,
        );
        row.take_left(ui.em(1.8));
    }
    if let Some(pause) = pause_button(model).filter(|_| !has_sidebar) {
        let side = line.height - ui.em(0.3);
        ui.button(
            Rect::new(line.right() - side - ui.em(0.3), line.y + ui.em(0.15), side, side),
            pause,
        );
        row.take_right(side);
    }
    // A hint may need all the room, and the pointer is elsewhere than on the figures anyway.
    let reserved = if hint.is_empty() { row.width / 4 } else { ui.width(hint, pen) };
    let figures = if has_sidebar {
        vec![format!("Solve uses: {}", model.active().tutor().solver().title())]
    } else {
        figures(model)
    };
    let mut used = 0;
    let fitting = figures.iter().take_while(|text| {
        used += ui.width(text, pen) + ui.em(1.1);
        used <= row.width - reserved
    });
    for text in fitting.collect::<Vec<_>>().into_iter().rev() {
        ui.label_right(&mut row, text, pen);
        row.take_right(ui.em(1.1));
    }
    let plain = model.cx.status.message().filter(|(tone, _)| *tone == Tone::Plain);
    let message = plain.map(|(_, text)| text).filter(|text| ui.width(text, pen) <= row.width);
    match (message, notice::searching(model)) {
        _ if !hint.is_empty() => ui.label(row, hint, pen),
        (_, Some(searching)) => ui.label(row, &searching, pen),
        (Some(message), _) => ui.label(row, message, ui.text_pen().scaled(0.9)),
        (None, None) => {
            let standing =
                standing(model).into_iter().find(|text| ui.width(text, pen) <= row.width);
            ui.label(row, &standing.unwrap_or_default(), pen);
        }
    }
    message.is_some() || (plain.is_some() && !hint.is_empty())
}

/// Those that matter most first.
fn figures(model: &Model) -> Vec<String> {
    if model.play.draft().is_some() || model.activity == Activity::RealCube {
        return Vec::new();
    }
    let record =
        model.records.record(model.game()).map(|(moves, user)| format!("record {moves}, {user}"));
    let moves = match inspection_seconds(model) {
        Some(seconds) => return vec![format!("clock starts in {seconds} s")],
        None => progress(model.game()),
    };
    [Some(moves), time(model), record].into_iter().flatten().collect()
}

/// An easy game is counted as its challenge is. In other practice the count starts again at a solve.
pub fn progress(game: &Game) -> String {
    let made = game.timeline().made();
    let has_turned = || made.iter().any(|entry| entry.timed.count(game.size()) > 0);
    match game.par() {
        Some(_) => counted(Par::turns_in(game.size(), made), "turn"),
        None if game.count() == 0 && has_turned() && game.cube().is_solved() => "solved".to_owned(),
        None => counted(game.count(), "move"),
    }
}

/// For as long as the clock runs, or waits.
pub fn pause_button(model: &Model) -> Option<Button> {
    let (icon, hint) = match model.active().board().is_paused() {
        true => (Icon::Play, "Go on with the game"),
        false => (Icon::Pause, "Hide the puzzle and stop the clock"),
    };
    let button = model.button("", TimelineCommand::Pause, Site::Clock, hint).with_icon(icon).flat();
    model.refusal(&TimelineCommand::Pause.into()).is_none().then_some(button)
}

pub fn inspection_seconds(model: &Model) -> Option<u128> {
    Some(model.game().timer()?.inspection_left(model.cx.now)?.as_nanos().div_ceil(1_000_000_000))
}

pub fn time(model: &Model) -> Option<String> {
    if model.activity == Activity::Replaying {
        return Some(records::clock(model.game().timeline().time_of_last_turn()));
    }
    let timer = model.game().timer()?;
    let time = timer.elapsed(model.cx.now);
    // Hundredths would keep the program awake for nothing while the clock runs.
    let is_final = !timer.is_running() && !time.is_zero();
    let coarse = format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60);
    Some(if is_final { records::clock(time) } else { coarse })
}

/// What the game counts for: in a sentence, and in a word for where that does not fit.
pub fn standing(model: &Model) -> [String; 2] {
    let game = model.game();
    let (sentence, word) = match (game.standing(), game.seed(), game.aid()) {
        _ if model.activity == Activity::Replaying => ("A replay.".to_owned(), "Replay"),
        // Its page says how things stand.
        _ if model.activity == Activity::RealCube => Default::default(),
        _ if model.play.draft().is_some() => ("Copying a real cube.".to_owned(), "Copying"),
        _ if game.par().is_some() && !game.cube().is_solved() => {
            (format!("It takes {}.", game.par().map(par_in_words).unwrap_or_default()), "Easy game")
        }
        _ if model.active().kind().study().is_some() => {
            (format!("A course: {}.", model.active().tutor().solver().title()), "Course")
        }
        _ if model.active().kind().drill().is_some() => {
            ("A drill: only its goal matters.".to_owned(), "Drill")
        }
        (Standing::Practice, ..) => {
            let help = model.cx.preferences.advice(Page::Help, "for help");
            (format!("Practice: turn freely. {help}"), "Practice")
        }
        (Standing::Unscrambled, ..) => ("Randomize to start.".to_owned(), "Not randomized"),
        (Standing::Finished(_), ..) => ("Randomize to play again.".to_owned(), "Solved"),
        (_, _, Some(Aid::Hint | Aid::Solver)) if game.day().is_some() => {
            ("You have had help with today's puzzle.".to_owned(), "No record")
        }
        (_, _, Some(_)) => ("This game sets no record.".to_owned(), "No record"),
        (_, Some(seed), None) => (format!("Seed {seed}: sets no record."), "Seeded"),
        _ if game.is_daily_spent(model.user()) => {
            ("Your first solve of today's puzzle stands.".to_owned(), "Daily, again")
        }
        _ if game.day().is_some() => (model.records.daily_standing(game), "Daily"),
        _ if game.timing() != Timing::Fair => {
            ("This game counts by moves, not by time.".to_owned(), "Moves only")
        }
        (_, None, None) => ("This game counts for a record.".to_owned(), "Competing"),
    };
    [sentence, word.to_owned()]
}
