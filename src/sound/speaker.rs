//! The audio thread: opens the device when there is something to hear, and closes it again.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use rodio::cpal::ErrorKind;
use rodio::{DeviceSinkBuilder, DeviceSinkError};

use super::Warn;
use super::clip::Clip;
use super::voice::Voice;

/// How long the device stays open after a sound, and how long a missing one is left in peace.
const LINGER: Duration = Duration::from_secs(2);

pub fn start(file: Option<PathBuf>, warn: Warn, moves: Receiver<()>) {
    let unused = Arc::new(Mutex::new(Some(warn)));
    let warn_once = move |message| {
        if let Some(warn) = unused.lock().ok().and_then(|mut warn| warn.take()) {
            warn(message);
        }
    };
    let for_thread = warn_once.clone();
    let thread = thread::Builder::new().name("sound".to_owned());
    if let Err(error) = thread.spawn(move || run(file.as_deref(), for_thread, &moves)) {
        warn_once(format!("no sound: {error}"));
    }
}

fn run(file: Option<&Path>, warn: impl Fn(String), moves: &Receiver<()>) {
    // ALSA would print several lines of its own about a missing device.
    #[cfg(target_os = "linux")]
    let _captured = alsa::Output::local_error_handler();

    let chosen = file.and_then(|path| {
        let unplayable = |cause| format!("cannot play {path:?}: {cause}; using the built-in sound");
        Clip::load(path).map_err(|cause| warn(unplayable(cause))).ok()
    });
    let clip = Arc::new(chosen.unwrap_or_else(Clip::built_in));

    let mut failed_at: Option<Instant> = None;
    while moves.recv().is_ok() {
        if failed_at.is_none_or(|then| then.elapsed() > LINGER)
            && play_until_idle(&clip, moves).is_err()
        {
            warn("no sound: cannot open the audio device".to_owned());
            failed_at = Some(Instant::now());
        }
    }
}

/// Plays one move, and those that follow soon enough.
fn play_until_idle(clip: &Arc<Clip>, moves: &Receiver<()>) -> Result<(), DeviceSinkError> {
    let is_broken = Arc::new(AtomicBool::new(false));
    let breaks = Arc::clone(&is_broken);
    let mut device = DeviceSinkBuilder::from_default_device()?
        .with_error_callback(move |error| {
            use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
            let plays_on = matches!(error.kind(), Xrun | DeviceChanged | RealtimeDenied);
            breaks.fetch_or(!plays_on, Ordering::Relaxed);
        })
        .open_stream()?;
    device.log_on_drop(false);

    let (voice, cue) = Voice::new(Arc::clone(clip));
    device.mixer().add(voice);
    loop {
        cue.give();
        let moved = moves.recv_timeout(clip.duration() + LINGER).is_ok();
        // After a device is unplugged, the next move opens whichever is the default then.
        if !moved || is_broken.load(Ordering::Relaxed) {
            return Ok(());
        }
    }
}
