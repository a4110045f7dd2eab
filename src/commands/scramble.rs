//! The scramble command.

use super::progress::Progress;
use super::{Failure, fresh_random, report};
use crate::config::{Invocation, Settings};
use crate::cube::Random;
use crate::{notation, solver};

pub fn run(invocation: &Invocation, settings: &Settings) -> Result<(), Failure> {
    let mut random =
        invocation.seed.map_or_else(fresh_random, |seed| Ok(Random::from_seed(seed)))?;
    let count = invocation.count.unwrap_or(1);
    let mut progress = Progress::new();
    for number in 1..=count {
        // A seed names a position, to which its first scramble must lead whatever the size.
        let is_named = number == 1 && invocation.seed.is_some();
        let scramble = if is_named { solver::scramble_to_position } else { solver::scramble };
        let turns = progress.follow(&format!("scramble {number} of {count}"), |watch| {
            scramble(settings.size, settings.orient, &mut random, watch)
        })?;
        report::print(&(notation::write(&turns, settings.size) + "\n"))?;
    }
    Ok(())
}
