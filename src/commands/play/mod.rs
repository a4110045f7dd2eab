//! The play command.

use super::Failure;
use crate::config::{Invocation, Settings};

pub fn run(
    _invocation: &Invocation,
    _settings: &Settings,
    _server: crate::x11::Server,
) -> Result<(), Failure> {
    Ok(())
}
