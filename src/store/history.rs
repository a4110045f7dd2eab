//! The file of finished attempts. It only ever grows, so an attempt's number is its line.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::ops::ControlFlow;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{cannot, data_folder, files, shown};
use crate::formats::attempts::{self, Entry};
use crate::formats::stored::Unreadable;
use crate::game::Attempt;

/// Room for the ten million moves that a game may have.
const LONGEST_LINE: u64 = 1 << 28;

#[derive(Debug, Default)]
pub struct Listing {
    pub entries: Vec<Entry>,
    /// About the lines that were skipped.
    pub warnings: Vec<String>,
}

fn path() -> Result<PathBuf, String> {
    Ok(data_folder()?.join("history.jsonl"))
}

pub fn append(attempt: &Attempt, user: &str, when: SystemTime) -> Result<(), String> {
    let path = path()?;
    append_line(&path, attempts::write(attempt, user, when))
        .map_err(|error| cannot("write", &path, &error))
}

/// The readable attempts, oldest first.
pub fn list() -> Result<Vec<Entry>, String> {
    Ok(listing()?.entries)
}

pub fn listing() -> Result<Listing, String> {
    listing_of(&path()?)
}

pub fn attempt(number: usize) -> Result<Attempt, String> {
    attempt_in(&path()?, number)
}

fn append_line(path: &Path, mut line: Vec<u8>) -> io::Result<()> {
    files::make_folder_for(path)?;
    let mut file = files::retry_while_locked(|| {
        let file = files::open(path, File::options().read(true).append(true).create(true))?;
        Ok(files::claim(&file, path).then_some(file))
    })?;
    let length = file.metadata()?.len();
    let mut last = [b'\n'];
    if length > 0 {
        file.read_exact_at(&mut last, length - 1)?;
    }
    if last != [b'\n'] {
        // A torn line must not take this one with it.
        line.insert(0, b'\n');
    }
    files::check_size_limit(length + line.len() as u64)?;
    file.write_all(&line).inspect_err(|_| _ = file.set_len(length))?;
    // The next writer need not wait for the disk.
    let _ = file.unlock();
    file.sync_data()
}

/// Visits the lines that are not empty, with their numbers, in constant memory.
fn for_each_line(
    path: &Path,
    mut visit: impl FnMut(usize, &[u8]) -> ControlFlow<()>,
) -> Result<(), String> {
    let mut read = || -> io::Result<()> {
        let Some(file) = files::if_present(files::open_to_read(path))? else { return Ok(()) };
        let mut reader = BufReader::with_capacity(1 << 16, file);
        let mut line = Vec::new();
        for number in 1.. {
            line.clear();
            match reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 {
                0 => break,
                // What was read of it will not parse, so it counts as damaged.
                LONGEST_LINE if !line.ends_with(b"\n") => _ = reader.skip_until(b'\n')?,
                _ => {}
            }
            let line = line.trim_ascii();
            if !line.is_empty() && visit(number, line).is_break() {
                break;
            }
        }
        Ok(())
    };
    read().map_err(|error| cannot("read", path, &error))
}

fn listing_of(path: &Path) -> Result<Listing, String> {
    let mut entries = Vec::new();
    // For damaged lines and for later ones: the first complaint, and how many more there are.
    let mut skipped: [Option<(String, usize)>; 2] = [None, None];
    for_each_line(path, |number, line| {
        match attempts::read_entry(line, number) {
            Ok(entry) => entries.push(entry),
            Err(reason) => match &mut skipped[usize::from(reason == Unreadable::Later)] {
                Some((_, more)) => *more += 1,
                first => *first = Some((complaint(path, number, &reason), 0)),
            },
        }
        ControlFlow::Continue(())
    })?;
    let warnings = skipped.into_iter().flatten().map(|(complaint, more)| match more {
        0 => format!("{complaint}; skipped"),
        _ => format!("{complaint}; skipped, with {more} more"),
    });
    Ok(Listing { entries, warnings: warnings.collect() })
}

fn attempt_in(path: &Path, wanted: usize) -> Result<Attempt, String> {
    let mut found = None;
    for_each_line(path, |number, line| {
        if number == wanted {
            found = Some(attempts::read(line));
        }
        if number < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    found
        .ok_or_else(|| format!("there is no attempt {wanted}; `xrubik records` lists them"))?
        .map_err(|reason| complaint(path, wanted, &reason))
}

fn complaint(path: &Path, number: usize, reason: &Unreadable) -> String {
    let reason = match reason {
        Unreadable::Later => "needs a later xrubik".to_owned(),
        Unreadable::Damaged(cause) => format!("is damaged: {cause}"),
    };
    format!("{}:{number}: the attempt {reason}", shown(path))
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use super::*;
    use crate::formats::stored::samples;
    use crate::store::own_process;

    fn line(seed: u64) -> Vec<u8> {
        attempts::write(&samples::attempt(seed), "amy", SystemTime::UNIX_EPOCH)
    }

    fn numbers(listing: &Listing) -> Vec<usize> {
        listing.entries.iter().map(|entry| entry.number).collect()
    }

    #[test]
    fn an_endless_line_costs_only_itself() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("history.jsonl");
        File::create(&path).unwrap().set_len(LONGEST_LINE + 5).unwrap();
        let attempt = crate::formats::stored::samples::attempt(1);
        append_line(&path, attempts::write(&attempt, "amy", SystemTime::UNIX_EPOCH)).unwrap();
        let Listing { entries, warnings } = listing_of(&path).unwrap();
        assert_eq!((entries.len(), entries[0].number, warnings.len()), (1, 2, 1));
    }

    #[test]
    fn a_torn_last_line_costs_only_that_line_and_numbers_stay() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("history");
        fs::write(&path, [&line(1), &line(2)[..90]].concat()).unwrap();
        assert_eq!(numbers(&listing_of(&path).unwrap()), [1]);
        append_line(&path, line(3)).unwrap();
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
        append_line(&path, line(1)).unwrap();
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
                scope.spawn(move || append_line(path, line(seed)).unwrap());
            }
        });
        let stored: Vec<Attempt> = (1..=20).map(|n| attempt_in(path, n).unwrap()).collect();
        assert!((0..20).all(|seed| stored.contains(&samples::attempt(seed))));
    }

    #[test]
    fn an_attempt_that_does_not_fit_leaves_no_trace() {
        own_process::run(
            "history::tests::an_attempt_that_does_not_fit_leaves_no_trace",
            |folder| {
                let path = folder.join("history");
                own_process::limit_file_size(Some(line(1).len() as u64 + 50));
                append_line(&path, line(1)).unwrap();
                assert!(append_line(&path, line(2)).is_err());
                assert_eq!(fs::read(&path).unwrap(), line(1));
            },
        );
    }
}
