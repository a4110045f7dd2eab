//! The player's notes on daily puzzles.

use jiff::civil::Date;

use super::journal;
use crate::game::DailyNote;
use crate::records::daily;

const FILE: &str = "daily.jsonl";

pub fn add(note: DailyNote) -> Result<(), String> {
    journal::append_to(FILE, &daily::write(note))
}

pub fn notes_of(day: Date) -> Vec<DailyNote> {
    notes().into_iter().filter(|note| note.day == day).collect()
}

/// What cannot be read is passed over: the worst that can come of it is a second chance.
pub fn notes() -> Vec<DailyNote> {
    journal::read_own(FILE, "the note", daily::read).0
}
