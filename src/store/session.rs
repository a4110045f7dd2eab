//! The attempts that were given up, and those that are hidden. They have files of their own, so
//! that the history's numbers stay as they are, and earlier releases still read all of it.

use super::history::{Listing, SUBJECT};
use super::journal::{append_to, read_own};
use crate::records::attempts::{self, Entry};
use crate::records::{self, HidingLine};

/// In the format of the history.
const GIVEN_UP: &str = "given-up.jsonl";
const HIDDEN: &str = "hidden.jsonl";

/// Takes what [`attempts::write_from`] gives.
pub fn add_given_up(line: &[u8]) -> Result<(), String> {
    append_to(GIVEN_UP, line)
}

pub fn set_hidden(entry: &Entry, is_hidden: bool) -> Result<(), String> {
    append_to(HIDDEN, &HidingLine::write(entry, is_hidden))
}

/// The history with both of them worked in.
pub fn complete(Listing { entries, warnings }: Listing) -> Listing {
    let (given_up, of_given_up) = read_own(GIVEN_UP, SUBJECT, |line| attempts::read_entry(line, 0));
    let (hidden, of_hidden) = read_own(HIDDEN, SUBJECT, HidingLine::read);
    let warnings = [warnings, of_given_up, of_hidden].concat();
    Listing { entries: records::session(entries, given_up, &hidden), warnings }
}
