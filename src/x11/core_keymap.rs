//! The keymap as the core protocol gives it, for servers that offer no XKB, as to an untrusted
//! `ssh -X`. Each key has a row of keysyms, in pairs: the first group, the second group, and then
//! the first group with AltGr.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, Keycode};
use xkeysym::{Keysym, key};

use super::{Error, Server};

const SHIFT: u16 = 1;
const LOCK: u16 = 2;

pub struct CoreKeymap {
    first: Keycode,
    rows: Vec<Vec<u32>>,
    // The bits of the state that have each meaning.
    caps_lock: u16,
    shift_lock: u16,
    num_lock: u16,
    mode_switch: u16,
    alt_gr: u16,
}

impl CoreKeymap {
    pub fn fetch(server: &Server) -> Result<Self, Error> {
        let (connection, setup) = (&server.connection, server.connection.setup());
        let first = setup.min_keycode;
        let count = setup.max_keycode.saturating_sub(first).saturating_add(1);
        let (keys, modifiers) =
            (connection.get_keyboard_mapping(first, count)?, connection.get_modifier_mapping()?);
        let (keys, modifiers) = (keys.reply()?, modifiers.reply()?.keycodes);
        let width = keys.keysyms_per_keycode.max(1).into();
        Ok(Self::new(first, keys.keysyms.chunks(width).map(<[u32]>::to_vec).collect(), &modifiers))
    }

    /// `modifier_keys` has an equal number of keycodes for each of the eight modifiers.
    fn new(first: Keycode, rows: Vec<Vec<u32>>, modifier_keys: &[Keycode]) -> Self {
        let mask_of = |symbol: u32| -> u16 {
            let has_symbol = |code: &Keycode| {
                let row = code.checked_sub(first).and_then(|index| rows.get(usize::from(index)));
                row.is_some_and(|row| row.contains(&symbol))
            };
            let keys = modifier_keys.chunks((modifier_keys.len() / 8).max(1)).zip(0..8);
            keys.filter(|(codes, _)| codes.iter().any(has_symbol)).map(|(_, bit)| 1 << bit).sum()
        };
        let caps_lock = mask_of(key::Caps_Lock) & LOCK;
        let shift_lock = mask_of(key::Shift_Lock) & LOCK & !caps_lock;
        let [num_lock, mode_switch, alt_gr] =
            [key::Num_Lock, key::Mode_switch, key::ISO_Level3_Shift].map(mask_of);
        Self { first, rows, caps_lock, shift_lock, num_lock, mode_switch, alt_gr }
    }

    /// The keysyms in a pair of columns, with a missing second one filled in.
    fn pair(&self, code: Keycode, number: usize) -> Option<[u32; 2]> {
        let row = self.rows.get(usize::from(code.checked_sub(self.first)?))?;
        match [0, 1].map(|column| row.get(2 * number + column).copied().unwrap_or(0)) {
            [0, 0] => None,
            [only, 0] => {
                Some([recased(only, char::to_lowercase), recased(only, char::to_uppercase)])
            }
            pair => Some(pair),
        }
    }

    /// The mode switch and AltGr usually share a modifier. It means the former on a key that has a
    /// second group of its own.
    pub fn group(&self, code: Keycode, state: u16) -> u8 {
        let has_two = self.pair(code, 1).is_some_and(|second| Some(second) != self.pair(code, 0));
        u8::from(state & self.mode_switch != 0 && has_two)
    }

    /// The symbol and its level: 0 plain, 1 with Shift, higher with AltGr.
    pub fn symbol(&self, code: Keycode, group: u8, state: u16) -> Option<(u32, u8)> {
        let with_alt_gr = self.pair(code, 2).filter(|_| group == 0 && state & self.alt_gr != 0);
        let in_group = self.pair(code, usize::from(group % 2)).or(self.pair(code, 0));
        let pair = with_alt_gr.or(in_group)?;
        let is_shifted = state & (SHIFT | self.shift_lock) != 0;
        let is_numeric = state & self.num_lock != 0 && Keysym::new(pair[1]).is_keypad_key();
        let column = u8::from(is_shifted != is_numeric);
        let symbol = pair[usize::from(column)];
        let is_capital = state & self.caps_lock != 0;
        let symbol = if is_capital { recased(symbol, char::to_uppercase) } else { symbol };
        Some((symbol, column + 2 * u8::from(with_alt_gr.is_some())))
    }
}

/// What is no letter, or has no single letter in the other case, stays as it is.
fn recased<Letters: Iterator<Item = char>>(symbol: u32, change: fn(char) -> Letters) -> u32 {
    let Some(letter) = Keysym::new(symbol).key_char() else { return symbol };
    match change(letter).collect::<Vec<_>>()[..] {
        [other] if other != letter => Keysym::from_char(other).raw(),
        _ => symbol,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_are_chosen_by_the_rules_of_the_core_protocol() {
        const NUM: u16 = 1 << 4;
        const MODE: u16 = 1 << 5;
        let keymap = |lock| {
            let rows = [
                &[lock][..],
                &[key::Num_Lock],
                &[key::Mode_switch],
                &[key::q, 0, key::at],
                &[key::_1, key::exclam],
                &[key::KP_Up, key::KP_8],
                &[key::ssharp, key::question],
            ];
            CoreKeymap::new(8, rows.map(<[u32]>::to_vec).into(), &[0, 8, 0, 0, 9, 10, 0, 0])
        };
        for (lock, code, state, expected) in [
            (key::Caps_Lock, 11, 0, key::q),
            (key::Caps_Lock, 11, SHIFT, key::Q),
            (key::Caps_Lock, 11, LOCK, key::Q),
            (key::Caps_Lock, 11, LOCK | SHIFT, key::Q),
            (key::Caps_Lock, 11, MODE, key::at),
            (key::Caps_Lock, 12, LOCK | MODE | NUM, key::_1),
            (key::Shift_Lock, 12, LOCK, key::exclam),
            (key::Caps_Lock, 13, 0, key::KP_Up),
            (key::Caps_Lock, 13, NUM | LOCK, key::KP_8),
            (key::Caps_Lock, 13, NUM | SHIFT, key::KP_Up),
            (key::Caps_Lock, 14, LOCK, key::ssharp),
        ] {
            let keymap = keymap(lock);
            let found = keymap.symbol(code, keymap.group(code, state), state);
            assert_eq!(found.unwrap().0, expected, "key {code} in state {state}");
        }
    }
}
