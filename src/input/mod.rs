//! What the player can ask for: commands, the choices that they carry, and their bindings.

mod bindings;
mod choices;
mod command;
mod key;
mod rgb;
pub mod values;

pub use bindings::{Bindings, HelpSection, Trigger, WideDepth};
pub use choices::{Copied, KeyLayout, Layout, Scheme, Style, Theme};
pub use command::{
    CaseSet, Command, DrillChoice, GameCommand, HandCommand, Page, Scope, Setting, ShareCommand,
    Start, TimelineCommand, TutorCommand, ViewCommand, WindowCommand,
};
pub use key::{Key, Modifiers};
pub use rgb::Rgb;
