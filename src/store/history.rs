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

/// Room for some four million moves.
const LONGEST_LINE: u64 = 1 << 26;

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
    let mut file = files::patiently(|| {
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
    let mut read = || {
        let Some(file) = files::if_present(files::open_to_read(path))? else { return Ok(()) };
        let mut reader = BufReader::with_capacity(1 << 16, file);
        let mut line = Vec::new();
        for number in 1.. {
            line.clear();
            match reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 {
                0 => break,
                LONGEST_LINE => return Err(io::Error::other(format!("line {number} is endless"))),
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
