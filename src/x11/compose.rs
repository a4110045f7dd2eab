//! Dead keys and the Compose key: several presses that type one character.

use std::cell::LazyCell;

use kbvm::xkb::Context;
use kbvm::xkb::compose::{ComposeTable, FeedResult, State};
use kbvm::xkb::diagnostic::Diagnostic;
use xkeysym::{Keysym, key};

/// The range that X reserves for them.
const DEAD_KEYS: std::ops::RangeInclusive<u32> = key::dead_grave..=0xfe9f;

pub struct Composer {
    /// Read at the first dead key or Compose, since that takes longer than the whole start-up.
    /// None if the system has no table.
    table: LazyCell<Option<ComposeTable>>,
    /// The sequence so far.
    pending: Option<State>,
}

impl Composer {
    pub fn new() -> Self {
        Self { table: LazyCell::new(read_table), pending: None }
    }

    pub fn cancel(&mut self) {
        self.pending = None;
    }

    /// What a key types, given what it would type alone. A key that fits no sequence ends the
    /// pending one, and counts as if it had come first.
    pub fn feed(&mut self, symbol: u32, alone: Option<String>) -> Option<String> {
        if Keysym::new(symbol).is_modifier_key() {
            return None;
        }
        let starts_sequence = symbol == key::Multi_key || DEAD_KEYS.contains(&symbol);
        if self.pending.is_none() && !starts_sequence {
            return alone;
        }
        let table = self.table.as_ref()?;
        let mut state = self.pending.take().unwrap_or_else(|| table.create_state());
        match table.feed(&mut state, kbvm::Keysym(symbol)) {
            Some(FeedResult::Pending) => {
                self.pending = Some(state);
                None
            }
            Some(FeedResult::Composed { string, keysym }) => {
                let character = keysym.and_then(|keysym| Keysym::new(keysym.0).key_char());
                let text = string.map(str::to_owned).or(character.map(String::from))?;
                Some(text.replace(char::is_control, " "))
            }
            Some(FeedResult::Aborted) => self.feed(symbol, alone),
            None => alone,
        }
    }
}

/// The user's `.XCompose`, or else the locale's table.
fn read_table() -> Option<ComposeTable> {
    let context = Context::default();
    let read = |locale| {
        let mut builder = context.compose_table_builder();
        builder.locale(locale);
        // A bad line is skipped, as by every X program.
        builder.build(Vec::<Diagnostic>::new())
    };
    // The tables of other locales are in other encodings, and have fewer letters.
    let is_unicode = context.locale().to_ascii_lowercase().replace('-', "").contains(".utf8");
    is_unicode.then(|| read(context.locale())).flatten().or_else(|| read("en_US.UTF-8"))
}
