//! Opening a save, or any other file that the player names, without hanging on it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};

use crate::cube::Size;
use crate::formats::pasted::{self, Pasted};
use crate::formats::save::{self, Loaded};
use crate::notation::Dialect;
use crate::store;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AllowedSources {
    /// A window must not wait for a pipe or a device.
    Files,
    /// On the command line, as in `-load <(command)`.
    Any,
}

/// Reads a regular file, or standard input for `-`. Errors and warnings name the file and line.
pub fn load(path: &Path) -> Result<Loaded, String> {
    load_from(path, AllowedSources::Files)
}

/// A file that holds anything that could be pasted.
pub fn read_any(path: &Path, dialect: Dialect, size: Size) -> Result<Pasted, String> {
    let file =
        open(path, AllowedSources::Files).map_err(|why| store::cannot("read", path, &why))?;
    pasted::read_file(file, dialect, size)
        .map_err(|error| format!("{}: {error}", store::shown(path)))
}

pub fn load_from(path: &Path, sources: AllowedSources) -> Result<Loaded, String> {
    let (name, mut source): (String, Box<dyn Read>) = if path == Path::new("-") {
        ("stdin".into(), Box::new(io::stdin().lock()))
    } else {
        let file = open(path, sources).map_err(|error| store::cannot("read", path, &error))?;
        (store::shown(path), Box::new(file))
    };
    let mut loaded = save::read_from(&mut source).map_err(|error| format!("{name}:{error}"))?;
    loaded.warnings.iter_mut().for_each(|warning| *warning = format!("{name}:{warning}"));
    Ok(loaded)
}

fn open(path: &Path, sources: AllowedSources) -> io::Result<File> {
    // A plain open would wait for ever on a pipe that nobody writes to.
    let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
    let file = File::from(rustix::fs::open(path, flags, Mode::empty())?);
    let about = file.metadata()?;
    if about.is_dir() || (!about.is_file() && sources == AllowedSources::Files) {
        return Err(io::Error::other("it is not a regular file"));
    }
    if about.len() > save::MAX_BYTES {
        let most = save::MAX_BYTES >> 20;
        return Err(io::Error::other(format!("too long for a save file: over {most} MB")));
    }
    // A named pipe gets a moment for its writer to arrive; without one it reads as empty.
    poll(&mut [PollFd::new(&file, PollFlags::IN)], Some(&Timespec { tv_sec: 2, tv_nsec: 0 }))?;
    rustix::fs::fcntl_setfl(&file, OFlags::empty())?;
    Ok(file)
}
