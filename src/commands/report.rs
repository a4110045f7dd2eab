//! Results on stdout, messages on stderr, and the exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// Why a command ends early.
#[derive(Debug)]
pub enum Failure {
    /// Bad usage or input, or a file or server that let us down.
    Input(String),
    Unsolvable(String),
    /// Nobody reads the output any more.
    ClosedPipe,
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

fn say(message: impl Display) {
    // With stderr gone there is nobody left to tell.
    let _ = io::stderr().write_all(format!("xrubik: {message}\n").as_bytes());
}
