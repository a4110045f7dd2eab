//! What the window and the other commands both start from: settings, the first position, the date
//! and chance; and how both report.

pub mod loading;
mod photos;
pub mod position;
pub mod report;
pub mod settings;
pub mod terminal;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
pub use report::Failure;

use crate::config::Invocation;
use crate::cube::Random;
use crate::solver::{Cache, SearchControl};
use crate::store::cache;

/// By UTC, so that everyone has the same daily puzzle at the same moment.
pub fn today() -> Date {
    TimeZone::UTC.to_datetime(Timestamp::now()).date()
}

/// A generator seeded by the operating system.
pub fn fresh_random() -> Result<Random, String> {
    let mut entropy = [0; 32];
    getrandom::fill(&mut entropy).map_err(|error| format!("cannot get random numbers: {error}"))?;
    Ok(Random::from_entropy(entropy))
}

/// The generator that `-seed` names; without the option, a fresh one.
pub fn chosen_random(invocation: &Invocation) -> Result<Random, String> {
    invocation.seed.map_or_else(fresh_random, |seed| Ok(Random::from_seed(seed)))
}

/// For a search that keeps its tables in the user's cache directory.
pub fn cached_control() -> SearchControl {
    SearchControl::with_cache(Cache { load: cache::load, save: cache::save })
}
