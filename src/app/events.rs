//! What goes into the game and what comes out.

use std::path::PathBuf;

use super::tasks::{Answer, Task, Ticket};
use crate::draw::scene::Point;
use crate::draw::text::FontFamily;
use crate::game::{Attempt, Log};
use crate::input::{Key, Layout, Modifiers, Theme};
use crate::records::rivalry::ContestNews;
use crate::records::scores::ScoreTable;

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
    Dropped(Result<Vec<PathBuf>, String>),
    DroppedText(String),
    /// A click or the focus has gone to another program.
    Elsewhere,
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
    Pasted(Result<String, String>),
    /// What was pasted or dropped is slow to come.
    TextIsLate,
    NotIconified,
    /// The two windows cover each other, and cannot be moved.
    Crowded,
    DesktopTheme(Theme),
    Scores(ScoreTable),
    News(ContestNews),
    Judged {
        is_record: bool,
        trouble: Option<String>,
    },
    Font(LoadedFont),
    /// Something has gone wrong that the player should know of.
    Trouble(String),
    /// How many percent of a task are done.
    Progress(Ticket, u8),
    Done(Ticket, Answer),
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
    /// Show the solid's window, if it is iconified or covered.
    Reveal,
    Arrange(Layout),
    Sound,
    /// Find out whether sound works, and reply with the trouble if not.
    CheckSound,
    /// To `rubik.log`, once the titles are up to date.
    Write(Log),
    Paste(Selection),
    /// Put a text on the clipboard and in the primary selection.
    Copy(String),
    LoadFont(String),
    /// Enter an attempt in the history, and in the score file and the ranking if it counts.
    Finish(Attempt),
    Start(Ticket, Task),
    Cancel(Ticket),
}
