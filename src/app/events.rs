//! What goes into the game and what comes out.

use std::ffi::OsString;
use std::path::PathBuf;

use jiff::civil::Date;

use super::tasks::{ScrambleTask, SearchTask};
use crate::draw::scene::Point;
use crate::draw::text::FontFamily;
use crate::formats::save::Loaded;
use crate::game::{Attempt, DailyNote, Log, Snapshot};
use crate::input::{Key, Layout, Modifiers};
use crate::records::scores::ScoreTable;
use crate::records::{Overview, Verdict};
use crate::solver::{Solution, SolveError};

/// One of the two windows. With `-layout one` the solid's holds the net too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowRole {
    Net,
    Solid,
}

impl WindowRole {
    pub const ALL: [Self; 2] = [Self::Net, Self::Solid];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub window: WindowRole,
    pub at: Point,
    pub modifiers: Modifiers,
}

pub enum Input {
    Key(Key, Pointer),
    /// `millis` is the server's clock, which tells double clicks.
    Press {
        button: u8,
        pointer: Pointer,
        millis: u32,
    },
    Release {
        button: u8,
        pointer: Pointer,
    },
    Motion(Pointer),
    Crossed {
        inside: bool,
        pointer: Pointer,
    },
    Resized {
        window: WindowRole,
        width: u16,
        height: u16,
    },
    Dropped(Result<PathBuf, String>),
    /// Whether any window is on the screen now.
    OnScreen(bool),
    Close,
    /// Time has passed; comes before every frame.
    Tick,
    Reply(Reply),
}

/// What became of an effect, and other news from outside.
pub enum Reply {
    /// Where it went, in words.
    Saved(Result<String, String>),
    /// Nothing was saved, since that would have replaced this file.
    Exists {
        path: PathBuf,
        bytes: Vec<u8>,
    },
    /// The game, and where it came from, in words.
    Loaded(Result<(Loaded, String), String>),
    Listed(Result<FolderListing, String>),
    Recalled(Result<Option<Snapshot>, String>),
    Pasted(Result<String, String>),
    Scramble(Result<String, String>),
    Scores(ScoreTable),
    /// With what the solve meant, if one has just ended.
    Records(Box<Overview>, Option<Verdict>),
    /// With its number in the history.
    Attempt(usize, Result<Attempt, String>),
    Today(Date),
    /// Today's, from this run and others. They come before `Today` and `Recalled`.
    DailyNotes(Vec<DailyNote>),
    Judged {
        is_record: bool,
        trouble: Option<String>,
    },
    Font(LoadedFont),
    FontFamilies(Vec<String>),
    Notice(String),
    /// Something has gone wrong that the player should know of.
    Trouble(String),
    Searching {
        percent: u8,
    },
    Found {
        ticket: u64,
        result: Result<Solution, SolveError>,
    },
}

#[derive(Clone, Debug, Default)]
pub struct FolderListing {
    pub folder: PathBuf,
    /// Each name, and whether it is a folder's. Folders come first.
    pub entries: Vec<(OsString, bool)>,
}

pub struct LoadedFont {
    pub family: FontFamily,
    /// The size in pixels, if its name gave one.
    pub size: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Primary,
    Clipboard,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Quit,
    Iconify,
    /// Show the solid's window, if it is iconified.
    Reveal,
    Arrange(Layout),
    Sound,
    /// Find out whether sound works, and reply with the trouble if not.
    CheckSound,
    /// To `rubik.log`, and from it.
    Write(Log),
    Read,
    /// A folder is listed instead.
    Save {
        path: PathBuf,
        bytes: Vec<u8>,
        may_replace: bool,
    },
    /// A folder is listed instead.
    Open(PathBuf),
    /// The one that was last listed, or else the current one.
    ListFolder,
    /// Fetch a game that an earlier run left unfinished.
    Recall,
    Paste(Selection),
    /// Put a text on the clipboard and in the primary selection.
    Copy(String),
    /// Find the scramble off the event loop, and reply with a text to copy.
    FindScramble(ScrambleTask),
    /// Read the ranking and the history, off the event loop.
    ReadRecords,
    /// By its number in the history.
    FetchAttempt(usize),
    AskDate,
    KeepDailyNote(DailyNote),
    LoadFont(String),
    ListFonts,
    /// Keep a resource for later runs.
    Remember {
        resource: &'static str,
        value: String,
    },
    /// Enter an attempt in the history, and in the score file and the ranking if it counts.
    Finish(Attempt),
    /// Calls off any earlier search.
    Search {
        ticket: u64,
        task: SearchTask,
    },
    CancelSearch,
}
