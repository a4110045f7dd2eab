//! A method to read without a scramble, made from the solver's own recipes.
//!
//! A [`Document`] has no layout: the window, [`text`] and [`html`] each give it theirs.

mod cases;
mod document;
mod essays;
mod exercises;
pub mod html;
pub mod lesson;
mod method;
#[cfg(test)]
mod tests;
pub mod text;
mod turns;
mod vocabulary;

pub use document::{Block, CaseCard, Document, Exercise, Figure, SummaryStage};
pub use method::method;
pub use turns::notation;
