//! The position that the options ask for.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};

use super::{Failure, report};
use crate::config::{Invocation, Settings};
use crate::cube::{Cube, Move, Random, Size, Turn};
use crate::formats::facelets;
use crate::formats::picture::Look;
use crate::formats::save::{self, Loaded};
use crate::game::Log;
use crate::notation::{self, ParseError, Workload};
use crate::store;

/// A game as the options describe it.
pub struct Position {
    /// Without the moves of `-moves`.
    pub log: Log,
    /// The turns of `-moves`, which a log would split into quarters and layers.
    pub typed: Vec<Turn>,
    pub look: Look,
}

impl Position {
    /// Prints any warnings.
    pub fn new(invocation: &Invocation, settings: &Settings) -> Result<Self, Failure> {
        let fresh = |start, practice| Log { start, practice, moves: Vec::new() };
        let mut look = look(settings);
        let log = if let Some(path) = &invocation.load {
            let loaded = load_from(path, Sources::Any).map_err(Failure::Input)?;
            loaded.warnings.into_iter().for_each(report::warn);
            loaded.log
        } else if let Some(text) = &invocation.facelets {
            let cube;
            (cube, look.letters) = facelets::read_with_letters(text)
                .map_err(|cause| Failure::Input(format!("-facelets: {cause}")))?;
            warn_if_oriented(settings);
            fresh(cube, settings.practice)
        } else if let Some(seed) = invocation.seed {
            let mut random = Random::from_seed(seed);
            fresh(Cube::scrambled(settings.size, settings.orient, &mut random), false)
        } else {
            fresh(Cube::solved(settings.size, settings.orient), settings.practice)
        };
        let typed = typed_turns(invocation, settings, log.start.size())?;
        Ok(Self { log, typed, look })
    }

    pub fn cube(&self) -> Cube {
        self.log.position().after(self.typed.iter().copied())
    }

    /// The whole game followed by more turns, unless that would be too long to load again.
    pub fn into_log(self, more: impl Iterator<Item = Turn>) -> Result<Log, Failure> {
        let Self { mut log, typed, .. } = self;
        let size = log.start.size();
        let mut workload = Workload::of_moves(size, &log.moves);
        for turn in typed.into_iter().chain(more) {
            workload = (workload + Workload::of_turn(size, turn))
                .checked()
                .map_err(|limit| Failure::Input(format!("the game is too long: {limit}")))?;
            log.moves.extend(Move::making(size, turn));
        }
        Ok(log)
    }
}

pub fn starting_log(invocation: &Invocation, settings: &Settings) -> Result<Log, Failure> {
    Position::new(invocation, settings)?.into_log(std::iter::empty())
}

pub fn warn_if_oriented(settings: &Settings) {
    if settings.orient {
        report::warn("facelets have no orientations, so orient mode is off");
    }
}

/// The turns of `-moves` on a position of some size, which must agree with a size that was given.
pub fn typed_turns(
    invocation: &Invocation,
    settings: &Settings,
    size: Size,
) -> Result<Vec<Turn>, Failure> {
    if invocation.size_given && size != settings.size {
        let given = settings.size;
        return Err(Failure::Input(format!(
            "the size given is {given}, but the position is {size}"
        )));
    }
    let text = invocation.moves.as_deref().unwrap_or("");
    notation::parse(text, settings.notation, size)
        .map_err(|error| Failure::Input(format!("-moves: {error}\n{}", pointer(text, &error))))
}

/// The text around an error, and below it a mark at its column.
fn pointer(text: &str, error: &ParseError) -> String {
    const AROUND: usize = 36;
    let line = text.split('\n').nth(error.line - 1).unwrap_or("");
    let skipped = (error.column - 1).saturating_sub(AROUND);
    let printable = |mark: char| if mark.is_control() { ' ' } else { mark };
    let excerpt: String = line.chars().skip(skipped).take(2 * AROUND).map(printable).collect();
    format!("  {excerpt}\n  {:>width$}", '^', width = error.column - skipped)
}

/// The initials of the faces' colours, if those tell them apart.
fn look(settings: &Settings) -> Look {
    let initials = settings.faces.each_ref().map(|colour| {
        let name = Some(colour.spelling.trim()).filter(|name| !name.contains(':'));
        name.and_then(|name| name.chars().next()).unwrap_or('#').to_ascii_uppercase()
    });
    let is_telling = |index: usize| {
        initials[index].is_ascii_alphabetic() && !initials[..index].contains(&initials[index])
    };
    let letters = if (0..6).all(is_telling) { initials } else { Look::default().letters };
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    let coloured =
        io::stdout().is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
    Look { letters, coloured }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sources {
    /// A window must not wait for a pipe or a device.
    Files,
    /// On the command line, as in `-load <(command)`.
    Any,
}

/// Reads a regular file, or standard input for `-`. Errors and warnings name the file and line.
pub fn load(path: &Path) -> Result<Loaded, String> {
    load_from(path, Sources::Files)
}

fn load_from(path: &Path, sources: Sources) -> Result<Loaded, String> {
    let (name, mut source): (String, Box<dyn Read>) = if path == Path::new("-") {
        ("stdin".into(), Box::new(io::stdin().lock()))
    } else {
        let name = path.display().to_string();
        let file = open(path, sources).map_err(|error| store::cannot("read", path, &error))?;
        (name, Box::new(file))
    };
    let mut loaded = save::read_from(&mut source).map_err(|error| format!("{name}:{error}"))?;
    loaded.warnings.iter_mut().for_each(|warning| *warning = format!("{name}:{warning}"));
    Ok(loaded)
}

fn open(path: &Path, sources: Sources) -> io::Result<File> {
    // A plain open would wait for ever on a pipe that nobody writes to.
    let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
    let file = File::from(rustix::fs::open(path, flags, Mode::empty())?);
    let about = file.metadata()?;
    if about.is_dir() || (!about.is_file() && sources == Sources::Files) {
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
