//! Runs the solver off the event loop.

use std::sync::Arc;
use std::sync::mpsc::{
    Receiver, Sender, {self},
};
use std::thread;

use super::poller::Waker;
use crate::app::{Reply, SearchTask};
use crate::solver::SearchControl;
use crate::startup::cached_control;

struct SearchOrder {
    ticket: u64,
    task: SearchTask,
    control: Arc<SearchControl>,
}

/// One thread for all searches, so that a run of cancelled ones cannot pile up.
pub struct Searcher {
    jobs: Sender<SearchOrder>,
    answers: Receiver<Reply>,
    control: Arc<SearchControl>,
}

impl Searcher {
    pub fn start(waker: Waker) -> std::io::Result<Self> {
        let ((jobs, waiting), (answer, answers)) = (mpsc::channel(), mpsc::channel());
        thread::Builder::new().name("solver".to_owned()).spawn(move || {
            for SearchOrder { ticket, task, control } in waiting {
                let result = task.run(&control);
                if answer.send(Reply::Found { ticket, result }).is_ok() {
                    waker.wake();
                }
            }
        })?;
        Ok(Self { jobs, answers, control: Arc::default() })
    }

    /// False if the thread is gone.
    pub fn search(&mut self, ticket: u64, task: SearchTask) -> bool {
        self.cancel();
        self.control = Arc::new(cached_control());
        self.jobs.send(SearchOrder { ticket, task, control: Arc::clone(&self.control) }).is_ok()
    }

    pub fn cancel(&self) {
        self.control.cancel();
    }

    pub fn percent(&self) -> u8 {
        self.control.percent()
    }

    pub fn answer(&self) -> Option<Reply> {
        self.answers.try_recv().ok()
    }
}
