//! A sound in memory, from a WAV or Sun audio file.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use rodio::{ChannelCount, SampleRate};

use super::{au, wav};

const BUILT_IN: &[u8] = include_bytes!("../../sounds/move.wav");

/// What is kept of a longer sound, and read of a larger file.
const LONGEST_SECONDS: usize = 10;
const LARGEST: u64 = 1 << 25;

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

    pub fn built_in() -> Self {
        Self::decode(BUILT_IN).expect("the built-in sound is a valid WAV file")
    }

    pub fn load(path: &Path) -> Result<Self, String> {
        if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
            return Err("it is not a regular file".to_owned());
        }
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(LARGEST).read_to_end(&mut bytes));
        read.map_err(|error| error.to_string())?;
        Self::decode(&bytes)
    }

    fn decode(bytes: &[u8]) -> Result<Self, String> {
        if bytes.starts_with(au::MAGIC) {
            au::decode(bytes)
        } else if bytes.starts_with(wav::MAGIC) {
            wav::decode(bytes)
        } else {
            Err("it is neither a WAV nor a Sun .au file".to_owned())
        }
    }

    pub fn frames(&self) -> usize {
        self.samples.len() / usize::from(self.channels.get())
    }

    pub fn duration(&self) -> Duration {
        Duration::from_secs(self.frames() as u64) / self.rate.get()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_sound_is_short_and_soft_and_starts_and_ends_in_silence() {
        let clip = Clip::built_in();
        assert_eq!(clip.duration(), Duration::from_millis(130));
        let peak = clip.samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.2..0.5).contains(&peak), "{peak}");
        assert!(clip.samples[0].abs() < 0.001 && clip.samples[clip.frames() - 1].abs() < 0.001);
    }

    #[test]
    fn files_written_by_sox_give_the_tone_that_went_in() {
        let files: Vec<_> = fs::read_dir("tests/data/sounds").unwrap().flatten().collect();
        assert_eq!(files.len(), 9);
        for path in files.iter().map(fs::DirEntry::path) {
            // sox -D -r 8000 -c 2 -n FILE synth 16s sine 1000 vol 0.5
            let clip = Clip::load(&path).unwrap();
            assert_eq!((clip.channels.get(), clip.rate.get(), clip.frames()), (2, 8000, 16));
            for (index, sample) in clip.samples.iter().enumerate() {
                let tone = 0.5 * ((index / 2) as f32 * std::f32::consts::FRAC_PI_4).sin();
                assert!((sample - tone).abs() < 0.02, "{path:?} {index}");
            }
        }
    }

    #[test]
    fn a_wav_file_with_any_byte_of_its_header_wrong_is_played_or_refused() {
        let mut refused = 0;
        for at in 0..44 {
            for (value, width) in [(0, 1), (0, 4), (1, 1), (2, 1), (7, 1), (255, 1), (255, 4)] {
                let mut bytes = BUILT_IN[..1000].to_vec();
                bytes[at..at + width].fill(value);
                refused += usize::from(Clip::decode(&bytes).is_err());
            }
        }
        assert!((100..300).contains(&refused), "{refused}");
    }

    #[test]
    fn what_is_no_sound_file_is_refused_with_the_cause() {
        let cause = |path: &str| Clip::load(Path::new(path)).unwrap_err();
        assert!(cause("Cargo.toml").contains("neither a WAV"));
        assert!(cause("/dev/zero").contains("not a regular file"));
        assert!(cause("missing.wav").contains("No such file"));
    }
}
