//! The solve command.

use super::Failure;
use crate::config::{Invocation, Settings};

pub fn run(_invocation: &Invocation, _settings: &Settings) -> Result<(), Failure> {
    Ok(())
}
