//! Cuts words into stickers: a letter each, a word each, or two letters each.

use std::cmp::Reverse;

use itertools::Itertools;

use super::words::{ARROWS, FaceletWord};
use crate::cube::Direction;
use crate::formats::colours::{COLOUR_INITIALS, COLOUR_NAMES, FACE_LETTERS};

/// A sticker as typed.
#[derive(Clone, Copy)]
pub struct TypedSticker {
    pub symbol: char,
    /// Its line in orient mode, as drawn.
    pub arrow: Option<Direction>,
    /// In the text, in bytes.
    pub offset: usize,
    pub row: usize,
    pub column: usize,
}

impl TypedSticker {
    fn new(word: &FaceletWord, index: usize, symbol: char) -> Self {
        let (offset, column) = (word.letters[index].1, word.column + index);
        Self { symbol, arrow: None, offset, row: word.row, column }
    }
}

/// The likeliest cut: colours by name, `R^` as in our net in orient mode, or else single letters.
pub fn usual(words: &[FaceletWord]) -> Vec<TypedSticker> {
    let is_name = |word: &&FaceletWord| {
        (3..=6).contains(&word.letters.len()) && COLOUR_NAMES.contains(&word.lower_case().as_str())
    };
    if 2 * words.iter().filter(is_name).count() > words.len() {
        return by_word(words);
    }
    with_arrows(words).unwrap_or_else(|| by_letter(words))
}

fn with_arrows(words: &[FaceletWord]) -> Option<Vec<TypedSticker>> {
    let sticker = |word: &FaceletWord| {
        let [(letter, _), (arrow, _)] = word.letters[..] else { return None };
        let arrow = Some(Direction::from_index(ARROWS.find(arrow)?)?);
        Some(TypedSticker { arrow, ..TypedSticker::new(word, 0, capital(letter)) })
    };
    words.iter().map(sticker).collect()
}

/// In capitals, unless it takes their case to make six letters, as with Blue and black.
fn by_letter(words: &[FaceletWord]) -> Vec<TypedSticker> {
    let letters = words.iter().flat_map(|word| {
        let numbered = word.letters.iter().enumerate();
        numbered.map(move |(index, &(letter, _))| TypedSticker::new(word, index, letter))
    });
    let typed: Vec<TypedSticker> = letters.collect();
    let capitals: Vec<TypedSticker> =
        typed.iter().map(|&one| TypedSticker { symbol: capital(one.symbol), ..one }).collect();
    let as_typed = tally(&typed);
    let is_even = as_typed.len() == 6 && as_typed[0].1 == as_typed[5].1;
    if is_even && tally(&capitals).len() < 6 { typed } else { capitals }
}

/// `WW`, `Wh` or `white`. A number, as in `U1`, only tells a sticker's place.
pub fn by_word(words: &[FaceletWord]) -> Vec<TypedSticker> {
    let name = |word: &FaceletWord| match word.lower_case() {
        name if name.starts_with(char::is_alphabetic) => name.replace(char::is_numeric, ""),
        number => number,
    };
    with_initials(words.iter().map(|word| (name(word), TypedSticker::new(word, 0, '?'))).collect())
}

/// `WWWWGG`: two letters a sticker, with no spaces between.
pub fn by_pair(words: &[FaceletWord]) -> Option<Vec<TypedSticker>> {
    let mut named = Vec::new();
    for word in words {
        for (index, pair) in word.letters.chunks(2).enumerate() {
            let [(first, _), (second, _)] = *pair else { return None };
            let name = String::from_iter([first, second]).to_lowercase();
            named.push((name, TypedSticker::new(word, 2 * index, '?')));
        }
    }
    Some(with_initials(named))
}

/// Gives each name a letter of its own: its first that is free, with the usual colours served
/// first. Names beyond the seventh share one, which is enough to have the text refused.
fn with_initials(named: Vec<(String, TypedSticker)>) -> Vec<TypedSticker> {
    let mut names = named.iter().map(|(name, _)| name.as_str()).unique().take(7).collect_vec();
    names.sort_by_key(|name| !COLOUR_NAMES.iter().any(|colour| colour.starts_with(name)));
    let mut initials: Vec<char> = Vec::new();
    for name in &names {
        let spelling = if *name == "black" { "k" } else { name };
        let mut choices = spelling.chars().map(capital).chain('A'..='Z');
        initials.push(choices.find(|letter| !initials.contains(letter)).unwrap_or('?'));
    }
    let initial = |name: &str| names.iter().position(|known| *known == name).map(|at| initials[at]);
    let lettered = |(name, sticker): &(String, TypedSticker)| TypedSticker {
        symbol: initial(name).unwrap_or('X'),
        ..*sticker
    };
    named.iter().map(lettered).collect()
}

fn capital(letter: char) -> char {
    letter.to_uppercase().next().unwrap_or(letter)
}

/// Each symbol with its count, the commonest first; among equals, the usual letters first.
pub fn tally(stickers: &[TypedSticker]) -> Vec<(char, usize)> {
    let symbols = stickers.iter().map(|sticker| sticker.symbol).sorted_unstable();
    let mut tally = symbols.dedup_with_count().map(|(count, symbol)| (symbol, count)).collect_vec();
    let is_usual = |symbol| FACE_LETTERS.contains(symbol) || COLOUR_INITIALS.contains(symbol);
    tally.sort_by_key(|&(symbol, count)| Reverse((count, is_usual(symbol))));
    tally
}
