//! The move sound. Builds without the `sound` feature get a player that only says so.

#[cfg(feature = "sound")]
mod au;
#[cfg(feature = "sound")]
mod clip;
#[cfg(feature = "sound")]
mod encoding;
#[cfg(feature = "sound")]
mod speaker;
#[cfg(feature = "sound")]
mod voice;
#[cfg(feature = "sound")]
mod wav;

use std::path::PathBuf;
use std::sync::mpsc::{self, SyncSender};

type Warn = Box<dyn Fn(String) + Send>;

/// Plays the move sound on a thread of its own, which starts at the first move and is never
/// waited for: a stuck device can hold up neither the game nor its exit.
pub struct Player {
    /// The sound file and the way to warn, until the thread takes them.
    unstarted: Option<(Option<PathBuf>, Warn)>,
    moves: Option<SyncSender<()>>,
}

impl Player {
    /// Without a file, the sound is the built-in one. `warn` is called at most once.
    pub fn new(file: Option<PathBuf>, warn: impl Fn(String) + Send + 'static) -> Self {
        Self { unstarted: Some((file, Box::new(warn))), moves: None }
    }

    pub fn play(&mut self) {
        if let Some((file, warn)) = self.unstarted.take() {
            let (sender, moves) = mpsc::sync_channel(1);
            start(file, warn, moves);
            self.moves = Some(sender);
        }
        if let Some(moves) = &self.moves {
            // If a move is waiting already, one sound will do for both.
            let _ = moves.try_send(());
        }
    }
}

#[cfg(feature = "sound")]
use speaker::start;

#[cfg(not(feature = "sound"))]
fn start(_: Option<PathBuf>, warn: Warn, _: mpsc::Receiver<()>) {
    warn("this xrubik was built without sound".to_owned());
}
