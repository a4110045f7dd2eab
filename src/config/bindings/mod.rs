//! Which keys and buttons do what: the built-in tables, and the user's `translations` over them.

mod help;
mod keysym;
mod syntax;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Action;
pub use help::HelpLine;
use syntax::Merge;

const STANDARD: &str = include_str!("../../../resources/standard.keys");
const SPEEDCUBING: &str = include_str!("../../../resources/speedcubing.keys");

// The bits of X's state mask, with the meanings that keymaps give Mod1 to Mod5 in practice.
const SHIFT: u16 = 1;
const LOCK: u16 = 1 << 1;
const CONTROL: u16 = 1 << 2;
const ALT: u16 = 1 << 3;
const NUM_LOCK: u16 = 1 << 4;
const MOD3: u16 = 1 << 5;
const SUPER: u16 = 1 << 6;
const ALT_GR: u16 = 1 << 7;

/// X's state mask.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers(pub u16);

impl Modifiers {
    pub fn shift(self) -> bool {
        self.0 & SHIFT != 0
    }

    pub fn control(self) -> bool {
        self.0 & CONTROL != 0
    }
}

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
    actions: Vec<Action>,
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
pub enum Layout {
    Standard,
    Speedcubing,
}

impl FromStr for Layout {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name.to_ascii_lowercase().as_str() {
            "standard" => Ok(Self::Standard),
            "speedcubing" => Ok(Self::Speedcubing),
            _ => Err(format!("{name:?} is not a layout; there are standard, speedcubing")),
        }
    }
}

/// The lines in force, strongest first.
#[derive(Clone, Debug)]
pub struct Bindings(Vec<Binding>);

impl Bindings {
    pub(super) fn new(layout: Layout) -> Self {
        let mut bindings = Self(Vec::new());
        bindings.merge(STANDARD);
        if layout == Layout::Speedcubing {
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
    pub fn lookup(&self, trigger: Trigger, modifiers: Modifiers) -> &[Action] {
        self.winner(trigger, modifiers).map_or(&[], |binding| &binding.actions)
    }

    /// The first line that matches, as in Xt; but a double click is not also a single one.
    fn winner(&self, trigger: Trigger, modifiers: Modifiers) -> Option<&Binding> {
        let matching = self.0.iter().filter(|binding| binding.matches(trigger, modifiers));
        matching.min_by_key(|binding| std::cmp::Reverse(binding.clicks_needed()))
    }
}
