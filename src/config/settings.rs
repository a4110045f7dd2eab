//! What the user asked for, once options and resources have been read.

use std::path::PathBuf;

use super::Geometry;
use super::resources::FACES;
use super::values::harmless;
use crate::cube::{CubeColours, Face, Puzzle, Size};
use crate::input::{Bindings, KeyLayout, Layout, Scheme, Theme};
use crate::notation::Dialect;
use crate::solver::{FirstColour, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Subcommand {
    Play,
    Show,
    Solve,
    Scramble,
    Guide,
    Patterns,
    Records,
    Ranking,
    Review,
    Help,
    Version,
}

impl Subcommand {
    /// Playing and the version have no word.
    pub(super) fn named(word: &str) -> Option<Self> {
        word.parse().ok().filter(|command| !matches!(command, Self::Play | Self::Version))
    }
}

/// What only the command line can say.
#[derive(Clone, Debug)]
pub struct Invocation {
    pub command: Subcommand,
    /// The program's name as typed, which starts the titles.
    pub program: String,
    /// The instance name for resources and `WM_CLASS`.
    pub name: String,
    pub display: Option<String>,
    pub load: Option<PathBuf>,
    pub facelets: Option<String>,
    pub photos: Option<PathBuf>,
    pub pattern: Option<String>,
    pub shuffle: Option<u32>,
    /// Counted from 1.
    pub stage: Option<usize>,
    pub course: Option<Solver>,
    pub real: bool,
    pub first: Option<String>,
    pub moves: Option<String>,
    pub seed: Option<u64>,
    pub daily: bool,
    pub replay: Option<usize>,
    pub import: Option<PathBuf>,
    /// The player whose entries are to be struck.
    pub remove: Option<String>,
    pub to: Option<String>,
    pub format: Option<String>,
    pub count: Option<usize>,
    pub batch: bool,
    /// Whether an option, and not a resource or default, gave a side.
    pub size_given: bool,
    pub orient_given: bool,
    pub user_given: bool,
    /// As `-solver` gave it. A review takes one name more than there are solvers.
    pub solver: Option<String>,
    pub unfinished: bool,
    pub welcome_given: bool,
}

/// A colour as spelled; only the server knows whether a name is valid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColourSetting {
    pub resource: &'static str,
    pub spelling: String,
    pub default: &'static str,
    /// Whether someone chose it. A face that nobody did has the name of its scheme's colour.
    pub is_set: bool,
}

impl ColourSetting {
    pub(super) fn unset(resource: &'static str, default: &'static str) -> Self {
        Self { resource, spelling: default.to_owned(), default, is_set: false }
    }

    pub(super) fn faces_of(scheme: Scheme) -> [Self; 6] {
        std::array::from_fn(|face| Self::unset(FACES[face], scheme.colours()[face].0))
    }

    /// The warning for a spelling that is no colour, in Xt's words.
    pub fn undefined(&self) -> String {
        let Self { resource, spelling, default, .. } = self;
        format!("{resource}: color name {spelling:?} is not defined; using {default}")
    }
}

/// What options and resources can both say.
#[derive(Clone, Debug)]
pub struct Settings {
    pub size: Size,
    pub orient: bool,
    pub practice: bool,
    pub layout: Layout,
    pub layout_is_chosen: bool,
    pub menus: bool,
    pub welcome: bool,
    pub theme: Theme,
    /// Whether the user chose it, or the colours that it would give. If not, the desktop does.
    pub theme_is_chosen: bool,
    pub scheme: Scheme,
    pub mono: bool,
    pub reverse_video: bool,
    pub foreground: ColourSetting,
    pub background: ColourSetting,
    pub piece_border: ColourSetting,
    pub frame: ColourSetting,
    pub faces: [ColourSetting; 6],
    /// None is the embedded font.
    pub font: Option<String>,
    /// A percentage, from 50 to 300.
    pub text_size: u16,
    pub geometry: Geometry,
    pub title: Option<String>,
    pub iconic: bool,
    /// `Xft.dpi` over 96 if it is set, or else the desktop's scale.
    pub dpi_scale: Option<f32>,
    /// A quarter turn takes 20 ms for each unit.
    pub delay: u32,
    /// 0 to 4; None if nobody chose.
    pub view: Option<u8>,
    pub sound: bool,
    /// None for the built-in sound.
    pub move_sound: Option<PathBuf>,
    pub user_name: Option<String>,
    pub score_file: Option<PathBuf>,
    pub score_only: bool,
    pub version_only: bool,
    pub notation: Dialect,
    pub solver: Option<Solver>,
    /// Whether `solver` was only remembered from a menu, and so gives way where it does not suit.
    pub solver_is_remembered: bool,
    /// The name of the colour that a method starts with.
    pub first: Option<String>,
    /// Each resource that something stronger than a remembered choice sets, and what that is.
    pub(super) overriders: Vec<(&'static str, String)>,
    pub keys: KeyLayout,
    /// The user's own table, as written.
    pub(super) translations: String,
    /// Those of `keys`, with the user's over them.
    pub bindings: Bindings,
    /// The longest time between the presses of a double click.
    pub multi_click_millis: u32,
    /// While a real cube is in play, these take the place of `faces`.
    pub real_colours: Option<CubeColours>,
}

/// What the desktop asks of all programs.
#[derive(Clone, Copy, Debug, Default)]
pub struct DesktopLook {
    pub scale: Option<f32>,
    pub theme: Option<Theme>,
}

impl Settings {
    /// In whatever the user has not chosen.
    pub fn follow(&mut self, desktop: DesktopLook) {
        self.dpi_scale = self.dpi_scale.or(desktop.scale);
        self.theme = desktop.theme.filter(|_| !self.theme_is_chosen).unwrap_or(self.theme);
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle { size: self.size, orient: self.orient }
    }

    /// What will beat a remembered choice at the next start, as "Rubik*delay in ~/.Xdefaults".
    pub fn overrider(&self, resource: &str) -> Option<String> {
        let is_rival = |name| name == resource || resource == "scheme" && FACES.contains(&name);
        self.overriders.iter().find(|(name, _)| is_rival(*name)).map(|(_, words)| words.clone())
    }

    /// Gives every face the scheme's colour, whatever it was set to.
    pub fn choose_scheme(&mut self, scheme: Scheme) {
        (self.scheme, self.faces) = (scheme, ColourSetting::faces_of(scheme));
    }

    /// It suits the puzzle unless the user insisted on it.
    pub fn solver_for(&self, puzzle: Puzzle) -> Solver {
        Solver::choose(self.solver, !self.solver_is_remembered, puzzle, false)
    }

    /// The colour that a solver starts with.
    pub fn first_for(&self, solver: Solver) -> FirstColour {
        let named = |name: &str| self.colour_named(name).ok();
        let usual = named("white").filter(|_| solver.starts_with_white());
        let usual = usual.map_or(FirstColour::Easiest, FirstColour::Preferred);
        self.first.as_deref().and_then(named).map_or(usual, FirstColour::Chosen)
    }

    /// The name of each face's colour: as it was spelled if that is a word, or else the scheme's.
    pub fn colour_names(&self) -> [String; 6] {
        if let Some(real) = self.real_colours {
            return real.names();
        }
        std::array::from_fn(|face| {
            let ColourSetting { spelling, default, .. } = &self.faces[face];
            let is_word = spelling.starts_with(char::is_alphabetic) && !spelling.contains(':');
            harmless(if is_word { spelling } else { default }).to_lowercase()
        })
    }

    pub fn colour_named(&self, name: &str) -> Result<Face, String> {
        let names = self.colour_names();
        let index = names.iter().position(|own| own.eq_ignore_ascii_case(name.trim()));
        let refusal =
            || format!("{name:?} is not a colour of the puzzle; there are {}", names.join(", "));
        index.and_then(Face::from_index).ok_or_else(refusal)
    }

    /// The bindings of a layout, with the user's over them.
    pub fn bindings_for(&self, keys: KeyLayout) -> Bindings {
        let mut bindings = Bindings::new(keys);
        // The faults were reported when the settings were read.
        bindings.merge(&self.translations);
        bindings
    }
}
