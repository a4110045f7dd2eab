//! The move sound. Builds without the `sound` feature get a player that only says so.

#[cfg(feature = "sound")]
mod au;
#[cfg(feature = "sound")]
mod clip;
#[cfg(feature = "sound")]
mod encoding;
#[cfg(feature = "sound")]
mod file;
mod request;
#[cfg(feature = "sound")]
mod speaker;
#[cfg(feature = "sound")]
mod voice;
#[cfg(feature = "sound")]
mod wav;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Sender;

use request::{SoundReport, SoundRequest};

const NO_THREAD: &str = if cfg!(feature = "sound") {
    "no sound: cannot start a thread for it"
} else {
    "this xrubik was built without sound"
};

/// Plays the move sound on a thread of its own, which starts when it is first needed and is never
/// waited for: a stuck device can hold up neither the game nor its exit.
pub struct Player {
    file: Option<PathBuf>,
    report: SoundReport,
    /// The thread ends when this is dropped.
    requests: Option<Arc<Sender<SoundRequest>>>,
}

impl Player {
    /// Without a file, the sound is the built-in one. `report` is called, on any
    /// thread, with all that a try found wrong. Only `check` makes it repeat a trouble.
    pub fn new(
        file: Option<PathBuf>,
        report: impl Fn(Vec<String>) + Send + Sync + 'static,
    ) -> Self {
        Self { file, report: Arc::new(report), requests: None }
    }

    pub fn play(&mut self) {
        self.send(SoundRequest::Play);
    }

    /// Finds out, in silence, whether there will be anything to hear.
    pub fn check(&mut self) {
        self.send(SoundRequest::Check);
    }

    fn send(&mut self, request: SoundRequest) {
        let is_first = self.requests.is_none();
        let report = &self.report;
        let requests = self.requests.get_or_insert_with(|| start(self.file.take(), report.clone()));
        if requests.send(request).is_err() && (is_first || request == SoundRequest::Check) {
            report(vec![NO_THREAD.to_owned()]);
        }
    }
}

#[cfg(feature = "sound")]
use speaker::start;

#[cfg(not(feature = "sound"))]
fn start(_: Option<PathBuf>, _: SoundReport) -> Arc<Sender<SoundRequest>> {
    Arc::new(std::sync::mpsc::channel().0)
}
