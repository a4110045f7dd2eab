//! Finished attempts, summed up, ranked and printed.

pub mod attempts;
mod columns;
pub mod daily;
mod holders;
mod listing;
pub mod name;
mod overview;
mod ranking;
mod ranking_listing;
#[cfg(test)]
pub mod samples;
pub mod scores;
mod statistics;
mod trend;
mod verdict;

pub use columns::clock;
pub use holders::Holder;
pub use listing::{csv, json, note, table, why_untimed};
pub use overview::{Overview, OwnGames};
pub use ranking::{Category, Measure, Placing, Ranking};
pub use ranking_listing::{ranking_json, ranking_table};
pub use statistics::enter;
pub use trend::Trend;
pub use verdict::{Place, Verdict};
