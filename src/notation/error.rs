//! Why a text is not a sequence of moves.

use std::fmt;

use itertools::Itertools;

use super::cursor::TextCursor;
use super::dialect::Dialect;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    /// From 1.
    pub line: usize,
    /// In characters from the start of the line, from 1.
    pub column: usize,
    pub cause: String,
    /// The dialects in which the whole text does parse.
    suggestions: Vec<Dialect>,
}

/// An error at a byte offset, before its line and column are worked out.
pub struct RawError {
    pub offset: usize,
    cause: String,
    /// False for a move that was understood, but that the puzzle or the limits do not allow.
    pub is_spelling: bool,
}

impl RawError {
    pub fn spelling(at: TextCursor, cause: impl Into<String>) -> Self {
        Self { offset: at.offset(), cause: cause.into(), is_spelling: true }
    }

    pub fn refusal(at: TextCursor, cause: impl Into<String>) -> Self {
        Self { is_spelling: false, ..Self::spelling(at, cause) }
    }

    pub fn placed_in(self, text: &str, suggestions: Vec<Dialect>) -> ParseError {
        ParseError { suggestions, ..ParseError::at(text, self.offset, self.cause) }
    }
}

impl ParseError {
    /// An error at a byte of a text.
    pub fn at(text: &str, offset: usize, cause: String) -> Self {
        let lines = text[..offset].split('\n');
        let column = lines.clone().next_back().map_or(0, |line| line.chars().count()) + 1;
        Self { line: lines.count(), column, cause, suggestions: Vec::new() }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.line > 1 {
            write!(out, "line {}, ", self.line)?;
        }
        write!(out, "column {}: {}", self.column, self.cause)?;
        if !self.suggestions.is_empty() {
            write!(out, "; try -notation {}", self.suggestions.iter().format(" or "))?;
        }
        Ok(())
    }
}
