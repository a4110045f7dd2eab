//! The position that the options ask for.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};

use super::{Failure, report};
use crate::config::{Invocation, Scheme, Settings, harmless};
use crate::cube::{Cube, Move, Random, Size, Turn};
use crate::formats::facelets::{self, Facelets};
use crate::formats::pasted;
use crate::formats::picture::TextLook;
use crate::formats::save::{self, Loaded};
use crate::formats::text_error::TextError;
use crate::game::Log;
use crate::notation::Workload;
use crate::store;

/// A game as the options describe it.
pub struct Position {
    /// Without the moves of `-moves`.
    pub log: Log,
    /// The turns of `-moves`, which a log would split into quarters and layers.
    pub typed: Vec<Turn>,
    /// How many of those are the setup of a link.
    pub setup_length: usize,
    pub look: TextLook,
}

impl Position {
    /// Prints any warnings.
    pub fn new(invocation: &Invocation, settings: &Settings) -> Result<Self, Failure> {
        let fresh = |start, practice| Log { start, practice, moves: Vec::new() };
        let mut look = look(settings);
        let given = if let Some(path) = &invocation.load {
            let loaded = load_from(path, AllowedSources::Any).map_err(Failure::Input)?;
            loaded.warnings.into_iter().for_each(report::warn);
            Some(loaded.log)
        } else if let Some(text) = &invocation.facelets {
            let Facelets { cube, letters, note } = facelets::read_in_full(text)
                .map_err(|error| refusal("-facelets", text, &error))?
                .in_colours(look.letters);
            note.into_iter().for_each(report::warn);
            look.letters = letters;
            if !cube.orient() {
                warn_if_oriented(settings);
            }
            Some(fresh(cube, settings.practice))
        } else {
            None
        };
        let TypedTurns { size, turns: typed, setup_length } =
            TypedTurns::new(invocation, settings, given.as_ref().map(|log| log.start.size()))?;
        let log = given.unwrap_or_else(|| match invocation.seed {
            Some(seed) => {
                fresh(Cube::scrambled(size, settings.orient, &mut Random::from_seed(seed)), false)
            }
            None => fresh(Cube::solved(size, settings.orient), settings.practice),
        });
        Ok(Self { log, typed, setup_length, look })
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

/// What `-moves` says.
pub struct TypedTurns {
    pub size: Size,
    pub turns: Vec<Turn>,
    /// How many of the turns are the setup of a link.
    setup_length: usize,
}

impl TypedTurns {
    /// The size is that of the position if there is one, else that of a link, else the setting.
    /// Those that are given must agree.
    pub fn new(
        invocation: &Invocation,
        settings: &Settings,
        position: Option<Size>,
    ) -> Result<Self, Failure> {
        let size = position.unwrap_or(settings.size);
        if invocation.size_given && size != settings.size {
            let given = settings.size;
            return Err(Failure::Input(format!(
                "the size given is {given}, but the position is {size}"
            )));
        }
        let text = invocation.moves.as_deref().unwrap_or("");
        let link = pasted::moves_or_link(text, settings.notation, size)
            .map_err(|error| refusal("-moves", text, &error))?
            .into_link(size);
        if link.size != size && (position.is_some() || invocation.size_given) {
            let message =
                format!("-moves: the link is for a {}, but the puzzle is {size}", link.size);
            return Err(Failure::Input(message));
        }
        let setup_length = link.setup.len();
        let mut turns = link.moves.turns;
        turns.splice(..0, link.setup);
        Ok(Self { size: link.size, turns, setup_length })
    }
}

/// The error in an option's text, then the text around it with a mark under its column.
fn refusal(option: &str, text: &str, error: &TextError) -> Failure {
    const AROUND: usize = 36;
    let pointer = error.place.map_or(String::new(), |(line, column)| {
        let line = text.split('\n').nth(line - 1).unwrap_or("");
        let skipped = (column - 1).saturating_sub(AROUND);
        let printable = |mark: char| if mark.is_control() { ' ' } else { mark };
        let excerpt: String = line.chars().skip(skipped).take(2 * AROUND).map(printable).collect();
        format!("\n  {excerpt}\n  {:>width$}", '^', width = column - skipped)
    });
    Failure::Input(format!("{option}: {error}{pointer}"))
}

/// The initials of the faces' colours, if those tell them apart.
pub fn look(settings: &Settings) -> TextLook {
    let initials = settings.faces.each_ref().map(|colour| {
        let name = Some(colour.spelling.trim()).filter(|name| !name.contains(':'));
        name.and_then(|name| name.chars().next()).unwrap_or('#').to_ascii_uppercase()
    });
    let is_telling = |index: usize| {
        initials[index].is_ascii_alphabetic() && !initials[..index].contains(&initials[index])
    };
    let letters = if (0..6).all(is_telling) { initials } else { settings.scheme.letters() };
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    let coloured =
        io::stdout().is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
    let scheme = match settings.scheme {
        Scheme::Classic => TextLook::default().scheme,
        other => other.colours().map(|(name, rgb)| (name, rgb.on_terminal())),
    };
    TextLook { letters, coloured, scheme }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum AllowedSources {
    /// A window must not wait for a pipe or a device.
    Files,
    /// On the command line, as in `-load <(command)`.
    Any,
}

/// Reads a regular file, or standard input for `-`. Errors and warnings name the file and line.
pub fn load(path: &Path) -> Result<Loaded, String> {
    load_from(path, AllowedSources::Files)
}

fn load_from(path: &Path, sources: AllowedSources) -> Result<Loaded, String> {
    let (name, mut source): (String, Box<dyn Read>) = if path == Path::new("-") {
        ("stdin".into(), Box::new(io::stdin().lock()))
    } else {
        let name = harmless(&path.to_string_lossy());
        let file = open(path, sources).map_err(|error| store::cannot("read", path, &error))?;
        (name, Box::new(file))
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
