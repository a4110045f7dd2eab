//! Keysyms: from their names in a table, and to their names in the help.

use xkeysym::{Keysym, key};

/// Reads `a`, `KP_5`, `XF86Back`, `0x2e`, `46`, `056` or `U20AC`.
pub fn parse(word: &str) -> Option<u32> {
    let mut characters = word.chars();
    if let (Some(only), None) = (characters.next(), characters.next()) {
        return Some(Keysym::from_char(only).raw());
    }
    let hexadecimal = |prefix| u32::from_str_radix(word.strip_prefix(prefix)?, 16).ok();
    hexadecimal("0x")
        .or_else(|| hexadecimal("0X"))
        .or_else(|| u32::from_str_radix(word, if word.starts_with('0') { 8 } else { 10 }).ok())
        .or_else(|| Some(Keysym::from_char(char::from_u32(hexadecimal("U")?)?).raw()))
        .or_else(|| Some(kbvm::Keysym::from_str(word)?.0))
}

pub fn lower_case(keysym: u32) -> u32 {
    let capital = Keysym::new(keysym).key_char().filter(|letter| letter.is_uppercase());
    let small = capital.and_then(|capital| capital.to_lowercase().next());
    small.map_or(keysym, |small| Keysym::from_char(small).raw())
}

/// A short name, in ASCII.
pub fn label(keysym: u32) -> String {
    match (keysym, Keysym::new(keysym).name()) {
        (key::space, _) => "Space".to_owned(),
        (key::Escape, _) => "Esc".to_owned(),
        (key::Prior, _) => "PgUp".to_owned(),
        (key::Next, _) => "PgDn".to_owned(),
        (key::exclam..=key::asciitilde, _) => char::from(keysym as u8).to_string(),
        (key::KP_Multiply..=key::KP_9, _) => format!("pad {}", char::from(keysym as u8 & 0x7f)),
        // xkeysym writes `XF86Back` as `XF86XK_Back`.
        (_, Some(name)) => name.replacen("XK_", "", 1),
        (_, None) => format!("{keysym:#x}"),
    }
}
