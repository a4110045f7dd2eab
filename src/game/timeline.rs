//! The turns of a game, made and still to come, and the position at any point between them.
//!
//! Undo and redo, a replay, typed moves and a solver's plan all just move its cursor.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

use super::kept::{Splice, Unchanged};
use super::script::{Cue, Script};
use super::timed_turn::TimedTurn;
use crate::cube::{Cube, Turn, blocks};

#[derive(Clone, Debug, PartialEq)]
pub struct TimelineEntry {
    pub timed: TimedTurn,
    /// None for the player's own.
    pub cue: Option<Cue>,
}

impl TimelineEntry {
    pub fn own(timed: TimedTurn) -> Self {
        Self { timed, cue: None }
    }

    pub fn scripted(script: Script, turns: impl IntoIterator<Item = TimedTurn>) -> Vec<Self> {
        let script = Rc::new(script);
        let entry =
            |(index, timed)| Self { timed, cue: Some(Cue { script: Rc::clone(&script), index }) };
        turns.into_iter().enumerate().map(entry).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Timeline {
    start: Cube,
    entries: Vec<TimelineEntry>,
    /// How many entries have been made.
    cursor: usize,
    cube: Cube,
    /// Positions that a seek has passed, by cursor, so that the next need not go all the way.
    checkpoints: BTreeMap<usize, Cube>,
    /// Since the entries were last kept.
    unchanged: Unchanged,
}

impl Timeline {
    pub fn new(start: Cube, made: &[TimedTurn], ahead: &[TimedTurn]) -> Self {
        let entries = made.iter().chain(ahead).copied().map(TimelineEntry::own).collect();
        let cube = start.after(made.iter().map(|timed| timed.turn));
        let (checkpoints, unchanged) = Default::default();
        Self { start, entries, cursor: made.len(), cube, checkpoints, unchanged }
    }

    pub fn start(&self) -> &Cube {
        &self.start
    }

    pub fn cube(&self) -> &Cube {
        &self.cube
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn entries(&self) -> &[TimelineEntry] {
        &self.entries
    }

    pub fn made(&self) -> &[TimelineEntry] {
        &self.entries[..self.cursor]
    }

    pub fn ahead(&self) -> &[TimelineEntry] {
        &self.entries[self.cursor..]
    }

    pub fn next_cue(&self) -> Option<&Cue> {
        self.ahead().first()?.cue.as_ref()
    }

    pub fn next_script(&self) -> Option<&Script> {
        self.next_cue().map(|cue| &*cue.script)
    }

    pub fn has_typed_ahead(&self) -> bool {
        matches!(self.next_script(), Some(Script::Typed(_)))
    }

    /// In a replay, the attempt's clock.
    pub fn time_of_last_turn(&self) -> Duration {
        Duration::from_millis(self.made().last().map_or(0, |entry| entry.timed.millis).into())
    }

    pub(super) fn take_splice(&mut self) -> Splice {
        self.unchanged.take_splice(&self.entries, |entry| entry.timed.at(0))
    }

    /// Replaces what lies ahead, and returns that.
    pub fn lay(&mut self, ahead: Vec<TimelineEntry>) -> Vec<TimelineEntry> {
        self.replace(self.cursor..self.entries.len(), ahead)
    }

    fn replace(&mut self, range: Range<usize>, entries: Vec<TimelineEntry>) -> Vec<TimelineEntry> {
        self.unchanged.narrow(range.start, self.entries.len() - range.end);
        self.checkpoints.split_off(&(range.start + 1));
        self.entries.splice(range, entries).collect()
    }

    /// Makes a turn of the player's. If it is the script's next turn or a part of that, the script
    /// goes on; otherwise what lay ahead is cut off and returned.
    pub fn make(&mut self, timed: TimedTurn) -> Vec<TimelineEntry> {
        let cut = match self.cue_for(timed.turn) {
            Some(cue) => {
                let owed = self.owed(Some(timed.turn));
                let made = TimelineEntry { timed, cue: Some(cue) };
                self.replace(self.next_parts(), [vec![made], owed].concat());
                Vec::new()
            }
            None => self.lay(vec![TimelineEntry::own(timed)]),
        };
        self.cube.apply(timed.turn);
        self.cursor += 1;
        cut
    }

    /// The entries ahead that make up the script's next turn.
    fn next_parts(&self) -> Range<usize> {
        let cue = self.next_cue();
        let parts =
            self.ahead().iter().take_while(|entry| cue.is_some() && entry.cue.as_ref() == cue);
        self.cursor..self.cursor + parts.count()
    }

    /// The next cue, if a turn moves only layers that the script's turn does.
    fn cue_for(&self, made: Turn) -> Option<Cue> {
        let (next, size) = (self.ahead().first()?, self.cube.size());
        let cue = next.cue.as_ref()?;
        let through_parts = self.entries[..self.next_parts().end].iter().rev();
        let parts = through_parts.take_while(|entry| entry.cue.as_ref() == Some(cue));
        let is_moved = |layer| parts.clone().any(|part| part.timed.turn.layers().contains(&layer));
        let planned = next.timed.turn;
        (planned.axis() == made.axis()
            && planned.is_rotation(size) == made.is_rotation(size)
            && made.layers().all(is_moved))
        .then(|| cue.clone())
    }

    /// What is left of the script's next turn after another, in as few blocks as can be.
    fn owed(&self, made: Option<Turn>) -> Vec<TimelineEntry> {
        let (parts, size) = (&self.entries[self.next_parts()], self.cube.size());
        let Some(first) = parts.first() else { return Vec::new() };
        let turns: Vec<Turn> =
            parts.iter().map(|part| part.timed.turn).chain(made.map(Turn::inverse)).collect();
        let entry = |turn| TimelineEntry { timed: TimedTurn::of_turn(size, turn), ..first.clone() };
        blocks(size, first.timed.turn.axis(), &turns).into_iter().map(entry).collect()
    }

    /// Moves the cursor, which must stay among the entries.
    pub fn seek(&mut self, target: usize) {
        let below = self.checkpoints.range(..=target).next_back();
        let above = self.checkpoints.range(target..).next();
        let known = [(&0, &self.start)].into_iter().chain(below).chain(above);
        if let Some((&cursor, cube)) = known.min_by_key(|(cursor, _)| cursor.abs_diff(target))
            && cursor.abs_diff(target) < self.cursor.abs_diff(target)
        {
            (self.cursor, self.cube) = (cursor, cube.clone());
        }
        // Spaced so that the checkpoints take about as much memory as the entries.
        let stride = (self.cube.stickers().len() / 16).max(256);
        while self.cursor != target {
            if self.cursor < target {
                self.cube.apply(self.entries[self.cursor].timed.turn);
                self.cursor += 1;
            } else {
                self.cursor -= 1;
                self.cube.apply(self.entries[self.cursor].timed.turn.inverse());
            }
            if self.cursor.is_multiple_of(stride) {
                self.checkpoints.entry(self.cursor).or_insert_with(|| self.cube.clone());
            }
        }
    }

    /// After a step back into a turn that was made in parts, makes it one turn again.
    pub fn join_parts(&mut self) {
        if self.next_parts().len() > 1 {
            self.replace(self.next_parts(), self.owed(None));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Puzzle, Random, Size};
    use crate::notation;

    const SIZE: Size = Size::STANDARD;

    fn turns(text: &str) -> impl Iterator<Item = TimedTurn> {
        notation::wca(text, SIZE).into_iter().map(|turn| TimedTurn::of_turn(SIZE, turn))
    }

    fn scripted(text: &str) -> Timeline {
        let mut timeline = Timeline::new(Cube::solved(Puzzle::plain(SIZE)), &[], &[]);
        timeline.lay(TimelineEntry::scripted(Script::Typed(Vec::new()), turns(text)));
        timeline
    }

    fn ahead_after(timeline: &mut Timeline, text: &str) -> String {
        turns(text).for_each(|timed| drop(timeline.make(timed)));
        let ahead: Vec<Turn> = timeline.ahead().iter().map(|entry| entry.timed.turn).collect();
        notation::write(&ahead, SIZE)
    }

    #[test]
    fn half_turns_and_wide_turns_can_be_made_a_quarter_and_a_layer_at_a_time() {
        let mut timeline = scripted("R2 Uw F");
        assert_eq!(ahead_after(&mut timeline, "R'"), "R' Uw F");
        assert_eq!(ahead_after(&mut timeline, "R' U"), "E' F");
        assert_eq!(ahead_after(&mut timeline, "E'"), "F");
    }

    #[test]
    fn going_back_mends_a_turn_made_the_wrong_way_and_any_other_layer_leaves_the_script() {
        let mut timeline = scripted("R U F");
        assert_eq!(ahead_after(&mut timeline, "R U'"), "U2 F");
        timeline.seek(1);
        timeline.join_parts();
        assert_eq!(ahead_after(&mut timeline, ""), "U F");
        assert_eq!(ahead_after(&mut timeline, "L"), "");
    }

    #[test]
    fn any_run_of_seeks_and_new_turns_ends_where_the_turns_made_lead() {
        let mut random = Random::from_seed(6);
        let mut timeline = scripted("(R U2 F' L D B')500");
        for round in 0..300 {
            timeline.seek(random.below(timeline.entries().len() + 1));
            if round % 10 == 0 {
                ahead_after(&mut timeline, "M");
                timeline.lay(turns("(F R2 D')400").map(TimelineEntry::own).collect());
            }
            let made = timeline.made().iter().map(|entry| entry.timed.turn);
            assert_eq!(timeline.cube(), &timeline.start().after(made));
        }
    }
}
