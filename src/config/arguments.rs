//! The command line: which command it asks for, and the values of its options.

use std::error::Error;
use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::error::ContextKind;
use clap::{Arg, ArgAction, ArgMatches};

use super::options::{self, Kind, OptionSpec};
use super::resources::SIDES;
use super::spelling::{Spelling, long_option, respell};
use super::values::{Shell, harmless};
use super::{Invocation, Subcommand};
use crate::cube::Size;
use crate::solver::Solver;

/// What clap calls the words that are no options.
const WORDS: &str = "words";

/// A command line that has passed every check.
#[derive(Debug)]
pub struct Arguments {
    pub invocation: Invocation,
    matches: ArgMatches,
}

impl Arguments {
    /// Reads all the words, the program's name first. `resource_name` is `$RESOURCE_NAME`.
    /// A word that is no command, and that `is_file`, stands for `-load` and that word.
    pub fn parse(
        words: impl IntoIterator<Item = OsString>,
        resource_name: Option<String>,
        is_file: impl Fn(&Path) -> bool,
    ) -> Result<Self, String> {
        let mut words = words.into_iter();
        let program = words.next().filter(|word| !word.is_empty()).unwrap_or("xrubik".into());
        let mut words = respell(words)?;
        isolate_help_or_version(&mut words);
        load_bare_file(&mut words, is_file)?;
        let matches = parser().try_get_matches_from(words).map_err(|error| reword(&error))?;
        let command = subcommand(&matches)?;

        let value = |name: &str| matches.get_one::<OsString>(name);
        let text = |name: &str| value(name).map(|value| value.to_string_lossy().into_owned());
        let file_name = Path::new(&program).file_name().unwrap_or(&program);
        let name = text("name").or(resource_name).filter(|name| !name.is_empty());
        let invocation = Invocation {
            command,
            program: harmless(&program.to_string_lossy()),
            name: harmless(&name.unwrap_or_else(|| file_name.to_string_lossy().into_owned())),
            display: text("display"),
            load: value("load").map(PathBuf::from),
            facelets: text("facelets"),
            photos: value("photos").map(PathBuf::from),
            pattern: text("pattern"),
            shuffle: parsed(&matches, "shuffle"),
            stage: parsed(&matches, "stage"),
            course: parsed(&matches, "course"),
            real: value("real").is_some(),
            first: text("first"),
            moves: text("moves"),
            seed: parsed(&matches, "seed"),
            daily: value("daily").is_some(),
            replay: parsed(&matches, "replay"),
            import: value("import").map(PathBuf::from),
            remove: text("remove"),
            to: text("to"),
            format: text("format"),
            count: parsed(&matches, "count"),
            batch: value("batch").is_some(),
            size_given: value("size").is_some() || SIDES.iter().any(|side| value(side).is_some()),
            orient_given: value("orient").is_some(),
            user_given: value("userName").is_some(),
            solver: text("solver"),
            unfinished: value("unfinished").is_some(),
            welcome_given: value("welcome").is_some(),
        };
        if let Some(name) = invocation.solver.as_ref().filter(|_| command != Subcommand::Review) {
            name.parse::<Solver>().map_err(|cause| format!("-solver: {cause}"))?;
        }
        Ok(Self { invocation, matches })
    }

    /// The shell whose completions are wanted, in place of a game.
    pub fn completions(&self) -> Option<Shell> {
        parsed(&self.matches, "completions")
    }

    /// The values of `-xrm`, in order.
    pub fn resource_lines(&self) -> impl Iterator<Item = &[u8]> {
        self.matches.get_many::<OsString>("xrm").into_iter().flatten().map(|line| line.as_bytes())
    }

    /// The option that last set a resource, and its value.
    pub(super) fn setting(&self, resource: &str) -> Option<(&'static str, Vec<u8>)> {
        let name = options::all().find(|option| option.resource == Some(resource))?.name();
        if name == "solver" && self.invocation.command == Subcommand::Review {
            return None;
        }
        if let Some(axis) = SIDES.iter().position(|side| *side == name)
            && self.matches.index_of("size") > self.matches.index_of(name)
        {
            let size: Size = parsed(&self.matches, "size")?;
            return Some(("size", size.sides()[axis].to_string().into_bytes()));
        }
        Some((name, self.matches.get_one::<OsString>(name)?.as_bytes().to_vec()))
    }
}

/// The value of an option whose check has passed.
fn parsed<T: FromStr>(matches: &ArgMatches, name: &str) -> Option<T> {
    matches.get_one::<OsString>(name)?.to_str()?.parse().ok()
}

/// The bare name of a file is another way to write `-load` and that name.
fn load_bare_file(words: &mut [OsString], is_file: impl Fn(&Path) -> bool) -> Result<(), String> {
    let mut files = words.iter_mut().filter(|word| {
        let text = word.to_string_lossy();
        !text.starts_with("--") && Subcommand::named(&text).is_none() && is_file(word.as_ref())
    });
    if let Some(file) = files.next() {
        *file = long_option("load", file);
    }
    match files.next() {
        Some(other) => Err(format!("unexpected {other:?}; only one file can be opened")),
        None => Ok(()),
    }
}

/// With `-help` or `-version` the other words are ignored, even bad ones.
fn isolate_help_or_version(words: &mut Vec<OsString>) {
    let questions = ["help", "version"].map(|name| long_option(name, "true".as_ref()));
    if let Some(question) = questions.into_iter().find(|question| words.contains(question)) {
        *words = vec![question];
    }
}

/// clap tells options from other words, checks values and conflicts, and keeps the last of repeats.
fn parser() -> clap::Command {
    let words = Arg::new(WORDS).action(ArgAction::Append).value_parser(OsStringValueParser::new());
    clap::Command::new("xrubik")
        .no_binary_name(true)
        .disable_help_flag(true)
        .args_override_self(true)
        .arg(words)
        .args(options::all().map(argument))
}

/// The command that was named, if all the options given apply to it.
fn subcommand(matches: &ArgMatches) -> Result<Subcommand, String> {
    let mut named = None;
    for word in matches.get_many::<OsString>(WORDS).into_iter().flatten() {
        let word = word.to_string_lossy();
        named = match (named, Subcommand::named(&word)) {
            (None | Some(Subcommand::Help), Some(command)) => named.or(Some(command)),
            (None, None) => return Err(format!("{word:?} is not a command or a file; try -help")),
            _ if word.contains(['.', '/']) => return Err(format!("there is no file {word:?}")),
            _ => return Err(format!("unexpected {word:?}; quote a value that has spaces")),
        };
    }
    if named == Some(Subcommand::Help) || matches.contains_id("help") {
        return Ok(Subcommand::Help);
    }
    if matches.contains_id("version") {
        return Ok(Subcommand::Version);
    }
    let command = named.unwrap_or(Subcommand::Play);
    let is_misplaced = |Spelling { option, .. }: &Spelling| !option.commands.contains(&command);
    let was_given = |spelling: &Spelling| {
        let Some(value) = matches.get_one::<OsString>(spelling.option.name()) else { return false };
        matches!(spelling.option.kind, Kind::Value(_)) || spelling.is_on() == (value == "true")
    };
    match Spelling::all().filter(is_misplaced).find(was_given) {
        Some(spelling) => Err(misplaced(spelling, command)),
        None => Ok(command),
    }
}

fn misplaced(spelling: Spelling, command: Subcommand) -> String {
    let describe = |command: &Subcommand| match command {
        Subcommand::Play => "the game".to_owned(),
        named => format!("\"xrubik {named}\""),
    };
    let users: Vec<String> = spelling.option.commands.iter().map(describe).collect();
    format!("{spelling} does not apply to {}, only to {}", describe(&command), users.join(", "))
}

fn argument(option: &'static OptionSpec) -> Arg {
    let name = option.name();
    let checked = move |value: OsString| match (option.check)(&value.to_string_lossy()) {
        Ok(()) => Ok(value),
        Err(cause) => Err(format!("-{name}: {cause}")),
    };
    Arg::new(name)
        .long(name)
        .action(if name == "xrm" { ArgAction::Append } else { ArgAction::Set })
        .value_parser(OsStringValueParser::new().try_map(checked))
        .conflicts_with_all(option.conflicts)
}

/// clap's own messages run to several lines, and write options with two dashes.
fn reword(error: &clap::Error) -> String {
    let option = |kind| {
        let usage = error.get(kind)?.to_string();
        Some(usage.split(' ').next()?.replacen("--", "-", 1))
    };
    match (error.source(), option(ContextKind::InvalidArg), option(ContextKind::PriorArg)) {
        (Some(cause), ..) => cause.to_string(),
        (None, Some(one), Some(other)) => format!("{one} and {other} cannot be used together"),
        _ => error.kind().to_string(),
    }
}

#[cfg(test)]
impl Arguments {
    /// Reads words that are separated by spaces.
    pub(super) fn of(line: &str) -> Result<Self, String> {
        let words = ["/usr/games/xrubik"].into_iter().chain(line.split_whitespace());
        Self::parse(words.map(OsString::from), None, |path| path.extension().is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn invocation(line: &str) -> Invocation {
        Arguments::of(line).unwrap().invocation
    }

    #[test]
    fn the_command_may_stand_anywhere_but_in_the_place_of_a_value() {
        assert_eq!(invocation("").command, Subcommand::Play);
        assert_eq!(invocation("-size 2 solve -batch").command, Subcommand::Solve);
        assert_eq!(invocation("-title solve").command, Subcommand::Play);
        assert_eq!(invocation("show -load -").load, Some("-".into()));
        assert_eq!(invocation("-moves -help").moves.as_deref(), Some("-help"));
    }

    #[test]
    fn help_is_given_whatever_the_other_options_say() {
        assert_eq!(invocation("-size 0 show -sound -version -help").command, Subcommand::Help);
        assert_eq!(invocation("help solve -sound").command, Subcommand::Help);
        assert_eq!(invocation("-count 0 -version").command, Subcommand::Version);
    }

    #[test]
    fn a_bare_file_name_is_loaded() {
        for (line, command) in
            [("a.log", Subcommand::Play), ("show -moves R a.log", Subcommand::Show)]
        {
            let invocation = invocation(line);
            assert_eq!((invocation.command, invocation.load), (command, Some("a.log".into())));
        }
        for (line, cause) in [
            ("nothing", "is not a command or a file"),
            ("a.log b.log", "only one file"),
            ("a.log -seed 1", "-load and -seed"),
        ] {
            assert!(Arguments::of(line).unwrap_err().contains(cause), "{line}");
        }
    }

    #[test]
    fn options_take_one_dash_or_two_and_the_last_wins() {
        for line in ["-seed 7", "--seed 7", "--seed=7", "-see=7", "-seed 1 -seed 7"] {
            assert_eq!(invocation(line).seed, Some(7), "{line}");
        }
    }

    #[test]
    fn the_instance_name_is_the_option_or_the_environments_or_the_programs() {
        let name = |words: &[&str], environment: Option<&str>| {
            let words = words.iter().map(OsString::from);
            let arguments = Arguments::parse(words, environment.map(str::to_owned), |_| false);
            arguments.unwrap().invocation.name
        };
        assert_eq!(name(&["bin/cube", "-name", "given"], Some("set")), "given");
        assert_eq!(name(&["bin/cube"], Some("set")), "set");
        assert_eq!(name(&["bin/cube"], None), "cube");
        assert_eq!(name(&[], None), "xrubik");
    }

    #[test]
    fn two_starting_positions_are_refused_by_name() {
        let refusal = Arguments::of("-load a -seed 1 -facelets b").unwrap_err();
        assert!(refusal.starts_with("-load and -"), "{refusal}");
        let refusal = Arguments::of("-replay 1 -moves R").unwrap_err();
        assert_eq!(refusal, "-replay and -moves cannot be used together");
    }
}
