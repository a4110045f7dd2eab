//! The history's format: one line of JSON for each finished attempt.

use std::borrow::Cow;
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::name;
use super::stored::{self, Unreadable};
use crate::cube::Size;
use crate::game::{Aid, Attempt};

/// An attempt without its start and moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its line in the history, from 1.
    pub number: usize,
    pub user: String,
    pub when: Timestamp,
    pub size: Size,
    pub orient: bool,
    pub moves: u32,
    pub time: Duration,
    /// Whether it competed for the score file.
    pub counted: bool,
    pub seed: Option<u64>,
    pub aid: Option<Aid>,
}

#[derive(Serialize, Deserialize)]
struct Line<'a> {
    version: u32,
    #[serde(borrow)]
    user: Cow<'a, str>,
    /// Seconds since 1970.
    when: i64,
    size: [usize; 3],
    orient: bool,
    moves: u32,
    millis: u32,
    counted: bool,
    seed: Option<u64>,
    #[serde(borrow)]
    aid: Option<Cow<'a, str>>,
    #[serde(borrow)]
    start: Cow<'a, str>,
    #[serde(borrow)]
    timeline: Cow<'a, str>,
}

/// The word for an aid, in the history and in listings.
pub fn aid_name(aid: Aid) -> &'static str {
    match aid {
        Aid::Read => "read",
        Aid::Restored => "restored",
        Aid::Painted => "painted",
        Aid::Typed => "typed",
        Aid::Hint => "hint",
        Aid::Solver => "solver",
    }
}

const AIDS: [Aid; 6] = [Aid::Read, Aid::Restored, Aid::Painted, Aid::Typed, Aid::Hint, Aid::Solver];

pub fn write(attempt: &Attempt, user: &str, when: SystemTime) -> Vec<u8> {
    stored::to_line(&Line {
        version: stored::VERSION,
        user: user.into(),
        when: Timestamp::try_from(when).unwrap_or_default().as_second(),
        size: attempt.start.size().sides(),
        orient: attempt.start.orient(),
        moves: attempt.count,
        millis: stored::millis(attempt.time),
        counted: attempt.counts(),
        seed: attempt.seed,
        aid: attempt.aid.map(|aid| aid_name(aid).into()),
        start: stored::write_cube(&attempt.start),
        timeline: stored::write_timeline(&attempt.timeline),
    })
}

pub fn read_entry(line: &[u8], number: usize) -> Result<Entry, Unreadable> {
    let line = Line::parse(line)?;
    Ok(Entry {
        number,
        user: name::safe(&line.user),
        when: Timestamp::from_second(line.when).map_err(|_| "its date is impossible".to_owned())?,
        size: Size::new(line.size)?,
        orient: line.orient,
        moves: line.moves,
        time: Duration::from_millis(line.millis.into()),
        counted: line.counted,
        seed: line.seed,
        aid: line.aid()?,
    })
}

/// The whole attempt, with every move checked to lie on its puzzle.
pub fn read(line: &[u8]) -> Result<Attempt, Unreadable> {
    let line = Line::parse(line)?;
    let size = Size::new(line.size)?;
    Ok(Attempt {
        start: stored::read_cube(&line.start, size, line.orient)?,
        timeline: stored::read_timeline(&line.timeline, size)?,
        count: line.moves,
        time: Duration::from_millis(line.millis.into()),
        seed: line.seed,
        aid: line.aid()?,
    })
}

impl<'a> Line<'a> {
    fn parse(line: &'a [u8]) -> Result<Self, Unreadable> {
        stored::from_line(line, |line: &Self| line.version)
    }

    fn aid(&self) -> Result<Option<Aid>, String> {
        let named = |name: &str| AIDS.into_iter().find(|&aid| aid_name(aid) == name);
        let aid = self.aid.as_deref().map(|name| named(name).ok_or("its aid is unknown"));
        Ok(aid.transpose()?)
    }
}
