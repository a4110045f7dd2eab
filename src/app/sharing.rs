//! Games in and out: `rubik.log`, other saves, and the clipboard.

use std::path::Path;

use super::context::Context;
use super::events::{Effect, Selection};
use super::objection::Objection;
use super::play::{Play, scripts};
use super::records;
use super::status::Tone;
use super::tasks::{Entrants, ScrambleTask, Task, Ticket};
use crate::cube::{Cube, Puzzle, Turn};
use crate::formats::facelets::{self, Facelets};
use crate::formats::link::{self, AlgLink};
use crate::formats::pasted::{self, Pasted};
use crate::formats::save::{self, Loaded};
use crate::formats::text_error::TextError;
use crate::game::{Aid, Game};
use crate::input::{Copied, ShareCommand};
use crate::patterns;
use crate::solver::capitalised;

/// The status line quotes so many characters of what was copied.
const QUOTED: usize = 32;

#[derive(Default)]
pub struct Sharing {
    /// Of the search for a scramble that is to be copied.
    awaited: Option<Ticket>,
    /// What was last entered at the prompt.
    last_typed: String,
}

impl Sharing {
    pub fn objection(command: &ShareCommand, game: &Game) -> Option<Objection> {
        use Copied::{Facelets, Link, Moves, Scramble};
        match command {
            ShareCommand::Copy(Moves) if game.timeline().made().is_empty() => {
                Objection::refuse("No moves have been made.")
            }
            ShareCommand::Copy(Scramble) if game.start().is_solved() => {
                Objection::refuse("This game began solved.")
            }
            ShareCommand::Copy(Link) if link::check(game.size()).is_err() => {
                link::check(game.size())
                    .err()
                    .and_then(|why| Objection::refuse(capitalised(&why) + "."))
            }
            ShareCommand::Copy(Facelets) if game.size().cube_side().is_none() => {
                Objection::refuse("That is for cubes only.")
            }
            ShareCommand::Copy(Scramble | Link) => Objection::forfeit("Once its scramble is known"),
            ShareCommand::Paste => Objection::forfeit("With typed or pasted moves"),
            ShareCommand::Copy(Moves | Facelets) | ShareCommand::Read | ShareCommand::Write => None,
        }
    }

    pub fn run(&mut self, command: &ShareCommand, play: &mut Play, cx: &mut Context) {
        match *command {
            ShareCommand::Read => open(cx.storage.load_log(), "rubik.log", play, cx),
            ShareCommand::Write => {
                expose(play, cx);
                cx.ask(Effect::Write(play.active().game().log()));
            }
            ShareCommand::Copy(copied) => self.copy(copied, play, cx),
            ShareCommand::Paste => cx.ask(Effect::Paste(Selection::Clipboard)),
        }
    }

    fn copy(&mut self, copied: Copied, play: &mut Play, cx: &mut Context) {
        self.awaited.take().into_iter().for_each(|ticket| cx.ask(Effect::Cancel(ticket)));
        expose(play, cx);
        let game = play.active().game();
        let turns: Vec<Turn> =
            game.timeline().made().iter().map(|entry| entry.timed.turn).collect();
        match copied {
            Copied::Moves => put_on_clipboard(cx.preferences.write(&turns, game.size()), cx),
            Copied::Facelets => {
                put_on_clipboard(facelets::write(game.cube()).unwrap_or_default(), cx)
            }
            Copied::Scramble | Copied::Link => {
                let (start, moves) =
                    (game.start().clone(), (copied == Copied::Link).then_some(turns));
                // Backwards, the scramble is a solution.
                play.active_mut().accept_help(Aid::Hint, cx.now);
                cx.status.info("Finding the scramble…");
                self.awaited = Some(cx.start(Task::FindScramble(ScrambleTask { start, moves })));
            }
        }
    }

    pub fn take_scramble(
        &mut self,
        ticket: Ticket,
        found: Result<String, String>,
        cx: &mut Context,
    ) {
        match self.awaited.take_if(|awaited| *awaited == ticket).map(|_| found) {
            Some(Ok(text)) => put_on_clipboard(text, cx),
            Some(Err(trouble)) => cx.status.error(trouble),
            None => {}
        }
    }

    pub fn last_typed(&self) -> &str {
        &self.last_typed
    }

    /// Plays moves, or starts a game from a pattern's name, a link, stickers or a save.
    pub fn enter(
        &mut self,
        text: &str,
        play: &mut Play,
        cx: &mut Context,
    ) -> Result<(), TextError> {
        text.clone_into(&mut self.last_typed);
        let unplaced = |message| TextError { message, place: None };
        cx.status.dismiss(&[Tone::Alert]);
        if patterns::is_name(text) {
            return play.show_pattern(text, cx).map_err(unplaced);
        }
        take(read(text, play, cx)?, "the save", play, cx).map_err(unplaced)
    }
}

/// `name` is what to call a save.
fn take(pasted: Pasted, name: &str, play: &mut Play, cx: &mut Context) -> Result<(), String> {
    match pasted {
        Pasted::Moves(typed) => scripts::play_typed(play.active_mut(), typed, cx)?,
        Pasted::Link(AlgLink { size, setup, moves }) => {
            play.begin(Game::practice_on(Cube::solved(Puzzle::plain(size)).after(setup)), cx);
            scripts::play_typed(play.active_mut(), moves, cx)?;
        }
        Pasted::Facelets(facelets) => {
            let Facelets { cube, note, .. } =
                facelets.in_colours(cx.preferences.look().palette.letters);
            play.take_position(cube, cx);
            let note = note.filter(|_| cx.status.marked().is_empty());
            note.into_iter().for_each(|note| cx.status.notice(note));
        }
        Pasted::Save(loaded) => open(Ok(loaded), name, play, cx),
    }
    Ok(())
}

fn read(text: &str, play: &Play, cx: &Context) -> Result<Pasted, TextError> {
    pasted::read(text, cx.preferences.settings().notation, play.active().game().size())
}

pub fn is_moves(text: &str, play: &Play, cx: &Context) -> bool {
    matches!(read(text, play, cx), Ok(Pasted::Moves(_)))
}

/// Before the position of an attempt leaves the program, `solve` must be able to find its game.
fn expose(play: &mut Play, cx: &mut Context) {
    if play.active().game().is_ranked() {
        // The store reports its own troubles.
        let _ = play.secure(cx);
    }
}

pub fn put_on_clipboard(text: String, cx: &mut Context) {
    let start: String = text.chars().take(QUOTED).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    cx.status.notice(format!("Copied: {start}{more}"));
    cx.ask(Effect::Copy(text));
}

/// Takes whatever could be pasted, or enters a friend's games. Whether it could be read.
pub fn open_file(path: &Path, play: &mut Play, cx: &mut Context) -> bool {
    if let Some(games) = cx.storage.file_of_games(path) {
        records::enter(Entrants::File(games), cx);
        return true;
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let size = play.active().game().size();
    let read = cx.storage.read(path, cx.preferences.settings().notation, size);
    let taken = read.and_then(|pasted| take_unasked(pasted, &name, play, cx));
    taken.map_err(|trouble| cx.status.error(trouble)).is_ok()
}

/// Takes whatever could be pasted.
pub fn open_text(text: &str, play: &mut Play, cx: &mut Context) {
    let taken = match read(text, play, cx) {
        _ if patterns::is_name(text) => play.show_pattern(text, cx),
        Ok(pasted) => take_unasked(pasted, "what was dropped", play, cx),
        Err(error) => Err(error.message),
    };
    taken.unwrap_or_else(|trouble| cx.status.error(trouble));
}

/// Nobody has been asked whether moves may end an attempt, so they get a game of their own.
fn take_unasked(
    pasted: Pasted,
    name: &str,
    play: &mut Play,
    cx: &mut Context,
) -> Result<(), String> {
    let game = play.active().game();
    match &pasted {
        Pasted::Moves(moves) if moves.turns.is_empty() => {
            return Err(format!("There is no game, stickers or moves in {name}."));
        }
        Pasted::Moves(_) if !game.is_practice() => {
            play.begin(Game::cleared(game.puzzle(), true), cx)
        }
        _ => {}
    }
    take(pasted, name, play, cx)
}

fn open(loaded: Result<Loaded, String>, name: &str, play: &mut Play, cx: &mut Context) {
    let Ok(Loaded { log, warnings }) = loaded.map_err(|trouble| cx.status.error(trouble)) else {
        return;
    };
    play.begin(Game::from_log(log, &[], None, Some(Aid::Read)), cx);
    match warnings.into_iter().next() {
        Some(warning) => cx.status.error(warning),
        None => {
            let advice = cx.status.take_message();
            cx.status.info(format!("Read {name}. {advice}").trim_end());
        }
    }
}

/// `written` is where a game or its picture went, or why not.
pub fn report_saving(written: Result<String, String>, game: &Game, cx: &mut Context) {
    match (written, save::surplus(&game.log())) {
        (Ok(place), 0) => cx.status.notice(format!("Saved to {place}.")),
        (Ok(place), moves) => cx.status.notice(format!(
            "Saved to {place}. The game is so long that a save starts after move {moves}."
        )),
        (Err(trouble), _) => {
            cx.status.set_title_comment("Not saved");
            cx.status.error(format!("Not saved: {trouble}"));
        }
    }
}
