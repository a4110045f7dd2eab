//! The command line, and the commands that need no window.

mod completions;
mod guide;
mod help_given;
mod palette;
mod patterns;
mod progress;
mod ranking;
mod records;
mod review;
mod scramble;
mod show;
mod solve;
mod target;

use std::ffi::OsString;
use std::fmt::Display;
use std::path::Path;

use itertools::Itertools;
use strum::VariantArray;

use crate::config::{self, Arguments, Invocation, Settings, Subcommand};
use crate::startup::{Failure, report, settings};
use crate::window;
use crate::x11::Server;

/// Carries out a command line, the program's name first.
pub fn run(words: impl IntoIterator<Item = OsString>) -> Result<(), Failure> {
    let resource_name = std::env::var("RESOURCE_NAME").ok();
    let is_file = |path: &Path| path.metadata().is_ok_and(|found| !found.is_dir());
    let arguments = Arguments::parse(words, resource_name, is_file)?;
    if let Some(shell) = arguments.completions() {
        return report::print(&completions::script(shell));
    }
    let invocation = &arguments.invocation;
    let command = match invocation.command {
        Subcommand::Help => return report::print(&config::help()),
        Subcommand::Version => return report::print(config::VERSION),
        Subcommand::Play => return start_game(&arguments),
        Subcommand::Show => show::run,
        Subcommand::Solve => solve::run,
        Subcommand::Scramble => scramble::run,
        Subcommand::Guide => guide::run,
        Subcommand::Patterns => patterns::run,
        Subcommand::Records => records::run,
        Subcommand::Review => review::run,
        Subcommand::Ranking => ranking::run,
    };
    // A server is only asked for its resources, and is let go before the work starts.
    let server = Server::connect(invocation.display.as_deref()).ok();
    let (settings, warnings) = settings::load(&arguments, server.as_ref());
    drop(server);
    warnings.into_iter().for_each(report::warn);
    check_first(invocation, &settings)?;
    command(invocation, &settings)
}

/// Only the settings can tell whether the puzzle has the colour that `-first` names.
fn check_first(invocation: &Invocation, settings: &Settings) -> Result<(), String> {
    let colour = invocation.first.as_ref().map(|name| settings.colour_named(name)).transpose();
    colour.map(drop).map_err(|cause| format!("-first: {cause}"))
}

/// Plays, unless the settings ask only for the version or the scores.
fn start_game(arguments: &Arguments) -> Result<(), Failure> {
    let server = Server::connect(arguments.invocation.display.as_deref());
    let (settings, warnings) = settings::load(arguments, server.as_ref().ok());
    if settings.version_only {
        return report::print(config::VERSION);
    }
    if settings.score_only {
        warnings.into_iter().for_each(report::warn);
        return records::hall_of_fame(&settings);
    }
    check_first(&arguments.invocation, &settings)?;
    let server = server?;
    warnings.into_iter().for_each(report::warn);
    window::run(&arguments.invocation, &settings, server)
}

/// The formats of `ranking` and `review`.
#[derive(Clone, Copy, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum TableOrJson {
    Table,
    Json,
}

/// The format that `-format` names; without the option, the first.
fn chosen_format<T: Copy + Display + VariantArray>(invocation: &Invocation) -> Result<T, String> {
    let Some(wanted) = &invocation.format else { return Ok(T::VARIANTS[0]) };
    let found = T::VARIANTS.iter().find(|format| format.to_string().eq_ignore_ascii_case(wanted));
    let refusal = || format!("-format: {wanted:?} is not one of {}", T::VARIANTS.iter().join(", "));
    found.copied().ok_or_else(refusal)
}
