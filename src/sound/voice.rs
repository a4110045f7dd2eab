//! An endless source that plays a clip on cue. It never overlaps itself, so it cannot get louder.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use super::clip::Clip;

/// A new move restarts a clip only after this long, which lets the built-in sound's click be heard.
const HOLD_MILLIS: usize = 80;
/// Cutting a clip off without a fade would crackle.
const FADE_MILLIS: usize = 5;

/// Asks for the clip. Cues given before it can start again count as one.
pub struct VoiceControl(Arc<AtomicBool>);

impl VoiceControl {
    pub fn give(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

pub struct Voice {
    clip: Arc<Clip>,
    cued: Arc<AtomicBool>,
    /// The clip's next frame; at its end, silence.
    frame: usize,
    channel: usize,
    /// The frames left until a restart.
    fading: Option<usize>,
    hold_frames: usize,
    fade_frames: usize,
}

impl Voice {
    pub fn new(clip: Arc<Clip>) -> (Self, VoiceControl) {
        let cued = Arc::new(AtomicBool::new(false));
        let frames_in = |millis: usize| (clip.rate.get() as usize * millis).div_ceil(1000);
        let voice = Self {
            cued: Arc::clone(&cued),
            frame: clip.frames(),
            channel: 0,
            fading: None,
            hold_frames: frames_in(HOLD_MILLIS),
            fade_frames: frames_in(FADE_MILLIS),
            clip,
        };
        (voice, VoiceControl(cued))
    }

    fn next_frame(&mut self) {
        self.frame = self.clip.frames().min(self.frame + 1);
        let has_ended = self.frame == self.clip.frames();
        self.fading = match self.fading {
            Some(left) => Some(left - 1),
            None if !self.cued.load(Ordering::Relaxed) => None,
            None if has_ended => Some(0),
            None => (self.frame >= self.hold_frames).then_some(self.fade_frames),
        };
        if self.fading == Some(0) {
            self.cued.store(false, Ordering::Relaxed);
            (self.frame, self.fading) = (0, None);
        }
    }
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.channel == 0 {
            self.next_frame();
        }
        let channels = usize::from(self.clip.channels.get());
        let sample = self.clip.samples.get(self.frame * channels + self.channel).unwrap_or(&0.0);
        self.channel = (self.channel + 1) % channels;
        Some(sample * self.fading.map_or(1.0, |left| left as f32 / self.fade_frames as f32))
    }
}

impl Source for Voice {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.clip.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.clip.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A second of full scale, positive on the left and negative on the right, a frame a millisecond.
    fn loud() -> (Voice, VoiceControl) {
        let samples = [1.0, -1.0].into_iter().cycle().take(2000);
        Voice::new(Arc::new(Clip::new(2, 1000, samples).unwrap()))
    }

    #[test]
    fn a_burst_of_cues_plays_the_clip_once_between_silences() {
        let (mut voice, cue) = loud();
        assert!(voice.by_ref().take(100).all(|sample| sample == 0.0));
        (0..50).for_each(|_| cue.give());
        let heard: Vec<f32> = voice.by_ref().take(2000).collect();
        assert_eq!(heard, voice.clip.samples);
        assert!(voice.take(5000).all(|sample| sample == 0.0));
    }

    #[test]
    fn steady_cues_restart_the_clip_after_a_fade_and_leave_no_backlog() {
        let (mut voice, cue) = loud();
        let mut left = Vec::new();
        for _ in 0..10 * (HOLD_MILLIS + FADE_MILLIS) {
            cue.give();
            let frame = [voice.next().unwrap(), voice.next().unwrap()];
            assert_eq!(frame[0], -frame[1]);
            left.push(frame[0]);
        }
        for restart in left.chunks(HOLD_MILLIS + FADE_MILLIS) {
            assert!(restart[..HOLD_MILLIS].iter().all(|&sample| sample == 1.0));
            assert_eq!(restart[HOLD_MILLIS..], [1.0, 0.8, 0.6, 0.4, 0.2]);
        }
        assert!(voice.skip(2000).take(5000).all(|sample| sample == 0.0));
    }
}
