//! Lets another thread follow a search and call it off.

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

use super::SolveError;

#[derive(Debug, Default)]
pub struct Watch {
    cancelled: AtomicBool,
    percent: AtomicU8,
}

impl Watch {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// A rough share of the work done, which never goes back.
    pub fn percent(&self) -> u8 {
        self.percent.load(Relaxed)
    }

    /// Called by the search at short intervals; it stops at the first error.
    pub(super) fn reached(&self, percent: u8) -> Result<(), SolveError> {
        self.percent.fetch_max(percent.min(100), Relaxed);
        if self.cancelled.load(Relaxed) { Err(SolveError::Cancelled) } else { Ok(()) }
    }
}
