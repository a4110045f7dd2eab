//! The block of stickers: its marks, and the colours that they stand for.

use itertools::Itertools;

use super::SaveError;
use super::header::SaveHeader;
use super::layout::{self, StickerLine};
use super::vocabulary::{HEADING, face_label, is_stickers, side_named, symbols};
use super::words::{SaveWord, SaveWords};
use crate::cube::{Cube, Direction, Face, Sticker};
use crate::formats::colours::{COLOUR_INITIALS, FACE_LETTERS};

/// The ways to write the six colours, in order of preference.
const ALPHABETS: [&str; 4] = ["012345", "123456", COLOUR_INITIALS, FACE_LETTERS];

/// A colour or a line: a digit or a capital.
#[derive(Clone, Copy)]
struct StickerMark {
    symbol: char,
    line: usize,
}

pub fn read(words: &mut SaveWords, header: &SaveHeader) -> Result<Cube, SaveError> {
    let per_sticker = 1 + usize::from(header.puzzle.orient);
    let (marks, lines) = read_marks(words, header, per_sticker)?;
    if lines.is_empty() {
        return Err(words.error("the stickers are missing"));
    }
    let places = layout::places(&lines, header)?;
    let alphabet = alphabet(&marks.iter().step_by(per_sticker).copied().collect::<Vec<_>>())?;
    let mut cube = Cube::solved(header.puzzle);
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
    words: &mut SaveWords,
    header: &SaveHeader,
    per_sticker: usize,
) -> Result<(Vec<StickerMark>, Vec<StickerLine>), SaveError> {
    let wanted = header.puzzle.size.sticker_count() * per_sticker;
    let (mut marks, mut lines) = (Vec::new(), Vec::new());
    let mut first_number = None;
    while marks.len() < wanted && words.has(0, |word| !word.is_colon()) {
        if let Some(label) = face_label(words) {
            let starts_here =
                |&face: &Face| header.puzzle.size.offset(face) * per_sticker == marks.len();
            let Some(face) = Face::ALL.into_iter().find(starts_here) else { break };
            if face == Face::Up {
                first_number = label.name.number.filter(|&number| number <= 1);
            } else if label.name.is_number() && first_number.is_none() {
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
            let goes_on = |word: &SaveWord| {
                !word.starts_line && (is_stickers(word) || !(is_full || word.is_any_of(HEADING)))
            };
            let Some(word) = words.take_if(goes_on) else { break };
            count += symbols(&word).map_or(1, |symbols| symbols.len());
            line.push(word);
        }
        let symbols = line_symbols(&line)?;
        marks.extend(symbols.chars().map(|symbol| StickerMark { symbol, line: number }));
        lines.push(StickerLine { number, marks: marks.len() - before });
    }
    Ok((marks, lines))
}

fn check_order(name: &SaveWord, face: Face, first_number: Option<i64>) -> Result<(), SaveError> {
    // R and B may be colours, which say nothing of the order.
    let letter = ["u", "l", "f", "", "d"].iter().position(|&letter| name.is_any_of(&[letter]));
    let agrees = match name.number {
        Some(number) => first_number.map(|first| first + face.index() as i64) == Some(number),
        None => side_named(name).or(letter).is_none_or(|index| index == face.index()),
    };
    let cause = "is out of order: the faces are 0 top, 1 left, 2 front, 3 right, 4 bottom, 5 back";
    if agrees { Ok(()) } else { Err(name.error(format!("face {} {cause}", name.shown()))) }
}

/// Marks may be run together, but among spaced ones `55` is a slip and not two stickers.
fn line_symbols(line: &[SaveWord]) -> Result<String, SaveError> {
    let is_spaced = line.iter().any(|word| word.text.len() == 1);
    let is_note = |word: &SaveWord| side_named(word).is_some();
    let read = |word: &SaveWord| {
        symbols(word).filter(|symbols| !is_spaced || symbols.len() == 1).ok_or_else(|| {
            word.error(format!("colour {} is not 0 to 5, or one of R Y W G O B", word.shown()))
        })
    };
    line.iter().filter(|word| !is_note(word)).map(read).collect()
}

/// The alphabet that holds every colour; if none does, the error names the first colour that
/// the closest alphabet lacks.
fn alphabet(colours: &[StickerMark]) -> Result<&'static str, SaveError> {
    let outside =
        |alphabet: &'static str| colours.iter().filter(move |mark| !alphabet.contains(mark.symbol));
    let best = ALPHABETS.into_iter().min_by_key(|alphabet| outside(alphabet).count());
    let best = best.expect("there are alphabets");
    outside(best).next().map_or(Ok(best), |mark| {
        let cause = format!("colour {} is not one of {}", mark.symbol, best.chars().join(" "));
        Err(SaveError::new(mark.line, cause))
    })
}

fn direction(mark: StickerMark) -> Result<Direction, SaveError> {
    "0123".find(mark.symbol).and_then(Direction::from_index).ok_or_else(|| {
        SaveError::new(mark.line, format!("orientation {} is not between 0 and 3", mark.symbol))
    })
}
