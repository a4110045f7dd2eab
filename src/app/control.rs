//! What the pointer can be on.

use super::real_cube::RealAction;
use super::records::RecordsAction;
use super::views::View;
use crate::draw::widgets::Scroller;
use crate::input::Command;

pub type Ui<'a> = crate::draw::widgets::Ui<'a, Control>;
pub type Button = crate::draw::widgets::Button<Control>;
pub type Region = crate::draw::widgets::Region<Control>;

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// A button that sends a command, and where it is: two that send the same light up apart.
    Send(Command, Site),
    Opener(MenuId),
    Puzzle(View),
    /// The scrollbars of a zoomed view.
    Pan {
        view: View,
        is_upright: bool,
    },
    Timeline,
    /// Something that only explains itself to the pointer.
    Caption,
    Scroller(Scroller),
    /// A bar or panel, between its controls.
    Blank,
    /// A part of the overlay on top.
    Own(Part),
}

impl From<Part> for Control {
    fn from(part: Part) -> Self {
        Self::Own(part)
    }
}

impl From<Scroller> for Control {
    fn from(scroller: Scroller) -> Self {
        Self::Scroller(scroller)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Toolbar,
    Timeline,
    Panel,
    Stage,
    Clock,
}

impl Site {
    pub fn send(self, command: impl Into<Command>) -> Control {
        Control::Send(command.into(), self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuId {
    /// By its place in the menu bar.
    Bar(usize),
    /// All of the bar's menus in one, for where it is hidden or does not fit.
    All,
    Sizes,
}

/// Each overlay numbers its own parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Anywhere but on the overlay.
    Outside,
    Accept,
    Cancel,
    Field,
    Button(usize),
    Slider(usize),
    Row(usize),
    /// Buttons in a row.
    Watch(usize),
    Drill(usize),
    Real(RealAction),
    Records(RecordsAction),
    /// Of a menu, at some depth.
    Item {
        level: usize,
        index: usize,
    },
}
