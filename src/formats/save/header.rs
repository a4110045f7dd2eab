//! The fields above the stickers: by name, or by their order where the names say nothing.

use super::SaveError;
use super::vocabulary::{face_label, is_stickers};
use super::words::{SaveWord, SaveWords};
use crate::cube::{Puzzle, Size};
use crate::notation::Workload;

pub struct SaveHeader {
    pub puzzle: Puzzle,
    pub practice: bool,
    /// The number of moves, if it is given.
    pub count: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum HeaderField {
    Side(usize),
    Size,
    Orient,
    Practice,
    Moves,
    /// Only the manual's recipe has it.
    Randomized,
    StartingPosition,
}

const ORDER: [HeaderField; 6] = [
    HeaderField::Side(0),
    HeaderField::Side(1),
    HeaderField::Side(2),
    HeaderField::Orient,
    HeaderField::Practice,
    HeaderField::Moves,
];

/// Bounds the memory spent on a file that is no save.
const MAX_ENTRIES: usize = 1000;

struct HeaderEntry {
    /// None for a label that is unknown or missing.
    field: Option<HeaderField>,
    value: SaveWord,
}

/// Reads up to the first sticker.
pub fn read(words: &mut SaveWords) -> Result<SaveHeader, SaveError> {
    let mut entries: Vec<HeaderEntry> = Vec::new();
    if words.peek(0).is_none() {
        return Err(words.error("the file is empty"));
    }
    while words.peek(0).is_some() && entries.len() < MAX_ENTRIES {
        let may_be_title = entries.iter().all(|entry| entry.field.is_none());
        if let Some((field, length)) = field_ahead(words, may_be_title) {
            words.skip(length);
            if field == HeaderField::StartingPosition {
                return interpret(words, entries);
            }
            entries.push(HeaderEntry { field: Some(field), value: value(words, field)? });
        } else if has_size(&entries) && stickers_ahead(words) {
            words.take_if(SaveWord::is_colon);
            return interpret(words, entries);
        } else if words.take().is_some_and(|word| word.is_colon())
            && let Some(value) = words.take_if(SaveWord::is_number)
        {
            entries.push(HeaderEntry { field: None, value });
        }
    }
    Err(if has_size(&entries) {
        words.error("the file ends before its startingPosition")
    } else {
        SaveError::new(1, "not a save file: it has no size, such as \"sizex: 3\"")
    })
}

fn has_size(entries: &[HeaderEntry]) -> bool {
    let gives_size =
        |entry: &HeaderEntry| matches!(entry.field, Some(HeaderField::Side(_) | HeaderField::Size));
    entries.iter().any(gives_size) || is_in_order(entries)
}

/// Whether the last six entries can be the original's six, whose labels it never looks at.
fn is_in_order(entries: &[HeaderEntry]) -> bool {
    let fits = |(entry, field): (&HeaderEntry, HeaderField)| {
        entry.field.is_none_or(|named| named == field)
    };
    entries.last_chunk::<6>().is_some_and(|last| last.iter().zip(ORDER).all(fits))
}

fn named(name: &str) -> Option<HeaderField> {
    Some(match name.to_ascii_lowercase().as_str() {
        "sizex" => HeaderField::Side(0),
        "sizey" => HeaderField::Side(1),
        "sizez" => HeaderField::Side(2),
        "size" => HeaderField::Size,
        "orient" | "oriented" | "orientation" => HeaderField::Orient,
        "practice" | "practise" => HeaderField::Practice,
        "moves" => HeaderField::Moves,
        "randomized" | "randomised" => HeaderField::Randomized,
        "startingposition" | "startposition" => HeaderField::StartingPosition,
        _ => return None,
    })
}

/// The field whose name comes next, in one word or two, and the words that lead to its value.
fn field_ahead(words: &mut SaveWords, may_be_title: bool) -> Option<(HeaderField, usize)> {
    let first = words.peek(0)?.clone();
    let second = words.peek(1).filter(|word| !word.starts_line);
    let joined = second.and_then(|second| named(&(first.text.to_string() + &second.text)));
    let (field, length) = match joined {
        Some(field) => (field, 2),
        None => (named(&first.text)?, 1),
    };
    let has_colon = words.has_colon(length);
    let value = length + usize::from(has_colon);
    // A title may use the same words: "Size 3 cube", "My best moves: none".
    let is_field = match field {
        HeaderField::StartingPosition => {
            has_colon || words.has(value, |word| word.starts_line || !may_be_title)
        }
        _ if has_colon => {
            (first.starts_line && !may_be_title)
                || words.has(value, is_value)
                || matches!(field, HeaderField::Side(_))
        }
        _ => {
            words.has(value, |word| is_value(word) && !word.starts_line)
                && !words.has(value + 1, |word| !word.starts_line && named(&word.text).is_none())
        }
    };
    is_field.then_some((field, value))
}

fn is_value(word: &SaveWord) -> bool {
    word.text.starts_with(|first: char| first.is_ascii_digit() || first == '-')
        || answer(word).is_some()
}

/// Whether stickers come next, without their heading or after one that is not known.
fn stickers_ahead(words: &mut SaveWords) -> bool {
    let starts_line = words.has(0, |word| word.starts_line);
    let label = if words.has(0, SaveWord::is_colon) {
        1
    } else if starts_line {
        face_label(words).map_or(0, |label| label.length)
    } else {
        return false;
    };
    words.has(label, is_stickers) && words.has(label + 1, is_stickers)
}

fn value(words: &mut SaveWords, field: HeaderField) -> Result<SaveWord, SaveError> {
    let mut value = words.take().ok_or_else(|| words.error("the file ends in its header"))?;
    if value.starts_line && !is_value(&value) {
        return Err(SaveError::new(value.line - 1, "the value is missing"));
    }
    let continues =
        |word: &SaveWord| !word.starts_line && (word.is_number() || word.is_any_of(&["x"]));
    while let Some(more) = words.take_if(continues) {
        if field != HeaderField::Size {
            let cause = format!("{} follows a field that takes one value", more.shown());
            return Err(more.error(cause));
        }
        if more.is_number() {
            value.text = format!("{}x{}", value.shown(), more.text).into();
        }
    }
    Ok(value)
}

fn interpret(
    words: &mut SaveWords,
    mut entries: Vec<HeaderEntry>,
) -> Result<SaveHeader, SaveError> {
    if is_in_order(&entries) {
        for (entry, field) in entries.iter_mut().rev().zip(ORDER.into_iter().rev()) {
            entry.field = Some(field);
        }
    }
    let (mut sides, mut orient, mut practice, mut count) = ([None; 3], None, None, None);
    for HeaderEntry { field, value } in entries.iter().skip_while(|entry| entry.field.is_none()) {
        match field {
            Some(HeaderField::Side(axis)) => {
                let side =
                    size(value)?.cube_side().ok_or_else(|| value.error("a side is one number"))?;
                set_once(&mut sides[*axis], side, value)?;
            }
            Some(HeaderField::Size) => {
                for (slot, side) in sides.iter_mut().zip(size(value)?.sides()) {
                    set_once(slot, side, value)?;
                }
            }
            Some(HeaderField::Orient) => {
                set_once(&mut orient, flag(words, value, "orient")?, value)?
            }
            Some(HeaderField::Practice) => {
                set_once(&mut practice, flag(words, value, "practice")?, value)?
            }
            Some(HeaderField::Moves) => {
                let most = Workload::MAX_MOVES as usize;
                set_once(&mut count, value.number_up_to("the count of moves", most)?, value)?;
            }
            Some(HeaderField::Randomized | HeaderField::StartingPosition) => {}
            None => words.warn(value.error("this field is not known, and is ignored")),
        }
    }
    let side = |axis: usize| {
        sides[axis]
            .ok_or_else(|| words.error(format!("size{} is missing above", ["x", "y", "z"][axis])))
    };
    let size = Size::new([side(0)?, side(1)?, side(2)?]).map_err(|cause| words.error(cause))?;
    let puzzle = Puzzle { size, orient: orient == Some(true) };
    Ok(SaveHeader { puzzle, practice: practice == Some(true), count })
}

fn size(value: &SaveWord) -> Result<Size, SaveError> {
    value.shown().parse().map_err(|cause: String| value.error(cause))
}

/// Fills a slot, unless an earlier field gave it another value.
fn set_once<T: PartialEq>(slot: &mut Option<T>, new: T, value: &SaveWord) -> Result<(), SaveError> {
    if slot.as_ref().is_some_and(|old| *old != new) {
        return Err(value.error(format!("{} contradicts a field above", value.shown())));
    }
    *slot = Some(new);
    Ok(())
}

fn answer(word: &SaveWord) -> Option<bool> {
    let is_yes = word.is_any_of(&["1", "true", "yes", "on"]);
    (is_yes || word.is_any_of(&["0", "false", "no", "off"])).then_some(is_yes)
}

/// As in the original, a number above 1 acts as 1.
pub fn flag(words: &mut SaveWords, value: &SaveWord, name: &str) -> Result<bool, SaveError> {
    match value.number {
        Some(number @ 0..=1) => Ok(number == 1),
        Some(2..) => {
            words.warn(value.error(format!("{name} {} is taken as 1", value.shown())));
            Ok(true)
        }
        _ => answer(value)
            .ok_or_else(|| value.error(format!("{name} {} is not 0 or 1", value.shown()))),
    }
}
