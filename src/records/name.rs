//! Players' names, made safe for the score file, a title and a terminal.

/// The original keeps a name in 120 bytes, and overruns them with a longer one.
pub const LONGEST: usize = 119;

/// One word of visible characters that the original can read back. Two names that give the same
/// word are one player's.
pub fn safe(name: &str) -> String {
    cleaned(name, visible)
}

/// The name with its spaces, and nothing that could steer a terminal or reorder a line.
pub fn spelt(name: &str) -> String {
    cleaned(name, |letter| if letter == ' ' { letter } else { visible(letter) })
}

fn cleaned(name: &str, clean: impl Fn(char) -> char) -> String {
    let mut cleaned = String::new();
    for letter in name.trim().chars().map(clean) {
        if cleaned.len() + letter.len_utf8() > LONGEST {
            break;
        }
        cleaned.push(letter);
    }
    if cleaned.ends_with(' ') {
        // Cut just after a space, which a second cleaning would drop.
        cleaned.replace_range(cleaned.len() - 1.., "_");
    }
    if cleaned.is_empty() { "guest".to_owned() } else { cleaned }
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
    fn a_name_as_spelt_keeps_its_spaces_and_its_player() {
        assert_eq!(spelt(" Zoë van\tDam\x1b[2J\u{202e} "), "Zoë van_Dam_[2J_");
        for name in ["Amy Lee", "", &format!("{} b", "a".repeat(118))] {
            assert_eq!(safe(&spelt(name)), safe(name));
        }
    }

    #[test]
    fn a_long_name_is_cut_between_characters() {
        assert_eq!(safe(&"a".repeat(5000)), "a".repeat(119));
        assert_eq!(safe(&"ë".repeat(5000)), "ë".repeat(59));
    }
}
