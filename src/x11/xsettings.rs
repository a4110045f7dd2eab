//! The scale and the theme that a desktop publishes, by the XSETTINGS protocol.

use x11rb::protocol::Event;
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt, EventMask, Window};

use super::{Error, Server, unless_refused};
use crate::config::DesktopLook;
use crate::input::Theme;

/// Far more than any desktop has, in units of four bytes.
const MOST_WORDS: u32 = 1 << 16;
/// 96 dots an inch, in the protocol's 1024ths.
const USUAL_DPI: f32 = 96.0 * 1024.0;

pub struct XSettings<'s> {
    server: &'s Server,
    selection: Atom,
    property: Atom,
    /// The window of the program that publishes them.
    manager: Window,
}

impl<'s> XSettings<'s> {
    pub fn new(server: &'s Server) -> Result<Self, Error> {
        let (connection, name) =
            (&server.connection, format!("_XSETTINGS_S{}", server.screen_number));
        let selection = connection.intern_atom(false, name.as_bytes())?;
        let property = connection.intern_atom(false, b"_XSETTINGS_SETTINGS")?;
        // A manager that starts later announces itself there.
        server.watch(server.screen().root, EventMask::STRUCTURE_NOTIFY)?;
        let (selection, property) = (selection.reply()?.atom, property.reply()?.atom);
        Ok(Self { server, selection, property, manager: x11rb::NONE })
    }

    /// What is published now. [`Self::is_changed_by`] tells when to ask again.
    pub fn read(&mut self) -> Result<DesktopLook, Error> {
        let connection = &self.server.connection;
        self.manager = connection.get_selection_owner(self.selection)?.reply()?.owner;
        if self.manager == x11rb::NONE {
            return Ok(DesktopLook::default());
        }
        // The manager may be gone at any time.
        self.server.watch(self.manager, EventMask::PROPERTY_CHANGE)?;
        let (name, kind) = (self.property, AtomEnum::ANY);
        let asked = connection.get_property(false, self.manager, name, kind, 0, MOST_WORDS)?;
        Ok(unless_refused(asked.reply())?.map(|reply| look(&reply.value)).unwrap_or_default())
    }

    pub fn is_changed_by(&self, event: &Event) -> bool {
        match event {
            Event::PropertyNotify(event) => {
                (event.window, event.atom) == (self.manager, self.property)
            }
            Event::ClientMessage(event) => {
                (event.window, event.data.as_data32()[1])
                    == (self.server.screen().root, self.selection)
            }
            _ => false,
        }
    }
}

fn look(property: &[u8]) -> DesktopLook {
    let mut reader = SettingsCursor { is_big_endian: property.first() == Some(&1), rest: property };
    // The byte order, a serial number and the count.
    reader.take(12);
    let (mut dpi, mut unscaled, mut factor, mut theme) = (None, None, None, None);
    while let Some(setting) = reader.setting() {
        match setting {
            (b"Xft/DPI", Value::Integer(value @ 1..)) => dpi = Some(value as f32 / USUAL_DPI),
            (b"Gdk/UnscaledDPI", Value::Integer(value @ 1..)) => {
                unscaled = Some(value as f32 / USUAL_DPI);
            }
            (b"Gdk/WindowScalingFactor", Value::Integer(value @ 2..)) => {
                factor = Some(value as f32);
            }
            (b"Net/ThemeName", Value::Text(name)) => {
                let is_dark = name.windows(4).any(|part| part.eq_ignore_ascii_case(b"dark"));
                theme = Some(if is_dark { Theme::Dark } else { Theme::Light });
            }
            _ => {}
        }
    }
    // GNOME's resolution has the factor in it already, and Xfce's has not.
    let scale = match (factor, unscaled, dpi) {
        (None, ..) => dpi,
        (Some(factor), None, Some(dpi)) if dpi >= factor => Some(dpi),
        (Some(factor), ..) => Some(factor * unscaled.or(dpi).unwrap_or(1.0)),
    };
    DesktopLook { scale: scale.filter(|scale| (0.25..=16.0).contains(scale)), theme }
}

enum Value<'a> {
    Integer(i32),
    Text(&'a [u8]),
    Colour,
}

struct SettingsCursor<'a> {
    is_big_endian: bool,
    rest: &'a [u8],
}

impl<'a> SettingsCursor<'a> {
    /// And the padding after them.
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..count.checked_next_multiple_of(4)?)?.get(..count)
    }

    fn number(&self, bytes: &[u8]) -> u32 {
        let add = |sum: u32, byte: &u8| sum << 8 | u32::from(*byte);
        if self.is_big_endian { bytes.iter().fold(0, add) } else { bytes.iter().rfold(0, add) }
    }

    fn word(&mut self) -> Option<u32> {
        self.take(4).map(|bytes| self.number(bytes))
    }

    /// Its name and value. None at the end, and where the property is damaged.
    fn setting(&mut self) -> Option<(&'a [u8], Value<'a>)> {
        let head = self.take(4)?;
        let name = self.take(self.number(&head[2..]) as usize)?;
        let _last_change = self.word()?;
        let value = match head[0] {
            0 => Value::Integer(self.word()? as i32),
            1 => self.word().and_then(|length| self.take(length as usize)).map(Value::Text)?,
            2 => self.take(8).map(|_| Value::Colour)?,
            _ => return None,
        };
        Some((name, value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With the most significant byte first, and a colour before the integers.
    fn property(integers: &[(&str, i32)]) -> Vec<u8> {
        let mut bytes = vec![1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, integers.len() as u8 + 1];
        bytes.extend([2, 0, 0, 1, b'c'].into_iter().chain([0; 15]));
        for (name, value) in integers {
            bytes.extend([0, 0, 0, name.len() as u8].into_iter().chain(name.bytes()));
            bytes.resize(bytes.len().next_multiple_of(4) + 4, 0);
            bytes.extend(value.to_be_bytes());
        }
        bytes
    }

    #[test]
    fn the_scaling_factor_counts_once_whichever_way_it_is_published() {
        let (dpi, factor) = (|dpi: i32| ("Xft/DPI", dpi * 1024), ("Gdk/WindowScalingFactor", 2));
        for (integers, scale) in [
            (&[dpi(144)][..], Some(1.5)),
            (&[factor], Some(2.0)),
            (&[dpi(120), factor], Some(2.5)),
            (&[dpi(192), factor], Some(2.0)),
            (&[dpi(144), factor, ("Gdk/UnscaledDPI", 72 * 1024)], Some(1.5)),
            (&[("Xft/DPI", -1), ("Gdk/WindowScalingFactor", 1)], None),
            (&[("Xft/DPI", 96)], None),
        ] {
            assert_eq!(look(&property(integers)).scale, scale, "{integers:?}");
        }
    }

    #[test]
    fn a_property_that_is_cut_short_says_nothing() {
        let whole = property(&[("Xft/DPI", 192 * 1024)]);
        assert!((0..whole.len()).all(|length| look(&whole[..length]).scale.is_none()));
    }
}
