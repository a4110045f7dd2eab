//! The review command.

use crate::cli::{TableOrJson, chosen_format};
use crate::config::{Invocation, Settings};
use crate::review::{self, Reconstruction, Review};
use crate::startup::position::Position;
use crate::startup::{Failure, report};
use crate::store::history;

pub fn run(invocation: &Invocation, settings: &Settings) -> Result<(), Failure> {
    let format = chosen_format(invocation)?;
    let solve = match invocation.replay {
        Some(number) => history::attempt(number).and_then(|one| Reconstruction::of_attempt(&one)),
        None => reconstruction(Position::new(invocation, settings)?),
    }?;
    let method = invocation.solver.as_deref().map(str::parse).transpose();
    let review = method.and_then(|method| Review::new(&solve, method));
    let review = review.map_err(|cause| format!("-solver: {cause}"))?;
    match format {
        TableOrJson::Json => report::print_bytes(&review::json(&solve, &review)),
        TableOrJson::Table => report::print(&review::table(&solve, &review)),
    }
}

/// The solve is `-moves` or, without that, the moves of a save.
fn reconstruction(position: Position) -> Result<Reconstruction, String> {
    let Position { log, mut typed, setup_length, times, .. } = position;
    let (size, turns) = (log.start.size(), typed.split_off(setup_length));
    let start = log.position().after(typed);
    if turns.is_empty() && !log.moves.is_empty() {
        let logged = log.moves.iter().map(|one| one.turn(size)).collect();
        return Reconstruction::new(log.start, logged, &[]);
    }
    if turns.is_empty() || start.is_solved() {
        let needs = "a review needs -replay N, or a scrambled start (-facelets, -seed, -load or a \
            link's setup) and its solve as -moves";
        return Err(needs.into());
    }
    Reconstruction::new(start, turns, &times)
}
