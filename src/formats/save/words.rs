//! Splits a save file into words and colons, dropping comments and all other punctuation.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::Read;

use super::{MAX_BYTES, SaveError};
use crate::formats::decode;

/// The bytes allowed before the first move: several times the largest puzzle's stickers.
const FIRST_ALLOWANCE: u64 = 4 << 20;
const ALLOWANCE_PER_MOVE: u64 = 256;

#[derive(Clone, Debug)]
pub struct SaveWord {
    /// `:` for a colon or an equals sign.
    pub text: Cow<'static, str>,
    /// One too long for the type comes out as its greatest value, which nothing accepts.
    pub number: Option<i64>,
    pub line: usize,
    pub starts_line: bool,
}

impl SaveWord {
    pub fn is_colon(&self) -> bool {
        self.text == ":"
    }

    pub fn is_number(&self) -> bool {
        self.number.is_some()
    }

    pub fn is_any_of(&self, choices: &[&str]) -> bool {
        choices.iter().any(|choice| self.text.eq_ignore_ascii_case(choice))
    }

    /// The text, cut short enough for a message.
    pub fn shown(&self) -> String {
        match self.text.char_indices().nth(24) {
            Some((end, _)) => format!("{}...", &self.text[..end]),
            None => self.text.to_string(),
        }
    }

    pub fn error(&self, cause: impl Into<String>) -> SaveError {
        SaveError::new(self.line, cause)
    }

    pub fn number_up_to(&self, name: &str, most: usize) -> Result<usize, SaveError> {
        let number = self.number.and_then(|number| usize::try_from(number).ok());
        number.filter(|&number| number <= most).ok_or_else(|| {
            self.error(format!("{name} {} is not between 0 and {most}", self.shown()))
        })
    }
}

const DIGITS: &str = "0123456789";

/// A stream of words with lookahead. If the source fails, the stream just ends, and
/// [`SaveWords::finish`] says why.
#[derive(Default)]
pub struct SaveWords<'a> {
    decoder: Option<Box<dyn Read + 'a>>,
    piece: Vec<char>,
    at: usize,
    bytes_read: u64,
    allowance: u64,
    ahead: VecDeque<SaveWord>,
    line: usize,
    /// The line of the word scanned last, and of the word taken last.
    scanned_line: usize,
    taken_line: usize,
    /// In the manual's `move #1:`, the `#` starts no comment.
    after_move: bool,
    failure: Option<SaveError>,
    warnings: Vec<SaveError>,
}

impl<'a> SaveWords<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        let decoder = Some(Box::new(decode::to_utf8(source)) as _);
        Self { decoder, allowance: FIRST_ALLOWANCE, line: 1, taken_line: 1, ..Self::default() }
    }

    #[inline]
    pub fn peek(&mut self, skip: usize) -> Option<&SaveWord> {
        while self.ahead.len() <= skip {
            self.scan()?;
        }
        self.ahead.get(skip)
    }

    pub fn has(&mut self, skip: usize, test: impl FnOnce(&SaveWord) -> bool) -> bool {
        self.peek(skip).is_some_and(test)
    }

    /// Whether a word ahead is a colon that follows another word on its line.
    pub fn has_colon(&mut self, skip: usize) -> bool {
        self.has(skip, |word| word.is_colon() && !word.starts_line)
    }

    pub fn take(&mut self) -> Option<SaveWord> {
        self.peek(0)?;
        let word = self.ahead.pop_front()?;
        self.taken_line = word.line;
        Some(word)
    }

    pub fn take_if(&mut self, test: impl FnOnce(&SaveWord) -> bool) -> Option<SaveWord> {
        if self.has(0, test) { self.take() } else { None }
    }

    pub fn skip(&mut self, count: usize) {
        (0..count).for_each(|_| drop(self.take()));
    }

    /// An error on the line of the word taken last.
    pub fn error(&self, cause: impl Into<String>) -> SaveError {
        SaveError::new(self.taken_line, cause)
    }

    /// Only the first few are kept: a file may repeat a slip on every line.
    pub fn warn(&mut self, warning: SaveError) {
        if self.warnings.len() < 5 && self.warnings.iter().all(|old| old.line != warning.line) {
            self.warnings.push(warning);
        }
    }

    pub fn allow_another_move(&mut self) {
        self.allowance = MAX_BYTES.min(self.allowance + ALLOWANCE_PER_MOVE);
    }

    /// The warnings, or the reason why the stream ended early.
    pub fn finish(self) -> Result<Vec<String>, SaveError> {
        self.failure
            .map_or_else(|| Ok(self.warnings.iter().map(ToString::to_string).collect()), Err)
    }

    /// Adds a word to those ahead.
    fn scan(&mut self) -> Option<()> {
        // A long file is mostly digits with a tab before each, which need none of the tests below.
        if let ['\t' | ' ', digit @ '0'..='9', '\t' | ' ' | '\n', ..] = self.piece[self.at..] {
            let value = digit as usize - '0' as usize;
            self.at += 2;
            self.add(DIGITS[value..][..1].into(), Some(value as i64));
            return Some(());
        }
        let text = loop {
            match self.take_char()? {
                '\n' => self.line += 1,
                '\0' => return self.end(Some(decode::NOT_TEXT.into())),
                '#' if !(self.after_move && self.scanned_line == self.line) => self.skip_line(None),
                '/' if self.peek_char() == Some('/') => self.skip_line(None),
                // The manual explains each field in angle brackets.
                '<' if self.peek_char().is_some_and(char::is_alphabetic) => {
                    self.skip_line(Some('>'))
                }
                first @ (':' | '=') => {
                    let mut is_rule = false;
                    while self.take_char_if(|next| next == '=') {
                        is_rule = first == '=';
                    }
                    if !is_rule {
                        break ":".into();
                    }
                }
                '-' if self.peek_char().is_some_and(|next| next.is_ascii_digit()) => {
                    break self.rest_of_word('-');
                }
                first if first.is_alphanumeric() => break self.rest_of_word(first),
                _ => {}
            }
        };
        let value = number(&text);
        self.add(text, value);
        Some(())
    }

    #[inline]
    fn add(&mut self, text: Cow<'static, str>, number: Option<i64>) {
        self.after_move = text.eq_ignore_ascii_case("move");
        let starts_line = std::mem::replace(&mut self.scanned_line, self.line) != self.line;
        self.ahead.push_back(SaveWord { number, text, line: self.line, starts_line });
    }

    #[inline]
    fn rest_of_word(&mut self, first: char) -> Cow<'static, str> {
        // One digit is not worth an allocation.
        let mut text = match first.to_digit(10) {
            Some(digit) => Cow::from(&DIGITS[digit as usize..][..1]),
            None => Cow::from(String::from(first)),
        };
        while let Some(next) =
            self.peek_char().filter(|&next| next.is_alphanumeric() || next == '.')
        {
            text.to_mut().push(next);
            self.at += 1;
        }
        // A dash that touches a word parts it from the next one, and is no minus sign.
        self.take_char_if(|next| next == '-');
        // Spreadsheets write 3 as 3.0, and lists are numbered with full stops.
        if let Some(stop) = text.bytes().position(|byte| byte == b'.')
            && text[stop..].bytes().skip(1).all(|byte| byte == b'0')
        {
            text.to_mut().truncate(stop);
        }
        text
    }

    fn skip_line(&mut self, closer: Option<char>) {
        while self.take_char_if(|next| next != '\n' && Some(next) != closer) {}
    }

    fn take_char(&mut self) -> Option<char> {
        let next = self.peek_char()?;
        let was_return = self.piece[self.at] == '\r';
        self.at += 1;
        if was_return && self.peek_char().is_some() && self.piece[self.at] == '\n' {
            self.at += 1;
        }
        Some(next)
    }

    fn take_char_if(&mut self, test: impl FnOnce(char) -> bool) -> bool {
        self.peek_char().is_some_and(test) && self.take_char().is_some()
    }

    #[inline]
    fn peek_char(&mut self) -> Option<char> {
        while self.at == self.piece.len() {
            self.read_piece()?;
        }
        Some(match self.piece[self.at] {
            plain @ ' '..='~' => plain,
            '\r' | '\u{85}' | '\u{2028}' => '\n',
            '−' => '-',
            '×' => 'x',
            wide @ '！'..='～' => char::from((wide as u32 - '！' as u32) as u8 + b'!'),
            other => other,
        })
    }

    #[cold]
    fn read_piece(&mut self) -> Option<()> {
        let mut bytes = [0; 1 << 13];
        let cause = match self.decoder.as_mut()?.read(&mut bytes) {
            Ok(0) => None,
            Ok(length) => {
                // The decoder hands over whole characters.
                (self.piece, self.at) =
                    (String::from_utf8_lossy(&bytes[..length]).chars().collect(), 0);
                self.bytes_read += length as u64;
                if self.bytes_read <= self.allowance {
                    return Some(());
                }
                Some(format!("too long for a save file: over {} MB", self.allowance >> 20))
            }
            Err(error) => Some(format!("cannot read: {error}")),
        };
        self.end(cause)
    }

    fn end(&mut self, cause: Option<String>) -> Option<()> {
        self.failure = cause.map(|cause| SaveError::new(self.line, cause));
        (self.decoder, self.piece, self.at) = (None, Vec::new(), 0);
        None
    }
}

fn number(text: &str) -> Option<i64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let append = |number: i64, digit: char| {
        Some(number.saturating_mul(10).saturating_add(digit.to_digit(10)?.into()))
    };
    Some(sign * digits.chars().try_fold(0, append)?)
}
