//! Solvers: from the stickers alone to a checked solution, or the reason why there is none.

mod check;
mod method;
mod pieces;
#[allow(dead_code, reason = "the solver of big cubes will use the rest")]
mod pruning;
#[cfg(test)]
mod samples;
mod short;
mod solution;
mod table;
mod two_phase;
mod watch;

pub use check::{check, check_with_names, place};
pub use short::scramble;
pub use solution::{Fault, Solution, SolveError, Stage, Step};
pub use table::Solver;
pub use watch::Watch;
