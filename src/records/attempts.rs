//! The format of the history and of the ranking file: one line of JSON for each finished attempt.

use std::borrow::Cow;
use std::ops::Not;
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::cube::{Puzzle, Size};
use crate::formats::stored::{self, Unreadable};
use crate::game::{Aid, Attempt, Timing};
use crate::records::name;

/// The account of a game that came from a file. No real one is called so.
pub const IMPORTED: &str = "#imported";

/// An attempt without its start and moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its line in the history, from 1. An attempt that was given up has 0.
    pub number: usize,
    /// As in the score file, which is what tells players apart.
    pub user: String,
    /// As it is spelt.
    pub name: String,
    pub origin: Origin,
    pub when: Timestamp,
    pub puzzle: Puzzle,
    pub moves: u32,
    pub time: Duration,
    /// Whether it competed for the score file.
    pub counted: bool,
    pub seed: Option<u64>,
    pub aid: Option<Aid>,
    pub timing: Timing,
    pub day: Option<Date>,
    /// A checksum of its start.
    pub scramble: u32,
    /// Whether the player has taken it out of their bests and averages.
    pub is_hidden: bool,
}

/// Where an attempt was played, as far as its line says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// The system's name for the account, which no option changes.
    pub account: Option<String>,
    /// The full path of the score file that it was played for.
    pub score_file: Option<String>,
}

impl Entry {
    pub fn is_finished(&self) -> bool {
        self.number > 0
    }

    /// Whether it counts towards the player's own bests and averages.
    pub fn is_in_session(&self) -> bool {
        self.aid.is_none() && !self.is_hidden
    }

    /// Whether it competes in a ranking: that of its day, or that of all time.
    pub fn is_ranked(&self) -> bool {
        self.seed.is_none() && self.aid.is_none() && (self.counted || self.day.is_some())
    }

    /// Its time, if that may be compared with others. One that shows as 0.00 could never be beaten.
    pub fn fair_time(&self) -> Option<Duration> {
        (self.timing == Timing::Fair && self.time.as_millis() >= 10).then_some(self.time)
    }
}

#[derive(Serialize, Deserialize)]
struct AttemptLine<'a> {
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
    #[serde(borrow, default, skip_serializing_if = "str::is_empty")]
    timeline_turns: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "Not::not")]
    paused: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    again: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    r#macro: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    seen: bool,
    /// The date of a daily puzzle.
    #[serde(borrow, default, skip_serializing_if = "str::is_empty")]
    daily: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    account: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score_file: Option<String>,
}

pub(super) fn aid_named(name: &str) -> Result<Aid, String> {
    name.parse().map_err(|_| "its aid is unknown".to_owned())
}

#[cfg(test)]
pub fn write(attempt: &Attempt, user: &str, when: SystemTime) -> Vec<u8> {
    write_from(Origin::default(), attempt, user, when)
}

pub fn write_from(origin: Origin, attempt: &Attempt, user: &str, when: SystemTime) -> Vec<u8> {
    let played = stored::write_turns(&attempt.played, attempt.start.size(), true);
    stored::to_line(&AttemptLine {
        version: stored::VERSION,
        user: user.into(),
        when: Timestamp::try_from(when).unwrap_or_default().as_second(),
        size: attempt.start.size().sides(),
        orient: attempt.start.orient(),
        moves: attempt.count,
        millis: stored::millis(attempt.time),
        counted: attempt.counts(),
        seed: attempt.seed,
        aid: attempt.aid.map(|aid| <&str>::from(aid).into()),
        start: stored::write_cube(&attempt.start).into(),
        timeline: played.moves.into(),
        timeline_turns: played.lengths.into(),
        paused: attempt.timing == Timing::Paused,
        again: attempt.timing == Timing::Again,
        r#macro: attempt.timing == Timing::Macro,
        seen: attempt.timing == Timing::Seen,
        daily: attempt.day.map(|day| day.to_string()).unwrap_or_default().into(),
        account: origin.account,
        score_file: origin.score_file,
    })
}

/// A line of the history as others on this machine may see it, without the player's paths.
pub fn published(line: &[u8]) -> Result<Vec<u8>, Unreadable> {
    Ok(stored::to_line(&AttemptLine { score_file: None, ..AttemptLine::parse(line)? }))
}

/// The same for a line that goes elsewhere or comes from there. It must not give a login name away,
/// nor pass for that of an account here.
pub fn travelling(line: &[u8]) -> Result<Vec<u8>, Unreadable> {
    let account = Some(IMPORTED.to_owned());
    Ok(stored::to_line(&AttemptLine { account, score_file: None, ..AttemptLine::parse(line)? }))
}

pub fn read_entry(line: &[u8], number: usize) -> Result<Entry, Unreadable> {
    let line = AttemptLine::parse(line)?;
    Ok(Entry {
        number,
        user: name::safe(&line.user),
        name: name::spelt(&line.user),
        when: Timestamp::from_second(line.when).map_err(|_| "its date is impossible".to_owned())?,
        puzzle: line.puzzle()?,
        moves: line.moves,
        time: Duration::from_millis(line.millis.into()),
        counted: line.counted,
        seed: line.seed,
        aid: line.aid()?,
        timing: line.timing(),
        day: line.day()?,
        scramble: crc32fast::hash(line.start.as_bytes()),
        is_hidden: false,
        origin: Origin {
            account: line.account.as_deref().map(name::safe),
            score_file: line.score_file,
        },
    })
}

/// The whole attempt, with every move checked to lie on its puzzle.
pub fn read(line: &[u8]) -> Result<Attempt, Unreadable> {
    let line = AttemptLine::parse(line)?;
    let puzzle = line.puzzle()?;
    Ok(Attempt {
        start: stored::read_cube(&line.start, puzzle)?,
        played: stored::read_turns(&line.timeline, &line.timeline_turns, puzzle.size, true)?,
        count: line.moves,
        time: Duration::from_millis(line.millis.into()),
        seed: line.seed,
        aid: line.aid()?,
        timing: line.timing(),
        day: line.day()?,
    })
}

impl<'a> AttemptLine<'a> {
    fn parse(line: &'a [u8]) -> Result<Self, Unreadable> {
        stored::from_line(line, |line: &Self| line.version)
    }

    fn puzzle(&self) -> Result<Puzzle, String> {
        Ok(Puzzle { size: Size::new(self.size)?, orient: self.orient })
    }

    fn timing(&self) -> Timing {
        match self {
            Self { again: true, .. } => Timing::Again,
            Self { paused: true, .. } => Timing::Paused,
            Self { r#macro: true, .. } => Timing::Macro,
            Self { seen: true, .. } => Timing::Seen,
            _ => Timing::Fair,
        }
    }

    fn day(&self) -> Result<Option<Date>, String> {
        let day = Some(&self.daily).filter(|day| !day.is_empty()).map(|day| day.parse());
        day.transpose().map_err(|_| "its day is no date".to_owned())
    }

    fn aid(&self) -> Result<Option<Aid>, String> {
        self.aid.as_deref().map(aid_named).transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;
    use crate::formats::stored::samples;

    const LINE: &str = concat!(
        r#"{"version":1,"user":"amy","when":1700000000,"size":[1,1,2],"orient":false,"moves":1,"#,
        r#""millis":0,"counted":true,"seed":null,"aid":null,"start":"ULLDFURRDB","#,
        r#""timeline":"U1l@0"}"#,
        "\n"
    );

    #[test]
    fn a_line_of_version_one_keeps_its_meaning() {
        let attempt = read(LINE.as_bytes()).unwrap();
        let when = SystemTime::UNIX_EPOCH + Duration::from_secs(1_700_000_000);
        assert_eq!(write(&attempt, "amy", when), LINE.as_bytes());
        assert!(!attempt.start.is_solved());
        let turn = attempt.played[0].turn;
        assert!(attempt.start.after([turn]).is_solved());
    }

    #[test]
    fn every_attempt_comes_back_whole_and_its_name_safe() {
        for seed in 0..100 {
            let attempt = samples::attempt(seed);
            let line = write(&attempt, "\"a\"\n\x1b", SystemTime::UNIX_EPOCH);
            assert_eq!(line.iter().filter(|&&byte| byte == b'\n').count(), 1);
            let entry = read_entry(&line, 1).unwrap();
            assert_eq!((entry.user.as_str(), entry.counted), ("\"a\"__", attempt.counts()));
            assert_eq!(read(&line), Ok(attempt));
        }
    }

    #[test]
    fn what_does_not_fit_the_puzzle_is_named() {
        for (good, bad, cause) in [
            ("U1l@0", "U1l@0 U2l@5", "move 2 is not a move on a 1x1x2"),
            ("U1l@0", "U1l", "move 1"),
            ("U1l@0", "é@0", "move 1"),
            ("ULLDF", "ULLD", "not the stickers of a 1x1x2"),
            ("false", "true", "not the stickers"),
            ("[1,1,2]", "[1,0,2]", "a side of 0"),
            ("\"aid\":null", "\"aid\":\"luck\"", "aid"),
            ("\"version\":1", "\"version\":0", "no version 0"),
        ] {
            let result = read(LINE.replace(good, bad).as_bytes());
            assert!(matches!(&result, Err(Unreadable::Damaged(c)) if c.contains(cause)), "{bad}");
        }
    }

    #[test]
    fn whatever_is_accepted_of_a_garbled_line_can_be_replayed() {
        let mut random = Random::from_seed(1);
        let mut replayed = 0;
        for seed in 0..3000 {
            let mut line = write(&samples::attempt(seed % 7), "amy", SystemTime::UNIX_EPOCH);
            let (to, from) = (random.below(line.len()), random.below(line.len()));
            line[to] = line[from];
            let Ok(Attempt { mut start, played, .. }) = read(&line) else { continue };
            played.iter().for_each(|timed| start.apply(timed.turn));
            replayed += 1;
        }
        assert!((100..2900).contains(&replayed), "{replayed}");
    }
}
