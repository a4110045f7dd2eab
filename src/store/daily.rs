//! The player's notes on daily puzzles.

use std::ops::ControlFlow;
use std::path::PathBuf;

use jiff::civil::Date;

use super::{cannot, data_folder, journal};
use crate::game::DailyNote;
use crate::records::daily;

fn path() -> Result<PathBuf, String> {
    Ok(data_folder()?.join("daily.jsonl"))
}

pub fn add(note: DailyNote) -> Result<(), String> {
    let path = path()?;
    journal::append_own(&path, &daily::write(note)).map_err(|error| cannot("write", &path, &error))
}

pub fn notes_of(day: Date) -> Vec<DailyNote> {
    notes().into_iter().filter(|note| note.day == day).collect()
}

/// What cannot be read is passed over: the worst that can come of it is a second chance.
pub fn notes() -> Vec<DailyNote> {
    let mut notes = Vec::new();
    let visit = |_, line: &[u8]| {
        notes.extend(daily::read(line));
        ControlFlow::Continue(())
    };
    let _ = path().and_then(|path| journal::for_each_line(&path, visit));
    notes
}
