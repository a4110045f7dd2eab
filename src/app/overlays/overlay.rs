//! What every overlay can do.

use crate::app::control::{Control, MenuId, Part, Ui};
use crate::app::model::{Activity, Model};
use crate::draw::scene::Rect;
use crate::draw::widgets::TextField;
use crate::input::{Command, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// A panel beside the puzzle.
    Side,
    /// In place of the puzzle.
    Stage,
    /// A bar under the puzzle.
    Bottom,
    /// Above the whole window, which it shields from the pointer.
    Floating,
    /// Floating, from the control that opens it.
    Menu(MenuId),
}

/// What is to become of an overlay that has had input.
pub enum Response {
    Stay,
    Close,
    /// Closes it, and the dialogs that led to it.
    CloseDialogs,
    /// Opens another above it.
    Push(Box<dyn Overlay>),
    /// Opens another, which leads back to it. All beneath it close.
    Visit(Box<dyn Overlay>),
    Run(Command),
    CloseAndRun(Command),
    /// Likewise, for a command that the player has been asked about.
    Confirm(Command),
}

impl Response {
    pub fn run(command: impl Into<Command>) -> Self {
        Self::Run(command.into())
    }

    pub fn close_and_run(command: impl Into<Command>) -> Self {
        Self::CloseAndRun(command.into())
    }
}

pub trait Overlay {
    fn placement(&self) -> Placement {
        Placement::Floating
    }

    fn draw(&self, ui: &mut Ui, area: Rect, model: &Model);

    /// For [`Placement::Bottom`]: how much of the stage it takes.
    fn height(&self, _ui: &Ui, _stage: Rect) -> i32 {
        0
    }

    /// An activity leaves the puzzle within reach. Any other overlay takes all input.
    fn activity(&self) -> Option<Activity> {
        None
    }

    /// It is on the stack. Returns the part that has the keys first.
    fn opened(&mut self, _model: &mut Model) -> Option<Part> {
        None
    }

    /// It is off the stack, whatever the cause.
    fn closed(&mut self, _model: &mut Model) {}

    /// None leaves the key to the part that has the focus, and then to Enter, Escape and, in an
    /// activity, the bindings.
    fn key(&mut self, _key: &Key, _focus: Option<Part>, _model: &mut Model) -> Option<Response> {
        None
    }

    /// A part was clicked, or pressed by key. [`Part::Cancel`] and [`Part::Outside`] never come here.
    fn activate(&mut self, _part: Part, _model: &mut Model) -> Response {
        Response::Stay
    }

    /// A slider has moved, or something has been scrolled.
    fn slide(&mut self, _control: &Control, _value: i64) -> Response {
        Response::Stay
    }

    fn hover(&mut self, _control: &Control, _model: &Model) {}

    /// What the status line says in place of the hint of the part under the pointer.
    fn hint(&self, _model: &Model) -> Option<String> {
        None
    }

    fn field(&mut self) -> Option<&mut TextField> {
        None
    }
}
