//! The cubers' notations: text to turns and back.

mod dialect;

pub use dialect::Dialect;
