//! Whose contest a score file is.

use std::fmt;
use std::path::PathBuf;

use super::name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Venue {
    /// The player's own, which knows of all their games.
    Private,
    /// The one that all accounts share.
    Machine,
    File(PathBuf),
}

impl Venue {
    /// For a button.
    pub fn label(&self) -> String {
        match self {
            Self::Private => "Yours alone".to_owned(),
            Self::Machine => "This machine".to_owned(),
            Self::File(path) => {
                name::spelt(&path.file_name().unwrap_or_default().to_string_lossy())
            }
        }
    }
}

/// For the middle of a sentence.
impl fmt::Display for Venue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Private => write!(out, "your private records"),
            Self::Machine => write!(out, "this machine's contest"),
            Self::File(_) => write!(out, "the contest of {}", self.label()),
        }
    }
}
