//! What timers, solvers and lists put before and after the moves on a line.

use super::cursor::TextCursor;

/// In characters. A longer text before a colon is no name.
const LONGEST_LABEL: usize = 60;
/// What solvers count a solution's length in.
const LENGTH_UNITS: [&str; 14] =
    ["", "f", "q", "s", "h", "htm", "ftm", "qtm", "stm", "etm", "obtm", "move", "moves", "turns"];
/// Names of steps that happen to spell moves.
const STEP_NAMES: [&str; 10] = ["F2L", "F2B", "FB", "SB", "LL", "LS", "LSE", "L2E", "L4E", "DR"];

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

fn at_word_end(cursor: TextCursor) -> bool {
    matches!(cursor.peek(), None | Some(' ' | '\n'))
}

/// Skips a Markdown fence, a bullet, or a list's `1.`, `1)` or `1:`.
pub fn skip_list_mark(cursor: &mut TextCursor) {
    cursor.skip_spaces();
    if cursor.eat_text("```") {
        ["text", "txt", "json", "python"].into_iter().find(|language| cursor.eat_text(language));
    }
    while attempt(cursor, |ahead| ahead.eat("-*•>") && ahead.peek() == Some(' ')) {}
    attempt(cursor, |ahead| {
        ahead.number().is_some() && ahead.eat(".):") && { *ahead }.number().is_none()
    });
}

/// Skips a timer's result: `21.46`, `1:02.34+`, `(21.46)`, `DNF(21.46)`, `21.46[a remark]`.
pub fn skip_time(cursor: &mut TextCursor) -> bool {
    attempt(cursor, |ahead| {
        let mut open = usize::from(ahead.eat("("));
        let is_unfinished = ahead.eat_text("DNF");
        let has_time = !is_unfinished || ahead.eat("(");
        open += usize::from(is_unfinished && has_time);
        if has_time {
            let mut parts = 0;
            while ahead.number().is_some() {
                parts += 1;
                if !ahead.eat(":.,") {
                    break;
                }
            }
            if parts < 2 {
                return false;
            }
            if ahead.eat("+") {
                ahead.eat("2");
            }
            ahead.eat("s");
        }
        let skip_remark = |ahead: &mut TextCursor| {
            if ahead.eat("[") {
                while ahead.peek().is_some_and(|next| next != '\n') && ahead.take() != Some(']') {}
            }
        };
        skip_remark(ahead);
        let is_closed = (0..open).all(|_| ahead.eat(")"));
        skip_remark(ahead);
        is_closed && at_word_end(*ahead)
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
        if rest.starts_with("//") || rest.starts_with("/*") {
            return None;
        }
        match ahead.take()? {
            '\n' | '“' | '"' | '@' => return None,
            '#' if !is_numbered => return None,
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
pub fn is_familiar_name(word: &str) -> bool {
    let mut letters = word.chars();
    let is_capitalized = letters.next().is_some_and(|first| first.is_ascii_uppercase())
        && !matches!(letters.as_str(), "" | "w" | "i" | "wi")
        && letters.all(|letter| letter.is_ascii_lowercase());
    is_capitalized || STEP_NAMES.contains(&word)
}

/// A solution's length in brackets.
pub struct LengthNote {
    pub count: u64,
    pub form: LengthForm,
}

#[derive(PartialEq, Eq)]
pub enum LengthForm {
    /// `(2f)`, which is also a wide turn of the front.
    LikeMove,
    /// `(2)`, which could be meant as a repeat.
    BareNumber,
    /// `(4f*)`, `(21 moves)`, `(18f, 24q)`, `(4/12)`.
    Unmistakable,
}

pub fn length_note(cursor: &mut TextCursor) -> Option<LengthNote> {
    let mut ahead = *cursor;
    if !ahead.eat("(") {
        return None;
    }
    let count = ahead.number()?;
    let form = match ahead.rest().as_bytes() {
        [b'f', b')', ..] => LengthForm::LikeMove,
        [b')', ..] => LengthForm::BareNumber,
        _ => LengthForm::Unmistakable,
    };
    let mut units = Vec::new();
    loop {
        ahead.skip_spaces();
        let start = ahead;
        while ahead.take_as(|next| next.is_ascii_alphabetic().then_some(())).is_some() {}
        let unit = ahead.since(start);
        // With a capital, `(2F)` and `(2S)` are moves or slips.
        let fits =
            |known: &&str| unit == *known || (unit.len() > 1 && unit.eq_ignore_ascii_case(known));
        units.push(*LENGTH_UNITS.iter().find(|known| fits(known))?);
        ahead.eat("*");
        if ahead.eat(")") {
            // `(2f, 3f)` is two moves.
            let is_moves = units.len() > 1 && units.iter().all(|&unit| unit == "f");
            return (!is_moves).then(|| {
                *cursor = ahead;
                LengthNote { count, form }
            });
        }
        if !ahead.eat(",/") {
            return None;
        }
        ahead.skip_spaces();
        ahead.number()?;
    }
}

/// Whether no more moves follow on this line.
pub fn at_line_end(mut cursor: TextCursor) -> bool {
    while cursor.eat(" .;") {}
    let rest = cursor.rest();
    matches!(cursor.peek(), None | Some('\n' | '#'))
        || rest.starts_with("//")
        || rest.starts_with("/*")
}
