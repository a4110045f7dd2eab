//! What comes up over the game for a while: menus, dialogs, pages, the prompt and painting.
//!
//! They form a stack, and the top one takes the input. Each owns its state, works on the game
//! through the `Model`, and says by a `Response` what is to become of it.

mod about;
mod courses;
mod dialog;
mod files;
mod fonts;
mod gallery;
mod guide;
mod help;
mod kept;
mod menu;
mod name;
mod overlay;
mod painting;
mod prompt;
mod question;
mod real_cube;
mod records;
mod replay;
mod review;
mod size;
mod stack;

pub use about::About;
pub use courses::CoursesPage;
pub use files::{FileAction, FileChooser};
pub use fonts::FontChooser;
pub use gallery::Gallery;
pub use guide::GuidePage;
pub use help::HelpPage;
pub use kept::KeptGamesPage;
pub use menu::Menu;
pub use name::NameDialog;
pub use overlay::{Overlay, Placement, Response};
pub use painting::Painting;
pub use prompt::Prompt;
pub use question::Question;
pub use real_cube::RealCubePage;
pub use records::RecordsPage;
pub use replay::ReplayBar;
pub use review::ReviewPanel;
pub use size::SizeChooser;
pub use stack::Stack;
