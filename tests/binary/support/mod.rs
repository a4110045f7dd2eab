//! What the tests share.

mod desk;
mod game;
mod home;
pub mod window;

pub use desk::{Desk, Process, eventually, until};
pub use game::{ARROWS, COLOURS, Game, Row, rows};
pub use home::{Home, Outcome, XRUBIK, data};
