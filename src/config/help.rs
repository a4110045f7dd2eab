//! The texts of `-help` and `-version`.

use super::Subcommand;
use super::options::{GROUPS, Kind, OptionSpec};
use crate::solver::Solver;

/// The first line has the shape that scripts know from xrubik 7.
pub const VERSION: &str = concat!(
    "Rubik Version ",
    env!("CARGO_PKG_VERSION"),
    "\nA new xrubik, after the original by David A. Bagley.\n"
);

const OPENING: &str = "\
Usage: xrubik [COMMAND] [OPTION]... [FILE]

With no command, play Rubik's cube in two windows; press ? there for the keys.

Commands, which need no display:
";

/// What each does, and after a semicolon its formats.
pub const COMMANDS: &[(Subcommand, &str)] = &[
    (
        Subcommand::Show,
        "print a puzzle; -format net, position, facelets, log, moves or link,\n            \
        or a picture as svg or png",
    ),
    (Subcommand::Solve, "print a solution; -format moves, lesson, log or json"),
    (Subcommand::Scramble, "print scrambles for a real puzzle"),
    (Subcommand::Guide, "print the method that -solver names; -format text or html"),
    (Subcommand::Patterns, "list the named patterns for the size, with their moves"),
    (Subcommand::Records, "list finished attempts; -format table, json or csv"),
    (Subcommand::Review, "split a solve into its stages; -format table or json"),
    (Subcommand::Ranking, "rank everyone who shares the score file; -format table or json"),
];

const CLOSING: &str = "
Options take one dash or two, and may be shortened. \"man xrubik\" has the rest.
";

const COLUMN: usize = 24;

pub fn help() -> String {
    let mut text = OPENING.to_owned();
    text.extend(COMMANDS.iter().map(|(command, help)| format!("  {command:9} {help}\n")));
    for (heading, options) in GROUPS {
        text += &format!("\n{heading}:\n");
        text.extend(options.iter().filter(|option| !option.help.is_empty()).map(line));
    }
    text + "\nSolvers:\n  " + &Solver::ALL.map(Solver::name).join(" ") + "\n" + CLOSING
}

fn line(option: &OptionSpec) -> String {
    let sign = if option.kind == Kind::Switch { "-[no]" } else { "-" };
    let names: Vec<_> = option.names.iter().take(2).map(|name| format!("{sign}{name}")).collect();
    let mut usage = names.join(", ");
    if let Kind::Value(what) = option.kind {
        usage += &format!(" {what}");
    }
    format!("  {usage:COLUMN$} {}\n", option.help)
}
