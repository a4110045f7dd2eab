//! A sound in memory.

use std::time::Duration;

use rodio::{ChannelCount, SampleRate};

/// A longer sound is cut short.
const LONGEST_SECONDS: usize = 10;

#[derive(Debug)]
pub struct Clip {
    pub channels: ChannelCount,
    pub rate: SampleRate,
    /// Whole frames, from -1 to 1.
    pub samples: Vec<f32>,
}

impl Clip {
    pub fn new(
        channels: u32,
        rate: u32,
        samples: impl Iterator<Item = f32>,
    ) -> Result<Self, String> {
        let channels = ChannelCount::new(channels as u16)
            .filter(|_| channels <= 8)
            .ok_or_else(|| format!("it has {channels} channels"))?;
        let rate = SampleRate::new(rate)
            .filter(|_| (1000..=384_000).contains(&rate))
            .ok_or_else(|| format!("it has {rate} samples a second"))?;
        let per_frame = usize::from(channels.get());
        let bounded = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
        let most = LONGEST_SECONDS * rate.get() as usize * per_frame;
        let mut samples: Vec<f32> = samples.take(most).map(bounded).collect();
        samples.truncate(samples.len() / per_frame * per_frame);
        if samples.is_empty() {
            return Err("it holds no sound".to_owned());
        }
        Ok(Self { channels, rate, samples })
    }

    pub fn frames(&self) -> usize {
        self.samples.len() / usize::from(self.channels.get())
    }

    pub fn duration(&self) -> Duration {
        Duration::from_secs(self.frames() as u64) / self.rate.get()
    }
}
