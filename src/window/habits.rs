//! Reads a player's solves back from the history, to find their habits.

use crate::cube::Puzzle;
use crate::records::attempts::Entry;
use crate::records::name;
use crate::review::{Habits, HumanMethod, Reconstruction};
use crate::store::{history, session};

/// What is wrong with the history is said when the records are read.
pub fn read(user: &str, puzzle: Puzzle) -> Option<Habits> {
    HumanMethod::suiting(puzzle).first()?;
    let (user, listing) = (name::safe(user), session::complete(history::listing().ok()?));
    let counts = |entry: &Entry| {
        entry.is_in_session() && entry.is_finished() && entry.puzzle == puzzle && entry.user == user
    };
    let mut numbers: Vec<usize> =
        listing.entries.into_iter().filter(counts).map(|one| one.number).collect();
    numbers.sort_unstable();
    Habits::new(numbers.len(), |range, visit| {
        let _ = history::visit_attempts(&numbers[range], |attempt| {
            Reconstruction::of_attempt(&attempt).into_iter().for_each(&mut *visit);
        });
    })
}
