//! The words by which the parts of a save file are told apart: labels, stickers and headings.

use super::words::{SaveWord, SaveWords};
use crate::formats::colours::{COLOUR_INITIALS, COLOUR_NAMES, FACE_LETTERS, SIDE_NAMES};

/// The words of the table's heading, and of the manual's `move 1:`.
pub const HEADING: &[&str] =
    &["moves", "move", "face", "pos", "position", "dir", "direction", "con", "control"];

/// Words that name the face whose stickers follow.
pub struct FaceLabel {
    pub name: SaveWord,
    /// In words.
    pub length: usize,
}

/// `top`, `Left face:`, `face 2`, `3:`, `D:` or `blue:`.
pub fn face_label(words: &mut SaveWords) -> Option<FaceLabel> {
    let is_face = |word: &SaveWord| word.is_any_of(&["face", "side"]);
    let is_numbered = words.has(0, is_face) && words.has(1, SaveWord::is_number);
    let name = words.peek(usize::from(is_numbered))?.clone();
    let is_side = side_named(&name).is_some();
    let length = 1 + usize::from(is_numbered || (is_side && words.has(1, is_face)));
    let has_colon = words.has_colon(length);
    let is_label = is_numbered || is_side || (has_colon && is_stickers(&name));
    is_label.then_some(FaceLabel { name, length: length + usize::from(has_colon) })
}

pub fn side_named(word: &SaveWord) -> Option<usize> {
    SIDE_NAMES.iter().position(|names| word.is_any_of(names))
}

/// Whether a word can be one or more stickers.
pub fn is_stickers(word: &SaveWord) -> bool {
    symbols(word).is_some()
}

pub fn symbols(word: &SaveWord) -> Option<String> {
    let text = word.text.to_ascii_uppercase();
    if word.is_any_of(&COLOUR_NAMES) {
        return Some(text[..1].into());
    }
    let is_symbol = |symbol: char| {
        symbol.is_ascii_digit() || COLOUR_INITIALS.contains(symbol) || FACE_LETTERS.contains(symbol)
    };
    text.chars().all(is_symbol).then_some(text)
}
