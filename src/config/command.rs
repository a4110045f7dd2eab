//! What keys and buttons can ask of the game, and the names by which `translations` binds it.

use crate::cube::Size;
use crate::notation::{self, Dialect};

/// Declares the actions and their names from one list.
macro_rules! actions {
    ($($name:ident,)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Command {
            $($name,)*
            /// Turns in standard notation.
            Moves(String),
        }

        impl Command {
            /// All but `Moves`, which needs its text.
            const PLAIN: &[Self] = &[$(Self::$name,)*];

            pub(super) fn name(&self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($name),)*
                    Self::Moves(_) => "Moves",
                }
            }
        }
    };
}

// The names up to `Leave` are the original's.
actions! {
    Quit,
    Hide,
    Speed,
    Slow,
    Sound,
    // Each Move action works on the sticker under the pointer; with Ctrl, on the whole puzzle.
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
    Select,
    Release,
    PracticeMaybe,
    Practice2,
    RandomizeMaybe,
    Randomize2,
    Read,
    Write,
    Undo,
    Redo,
    Clear,
    Randomize,
    Solve,
    Practice,
    Increment,
    Decrement,
    // With Shift these three shrink the side.
    IncrementX,
    IncrementY,
    IncrementZ,
    Orientize,
    View,
    Enter,
    Leave,
    Help,
    Scores,
    Restore,
    Prompt,
    Paint,
    Method,
    Hint,
    Step,
    // These two change how many layers a bound wide turn takes.
    Deeper,
    Shallower,
}

impl Command {
    /// Reads an action of a translation table, such as `Moves` with `R U`.
    pub fn parse(name: &str, parameters: &str) -> Result<Self, String> {
        if name != "Moves" {
            let known = Self::PLAIN.iter().find(|command| command.name() == name);
            return known.cloned().ok_or_else(|| format!("{name:?} is not an action"));
        }
        // The size may change before the key is pressed; this one has every layer, and a middle.
        let roomy = Size::new([Size::MAX_SIDE - 1; 3])?;
        match notation::parse(parameters, Dialect::Wca, roomy) {
            Ok(turns) if turns.is_empty() => {
                Err("Moves needs some, as in Moves(\"R U\")".to_owned())
            }
            Ok(_) => Ok(Self::Moves(parameters.trim().to_owned())),
            Err(error) => Err(error.cause),
        }
    }

    /// Every name that `parse` knows.
    #[cfg(test)]
    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::PLAIN.iter().map(Self::name).chain(["Moves"])
    }
}
