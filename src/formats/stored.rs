//! What attempts and snapshots share: versioned JSON, with positions and moves as compact strings.
//!
//! Strings keep a long game small, and cost next to nothing to skip when only a summary is wanted.

use std::borrow::Cow;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::cube::{Cube, Direction, Face, Move, Size, Spot, Sticker};
use crate::game::TimedMove;

pub const VERSION: u32 = 1;

/// By [`Direction::index`].
const DIRECTIONS: [char; 4] = ['u', 'r', 'd', 'l'];

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Written by a later release, and to be left alone.
    Later,
    Damaged(String),
}

impl From<String> for Unreadable {
    fn from(cause: String) -> Self {
        Self::Damaged(cause)
    }
}

/// One line of JSON, with its line break.
pub fn to_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("strings and numbers always serialize");
    line.push(b'\n');
    line
}

/// Parses JSON of this version. A later version may have any shape, so long as it names itself.
pub fn from_line<'a, T: Deserialize<'a>>(
    line: &'a [u8],
    version_of: impl Fn(&T) -> u32,
) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let cause = match serde_json::from_slice(line) {
        Ok(value) if version_of(&value) == VERSION => return Ok(value),
        Ok(value) => format!("there is no version {}", version_of(&value)),
        Err(error) if error.is_eof() => "it is cut short".to_owned(),
        // The parser's own words could quote the file, control characters and all.
        Err(error) => format!("it makes no sense at column {}", error.column()),
    };
    match serde_json::from_slice(line) {
        Ok(Versioned { version }) if version > VERSION => Err(Unreadable::Later),
        _ => Err(Unreadable::Damaged(cause)),
    }
}

/// The clock stops at 49 days.
pub fn millis(time: Duration) -> u32 {
    u32::try_from(time.as_millis()).unwrap_or(u32::MAX)
}

fn face(letter: char) -> Option<Face> {
    Face::ALL.into_iter().find(|face| face.letter() == letter)
}

fn direction(letter: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|direction| DIRECTIONS[direction.index()] == letter)
}

/// A letter for each sticker's colour, followed in orient mode by one for its line.
pub fn write_cube(cube: &Cube) -> Cow<'static, str> {
    let letters = |sticker: &Sticker| {
        let line = cube.orient().then_some(DIRECTIONS[sticker.line.index()]);
        std::iter::once(sticker.colour.letter()).chain(line)
    };
    cube.stickers().iter().flat_map(letters).collect()
}

pub fn read_cube(text: &str, size: Size, orient: bool) -> Result<Cube, String> {
    let sticker = |letters: &[u8]| {
        let colour = face(char::from(letters[0]))?;
        let line = if orient { direction(char::from(*letters.get(1)?))? } else { Direction::Up };
        Some(Sticker { colour, line })
    };
    let stickers: Option<Vec<Sticker>> =
        text.as_bytes().chunks(1 + usize::from(orient)).map(sticker).collect();
    let stickers = stickers
        .filter(|stickers| stickers.len() == size.sticker_count())
        .ok_or_else(|| format!("its start is not the stickers of a {size}"))?;
    Ok(Cube::from_fn(size, orient, |spot| stickers[size.index(spot)]))
}

/// Face, position and direction, as in `F2u`; `F2u*` takes the whole puzzle along.
fn write_move(made: Move) -> String {
    let (spot, direction) = (made.spot, DIRECTIONS[made.direction.index()]);
    let whole = if made.whole { "*" } else { "" };
    format!("{}{}{direction}{whole}", spot.face.letter(), spot.position)
}

fn read_move(word: &str, size: Size) -> Option<Move> {
    let mut letters = word.strip_suffix('*').unwrap_or(word).chars();
    let (face, direction) = (face(letters.next()?)?, direction(letters.next_back()?)?);
    let position = letters.as_str().parse().ok()?;
    let made = Move { spot: Spot { face, position }, direction, whole: word.ends_with('*') };
    (usize::from(position) < size.area(face)).then_some(made)
}

fn read_words<T>(
    text: &str,
    size: Size,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Vec<T>, String> {
    let numbered = text.split_ascii_whitespace().zip(1_usize..);
    let off_puzzle = |number| format!("its move {number} is not a move on a {size}");
    numbered.map(|(word, number)| read(word).ok_or_else(|| off_puzzle(number))).collect()
}

/// Unlike `join`, this does not hold millions of words at once.
fn spaced(words: impl Iterator<Item = String>) -> Cow<'static, str> {
    let mut text: String = words.map(|word| word + " ").collect();
    text.pop();
    text.into()
}

pub fn write_moves(moves: &[Move]) -> Cow<'static, str> {
    spaced(moves.iter().map(|&made| write_move(made)))
}

pub fn read_moves(text: &str, size: Size) -> Result<Vec<Move>, String> {
    read_words(text, size, |word| read_move(word, size))
}

/// Each move with the clock's reading, as in `F2u@1500`.
pub fn write_timeline(timeline: &[TimedMove]) -> Cow<'static, str> {
    let words = timeline.iter().map(|timed| format!("{}@{}", write_move(timed.made), timed.millis));
    spaced(words)
}

pub fn read_timeline(text: &str, size: Size) -> Result<Vec<TimedMove>, String> {
    read_words(text, size, |word| {
        let (made, millis) = word.split_once('@')?;
        Some(TimedMove { made: read_move(made, size)?, millis: millis.parse().ok()? })
    })
}

/// Made-up games of every kind, for the tests of formats and files.
#[cfg(test)]
pub mod samples {
    use super::*;
    use crate::cube::Random;
    use crate::formats::attempts::AIDS;
    use crate::game::{Attempt, Log, Snapshot};

    pub fn attempt(seed: u64) -> Attempt {
        let mut random = Random::from_seed(seed);
        let size = Size::new([(); 3].map(|()| 1 + random.below(5))).unwrap();
        let start = Cube::scrambled(size, seed.is_multiple_of(2), &mut random);
        let timed = |number: u32| {
            let spot = size.spots().nth(random.below(size.sticker_count())).unwrap();
            let direction = Direction::ALL[random.below(4)];
            let made = Move { spot, direction, whole: random.below(5) == 0 };
            TimedMove { made, millis: 333 * number }
        };
        Attempt {
            start,
            timeline: (0..20).map(timed).collect(),
            count: 17,
            time: Duration::from_millis(6327),
            seed: seed.is_multiple_of(3).then_some(u64::MAX - seed),
            aid: AIDS.get(random.below(12)).copied(),
        }
    }

    pub fn snapshot(seed: u64) -> Snapshot {
        let practice = seed.is_multiple_of(5);
        let Attempt { start, timeline, count, time, seed, .. } = attempt(seed);
        let mut moves: Vec<Move> = timeline.iter().map(|timed| timed.made).collect();
        let undone = moves.split_off(17);
        let log = Log { start, practice, moves };
        Snapshot { log, undone, timeline, count, elapsed: time, seed }
    }
}
