//! What timers, solvers and lists put before and after the moves on a line, quotes included.

use super::Dialect;
use super::cursor::TextCursor;
use super::token::WrittenMove;

/// In characters. A longer text before a colon is no name.
const LONGEST_LABEL: usize = 60;
/// What solvers count a solution's length in.
const LENGTH_UNITS: [&str; 14] =
    ["", "f", "q", "s", "h", "htm", "ftm", "qtm", "stm", "etm", "obtm", "move", "moves", "turns"];
/// Cubers' terms that happen to begin like moves.
const TERMS: [&str; 11] = ["F2L", "F2B", "FB", "SB", "LL", "LS", "LSE", "L2E", "L4E", "DR", "DNF"];

/// Takes what `read` accepts, or nothing.
fn attempt(cursor: &mut TextCursor, read: impl FnOnce(&mut TextCursor) -> bool) -> bool {
    let mut ahead = *cursor;
    let found = read(&mut ahead);
    if found {
        *cursor = ahead;
        cursor.skip_spaces();
    }
    found
}

/// Takes a quotation, and returns a cursor over its inside. In a list, `closer` is the bracket that
/// ends the list. `Some(None)` is a quote that is never closed.
pub fn quotation<'a>(
    cursor: &mut TextCursor<'a>,
    closer: Option<char>,
) -> Option<Option<TextCursor<'a>>> {
    let closing_quotes = cursor.take_as(|opening| match opening {
        '"' | '“' | '”' | '„' => Some("\"”“"),
        '«' | '»' => Some("»«"),
        '\'' => Some("'"),
        _ => None,
    })?;
    let inside = *cursor;
    loop {
        let before = *cursor;
        let Some(next) = cursor.take() else { return Some(None) };
        if closing_quotes.contains(next) && (next != '\'' || ends_item(*cursor, closer)) {
            return Some(Some(inside.up_to(before)));
        }
    }
}

/// An apostrophe is a closing quote if only the next item, or the end, comes after it.
fn ends_item(mut ahead: TextCursor, closer: Option<char>) -> bool {
    let start = ahead.offset();
    while ahead.eat(" \n,;.") {}
    match ahead.peek() {
        None | Some('#' | '/') => true,
        Some('\'' | '"') => ahead.offset() > start,
        next => next == closer,
    }
}

/// Skips a Markdown fence, a bullet, or a list's `1.`, `1)` or `1:`.
pub fn skip_list_mark(cursor: &mut TextCursor) {
    cursor.skip_spaces();
    if cursor.eat_text("```") {
        ["text", "txt", "csv", "json", "python"]
            .into_iter()
            .find(|language| cursor.eat_text(language));
    }
    while attempt(cursor, |ahead| ahead.eat("-*•>") && ahead.peek() == Some(' ')) {}
    attempt(cursor, |ahead| {
        ahead.number().is_some() && ahead.eat(".):") && { *ahead }.number().is_none()
    });
}

/// Skips a timer's result: `21.46`, `1:02.34+`, `(21.46)`, `DNF(21.46)`, `21.46[a remark]`, and
/// `9.10=2.00+7.10` with its splits.
pub fn skip_time(cursor: &mut TextCursor) -> bool {
    attempt(cursor, |ahead| {
        ahead.eat("(");
        let is_time = ahead.eat_text("DNF")
            || (ahead.number().is_some() && ahead.eat(":.,") && ahead.number().is_some());
        while is_time && ahead.eat("0123456789:.,+=s()[") {
            if ahead.passed().ends_with('[') {
                while ahead.peek().is_some_and(|next| next != '\n') && ahead.take() != Some(']') {}
            }
        }
        is_time && matches!(ahead.peek(), None | Some(' ' | '\n'))
    })
}

/// Skips the `@2024-05-01 12:00:00` that csTimer puts after a scramble.
pub fn skip_date(cursor: &mut TextCursor) -> bool {
    attempt(cursor, |ahead| {
        let is_date = ahead.eat("@") && ahead.number().is_some() && ahead.eat("-");
        while ahead.eat("0123456789-: ") {}
        is_date
    })
}

/// Takes a name and its colon, as in `T-perm: R U`.
pub fn label<'a>(cursor: &mut TextCursor<'a>) -> Option<&'a str> {
    let (mut ahead, mut open) = (*cursor, 0);
    for _ in 0..LONGEST_LABEL {
        let name = ahead.since(*cursor);
        let rest = ahead.rest();
        // In `OLL #21:` the sign starts no comment, unless the words before it are moves.
        let is_numbered = rest.starts_with('#') && rest[1..].starts_with(char::is_numeric);
        if starts_comment(ahead) && !is_numbered {
            return None;
        }
        match ahead.take()? {
            '\n' | '“' | '"' | '@' => return None,
            '(' | '[' | '{' => open += 1,
            ')' | ']' | '}' => open -= 1,
            ':' => {
                let is_link = ahead.rest().starts_with("//");
                if open != 0 || is_link || !name.chars().any(char::is_alphabetic) {
                    return None;
                }
                *cursor = ahead;
                cursor.skip_spaces();
                return Some(name.trim());
            }
            _ => {}
        }
    }
    None
}

/// Whether a word that spells moves is a name all the same: `F2L`, `Sexy`, the `Rb` permutation.
fn is_familiar_name(word: &str) -> bool {
    let mut letters = word.chars();
    let is_capitalized = letters.next().is_some_and(|first| first.is_ascii_uppercase())
        && !matches!(letters.as_str(), "" | "w" | "i" | "wi")
        && letters.all(|letter| letter.is_ascii_lowercase());
    is_capitalized || TERMS.contains(&word)
}

/// Whether three small letters stand in a row: they are a word, whatever moves they spell.
pub fn has_word(text: &str) -> bool {
    text.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_lowercase))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|mark: char| mark.is_whitespace() || "()[]{},:;\"“”".contains(mark));
    parts.map(|word| word.trim_matches('\'')).filter(|word| !word.is_empty())
}

/// What is left of a word after the moves that begin it; None if it begins with none.
fn after_moves(word: &str, dialect: Dialect) -> Option<&str> {
    if is_familiar_name(word) || (has_word(word) && dialect != Dialect::Gitelson) {
        return None;
    }
    let (mut cursor, mut rest) = (TextCursor::new(word), None);
    while WrittenMove::read(&mut cursor, dialect).is_ok() {
        cursor.eat("-.");
        rest = Some(cursor.rest());
    }
    rest
}

/// Whether a text has two moves in a row, or has one and no word that would make it a name, as
/// `U perm` has.
pub fn holds_moves(text: &str, dialect: Dialect) -> bool {
    let is_move = |word: &str| after_moves(word, dialect) == Some("");
    let is_name = |word: &str| !is_move(word) && word.matches(char::is_alphabetic).count() > 2;
    text.split(':').any(|part| {
        words(part).zip(words(part).skip(1)).any(|(one, next)| is_move(one) && is_move(next))
            || (words(part).any(is_move) && !words(part).any(is_name))
    })
}

/// Whether any word may be a move in standard notation, even a mistyped one.
pub fn may_hold_moves(text: &str) -> bool {
    let is_slip = |rest: &str| rest.matches(char::is_alphabetic).count() < 3;
    let is_move = |word| word != "by" && after_moves(word, Dialect::Wca).is_some_and(is_slip);
    words(text).any(is_move) || text.trim_start().starts_with(['*', '×', '^'])
}

/// The fields that `;` and tabs make of the line ahead, outside quotes and brackets, and the place
/// where the line ends or its comment begins.
pub fn fields(mut cursor: TextCursor) -> (Vec<TextCursor>, TextCursor) {
    let (mut fields, mut start, mut open, mut is_quoted) = (Vec::new(), cursor, 0, false);
    loop {
        let end = cursor;
        match cursor.take().filter(|_| is_quoted || !starts_comment(end)) {
            None | Some('\n') => {
                fields.push(start.up_to(end));
                fields.retain(|field| words(field.rest()).next().is_some());
                return (fields, end);
            }
            Some('"') => is_quoted = !is_quoted,
            _ if is_quoted => {}
            Some('(' | '[' | '{' | '“') => open += 1,
            Some(')' | ']' | '}' | '”') => open -= 1,
            _ if open == 0 && end.rest().starts_with([';', '\t']) => {
                fields.push(std::mem::replace(&mut start, cursor).up_to(end));
            }
            _ => {}
        }
    }
}

/// Takes a solution's length that cannot be moves: `(4f*)`, `(21 moves)`, `(18f, 24q)`, `(4/12)`.
pub fn skip_length(cursor: &mut TextCursor) -> bool {
    attempt(cursor, |ahead| {
        let (mut openers, mut is_length) = ("(", false);
        while ahead.eat(openers) {
            ahead.skip_spaces();
            let is_counted = ahead.number().is_some();
            ahead.skip_spaces();
            let start = *ahead;
            while ahead.take_as(|next| next.is_ascii_alphabetic().then_some(())).is_some() {}
            // With a capital, `(2F)` and `(2S)` are moves or slips.
            let unit = ahead.since(start);
            let fits = |known: &&str| {
                unit == *known || (unit.len() > 1 && unit.eq_ignore_ascii_case(known))
            };
            if !is_counted || !LENGTH_UNITS.iter().any(fits) {
                return false;
            }
            // `(2f, 3f)` is two moves, and `(2)` may be meant as a repeat.
            is_length |= ahead.eat("*") || (unit != "f" && (unit, openers) != ("", "("));
            openers = ",/";
        }
        is_length && ahead.eat(")")
    })
}

/// Takes a number in brackets that ends a line's moves, if `marks` come before and after it.
pub fn last_number(cursor: &mut TextCursor, marks: [&[&str]; 2]) -> Option<u64> {
    let mut ahead = *cursor;
    let number = marks[0].iter().all(|mark| ahead.eat(mark)).then(|| ahead.number())??;
    (marks[1].iter().all(|mark| ahead.eat(mark)) && at_line_end(ahead)).then(|| {
        *cursor = ahead;
        number
    })
}

/// Whether no more moves follow on this line.
pub fn at_line_end(mut cursor: TextCursor) -> bool {
    while cursor.eat(" .;") {}
    matches!(cursor.peek(), None | Some('\n')) || starts_comment(cursor)
}

fn starts_comment(cursor: TextCursor) -> bool {
    ["#", "//", "/*"].iter().any(|mark| cursor.rest().starts_with(mark))
}
