//! The position that `solve -to` asks for.

use crate::config::Settings;
use crate::cube::{Cube, Face};
use crate::formats::facelets::{self, Facelets};
use crate::formats::pasted;
use crate::formats::picture::TextLook;
use crate::startup::{Failure, position, report, terminal};
use crate::{patterns, solver};

/// For a puzzle whose colours are written as `look` has them.
pub fn read(
    text: &str,
    settings: &Settings,
    start: &Cube,
    look: &TextLook,
) -> Result<Cube, Failure> {
    let size = start.size();
    let as_pattern = || match patterns::named(text, size) {
        Ok(pattern) => Ok(Cube::solved(start.puzzle()).after(pattern.turns)),
        Err(cause) => Err(Failure::Input(format!("-to: {cause}"))),
    };
    if patterns::is_name(text) {
        return as_pattern();
    }
    let is_meant = facelets::resembles(text, false);
    let facelets = match facelets::read_in_full(text) {
        Ok(facelets) if is_meant || facelets.cube.size() == size => facelets,
        Err(error) if is_meant || pasted::has_sticker_run(text) => {
            return Err(position::refusal("-to", text, &error).into());
        }
        _ => return as_pattern(),
    };
    let Facelets { cube, letters, note } =
        facelets.in_colours(terminal::look(settings).letters).in_colours(look.letters);
    note.into_iter().for_each(|note| report::warn(format!("-to: {note}")));
    // Letters of its own say nothing about which colour is which; these do.
    let names_colours = [look.letters, Face::ALL.map(Face::letter)].contains(&letters);
    let reachable = solver::in_colours_of(start, &cube);
    let mut stickers = cube.stickers().iter().zip(reachable.stickers());
    if names_colours && stickers.any(|(asked, shown)| asked.colour != shown.colour) {
        let cause =
            "the target is out of reach: its colours are in another order than the puzzle's";
        return Err(Failure::Unsolvable(cause.into()));
    }
    Ok(cube)
}
