//! Results on stdout, messages on stderr, and the exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::config::harmless;

/// Why a command ends early.
#[derive(Debug)]
pub enum Failure {
    /// Bad usage or input, or a failure of a file or the server.
    Input(String),
    Unsolvable(String),
    /// Nobody reads the output any more.
    ClosedPipe,
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Input(message)
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Input(message) => (message, 1),
            Self::Unsolvable(message) => (message, 2),
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        say(message);
        ExitCode::from(status)
    }
}

/// Writes a result. Unlike `print!`, it does not panic on a closed pipe.
pub fn print(text: &str) -> Result<(), Failure> {
    print_bytes(text.as_bytes())
}

pub fn print_bytes(bytes: &[u8]) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Input(format!("cannot write the output: {error}")),
    })
}

pub fn warn(message: impl Display) {
    say(format_args!("warning: {message}"));
}

pub fn say(message: impl Display) {
    // A message may quote a file's name or contents, and may have several lines.
    let lines: Vec<String> = message.to_string().split('\n').map(harmless).collect();
    // A failure to write to stderr cannot be reported anywhere.
    let _ = io::stderr().write_all(format!("xrubik: {}\n", lines.join("\n")).as_bytes());
}
