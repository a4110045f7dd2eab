//! A line on a terminal's stderr that shows how far a long search has come.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::solver::SearchControl;
use crate::startup::cached_control;

/// Work that is done sooner shows nothing.
const INTERVAL: Duration = Duration::from_millis(250);

pub struct ProgressLine {
    /// When to draw next; None if stderr is no terminal.
    due: Option<Instant>,
    is_shown: bool,
}

impl ProgressLine {
    pub fn new() -> Self {
        Self { due: io::stderr().is_terminal().then(|| Instant::now() + INTERVAL), is_shown: false }
    }

    /// Runs a search, on another thread if there is a line to keep up to date.
    pub fn follow<T: Send>(
        &mut self,
        label: &str,
        search: impl FnOnce(&SearchControl) -> T + Send,
    ) -> T {
        let control = &cached_control();
        let Some(mut due) = self.due else { return search(control) };
        let (alive, ended) = mpsc::channel::<()>();
        let outcome = thread::scope(|scope| {
            let searcher = scope.spawn(move || {
                let _hung_up_at_the_end = alive;
                search(control)
            });
            let wait = |due: Instant| due.saturating_duration_since(Instant::now());
            while ended.recv_timeout(wait(due)) == Err(RecvTimeoutError::Timeout) {
                self.draw(&format!("{label}: {}%", control.percent()));
                due = Instant::now() + INTERVAL;
            }
            searcher.join()
        });
        self.due = Some(due);
        // The result is about to be printed on the same line.
        if io::stdout().is_terminal() {
            self.erase();
        }
        outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn draw(&mut self, text: &str) {
        // Progress that cannot be shown is no reason to stop.
        let _ = io::stderr().write_all(format!("\r{text}\x1b[K").as_bytes());
        self.is_shown = !text.is_empty();
    }

    fn erase(&mut self) {
        if self.is_shown {
            self.draw("");
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.erase();
    }
}
