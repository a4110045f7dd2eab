//! Runs slow work off the event loop.

use std::mem::{Discriminant, discriminant};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use super::poller::Mailbox;
use crate::app::{Answer, Reply, Task, Ticket};
use crate::solver::SearchControl;
use crate::startup::cached_control;

pub type Work = Box<dyn FnOnce(&SearchControl) -> Answer + Send>;
type Job = (Ticket, Work, Arc<SearchControl>);

/// One thread for all tasks of a kind, so that a run of cancelled ones cannot pile up.
struct Worker {
    kind: Discriminant<Task>,
    jobs: Sender<Job>,
    /// These two are of its latest task.
    ticket: Ticket,
    control: Arc<SearchControl>,
}

pub struct Workers {
    mailbox: Mailbox,
    /// Each is started by its first task.
    all: Vec<Worker>,
}

impl Workers {
    pub fn new(mailbox: Mailbox) -> Self {
        Self { mailbox, all: Vec::new() }
    }

    pub fn start(&mut self, ticket: Ticket, task: &Task, work: Work) -> io::Result<()> {
        let (kind, control) = (discriminant(task), Arc::new(cached_control()));
        let jobs = match self.all.iter().position(|worker| worker.kind == kind) {
            Some(index) => {
                let worker = self.all.swap_remove(index);
                worker.control.cancel();
                worker.jobs
            }
            None => self.spawn()?,
        };
        jobs.send((ticket, work, Arc::clone(&control)))
            .map_err(|_| io::Error::other("it has ended"))?;
        self.all.push(Worker { kind, jobs, ticket, control });
        Ok(())
    }

    fn spawn(&self) -> io::Result<Sender<Job>> {
        let ((jobs, waiting), mailbox) = (mpsc::channel::<Job>(), self.mailbox.clone());
        thread::Builder::new().name("worker".to_owned()).spawn(move || {
            for (ticket, work, control) in waiting {
                mailbox.post(Reply::Done(ticket, work(&control)));
            }
        })?;
        Ok(jobs)
    }

    pub fn cancel(&self, ticket: Ticket) {
        self.all.iter().filter(|one| one.ticket == ticket).for_each(|one| one.control.cancel());
    }

    /// Of the latest task of each kind.
    pub fn progress(&self) -> Vec<Reply> {
        self.all.iter().map(|one| Reply::Progress(one.ticket, one.control.percent())).collect()
    }
}
