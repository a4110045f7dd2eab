//! Runs the solver off the event loop.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::alarm::Bell;
use crate::app::Reply;
use crate::cube::Cube;
use crate::solver::{Solver, Watch};

struct Job {
    ticket: u64,
    solver: Solver,
    cube: Cube,
    watch: Arc<Watch>,
}

/// One thread for all searches, so that a run of cancelled ones cannot pile up.
pub struct Searcher {
    jobs: Sender<Job>,
    answers: Receiver<Reply>,
    watch: Arc<Watch>,
}

impl Searcher {
    pub fn start(bell: Bell) -> std::io::Result<Self> {
        let ((jobs, waiting), (answer, answers)) = (mpsc::channel(), mpsc::channel());
        thread::Builder::new().name("solver".to_owned()).spawn(move || {
            for Job { ticket, solver, cube, watch } in waiting {
                let result = solver.solve(&cube, &watch);
                if answer.send(Reply::Found { ticket, result }).is_ok() {
                    bell.ring();
                }
            }
        })?;
        Ok(Self { jobs, answers, watch: Arc::default() })
    }

    /// False if the thread is gone.
    pub fn search(&mut self, ticket: u64, solver: Solver, cube: Cube) -> bool {
        self.cancel();
        self.watch = Arc::default();
        self.jobs.send(Job { ticket, solver, cube, watch: Arc::clone(&self.watch) }).is_ok()
    }

    pub fn cancel(&self) {
        self.watch.cancel();
    }

    pub fn percent(&self) -> u8 {
        self.watch.percent()
    }

    pub fn answer(&self) -> Option<Reply> {
        self.answers.try_recv().ok()
    }
}
