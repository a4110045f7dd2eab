//! The attempts that were given up, and those that are hidden. They have files of their own, so
//! that the history's numbers stay as they are, and earlier releases still read all of it.

use std::ops::ControlFlow;

use super::history::Listing;
use super::journal::{self, Skipped, for_each_line};
use super::{cannot, data_folder};
use crate::formats::stored::Unreadable;
use crate::records::attempts::{self, Entry};
use crate::records::{self, HidingLine};

/// In the format of the history.
const GIVEN_UP: &str = "given-up.jsonl";
const HIDDEN: &str = "hidden.jsonl";

/// Takes what [`attempts::write_from`] gives.
pub fn add_given_up(line: &[u8]) -> Result<(), String> {
    append(GIVEN_UP, line)
}

pub fn set_hidden(entry: &Entry, is_hidden: bool) -> Result<(), String> {
    append(HIDDEN, &HidingLine::write(entry, is_hidden))
}

fn append(file: &str, line: &[u8]) -> Result<(), String> {
    let path = data_folder()?.join(file);
    journal::append_own(&path, line).map_err(|error| cannot("write", &path, &error))
}

/// The history with both of them worked in.
pub fn complete(Listing { entries, mut warnings }: Listing) -> Listing {
    let given_up = read(GIVEN_UP, |line| attempts::read_entry(line, 0), &mut warnings);
    let hidden = read(HIDDEN, HidingLine::read, &mut warnings);
    Listing { entries: records::session(entries, given_up, &hidden), warnings }
}

fn read<T>(
    file: &str,
    parse: impl Fn(&[u8]) -> Result<T, Unreadable>,
    warnings: &mut Vec<String>,
) -> Vec<T> {
    let (mut found, mut skipped) = (Vec::new(), Skipped::default());
    let Ok(path) = data_folder().map(|folder| folder.join(file)) else { return found };
    let read = for_each_line(&path, |number, line| {
        match parse(line) {
            Ok(one) => found.push(one),
            Err(reason) => skipped.add(&path, number, "the attempt", &reason),
        }
        ControlFlow::Continue(())
    });
    warnings.extend(read.err().into_iter().chain(skipped.warnings()));
    found
}
