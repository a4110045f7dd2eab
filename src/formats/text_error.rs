//! Why a typed or pasted text cannot be read.

use crate::notation::ParseError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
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
        Self { message: message.into(), ..ParseError::at(text, offset, String::new()).into() }
    }
}

impl From<ParseError> for TextError {
    fn from(error: ParseError) -> Self {
        Self { message: error.to_string(), place: Some((error.line, error.column)) }
    }
}
