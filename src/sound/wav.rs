//! WAV files. Read here because rodio's decoder panics on some damaged headers.

use super::clip::Clip;
use super::encoding::ByteOrder::LittleEndian;
use super::encoding::SampleEncoding;

pub const MAGIC: &[u8] = b"RIFF";
/// The format tag that defers to one further on in the chunk.
const EXTENSIBLE: u32 = 0xfffe;

pub fn decode(bytes: &[u8]) -> Result<Clip, String> {
    let format = chunk(bytes, b"fmt ").ok_or("it has no format chunk")?;
    let data = chunk(bytes, b"data").ok_or("it has no data chunk")?;
    let field = |at: usize, width: usize| {
        let field = format.get(at..at + width).ok_or("its header is cut short");
        field.map(|field| LittleEndian.number(field) as u32)
    };
    let tag = if field(0, 2)? == EXTENSIBLE { field(24, 2)? } else { field(0, 2)? };
    let encoding = match (tag, field(14, 2)?.div_ceil(8)) {
        (1, 1) => SampleEncoding::Unsigned,
        (1, width @ 2..=4) => SampleEncoding::Signed(width as usize),
        (3, 4) => SampleEncoding::Single,
        (3, 8) => SampleEncoding::Double,
        (6, 1) => SampleEncoding::ALaw,
        (7, 1) => SampleEncoding::MuLaw,
        _ => return Err(format!("its encoding {tag} is not mu-law, A-law or PCM")),
    };
    Clip::new(field(2, 2)?, field(4, 4)?, encoding.samples(data, LittleEndian))
}

/// As much as there is of the first chunk of a name: a file written to a pipe overstates lengths.
fn chunk<'a>(file: &'a [u8], name: &[u8; 4]) -> Option<&'a [u8]> {
    let mut rest = file.get(8..)?.strip_prefix(b"WAVE")?;
    loop {
        let (header, body) = rest.split_at_checked(8)?;
        let length = body.len().min(LittleEndian.number(&header[4..]) as usize);
        if header.starts_with(name) {
            return Some(&body[..length]);
        }
        rest = body.get(length.next_multiple_of(2)..)?;
    }
}
