//! Options and resources: from text to settings.

mod arguments;
pub mod colour;
#[cfg(test)]
mod documents;
mod help;
pub mod mistakes;
mod options;
pub mod preferences;
mod resolve;
pub mod resources;
mod search_path;
mod settings;
mod spelling;
mod values;

pub use arguments::Arguments;
pub use help::{VERSION, help};
pub use search_path::SearchPath;
pub use settings::{ColourSetting, Invocation, Settings, Subcommand};
pub use values::{Geometry, Offset, harmless};
