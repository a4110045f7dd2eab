//! The audio thread: opens the device when there is something to hear, and closes it again.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use rodio::cpal::ErrorKind;
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink};

use super::clip::Clip;
use super::file;
use super::request::{SoundReport, SoundRequest};
use super::voice::{Voice, VoiceControl};

/// How long the device stays open after a sound, and how long after a failure it is tried again.
const LINGER: Duration = Duration::from_secs(2);
/// How long a stream may fail on end. PulseAudio's ALSA plugin answers EIO until the server has
/// told it the time, which takes some 15 ms on an idle machine.
const PATIENCE: Duration = Duration::from_secs(1);
/// Errors further apart than this are not one failure.
const RECOVERED_AFTER: Duration = Duration::from_millis(250);
/// A stream retries at once after an error, and would take a whole core.
const RETRY_PAUSE: Duration = Duration::from_millis(2);

/// If the thread cannot be started, sending fails.
pub fn start(path: Option<PathBuf>, report: SoundReport) -> Arc<Sender<SoundRequest>> {
    let (sender, requests) = mpsc::channel();
    let sender = Arc::new(sender);
    let to_self = Arc::downgrade(&sender);
    let run = move || {
        // ALSA would print several lines of its own about a missing device.
        #[cfg(target_os = "linux")]
        let _captured = alsa::Output::local_error_handler();
        Speaker::new(path, report, to_self).run(&requests);
    };
    let _ = thread::Builder::new().name("sound".to_owned()).spawn(run);
    sender
}

struct Speaker {
    clip: Arc<Clip>,
    /// Why the user's file is not the clip.
    file_trouble: Option<String>,
    device: Option<Device>,
    /// When the device last failed, and how.
    failure: Option<(Instant, &'static str)>,
    report: SoundReport,
    reported: Vec<String>,
    to_self: Weak<Sender<SoundRequest>>,
}

struct Device {
    _stream: MixerDeviceSink,
    cue: VoiceControl,
    is_broken: Arc<AtomicBool>,
}

impl Speaker {
    fn new(
        path: Option<PathBuf>,
        report: SoundReport,
        to_self: Weak<Sender<SoundRequest>>,
    ) -> Self {
        let mut file_trouble = None;
        let chosen = path.and_then(|path| {
            let unplayable =
                |cause| format!("cannot play {path:?}: {cause}; using the built-in sound");
            file::load(&path).map_err(|cause| file_trouble = Some(unplayable(cause))).ok()
        });
        let clip = Arc::new(chosen.unwrap_or_else(file::built_in));
        Self {
            clip,
            file_trouble,
            device: None,
            failure: None,
            report,
            reported: Vec::new(),
            to_self,
        }
    }

    fn run(mut self, requests: &Receiver<SoundRequest>) {
        loop {
            let request = match self.device {
                Some(_) => requests.recv_timeout(self.clip.duration() + LINGER).ok(),
                None => requests.recv().ok(),
            };
            match request {
                Some(request) => self.serve(request),
                None if self.device.is_some() => self.device = None,
                None => return,
            }
        }
    }

    fn serve(&mut self, request: SoundRequest) {
        // A failed stream retries for as long as it is open.
        if self.device.take_if(|device| device.is_broken.load(Ordering::Relaxed)).is_some() {
            self.failure = Some((Instant::now(), "no sound: the audio device has stopped working"));
        }
        let may_open = match request {
            SoundRequest::Play => self.failure.is_none_or(|(when, _)| when.elapsed() > LINGER),
            SoundRequest::Check => true,
            SoundRequest::Close => false,
        };
        if may_open && self.device.is_none() {
            self.device = self.open().ok();
            let failure = (Instant::now(), "no sound: cannot open the audio device");
            self.failure = self.device.is_none().then_some(failure);
        }
        if let (SoundRequest::Play, Some(device)) = (request, &self.device) {
            device.cue.give();
        }
        self.report_troubles(request == SoundRequest::Check);
    }

    fn report_troubles(&mut self, again: bool) {
        if again {
            self.reported.clear();
        }
        let device_trouble = self.failure.map(|(_, trouble)| trouble.to_owned());
        let troubles = self.file_trouble.clone().into_iter().chain(device_trouble);
        let news: Vec<String> = troubles.filter(|one| !self.reported.contains(one)).collect();
        if !news.is_empty() {
            self.reported.extend(news.clone());
            (self.report)(news);
        }
    }

    /// Opens whichever device is the default now.
    fn open(&self) -> Result<Device, DeviceSinkError> {
        let is_broken = Arc::new(AtomicBool::new(false));
        let (broken, to_speaker) = (Arc::clone(&is_broken), self.to_self.clone());
        let mut errors = StreamErrors::default();
        let mut stream = DeviceSinkBuilder::from_default_device()?
            .with_error_callback(move |error| {
                if errors.is_fatal(error.kind())
                    && !broken.swap(true, Ordering::Relaxed)
                    && let Some(to_speaker) = to_speaker.upgrade()
                {
                    // It fails only while the program is ending.
                    let _ = to_speaker.send(SoundRequest::Close);
                }
            })
            .open_stream()?;
        stream.log_on_drop(false);
        let (voice, cue) = Voice::new(Arc::clone(&self.clip));
        stream.mixer().add(voice);
        Ok(Device { _stream: stream, cue, is_broken })
    }
}

/// Tells a stream that is dead from one that is only starting or stumbling.
#[derive(Clone, Default)]
struct StreamErrors {
    /// The times of the first and the last error of the latest failure.
    failure: Option<(Instant, Instant)>,
}

impl StreamErrors {
    /// Called on the stream's thread, which it holds back from retrying too soon.
    fn is_fatal(&mut self, kind: ErrorKind) -> bool {
        match kind {
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => false,
            ErrorKind::DeviceNotAvailable => true,
            _ => {
                let now = Instant::now();
                let going_on = self.failure.filter(|&(_, last)| now - last < RECOVERED_AFTER);
                let first = going_on.map_or(now, |(first, _)| first);
                self.failure = Some((first, now));
                thread::sleep(RETRY_PAUSE);
                now - first > PATIENCE
            }
        }
    }
}
