//! What all dialects share: separators, comments, groups, repeats, commutators and conjugates.

use std::ops::Range;

use super::cursor::Cursor;
use super::error::Mistake;
use super::token::{self, Token};
use super::{Dialect, ParseError, Workload};
use crate::cube::{Size, Turn};

const MAX_DEPTH: usize = 100;

/// The turns of a text, with every repeat and bracket written out.
pub fn parse(text: &str, dialect: Dialect, size: Size) -> Result<Vec<Turn>, ParseError> {
    Parser::run(text, dialect, size).map_err(|mistake| {
        let reads = |&other: &Dialect| {
            mistake.is_spelling && other != dialect && Parser::run(text, other, size).is_ok()
        };
        let suggestions = Dialect::ALL.into_iter().filter(reads).collect();
        mistake.placed_in(text, suggestions)
    })
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    dialect: Dialect,
    size: Size,
    turns: Vec<Turn>,
    /// Charged before any turn is stored, so a refusal costs little.
    spent: Workload,
}

/// Turns that have been read, and may be copied.
#[derive(Clone)]
struct Span {
    turns: Range<usize>,
    cost: Workload,
}

impl<'a> Parser<'a> {
    fn run(text: &'a str, dialect: Dialect, size: Size) -> Result<Vec<Turn>, Mistake> {
        let (cursor, spent) = (Cursor::new(text), Workload::default());
        let mut parser = Self { cursor, dialect, size, turns: Vec::new(), spent };
        parser.sequence(0, false)?;
        match parser.cursor.peek() {
            Some(stray) => Err(Mistake::spelling(parser.cursor, format!("{stray} closes nothing"))),
            None => Ok(parser.turns),
        }
    }

    /// Stops at the end, at a closing bracket, and in square brackets at a comma or colon.
    fn sequence(&mut self, depth: usize, in_square: bool) -> Result<Span, Mistake> {
        let (first, spent) = (self.turns.len(), self.spent);
        loop {
            self.skip_separators(in_square)?;
            let is_move = token::bracketed(&mut { self.cursor }, self.dialect).is_some();
            match self.cursor.peek() {
                None | Some(')' | ']' | '}') => break,
                Some(',' | ':') if in_square => break,
                Some('(' | '[' | '{') if !is_move => self.group(depth + 1)?,
                Some(_) => self.one_move()?,
            }
        }
        Ok(Span { turns: first..self.turns.len(), cost: self.spent - spent })
    }

    fn skip_separators(&mut self, in_square: bool) -> Result<(), Mistake> {
        let of_dialect = match self.dialect {
            Dialect::Gitelson => "-",
            // Copies of his notes are strewn with TeX and Markdown.
            Dialect::Tezel => "$\\*",
            _ => "",
        };
        let cursor = &mut self.cursor;
        loop {
            let start = *cursor;
            let comments = [("/*", "*/"), ("“", "”")];
            if cursor.eat_text("//") || cursor.eat("#") {
                while cursor.take().is_some_and(|next| next != '\n') {}
            } else if let Some((_, end)) = comments.iter().find(|(open, _)| cursor.eat_text(open)) {
                if !cursor.skip_past(end) {
                    return Err(Mistake::spelling(start, format!("this comment has no {end}")));
                }
            } else if !(cursor.eat(" \n.;·")
                || cursor.eat(of_dialect)
                || (!in_square && cursor.eat(",")))
            {
                return Ok(());
            }
        }
    }

    fn one_move(&mut self) -> Result<(), Mistake> {
        let start = self.cursor;
        let turn = Token::read(&mut self.cursor, self.dialect)?.turn(self.size).map_err(|why| {
            Mistake::refusal(start, format!("{} {why}", self.cursor.since(start).trim_end()))
        })?;
        if let Some(turn) = turn {
            self.charge(start, Workload::of_turn(self.size, turn))?;
            self.turns.push(turn);
        }
        Ok(())
    }

    fn group(&mut self, depth: usize) -> Result<(), Mistake> {
        let open = self.cursor;
        if depth > MAX_DEPTH {
            return Err(Mistake::refusal(
                open,
                format!("brackets nest more than {MAX_DEPTH} deep"),
            ));
        }
        let (first, spent) = (self.turns.len(), self.spent);
        let close = match self.cursor.take() {
            Some('(') => self.sequence(depth, false).map(|_| ")"),
            Some('{') => self.sequence(depth, false).map(|_| "}"),
            _ => self.square(depth).map(|()| "]"),
        }?;
        if !self.cursor.eat(close) {
            return Err(match self.cursor.peek() {
                Some(found) => {
                    Mistake::spelling(self.cursor, format!("{found} in place of {close}"))
                }
                None => Mistake::spelling(open, format!("this bracket has no {close}")),
            });
        }
        self.repeat(Span { turns: first..self.turns.len(), cost: self.spent - spent })
    }

    /// The inside of `[A]`, `[A, B]` or `[A: B]`; `[A: B, C]` is short for `[A: [B, C]]`.
    fn square(&mut self, depth: usize) -> Result<(), Mistake> {
        let start = self.cursor;
        let mut setups = Vec::new();
        let mut part = self.sequence(depth, true)?;
        let is_lone = part.turns.len() == 1 && self.cursor.peek() == Some(']');
        if is_lone && self.dialect != Dialect::Gitelson && { start }.eat(token::LOWER_FACES) {
            let cause =
                "older texts mean a rotation by this; write x, y or z, or drop the brackets";
            return Err(Mistake::refusal(start, cause));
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
    fn repeat(&mut self, group: Span) -> Result<(), Mistake> {
        let start = self.cursor;
        let inverters = match self.dialect {
            Dialect::Bowen | Dialect::Tezel | Dialect::Ideal => "'-",
            _ => "'",
        };
        let early = self.cursor.eat(inverters);
        let times = self.times()?;
        if early || self.cursor.eat(inverters) {
            invert(&mut self.turns[group.turns.clone()]);
        }
        self.charge(start, group.cost * times.saturating_sub(1))?;
        let (first, end) =
            (group.turns.start, group.turns.start + group.turns.len() * times as usize);
        self.turns.truncate(end);
        self.turns.reserve(end - self.turns.len());
        while self.turns.len() < end {
            let doubled = self.turns.len().min(first + end - self.turns.len());
            self.turns.extend_from_within(first..doubled);
        }
        Ok(())
    }

    /// `3`, `*3`, `×3`, `^3` or `x3`; 1 if there is none.
    fn times(&mut self) -> Result<u64, Mistake> {
        let mut ahead = self.cursor;
        if let Some(times) = ahead.number() {
            // Gitelson's 2 comes before its move.
            if self.dialect == Dialect::Gitelson && { ahead }.eat(token::LOWER_FACES) {
                return Ok(1);
            }
            self.cursor = ahead;
            return Ok(times);
        }
        ahead.skip_spaces();
        let touches = ahead.offset() == self.cursor.offset();
        let is_sign = ahead.eat("*×^");
        if is_sign {
            ahead.skip_spaces();
        } else if !ahead.eat("xX") {
            return Ok(1);
        }
        match ahead.number() {
            // Nobody writes a rotation as x3, but x2 is common in both senses.
            Some(times) if is_sign || times > 2 => {
                self.cursor = ahead;
                Ok(times)
            }
            Some(2) if touches => Err(Mistake::refusal(
                self.cursor,
                "x2 is ambiguous here: write 2 to repeat the group, or a space before a rotation",
            )),
            _ => Ok(1),
        }
    }

    fn charge(&mut self, at: Cursor, cost: Workload) -> Result<(), Mistake> {
        self.spent = (self.spent + cost).checked().map_err(|limit| Mistake::refusal(at, limit))?;
        Ok(())
    }
}

fn invert(turns: &mut [Turn]) {
    turns.reverse();
    turns.iter_mut().for_each(|turn| *turn = turn.inverse());
}
