//! The table of options, which parsing, `-help` and the completions read.

use std::num::NonZeroUsize;
use std::str::FromStr;

use super::Subcommand::{
    self, Guide, Patterns, Play, Ranking, Records, Review, Scramble, Show, Solve,
};
use super::values::{self, Shell};
use crate::cube::Size;
use crate::input::{KeyLayout, Layout, Scheme, Theme};
use crate::notation::Dialect;
use crate::solver::{MOST_SHUFFLE_TURNS, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Stands alone.
    Flag,
    /// Stands alone, and has an opposite that starts with `-no`.
    Switch,
    /// Takes the next word, which the help calls by this name.
    Value(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    /// Without dashes. Messages use the first.
    pub names: &'static [&'static str],
    pub kind: Kind,
    pub resource: Option<&'static str>,
    /// The commands that have a use for it.
    pub commands: &'static [Subcommand],
    /// Empty for what is accepted only because every Xt program accepts it.
    pub help: &'static str,
    /// Whether xrubik 7.7.1 lacks it. A prefix that the original resolves keeps its meaning.
    pub is_new: bool,
    /// Whether `+name` is its opposite, as in Xt.
    pub plus: bool,
    pub conflicts: &'static [&'static str],
    /// Refuses a value outright. A bad value that passes draws a warning when it is resolved.
    pub check: fn(&str) -> Result<(), String>,
}

impl OptionSpec {
    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    const fn sets(self, resource: &'static str) -> Self {
        Self { resource: Some(resource), ..self }
    }

    const fn added(self) -> Self {
        Self { is_new: true, ..self }
    }

    const fn with_plus(self) -> Self {
        Self { plus: true, ..self }
    }

    const fn not_with(self, conflicts: &'static [&'static str]) -> Self {
        Self { conflicts, ..self }
    }

    const fn checked(self, check: fn(&str) -> Result<(), String>) -> Self {
        Self { check, ..self }
    }
}

const fn option(
    names: &'static [&'static str],
    kind: Kind,
    commands: &'static [Subcommand],
    help: &'static str,
) -> OptionSpec {
    OptionSpec {
        names,
        kind,
        resource: None,
        commands,
        help,
        is_new: false,
        plus: false,
        conflicts: &[],
        check: |_| Ok(()),
    }
}

fn parses<T: FromStr<Err = String>>(text: &str) -> Result<(), String> {
    text.parse::<T>().map(drop)
}

fn is_seed(text: &str) -> Result<(), String> {
    let refusal = |_| format!("{text:?} is not a whole number from 0 to {}", u64::MAX);
    text.parse::<u64>().map(drop).map_err(refusal)
}

fn is_positive(text: &str) -> Result<(), String> {
    let refusal = |_| format!("{text:?} is not a whole number from 1 up");
    text.parse::<NonZeroUsize>().map(drop).map_err(refusal)
}

fn is_method(text: &str) -> Result<(), String> {
    let names: Vec<&str> = Solver::methods().into_iter().map(Solver::name).collect();
    match text.parse::<Solver>() {
        Ok(solver) if !solver.searches() => Ok(()),
        _ => Err(format!("{text:?} has no course; there are {}", names.join(", "))),
    }
}

fn is_shuffle(text: &str) -> Result<(), String> {
    let turns = text.parse().ok().filter(|turns| (1..=MOST_SHUFFLE_TURNS).contains(turns));
    let refusal = || format!("{text:?} is not a whole number from 1 to {MOST_SHUFFLE_TURNS}");
    turns.map(drop).ok_or_else(refusal)
}

/// A side that is too long is an error. Other bad sides only warn, as in the original.
fn is_not_too_long(text: &str) -> Result<(), String> {
    match values::integer(text) {
        Ok(side) if side > Size::MAX_SIDE as i64 => values::side(text).map(drop),
        _ => Ok(()),
    }
}

const ANY: &[Subcommand] =
    &[Play, Show, Solve, Scramble, Guide, Patterns, Records, Ranking, Review];
const PUZZLE: &[Subcommand] = &[Play, Show, Solve, Scramble, Review];
const CONTEST: &[Subcommand] = &[Play, Show, Solve, Scramble, Ranking];
const POSITION: &[Subcommand] = &[Play, Show, Solve, Review];
const WORDED: &[Subcommand] = &[Play, Show, Solve, Guide, Review];
const METHOD: &[Subcommand] = &[Play, Show, Solve, Scramble, Guide];
const WINDOW: &[Subcommand] = &[Play];

use Kind::{Flag, Switch, Value};

/// The options, under their headings in the help.
#[rustfmt::skip]
pub const GROUPS: &[(&str, &[OptionSpec])] = &[
    ("The puzzle", &[
        option(&["size"], Value("SIZE"), ANY, "all three sides, as 4 or 3x3x2; each from 1 to 100")
            .added().sets("size").checked(parses::<Size>),
        option(&["sizex"], Value("N"), ANY, "pieces from left to right")
            .sets("sizex").checked(is_not_too_long),
        option(&["sizey"], Value("N"), ANY, "pieces from top to bottom")
            .sets("sizey").checked(is_not_too_long),
        option(&["sizez"], Value("N"), ANY, "pieces from front to back")
            .sets("sizez").checked(is_not_too_long),
        option(&["orient"], Switch, &[Play, Show, Solve, Scramble, Guide, Ranking, Review],
            "stickers must also point the same way").sets("orient"),
        option(&["practice"], Switch, POSITION, "turn freely, for no record").sets("practice"),
    ]),
    ("The position", &[
        option(&["load"], Value("FILE"), POSITION, "start from a save file; - is standard input")
            .added().not_with(&["facelets", "seed"]),
        option(&["facelets"], Value("TEXT"), POSITION, "start from a cube's stickers, in URFDLB order")
            .added().not_with(&["seed"]),
        option(&["photos"], Value("FOLDER"), POSITION, "start from six photos of a real cube's faces")
            .added()
            .not_with(&["load", "facelets", "seed", "pattern", "shuffle", "stage", "daily", "batch", "replay"]),
        option(&["seed"], Value("N"), PUZZLE, "start from scramble N, the same everywhere")
            .added().checked(is_seed),
        option(&["pattern"], Value("NAME"), POSITION, "start from one of \"xrubik patterns\"")
            .added().not_with(&["load", "facelets", "seed", "shuffle", "batch", "replay"]),
        option(&["shuffle"], Value("N"), PUZZLE, "start N turns from solved")
            .added().checked(is_shuffle).not_with(&["load", "facelets", "batch", "replay"]),
        option(&["stage"], Value("N"), PUZZLE, "start with the method's stages before N done")
            .added().checked(is_positive)
            .not_with(&["load", "facelets", "pattern", "shuffle", "daily", "batch", "replay"]),
        option(&["daily"], Flag, CONTEST, "today's puzzle, the same for everyone").added()
            .not_with(&["load", "facelets", "seed", "pattern", "shuffle", "batch", "replay", "count"]),
        option(&["moves"], Value("TEXT"), POSITION, "then make these moves").added(),
        option(&["notation"], Value("NAME"), WORDED, "wca, classic, gitelson, bowen, tezel, ideal or ddn")
            .added().sets("notation").checked(parses::<Dialect>),
    ]),
    ("Solving and printing", &[
        option(&["solver"], Value("NAME"), &[Play, Show, Solve, Scramble, Guide, Review], "the method or the search to solve by")
            .added().sets("solver"),
        option(&["course"], Value("NAME"), WINDOW, "go on with that method's course")
            .added().checked(is_method)
            .not_with(&["load", "facelets", "pattern", "shuffle", "stage", "daily", "seed", "moves", "replay"]),
        option(&["real"], Flag, WINDOW, "start at the page for solving a real cube")
            .added().not_with(&["course", "photos", "stage", "replay"]),
        option(&["first"], Value("COLOUR"), METHOD, "the colour that a method starts with")
            .added().sets("first"),
        option(&["to"], Value("TEXT"), &[Solve], "solve to a pattern, or to these facelets")
            .added(),
        option(&["format"], Value("NAME"), &[Show, Solve, Guide, Records, Ranking, Review], "the form in which a command prints")
            .added(),
        option(&["batch"], Flag, &[Solve], "solve each line of standard input: facelets or moves")
            .added().not_with(&["load", "facelets", "seed"]),
        option(&["count"], Value("N"), &[Scramble], "how many scrambles to print")
            .added().checked(is_positive),
    ]),
    ("Records", &[
        option(&["userName"], Value("NAME"), &[Play, Records], "the player; your login name by default")
            .sets("userName"),
        option(&["scoreFile"], Value("FILE"), &[Play, Ranking], "where the records are kept")
            .sets("scoreFile"),
        option(&["scores"], Flag, WINDOW, "print the hall of fame and exit").sets("scoreOnly"),
        option(&["import"], Value("FILE"), &[Ranking], "enter the games of an export, ranking or history")
            .added().not_with(&["remove"]),
        option(&["remove"], Value("NAME"), &[Ranking], "strike a player's entries; for the file's owner")
            .added().not_with(&["daily"]),
        option(&["unfinished"], Flag, &[Records], "list the attempts that were given up too").added(),
        option(&["replay"], Value("N"), &[Play, Review], "play back or review attempt N of \"xrubik records\"")
            .added().checked(is_positive).not_with(&["load", "facelets", "seed", "moves"]),
    ]),
    ("Look, sound and keys", &[
        option(&["layout"], Value("NAME"), WINDOW, "two windows, or one that holds both views")
            .added().sets("layout").checked(parses::<Layout>),
        option(&["menus"], Switch, WINDOW, "show the menus, toolbar and timeline")
            .added().sets("menus"),
        option(&["welcome"], Switch, WINDOW, "start with the welcome panel")
            .added().sets("welcome"),
        option(&["theme"], Value("NAME"), WINDOW, "light or dark")
            .added().sets("theme").checked(parses::<Theme>),
        option(&["scheme"], Value("NAME"), METHOD, "colours: classic, western, japanese or contrast")
            .added().sets("scheme").checked(parses::<Scheme>),
        option(&["view"], Value("N"), WINDOW, "the corner to look from, 0 to 4").sets("view"),
        option(&["delay"], Value("N"), WINDOW, "a quarter turn takes N times 20 ms").sets("delay"),
        option(&["sound"], Switch, WINDOW, "play a sound at each turn").sets("sound"),
        option(&["moveSound"], Value("FILE"), WINDOW, "that sound, as a WAV or Sun .au file")
            .added().sets("moveSound"),
        option(&["mono"], Switch, &[Play, Show, Guide], "letters in place of colours").sets("mono"),
        option(&["reverse", "rv"], Switch, WINDOW, "swap foreground and background")
            .sets("reverseVideo").with_plus(),
        option(&["foreground", "fg"], Value("COLOUR"), WINDOW, "text and lines").sets("foreground"),
        option(&["background", "bg"], Value("COLOUR"), WINDOW, "behind the puzzle").sets("background"),
        option(&["border", "bd", "bordercolor"], Value("COLOUR"), WINDOW, "around each sticker")
            .sets("pieceBorder"),
        option(&["face0"], Value("COLOUR"), METHOD, "the top face").sets("faceColor0"),
        option(&["face1"], Value("COLOUR"), METHOD, "the left face").sets("faceColor1"),
        option(&["face2"], Value("COLOUR"), METHOD, "the front face").sets("faceColor2"),
        option(&["face3"], Value("COLOUR"), METHOD, "the right face").sets("faceColor3"),
        option(&["face4"], Value("COLOUR"), METHOD, "the bottom face").sets("faceColor4"),
        option(&["face5"], Value("COLOUR"), METHOD, "the back face").sets("faceColor5"),
        option(&["font", "fn"], Value("FONT"), WINDOW, "as \"DejaVu Sans-14\", or an X core font").sets("font"),
        option(&["keys"], Value("NAME"), WINDOW, "standard, or speedcubing for csTimer's layout")
            .added().sets("keys").checked(parses::<KeyLayout>),
    ]),
    ("X and general", &[
        option(&["display"], Value("DISPLAY"), ANY, "the X server, in place of $DISPLAY"),
        option(&["geometry"], Value("WxH+X+Y"), WINDOW, "size and place of the windows").sets("geometry"),
        option(&["iconic"], Flag, WINDOW, "start iconified").sets("iconic"),
        option(&["title"], Value("TEXT"), WINDOW, "the name that starts the titles").sets("title"),
        option(&["name"], Value("NAME"), ANY, "the name under which resources are looked up"),
        option(&["xrm"], Value("LINE"), ANY, "one more resource, as in '*frameColor: gold'"),
        option(&["xnllanguage"], Value("LANG"), ANY, "the language in the paths of resource files")
            .sets("xnlLanguage"),
        option(&["version"], Flag, ANY, "print the version and exit").sets("versionOnly"),
        option(&["completions"], Value("SHELL"), WINDOW, "print completions for bash, zsh or fish and exit")
            .added().checked(parses::<Shell>),
        option(&["help", "h"], Flag, ANY, "print this help and exit").added(),
        option(&["borderwidth", "bw"], Value("N"), WINDOW, ""),
        option(&["selectionTimeout"], Value("N"), WINDOW, ""),
        option(&["synchronous"], Flag, WINDOW, "").with_plus(),
        option(&["xtsessionID"], Value("ID"), WINDOW, ""),
    ]),
];

pub fn all() -> impl Iterator<Item = &'static OptionSpec> {
    GROUPS.iter().flat_map(|(_, options)| *options)
}
