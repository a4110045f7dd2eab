//! What passes between the game and the audio thread.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundRequest {
    Play,
    /// Try the file and the device now, and report whatever is wrong even if that is no news.
    Check,
    /// From the device's own thread: the stream has failed.
    #[cfg(feature = "sound")]
    Close,
}

/// Takes everything that one try found wrong, a line for each trouble.
pub type SoundReport = std::sync::Arc<dyn Fn(Vec<String>) + Send + Sync>;
