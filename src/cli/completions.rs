//! Completions for the shells, made from the tables that the program runs on.
//!
//! Each shell's script in `resources/completions` finds the command and the option before the
//! cursor, and looks them up in one table.

use std::fmt::{self, Display};

use itertools::{Itertools, iproduct};
use strum::VariantArray;

use super::{TableOrJson, guide, records, show, solve};
use crate::config::{COMMANDS, Kind, OptionSpec, Shell, Spelling, Subcommand};
use crate::cube::Size;
use crate::input::{KeyLayout, Layout, Scheme, Theme};
use crate::notation::Dialect;
use crate::patterns;
use crate::solver::Solver;

/// These stand in the table for what the shell lists itself.
const FILE: &str = "<file>";
const FOLDER: &str = "<folder>";
/// Larger puzzles have no patterns of their own.
const LONGEST_SIDE: usize = 7;

/// A line of the table.
struct OptionCompletion {
    commands: Vec<Subcommand>,
    /// The option whose values these are. Empty for words that stand alone.
    after: String,
    words: Vec<String>,
    help: &'static str,
}

impl Display for OptionCompletion {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { commands, after, words, help } = self;
        write!(out, "{}|{after}|{}|{help}", commands.iter().format(" "), words.join(" "))
    }
}

pub fn script(shell: Shell) -> String {
    let template = match shell {
        Shell::Bash => include_str!("../../resources/completions/xrubik.bash"),
        Shell::Zsh => include_str!("../../resources/completions/xrubik.zsh"),
        Shell::Fish => include_str!("../../resources/completions/xrubik.fish"),
    };
    let mut with_values = Spelling::all().filter(|one| matches!(one.option.kind, Kind::Value(_)));
    template
        .replace("@COMMANDS@", &COMMANDS.iter().map(|(command, _)| command).join(" "))
        .replace("@WITH_VALUES@", &with_values.join(" "))
        .replace("@TABLE@", &offers().iter().join("\n").replace('\'', r"'\''"))
}

fn offers() -> Vec<OptionCompletion> {
    let alone = |commands: &[Subcommand], word: String, help| OptionCompletion {
        commands: commands.to_vec(),
        after: String::new(),
        words: vec![word],
        help,
    };
    let mut offers = Vec::new();
    for (command, help) in COMMANDS {
        let summary = help.split_once(';').map_or(*help, |(summary, _)| summary);
        offers.push(alone(&[Subcommand::Play], command.to_string(), summary));
    }
    for spelling in Spelling::all().filter(|one| !one.option.help.is_empty()) {
        let option = spelling.option;
        let help = if spelling.is_on() { option.help } else { "" };
        offers.push(alone(option.commands, spelling.to_string(), help));
        if option.name() == "load" {
            offers.push(alone(option.commands, FILE.into(), ""));
        }
        let alike = option.commands.iter().copied().chunk_by(|&command| values(option, command));
        for (words, commands) in alike.into_iter().filter(|(words, _)| !words.is_empty()) {
            let after = spelling.to_string();
            offers.push(OptionCompletion { commands: commands.collect(), after, words, help: "" });
        }
    }
    offers
}

/// None for numbers and free text.
fn values(option: &OptionSpec, command: Subcommand) -> Vec<String> {
    let Kind::Value(what) = option.kind else { return Vec::new() };
    match (option.name(), what) {
        ("format", _) => formats(command),
        ("solver", _) if command == Subcommand::Review => {
            [names(&Solver::methods()), vec!["roux".into()]].concat()
        }
        ("solver", _) => names(&Solver::ALL),
        ("course", _) => names(&Solver::methods()),
        ("pattern" | "to", _) => pattern_names(),
        ("notation", _) => names(Dialect::VARIANTS),
        ("layout", _) => names(Layout::VARIANTS),
        ("theme", _) => names(Theme::VARIANTS),
        ("scheme", _) => names(Scheme::VARIANTS),
        ("keys", _) => names(KeyLayout::VARIANTS),
        (_, "SHELL") => names(Shell::VARIANTS),
        (_, "COLOUR") => Scheme::Western.colours().map(|(name, _)| name.to_lowercase()).into(),
        (_, "FILE") => names(&[FILE]),
        (_, "FOLDER") => names(&[FOLDER]),
        _ => Vec::new(),
    }
}

fn names(choices: &[impl Display]) -> Vec<String> {
    choices.iter().map(ToString::to_string).collect()
}

fn formats(command: Subcommand) -> Vec<String> {
    match command {
        Subcommand::Show => names(show::ShowFormat::VARIANTS),
        Subcommand::Solve => names(solve::SolveFormat::VARIANTS),
        Subcommand::Guide => names(guide::GuideFormat::VARIANTS),
        Subcommand::Records => names(records::RecordsFormat::VARIANTS),
        Subcommand::Ranking | Subcommand::Review => names(TableOrJson::VARIANTS),
        _ => Vec::new(),
    }
}

fn pattern_names() -> Vec<String> {
    let sides = || 1..=LONGEST_SIDE;
    let sizes = iproduct!(sides(), sides(), sides()).flat_map(|sides| Size::new(sides.into()));
    sizes.flat_map(patterns::for_size).map(|pattern| pattern.name).unique().sorted().collect()
}

#[cfg(test)]
mod tests {
    use std::ffi::OsString;

    use super::*;
    use crate::config::Arguments;
    use crate::review::HumanMethod;

    #[test]
    fn every_name_that_is_not_the_users_own_is_offered() {
        let named = Spelling::all().filter(|one| one.option.kind == Kind::Value("NAME"));
        let lacks_values = |option: &&OptionSpec| {
            option.commands.iter().any(|&command| values(option, command).is_empty())
        };
        let lacking = named.map(|one| one.option).filter(lacks_values).map(OptionSpec::name);
        assert_eq!(lacking.collect_vec(), ["userName", "remove", "name"]);
    }

    #[test]
    fn every_value_that_is_offered_is_taken() {
        for OptionCompletion { commands, after, words, .. } in offers() {
            for (command, word) in iproduct!(commands, &words).filter(|_| !after.is_empty()) {
                let name = (command != Subcommand::Play).then(|| command.to_string());
                let line = ["xrubik", &after, word].into_iter().chain(name.as_deref());
                Arguments::parse(line.map(OsString::from), None, |_| false).unwrap();
                if (command, after.as_str()) == (Subcommand::Review, "-solver") {
                    word.parse::<HumanMethod>().unwrap();
                }
            }
        }
    }

    #[test]
    fn the_patterns_of_large_puzzles_are_offered_too() {
        let offered = pattern_names();
        for size in ["8", "9", "20", "3x3x9", "8x9x10"] {
            for pattern in patterns::for_size(size.parse().unwrap()) {
                assert!(offered.contains(&pattern.name), "{}", pattern.name);
            }
        }
    }
}
