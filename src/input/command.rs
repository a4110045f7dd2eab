//! All that keys, buttons and menus can ask for, grouped by the part of the game that owns it, and
//! the names by which `translations` binds it.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use super::choices::{Copied, KeyLayout, Layout, Scheme, Style, Theme};
use super::values;
use crate::course::CoursePlace;
use crate::cube::{Puzzle, Size};
use crate::notation::{self, Dialect};
use crate::patterns;
use crate::solver::{Solver, Syllabus};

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

/// Lets a pattern name a binding only where a row has an argument.
macro_rules! binding {
    ($name:ident, $_argument:ty) => {
        $name
    };
}

/// Declares the commands from one table. A row gives the variant, its argument's type and reader if
/// it has one, its action's name if that is another, and its scope.
macro_rules! commands {
    ($($group:ident($kind:ident) {
        $($name:ident $(($argument:ty = $read:expr))? $(as $action:literal)?: $scope:ident,)*
    })*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Command {
            $($group($kind),)*
            /// What a page offers, and no action names.
            Start(Start),
            /// Reads these as photos of a real cube.
            Photos(Vec<PathBuf>),
        }

        $(
            #[derive(Clone, Debug, PartialEq)]
            pub enum $kind {
                $($name $(($argument))?,)*
            }

            impl From<$kind> for Command {
                fn from(command: $kind) -> Self {
                    Self::$group(command)
                }
            }
        )*

        impl Command {
            pub fn scope(&self) -> Scope {
                match self {
                    $($(Self::$group($kind::$name { .. }) => Scope::$scope,)*)*
                    Self::Start(_) => Scope::Game,
                    Self::Photos(_) => Scope::Page,
                }
            }

            /// Reads an action of a translation table, such as `Moves` with `R U`.
            pub fn parse(name: &str, parameters: &str) -> Result<Self, String> {
                $($(if name == [$($action,)? stringify!($name)][0] {
                    return Ok(Self::$group($kind::$name $(({
                        let read: fn(&str) -> Result<$argument, String> = $read;
                        read(parameters.trim())?
                    }))?));
                })*)*
                Err(format!("{name:?} is not an action"))
            }

            /// Every name that `parse` knows.
            #[cfg(test)]
            pub fn names() -> impl Iterator<Item = &'static str> {
                [$($([$($action,)? stringify!($name)][0],)*)*].into_iter()
            }
        }

        /// The action's name, and its argument if it has one.
        impl fmt::Display for Command {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                match self {
                    $($(Self::$group($kind::$name $((binding!(argument, $argument)))?) => {
                        out.write_str([$($action,)? stringify!($name)][0])?;
                        $(write!(out, " {}", argument as &$argument)?;)?
                        Ok(())
                    })*)*
                    Self::Start(start) => write!(out, "{start:?}"),
                    Self::Photos(paths) => write!(out, "{paths:?}"),
                }
            }
        }
    };
}

commands! {
    Hand(HandCommand) {
        // Each Move command works on the sticker under the pointer; with Ctrl, on the whole puzzle.
        MoveCcw: Game,
        MoveCw: Game,
        MoveTop: Game,
        MoveBottom: Game,
        MoveLeft: Game,
        MoveRight: Game,
        MoveTl: Game,
        MoveTr: Game,
        MoveBl: Game,
        MoveBr: Game,
        Moves(String = moves): Game,
        // These two change how many layers a bound wide turn takes.
        Deeper: Game,
        Shallower: Game,
        Select: Game,
        // It only ends what `Select` began.
        Release: Look,
    }
    Timeline(TimelineCommand) {
        Undo: Timeline,
        Redo: Timeline,
        Play: Timeline,
        Seek(usize = |text| values::within(text, 0..=usize::MAX)): Timeline,
        Pause: Look,
    }
    Game(GameCommand) {
        TogglePractice as "Practice": Game,
        PracticeMaybe: Game,
        Practice2: Game,
        Randomize: Game,
        RandomizeMaybe: Game,
        Randomize2: Game,
        NextScramble: Game,
        Daily: Game,
        Clear: Game,
        Restore: Game,
        Increment: Game,
        Decrement: Game,
        // With Shift these three shrink the side.
        IncrementX: Game,
        IncrementY: Game,
        IncrementZ: Game,
        Size(Size = FromStr::from_str): Game,
        ToggleOrient as "Orientize": Game,
        Shuffle(u32 = |text| values::within(text, 1..=1000)): Game,
        Pattern(String = pattern): Game,
        Paint: Game,
        Learn: Game,
        Course(Solver = FromStr::from_str): Game,
        Lesson(Solver = FromStr::from_str): Game,
        FirstColour(String = any_text) as "First": Game,
        // Stages count from 1, as in the option.
        Drill(usize = |text| values::within(text, 1..=99)): Game,
        NextDrill: Game,
        EndDrill: Game,
    }
    Tutor(TutorCommand) {
        Solve: Game,
        SolveTo(String = pattern): Game,
        Hint: Game,
        Step: Game,
        NextSolver as "Method": Game,
        Solver(Solver = FromStr::from_str): Game,
        WhichPiece: Game,
        WhichCase: Game,
        WhichMove: Game,
        TakeBack: Game,
        CloseLesson: Game,
    }
    Share(ShareCommand) {
        Read: Game,
        Write: Game,
        Copy(Copied = FromStr::from_str): Game,
        Paste: Game,
    }
    View(ViewCommand) {
        NextView as "View": Look,
        LookFrom(u8 = |text| values::within(text, 0..=4)): Look,
        ZoomIn: Look,
        ZoomOut: Look,
        ResetView: Look,
        Enter: Look,
        Leave: Look,
    }
    Set(Setting) {
        Faster as "Speed": Look,
        Slower as "Slow": Look,
        Delay(u32 = |text| values::within(text, 0..=1000)): Look,
        Sound: Look,
        Layout(Layout = FromStr::from_str): Look,
        Menus: Look,
        Welcome as "WelcomeAtStart": Look,
        Style(Style = FromStr::from_str): Look,
        Theme(Theme = FromStr::from_str): Look,
        Scheme(Scheme = FromStr::from_str): Look,
        Keys(KeyLayout = FromStr::from_str): Look,
        TextSize(u16 = |text| values::within(text, 50..=300)): Look,
        Font(String = any_text): Look,
        UserName(String = any_text): Look,
    }
    Open(Page) {
        Menu: Page,
        Help: Page,
        About: Page,
        HallOfFame as "Scores": Page,
        DailyRanking as "DailyScores": Page,
        YourGames: Page,
        Standings: Page,
        WatchRecord: Page,
        ExportGames: Page,
        EnterGames: Page,
        Review: Page,
        Guide(Solver = FromStr::from_str): Page,
        Courses: Page,
        Notation: Page,
        Why: Page,
        ChooseDrill(Solver = FromStr::from_str) as "Practise": Page,
        ChooseCase: Page,
        ChooseFont: Page,
        ChooseName: Page,
        KeptGames: Game,
        OpenFile as "Open": Game,
        SaveAs: Game,
        Export: Game,
        ChooseSize: Game,
        ChoosePattern: Game,
        ChooseTarget: Game,
        Prompt: Game,
        RealCube: Game,
    }
    Window(WindowCommand) {
        Quit: Look,
        Hide: Page,
        Welcome: Page,
        CloseWelcome: Look,
        CloseResult: Look,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    Drill(DrillChoice),
    Course(CoursePlace),
    Daily(Puzzle),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrillChoice {
    pub syllabus: Syllabus,
    pub stage: usize,
    /// With none, any case may come.
    pub cases: CaseSet,
}

/// Some of a stage's cases, by their places among them. No stage has more than 64.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CaseSet(u64);

impl CaseSet {
    pub fn of(cases: impl IntoIterator<Item = usize>) -> Self {
        Self(cases.into_iter().fold(0, |set, case| set | 1_u64.unbounded_shl(case as u32)))
    }

    pub fn to_vec(self) -> Vec<usize> {
        (0..64).filter(|case| self.0 >> case & 1 == 1).collect()
    }
}

impl Command {
    /// Whether it starts a game that owes nothing to the position on the stage.
    pub fn starts_afresh(&self) -> bool {
        use GameCommand::*;
        matches!(
            self,
            Self::Start(_)
                | Self::Game(Randomize | Daily | Shuffle(_) | Size(_) | Learn | Course(_))
        )
    }
}

impl From<Start> for Command {
    fn from(start: Start) -> Self {
        Self::Start(start)
    }
}

fn any_text(text: &str) -> Result<String, String> {
    Ok(text.to_owned())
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
