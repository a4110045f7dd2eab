//! The colours of a picture that is made without a display.

use std::fs;

use crate::config::{ColourSetting, Settings, colour};
use crate::draw::scene::Colour;
use crate::draw::view::Palette;
use crate::input::{Rgb, Scheme};
use crate::startup::report;

/// Where X keeps the names that its server knows.
const NAME_FILES: [&str; 2] = ["/usr/share/X11/rgb.txt", "/etc/X11/rgb.txt"];

/// The stickers as the windows have them, on white paper. Prints any warnings.
pub fn on_paper(settings: &Settings, letters: [char; 6]) -> Palette {
    let face = |index: usize| {
        let Rgb(rgb) = chosen(&settings.faces[index]).unwrap_or(settings.scheme.colours()[index].1);
        Colour::from_wide(rgb)
    };
    Palette::on_paper(settings.mono, std::array::from_fn(face), letters)
}

fn chosen(setting: &ColourSetting) -> Option<Rgb> {
    let spelling = setting.is_set.then_some(&setting.spelling)?;
    let found = colour::parse(spelling).or_else(|| named(spelling));
    if found.is_none() {
        report::warn(setting.undefined());
    }
    found
}

fn named(name: &str) -> Option<Rgb> {
    let mut classic = Scheme::Classic.colours().into_iter();
    if let Some((_, rgb)) = classic.find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        return Some(rgb);
    }
    let names = NAME_FILES.into_iter().find_map(|path| fs::read_to_string(path).ok())?;
    let wanted = name.replace(' ', "");
    names.lines().find_map(|line| {
        let mut words = line.split_whitespace();
        let mut channel = || Some(u16::from(words.next()?.parse::<u8>().ok()?) * 0x101);
        let rgb = Rgb([channel()?, channel()?, channel()?]);
        words.collect::<String>().eq_ignore_ascii_case(&wanted).then_some(rgb)
    })
}
