//! Reads a sound file of either format.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::clip::Clip;
use super::{au, wav};

const BUILT_IN: &[u8] = include_bytes!("../../sounds/move.wav");
/// The rest of a larger file is not read.
const MOST_BYTES: u64 = 1 << 25;

pub fn built_in() -> Clip {
    decode(BUILT_IN).expect("the built-in sound is a valid WAV file")
}

pub fn load(path: &Path) -> Result<Clip, String> {
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Err("it is not a regular file".to_owned());
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    read.map_err(|error| error.to_string().split(" (os error").take(1).collect::<String>())?;
    decode(&bytes)
}

fn decode(bytes: &[u8]) -> Result<Clip, String> {
    if bytes.starts_with(au::MAGIC) {
        au::decode(bytes)
    } else if bytes.starts_with(wav::MAGIC) {
        wav::decode(bytes)
    } else {
        Err("it is neither a WAV nor a Sun .au file".to_owned())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_built_in_sound_is_short_and_soft_and_starts_and_ends_in_silence() {
        let clip = built_in();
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
            let clip = load(&path).unwrap();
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
                refused += usize::from(decode(&bytes).is_err());
            }
        }
        assert!((100..300).contains(&refused), "{refused}");
    }

    #[test]
    fn what_is_no_sound_file_is_refused_with_the_cause() {
        let cause = |path: &str| load(Path::new(path)).unwrap_err();
        assert!(cause("Cargo.toml").contains("neither a WAV"));
        assert!(cause("/dev/zero").contains("not a regular file"));
        assert!(cause("missing.wav").contains("No such file"));
    }
}
