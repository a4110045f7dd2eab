//! The parser's rules for what surrounds pasted moves: quotes, fields, names, times, lengths.

use super::MoveParser;
use crate::cube::Face;
use crate::notation::cursor::TextCursor;
use crate::notation::error::RawError;
use crate::notation::{Dialect, margins};

impl MoveParser<'_> {
    /// Reads a text whose moves all stand in quotes: `"R U"`, or a list such as `['R', 'U']`.
    pub(super) fn quotations(&mut self) -> Result<(), RawError> {
        let mut list: Option<(TextCursor, char)> = None;
        self.margin()?;
        loop {
            let start = self.cursor;
            let closer = list.map(|(_, closer)| closer);
            if let Some(inside) = margins::quotation(&mut self.cursor, closer) {
                let unclosed = || RawError::spelling(start, "this quote is never closed");
                let after = std::mem::replace(&mut self.cursor, inside.ok_or_else(unclosed)?);
                self.lines()?;
                self.cursor = after;
            } else if !self.comment()? {
                match (self.cursor.take(), list) {
                    (None, None) => return Ok(()),
                    (None, Some((open, closer))) => {
                        let cause = format!("this bracket has no {closer}");
                        return Err(RawError::spelling(open, cause));
                    }
                    (Some('\n'), _) => self.margin()?,
                    (Some(' ' | ',' | ';' | '.'), _) => {}
                    (Some('['), None) => list = Some((start, ']')),
                    (Some('('), None) => list = Some((start, ')')),
                    (Some('{'), None) => list = Some((start, '}')),
                    (next, Some(_)) if next == closer => list = None,
                    _ => {
                        let cause = "some moves are in quotes and this is not; drop the quotes";
                        return Err(RawError::spelling(start, cause));
                    }
                }
            }
        }
    }

    /// Passes what may stand before a line's moves, or reads the whole line if it is a table's row.
    pub(super) fn margin(&mut self) -> Result<(), RawError> {
        margins::skip_list_mark(&mut self.cursor);
        if self.is_typed_standard() && self.row()? { Ok(()) } else { self.name_and_time() }
    }

    /// Of fields parted by `;` or tabs, reads the one that holds moves. If all do, they are no row.
    fn row(&mut self) -> Result<bool, RawError> {
        let (start, (fields, end)) = (self.cursor, margins::fields(self.cursor));
        let holds_moves = |field: &TextCursor| margins::holds_moves(field.rest(), self.dialect);
        let Some(chosen) = fields.iter().position(holds_moves).filter(|_| fields.len() > 1) else {
            return Ok(false);
        };
        let later = &fields[chosen + 1..];
        let rivals = later.iter().filter(|field| margins::may_hold_moves(field.rest())).count();
        if rivals > 0 {
            // F, E, Y and Z are also the names of permutations.
            let is_named = start.rest().starts_with(['F', 'E', 'Y', 'Z'])
                && fields[0].rest().trim().len() == 1
                && later[0].rest().trim().contains(' ');
            let cause =
                "several fields may hold the moves: give only that field, or part moves by spaces";
            let is_row = is_named || rivals + 1 < fields.len();
            return if is_row { Err(RawError::refusal(start, cause)) } else { Ok(false) };
        }
        let mut has_time = false;
        for (index, mut field) in fields.into_iter().enumerate() {
            field.skip_spaces();
            let mut after = field;
            let inside = margins::quotation(&mut after, None).flatten();
            self.cursor = inside.filter(|_| margins::at_line_end(after)).unwrap_or(field);
            if index == chosen {
                self.name_and_time()?;
                self.moves_to_end()?;
            } else if margins::skip_time(&mut self.cursor) {
                has_time = true;
            } else if self.cursor.rest().contains(char::is_alphabetic) {
                self.comments.add(self.cursor.rest().trim_end_matches(':'), self.turns.len());
            }
        }
        self.cursor = end;
        self.count_scramble(start, has_time).map(|()| true)
    }

    fn name_and_time(&mut self) -> Result<(), RawError> {
        let start = self.cursor;
        let mut has_time = margins::skip_time(&mut self.cursor);
        self.label()?;
        has_time |= margins::skip_time(&mut self.cursor);
        self.count_scramble(start, has_time && !margins::at_line_end(self.cursor))
    }

    fn count_scramble(&mut self, at: TextCursor, has_time: bool) -> Result<(), RawError> {
        if has_time && std::mem::replace(&mut self.has_time, true) {
            return Err(RawError::refusal(at, "a second timed scramble; give one at a time"));
        }
        Ok(())
    }

    /// A name becomes a comment. Moves before a colon must not be dropped as if they were a name.
    fn label(&mut self) -> Result<(), RawError> {
        let (start, mut ahead) = (self.cursor, self.cursor);
        let Some(name) = margins::label(&mut ahead) else { return Ok(()) };
        let holds_moves = |text| margins::holds_moves(text, self.dialect);
        if name.split_once('#').is_some_and(|(before, _)| before.is_empty() || holds_moves(before))
        {
            return Ok(());
        }
        if holds_moves(name) {
            let cause = format!(
                "{name:?} may be a name or moves: drop a name, or write a conjugate as [A: B]"
            );
            return Err(RawError::refusal(start, cause));
        }
        self.comments.add(name, self.turns.len());
        self.cursor = ahead;
        Ok(())
    }

    /// Takes the `(21f)` with which a solver ends its answer, if that is what begins here.
    pub(super) fn length_note(&mut self) -> Result<bool, RawError> {
        if margins::skip_length(&mut self.cursor) {
            return Ok(true);
        }
        let start = self.cursor;
        let counts =
            [self.turns.len(), self.turns.len() - self.line_start].map(|count| count as u64);
        let deepest = self.size.layers(Face::Front.axis()) as u64;
        let mut skip_if = |marks: [&[&str]; 2], test: &dyn Fn(u64) -> bool| {
            let mut ahead = start;
            let is_found = margins::last_number(&mut ahead, marks).is_some_and(test);
            self.cursor = if is_found { ahead } else { start };
            is_found
        };
        let follows_bracket = || start.passed().trim_end().ends_with([')', ']', '}']);
        // Gitelson writes F2 as 2f.
        let may_be_count = |count| count != 2 || self.dialect != Dialect::Gitelson;
        let is_right = |count| counts.contains(&count) && may_be_count(count);
        if skip_if([&["("], &[")"]], &|count| counts.contains(&count) && !follows_bracket())
            || skip_if([&["("], &["f", ")"]], &|count| is_right(count) || count > deepest)
        {
            return Ok(true);
        }
        if skip_if([&["([{"], &["fF", ")]}"]], &|count| counts[0] > 0 && may_be_count(count))
            || skip_if([&["([{", "xX"], &[")]}"]], &|count| counts[1] > 0 && count == 2)
        {
            let cause = "may be a turn or a count: drop the brackets from a turn, \
                         drop a length, or repeat by (...)2";
            return Err(RawError::refusal(start, format!("{} {cause}", self.cursor.since(start))));
        }
        Ok(false)
    }
}
