//! Sun audio files, the format of the original's sounds.

use super::clip::Clip;
use super::encoding::{ByteOrder, SampleEncoding};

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
    let encoding = match encoding {
        1 => SampleEncoding::MuLaw,
        2..=5 => SampleEncoding::Signed(encoding as usize - 1),
        6 => SampleEncoding::Single,
        7 => SampleEncoding::Double,
        27 => SampleEncoding::ALaw,
        _ => return Err(format!("its encoding {encoding} is not mu-law, A-law or PCM")),
    };
    Clip::new(channels, rate, encoding.samples(data, ByteOrder::BigEndian))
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
            (1, &[0x00, 0x80, 0xff, 0xfe, 0x4a], &[-32124.0, 32124.0, 0.0, 8.0, -1244.0]),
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
