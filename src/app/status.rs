//! What the game has to say: in the title, in the status line and on the puzzle.

use crate::cube::Spot;
use crate::game::Par;
use crate::solver::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// Not to be missed.
    News,
    Alert,
}

#[derive(Debug, Default)]
pub struct Status {
    /// The end of the title, which says only what the original's would.
    pub comment: String,
    pub message: Option<(Tone, String)>,
    /// The stickers that a message about a fault speaks of.
    pub faulty: Vec<Spot>,
}

impl Status {
    /// Puts a comment in the title and the status line; an empty one clears both.
    pub fn announce(&mut self, comment: impl Into<String>) {
        self.comment = comment.into();
        self.message = (!self.comment.is_empty()).then(|| (Tone::Plain, self.comment.clone()));
        self.faulty.clear();
    }

    pub fn tell(&mut self, message: impl Into<String>) {
        self.message = Some((Tone::Plain, message.into()));
    }

    pub fn proclaim(&mut self, message: impl Into<String>) {
        self.message = Some((Tone::News, message.into()));
    }

    pub fn complain(&mut self, message: impl Into<String>) {
        self.message = Some((Tone::Alert, message.into()));
    }

    pub fn show_fault(&mut self, fault: Fault) {
        self.complain(format!("This cannot be solved: {}", fault.message));
        self.faulty = fault.spots;
    }
}

/// "3 turns", or "at most 15 turns".
pub fn par_in_words(par: Par) -> String {
    format!("{}{}", if par.is_exact { "" } else { "at most " }, counted(par.turns, "turn"))
}

/// "1 move", "2 moves".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
