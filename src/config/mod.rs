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
pub use help::{COMMANDS, VERSION, help};
pub use options::{Kind, OptionSpec};
pub use search_path::SearchPath;
pub use settings::{ColourSetting, DesktopLook, Invocation, Settings, Subcommand};
pub use spelling::Spelling;
pub use values::{Geometry, Offset, Shell, harmless};
