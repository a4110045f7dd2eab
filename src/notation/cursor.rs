//! A place in pasted text. Typographic marks are read as their plain forms.

#[derive(Clone, Copy)]
pub struct TextCursor<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> TextCursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    /// In bytes.
    pub fn offset(self) -> usize {
        self.offset
    }

    /// The text still to come, as typed.
    pub fn rest(self) -> &'a str {
        &self.text[self.offset..]
    }

    /// The text before this place, as typed.
    pub fn passed(self) -> &'a str {
        &self.text[..self.offset]
    }

    /// The text passed since an earlier place, as typed.
    pub fn since(self, start: Self) -> &'a str {
        &self.text[start.offset..self.offset]
    }

    /// This place in a text that ends at a later one.
    pub fn up_to(self, end: Self) -> Self {
        Self { text: &self.text[..end.offset], ..self }
    }

    pub fn peek(mut self) -> Option<char> {
        self.take()
    }

    pub fn take(&mut self) -> Option<char> {
        // The second is a prime inside a programming language's single quotes.
        if self.eat_text("⁻¹") || self.eat_text("\\'") {
            return Some('\'');
        }
        let next = self.rest().chars().next()?;
        self.offset += next.len_utf8();
        Some(plain(next))
    }

    /// Takes the next character if `meaning` gives it one.
    pub fn take_as<T>(&mut self, meaning: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let meant = meaning(ahead.take()?)?;
        *self = ahead;
        Some(meant)
    }

    /// Takes the next character if it is one of `choices`.
    pub fn eat(&mut self, choices: &str) -> bool {
        self.take_as(|next| choices.contains(next).then_some(())).is_some()
    }

    pub fn eat_text(&mut self, text: &str) -> bool {
        let found = self.rest().starts_with(text);
        self.offset += if found { text.len() } else { 0 };
        found
    }

    pub fn skip_spaces(&mut self) {
        while self.eat(" ") {}
    }

    /// Goes past the next `end`; without one, to the end of the text.
    pub fn skip_past(&mut self, end: &str) -> bool {
        let found = self.rest().find(end);
        self.offset = found.map_or(self.text.len(), |at| self.offset + at + end.len());
        found.is_some()
    }

    /// A number too great for any use is capped, but keeps its remainder by four.
    pub fn number(&mut self) -> Option<u64> {
        const CAP: u64 = 1 << 30;
        let mut number = None;
        while let Some(digit) = self.take_as(|next| next.to_digit(10)) {
            let longer = number.unwrap_or(0) * 10 + u64::from(digit);
            number = Some(longer.min(CAP + longer % 4));
        }
        number
    }
}

fn plain(mark: char) -> char {
    match mark {
        '’' | '‘' | '′' | '´' | '`' | 'ʼ' | 'ʹ' | '‛' | '＇' | '｀' => '\'',
        '‐'..='―' | '−' => '-',
        '¹' => '1',
        '²' => '2',
        '³' => '3',
        '⁰' | '⁴'..='⁹' => shifted(mark, '⁰', '0'),
        '！'..='～' => shifted(mark, '！', '!'),
        '\n' | '\r' | '\u{85}' | '\u{2028}' => '\n',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if mark.is_whitespace() => ' ',
        _ => mark,
    }
}

fn shifted(mark: char, from: char, to: char) -> char {
    char::from((mark as u32 - from as u32) as u8 + to as u8)
}
