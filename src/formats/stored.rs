//! What attempts and snapshots share: versioned JSON, with positions and moves as compact strings.
//!
//! Strings keep a long game small, and cost next to nothing to skip when only a summary is wanted.

use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::cube::{Cube, Direction, Face, Move, Puzzle, Size, Spot, Sticker};
use crate::game::TimedTurn;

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

fn direction(letter: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|direction| DIRECTIONS[direction.index()] == letter)
}

/// A letter for each sticker's colour, followed in orient mode by one for its line.
pub fn write_cube(cube: &Cube) -> String {
    let letters = |sticker: &Sticker| {
        let line = cube.orient().then_some(DIRECTIONS[sticker.line.index()]);
        std::iter::once(sticker.colour.letter()).chain(line)
    };
    cube.stickers().iter().flat_map(letters).collect()
}

pub fn read_cube(text: &str, puzzle: Puzzle) -> Result<Cube, String> {
    let Puzzle { size, orient } = puzzle;
    let sticker = |letters: &[u8]| {
        let colour = Face::from_letter(char::from(letters[0]))?;
        let line = if orient { direction(char::from(*letters.get(1)?))? } else { Direction::Up };
        Some(Sticker { colour, line })
    };
    let stickers: Option<Vec<Sticker>> =
        text.as_bytes().chunks(1 + usize::from(orient)).map(sticker).collect();
    let stickers = stickers
        .filter(|stickers| stickers.len() == size.sticker_count())
        .ok_or_else(|| format!("its start is not the stickers of a {size}"))?;
    Ok(Cube::from_fn(puzzle, |spot| stickers[size.index(spot)]))
}

/// Face, position and direction, as in `F2u`; `F2u*` takes the whole puzzle along.
fn write_move(made: Move) -> String {
    let (spot, direction) = (made.spot, DIRECTIONS[made.direction.index()]);
    let whole = if made.whole { "*" } else { "" };
    format!("{}{}{direction}{whole}", spot.face.letter(), spot.position)
}

fn read_move(word: &str, size: Size) -> Option<Move> {
    let mut letters = word.strip_suffix('*').unwrap_or(word).chars();
    let (face, direction) = (Face::from_letter(letters.next()?)?, direction(letters.next_back()?)?);
    let position = letters.as_str().parse().ok()?;
    let made = Move { spot: Spot { face, position }, direction, whole: word.ends_with('*') };
    (usize::from(position) < size.area(face)).then_some(made)
}

/// Turns as they are stored.
pub struct StoredTurns {
    /// A word for each row that a save would have, as in `F2u`, or with the clock, `F2u@1500`.
    pub moves: String,
    /// How many of those words each turn takes; empty if every turn takes one.
    pub lengths: String,
}

pub fn write_turns(turns: &[TimedTurn], size: Size, with_clock: bool) -> StoredTurns {
    let mut words = turns.iter().flat_map(|timed| {
        timed.moves(size).map(move |made| match with_clock {
            true => format!("{}@{}", write_move(made), timed.millis),
            false => write_move(made),
        })
    });
    let lengths = turns.iter().map(|timed| timed.moves(size).count());
    let is_telling = lengths.clone().any(|length| length > 1);
    StoredTurns { moves: words.join(" "), lengths: lengths.filter(|_| is_telling).join(" ") }
}

/// Where the lengths do not fit the moves, each move is a turn of its own: no move is lost.
pub fn read_turns(
    moves: &str,
    lengths: &str,
    size: Size,
    with_clock: bool,
) -> Result<Vec<TimedTurn>, String> {
    let read = |word: &str| {
        let (made, millis) = if with_clock { word.split_once('@')? } else { (word, "0") };
        Some((read_move(made, size)?, millis.parse::<u32>().ok()?))
    };
    let off_puzzle = |number| format!("its move {number} is not a move on a {size}");
    let numbered = moves.split_ascii_whitespace().zip(1_usize..);
    let all = numbered.map(|(word, number)| read(word).ok_or_else(|| off_puzzle(number)));
    let (moves, clock): (Vec<Move>, Vec<u32>) = all.collect::<Result<_, _>>()?;
    let (mut lengths, mut turns, mut start) = (lengths.split_ascii_whitespace(), Vec::new(), 0);
    while let Some(&first) = moves.get(start) {
        let joined = lengths.next().and_then(|length| {
            let length: usize = length.parse().ok()?;
            Some((TimedTurn::of_moves(size, moves[start..].get(..length)?)?, length))
        });
        let (timed, length) = joined.unwrap_or_else(|| (TimedTurn::of_move(size, first), 1));
        turns.push(timed.at(clock[start]));
        start += length;
    }
    Ok(turns)
}

/// Made-up games of every kind, for the tests of formats and files.
#[cfg(test)]
pub mod samples {
    use super::*;
    use crate::cube::{Random, Turn};
    use crate::game::{Aid, Attempt, Progress, Snapshot, Timing};

    pub fn attempt(seed: u64) -> Attempt {
        let mut random = Random::from_seed(seed);
        let size = Size::new([(); 3].map(|()| 1 + random.below(5))).unwrap();
        let start = Cube::scrambled(Puzzle { size, orient: seed.is_multiple_of(2) }, &mut random);
        let timed = |number: u32| {
            let spot = size.spots().nth(random.below(size.sticker_count())).unwrap();
            let direction = Direction::ALL[random.below(4)];
            let made = Move { spot, direction, whole: random.below(5) == 0 };
            let block = Turn::from_face(size, spot.face, 0..=1, 2).filter(|_| number % 7 == 3);
            let block = block.map(|turn| TimedTurn::of_turn(size, turn));
            block.unwrap_or(TimedTurn::of_move(size, made)).at(333 * number)
        };
        Attempt {
            start,
            played: (0..20).map(timed).collect(),
            count: 17,
            time: Duration::from_millis(6327),
            seed: seed.is_multiple_of(3).then_some(u64::MAX - seed),
            aid: <Aid as strum::VariantArray>::VARIANTS.get(random.below(12)).copied(),
            timing: [Timing::Fair, Timing::Paused, Timing::Again, Timing::Macro, Timing::Seen]
                [random.below(5)],
            day: (seed % 4 == 1).then_some(jiff::civil::date(2027, 1, 31)),
        }
    }

    pub fn snapshot(seed: u64) -> Snapshot {
        let practice = seed.is_multiple_of(5);
        let painted = |start: &Cube| (0..start.stickers().len()).map(|n| n % 3 == 0).collect();
        let is_painting = seed % 7 == 6;
        let Attempt { start, played, count, time, seed, day, .. } = attempt(seed);
        let turns = played.iter().map(|timed| timed.at(0)).collect();
        let painted = is_painting.then(|| painted(&start));
        let progress = Progress {
            cursor: 17,
            count,
            elapsed: time,
            is_unaided: !practice,
            is_played: true,
            lesson: None,
        };
        let colours = practice.then_some(crate::cube::CubeColours::USUAL);
        Snapshot { start, practice, seed, day, painted, colours, turns, played, progress }
    }
}
