//! The file of finished attempts. It only ever grows, so an attempt's number is its line.

use std::path::{Path, PathBuf};

use super::data_folder;
use super::journal::{self, Skipped, for_each_line, for_each_line_up_to};
use crate::formats::stored::Unreadable;
use crate::game::Attempt;
use crate::records::attempts::{self, Entry};
use crate::records::{self, HidingLine};

const FILE: &str = "history.jsonl";
// These two are files of their own, so that the history's numbers stay as they are, and earlier
// releases still read all of it. The first is in the history's format.
const GIVEN_UP: &str = "given-up.jsonl";
const HIDDEN: &str = "hidden.jsonl";
const SUBJECT: &str = "the attempt";

#[derive(Debug, Default)]
pub struct Listing {
    pub entries: Vec<Entry>,
    /// About the lines that were skipped.
    pub warnings: Vec<String>,
}

fn path() -> Result<PathBuf, String> {
    Ok(data_folder()?.join(FILE))
}

/// Takes what [`attempts::write_from`] gives, for one attempt or several.
pub fn append(lines: &[u8]) -> Result<(), String> {
    journal::append_to(FILE, lines)
}

/// The readable attempts, oldest first.
pub fn listing() -> Result<Listing, String> {
    listing_with(|_, _| Ok(()))
}

/// The same, showing each attempt and its line to `visit`. What that refuses is still listed.
pub fn listing_with(
    visit: impl FnMut(&Entry, &[u8]) -> Result<(), Unreadable>,
) -> Result<Listing, String> {
    visit_entries(&path()?, visit)
}

pub fn attempt(number: usize) -> Result<Attempt, String> {
    attempt_in(&path()?, number)
}

/// Shows `visit` the attempts that have some numbers, in rising order, one at a time.
pub fn visit_attempts(numbers: &[usize], mut visit: impl FnMut(Attempt)) -> Result<(), String> {
    let mut wanted = numbers.iter().peekable();
    let last = numbers.iter().copied().max().unwrap_or(0);
    for_each_line_up_to(&path()?, last, |number, _, line| {
        if wanted.next_if_eq(&&number).is_some() {
            attempts::read(line).into_iter().for_each(&mut visit);
        }
    })
}

/// Takes what [`attempts::write_from`] gives.
pub fn add_given_up(line: &[u8]) -> Result<(), String> {
    journal::append_to(GIVEN_UP, line)
}

pub fn set_hidden(entry: &Entry, is_hidden: bool) -> Result<(), String> {
    journal::append_to(HIDDEN, &HidingLine::write(entry, is_hidden))
}

/// A listing with the attempts that were given up, and the hiding, worked in.
pub fn complete(Listing { entries, warnings }: Listing) -> Listing {
    let (given_up, of_given_up) =
        journal::read_own(GIVEN_UP, SUBJECT, |line| attempts::read_entry(line, 0));
    let (hidden, of_hidden) = journal::read_own(HIDDEN, SUBJECT, HidingLine::read);
    let warnings = [warnings, of_given_up, of_hidden].concat();
    Listing { entries: records::session(entries, given_up, &hidden), warnings }
}

fn visit_entries(
    path: &Path,
    mut visit: impl FnMut(&Entry, &[u8]) -> Result<(), Unreadable>,
) -> Result<Listing, String> {
    let (mut entries, mut skipped) = (Vec::new(), Skipped::default());
    for_each_line(path, |number, _, line| {
        let taken = attempts::read_entry(line, number).and_then(|entry| {
            let visited = visit(&entry, line);
            records::enter(&mut entries, entry);
            visited
        });
        taken.unwrap_or_else(|reason| skipped.add(path, number, SUBJECT, &reason));
    })?;
    Ok(Listing { entries, warnings: skipped.warnings().collect() })
}

fn attempt_in(path: &Path, wanted: usize) -> Result<Attempt, String> {
    let mut found = None;
    for_each_line_up_to(path, wanted, |number, _, line| {
        if number == wanted {
            found = Some(attempts::read(line));
        }
    })?;
    found
        .ok_or_else(|| format!("there is no attempt {wanted}; `xrubik records` lists them"))?
        .map_err(|reason| journal::complaint(path, wanted, SUBJECT, &reason))
}

#[cfg(test)]
mod tests {
    use std::fs::File;
    use std::time::SystemTime;
    use std::{fs, thread};

    use super::*;
    use crate::formats::stored::samples;
    use crate::store::journal::LONGEST_LINE;
    use crate::store::own_process;

    fn line(seed: u64) -> Vec<u8> {
        attempts::write(&samples::attempt(seed), "amy", SystemTime::UNIX_EPOCH)
    }

    fn listing_of(path: &Path) -> Result<Listing, String> {
        visit_entries(path, |_, _| Ok(()))
    }

    fn numbers(listing: &Listing) -> Vec<usize> {
        listing.entries.iter().map(|entry| entry.number).collect()
    }

    #[test]
    fn an_endless_line_costs_only_itself() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("history.jsonl");
        File::create(&path).unwrap().set_len(LONGEST_LINE + 5).unwrap();
        journal::append_own(&path, &line(1)).unwrap();
        let Listing { entries, warnings } = listing_of(&path).unwrap();
        assert_eq!((entries.len(), entries[0].number, warnings.len()), (1, 2, 1));
    }

    #[test]
    fn a_torn_last_line_costs_only_that_line_and_numbers_stay() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("history");
        fs::write(&path, [&line(1), &line(2)[..90]].concat()).unwrap();
        assert_eq!(numbers(&listing_of(&path).unwrap()), [1]);
        journal::append_own(&path, &line(3)).unwrap();
        let listing = listing_of(&path).unwrap();
        assert_eq!(numbers(&listing), [1, 3]);
        assert!(
            listing.warnings[0].ends_with(":2: the attempt is damaged: it is cut short; skipped")
        );
        assert_eq!(attempt_in(&path, 1), Ok(samples::attempt(1)));
        assert_eq!(attempt_in(&path, 3), Ok(samples::attempt(3)));
        assert!(attempt_in(&path, 2).unwrap_err().contains("damaged"));
        for missing in [0, 4] {
            assert!(attempt_in(&path, missing).unwrap_err().contains("there is no attempt"));
        }
    }

    #[test]
    fn lines_of_a_later_version_are_skipped_with_one_warning_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("history");
        let later = "{\"version\":2,\"user\":[]}\n".repeat(3);
        fs::write(&path, &later).unwrap();
        journal::append_own(&path, &line(1)).unwrap();
        let listing = listing_of(&path).unwrap();
        assert_eq!((numbers(&listing), listing.warnings.len()), (vec![4], 1));
        assert!(listing.warnings[0].ends_with("needs a later xrubik; skipped, with 2 more"));
        assert!(fs::read_to_string(&path).unwrap().starts_with(&later));
    }

    #[test]
    fn twenty_writers_at_once_each_get_a_line() {
        let folder = tempfile::tempdir().unwrap();
        let path = &folder.path().join("new/history");
        thread::scope(|scope| {
            for seed in 0..20 {
                scope.spawn(move || journal::append_own(path, &line(seed)).unwrap());
            }
        });
        let stored: Vec<Attempt> = (1..=20).map(|n| attempt_in(path, n).unwrap()).collect();
        assert!((0..20).all(|seed| stored.contains(&samples::attempt(seed))));
    }

    #[test]
    fn an_attempt_that_does_not_fit_leaves_no_trace() {
        own_process::run(|folder| {
            let path = folder.join("history");
            own_process::limit_file_size(Some(line(1).len() as u64 + 50));
            journal::append_own(&path, &line(1)).unwrap();
            assert!(journal::append_own(&path, &line(2)).is_err());
            assert_eq!(fs::read(&path).unwrap(), line(1));
        });
    }
}
