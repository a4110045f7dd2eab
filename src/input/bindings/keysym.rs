//! Keysyms: from their names in a table, and to their names in the help.

use std::ops::RangeInclusive;

use xkeysym::{Keysym, key};

/// Where the named keysyms lie, the likeliest first: xkeysym only goes from number to name.
const NAMED: [RangeInclusive<u32>; 6] = [
    0xff00..=0xffff,
    0x20..=0x20ff,
    0xfd00..=0xfeff,
    0x1008_fe00..=0x1008_ffff,
    0x1005_ff00..=0x1005_ffff,
    0x0100_0100..=0x0100_28ff,
];

/// Second names, which that search cannot find.
const ALIASES: [(&str, u32); 8] = [
    ("Page_Up", key::Page_Up),
    ("Page_Down", key::Page_Down),
    ("KP_Page_Up", key::KP_Page_Up),
    ("KP_Page_Down", key::KP_Page_Down),
    ("quoteleft", key::quoteleft),
    ("quoteright", key::quoteright),
    ("guillemetleft", key::guillemotleft),
    ("guillemetright", key::guillemotright),
];

/// Reads `a`, `KP_5`, `XF86Back`, `0x2e`, `46`, `056` or `U20AC`.
pub fn parse(word: &str) -> Option<u32> {
    let mut characters = word.chars();
    if let (Some(only), None) = (characters.next(), characters.next()) {
        return Some(Keysym::from_char(only).raw());
    }
    let hexadecimal = |prefix| u32::from_str_radix(word.strip_prefix(prefix)?, 16).ok();
    // Sun's keyboards have these at the left and right; X counts them as F11 to F35.
    let sun = |prefix, first: u32, count: u32| {
        let number: u32 = word.strip_prefix(prefix)?.parse().ok()?;
        (1..=count).contains(&number).then(|| first + number - 1)
    };
    let is_named = |keysym: &u32| {
        // Lengths first: this runs some ten thousand times at each start.
        name(*keysym).is_some_and(|(vendor, name)| {
            word.len() == vendor.len() + name.len()
                && word.ends_with(name)
                && word.starts_with(vendor)
        })
    };
    hexadecimal("0x")
        .or_else(|| hexadecimal("0X"))
        .or_else(|| u32::from_str_radix(word, if word.starts_with('0') { 8 } else { 10 }).ok())
        .or_else(|| sun('L', key::L1, 10))
        .or_else(|| sun('R', key::R1, 15))
        .or_else(|| Some(ALIASES.iter().find(|(alias, _)| *alias == word)?.1))
        .or_else(|| NAMED.into_iter().flatten().find(is_named))
        .or_else(|| Some(Keysym::from_char(char::from_u32(hexadecimal("U")?)?).raw()))
}

/// A name in two parts, since xkeysym writes `XF86Back` as `XF86XK_Back`.
fn name(keysym: u32) -> Option<(&'static str, &'static str)> {
    let name = Keysym::new(keysym).name()?;
    name.strip_prefix("XK_").map(|name| ("", name)).or_else(|| name.split_once("XK_"))
}

pub fn lower_case(keysym: u32) -> u32 {
    let capital = Keysym::new(keysym).key_char().filter(|letter| letter.is_uppercase());
    let small = capital.and_then(|capital| capital.to_lowercase().next());
    small.map_or(keysym, |small| Keysym::from_char(small).raw())
}

/// A short name, in ASCII.
pub fn label(keysym: u32) -> String {
    match (keysym, name(keysym)) {
        (key::space, _) => "Space".to_owned(),
        (key::Escape, _) => "Esc".to_owned(),
        (key::Prior, _) => "PgUp".to_owned(),
        (key::Next, _) => "PgDn".to_owned(),
        (key::exclam..=key::asciitilde, _) => char::from(keysym as u8).to_string(),
        (key::KP_Multiply..=key::KP_9, _) => format!("pad {}", char::from(keysym as u8 & 0x7f)),
        (_, Some((vendor, name))) => format!("{vendor}{name}"),
        (_, None) => format!("{keysym:#x}"),
    }
}
