//! Files that only ever grow, a line at a time, such as the history and the ranking.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::time::Duration;

use super::{cannot, data_folder, files, shown};
use crate::formats::stored::Unreadable;

/// Room for the ten million moves that a game may have.
pub const LONGEST_LINE: u64 = 1 << 28;

/// Anyone who can read a shared file can lock it, and a win must not wait for them.
const SHARED_PATIENCE: Duration = Duration::from_millis(50);

/// Adds whole lines, all or none, to the file of that name in the player's folder.
pub fn append_to(name: &str, lines: &[u8]) -> Result<(), String> {
    let path = data_folder()?.join(name);
    append_own(&path, lines).map_err(|error| cannot("write", &path, &error))
}

/// What can be read of such a file, and warnings of the rest. `subject` says what a line is.
pub fn read_own<T>(
    name: &str,
    subject: &str,
    parse: impl Fn(&[u8]) -> Result<T, Unreadable>,
) -> (Vec<T>, Vec<String>) {
    data_folder().map(|folder| read_all(&folder.join(name), subject, parse)).unwrap_or_default()
}

/// The same for a file anywhere.
pub fn read_all<T>(
    path: &Path,
    subject: &str,
    parse: impl Fn(&[u8]) -> Result<T, Unreadable>,
) -> (Vec<T>, Vec<String>) {
    let (mut found, mut skipped) = (Vec::new(), Skipped::default());
    let read = for_each_line(path, |number, _, line| match parse(line) {
        Ok(one) => found.push(one),
        Err(reason) => skipped.add(path, number, subject, &reason),
    });
    (found, skipped.warnings().chain(read.err()).collect())
}

/// The file is made when it is first needed.
pub fn append_own(path: &Path, lines: &[u8]) -> io::Result<()> {
    let file = files::open_locked(path, File::options().append(true))?;
    append_locked(&file, &file, lines)
}

/// The same for a shared file that exists, and may be `opened` for appending already.
pub fn append_shared(path: &Path, opened: Option<&File>, lines: &[u8]) -> io::Result<()> {
    let file = files::open(path, File::options().read(true).append(opened.is_none()))?;
    let writer = opened.unwrap_or(&file);
    match files::retry_for(SHARED_PATIENCE, || Ok(files::claim(&file, path).then_some(()))) {
        Ok(()) => append_locked(&file, writer, lines),
        // One write still lands in one piece; it only cannot be taken back if the disk fills.
        Err(_) => {
            files::check_size_limit(file.metadata()?.len() + 1 + lines.len() as u64)?;
            let mut writer = writer;
            writer.write_all(&[b"\n", lines].concat()).and_then(|()| writer.sync_data())
        }
    }
}

fn append_locked(locked: &File, mut writer: &File, lines: &[u8]) -> io::Result<()> {
    let length = locked.metadata()?.len();
    let mut last = [b'\n'];
    if length > 0 {
        locked.read_exact_at(&mut last, length - 1)?;
    }
    // A torn line must not take the next with it.
    let bytes = [if last == [b'\n'] { b"".as_slice() } else { b"\n" }, lines].concat();
    files::check_size_limit(length + bytes.len() as u64)?;
    writer.write_all(&bytes).inspect_err(|_| _ = writer.set_len(length))?;
    // The next writer need not wait for the disk.
    let _ = locked.unlock();
    writer.sync_data()
}

/// Visits the lines that are not empty, in constant memory. Each comes with its number and the byte
/// at which it starts.
pub fn for_each_line(path: &Path, visit: impl FnMut(usize, u64, &[u8])) -> Result<(), String> {
    for_each_line_up_to(path, usize::MAX, visit)
}

/// The same, reading no further than the line with the number `last`.
pub fn for_each_line_up_to(
    path: &Path,
    last: usize,
    mut visit: impl FnMut(usize, u64, &[u8]),
) -> Result<(), String> {
    let mut read = || -> io::Result<()> {
        let Some(file) = files::if_present(files::open_to_read(path))? else { return Ok(()) };
        let mut reader = BufReader::with_capacity(1 << 16, file);
        let (mut line, mut end) = (Vec::new(), 0);
        for number in 1..=last {
            line.clear();
            let start = end;
            match reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 {
                0 => break,
                // What was read of it will not parse, so it counts as damaged.
                LONGEST_LINE if !line.ends_with(b"\n") => end += reader.skip_until(b'\n')?,
                _ => {}
            }
            end += line.len();
            let start = start + line.len() - line.trim_ascii_start().len();
            let line = line.trim_ascii();
            if !line.is_empty() {
                visit(number, start as u64, line);
            }
        }
        Ok(())
    };
    read().map_err(|error| cannot("read", path, &error))
}

/// The lines of a file that were left out, summed up so that a ruined file fills no screen.
#[derive(Default)]
pub struct Skipped {
    /// For damaged lines and for later ones: the first complaint, and how many more there are.
    kinds: [Option<(String, usize)>; 2],
}

impl Skipped {
    /// `subject` says what the line was meant to be.
    pub fn add(&mut self, path: &Path, number: usize, subject: &str, reason: &Unreadable) {
        match &mut self.kinds[usize::from(*reason == Unreadable::Later)] {
            Some((_, more)) => *more += 1,
            first => *first = Some((complaint(path, number, subject, reason), 0)),
        }
    }

    pub fn warnings(self) -> impl Iterator<Item = String> {
        self.kinds.into_iter().flatten().map(|(complaint, more)| match more {
            0 => format!("{complaint}; skipped"),
            _ => format!("{complaint}; skipped, with {more} more"),
        })
    }
}

pub fn complaint(path: &Path, number: usize, subject: &str, reason: &Unreadable) -> String {
    let reason = match reason {
        Unreadable::Later => "needs a later xrubik".to_owned(),
        Unreadable::Damaged(cause) => format!("is damaged: {cause}"),
    };
    format!("{}:{number}: {subject} {reason}", shown(path))
}
