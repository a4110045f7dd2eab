//! Solvers: from the stickers alone to a checked solution, or the reason why there is none.

mod blocks;
mod check;
mod fair;
mod holding;
mod method;
mod nearby;
mod pieces;
mod pruning;
#[cfg(test)]
mod samples;
mod scramble;
mod short;
mod shuffle;
mod solution;
mod syllabus;
mod table;
mod target;
mod two_phase;
mod watch;
mod wide;

pub use check::{check, check_with_names, place};
pub use fair::{daily_position, fair_position};
pub use method::{Case, Outcome, Schedule, StageOutline, Written, drill::Drill};
pub use scramble::{scramble, scramble_to_position};
pub use shuffle::{MOST_TURNS as MOST_SHUFFLE_TURNS, Shuffled, shuffle};
pub use solution::{Fault, Solution, SolveError, Stage, Step};
pub use syllabus::Syllabus;
pub use table::Solver;
pub use target::in_colours_of;
pub use watch::{Cache, Watch};
