//! The format of the notes on daily puzzles: one line of JSON each.

use serde::{Deserialize, Serialize};

use crate::cube::{Puzzle, Size};
use crate::formats::stored::{self, Unreadable};
use crate::game::{DailyNote, NamedSolve};
use crate::records::attempts::{aid_name, aid_named};

#[derive(Serialize, Deserialize)]
struct NoteLine {
    version: u32,
    daily: String,
    size: [usize; 3],
    orient: bool,
    aid: Option<String>,
    moves: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    user: Option<String>,
}

pub fn write(note: DailyNote) -> Vec<u8> {
    stored::to_line(&NoteLine {
        version: stored::VERSION,
        daily: note.day.to_string(),
        size: note.puzzle.size.sides(),
        orient: note.puzzle.orient,
        aid: note.aid.map(|aid| aid_name(aid).to_owned()),
        moves: note.solve.as_ref().map(|solve| solve.moves),
        user: note.solve.and_then(|solve| solve.user),
    })
}

pub fn read(line: &[u8]) -> Result<DailyNote, Unreadable> {
    let line = stored::from_line(line, |line: &NoteLine| line.version)?;
    Ok(DailyNote {
        day: line.daily.parse().map_err(|_| "its day is no date".to_owned())?,
        puzzle: Puzzle { size: Size::new(line.size)?, orient: line.orient },
        aid: line.aid.as_deref().map(aid_named).transpose()?,
        solve: line.moves.map(|moves| NamedSolve { user: line.user, moves }),
    })
}
