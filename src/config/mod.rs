//! Options, resources and bindings: from text to settings.

mod arguments;
mod bindings;
pub mod colour;
mod command;
#[cfg(test)]
mod documents;
mod help;
mod key;
mod look;
mod options;
pub mod preferences;
mod resolve;
pub mod resources;
mod search_path;
mod settings;
mod spelling;
mod values;

pub use arguments::Arguments;
pub use bindings::{Bindings, HelpSection, Trigger, WideDepth};
pub use command::{Command, Copied, Scope};
pub use help::{VERSION, help};
pub use key::{Key, Modifiers};
pub use look::{KeyLayout, Layout, Scheme, Theme};
pub use search_path::SearchPath;
pub use settings::{ColourSetting, Invocation, Settings, Subcommand};
pub use values::{Geometry, Offset, harmless};
