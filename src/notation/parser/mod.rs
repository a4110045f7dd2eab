//! What all dialects share: separators, comments, groups, repeats, commutators and conjugates.

mod surroundings;

use std::ops::Range;

use strum::VariantArray;

use super::comments::{Annotated, CommentCollector};
use super::cursor::TextCursor;
use super::error::RawError;
use super::token::{self, WrittenMove};
use super::{Dialect, ParseError, Workload, margins};
use crate::cube::{Size, Turn};

const MAX_DEPTH: usize = 100;

/// The turns of a text, with every repeat and bracket written out.
pub fn parse(text: &str, dialect: Dialect, size: Size) -> Result<Vec<Turn>, ParseError> {
    parse_annotated(text, dialect, size).map(|annotated| annotated.turns)
}

/// Like [`parse`], and keeps the comments.
pub fn parse_annotated(text: &str, dialect: Dialect, size: Size) -> Result<Annotated, ParseError> {
    read(text, dialect, size).map_err(|error| {
        let reads = |&other: &Dialect| {
            error.is_spelling && other != dialect && read(text, other, size).is_ok()
        };
        let suggestions = Dialect::VARIANTS.iter().copied().filter(reads).collect();
        error.placed_in(text, suggestions)
    })
}

/// Standard notation as programs exchange it, in which whatever can be a move is one.
pub fn parse_strict(text: &str, size: Size) -> Result<Annotated, ParseError> {
    let mut parser = MoveParser { is_strict: true, ..MoveParser::new(text, Dialect::Wca, size) };
    parser.lines().and_then(|()| parser.finish()).map_err(|error| error.placed_in(text, Vec::new()))
}

/// Reads a text as bare moves or, if it has none, as moves in quotes.
fn read(text: &str, dialect: Dialect, size: Size) -> Result<Annotated, RawError> {
    let mut bare = MoveParser::new(text, dialect, size);
    let bare_error = match bare.lines() {
        Ok(()) => return bare.finish(),
        Err(error) if bare.has_moves => return Err(error),
        Err(error) => error,
    };
    let mut quoted = MoveParser::new(text, dialect, size);
    match quoted.quotations() {
        Ok(()) if quoted.has_moves => quoted.finish(),
        Err(error) if error.offset > bare_error.offset => Err(error),
        _ => Err(bare_error),
    }
}

struct MoveParser<'a> {
    cursor: TextCursor<'a>,
    dialect: Dialect,
    size: Size,
    is_strict: bool,
    turns: Vec<Turn>,
    /// The moves of `^(...)`, made on the inverse scramble. They are undone after all the others.
    on_inverse: Vec<Turn>,
    /// Charged before any turn is stored, so a refusal costs little.
    spent: Workload,
    comments: CommentCollector,
    times: Vec<(usize, u32)>,
    /// The number of turns before this line.
    line_start: usize,
    has_moves: bool,
    has_time: bool,
    /// The first `(A) x2`. It is a repeat if the text also has an `(A) x3`, which is no rotation.
    doubtful_repeat: Option<TextCursor<'a>>,
    repeats_by_x: bool,
}

/// Turns that have been read, and may be copied.
#[derive(Clone)]
struct TurnRange {
    turns: Range<usize>,
    cost: Workload,
}

impl<'a> MoveParser<'a> {
    fn new(text: &'a str, dialect: Dialect, size: Size) -> Self {
        Self {
            cursor: TextCursor::new(text),
            dialect,
            size,
            is_strict: false,
            turns: Vec::new(),
            on_inverse: Vec::new(),
            spent: Workload::default(),
            comments: CommentCollector::default(),
            times: Vec::new(),
            line_start: 0,
            has_moves: false,
            has_time: false,
            doubtful_repeat: None,
            repeats_by_x: false,
        }
    }

    /// Whether a person wrote it in the notation of timers and tutorials, among words and numbers.
    fn is_typed_standard(&self) -> bool {
        !self.is_strict && self.dialect.is_standard()
    }

    fn finish(mut self) -> Result<Annotated, RawError> {
        if let Some(at) = self.doubtful_repeat.filter(|_| !self.repeats_by_x) {
            let cause = "x2 is ambiguous here: write (...)2 to repeat the group, or x2' to rotate";
            return Err(RawError::refusal(at, cause));
        }
        let comments = self.comments.finish(self.turns.len());
        invert(&mut self.on_inverse);
        self.turns.append(&mut self.on_inverse);
        Ok(Annotated { turns: self.turns, comments, times: self.times })
    }

    /// Reads to the end of the cursor's text.
    fn lines(&mut self) -> Result<(), RawError> {
        self.margin()?;
        self.moves_to_end()
    }

    fn moves_to_end(&mut self) -> Result<(), RawError> {
        self.sequence(0, false)?;
        match self.cursor.peek() {
            Some(stray) => Err(RawError::spelling(self.cursor, format!("{stray} closes nothing"))),
            None => Ok(()),
        }
    }

    /// Stops at the end, at a closing bracket, and in square brackets at a comma or colon.
    fn sequence(&mut self, depth: usize, in_square: bool) -> Result<TurnRange, RawError> {
        let (first, spent) = (self.turns.len(), self.spent);
        loop {
            self.skip_separators(depth, in_square)?;
            let is_move = token::bracketed(&mut { self.cursor }, self.dialect).is_some();
            let mut ahead = self.cursor;
            let is_counted = ahead.number().is_some() && { ahead }.eat("([{");
            match self.cursor.peek() {
                None | Some(')' | ']' | '}') => break,
                Some(',' | ':') if in_square => break,
                Some('(' | '[' | '{') if depth == 0 && !self.is_strict && self.length_note()? => {}
                Some('^') => self.inverse_group(depth)?,
                Some('(' | '[' | '{') if !is_move => self.group(depth + 1)?,
                Some(_) if is_counted => self.group(depth + 1)?,
                Some(_) => {
                    let index = self.turns.len();
                    self.one_move()?;
                    self.move_time(index)?;
                }
            }
        }
        Ok(TurnRange { turns: first..self.turns.len(), cost: self.spent - spent })
    }

    /// Takes the `@210` that csTimer puts after a move, whose turn has this index if it made one.
    fn move_time(&mut self, index: usize) -> Result<(), RawError> {
        const LONGEST_MILLIS: u64 = 11 * 24 * 3_600_000;
        let (start, mut ahead) = (self.cursor, self.cursor);
        let is_time = !margins::skip_date(&mut { ahead }) && ahead.eat("@");
        let Some(millis) = ahead.number().filter(|_| is_time) else { return Ok(()) };
        let is_fraction =
            ahead.rest().starts_with('.') && ahead.rest()[1..].starts_with(char::is_numeric);
        if millis >= LONGEST_MILLIS || is_fraction {
            let cause = "a move's time is whole milliseconds, up to 11 days";
            return Err(RawError::refusal(start, cause));
        }
        self.times.extend((self.turns.len() > index).then_some((index, millis as u32)));
        self.cursor = ahead;
        Ok(())
    }

    fn skip_separators(&mut self, depth: usize, in_square: bool) -> Result<(), RawError> {
        let of_dialect = match self.dialect {
            Dialect::Gitelson => "-",
            // Copies of Tezel's notes are strewn with TeX and Markdown.
            Dialect::Tezel => "$\\*",
            _ => "",
        };
        loop {
            match self.cursor.peek() {
                Some('\n') => {
                    self.cursor.take();
                    self.line_start = self.turns.len();
                    self.comments.start_line(self.turns.len());
                    if depth == 0 {
                        self.margin()?;
                    }
                }
                Some('/' | '#' | '“') if self.comment()? => {}
                Some('@') if margins::skip_date(&mut self.cursor) => {}
                Some(',') if !in_square => _ = self.cursor.take(),
                Some(next) if " .;·".contains(next) || of_dialect.contains(next) => {
                    self.cursor.take();
                }
                _ => return Ok(()),
            }
        }
    }

    /// Takes a comment, if one begins here.
    fn comment(&mut self) -> Result<bool, RawError> {
        let (start, cursor) = (self.cursor, &mut self.cursor);
        let enclosing = [("/*", "*/"), ("“", "”")];
        let text = if cursor.eat_text("//") || cursor.eat("#") {
            let inside = *cursor;
            while cursor.take_as(|next| (next != '\n').then_some(())).is_some() {}
            cursor.since(inside)
        } else if let Some((_, end)) = enclosing.iter().find(|(open, _)| cursor.eat_text(open)) {
            let inside = *cursor;
            if !cursor.skip_past(end) {
                return Err(RawError::spelling(start, format!("this comment has no {end}")));
            }
            cursor.since(inside).trim_end_matches(end)
        } else {
            return Ok(false);
        };
        let is_alone = || !self.has_moves && self.cursor.rest().trim_start().is_empty();
        if start.peek() == Some('“') && (margins::holds_moves(text, self.dialect) || is_alone()) {
            let cause =
                "these quotes may hold moves or a remark: drop them, or write /* a remark */";
            return Err(RawError::refusal(start, cause));
        }
        self.comments.add(text, self.turns.len());
        Ok(true)
    }

    /// `^(A)`, as fewest-moves solvers mark what they do on the inverse scramble.
    fn inverse_group(&mut self, depth: usize) -> Result<(), RawError> {
        let start = self.cursor;
        self.cursor.take();
        if depth > 0 || self.cursor.peek() != Some('(') {
            let cause = "^ belongs before a repeat's number or, as ^(...) in fewest-moves \
                         inverse notation (NISS), outside all brackets";
            return Err(RawError::refusal(start, cause));
        }
        let (first, first_comment) = (self.turns.len(), self.comments.count());
        self.group(1)?;
        self.on_inverse.extend(self.turns.drain(first..));
        self.turns_changed(first_comment, first);
        Ok(())
    }

    /// Keeps comments and counts true after the turns from `first` on were rearranged.
    fn turns_changed(&mut self, first_comment: usize, first: usize) {
        self.comments.spread_over(first_comment, first..self.turns.len());
        self.line_start = self.line_start.min(self.turns.len());
    }

    fn one_move(&mut self) -> Result<(), RawError> {
        let start = self.cursor;
        let written = WrittenMove::read(&mut self.cursor, self.dialect)?;
        if self.is_typed_standard() {
            Self::refuse_lookalike(start)?;
        }
        self.has_moves = true;
        let turn = written.turn(self.size, self.dialect).map_err(|why| {
            RawError::refusal(start, format!("{} {why}", self.cursor.since(start).trim_end()))
        })?;
        if let Some(turn) = turn {
            self.charge(start, Workload::of_turn(self.size, turn))?;
            self.turns.push(turn);
        }
        Ok(())
    }

    /// Refuses what spells moves, but was more likely meant as a word or a repeat.
    fn refuse_lookalike(start: TextCursor) -> Result<(), RawError> {
        let (text, mut ahead) = (start.rest(), start);
        let letters = text.bytes().take(4).take_while(u8::is_ascii_alphabetic).count();
        if margins::has_word(&text[..letters]) {
            let word: String =
                text.chars().take(24).take_while(char::is_ascii_alphabetic).collect();
            let cause =
                format!("{word:?} is a word: write // before a remark, or spaces between moves");
            return Err(RawError::spelling(start, cause));
        }
        if let Some(times @ 3..) = ahead.eat("xX").then(|| ahead.number()).flatten() {
            let cause = format!(
                "x{times} is ambiguous: write (...){times} to repeat, or x, x2 or x' to rotate"
            );
            return Err(RawError::refusal(start, cause));
        }
        Ok(())
    }

    /// Brackets, with any count before and after them.
    fn group(&mut self, depth: usize) -> Result<(), RawError> {
        let (count, open) = (self.cursor.number(), self.cursor);
        if depth > MAX_DEPTH {
            let cause = format!("brackets nest more than {MAX_DEPTH} deep");
            return Err(RawError::refusal(open, cause));
        }
        if open.rest().get(..8).is_some_and(|word| word.eq_ignore_ascii_case("(switch)")) {
            let cause = "(switch) is fewest-moves inverse notation (NISS): \
                         write the moves on the inverse scramble as ^(...)";
            return Err(RawError::refusal(open, cause));
        }
        let (first, spent, first_comment) = (self.turns.len(), self.spent, self.comments.count());
        let close = match self.cursor.take() {
            Some('(') => self.sequence(depth, false).map(|_| ")"),
            Some('{') => self.sequence(depth, false).map(|_| "}"),
            _ => self.square(depth).map(|()| "]"),
        }?;
        if !self.cursor.eat(close) {
            return Err(match self.cursor.peek() {
                Some(found) => {
                    RawError::spelling(self.cursor, format!("{found} in place of {close}"))
                }
                None => RawError::spelling(open, format!("this bracket has no {close}")),
            });
        }
        let end = self.cursor.offset();
        let group = TurnRange { turns: first..self.turns.len(), cost: self.spent - spent };
        self.repeat(group, count.unwrap_or(1))?;
        if self.cursor.offset() > end || count.is_some() {
            self.turns_changed(first_comment, first);
        }
        Ok(())
    }

    /// The inside of `[A]`, `[A, B]` or `[A: B]`; `[A: B, C]` is short for `[A: [B, C]]`.
    fn square(&mut self, depth: usize) -> Result<(), RawError> {
        let start = self.cursor;
        let mut setups = Vec::new();
        let mut part = self.sequence(depth, true)?;
        let is_lone = part.turns.len() == 1 && self.cursor.peek() == Some(']');
        let is_lower = { start }.eat(token::LOWER_FACES);
        if is_lone && is_lower && !self.is_strict && self.dialect != Dialect::Gitelson {
            let cause =
                "older texts mean a rotation by this; write x, y or z, or drop the brackets";
            return Err(RawError::refusal(start, cause));
        }
        while self.cursor.eat(":") {
            setups.push(std::mem::replace(&mut part, self.sequence(depth, true)?));
        }
        if self.cursor.eat(",") {
            let second = self.sequence(depth, true)?;
            setups.extend([second, part]);
        }
        for span in setups.into_iter().rev() {
            self.charge(start, span.cost)?;
            let first = self.turns.len();
            self.turns.extend_from_within(span.turns);
            invert(&mut self.turns[first..]);
        }
        Ok(())
    }

    /// Applies what follows a closing bracket to the group, which ends the turns so far.
    fn repeat(&mut self, group: TurnRange, count_before: u64) -> Result<(), RawError> {
        let start = self.cursor;
        let inverters = match self.dialect {
            Dialect::Bowen | Dialect::Tezel | Dialect::Ideal => "'-",
            _ => "'",
        };
        let early = self.cursor.eat(inverters);
        let times = self.times() * count_before;
        if early || self.cursor.eat(inverters) {
            invert(&mut self.turns[group.turns.clone()]);
        }
        self.charge(start, group.cost * times.saturating_sub(1))?;
        let first = group.turns.start;
        let end = first + group.turns.len() * times as usize;
        self.turns.truncate(end);
        self.turns.reserve(end - self.turns.len());
        while self.turns.len() < end {
            let doubled = self.turns.len().min(first + end - self.turns.len());
            self.turns.extend_from_within(first..doubled);
        }
        Ok(())
    }

    /// `3`, `*3`, `×3`, `^3`, `x3` or `x 3`; 1 if there is none.
    fn times(&mut self) -> u64 {
        let mut ahead = self.cursor;
        if let Some(times) = ahead.number() {
            // Gitelson's 2 comes before its move.
            if self.dialect == Dialect::Gitelson && { ahead }.eat(token::LOWER_FACES) {
                return 1;
            }
            self.cursor = ahead;
            return times;
        }
        ahead.skip_spaces();
        let (sign, is_x) = (ahead, !self.is_strict && ahead.eat("xX"));
        if !is_x && !ahead.eat("*×^") {
            return 1;
        }
        let is_spaced = ahead.peek() == Some(' ');
        ahead.skip_spaces();
        let Some(times) = ahead.number() else { return 1 };
        match ahead.peek() {
            _ if !is_x => {}
            // In `x 3r` the number begins what follows a rotation.
            Some('A'..='Z' | 'a'..='z' | '-' | '(' | '[' | '{') if is_spaced => return 1,
            _ if times > 2 || is_spaced => self.repeats_by_x |= times > 2,
            Some('\'') => return 1,
            _ => _ = self.doubtful_repeat.get_or_insert(sign),
        }
        self.cursor = ahead;
        times
    }

    fn charge(&mut self, at: TextCursor, cost: Workload) -> Result<(), RawError> {
        self.spent = (self.spent + cost).checked().map_err(|limit| RawError::refusal(at, limit))?;
        Ok(())
    }
}

fn invert(turns: &mut [Turn]) {
    turns.reverse();
    turns.iter_mut().for_each(|turn| *turn = turn.inverse());
}
