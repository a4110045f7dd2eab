//! The moves made, and those that redo would make again.

use crate::cube::Move;

#[derive(Clone, Copy, Debug)]
struct Entry {
    made: Move,
    /// A half turn or a wide turn takes several moves, but only one undo.
    starts_group: bool,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    entries: Vec<Entry>,
    /// The entries from here on have been undone.
    done: usize,
}

impl History {
    pub fn new(made: &[Move], undone: &[Move]) -> Self {
        let entries = made.iter().chain(undone).map(|&made| Entry { made, starts_group: true });
        Self { entries: entries.collect(), done: made.len() }
    }

    pub fn made(&self) -> impl Iterator<Item = Move> {
        self.entries[..self.done].iter().map(|entry| entry.made)
    }

    pub fn undone(&self) -> impl Iterator<Item = Move> {
        self.entries[self.done..].iter().map(|entry| entry.made)
    }

    pub fn push(&mut self, group: &[Move]) {
        self.entries.truncate(self.done);
        let entry = |(index, &made)| Entry { made, starts_group: index == 0 };
        self.entries.extend(group.iter().enumerate().map(entry));
        self.done = self.entries.len();
    }

    /// The last group, as it was made.
    pub fn undo(&mut self) -> Option<Vec<Move>> {
        let end = self.done;
        self.done = self.entries[..end].iter().rposition(|entry| entry.starts_group)?;
        Some(self.undone().take(end - self.done).collect())
    }

    pub fn redo(&mut self) -> Option<Vec<Move>> {
        let rest = self.entries.get(self.done + 1..)?;
        let length = 1 + rest.iter().take_while(|entry| !entry.starts_group).count();
        let group = self.undone().take(length).collect();
        self.done += length;
        Some(group)
    }
}
