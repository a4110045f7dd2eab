//! The file of what the account's players have learnt.

use std::ops::ControlFlow;
use std::path::PathBuf;

use super::journal::{self, Skipped};
use super::{cannot, data_folder};
use crate::course::{self, Headway};

fn path() -> Result<PathBuf, String> {
    Ok(data_folder()?.join("progress.jsonl"))
}

pub fn add(user: &str, headway: Headway) -> Result<(), String> {
    let (path, line) = (path()?, course::journal::write(user, headway));
    journal::append_own(&path, &line).map_err(|error| cannot("write", &path, &error))
}

/// Visits each line with its player's name. Returns warnings of what was passed over.
pub fn read(mut visit: impl FnMut(String, Headway)) -> Vec<String> {
    let Ok(path) = path() else { return Vec::new() };
    let mut skipped = Skipped::default();
    let read = journal::for_each_line(&path, |number, line| {
        match course::journal::read(line) {
            Ok((user, headway)) => visit(user, headway),
            Err(reason) => skipped.add(&path, number, "this progress", &reason),
        }
        ControlFlow::Continue(())
    });
    skipped.warnings().chain(read.err()).collect()
}
