//! The games: which one is in play, how new ones are dealt, and all that goes on in one.

mod active;
mod animation;
mod board;
mod dealer;
mod discarded;
mod draft;
mod drill;
mod focus;
mod in_play;
mod kind;
mod plans;
mod playback;
pub mod scripts;
mod starts;
mod study;
mod tracked;
mod tuition;
mod tutor;
mod verdict;

pub use active::ActiveGame;
pub use animation::FRAME;
pub use board::Board;
#[cfg(test)]
pub use board::CELEBRATION;
pub use dealer::Dealer;
pub use draft::{Draft, REAL_SIDES, is_guided};
pub use drill::{Drill, WayBack};
pub use focus::Focus;
pub use in_play::Play;
pub use kind::GameKind;
pub use plans::Slip;
pub use starts::{EASY_LEVELS, Example};
pub use study::{Study, StudyAdvice};
pub use tutor::Lesson;
pub use verdict::ask_for_randomize;
