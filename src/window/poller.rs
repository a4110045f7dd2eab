//! Sleeping until the server, a thread or the clock has something to say; and ending on a signal.

use std::io::{self, Read, Write};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::net::{Shutdown, shutdown};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use crate::app::Reply;
use crate::startup::report;

pub struct Poller {
    server: Arc<OwnedFd>,
    wakings: UnixStream,
    mailbox: Mailbox,
    replies: Receiver<Reply>,
    /// The signal that asked us to end.
    signal: Arc<OnceLock<i32>>,
}

/// Takes replies from other threads to the event loop, and wakes that.
#[derive(Clone)]
pub struct Mailbox {
    replies: Sender<Reply>,
    bell: Arc<UnixStream>,
}

impl Mailbox {
    pub fn post(&self, reply: Reply) {
        // The loop may have ended, and a full socket will wake it anyway.
        let _ = self.replies.send(reply);
        let _ = (&*self.bell).write(&[0]);
    }

    /// It goes to stderr too.
    pub fn post_trouble(&self, trouble: String) {
        report::warn(&trouble);
        self.post(Reply::Trouble(trouble));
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
        let (to_loop, replies) = mpsc::channel();
        let poller = Self {
            server: Arc::clone(&server),
            wakings,
            mailbox: Mailbox { replies: to_loop, bell: Arc::new(waker) },
            replies,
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

    pub fn mailbox(&self) -> Mailbox {
        self.mailbox.clone()
    }

    pub fn take_reply(&self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }

    /// Ends the process by the signal that was caught, if one was, so that the parent sees why.
    pub fn obey_signal(&self) {
        if let Some(&signal) = self.signal.get() {
            // Failing that, we exit in the ordinary way.
            let _ = low_level::emulate_default_handler(signal);
        }
    }

    /// May return early. Says whether the time has passed with nothing to read.
    pub fn sleep(&self, most: Option<Duration>) -> bool {
        let timeout = most.and_then(|most| Timespec::try_from(most).ok());
        let mut watched = [self.server.as_fd(), self.wakings.as_fd()]
            .map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN));
        let ready = poll(&mut watched, timeout.as_ref());
        if !watched[1].revents().is_empty() {
            let _ = (&self.wakings).read(&mut [0; 64]);
        }
        ready == Ok(0)
    }
}

/// A bit for each signal that we were started to ignore, as by `nohup`. Only Linux tells safely.
fn ignored_signals() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0)
}
