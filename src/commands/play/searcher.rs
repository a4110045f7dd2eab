//! Runs the solver off the event loop.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::poller::Waker;
use crate::app::{Reply, SearchTask};
use crate::commands::progress::cached_watch;
use crate::solver::Watch;

struct SearchOrder {
    ticket: u64,
    task: SearchTask,
    watch: Arc<Watch>,
}

/// One thread for all searches, so that a run of cancelled ones cannot pile up.
pub struct Searcher {
    jobs: Sender<SearchOrder>,
    answers: Receiver<Reply>,
    watch: Arc<Watch>,
}

impl Searcher {
    pub fn start(waker: Waker) -> std::io::Result<Self> {
        let ((jobs, waiting), (answer, answers)) = (mpsc::channel(), mpsc::channel());
        thread::Builder::new().name("solver".to_owned()).spawn(move || {
            for SearchOrder { ticket, task, watch } in waiting {
                let result = task.run(&watch);
                if answer.send(Reply::Found { ticket, result }).is_ok() {
                    waker.wake();
                }
            }
        })?;
        Ok(Self { jobs, answers, watch: Arc::default() })
    }

    /// False if the thread is gone.
    pub fn search(&mut self, ticket: u64, task: SearchTask) -> bool {
        self.cancel();
        self.watch = Arc::new(cached_watch());
        self.jobs.send(SearchOrder { ticket, task, watch: Arc::clone(&self.watch) }).is_ok()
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
