//! What every overlay can do.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::control::{Control, MenuId, Part, Ui};
use crate::app::events::{Effect, Reply};
use crate::app::model::{Activity, Model};
use crate::app::play::{Draft, DrillChoice, Example};
use crate::cube::{Cube, Spot};
use crate::draw::scene::Rect;
use crate::draw::widgets::TextField;
use crate::game::Attempt;
use crate::input::{Command, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A panel beside the puzzle.
    Side,
    /// In place of the puzzle.
    Stage,
    /// A bar under the puzzle.
    Bottom,
    /// Above the whole window, which it shields from the pointer.
    Floating,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Takes the overlay off the stack.
    Close,
    Run(Command),
    /// Runs a command that the player has been asked about.
    Confirm(Command),
    Effect(Effect),
    /// Plays moves or takes a position; after a mistake the overlay stays.
    Submit(String),
    /// Checks the painting, and plays on from it if it can be solved.
    AcceptPainting,
    TakePainted(Cube),
    Watch {
        title: String,
        attempt: Arc<Attempt>,
    },
    /// Ends a replay, and plays on from where it is.
    TakeOver,
    Show(Example),
    Drill(DrillChoice),
    Complain(String),
    Save(PathBuf),
    /// As SVG if the name says so, or else as PNG.
    Export(PathBuf),
}

pub trait Overlay {
    fn place(&self) -> Place;

    fn draw(&self, ui: &mut Ui, area: Rect, model: &Model);

    /// For [`Place::Bottom`]: how much of the stage it takes.
    fn height(&self, _ui: &Ui, _stage: Rect) -> i32 {
        0
    }

    /// An activity leaves the puzzle within reach. Any other overlay takes all input.
    fn activity(&self) -> Option<Activity> {
        None
    }

    /// For a replay: whether closing it returns to the game before, and does not take it over.
    fn goes_back(&self) -> bool {
        false
    }

    fn first_focus(&self) -> Option<Part> {
        None
    }

    /// None leaves the key to the part that has the focus, and then to Enter, Escape and, in an
    /// activity, the bindings. `bound` is what those say.
    fn key(
        &mut self,
        _key: &Key,
        _focus: Option<Part>,
        _bound: &[Command],
        _model: &Model,
    ) -> Option<Vec<Request>> {
        None
    }

    /// A part was clicked, or pressed by key. [`Part::Cancel`] closes without coming here.
    fn activate(&mut self, _part: Part, _model: &Model) -> Vec<Request> {
        Vec::new()
    }

    /// A slider or a scrollbar has moved.
    fn slide(&mut self, _part: Part, _value: i64, _model: &Model) -> Vec<Request> {
        Vec::new()
    }

    fn hover(&mut self, _control: &Control, _model: &Model) {}

    fn hear(&mut self, _reply: &Reply) {}

    /// What the status line says in place of the hint of the part under the pointer.
    fn hint(&self, _model: &Model) -> Option<String> {
        None
    }

    fn field(&mut self) -> Option<&mut TextField> {
        None
    }

    fn menu(&self) -> Option<MenuId> {
        None
    }

    /// What is shown in place of the game, and whether it is as it came back from BackSpace.
    fn draft(&self) -> Option<(&Draft, bool)> {
        None
    }

    /// The pointer has passed over these stickers with its button down.
    fn brush(&mut self, _spots: &[Spot]) {}
}
