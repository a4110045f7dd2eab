//! What the tests share.

mod desk;
mod game;
mod home;
mod waiting;
pub mod window;

pub use desk::Desk;
pub use game::{ARROWS, COLOURS, Game, Row, rows};
pub use home::{Home, Outcome, XRUBIK, data};
pub use waiting::{Process, eventually, in_time, run, succeed, until};
