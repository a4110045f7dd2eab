//! All that keys, buttons and menus can ask of the game, and the names by which `translations`
//! binds it.

use std::fmt;
use std::str::FromStr;

use super::choices::{KeyLayout, Layout, Scheme, Theme};
use super::values;
use crate::cube::Size;
use crate::notation::{
    Dialect, {self},
};
use crate::patterns;
use crate::solver::Solver;

/// What a command touches, which decides when it may run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// How things look and sound; it can happen in the middle of anything.
    Look,
    /// What covers the puzzle for a while.
    Page,
    /// The place on the timeline.
    Timeline,
    Game,
}

/// Declares the commands, their names and their scopes from one list. A command with an argument
/// gives its type and the function that reads it.
macro_rules! commands {
    ($($scope:ident { $($name:ident $(($argument:ty = $read:expr))?,)* })*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Command {
            $($($name $(($argument))?,)*)*
        }

        impl Command {
            pub fn name(&self) -> &'static str {
                match self {
                    $($(Self::$name { .. } => stringify!($name),)*)*
                }
            }

            pub fn scope(&self) -> Scope {
                match self {
                    $($(Self::$name { .. } => Scope::$scope,)*)*
                }
            }

            /// Reads an action of a translation table, such as `Moves` with `R U`.
            pub fn parse(name: &str, parameters: &str) -> Result<Self, String> {
                let parameters = parameters.trim();
                match name {
                    $($(stringify!($name) => Ok(Self::$name $(({
                        let read: fn(&str) -> Result<$argument, String> = $read;
                        read(parameters)?
                    }))?),)*)*
                    _ => Err(format!("{name:?} is not an action")),
                }
            }

            /// Every name that `parse` knows.
            #[cfg(test)]
            pub fn names() -> impl Iterator<Item = &'static str> {
                [$($(stringify!($name),)*)*].into_iter()
            }
        }
    };
}

commands! {
    Look {
        Quit,
        Speed,
        Slow,
        Delay(u32 = |text| values::within(text, 0..=1000)),
        Sound,
        Pause,
        View,
        LookFrom(u8 = |text| values::within(text, 0..=4)),
        ZoomIn,
        ZoomOut,
        ResetView,
        Layout(Layout = FromStr::from_str),
        Menus,
        Theme(Theme = FromStr::from_str),
        Scheme(Scheme = FromStr::from_str),
        Keys(KeyLayout = FromStr::from_str),
        TextSize(u16 = |text| values::within(text, 50..=300)),
        Font(String = |text| Ok(text.to_owned())),
        UserName(String = |text| Ok(text.to_owned())),
        Enter,
        Leave,
        // It only ends what `Select` began.
        Release,
    }
    Page {
        Hide,
        Menu,
        Help,
        Scores,
        DailyScores,
        YourGames,
        Guide(Solver = FromStr::from_str),
        Notation,
        Why,
        Practise(Solver = FromStr::from_str),
        ChooseCase,
        About,
        ChooseFont,
        ChooseName,
    }
    Timeline {
        Undo,
        Redo,
        Play,
        Seek(usize = |text| values::within(text, 0..=usize::MAX)),
    }
    Game {
        // Each Move command works on the sticker under the pointer; with Ctrl, on the whole puzzle.
        MoveCcw,
        MoveCw,
        MoveTop,
        MoveBottom,
        MoveLeft,
        MoveRight,
        MoveTl,
        MoveTr,
        MoveBl,
        MoveBr,
        Moves(String = moves),
        // These two change how many layers a bound wide turn takes.
        Deeper,
        Shallower,
        Select,
        Practice,
        PracticeMaybe,
        Practice2,
        Randomize,
        RandomizeMaybe,
        Randomize2,
        Daily,
        Clear,
        Restore,
        Read,
        Write,
        Open,
        SaveAs,
        Increment,
        Decrement,
        // With Shift these three shrink the side.
        IncrementX,
        IncrementY,
        IncrementZ,
        Size(Size = FromStr::from_str),
        ChooseSize,
        Orientize,
        Copy(Copied = FromStr::from_str),
        Paste,
        Export,
        Shuffle(u32 = |text| values::within(text, 1..=1000)),
        Pattern(String = pattern),
        ChoosePattern,
        SolveTo(String = pattern),
        ChooseTarget,
        Prompt,
        Paint,
        Solve,
        Hint,
        Step,
        Method,
        Solver(Solver = FromStr::from_str),
        Lesson(Solver = FromStr::from_str),
        CloseLesson,
        TakeBack,
        First(String = |text| Ok(text.to_owned())),
        // Stages count from 1, as in the option.
        Drill(usize = |text| values::within(text, 1..=99)),
        NextDrill,
        EndDrill,
    }
}

/// What the `Copy` command puts on the clipboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copied {
    Moves,
    Scramble,
    Facelets,
    Link,
}

impl Copied {
    const ALL: [Self; 4] = [Self::Moves, Self::Scramble, Self::Facelets, Self::Link];

    fn name(self) -> &'static str {
        ["moves", "scramble", "facelets", "link"][self as usize]
    }
}

impl FromStr for Copied {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        values::one_of(text, "thing to copy", &Self::ALL, Self::name)
    }
}

fn pattern(name: &str) -> Result<String, String> {
    let refusal = || format!("{name:?} is not a pattern; \"xrubik patterns\" lists them");
    patterns::is_name(name).then(|| name.to_owned()).ok_or_else(refusal)
}

/// Turns in standard notation.
fn moves(text: &str) -> Result<String, String> {
    // The size may change before the key is pressed; this one has every layer, and a middle.
    let roomy = Size::new([Size::MAX_SIDE - 1; 3])?;
    match notation::parse(text, Dialect::Wca, roomy) {
        Ok(turns) if turns.is_empty() => Err(format!("{text:?} turns nothing; try Moves(\"R U\")")),
        Ok(_) => Ok(text.to_owned()),
        Err(error) => Err(error.cause),
    }
}

/// For the help page: the name, and the argument if there is one.
impl fmt::Display for Command {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let argument = match self {
            Self::Moves(text) => return out.write_str(text),
            Self::Delay(number) | Self::Shuffle(number) => number.to_string(),
            Self::LookFrom(view) => view.to_string(),
            Self::Layout(layout) => layout.to_string(),
            Self::Theme(theme) => theme.to_string(),
            Self::Scheme(scheme) => scheme.to_string(),
            Self::Keys(keys) => keys.to_string(),
            Self::TextSize(percent) => percent.to_string(),
            Self::Font(name) | Self::UserName(name) | Self::Pattern(name) | Self::SolveTo(name) => {
                name.clone()
            }
            Self::Copy(copied) => copied.name().to_owned(),
            Self::Seek(turns) => turns.to_string(),
            Self::Size(size) => size.to_string(),
            Self::Solver(solver) | Self::Lesson(solver) => solver.to_string(),
            _ => return out.write_str(self.name()),
        };
        write!(out, "{} {argument}", self.name())
    }
}
