//! The commands: where the pure core meets files, the terminal and the X server.

mod play;
mod position;
mod records;
mod report;
mod scramble;
mod settings;
mod show;
mod solve;

use crate::cube::Random;
pub use report::Failure;

/// A generator seeded by the operating system.
fn fresh_random() -> Result<Random, Failure> {
    let mut entropy = [0; 32];
    getrandom::fill(&mut entropy)
        .map_err(|error| Failure::Input(format!("cannot get random numbers: {error}")))?;
    Ok(Random::from_entropy(entropy))
}
