//! From a keycode to what the key means, in the layout of the moment.

use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{
    self, ConnectionExt as _, EventType, KeySymMap, KeyType, MapPart, SelectEventsAux, VMod,
};
use x11rb::protocol::xproto::{ConnectionExt, Keycode};
use xkeysym::{Keysym, key};

use super::{Error, Server};
use crate::config::{Key, Modifiers};

const SHIFT: u16 = 1;
const CAPS_LOCK: u16 = 2;
const KEYBOARD: u16 = 0x100;

/// The US layout's rows by their first keycodes, plain and shifted. A layout without Latin letters
/// borrows them, as the key caps of such keyboards do.
const US_ROWS: [(Keycode, &str, &str); 4] = [
    (10, "1234567890-=", "!@#$%^&*()_+"),
    (24, "qwertyuiop[]", "QWERTYUIOP{}"),
    (38, "asdfghjkl;'", "ASDFGHJKL:\""),
    (52, "zxcvbnm,./", "ZXCVBNM<>?"),
];
/// A letter in every alphabet's layout.
const HOME_ROW_KEY: Keycode = 39;

pub struct Keyboard<'s> {
    server: &'s Server,
    has_xkb: bool,
    /// Fetched at the first key after a change.
    layout: Option<Keymap>,
}

struct Keymap {
    first: Keycode,
    types: Vec<KeyType>,
    keys: Vec<KeySymMap>,
}

impl<'s> Keyboard<'s> {
    /// Without XKB's state bits, a second layout cannot be told from AltGr.
    pub fn new(server: &'s Server) -> Result<Self, Error> {
        let connection = &server.connection;
        let has_xkb = connection.extension_information(xkb::X11_EXTENSION_NAME)?.is_some()
            && connection.xkb_use_extension(1, 0)?.reply()?.supported;
        if has_xkb {
            let (changes, parts) = (
                EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY,
                MapPart::KEY_TYPES | MapPart::KEY_SYMS,
            );
            connection.xkb_select_events(
                KEYBOARD,
                EventType::default(),
                changes,
                parts,
                parts,
                &SelectEventsAux::new(),
            )?;
        }
        Ok(Self { server, has_xkb, layout: None })
    }

    pub fn layout_changed(&mut self) {
        self.layout = None;
    }

    pub fn key(&mut self, code: Keycode, state: u16) -> Result<Key, Error> {
        let layout = match self.layout.take() {
            Some(layout) => layout,
            None if self.has_xkb => Keymap::of_xkb(self.server)?,
            None => Keymap::of_core(self.server)?,
        };
        Ok(self.layout.insert(layout).key(code, state))
    }
}

impl Keymap {
    fn of_xkb(server: &Server) -> Result<Self, Error> {
        let (parts, no_parts, no_modifiers) =
            (MapPart::KEY_TYPES | MapPart::KEY_SYMS, MapPart::default(), VMod::default());
        let request = server.connection.xkb_get_map(
            KEYBOARD,
            parts,
            no_parts,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            no_modifiers,
            0,
            0,
            0,
            0,
            0,
            0,
        );
        let reply = request?.reply()?;
        let (types, keys) =
            (reply.map.types_rtrn.unwrap_or_default(), reply.map.syms_rtrn.unwrap_or_default());
        Ok(Self { first: reply.first_key_sym, types, keys })
    }

    /// One group, and no types: Shift alone chooses the symbol.
    fn of_core(server: &Server) -> Result<Self, Error> {
        let setup = x11rb::connection::Connection::setup(&server.connection);
        let (first, count) = (
            setup.min_keycode,
            setup.max_keycode.saturating_sub(setup.min_keycode).saturating_add(1),
        );
        let reply = server.connection.get_keyboard_mapping(first, count)?.reply()?;
        let width = reply.keysyms_per_keycode.max(1);
        let key = |syms: &[u32]| KeySymMap {
            kt_index: [0; 4],
            group_info: 1,
            width,
            syms: syms.to_vec(),
        };
        Ok(Self {
            first,
            types: Vec::new(),
            keys: reply.keysyms.chunks(width.into()).map(key).collect(),
        })
    }

    /// The symbol and its level: 0 plain, 1 with Shift, higher with AltGr.
    fn symbol(&self, code: Keycode, group: u8, state: u16) -> Option<(u32, u8)> {
        let key = self.keys.get(usize::from(code.checked_sub(self.first)?))?;
        let group = usize::from(group.checked_rem(key.group_info & 0xf)?);
        let level = self.types.get(usize::from(key.kt_index[group])).map_or(
            (state & SHIFT) as u8,
            |kind| {
                let pressed = state & u16::from(kind.mods_mask);
                let entry = kind
                    .map
                    .iter()
                    .find(|entry| entry.active && u16::from(entry.mods_mask) == pressed);
                entry.map_or(0, |entry| entry.level)
            },
        );
        let symbol = *key.syms.get(group * usize::from(key.width) + usize::from(level))?;
        Some((symbol, level))
    }

    fn is_latin(&self, group: u8) -> bool {
        self.symbol(HOME_ROW_KEY, group, 0).is_none_or(|(symbol, _)| symbol < 0x80)
    }

    /// What the key would be in the user's Latin layout, or else in the US one.
    fn latin(&self, code: Keycode, state: u16) -> Option<u32> {
        if let Some(group) = (0..4).find(|&group| self.is_latin(group)) {
            return Some(self.symbol(code, group, state)?.0);
        }
        US_ROWS.iter().find_map(|&(first, plain, shifted)| {
            let row = if state & SHIFT == 0 { plain } else { shifted };
            row.chars().nth(code.checked_sub(first)?.into()).map(u32::from)
        })
    }

    fn key(&self, code: Keycode, state: u16) -> Key {
        let group = (state >> 13 & 3) as u8;
        let (symbol, level) = self.symbol(code, group, state & !CAPS_LOCK).unwrap_or_default();
        // With AltGr the key is another one altogether: `@` on a German keyboard is not `q`.
        let unshifted = self.symbol(code, group, 0).filter(|_| level < 2).map(|(symbol, _)| symbol);
        let latin =
            self.latin(code, state & !CAPS_LOCK).filter(|_| !self.is_latin(group) && level < 2);
        let symbols =
            [Some(symbol), latin, unshifted].into_iter().flatten().filter(|&s| s != 0).collect();
        let typed = self.symbol(code, group, state).and_then(|(symbol, _)| character(symbol));
        // No notation has letters of another alphabet.
        let is_foreign = typed.is_some_and(|typed| typed.is_alphabetic() && !typed.is_ascii());
        let text = if is_foreign { latin.and_then(character).or(typed) } else { typed };
        let as_typed = self.symbol(code, group, state).unwrap_or_default().0;
        Key { symbols, text, ..Key::typed(as_typed, Modifiers(state)) }
    }
}

/// Some layouts have their only prime on a dead key.
fn character(symbol: u32) -> Option<char> {
    match symbol {
        key::dead_acute | key::dead_grave => Some('\''),
        _ => Keysym::new(symbol).key_char().filter(|character| !character.is_control()),
    }
}
