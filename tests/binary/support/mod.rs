//! What the tests share.

mod home;

pub use home::{Home, Outcome, XRUBIK, data};
