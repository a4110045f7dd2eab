//! Options, resources and bindings: from text to settings.

mod action;
mod arguments;
mod bindings;
pub mod colour;
#[cfg(test)]
mod documents;
mod help;
mod options;
mod resolve;
pub mod resources;
mod search_path;
mod settings;
mod values;

pub use action::Action;
pub use arguments::Arguments;
pub use bindings::{Bindings, HelpLine, Modifiers, Trigger};
pub use help::{VERSION, help};
pub use search_path::SearchPath;
pub use settings::{ColourSetting, Command, Geometry, Invocation, Offset, Settings};
