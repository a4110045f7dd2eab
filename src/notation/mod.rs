//! The cubers' notations: text to turns and back.

mod cursor;
mod dialect;
mod error;
mod parser;
mod spelling;
#[cfg(test)]
mod tests;
mod token;
mod workload;

pub use dialect::Dialect;
pub use error::ParseError;
pub use parser::parse;
pub use spelling::{write, write_in};
pub use workload::Workload;
