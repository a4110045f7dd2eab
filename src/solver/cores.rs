//! The threads that a search spreads over.
//!
//! Work is cut into pieces of fixed sizes, whose results are taken in order. So an answer does not
//! depend on the number of cores.

use rayon::ThreadPoolBuilder;

use super::SolveError;

/// The searches have too few pieces of work at a time to keep more busy.
const MOST_THREADS: usize = 8;

/// Runs `search` with threads of its own for rayon, which end with it.
pub fn on_all_cores<T: Send>(
    search: impl FnOnce() -> Result<T, SolveError> + Send,
) -> Result<T, SolveError> {
    if rayon::current_thread_index().is_some() {
        return search();
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let pool = ThreadPoolBuilder::new().num_threads(cores.min(MOST_THREADS)).build();
    // Where no thread can be started, this one does all the work.
    let pool =
        pool.or_else(|_| ThreadPoolBuilder::new().num_threads(1).use_current_thread().build());
    pool.map_err(|_| SolveError::Stuck)?.install(search)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Puzzle, Random};
    use crate::solver::{Solver, samples};

    #[test]
    fn a_position_gets_the_same_answer_on_any_number_of_cores() {
        for (solver, size) in [(Solver::Short, "3"), (Solver::Short, "5"), (Solver::Wide, "4")] {
            let cube = Cube::scrambled(Puzzle::of(size), &mut Random::from_seed(6));
            let [alone, shared] = [1, 5].map(|threads| {
                let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
                pool.install(|| samples::solve(solver, &cube))
            });
            assert_eq!(alone, shared, "{size}");
        }
    }
}
