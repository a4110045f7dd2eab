//! What goes into the game and what comes out.

use crate::config::{Key, Modifiers};
use crate::cube::Cube;
use crate::formats::records::Bests;
use crate::formats::save::Loaded;
use crate::formats::scores::ScoreTable;
use crate::game::{Attempt, Log, Snapshot};
use crate::solver::{Solution, SolveError, Solver};
use crate::view::Point;

/// One of the two windows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Net,
    Solid,
}

impl Pane {
    pub const ALL: [Self; 2] = [Self::Net, Self::Solid];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub pane: Pane,
    pub at: Point,
}

#[derive(Debug)]
pub enum Input {
    Key(Key, Pointer),
    /// `millis` is the server's clock, which tells double clicks.
    Press {
        button: u8,
        modifiers: Modifiers,
        pointer: Pointer,
        millis: u32,
    },
    Release {
        button: u8,
        modifiers: Modifiers,
        pointer: Pointer,
    },
    /// Only while a button is down.
    Motion(Pointer),
    Crossed {
        inside: bool,
        modifiers: Modifiers,
        pointer: Pointer,
    },
    Resized {
        pane: Pane,
        width: u16,
        height: u16,
    },
    Close,
    /// Time has passed; comes before every frame.
    Tick,
    Reply(Reply),
}

/// What became of an effect, and other news from outside.
#[derive(Debug)]
pub enum Reply {
    Saved(Result<(), String>),
    Loaded(Result<Loaded, String>),
    Recalled(Result<Option<Snapshot>, String>),
    Pasted(Result<String, String>),
    Scores(ScoreTable),
    Bests(Result<Vec<Bests>, String>),
    Judged {
        is_record: bool,
        trouble: Option<String>,
    },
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Primary,
    Clipboard,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Quit,
    Iconify,
    Sound,
    /// Find out whether sound works, and reply with the trouble if not.
    CheckSound,
    Save(Log),
    Load,
    /// Fetch a game that an earlier run left unfinished.
    Recall,
    Paste(Selection),
    ListBests,
    /// Enter an attempt in the history, and in the score file if it counts.
    Finish(Attempt),
    /// Calls off any earlier search.
    Search {
        ticket: u64,
        solver: Solver,
        cube: Cube,
    },
    CancelSearch,
}
