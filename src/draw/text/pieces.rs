//! Cuts a line into the pieces that are drawn one by one, and puts them in the order seen.
//!
//! The shaper's and the bidirectional algorithm's tables are touched only for text in their scripts.

use harfrust::Script;
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// In bytes; more than any name. A longer word is shaped in parts.
const LONGEST_WORD: usize = 256;
/// Pairs that change places in text that runs from right to left.
const MIRRORED: [char; 12] = ['(', ')', '[', ']', '{', '}', '<', '>', '«', '»', '‹', '›'];

#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Character(char),
    /// Letters of one script, to be shaped together.
    Word(&'a str),
}

/// A piece in its line.
pub struct OrderedPiece<'a> {
    /// In bytes.
    pub start: usize,
    pub piece: Piece<'a>,
    pub is_right_to_left: bool,
}

/// Whether it is in Unicode's blocks for the scripts that run from right to left, and for those of
/// South and Southeast Asia.
fn is_complex(character: char) -> bool {
    matches!(
        u32::from(character),
        0x590..0x10a0
            | 0x1700..0x1d00
            | 0xa800..0xab00
            | 0xabc0..0xac00
            | 0xfb1d..0xfe00
            | 0xfe70..0xfeff
            | 0x10800..0x12000
            | 0x1e800..0x1f000
    )
}

/// The invisible characters that say whether their neighbours join.
pub fn is_joiner(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}')
}

/// The sign that binds an Indic consonant to the next, in one syllable.
pub fn is_virama(character: char) -> bool {
    const VIRAMA_CLASS: u8 = 9;
    harfrust::unicode::combining_class(character.into()) == VIRAMA_CLASS
}

/// Whether it has letters that run from right to left, and no others. Any other line is taken for
/// one of the game's English sentences, even if it starts with a name.
pub fn is_right_to_left(text: &str) -> bool {
    let runs_left =
        |letter| is_complex(letter) && matches!(bidi_class(letter), BidiClass::R | BidiClass::AL);
    let mut letters = text.chars().filter(|letter| letter.is_alphabetic());
    letters.next().is_some_and(runs_left)
        && letters.all(|letter| bidi_class(letter) != BidiClass::L)
}

/// In reading order, each with the byte at which it starts.
pub fn pieces(text: &str) -> impl Iterator<Item = (usize, Piece<'_>)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let (start, rest) = (end, &text[end..]);
        let first = rest.chars().next()?;
        let word = if is_shaped(first) { first_word(rest) } else { "" };
        end += word.len().max(first.len_utf8());
        Some((start, if word.is_empty() { Piece::Character(first) } else { Piece::Word(word) }))
    })
}

/// Numbers run from left to right even in Arabic, so they are no part of a word.
fn is_shaped(character: char) -> bool {
    is_complex(character) && !character.is_numeric()
}

fn first_word(text: &str) -> &str {
    let mut script = None;
    let mut belongs = |character: char| {
        let own = harfrust::unicode::script(character.into());
        let is_shared = matches!(own, Script::COMMON | Script::INHERITED);
        is_joiner(character)
            || is_shaped(character) && (is_shared || *script.get_or_insert(own) == own)
    };
    let end = text.char_indices().find(|&(index, next)| index >= LONGEST_WORD || !belongs(next));
    &text[..end.map_or(text.len(), |(index, _)| index)]
}

/// From left to right.
pub fn ordered(text: &str) -> Vec<OrderedPiece<'_>> {
    let place = |(start, piece), is_right_to_left| {
        let piece = match piece {
            Piece::Character(character) if is_right_to_left => {
                Piece::Character(mirrored(character))
            }
            other => other,
        };
        OrderedPiece { start, piece, is_right_to_left }
    };
    if !text.chars().any(is_complex) {
        return pieces(text).map(|piece| place(piece, false)).collect();
    }
    let base = if is_right_to_left(text) { Level::rtl() } else { Level::ltr() };
    let by_byte = ParagraphBidiInfo::new(text, Some(base)).reordered_levels(0..text.len());
    let pieces: Vec<_> = pieces(text).collect();
    let mut levels: Vec<Level> = pieces.iter().map(|&(start, _)| by_byte[start]).collect();
    // An ellipsis stands where the cut word would have gone on.
    if let [.., cut, ellipsis] = &mut levels[..]
        && text.ends_with('…')
    {
        *ellipsis = *cut;
    }
    let order = ParagraphBidiInfo::reorder_visual(&levels);
    order.into_iter().map(|index| place(pieces[index], levels[index].is_rtl())).collect()
}

fn mirrored(character: char) -> char {
    MIRRORED.iter().position(|&one| one == character).map_or(character, |index| MIRRORED[index ^ 1])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_numbers_and_brackets_are_seen_in_the_order_that_their_readers_expect() {
        let table: [(&str, &[&str]); 7] = [
            ("שרה לוי", &["לוי", " ", "שרה"]),
            ("שרה (לוי)!", &["!", "(", "לוי", ")", " ", "שרה"]),
            ("שרה לוי (a)", &["לוי", " ", "שרה", " ", "(", "a", ")"]),
            ("a 9, علي ح…", &["a", " ", "9", ",", " ", "…", "ح", " ", "علي"]),
            ("علي١٢", &["١", "٢", "علي"]),
            ("שרהعلي", &["علي", "שרה"]),
            ("क्\u{200d}ष कि", &["क्\u{200d}ष", " ", "कि"]),
        ];
        for (text, expected) in table {
            let seen = ordered(text).into_iter().map(|ordered| match ordered.piece {
                Piece::Character(character) => character.to_string(),
                Piece::Word(word) => word.to_owned(),
            });
            assert_eq!(seen.collect::<Vec<_>>(), expected);
        }
    }
}
