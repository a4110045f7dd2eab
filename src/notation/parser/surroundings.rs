//! The parser's rules for what surrounds pasted moves: quotes, names, times and lengths.

use super::MoveParser;
use crate::cube::{Face, Size};
use crate::notation::cursor::TextCursor;
use crate::notation::error::RawError;
use crate::notation::margins::{
    LengthForm, {self},
};
use crate::notation::token::WrittenMove;
use crate::notation::{Dialect, quotes};

impl MoveParser<'_> {
    /// Reads a text whose moves all stand in quotes: `"R U"`, or a list such as `['R', 'U']`.
    pub(super) fn quotations(&mut self) -> Result<(), RawError> {
        let mut list: Option<(TextCursor, char)> = None;
        self.margin()?;
        loop {
            let start = self.cursor;
            let closer = list.map(|(_, closer)| closer);
            if let Some(inside) = quotes::quotation(&mut self.cursor, closer) {
                let unclosed = || RawError::spelling(start, "this quote is never closed");
                let after = std::mem::replace(&mut self.cursor, inside.ok_or_else(unclosed)?);
                self.lines()?;
                self.cursor = after;
            } else if !self.comment()? {
                match (self.cursor.take(), list) {
                    (None, None) => return Ok(()),
                    (None, Some((open, closer))) => {
                        return Err(RawError::spelling(
                            open,
                            format!("this bracket has no {closer}"),
                        ));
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

    /// Passes what may stand before a line's moves: a list's number, a name, a timer's result.
    pub(super) fn margin(&mut self) -> Result<(), RawError> {
        margins::skip_list_mark(&mut self.cursor);
        let start = self.cursor;
        let mut has_time = margins::skip_time(&mut self.cursor);
        self.label()?;
        has_time |= margins::skip_time(&mut self.cursor);
        if has_time
            && !margins::at_line_end(self.cursor)
            && std::mem::replace(&mut self.has_time, true)
        {
            return Err(RawError::refusal(start, "a second timed scramble; give one at a time"));
        }
        Ok(())
    }

    /// A name becomes a comment. Moves before a colon must not be dropped as if they were a name.
    fn label(&mut self) -> Result<(), RawError> {
        let (start, mut ahead) = (self.cursor, self.cursor);
        let Some(name) = margins::label(&mut ahead) else { return Ok(()) };
        // The largest odd cube has every layer, so that the answer is the same on every puzzle.
        let roomy = Size::new([Size::MAX_SIDE - 1; 3]).unwrap_or(self.size);
        let is_moves = |text: &str| {
            let mut cursor = TextCursor::new(text);
            while cursor.eat(" ,()[]")
                || WrittenMove::read(&mut cursor, self.dialect)
                    .is_ok_and(|one| one.turn(roomy, self.dialect).is_ok())
            {
                if cursor.peek().is_none() {
                    return true;
                }
            }
            false
        };
        if let Some((before, _)) = name.split_once('#')
            && !margins::is_familiar_name(before.trim())
            && MoveParser::new(before, self.dialect, roomy).sequence(1, false).is_ok()
        {
            return Ok(());
        }
        let mut first_words = name.split_whitespace().take(2);
        if first_words.all(is_moves) && !margins::is_familiar_name(name) {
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
        let mut ahead = self.cursor;
        let Some(note) = margins::length_note(&mut ahead) else { return Ok(false) };
        let counts = [self.turns.len(), self.turns.len() - self.line_start];
        let is_right = counts.contains(&(note.count as usize));
        let is_last = margins::at_line_end(ahead);
        let depths = 1..=self.size.layers(Face::Front.axis()) as u64;
        let is_note = match note.form {
            LengthForm::Unmistakable => true,
            LengthForm::BareNumber => is_right && is_last && !self.follows_bracket(),
            // Gitelson writes F2 so.
            LengthForm::LikeMove if self.dialect == Dialect::Gitelson && note.count == 2 => false,
            LengthForm::LikeMove if !depths.contains(&note.count) => is_last,
            LengthForm::LikeMove
                if !is_last || (self.turns.is_empty() && !self.has_quoted_comment) =>
            {
                false
            }
            LengthForm::LikeMove if is_right => true,
            LengthForm::LikeMove => {
                let cause = format!(
                    "({0}f) is a wide turn, or a length that does not fit the moves: \
                     write {0}Fw, or drop it",
                    note.count
                );
                return Err(RawError::refusal(self.cursor, cause));
            }
        };
        if is_note {
            self.cursor = ahead;
        }
        Ok(is_note)
    }

    fn follows_bracket(&self) -> bool {
        self.cursor.passed().trim_end().ends_with([')', ']', '}'])
    }
}
