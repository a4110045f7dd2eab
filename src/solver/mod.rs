//! Solvers: from the stickers alone to a checked solution, or the reason why there is none.

mod blocks;
mod check;
mod method;
mod pieces;
mod pruning;
#[cfg(test)]
mod samples;
mod scramble;
mod short;
mod solution;
mod table;
mod two_phase;
mod watch;
mod wide;

pub use check::{check, check_with_names, place};
pub use scramble::{scramble, scramble_to_position};
pub use solution::{Fault, Solution, SolveError, Stage, Step};
pub use table::Solver;
pub use watch::{Cache, Watch};
