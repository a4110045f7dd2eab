//! From a keycode to what the key means, in the layout of the moment.

use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{
    self, ConnectionExt as _, EventType, GetMapRequest, KeySymMap, KeyType, MapPart,
    SelectEventsAux,
};
use x11rb::protocol::xproto::Keycode;
use xkeysym::{Keysym, key};

use super::compose::Composer;
use super::core_keymap::CoreKeymap;
use super::{Error, Server};
use crate::input::{Key, Modifiers};

const SHIFT: u16 = 1;
const CAPS_LOCK: u16 = 2;
/// XKB's name for the main keyboard.
const KEYBOARD: u16 = 0x100;

/// The US layout's rows by their first keycodes, plain and shifted. A layout without Latin letters
/// borrows them, as the key caps of such keyboards do.
const US_ROWS: [(Keycode, &str, &str); 4] = [
    (10, "1234567890-=", "!@#$%^&*()_+"),
    (24, "qwertyuiop[]", "QWERTYUIOP{}"),
    (38, "asdfghjkl;'", "ASDFGHJKL:\""),
    (52, "zxcvbnm,./", "ZXCVBNM<>?"),
];
/// Keys by which to tell that keycodes are a PC's, as those of `US_ROWS` are. A Mac's are not.
const PC_KEYS: [(Keycode, u32); 2] = [(36, key::Return), (65, key::space)];
/// Where the keysyms of the Latin alphabets end.
const FIRST_NON_LATIN: u32 = 0x400;
/// A letter in every alphabet's layout.
const HOME_ROW_KEY: Keycode = 39;

pub struct Keyboard<'s> {
    server: &'s Server,
    has_xkb: bool,
    /// Fetched at the first key after a change.
    keymap: Option<Keymap>,
    composer: Composer,
}

enum Keymap {
    Xkb { first: Keycode, types: Vec<KeyType>, keys: Vec<KeySymMap> },
    Core(CoreKeymap),
}

impl<'s> Keyboard<'s> {
    /// Uses XKB where it is offered: only XKB tells a second layout from AltGr.
    pub fn new(server: &'s Server) -> Result<Self, Error> {
        let connection = &server.connection;
        let has_xkb = connection.extension_information(xkb::X11_EXTENSION_NAME)?.is_some()
            && connection.xkb_use_extension(1, 0)?.reply()?.supported;
        if has_xkb {
            let changes = EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY;
            let (none, details) = (EventType::default(), SelectEventsAux::new());
            connection.xkb_select_events(KEYBOARD, none, changes, parts(), parts(), &details)?;
        }
        Ok(Self { server, has_xkb, keymap: None, composer: Composer::new() })
    }

    pub fn layout_changed(&mut self) {
        self.keymap = None;
    }

    /// Forgets a pending dead key or Compose: for a click, or when a text field opens.
    pub fn cancel_sequence(&mut self) {
        self.composer.cancel();
    }

    pub fn key(&mut self, code: Keycode, state: u16) -> Result<Key, Error> {
        let keymap = match self.keymap.take() {
            Some(keymap) => keymap,
            None if self.has_xkb => Keymap::of_xkb(self.server)?,
            None => Keymap::Core(CoreKeymap::fetch(self.server)?),
        };
        let mut key = self.keymap.insert(keymap).key(code, state);
        if key.modifiers.control() || key.modifiers.alt() {
            self.composer.cancel();
        } else if let Some(&symbol) = key.exact_symbols.first() {
            key.composed = self.composer.feed(symbol, key.composed);
        }
        Ok(key)
    }
}

impl Keymap {
    fn of_xkb(server: &Server) -> Result<Self, Error> {
        let request = GetMapRequest { device_spec: KEYBOARD, full: parts(), ..Default::default() };
        let reply = server.connection.send_trait_request_with_reply(request)?.reply()?;
        let (types, keys) =
            (reply.map.types_rtrn.unwrap_or_default(), reply.map.syms_rtrn.unwrap_or_default());
        Ok(Self::Xkb { first: reply.first_key_sym, types, keys })
    }

    fn group(&self, code: Keycode, state: u16) -> u8 {
        match self {
            Self::Xkb { .. } => (state >> 13 & 3) as u8,
            Self::Core(keymap) => keymap.group(code, state),
        }
    }

    /// The symbol and its level: 0 plain, 1 with Shift, higher with AltGr.
    fn symbol(&self, code: Keycode, group: u8, state: u16) -> Option<(u32, u8)> {
        let (key, types) = match self {
            Self::Xkb { first, types, keys } => {
                (keys.get(usize::from(code.checked_sub(*first)?))?, types)
            }
            Self::Core(keymap) => return keymap.symbol(code, group, state),
        };
        let group = usize::from(group.checked_rem(key.group_info & 0xf)?);
        let kind = types.get(usize::from(key.kt_index[group]))?;
        let pressed = state & u16::from(kind.mods_mask);
        let entry =
            kind.map.iter().find(|entry| entry.active && u16::from(entry.mods_mask) == pressed);
        let level = entry.map_or(0, |entry| entry.level);
        let symbol = *key.syms.get(group * usize::from(key.width) + usize::from(level))?;
        Some((symbol, level))
    }

    fn is_latin(&self, group: u8) -> bool {
        self.symbol(HOME_ROW_KEY, group, 0).is_none_or(|(symbol, _)| symbol < FIRST_NON_LATIN)
    }

    /// What the key would be in the user's Latin layout, or else in the US one.
    fn latin(&self, code: Keycode, state: u16) -> Option<u32> {
        match (0..4).find(|&group| self.is_latin(group)) {
            Some(group) => Some(self.symbol(code, group, state)?.0),
            None => us_symbol(code, state),
        }
    }

    fn has_pc_keycodes(&self) -> bool {
        PC_KEYS.iter().all(|&(code, symbol)| self.symbol(code, 0, 0) == Some((symbol, 0)))
    }

    fn key(&self, code: Keycode, state: u16) -> Key {
        let (group, unlocked) = (self.group(code, state), state & !CAPS_LOCK);
        let (symbol, level) = self.symbol(code, group, unlocked).unwrap_or_default();
        // With AltGr the key is another one altogether: `@` on a German keyboard is not `q`.
        let is_itself = level < 2;
        let in_state = |state| self.symbol(code, group, state).map(|(symbol, _)| symbol);
        let latin = |state| self.latin(code, state).filter(|_| !self.is_latin(group) && is_itself);
        let present = |symbols: &[Option<u32>]| {
            symbols.iter().flatten().copied().filter(|&symbol| symbol != 0).collect()
        };
        let typed = in_state(state).and_then(character);
        // No notation has letters of another alphabet.
        let is_foreign = typed.is_some_and(|typed| typed.is_alphabetic() && !typed.is_ascii());
        Key {
            symbols: present(&[Some(symbol), latin(unlocked), in_state(0).filter(|_| is_itself)]),
            exact_symbols: present(&[in_state(state), latin(state)]),
            place: us_symbol(code, 0).filter(|_| is_itself && self.has_pc_keycodes()),
            text: if is_foreign { latin(state).and_then(character).or(typed) } else { typed },
            ..Key::typed(in_state(state).unwrap_or_default(), Modifiers(state))
        }
    }
}

/// Those of XKB's map that are used.
fn parts() -> MapPart {
    MapPart::KEY_TYPES | MapPart::KEY_SYMS
}

fn us_symbol(code: Keycode, state: u16) -> Option<u32> {
    US_ROWS.iter().find_map(|&(first, plain, shifted)| {
        let index = usize::from(code.checked_sub(first)?);
        let is_locked =
            state & CAPS_LOCK != 0 && plain.as_bytes().get(index)?.is_ascii_alphabetic();
        let row = if (state & SHIFT != 0) == is_locked { plain } else { shifted };
        row.as_bytes().get(index).copied().map(u32::from)
    })
}

/// Some layouts have their only prime on a dead key.
fn character(symbol: u32) -> Option<char> {
    match symbol {
        key::dead_acute | key::dead_grave => Some('\''),
        _ => Keysym::new(symbol).key_char().filter(|character| !character.is_control()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::x11::test_server::Xvfb;

    const CONTROL: u16 = 4;
    const NUM_LOCK: u16 = 0x10;
    const ALT_GR: u16 = 0x80;
    // Keycodes, by what they are in the US layout.
    const EQUAL: Keycode = 21;
    const Q: Keycode = 24;
    const E: Keycode = 26;
    const R: Keycode = 27;
    const O: Keycode = 32;
    const SLASH: Keycode = 61;
    const LEFT_SHIFT: Keycode = 50;
    const KEYPAD_8: Keycode = 80;
    const MENU: Keycode = 135;

    /// The keys that some presses make in a layout, with XKB and without.
    fn pressed(layout: &[&str], presses: &[(Keycode, u16)]) -> [Vec<Key>; 2] {
        let xvfb = Xvfb::start(&[]);
        assert!(xvfb.tool("setxkbmap", layout).status().unwrap().success());
        [true, false].map(|has_xkb| {
            let server = xvfb.connect();
            let mut keyboard = Keyboard { has_xkb, ..Keyboard::new(&server).unwrap() };
            presses.iter().map(|&(code, state)| keyboard.key(code, state).unwrap()).collect()
        })
    }

    /// What each key types in a field, with `_` for nothing.
    fn composed(keys: &[Key]) -> String {
        keys.iter().map(|key| key.composed.as_deref().unwrap_or("_")).collect()
    }

    #[test]
    fn locks_and_alt_gr_mean_the_same_without_xkb() {
        let presses =
            [(R, CAPS_LOCK), (KEYPAD_8, NUM_LOCK), (KEYPAD_8, 0), (Q, ALT_GR), (Q, SHIFT)];
        let [with_xkb, without] = pressed(&["de"], &presses);
        assert_eq!(with_xkb, without);
        assert_eq!(composed(&without), "R8_@Q");
        assert_eq!((&without[3].symbols, without[3].place), (&vec![key::at], None));
    }

    #[test]
    fn a_dead_key_joins_the_next_letter_and_leaves_its_binding_and_its_move_alone() {
        let presses = [(EQUAL, 0), (E, 0), (E, 0), (EQUAL, SHIFT), (LEFT_SHIFT, 0), (E, SHIFT)];
        for keys in pressed(&["de"], &presses) {
            assert_eq!(composed(&keys), "_ée__È");
            assert_eq!((keys[0].text, keys[1].text), (Some('\''), Some('e')));
            assert!(keys[1].is(&[key::e]));
        }
    }

    #[test]
    fn a_sequence_ends_at_a_key_that_does_not_fit_or_at_a_shortcut() {
        let presses = [(EQUAL, 0), (Q, 0), (E, 0), (EQUAL, 0), (R, CONTROL), (E, 0)];
        assert_eq!(composed(&pressed(&["de"], &presses)[0]), "_qe__e");
    }

    #[test]
    fn the_compose_key_starts_a_sequence() {
        let presses = [(MENU, 0), (SLASH, 0), (O, 0), (O, 0)];
        assert_eq!(composed(&pressed(&["us", "-option", "compose:menu"], &presses)[0]), "__øo");
    }

    #[test]
    fn a_field_gets_the_layouts_own_alphabet_and_the_moves_prompt_the_latin_one() {
        for keys in pressed(&["ru"], &[(R, 0), (R, SHIFT), (R, CAPS_LOCK)]) {
            assert_eq!(composed(&keys), "кКК");
            assert_eq!(keys.iter().filter_map(|key| key.text).collect::<String>(), "rRR");
            assert_eq!(keys[0].place, Some(key::r));
        }
    }
}
