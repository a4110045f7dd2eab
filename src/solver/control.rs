//! Ties a search to the outside: another thread can follow it and call it off, and a cache can
//! keep its tables.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8};

use super::SolveError;

/// Where tables that take long to build are kept between runs. It may lose or damage anything.
#[derive(Clone, Copy, Debug)]
pub struct Cache {
    /// What was saved under a name, unless that is longer than so many bytes.
    pub load: fn(&str, usize) -> Option<Vec<u8>>,
    /// Takes the contents in parts.
    pub save: fn(&str, &[&[u8]]),
}

#[derive(Debug, Default)]
pub struct SearchControl {
    cancelled: AtomicBool,
    percent: AtomicU8,
    cache: Option<Cache>,
    #[cfg(test)]
    cancels_at: Option<u8>,
}

impl SearchControl {
    pub fn with_cache(cache: Cache) -> Self {
        Self { cache: Some(cache), ..Self::default() }
    }

    /// One that cancels itself when the search has come so far.
    #[cfg(test)]
    pub(super) fn cancelling_at(percent: u8) -> Self {
        Self { cancels_at: Some(percent), ..Self::default() }
    }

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
        #[cfg(test)]
        if self.cancels_at.is_some_and(|limit| percent >= limit) {
            self.cancel();
        }
        self.check_cancelled()
    }

    /// Like [`SearchControl::reached`] with nothing to report, and cheap enough for an inner loop.
    #[inline]
    pub(super) fn check_cancelled(&self) -> Result<(), SolveError> {
        if self.cancelled.load(Relaxed) { Err(SolveError::Cancelled) } else { Ok(()) }
    }

    pub(super) fn cache(&self) -> Option<Cache> {
        self.cache
    }
}
