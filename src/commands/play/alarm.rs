//! Sleeping until the server, a thread, a signal or the clock has something to say.

use std::io::{self, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::{flag, low_level};

pub struct Alarm {
    rings: UnixStream,
    bell: Bell,
    /// The signal that asked us to end, or 0.
    signal: Arc<AtomicUsize>,
}

/// Wakes the event loop from another thread.
#[derive(Clone)]
pub struct Bell(Arc<UnixStream>);

impl Bell {
    pub fn ring(&self) {
        // A full socket is ringing already.
        let _ = (&*self.0).write(&[0]);
    }
}

impl Alarm {
    pub fn new() -> io::Result<Self> {
        let (rings, bell) = UnixStream::pair()?;
        rings.set_nonblocking(true)?;
        bell.set_nonblocking(true)?;
        let (signal, ignored) = (Arc::default(), ignored_signals());
        for ending in
            [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|ending| ignored >> (ending - 1) & 1 == 0)
        {
            flag::register_usize(ending, Arc::clone(&signal), ending as usize)?;
            low_level::pipe::register(ending, bell.try_clone()?)?;
        }
        // A file size limit must fail the write, not end the game.
        flag::register(SIGXFSZ, Arc::<AtomicBool>::default())?;
        Ok(Self { rings, bell: Bell(Arc::new(bell)), signal })
    }

    pub fn bell(&self) -> Bell {
        self.bell.clone()
    }

    pub fn is_signalled(&self) -> bool {
        self.signal.load(Ordering::SeqCst) != 0
    }

    /// Ends the process by the signal that was caught, if one was, so that the parent sees why.
    pub fn obey_signal(&self) {
        if self.is_signalled() {
            // Failing that, we exit in the ordinary way.
            let _ = low_level::emulate_default_handler(self.signal.load(Ordering::SeqCst) as i32);
        }
    }

    /// May return early; the caller looks at everything again anyway.
    pub fn sleep(&self, socket: BorrowedFd, most: Option<Duration>) {
        let timeout = most.and_then(|most| Timespec::try_from(most).ok());
        let mut watched =
            [socket, self.rings.as_fd()].map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
        if poll(&mut watched, timeout.as_ref()).is_ok() && !watched[1].revents().is_empty() {
            let _ = (&self.rings).read(&mut [0; 64]);
        }
    }
}

/// A bit for each signal that we were started to ignore, as by `nohup`. Only Linux tells safely.
fn ignored_signals() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0)
}
