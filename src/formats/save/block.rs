//! The block of stickers: its marks, and the colours that they stand for.

use super::SaveError;
use super::header::Header;
use super::layout::{self, Line};
use super::rows::HEADING;
use super::words::{Word, Words};
use crate::cube::{Cube, Direction, Face, Sticker};
use crate::formats::facelets::{COLOUR_INITIALS, FACE_LETTERS};

const COLOUR_NAMES: [&str; 6] = ["red", "yellow", "white", "green", "orange", "blue"];
const SIDE_NAMES: [&[&str]; 6] =
    [&["top", "up"], &["left"], &["front"], &["right"], &["bottom", "down"], &["back"]];
/// The ways to write the six colours, in order of preference.
const ALPHABETS: [&str; 4] = ["012345", "123456", COLOUR_INITIALS, FACE_LETTERS];

/// A colour or a line: a digit or a capital.
#[derive(Clone, Copy)]
struct Mark {
    symbol: char,
    line: usize,
}

/// Words that name the face whose stickers follow.
pub struct Label {
    name: Word,
    /// In words.
    pub length: usize,
}

pub fn read(words: &mut Words, header: &Header) -> Result<Cube, SaveError> {
    let per_sticker = 1 + usize::from(header.orient);
    let (marks, lines) = read_marks(words, header, per_sticker)?;
    if lines.is_empty() {
        return Err(words.error("the stickers are missing"));
    }
    let places = layout::places(&lines, header)?;
    let alphabet = alphabet(&marks.iter().step_by(per_sticker).copied().collect::<Vec<_>>())?;
    let mut cube = Cube::solved(header.size, header.orient);
    for (marks, (spot, spin)) in marks.chunks(per_sticker).zip(places) {
        let colour = alphabet.find(marks[0].symbol).and_then(Face::from_index);
        let colour = colour.expect("the alphabet was chosen to hold every colour");
        let line = marks.get(1).map_or(Ok(Direction::Up), |&mark| direction(mark))?;
        cube.set_sticker(spot, Sticker { colour, line: line.turned(spin) });
    }
    Ok(cube)
}

/// Reads whole lines, until there are enough marks or something else begins.
fn read_marks(
    words: &mut Words,
    header: &Header,
    per_sticker: usize,
) -> Result<(Vec<Mark>, Vec<Line>), SaveError> {
    let wanted = header.size.sticker_count() * per_sticker;
    let (mut marks, mut lines) = (Vec::new(), Vec::new());
    let mut first_number = None;
    while marks.len() < wanted && words.has(0, |word| !word.is_colon()) {
        if let Some(label) = face_label(words) {
            let starts_here = |&face: &Face| header.size.offset(face) * per_sticker == marks.len();
            let Some(face) = Face::ALL.into_iter().find(starts_here) else { break };
            if face == Face::Up {
                first_number = label.name.number().filter(|&number| number <= 1);
            } else if label.name.number().is_some() && first_number.is_none() {
                // It is the number of a move.
                break;
            }
            check_order(&label.name, face, first_number)?;
            words.skip(label.length);
            continue;
        }
        let Some(first) = words.take_if(|word| !word.is_any_of(HEADING)) else { break };
        let (number, before) = (first.line, marks.len());
        let mut line = vec![first];
        let mut count = symbols(&line[0]).map_or(0, |symbols| symbols.len());
        // A file may be all on one line, so a full block ends where the first move begins.
        while before + count < wanted || (before + count < 2 * wanted && !words.has_colon(1)) {
            let is_full = before + count >= wanted;
            let goes_on = |word: &Word| {
                !word.starts_line && (is_stickers(word) || !(is_full || word.is_any_of(HEADING)))
            };
            let Some(word) = words.take_if(goes_on) else { break };
            count += symbols(&word).map_or(1, |symbols| symbols.len());
            line.push(word);
        }
        marks.extend(line_symbols(&line)?.chars().map(|symbol| Mark { symbol, line: number }));
        lines.push(Line { number, marks: marks.len() - before });
    }
    Ok((marks, lines))
}

/// `top`, `Left face:`, `face 2`, `3:`, `D:` or `blue:`.
pub fn face_label(words: &mut Words) -> Option<Label> {
    let is_face = |word: &Word| word.is_any_of(&["face", "side"]);
    let is_numbered = words.has(0, is_face) && words.has(1, |word| word.number().is_some());
    let name = words.peek(usize::from(is_numbered))?.clone();
    let is_side = side_named(&name).is_some();
    let length = 1 + usize::from(is_numbered || (is_side && words.has(1, is_face)));
    let has_colon = words.has_colon(length);
    let is_label = is_numbered || is_side || (has_colon && is_stickers(&name));
    is_label.then_some(Label { name, length: length + usize::from(has_colon) })
}

fn side_named(word: &Word) -> Option<usize> {
    SIDE_NAMES.iter().position(|names| word.is_any_of(names))
}

fn check_order(name: &Word, face: Face, first_number: Option<i64>) -> Result<(), SaveError> {
    // R and B may be colours, which say nothing of the order.
    let letter = ["u", "l", "f", "", "d"].iter().position(|&letter| name.is_any_of(&[letter]));
    let agrees = match name.number() {
        Some(number) => first_number.map(|first| first + face.index() as i64) == Some(number),
        None => side_named(name).or(letter).is_none_or(|index| index == face.index()),
    };
    let cause = "is out of order: the faces are 0 top, 1 left, 2 front, 3 right, 4 bottom, 5 back";
    if agrees { Ok(()) } else { Err(name.error(format!("face {} {cause}", name.shown()))) }
}

/// Whether a word can be one or more stickers.
pub fn is_stickers(word: &Word) -> bool {
    symbols(word).is_some()
}

fn symbols(word: &Word) -> Option<String> {
    let text = word.text.to_ascii_uppercase();
    if word.is_any_of(&COLOUR_NAMES) {
        return Some(text[..1].into());
    }
    let is_symbol = |symbol: char| {
        symbol.is_ascii_digit() || COLOUR_INITIALS.contains(symbol) || FACE_LETTERS.contains(symbol)
    };
    text.chars().all(is_symbol).then_some(text)
}

/// Marks may be run together, but among spaced ones `55` is a slip and not two stickers.
fn line_symbols(line: &[Word]) -> Result<String, SaveError> {
    let is_spaced = line.iter().any(|word| word.text.len() == 1);
    let is_note = |word: &Word| side_named(word).is_some();
    let read = |word: &Word| {
        symbols(word).filter(|symbols| !is_spaced || symbols.len() == 1).ok_or_else(|| {
            word.error(format!("colour {} is not 0 to 5, or one of R Y W G O B", word.shown()))
        })
    };
    line.iter().filter(|word| !is_note(word)).map(read).collect()
}

/// The alphabet that holds every colour; if none does, the best one's first stranger is blamed.
fn alphabet(colours: &[Mark]) -> Result<&'static str, SaveError> {
    let strangers =
        |alphabet: &'static str| colours.iter().filter(move |mark| !alphabet.contains(mark.symbol));
    let best = ALPHABETS.into_iter().min_by_key(|alphabet| strangers(alphabet).count());
    let best = best.expect("there are alphabets");
    strangers(best).next().map_or(Ok(best), |mark| {
        let others: Vec<String> = best.chars().map(String::from).collect();
        let cause = format!("colour {} is not one of {}", mark.symbol, others.join(" "));
        Err(SaveError::new(mark.line, cause))
    })
}

fn direction(mark: Mark) -> Result<Direction, SaveError> {
    "0123".find(mark.symbol).and_then(Direction::from_index).ok_or_else(|| {
        SaveError::new(mark.line, format!("orientation {} is not between 0 and 3", mark.symbol))
    })
}
