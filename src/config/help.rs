//! The texts of `-help` and `-version`.

use super::options::{GROUPS, Kind, OptionSpec};

/// The first line has the shape that scripts know from xrubik 7.
pub const VERSION: &str = concat!(
    "Rubik Version ",
    env!("CARGO_PKG_VERSION"),
    "\nA new xrubik, after the original by David A. Bagley.\n"
);

const COMMANDS: &str = "\
Usage: xrubik [COMMAND] [OPTION]... [FILE]

With no command, play Rubik's cube in two windows; press ? there for the keys.

Commands, which need no display:
  show      print a puzzle; -format net, position, facelets, log, moves or link,
            or a picture as svg or png
  solve     print a solution; -format moves, lesson, log or json
  scramble  print scrambles for a real puzzle
  guide     print the method that -solver names; -format text or html
  patterns  list the named patterns for the size, with their moves
  records   list finished attempts; -format table, json or csv
  review    split a solve into its stages; -format table or json
  ranking   rank everyone who shares the score file; -format table or json
";

const CLOSING: &str = "
Options take one dash or two, and may be shortened. \"man xrubik\" has the rest.
";

const COLUMN: usize = 24;

pub fn help() -> String {
    let mut text = COMMANDS.to_owned();
    for (heading, options) in GROUPS {
        text += &format!("\n{heading}:\n");
        text.extend(options.iter().filter(|option| !option.help.is_empty()).map(line));
    }
    text + CLOSING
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
