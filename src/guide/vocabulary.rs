//! The reader's own words: the names of their colours, and their notation.

use super::document::Block;
use crate::cube::{Face, Turn};
use crate::notation::{self, Dialect};
use crate::solver::{Syllabus, Written};

pub struct Vocabulary<'a> {
    pub syllabus: Syllabus,
    pub dialect: Dialect,
    pub colours: &'a [String; 6],
}

impl Vocabulary<'_> {
    pub fn colour(&self, colour: Face) -> &str {
        &self.colours[colour.index()]
    }

    /// Names the colours of the first and the last layer.
    pub fn say(&self, text: &str) -> String {
        self.syllabus.say(text, self.colours)
    }

    pub fn paragraph(&self, text: &str) -> Block {
        Block::Paragraph(self.say(text))
    }

    /// With its brackets, if the reader's notation is the one that it was written in.
    pub fn written(&self, written: &Written) -> String {
        if self.dialect == Dialect::Wca { written.text.clone() } else { self.turns(&written.turns) }
    }

    /// In standard notation, and marked so, if the reader's cannot express them.
    pub fn turns(&self, turns: &[Turn]) -> String {
        let size = self.syllabus.size;
        notation::write_in(self.dialect, turns, size)
            .unwrap_or_else(|| format!("(wca) {}", notation::write(turns, size)))
    }
}
