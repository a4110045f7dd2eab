//! Bytes to characters, a piece at a time, in the encodings that editors save.

use std::io::{
    Read, {self},
};

const PIECE: usize = 1 << 16;

#[derive(Clone, Copy)]
enum TextEncoding {
    /// Bytes that are not UTF-8 are taken for Latin-1.
    Narrow,
    /// UTF-16 or UTF-32. Surrogates are not joined: they can only be part of a comment.
    Wide { width: usize, big_endian: bool },
}

impl TextEncoding {
    /// By the byte-order mark, or by the zeros that pad a first character from ASCII.
    fn of(start: &[u8]) -> Self {
        let wide = |width, big_endian| Self::Wide { width, big_endian };
        match start {
            [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => wide(4, false),
            [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => wide(4, true),
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => wide(2, false),
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => wide(2, true),
            _ => Self::Narrow,
        }
    }
}

pub struct TextDecoder<'a> {
    source: &'a mut dyn Read,
    encoding: Option<TextEncoding>,
    /// Between pieces, the start of a character that was cut in two.
    bytes: Vec<u8>,
}

impl<'a> TextDecoder<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self { source, encoding: None, bytes: Vec::new() }
    }

    /// Appends the next piece, and returns its length in bytes, which is 0 at the end.
    pub fn read(&mut self, text: &mut Vec<char>) -> io::Result<usize> {
        let mut length = self.read_bytes()?;
        // Four bytes tell the encoding, but someone who has typed a short line awaits its answer.
        while self.encoding.is_none() && length < 4 && !self.bytes.ends_with(b"\n") {
            match self.read_bytes()? {
                0 => break,
                more => length += more,
            }
        }
        let left = match *self.encoding.get_or_insert_with(|| TextEncoding::of(&self.bytes)) {
            TextEncoding::Narrow => {
                let mut cut: &[u8] = &[];
                for chunk in self.bytes.utf8_chunks() {
                    text.extend(cut.iter().map(|&byte| char::from(byte)));
                    text.extend(chunk.valid().chars());
                    cut = chunk.invalid();
                }
                cut.len()
            }
            TextEncoding::Wide { width, big_endian } => {
                let join = |code: u32, &byte: &u8| code << 8 | u32::from(byte);
                text.extend(self.bytes.chunks_exact(width).map(|unit| {
                    let code = if big_endian {
                        unit.iter().fold(0, join)
                    } else {
                        unit.iter().rfold(0, join)
                    };
                    char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
                }));
                self.bytes.len() % width
            }
        };
        self.bytes.drain(..self.bytes.len() - left);
        Ok(length)
    }

    /// Takes what the source has ready.
    fn read_bytes(&mut self) -> io::Result<usize> {
        let mut piece = [0; PIECE];
        loop {
            match self.source.read(&mut piece) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result.inspect(|&length| self.bytes.extend(&piece[..length])),
            }
        }
    }
}
