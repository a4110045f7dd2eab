//! The scramble command.

use crate::cli::help_given::HelpGiven;
use crate::cli::progress::Progress;
use crate::config::{Invocation, Settings};
use crate::cube::Cube;
use crate::startup::{Failure, chosen_random, position, report, today};
use crate::{notation, solver};

const MOST_SCRAMBLES: usize = 1_000_000;

pub fn run(invocation: &Invocation, settings: &Settings) -> Result<(), Failure> {
    let mut random = chosen_random(invocation)?;
    let count = invocation.count.unwrap_or(1);
    if count > MOST_SCRAMBLES {
        return Err(Failure::Input(format!(
            "-count: {count} is over the limit of {MOST_SCRAMBLES}"
        )));
    }
    if let Some(turns) = invocation.shuffle {
        let mut are_exact = true;
        for _ in 0..count {
            let shuffled = position::shuffled(settings.puzzle(), turns, &mut random)?;
            are_exact &= shuffled.is_exact;
            report::print(&(notation::write(&shuffled.turns, settings.size) + "\n"))?;
        }
        if !are_exact {
            position::warn_of_inexact_shuffle(turns);
        }
        return Ok(());
    }
    let mut progress = Progress::new();
    let (size, puzzle) = (settings.size, settings.puzzle());
    if let Some(stage) = invocation.stage {
        for number in 1..=count {
            let (_, drill) = position::drilled(settings, size, stage, &mut random)?;
            let label = format!("scramble {number} of {count}");
            let turns = progress.follow(&label, |watch| solver::setup_for(&drill.cube, watch))?;
            report::print(&(notation::write(&turns, size) + "\n"))?;
        }
        return Ok(());
    }
    // A seed or a day names a position, to which the first scramble must lead whatever the size.
    let mut named = match invocation.seed {
        Some(_) => Some(Cube::scrambled(puzzle, &mut random)),
        None => invocation.daily.then(|| solver::daily_position(today(), puzzle)),
    };
    // Backwards, a scramble is a solution.
    named.iter().for_each(|position| HelpGiven::default().note(position));
    for number in 1..=count {
        let position = named.take();
        let turns =
            progress.follow(&format!("scramble {number} of {count}"), |watch| match &position {
                Some(position) => solver::scramble_to_position(position, watch),
                None => solver::scramble(puzzle, &mut random, watch),
            })?;
        report::print(&(notation::write(&turns, settings.size) + "\n"))?;
    }
    Ok(())
}
