//! The ways in which sound files write a sample.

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
            Self::MuLaw => mu_law(bits as u8),
            Self::ALaw => a_law(bits as u8),
            Self::Unsigned => bits as f32 / 128.0 - 1.0,
            Self::Signed(width) => (bits << (64 - 8 * width)) as i64 as f32 / -(i64::MIN as f32),
            Self::Single => f32::from_bits(bits as u32),
            Self::Double => f64::from_bits(bits) as f32,
        }
    }
}

/// Both laws of ITU-T G.711 are tiny floats: a sign, three bits of exponent and four of mantissa.
fn g711_parts(byte: u8) -> (f32, u8, i32) {
    let sign = if byte & 0x80 == 0 { 1.0 } else { -1.0 };
    (sign, byte >> 4 & 7, i32::from(byte & 15))
}

fn mu_law(byte: u8) -> f32 {
    let (sign, exponent, mantissa) = g711_parts(!byte);
    sign * (((2 * mantissa + 33) << exponent) - 33) as f32 / 8192.0
}

fn a_law(byte: u8) -> f32 {
    let (sign, exponent, mantissa) = g711_parts(byte ^ 0xd5);
    let level = match exponent {
        0 => 2 * mantissa + 1,
        _ => (2 * mantissa + 33) << (exponent - 1),
    };
    sign * level as f32 / 4096.0
}
