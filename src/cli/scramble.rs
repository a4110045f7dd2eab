//! The scramble command.

use crate::cli::help_given::HelpGiven;
use crate::cli::progress::ProgressLine;
use crate::config::{Invocation, Settings};
use crate::cube::Cube;
use crate::startup::{Failure, chosen_random, position, report, today};
use crate::{notation, solver};

const MOST_SCRAMBLES: usize = 1_000_000;

pub fn run(invocation: &Invocation, settings: &Settings) -> Result<(), Failure> {
    let mut random = chosen_random(invocation)?;
    let count = invocation.count.unwrap_or(1);
    if count > MOST_SCRAMBLES {
        return Err(format!("-count: {count} is over the limit of {MOST_SCRAMBLES}").into());
    }
    let (size, puzzle) = (settings.size, settings.puzzle());
    // A seed or a day names a position, to which the first scramble must lead whatever the size.
    let mut named = match (invocation.shuffle, invocation.stage, invocation.seed) {
        (None, None, Some(_)) => Some(Cube::scrambled(puzzle, &mut random)),
        _ => invocation.daily.then(|| solver::daily_position(today(), puzzle)),
    };
    // Backwards, a scramble is a solution.
    named.iter().for_each(|position| HelpGiven::default().note(position));
    let (mut progress, mut are_exact) = (ProgressLine::new(), true);
    for number in 1..=count {
        let label = &format!("scramble {number} of {count}");
        let turns = if let Some(turns) = invocation.shuffle {
            let shuffled = position::shuffled(puzzle, turns, &mut random)?;
            are_exact &= shuffled.is_exact;
            shuffled.turns
        } else if let Some(stage) = invocation.stage {
            let (_, drill) = position::drilled(settings, size, stage, &mut random)?;
            progress.follow(label, |control| solver::setup_for(&drill.cube, control))?
        } else if let Some(position) = named.take() {
            progress.follow(label, |control| solver::scramble_to_position(&position, control))?
        } else {
            progress.follow(label, |control| solver::scramble(puzzle, &mut random, control))?
        };
        report::print(&(notation::write(&turns, size) + "\n"))?;
    }
    if let Some(turns) = invocation.shuffle.filter(|_| !are_exact) {
        position::warn_of_inexact_shuffle(turns);
    }
    Ok(())
}
