//! Sun audio files, the format of the original's sounds.

use super::clip::Clip;

pub const MAGIC: &[u8] = b".snd";
const HEADER: usize = 24;

pub fn decode(bytes: &[u8]) -> Result<Clip, String> {
    let (fields, _) = bytes.as_chunks::<4>();
    let header = fields.first_chunk::<6>().ok_or("its header is cut short")?;
    let [_, offset, length, encoding, rate, channels] = header.map(u32::from_be_bytes);
    let data = bytes
        .get(offset as usize..)
        .filter(|_| offset as usize >= HEADER)
        .ok_or("its header points outside the sound")?;
    // An unknown length is written as the largest number.
    let data = &data[..data.len().min(length as usize)];
    let (width, sample): (usize, fn(&[u8]) -> f32) = match encoding {
        1 => (1, |byte| mu_law(byte[0])),
        2..=5 => (encoding as usize - 1, linear),
        6 => (4, |bytes| f32::from_bits(big_endian(bytes) as u32)),
        7 => (8, |bytes| f64::from_bits(big_endian(bytes)) as f32),
        27 => (1, |byte| a_law(byte[0])),
        _ => return Err(format!("its encoding {encoding} is not mu-law, A-law or PCM")),
    };
    Clip::new(channels, rate, data.chunks_exact(width).map(sample))
}

fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

fn linear(bytes: &[u8]) -> f32 {
    let full_width = big_endian(bytes) << (64 - 8 * bytes.len());
    full_width as i64 as f32 / -(i64::MIN as f32)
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
