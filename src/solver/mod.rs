//! Solvers: from the stickers alone to a checked solution, or the reason why there is none.

mod blocks;
mod both_ends;
mod check;
mod control;
mod cores;
mod fair;
mod light_scramble;
mod method;
mod nearby;
mod pieces;
mod pruning;
#[cfg(test)]
pub mod samples;
mod scramble;
mod short;
mod shuffle;
mod solution;
mod syllabus;
mod table;
mod target;
mod two_phase;
mod wide;
mod wording;

pub use check::{
    Mend, check, check_with_names, fixed_centres, forced, is_possible, mends, place, scheme,
    turned_face,
};
pub use control::{Cache, SearchControl};
pub use fair::{daily_position, fair_position};
pub use method::drill::DrillPosition;
pub use method::guides::{Essay, EssayPictures, Problem};
pub use method::{Advice, Coach, Condition, Milestone, Milestones, Pace, StageStart};
pub use method::{Case, FirstColour, Outcome, Schedule, StageOutline, Written};
pub use scramble::{scramble, scramble_to_position, setup_for};
pub use shuffle::{MOST_TURNS as MOST_SHUFFLE_TURNS, Shuffled, shuffle};
pub use solution::{Fault, Solution, SolveError, Stage, Step};
pub use syllabus::Syllabus;
pub use table::Solver;
pub use target::in_colours_of;
pub use wording::{ColourPhrase, TurnGroup, capitalised, piece_name};
