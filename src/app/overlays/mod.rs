//! What comes up over the game for a while: menus, dialogs, pages, the prompt and painting.
//!
//! They form a stack, and the top one takes the input. Each owns its state, reads the game through
//! a `Model`, and changes it only by returning `Request`s.

mod about;
mod dialog;
mod files;
mod fonts;
mod gallery;
mod guide;
mod help;
mod menu;
mod name;
mod overlay;
mod painting;
mod prompt;
mod question;
mod records;
mod replay;
mod size;
mod stack;

pub use about::About;
pub use files::{FileChooser, Purpose};
pub use fonts::FontChooser;
pub use gallery::Gallery;
pub use guide::GuidePage;
pub use help::HelpPage;
pub use menu::Menu;
pub use name::NameDialog;
pub use overlay::{Overlay, Place, Request};
pub use painting::Painting;
pub use prompt::Prompt;
pub use question::Question;
pub use records::{RecordsPage, RecordsTab};
pub use replay::ReplayBar;
pub use size::SizeChooser;
pub use stack::Stack;
