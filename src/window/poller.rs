//! Sleeping until the server, a thread or the clock has something to say; and ending on a signal.

use std::io::{
    Read, Write, {self},
};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::net::{Shutdown, shutdown};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

pub struct Poller {
    server: Arc<OwnedFd>,
    wakings: UnixStream,
    waker: Waker,
    /// The signal that asked us to end.
    signal: Arc<OnceLock<i32>>,
}

/// Wakes the event loop from another thread.
#[derive(Clone)]
pub struct Waker(Arc<UnixStream>);

impl Waker {
    pub fn wake(&self) {
        // A full socket will wake it anyway.
        let _ = (&*self.0).write(&[0]);
    }
}

impl Poller {
    /// A signal cuts the connection to the server. That ends the event loop even while it waits for
    /// a server that has stopped answering.
    pub fn new(server: BorrowedFd) -> io::Result<Self> {
        let (wakings, waker) = UnixStream::pair()?;
        wakings.set_nonblocking(true)?;
        waker.set_nonblocking(true)?;
        // A file size limit must fail the write, not end the game.
        flag::register(SIGXFSZ, Arc::<AtomicBool>::default())?;
        let ignored = ignored_signals();
        let endings =
            [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|ending| ignored >> (ending - 1) & 1 == 0);
        let mut signals = Signals::new(endings)?;
        let (server, signal) = (Arc::new(server.try_clone_to_owned()?), Arc::new(OnceLock::new()));
        let poller = Self {
            server: Arc::clone(&server),
            wakings,
            waker: Waker(Arc::new(waker)),
            signal: Arc::clone(&signal),
        };
        thread::Builder::new().name("signals".to_owned()).spawn(move || {
            for caught in signals.forever() {
                signal.get_or_init(|| caught);
                // It fails only if the connection is gone already.
                let _ = shutdown(&server, Shutdown::Both);
            }
        })?;
        Ok(poller)
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Ends the process by the signal that was caught, if one was, so that the parent sees why.
    pub fn obey_signal(&self) {
        if let Some(&signal) = self.signal.get() {
            // Failing that, we exit in the ordinary way.
            let _ = low_level::emulate_default_handler(signal);
        }
    }

    /// May return early; the caller looks at everything again anyway.
    pub fn sleep(&self, most: Option<Duration>) {
        let timeout = most.and_then(|most| Timespec::try_from(most).ok());
        let mut watched = [self.server.as_fd(), self.wakings.as_fd()]
            .map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
        if poll(&mut watched, timeout.as_ref()).is_ok() && !watched[1].revents().is_empty() {
            let _ = (&self.wakings).read(&mut [0; 64]);
        }
    }
}

/// A bit for each signal that we were started to ignore, as by `nohup`. Only Linux tells safely.
fn ignored_signals() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0)
}
