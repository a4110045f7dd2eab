//! `rubik.log`: written exactly as the original writes it, and read as people type it.

mod header;
mod layout;
mod rows;
mod stickers;
#[cfg(test)]
mod tests;
mod vocabulary;
mod words;

use std::fmt::Write;
use std::io::Read;

use words::SaveWords;

use crate::cube::{Cube, Face, Move};
use crate::game::Log;
use crate::notation::Workload;

/// Above the longest file that the limit on moves lets [`write`] produce.
pub const MAX_BYTES: u64 = 256 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loaded {
    pub log: Log,
    /// Each begins with its line's number and a colon, ready for the file's name in front.
    pub warnings: Vec<String>,
}

/// Shown as `7: face 9 is not between 0 and 5`, ready for the file's name in front.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {cause}")]
pub struct SaveError {
    pub line: usize,
    pub cause: String,
}

impl SaveError {
    fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }
}

#[cfg(test)]
pub fn read(bytes: &[u8]) -> Result<Loaded, SaveError> {
    read_from(&mut { bytes })
}

/// Keeps only the moves in memory, and stops early in a stream that is no save file.
pub fn read_from(source: &mut dyn Read) -> Result<Loaded, SaveError> {
    let mut words = SaveWords::new(source);
    let log = header::read(&mut words).and_then(|header| {
        let start = stickers::read(&mut words, &header)?;
        Ok(Log { start, practice: header.practice, moves: rows::read(&mut words, &header)? })
    });
    // A stream that broke off explains whatever seemed to be missing from it.
    let warnings = words.finish()?;
    Ok(Loaded { log: log?, warnings })
}

/// How many of a game's first moves a save must leave out, to stay within what can be read again.
pub fn surplus(log: &Log) -> usize {
    let size = log.start.size();
    let mut workload = Workload::default();
    let is_over = |one: &Move| {
        workload = workload + Workload::of_turn(size, one.turn(size));
        workload.checked().is_err()
    };
    log.moves.iter().rposition(is_over).map_or(0, |last| last + 1)
}

/// A game with a [`surplus`] starts from the position after those moves.
pub fn write(log: &Log) -> String {
    let (earlier, moves) = log.moves.split_at(surplus(log));
    let start = log.start.after(earlier.iter().map(|one| one.turn(log.start.size())));
    let [x, y, z] = log.start.size().sides();
    let (orient, practice) = (u8::from(log.start.orient()), u8::from(log.practice));
    let mut text = format!(
        "sizex: {x}\nsizey: {y}\nsizez: {z}\norient: {orient}\npractice: {practice}\nmoves: {}\n\n\
         startingPosition:\n{}moves\tface\tpos\tdir\tcon\n",
        moves.len(),
        write_stickers(&start),
    );
    for (number, one) in (1..).zip(moves) {
        let (face, position) = (one.spot.face.index(), one.spot.position);
        let (direction, control) = (one.direction.index(), u8::from(one.whole));
        writeln!(text, "{number}:\t{face}\t{position}\t{direction}\t{control}")
            .expect("a string takes any text");
    }
    text
}

/// A line for each face.
pub fn write_stickers(cube: &Cube) -> String {
    let mut text = String::new();
    for face in Face::ALL {
        for sticker in cube.face(face) {
            text += &format!("{} ", sticker.colour.index());
            if cube.orient() {
                text += &format!("{}  ", sticker.line.index());
            }
        }
        text.push('\n');
    }
    text
}
