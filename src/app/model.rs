//! The game as the interface may read it, and which commands can act on it now.

use std::time::Instant;

use super::control::{Button, Control, Site};
use super::look::Look;
use super::play::{Lesson, Play};
use super::preferences::Preferences;
use super::status::Status;
use super::viewport::Viewport;
use crate::config::Settings;
use crate::cube::{Cube, Size, Turn};
use crate::draw::view::Picture;
use crate::game::{Game, Script};
use crate::input::{Command, Copied, Scope};
use crate::records::scores::{
    ScoreTable, {self},
};
use crate::records::{Category, Overview};
use crate::{notation, patterns};

/// What the player is in the middle of. It lasts while menus and pages come and go above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Playing,
    /// Playing, with a guide open beside the puzzle.
    Reading,
    Typing,
    Painting,
    Replaying,
}

impl Activity {
    pub fn lets_hands_turn(self) -> bool {
        matches!(self, Self::Playing | Self::Reading)
    }
}

#[derive(Clone, Copy)]
pub struct Model<'a> {
    pub play: &'a Play,
    pub preferences: &'a Preferences,
    pub viewport: &'a Viewport,
    pub status: &'a Status,
    pub look: &'a Look,
    pub scores: &'a ScoreTable,
    /// None until they are first needed.
    pub records: Option<&'a Overview>,
    pub activity: Activity,
    pub now: Instant,
}

impl<'a> Model<'a> {
    pub fn game(&self) -> &'a Game {
        self.play.game()
    }

    pub fn settings(&self) -> &'a Settings {
        &self.preferences.settings
    }

    /// Why a command cannot act now; None if it can.
    pub fn refusal(&self, command: &Command) -> Option<String> {
        use Command::*;
        let (game, size, timeline) = (self.game(), self.game().size(), self.game().timeline());
        let reason = match (self.activity, command.scope(), command) {
            (Activity::Painting, Scope::Game | Scope::Timeline, _) => {
                "Finish or cancel the painting first."
            }
            (Activity::Replaying, Scope::Game, _) => "This is a replay. Take over to play on.",
            (Activity::Painting | Activity::Typing, _, Pause) => "Only a game can be paused.",
            (.., Pause) if !self.play.is_timed() => "The clock is not running.",
            (.., Undo) if timeline.made().is_empty() => "There is nothing to undo.",
            (.., Redo) if timeline.ahead().is_empty() => "There is nothing to redo.",
            (.., Play) if timeline.entries().is_empty() => "There are no moves to play yet.",
            (.., Step) if self.has_typed_ahead() => return None,
            (.., Solve | Hint | Step)
                if game.cube().is_solved() && self.play.target().is_none() =>
            {
                "It is solved. Randomize it first."
            }
            (.., Solver(solver) | Lesson(solver)) if !solver.suits(game.puzzle()) => {
                return Some(format!("The {solver} method is not for the {}.", shape(size)));
            }
            (.., Copy(Copied::Moves)) if timeline.made().is_empty() => "No moves have been made.",
            (.., Copy(Copied::Scramble)) if game.start().is_solved() => "This game began solved.",
            (.., Copy(Copied::Facelets | Copied::Link)) if size.cube_side().is_none() => {
                "That is for cubes only."
            }
            (.., ChoosePattern | ChooseTarget) if patterns::for_size(size).is_empty() => {
                "This size has no patterns."
            }
            (.., Shuffle(_) | Daily) if size.longest_side() == 1 => {
                "A single piece cannot be mixed."
            }
            (.., SolveTo(_) | ChooseTarget) if game.is_locked() => {
                "Randomize first, or switch to practice mode."
            }
            (
                Activity::Painting | Activity::Replaying | Activity::Typing,
                _,
                Guide(_) | Notation | Why | Practise(_),
            ) => "Finish what is open first.",
            (.., Guide(solver) | Practise(solver)) if solver.searches() => {
                return Some(format!("{solver} is a search, and has no method to learn."));
            }
            (.., Why | Drill(_)) if self.play.solver().searches() => {
                return Some(format!(
                    "{} is a search, and has no method to learn.",
                    self.play.solver()
                ));
            }
            (.., TakeBack) if self.play.slip().is_none() => "No wrong turn has been made.",
            (.., NextDrill | EndDrill | ChooseCase) if self.play.drill().is_none() => {
                "No drill is open."
            }
            (.., CloseLesson) if !self.has_lesson() => "No lesson is open.",
            (.., ZoomIn) if !self.viewport.can_zoom_in(size) => "It is as large as it gets.",
            (.., ZoomOut) if !self.viewport.is_zoomed() => "All of it is in view.",
            (.., ResetView) if !self.viewport.is_displaced() => "The view is as it started.",
            _ => return None,
        };
        Some(reason.to_owned())
    }

    pub fn has_typed_ahead(&self) -> bool {
        matches!(self.play.next_script(), Some(Script::Typed(_)))
    }

    pub fn has_lesson(&self) -> bool {
        self.play.lesson() != Lesson::Closed
    }

    /// The key for a command, as a menu shows it.
    pub fn key_for(&self, command: &Command) -> Option<String> {
        self.settings().bindings.shortcut(command)
    }

    /// A button that is greyed when its command cannot act, and then says why.
    pub fn button(&self, label: &str, command: Command, site: Site, hint: &str) -> Button {
        let refusal = self.refusal(&command);
        let key = self.key_for(&command).map(|key| format!(" ({key})")).unwrap_or_default();
        let button = Button::new(label, Control::Send(command, site)).enabled(refusal.is_none());
        button.explained(refusal.unwrap_or_else(|| format!("{hint}{key}")))
    }

    /// The all-time ranking of this puzzle.
    pub fn category(&self) -> Category {
        Category::new(self.game().size(), self.game().cube().orient(), None)
    }

    /// The fewest moves for this puzzle, and who holds that record.
    pub fn record(&self) -> Option<(u32, &'a str)> {
        let record = self.scores.record(self.game().puzzle())?;
        Some((record.moves, &record.user))
    }

    /// What the title says in the place of the record.
    pub fn title_record(&self) -> String {
        match self.record() {
            _ if self.game().is_practice() => "practice".to_owned(),
            _ if !scores::is_recorded(self.game().size()) => "NOT RECORDED".to_owned(),
            Some((moves, user)) => format!("{moves} {user}"),
            None => "NEVER noaccess".to_owned(),
        }
    }

    /// Turns in the chosen notation, or in the standard one where that cannot write them.
    pub fn write(&self, turns: &[Turn]) -> String {
        let size = self.game().size();
        let chosen = notation::write_in(self.settings().notation, turns, size);
        chosen.unwrap_or_else(|| notation::write(turns, size))
    }

    /// One turn, with a true prime.
    pub fn spell(&self, turn: Turn) -> String {
        self.write(&[turn]).replace('\'', "′")
    }

    pub fn picture_of<'b>(&self, cube: &'b Cube) -> Picture<'b>
    where
        'a: 'b,
    {
        let low_bandwidth = self.look.screen.low_bandwidth;
        Picture { low_bandwidth, ..Picture::plain(cube, &self.look.palette, &self.look.fonts) }
    }
}

/// "3×3×3".
pub fn shape(size: Size) -> String {
    size.to_string().replace('x', "×")
}
