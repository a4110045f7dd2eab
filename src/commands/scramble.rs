//! The scramble command.

use super::progress::Progress;
use super::{Failure, chosen_random, position, report};
use crate::config::{Invocation, Settings};
use crate::{notation, solver};

pub fn run(invocation: &Invocation, settings: &Settings) -> Result<(), Failure> {
    let mut random = chosen_random(invocation)?;
    let count = invocation.count.unwrap_or(1);
    if let Some(turns) = invocation.shuffle {
        let mut are_exact = true;
        for _ in 0..count {
            let shuffled = position::shuffled(settings.size, settings.orient, turns, &mut random)?;
            are_exact &= shuffled.is_exact;
            report::print(&(notation::write(&shuffled.turns, settings.size) + "\n"))?;
        }
        if !are_exact {
            position::warn_of_inexact_shuffle(turns);
        }
        return Ok(());
    }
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
