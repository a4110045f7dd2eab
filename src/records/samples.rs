//! Made-up attempts that really solve their scrambles, for tests.

use std::time::{Duration, SystemTime};

use crate::cube::{Cube, Face, Move, Puzzle, Size};
use crate::formats::stored::Unreadable;
use crate::game::{Attempt, TimedTurn, Timing};
use crate::records::attempts::{self, Entry};
use crate::records::scores::ScoreTable;
use crate::records::{Ranking, Sieve};

/// Amy's, on the 3x3x3: the longer it took, the fewer its moves.
pub fn entry(seconds: u64) -> Entry {
    Entry {
        number: 1,
        is_hidden: false,
        user: "amy".to_owned(),
        name: "amy".to_owned(),
        origin: attempts::Origin::default(),
        when: jiff::Timestamp::UNIX_EPOCH,
        puzzle: Puzzle::plain(Size::STANDARD),
        moves: 200 - seconds as u32,
        time: Duration::from_secs(seconds),
        counted: true,
        seed: None,
        aid: None,
        timing: Timing::Fair,
        day: None,
        scramble: 0,
    }
}

pub fn solve(size: Size, orient: bool, moves: u32, seconds: u64) -> Attempt {
    let twist = |number: u32| {
        let face = [Face::Right, Face::Up, Face::Front][number as usize % 3];
        TimedTurn::of_move(size, Move::twist(size, face, true, false)).at(number)
    };
    let played: Vec<TimedTurn> = (0..moves).map(twist).collect();
    Attempt {
        start: Cube::solved(Puzzle { size, orient })
            .after(played.iter().rev().map(|t| t.turn.inverse())),
        played,
        count: moves,
        time: Duration::from_secs(seconds),
        seed: None,
        aid: None,
        timing: Timing::Fair,
        day: None,
    }
}

/// On the plain 3x3x3.
pub fn standard(moves: u32, seconds: u64) -> Attempt {
    solve(Size::STANDARD, false, moves, seconds)
}

/// Finished so many seconds after 1970.
pub fn line(attempt: &Attempt, user: &str, when: u64) -> Vec<u8> {
    attempts::write(attempt, user, SystemTime::UNIX_EPOCH + Duration::from_secs(when))
}

/// Adds lines to a ranking as its file would, and returns the first reason to refuse one.
pub fn file(ranking: &mut Ranking, lines: &[Vec<u8>], table: &ScoreTable) -> Option<Unreadable> {
    let fetch = |bytes: std::ops::Range<u64>| lines[bytes.start as usize].clone();
    let mut sieve = Sieve::new(ranking, &fetch);
    lines.iter().enumerate().for_each(|(index, line)| sieve.note(index + 1, index as u64, line));
    sieve.settle(table, "", |_| true).pop_first().map(|(_, (_, reason))| reason)
}

pub fn ranked(lines: &[Vec<u8>]) -> Ranking {
    let mut ranking = Ranking::default();
    assert_eq!(file(&mut ranking, lines, &ScoreTable::default()), None);
    ranking
}
