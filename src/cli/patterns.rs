//! The patterns command.

use crate::config::{Invocation, Settings};
use crate::notation;
use crate::patterns::{self, Pattern};
use crate::startup::{Failure, report};

pub fn run(_: &Invocation, settings: &Settings) -> Result<(), Failure> {
    let size = settings.size;
    let line = |Pattern { name, turns, .. }| format!("{name}\t{}\n", notation::write(&turns, size));
    report::print(&patterns::for_size(size).into_iter().map(line).collect::<String>())
}
