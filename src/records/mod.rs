//! Finished attempts, summed up, ranked and printed.

pub mod attempts;
mod category;
mod columns;
pub mod daily;
mod hiding;
mod holders;
mod listing;
pub mod name;
pub mod overall;
mod overview;
pub mod parcel;
mod ranking;
mod ranking_listing;
pub mod rivalry;
#[cfg(test)]
pub mod samples;
pub mod scores;
mod statistics;
pub mod strikes;
mod trend;
mod venue;
mod verdict;

pub use category::Category;
pub use columns::{clock, columns};
pub use hiding::{HidingLine, session};
pub use holders::Holder;
pub use listing::{csv, json, note, table, why_untimed};
pub use overview::{Overview, OwnGames};
pub use ranking::{Measure, Placing, Ranking, Sieve};
pub use ranking_listing::{ranking_json, ranking_table, standings_table};
pub use statistics::{Bests, Timed, enter};
pub use trend::Trend;
pub use venue::Venue;
pub use verdict::{Place, Verdict};
