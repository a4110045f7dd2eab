//! How stickers are shown as text.

use std::io::{self, IsTerminal};

use crate::config::Settings;
use crate::formats::picture::TextLook;
use crate::input::Scheme;

/// The initials of the faces' colours, if those tell them apart.
pub fn look(settings: &Settings) -> TextLook {
    let initials = settings.faces.each_ref().map(|colour| {
        let name = Some(colour.spelling.trim()).filter(|name| !name.contains(':'));
        name.and_then(|name| name.chars().next()).unwrap_or('#').to_ascii_uppercase()
    });
    let is_telling = |index: usize| {
        initials[index].is_ascii_alphabetic() && !initials[..index].contains(&initials[index])
    };
    let letters = if (0..6).all(is_telling) { initials } else { settings.scheme.letters() };
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    let coloured =
        io::stdout().is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
    let scheme = match settings.scheme {
        Scheme::Classic => TextLook::default().scheme,
        other => other.colours().map(|(name, rgb)| (name, rgb.on_terminal())),
    };
    TextLook { letters, coloured, scheme }
}
