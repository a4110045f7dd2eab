//! The notes on daily puzzles, one line of JSON each, and the streak that they show.

use std::collections::HashSet;

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::cube::{Puzzle, Size};
use crate::formats::stored::{self, Unreadable};
use crate::game::{DailyNote, NamedSolve};
use crate::records::attempts::aid_named;

/// Where a player is in the run of daily puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calendar {
    pub today: Date,
    /// Days in a row with a solve without help. One that today has yet to extend still stands.
    pub streak: u32,
    /// When the next puzzle comes, by the player's clock.
    pub next: Time,
}

impl Calendar {
    pub fn new(today: Date, notes: &[DailyNote], user: &str, zone: &TimeZone) -> Self {
        let is_own = |note: &&DailyNote| note.solve.as_ref().is_some_and(|one| one.is_by(user));
        let solved: HashSet<Date> = notes.iter().filter(is_own).map(|note| note.day).collect();
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let run = days.skip(usize::from(!solved.contains(&today)));
        let streak = run.take_while(|day| solved.contains(day)).count() as u32;
        let midnight = today.tomorrow().and_then(|day| TimeZone::UTC.to_timestamp(day.into()));
        let next = midnight.map_or(Time::midnight(), |midnight| zone.to_datetime(midnight).time());
        Self { today, streak, next }
    }
}

#[derive(Serialize, Deserialize)]
struct NoteLine {
    version: u32,
    daily: String,
    size: [usize; 3],
    orient: bool,
    aid: Option<String>,
    moves: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    user: Option<String>,
}

pub fn write(note: DailyNote) -> Vec<u8> {
    stored::to_line(&NoteLine {
        version: stored::VERSION,
        daily: note.day.to_string(),
        size: note.puzzle.size.sides(),
        orient: note.puzzle.orient,
        aid: note.aid.map(|aid| aid.to_string()),
        moves: note.solve.as_ref().map(|solve| solve.moves),
        user: note.solve.and_then(|solve| solve.user),
    })
}

pub fn read(line: &[u8]) -> Result<DailyNote, Unreadable> {
    let line = stored::from_line(line, |line: &NoteLine| line.version)?;
    Ok(DailyNote {
        day: line.daily.parse().map_err(|_| "its day is no date".to_owned())?,
        puzzle: Puzzle { size: Size::new(line.size)?, orient: line.orient },
        aid: line.aid.as_deref().map(aid_named).transpose()?,
        solve: line.moves.map(|moves| NamedSolve { user: line.user, moves }),
    })
}

#[cfg(test)]
mod tests {
    use jiff::civil::{date, time};

    use super::*;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed_and_the_next_puzzle_comes_at_midnight_utc() {
        let note = |(day, user): (i8, &str)| DailyNote {
            day: date(2027, 1, day),
            puzzle: Puzzle::plain(Size::STANDARD),
            aid: None,
            solve: Some(NamedSolve { user: Some(user.to_owned()), moves: 9 }),
        };
        let notes = [(1, "amy"), (2, "bob"), (3, "amy"), (4, "amy"), (4, "amy")].map(note);
        let zone = TimeZone::fixed(jiff::tz::offset(-5));
        let on = |day| Calendar::new(date(2027, 1, day), &notes, "amy", &zone);
        assert_eq!([3, 4, 5, 6].map(|day| on(day).streak), [1, 2, 2, 0]);
        assert_eq!(on(4).next, time(19, 0, 0, 0));
    }
}
