//! What the game has to say: in the title, in the status line and on the puzzle.

use crate::cube::{Cube, Spot};
use crate::game::Par;
use crate::solver::{Fault, turned_face};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// Not to be missed.
    News,
    Alert,
}

/// A number worth a look, and what it is.
#[derive(Debug)]
pub struct Figure {
    pub value: String,
    pub caption: String,
}

impl Figure {
    pub fn new(value: String, caption: impl Into<String>) -> Self {
        Self { value, caption: caption.into() }
    }
}

#[derive(Debug, Default)]
pub struct Status {
    /// The end of the title, which says only what the original's would.
    pub comment: String,
    pub message: Option<(Tone, String)>,
    /// They go with the message.
    pub figures: Vec<Figure>,
    /// The stickers that a message about a fault speaks of.
    pub faulty: Vec<Spot>,
}

impl Status {
    /// Puts a comment in the title and the status line; an empty one clears both.
    pub fn set_title_comment(&mut self, comment: impl Into<String>) {
        self.comment = comment.into();
        self.message = (!self.comment.is_empty()).then(|| (Tone::Plain, self.comment.clone()));
        self.figures.clear();
        self.faulty.clear();
    }

    pub fn info(&mut self, message: impl Into<String>) {
        self.say(Tone::Plain, message.into());
    }

    pub fn notice(&mut self, message: impl Into<String>) {
        self.say(Tone::News, message.into());
    }

    pub fn error(&mut self, message: impl Into<String>) {
        self.say(Tone::Alert, message.into());
    }

    fn say(&mut self, tone: Tone, message: String) {
        self.message = Some((tone, message));
        self.figures.clear();
    }

    /// Adds a sentence to the news, if that still stands.
    pub fn add(&mut self, sentence: &str) {
        if let Some((Tone::News, text)) = &mut self.message {
            *text = format!("{text} {sentence}");
        }
    }

    pub fn show_fault(&mut self, fault: Fault, cube: &Cube) {
        let cure = turned_face::find(cube).map(|turned| format!("; {turned}")).unwrap_or_default();
        self.error(format!("This cannot be solved: {}{cure}", fault.message));
        self.faulty = fault.spots;
    }
}

/// "3 turns", or "at most 15 turns".
pub fn par_in_words(par: Par) -> String {
    format!("{}{}", if par.is_exact { "" } else { "at most " }, counted(par.turns, "turn"))
}

/// "2nd of 4".
pub fn rank_in_words((rank, players): (usize, usize)) -> String {
    let ending = match (rank % 100, rank % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{rank}{ending} of {players}")
}

/// "1 move", "2 moves".
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
