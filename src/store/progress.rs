//! The file of what the account's players have learnt.

use super::journal;
use crate::course::{self, Headway};

const FILE: &str = "progress.jsonl";

pub fn add(user: &str, headway: Headway) -> Result<(), String> {
    journal::append_to(FILE, &course::journal::write(user, headway))
}

/// Each line with its player's name, and warnings of what was passed over.
pub fn read() -> (Vec<(String, Headway)>, Vec<String>) {
    journal::read_own(FILE, "this progress", course::journal::read)
}
