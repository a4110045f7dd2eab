//! The cubers' notations: text to turns and back.

mod comments;
mod cursor;
mod dialect;
mod error;
mod margins;
mod parser;
mod spelling;
#[cfg(test)]
mod tests;
mod token;
mod transform;
mod workload;

pub use comments::{Annotated, Comment};
pub use dialect::Dialect;
pub use error::ParseError;
pub use margins::may_hold_moves;
pub use parser::{parse, parse_annotated, parse_strict};
pub use spelling::{write, write_in};
pub use transform::{invert, mirror};
pub use workload::Workload;

/// The turns of a text in standard notation that is known to be good.
#[cfg(test)]
pub fn wca(text: &str, size: crate::cube::Size) -> Vec<crate::cube::Turn> {
    parse(text, Dialect::Wca, size).unwrap()
}
