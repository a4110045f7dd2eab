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

#[cfg(test)]
mod tests {
    use super::*;

    fn file(encoding: u32, data: &[u8]) -> Vec<u8> {
        let header = [28, u32::MAX, encoding, 8000, 1].map(u32::to_be_bytes);
        [MAGIC, header.as_flattened(), b"note", data].concat()
    }

    #[test]
    fn every_encoding_gives_the_levels_of_its_standard() {
        let cases: [(u32, &[u8], &[f32]); 8] = [
            (1, &[0x00, 0x80, 0xff, 0xfe, 0x4a], &[-32124.0, 32124.0, 0.0, 8.0, -2236.0]),
            (27, &[0x2a, 0xaa, 0xd5, 0x55, 0x00], &[-32256.0, 32256.0, 8.0, -8.0, -5504.0]),
            (2, &[0x80, 0x40], &[-32768.0, 16384.0]),
            (3, &[0xff, 0xfe, 0x01, 0x00, 0x7f], &[-2.0, 256.0]),
            (4, &[0x01, 0x00, 0x80], &[256.5]),
            (5, &[0xc0, 0, 0, 0], &[-16384.0]),
            (6, &0.5_f32.to_be_bytes(), &[16384.0]),
            (7, &(-9.0_f64).to_be_bytes(), &[-32768.0]),
        ];
        for (encoding, data, levels) in cases {
            let samples = decode(&file(encoding, data)).unwrap().samples;
            let found: Vec<f32> = samples.iter().map(|sample| sample * 32768.0).collect();
            assert_eq!(found, levels, "encoding {encoding}");
        }
    }

    #[test]
    fn a_bad_header_is_named() {
        for (field, value, cause) in [
            (1, 8, "outside"),
            (1, 99, "outside"),
            (2, 0, "no sound"),
            (3, 23, "encoding 23"),
            (4, 0, "0 samples a second"),
            (5, 0, "0 channels"),
            (5, 65537, "65537 channels"),
        ] {
            let mut bytes = file(1, &[1, 2, 3]);
            bytes[4 * field..][..4].copy_from_slice(&u32::to_be_bytes(value));
            assert!(decode(&bytes).unwrap_err().contains(cause), "{cause}");
        }
        assert!(decode(MAGIC).unwrap_err().contains("cut short"));
    }
}
