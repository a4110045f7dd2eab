//! The lines of a stream, each as soon as it is complete, whatever its encoding and line ends.

use std::io::{self, BufReader, Read};

use super::decode;
use super::pasted::LONGEST;

/// A line that is too long is an error as soon as it passes the limit: it may never end.
pub fn read<'a>(source: impl Read + 'a) -> impl Iterator<Item = io::Result<String>> + 'a {
    let (mut bytes, mut after_return) = (BufReader::new(decode::to_utf8(source)).bytes(), false);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        loop {
            let byte = match bytes.next() {
                Some(Ok(byte)) => byte,
                Some(Err(error)) => return Some(Err(error)),
                None if line.is_empty() => return None,
                None => break,
            };
            match (byte, std::mem::replace(&mut after_return, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => break,
                _ if line.len() < LONGEST => line.push(byte),
                _ => {
                    let cause = format!("it is longer than {} MiB", LONGEST >> 20);
                    return Some(Err(io::Error::other(cause)));
                }
            }
        }
        Some(String::from_utf8(line).map_err(io::Error::other))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_the_same_with_any_line_ends_and_in_utf_16() {
        for end in ["\n", "\r\n", "\r"] {
            let text = ["\u{feff}R U", "", "é🟩"].join(end);
            let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            for bytes in [text.as_bytes(), &wide] {
                // A pipe may deliver any part first.
                for cut in 0..bytes.len() {
                    let lines = read(bytes[..cut].chain(&bytes[cut..])).map(Result::unwrap);
                    assert_eq!(lines.collect::<Vec<_>>(), ["R U", "", "é🟩"]);
                }
            }
        }
    }
}
