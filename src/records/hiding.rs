//! The format of the file that says which attempts are hidden: a line for each change of mind.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::attempts::Entry;
use crate::formats::stored::{self, Unreadable};

/// An attempt is known by its end and its scramble, since one that was given up has no number.
#[derive(Serialize, Deserialize)]
pub struct HidingLine {
    version: u32,
    /// Seconds since 1970.
    when: i64,
    scramble: u32,
    finished: bool,
    hidden: bool,
}

impl HidingLine {
    pub fn write(entry: &Entry, hidden: bool) -> Vec<u8> {
        let (when, scramble, finished) = key(entry);
        stored::to_line(&Self { version: stored::VERSION, when, scramble, finished, hidden })
    }

    pub fn read(line: &[u8]) -> Result<Self, Unreadable> {
        stored::from_line(line, |line: &Self| line.version)
    }
}

fn key(entry: &Entry) -> (i64, u32, bool) {
    (entry.when.as_second(), entry.scramble, entry.is_finished())
}

/// The finished attempts in their own order, those given up among them by date, and each marked if
/// it is hidden.
pub fn session(finished: Vec<Entry>, given_up: Vec<Entry>, lines: &[HidingLine]) -> Vec<Entry> {
    let mut all = finished.into_iter().merge_by(given_up, |a, b| a.when <= b.when).collect_vec();
    let latest = lines.iter().map(|line| ((line.when, line.scramble, line.finished), line.hidden));
    let latest: std::collections::BTreeMap<_, _> = latest.collect();
    all.iter_mut().for_each(|entry| entry.is_hidden = latest.get(&key(entry)) == Some(&true));
    all
}
