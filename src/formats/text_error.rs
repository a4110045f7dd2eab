//! Why a typed or pasted text cannot be read.

use std::fmt;

use crate::notation::ParseError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    /// Complete: it names the place, if that helps.
    pub message: String,
    /// The line, and the column in characters, both from 1.
    pub place: Option<(usize, usize)>,
}

impl TextError {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None }
    }

    /// An error at a byte of a text.
    pub fn at(text: &str, offset: usize, message: impl Into<String>) -> Self {
        let lines = text[..offset].split('\n');
        let column = lines.clone().next_back().map_or(0, |line| line.chars().count()) + 1;
        Self { message: message.into(), place: Some((lines.count(), column)) }
    }

    /// Puts the line and column before the message.
    pub fn naming_place(self) -> Self {
        let message = match self.place {
            Some((1, column)) => format!("column {column}: {}", self.message),
            Some((line, column)) => format!("line {line}, column {column}: {}", self.message),
            None => self.message,
        };
        Self { message, ..self }
    }
}

impl From<ParseError> for TextError {
    fn from(error: ParseError) -> Self {
        Self { message: error.to_string(), place: Some((error.line, error.column)) }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}
