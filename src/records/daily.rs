//! The format of the notes on daily puzzles: one line of JSON each.

use serde::{Deserialize, Serialize};

use crate::cube::Size;
use crate::formats::stored::{
    Unreadable, {self},
};
use crate::game::DailyNote;
use crate::records::attempts::{aid_name, aid_named};

#[derive(Serialize, Deserialize)]
struct NoteLine {
    version: u32,
    daily: String,
    size: [usize; 3],
    orient: bool,
    aid: Option<String>,
    moves: Option<u32>,
}

pub fn write(note: DailyNote) -> Vec<u8> {
    stored::to_line(&NoteLine {
        version: stored::VERSION,
        daily: note.day.to_string(),
        size: note.size.sides(),
        orient: note.orient,
        aid: note.aid.map(|aid| aid_name(aid).to_owned()),
        moves: note.solved_in,
    })
}

pub fn read(line: &[u8]) -> Result<DailyNote, Unreadable> {
    let line = stored::from_line(line, |line: &NoteLine| line.version)?;
    Ok(DailyNote {
        day: line.daily.parse().map_err(|_| "its day is no date".to_owned())?,
        size: Size::new(line.size)?,
        orient: line.orient,
        aid: line.aid.as_deref().map(aid_named).transpose()?,
        solved_in: line.moves,
    })
}
