//! The ways in which sound files write a sample.

use audio_codec_algorithms::{decode_alaw, decode_ulaw};

#[derive(Clone, Copy)]
pub enum SampleEncoding {
    MuLaw,
    ALaw,
    /// One byte, with silence at 128.
    Unsigned,
    /// Of one to four bytes.
    Signed(usize),
    Single,
    Double,
}

#[derive(Clone, Copy)]
pub enum ByteOrder {
    BigEndian,
    LittleEndian,
}

impl ByteOrder {
    pub fn number(self, bytes: &[u8]) -> u64 {
        let shift_in = |number: u64, &byte: &u8| number << 8 | u64::from(byte);
        match self {
            Self::BigEndian => bytes.iter().fold(0, shift_in),
            Self::LittleEndian => bytes.iter().rev().fold(0, shift_in),
        }
    }
}

impl SampleEncoding {
    /// The levels in a run of bytes, with full scale at 1.
    pub fn samples(self, bytes: &[u8], order: ByteOrder) -> impl Iterator<Item = f32> {
        bytes.chunks_exact(self.width()).map(move |sample| self.level(order.number(sample)))
    }

    fn width(self) -> usize {
        match self {
            Self::MuLaw | Self::ALaw | Self::Unsigned => 1,
            Self::Signed(width) => width,
            Self::Single => 4,
            Self::Double => 8,
        }
    }

    fn level(self, bits: u64) -> f32 {
        match self {
            Self::MuLaw => f32::from(decode_ulaw(bits as u8)) / 32768.0,
            Self::ALaw => f32::from(decode_alaw(bits as u8)) / 32768.0,
            Self::Unsigned => bits as f32 / 128.0 - 1.0,
            Self::Signed(width) => (bits << (64 - 8 * width)) as i64 as f32 / -(i64::MIN as f32),
            Self::Single => f32::from_bits(bits as u32),
            Self::Double => f64::from_bits(bits) as f32,
        }
    }
}
