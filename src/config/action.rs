//! The named actions that `translations` binds.

/// Declares the actions and their names from one list.
macro_rules! actions {
    ($($name:ident,)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Action {
            $($name,)*
            /// Turns in standard notation.
            Moves(String),
        }

        impl Action {
            /// All but `Moves`, which needs its text.
            pub(super) const PLAIN: &[Self] = &[$(Self::$name,)*];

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
}
