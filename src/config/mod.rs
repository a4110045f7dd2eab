//! Options, resources and bindings: from text to settings.

mod action;
mod settings;

pub use action::Action;
pub use settings::{ColourSetting, Command, Geometry, Invocation, Offset, Settings};
