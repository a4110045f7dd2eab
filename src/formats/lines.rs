//! The lines of a stream, each as soon as it is complete, whatever its encoding and line ends.

use std::io::{
    Read, {self},
};

use super::decode::TextDecoder;

/// In bytes: room for the largest cube's facelets, spaced out.
const LONGEST: usize = 1 << 20;

pub struct LineReader<'a> {
    decoder: TextDecoder<'a>,
    piece: Vec<char>,
    at: usize,
    after_return: bool,
}

impl<'a> LineReader<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self { decoder: TextDecoder::new(source), piece: Vec::new(), at: 0, after_return: false }
    }

    /// A line that is too long is an error as soon as it passes the limit: it may never end.
    pub fn next_line(&mut self) -> io::Result<Option<String>> {
        let mut line = String::new();
        while let Some(next) = self.next_char()? {
            match (next, std::mem::replace(&mut self.after_return, next == '\r')) {
                ('\n', true) | ('\u{feff}', _) => {}
                ('\n' | '\r', _) => return Ok(Some(line)),
                _ if line.len() < LONGEST => line.push(next),
                _ => {
                    return Err(io::Error::other(format!(
                        "it is longer than {} MiB",
                        LONGEST >> 20
                    )));
                }
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }

    fn next_char(&mut self) -> io::Result<Option<char>> {
        while self.at == self.piece.len() {
            self.piece.clear();
            self.at = 0;
            if self.decoder.read(&mut self.piece)? == 0 {
                return Ok(None);
            }
        }
        self.at += 1;
        Ok(Some(self.piece[self.at - 1]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_the_same_with_any_line_ends_and_in_utf_16() {
        for end in ["\n", "\r\n", "\r"] {
            let text = ["\u{feff}R U", "", "é"].join(end);
            let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            for bytes in [text.as_bytes(), &wide] {
                // A pipe may deliver any part first.
                for cut in 0..bytes.len() {
                    let mut source = bytes[..cut].chain(&bytes[cut..]);
                    let mut reader = LineReader::new(&mut source);
                    let lines = std::iter::from_fn(|| reader.next_line().unwrap());
                    assert_eq!(lines.collect::<Vec<_>>(), ["R U", "", "é"]);
                }
            }
        }
    }
}
