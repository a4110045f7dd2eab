//! Which keys and buttons do what: the built-in tables, and the user's `translations` over them.

mod depth;
mod help;
mod keysym;
mod syntax;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

pub use depth::WideDepth;
use hashbrown::{HashMap, HashSet};
pub use help::HelpSection;
use syntax::Merge;

use super::key::{ALT, ALT_GR, CONTROL, LOCK, MOD3, NUM_LOCK, SHIFT, SUPER};
use super::{Command, Key, KeyLayout, Modifiers};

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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Event {
    Key { keysym: Option<u32>, exact_case: bool },
    Press { button: Option<u8>, clicks: Option<RangeInclusive<u8>> },
    Release { button: Option<u8> },
    Enter,
    Leave,
}

/// One line of a table.
#[derive(Clone, Debug, PartialEq)]
struct Binding {
    event: Event,
    required: u16,
    forbidden: u16,
    actions: Vec<Command>,
    /// Whether its keysym stands for the key in that place on a US keyboard.
    by_place: bool,
}

impl Binding {
    /// For a key, `exact_symbols` are what a line that starts with `:` must name.
    fn matches(&self, trigger: Trigger, exact_symbols: &[u32], Modifiers(held): Modifiers) -> bool {
        let is_event = match (&self.event, trigger) {
            (&Event::Key { keysym, exact_case: true }, Trigger::Key(_)) => {
                keysym.is_none_or(|keysym| exact_symbols.contains(&keysym))
            }
            (&Event::Key { keysym, exact_case: false }, Trigger::Key(pressed)) => {
                keysym.is_none_or(|keysym| keysym == keysym::lower_case(pressed))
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

/// The numbers of the lines for each keysym, in lower case. Under None are all other lines.
type Index = HashMap<Option<u32>, Vec<usize>>;

#[derive(Clone, Debug)]
pub struct Bindings {
    /// Those in force, strongest first.
    lines: Vec<Binding>,
    /// Built at the first look-up.
    index: OnceLock<Index>,
}

impl Bindings {
    pub fn new(layout: KeyLayout) -> Self {
        let mut lines = Vec::new();
        if layout == KeyLayout::Speedcubing {
            let placed = |line| Binding { by_place: true, ..line };
            lines.extend(syntax::parse(SPEEDCUBING).bindings.into_iter().map(placed));
        }
        lines.extend(syntax::parse(STANDARD).bindings);
        Self { lines, index: OnceLock::new() }
    }

    /// Takes in a table as its directive says, and tells what was wrong with it.
    pub fn merge(&mut self, text: &str) -> Vec<String> {
        let table = syntax::parse(text);
        match table.merge {
            // An empty table is a mistake: replacing with it would unbind every key.
            _ if table.bindings.is_empty() => {}
            Merge::Replace => self.lines = table.bindings,
            Merge::Override => drop(self.lines.splice(..0, table.bindings)),
            Merge::Augment => self.lines.extend(table.bindings),
        }
        self.index = OnceLock::new();
        table.faults
    }

    /// What to do, in order; nothing if the trigger is unbound.
    pub fn lookup(&self, trigger: Trigger, modifiers: Modifiers) -> &[Command] {
        self.winner(trigger, modifiers).map_or(&[], |binding| &binding.actions)
    }

    /// What to do for the likeliest of a key's meanings that has a line.
    pub fn for_key(&self, key: &Key) -> &[Command] {
        let by_symbol = key.symbols.iter().find_map(|&symbol| {
            self.matching(Trigger::Key(symbol), &key.exact_symbols, key.modifiers).min()
        });
        let line = key.place.map_or(by_symbol, |place| {
            let lines = self.matching(Trigger::Key(place), &[], key.modifiers);
            let by_place = lines.filter(|&line| self.lines[line].by_place).min();
            match by_symbol.filter(|&line| !self.lines[line].by_place) {
                // A shifted symbol such as `?` keeps its meaning on whichever key it is.
                Some(line) if key.modifiers.shift() => Some(line),
                by_symbol => by_symbol.into_iter().chain(by_place).min(),
            }
        });
        line.map_or(&[], |line| &self.lines[line].actions)
    }

    /// The first line that matches, as in Xt; but a double click is not also a single one.
    fn winner(&self, trigger: Trigger, modifiers: Modifiers) -> Option<&Binding> {
        let exact_symbol = if let Trigger::Key(symbol) = trigger { Some(symbol) } else { None };
        let lines = self.matching(trigger, exact_symbol.as_slice(), modifiers);
        let line = lines.min_by_key(|&line| (Reverse(self.lines[line].clicks_needed()), line))?;
        Some(&self.lines[line])
    }

    /// The numbers of the lines that match, in no order.
    fn matching(
        &self,
        trigger: Trigger,
        exact_symbols: &[u32],
        modifiers: Modifiers,
    ) -> impl Iterator<Item = usize> {
        let index = self.index.get_or_init(|| index(&self.lines));
        let pressed = if let Trigger::Key(symbol) = trigger { Some(symbol) } else { None };
        let symbols = exact_symbols.iter().copied().chain(pressed).map(keysym::lower_case);
        let lines = symbols.map(Some).chain([None]).filter_map(|symbol| index.get(&symbol));
        lines
            .flatten()
            .copied()
            .filter(move |&line| self.lines[line].matches(trigger, exact_symbols, modifiers))
    }
}

/// Leaves out each line that a stronger one repeats, which keeps every list short.
fn index(lines: &[Binding]) -> Index {
    let (mut index, mut seen) = (Index::new(), HashSet::new());
    for (number, line) in lines.iter().enumerate() {
        if seen.insert((&line.event, line.required, line.forbidden, line.by_place)) {
            let symbol = if let Event::Key { keysym, .. } = line.event { keysym } else { None };
            index.entry(symbol.map(keysym::lower_case)).or_default().push(number);
        }
    }
    index
}
