//! Which keys and buttons do what: the built-in tables, and the user's `translations` over them.

mod help;
mod keysym;
mod syntax;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::key::{ALT, ALT_GR, CONTROL, LOCK, MOD3, NUM_LOCK, SHIFT, SUPER};
use super::{Command, Key, Modifiers, values};
pub use help::HelpLine;
use syntax::Merge;

const STANDARD: &str = include_str!("../../../resources/standard.keys");
const SPEEDCUBING: &str = include_str!("../../../resources/speedcubing.keys");

/// Something that the user did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// A keysym.
    Key(u32),
    /// `clicks` is 1 for a single click, 2 for the second press of a double click, and so on.
    Press {
        button: u8,
        clicks: u8,
    },
    Release {
        button: u8,
    },
    Enter,
    Leave,
}

/// The triggers that a line is for. None stands for any key or button.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Event {
    Key { keysym: Option<u32>, exact_case: bool },
    Press { button: Option<u8>, clicks: Option<RangeInclusive<u8>> },
    Release { button: Option<u8> },
    Enter,
    Leave,
}

/// One line of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Binding {
    event: Event,
    required: u16,
    forbidden: u16,
    actions: Vec<Command>,
}

impl Binding {
    fn matches(&self, trigger: Trigger, Modifiers(held): Modifiers) -> bool {
        let is_event = match (&self.event, trigger) {
            (&Event::Key { keysym, exact_case }, Trigger::Key(pressed)) => {
                let pressed = if exact_case { pressed } else { keysym::lower_case(pressed) };
                keysym.is_none_or(|keysym| keysym == pressed)
            }
            (
                Event::Press { button, clicks },
                Trigger::Press { button: pressed, clicks: count },
            ) => {
                button.is_none_or(|button| button == pressed)
                    && clicks.as_ref().is_none_or(|clicks| clicks.contains(&count))
            }
            (Event::Release { button }, Trigger::Release { button: released }) => {
                button.is_none_or(|button| button == released)
            }
            (Event::Enter, Trigger::Enter) | (Event::Leave, Trigger::Leave) => true,
            _ => false,
        };
        is_event && held & self.required == self.required && held & self.forbidden == 0
    }

    fn clicks_needed(&self) -> u8 {
        match &self.event {
            Event::Press { clicks: Some(clicks), .. } => *clicks.start(),
            _ => 1,
        }
    }
}

/// A value of `-keys`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyLayout {
    Standard,
    Speedcubing,
}

impl KeyLayout {
    pub const ALL: [Self; 2] = [Self::Standard, Self::Speedcubing];

    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Speedcubing => "speedcubing",
        }
    }
}

impl FromStr for KeyLayout {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        values::one_of(text, "layout", &Self::ALL, Self::name)
    }
}

/// The lines in force, strongest first.
#[derive(Clone, Debug)]
pub struct Bindings(Vec<Binding>);

impl Bindings {
    pub(super) fn new(layout: KeyLayout) -> Self {
        let mut bindings = Self(Vec::new());
        bindings.merge(STANDARD);
        if layout == KeyLayout::Speedcubing {
            bindings.merge(SPEEDCUBING);
        }
        bindings
    }

    /// Takes in a table as its directive says, and tells what was wrong with it.
    pub(super) fn merge(&mut self, text: &str) -> Vec<String> {
        let table = syntax::parse(text);
        match table.merge {
            // Replacing everything with nothing would leave a window that ignores its user.
            _ if table.bindings.is_empty() => {}
            Merge::Replace => self.0 = table.bindings,
            Merge::Override => drop(self.0.splice(..0, table.bindings)),
            Merge::Augment => self.0.extend(table.bindings),
        }
        table.faults
    }

    /// What to do, in order; nothing if the trigger is unbound.
    pub fn lookup(&self, trigger: Trigger, modifiers: Modifiers) -> &[Command] {
        self.winner(trigger, modifiers).map_or(&[], |binding| &binding.actions)
    }

    /// What to do for the likeliest of a key's meanings that is bound.
    pub fn for_key(&self, key: &Key) -> &[Command] {
        let bound = |&symbol: &u32| self.lookup(Trigger::Key(symbol), key.modifiers);
        key.symbols.iter().map(bound).find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// The first line that matches, as in Xt; but a double click is not also a single one.
    fn winner(&self, trigger: Trigger, modifiers: Modifiers) -> Option<&Binding> {
        let matching = self.0.iter().filter(|binding| binding.matches(trigger, modifiers));
        matching.min_by_key(|binding| std::cmp::Reverse(binding.clicks_needed()))
    }
}
