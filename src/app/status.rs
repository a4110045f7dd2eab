//! What the game has to say: in the title, in the status line and on the puzzle.

use crate::cube::{Cube, Puzzle, Size, Spot};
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
pub struct Statistic {
    pub value: String,
    pub caption: String,
}

impl Statistic {
    pub fn new(value: String, caption: impl Into<String>) -> Self {
        Self { value, caption: caption.into() }
    }
}

/// How the game in play ended. It outlasts every message.
#[derive(Debug)]
pub struct ResultCard {
    pub text: String,
    pub statistics: Vec<Statistic>,
}

#[derive(Debug, Default)]
pub struct Status {
    /// The end of the title, which says only what the original's would.
    comment: String,
    message: Option<(Tone, String)>,
    result: Option<ResultCard>,
    /// The stickers that a message about a fault speaks of.
    marked: Vec<Spot>,
}

impl Status {
    pub fn welcoming() -> Self {
        Self { comment: "Welcome".to_owned(), ..Self::default() }
    }

    pub fn title_comment(&self) -> &str {
        &self.comment
    }

    pub fn message(&self) -> Option<(Tone, &str)> {
        self.message.as_ref().map(|(tone, text)| (*tone, text.as_str()))
    }

    pub fn result(&self) -> Option<&ResultCard> {
        self.result.as_ref()
    }

    pub fn marked(&self) -> &[Spot] {
        &self.marked
    }

    /// Puts a comment in the title and the status line; an empty one clears both.
    pub fn set_title_comment(&mut self, comment: impl Into<String>) {
        let comment = comment.into();
        let message = (!comment.is_empty()).then(|| (Tone::Plain, comment.clone()));
        *self = Self { comment, message, result: self.result.take(), marked: Vec::new() };
    }

    /// In the title alone.
    pub fn replace_title_comment(&mut self, comment: impl Into<String>) {
        self.comment = comment.into();
    }

    pub fn clear_message(&mut self) {
        self.message = None;
    }

    /// Clears the message if it has one of some tones.
    pub fn dismiss(&mut self, tones: &[Tone]) {
        self.message.take_if(|(tone, _)| tones.contains(tone));
    }

    /// For saying it again with more. It is empty if there is none.
    pub fn take_message(&mut self) -> String {
        self.message.take().map(|(_, text)| text).unwrap_or_default()
    }

    pub fn announce_result(&mut self, text: String) {
        self.result = Some(ResultCard { text, statistics: Vec::new() });
    }

    pub fn drop_result(&mut self) {
        self.result = None;
    }

    /// For the result, if that still stands.
    pub fn set_statistics(&mut self, statistics: Vec<Statistic>) {
        if let Some(result) = &mut self.result {
            result.statistics = statistics;
        }
    }

    pub fn mark(&mut self, spots: Vec<Spot>) {
        self.marked = spots;
    }

    pub fn unmark(&mut self, spots: &[Spot]) {
        self.marked.retain(|spot| !spots.contains(spot));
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
    }

    /// Adds a sentence to the result, if that still stands.
    pub fn add(&mut self, sentence: &str) {
        if let Some(ResultCard { text, .. }) = &mut self.result {
            *text = format!("{text} {sentence}");
        }
    }

    pub fn show_fault(&mut self, fault: Fault, cube: &Cube) {
        let cure = turned_face::find(cube).map(|turned| format!("; {turned}")).unwrap_or_default();
        self.error(format!("This cannot be solved: {}{cure}", fault.message));
        self.marked = fault.spots;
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

/// "3×3×3 orient".
pub fn puzzle_title(puzzle: Puzzle) -> String {
    shape(puzzle.size) + if puzzle.orient { " orient" } else { "" }
}

/// "3×3×3".
pub fn shape(size: Size) -> String {
    size.to_string().replace('x', "×")
}
