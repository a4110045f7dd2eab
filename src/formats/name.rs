//! Players' names, made safe for the score file, a title and a terminal.

/// The original keeps a name in 120 bytes, and overruns them with a longer one.
pub const LONGEST: usize = 119;

/// One word of visible characters that the original can read back.
pub fn safe(name: &str) -> String {
    let mut safe = String::new();
    for letter in name.trim().chars().map(visible) {
        if safe.len() + letter.len_utf8() > LONGEST {
            break;
        }
        safe.push(letter);
    }
    if safe.is_empty() { "guest".to_owned() } else { safe }
}

/// The character itself, or `_` for one that splits a word or steers a terminal.
pub fn visible(letter: char) -> char {
    let reorders_text = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if letter.is_whitespace() || letter.is_control() || reorders_text { '_' } else { letter }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_becomes_one_harmless_word() {
        assert_eq!(safe(" Amy Lee\n"), "Amy_Lee");
        assert_eq!(safe("a\r\n\0\x1b[2J\u{9b}\u{202e}b"), "a____[2J__b");
        assert_eq!(safe("Zoë"), "Zoë");
        assert_eq!(safe(" \t"), "guest");
    }

    #[test]
    fn a_long_name_is_cut_between_characters() {
        assert_eq!(safe(&"a".repeat(5000)), "a".repeat(119));
        assert_eq!(safe(&"ë".repeat(5000)), "ë".repeat(59));
    }
}
