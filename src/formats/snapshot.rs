//! The format of an unfinished game: one line of JSON.

use std::borrow::Cow;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::stored::{
    Unreadable, {self},
};
use crate::cube::{Puzzle, Size};
use crate::game::Snapshot;

#[derive(Serialize, Deserialize)]
struct SnapshotLine<'a> {
    version: u32,
    size: [usize; 3],
    orient: bool,
    practice: bool,
    moves: u32,
    millis: u32,
    seed: Option<u64>,
    start: Cow<'a, str>,
    made: Cow<'a, str>,
    undone: Cow<'a, str>,
    timeline: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    made_turns: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    undone_turns: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    timeline_turns: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    painted: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    daily: Cow<'a, str>,
}

pub fn write(snapshot: &Snapshot) -> Vec<u8> {
    let size = snapshot.start.size();
    let made = stored::write_turns(&snapshot.made, size, false);
    let undone = stored::write_turns(&snapshot.undone, size, false);
    let played = stored::write_turns(&snapshot.played, size, true);
    let painted = snapshot.painted.iter().flatten();
    stored::to_line(&SnapshotLine {
        version: stored::VERSION,
        size: size.sides(),
        orient: snapshot.start.orient(),
        practice: snapshot.practice,
        moves: snapshot.count,
        millis: stored::millis(snapshot.elapsed),
        seed: snapshot.seed,
        daily: snapshot.day.map(|day| day.to_string()).unwrap_or_default().into(),
        start: stored::write_cube(&snapshot.start),
        made: made.moves,
        undone: undone.moves,
        timeline: played.moves,
        made_turns: made.lengths,
        undone_turns: undone.lengths,
        timeline_turns: played.lengths,
        painted: painted.map(|&is_painted| if is_painted { '1' } else { '0' }).collect(),
    })
}

pub fn read(bytes: &[u8]) -> Result<Snapshot, Unreadable> {
    let line = stored::from_line(bytes, |line: &SnapshotLine| line.version)?;
    let size = Size::new(line.size)?;
    let painted: Vec<bool> = line.painted.bytes().map(|digit| digit == b'1').collect();
    Ok(Snapshot {
        start: stored::read_cube(&line.start, Puzzle { size, orient: line.orient })?,
        practice: line.practice,
        made: stored::read_turns((&line.made, &line.made_turns), size, false)?,
        undone: stored::read_turns((&line.undone, &line.undone_turns), size, false)?,
        played: stored::read_turns((&line.timeline, &line.timeline_turns), size, true)?,
        count: line.moves,
        elapsed: Duration::from_millis(line.millis.into()),
        seed: line.seed,
        day: line.daily.parse().ok(),
        painted: (painted.len() == size.sticker_count()).then_some(painted),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::stored::samples;
    use crate::game::TimedTurn;

    const LINE: &str = concat!(
        r#"{"version":1,"size":[1,1,1],"orient":true,"practice":false,"moves":0,"millis":250,"#,
        r#""seed":7,"start":"UuLrFdRlDuBu","made":"F0u*","undone":"U0l","timeline":"F0u*@0"}"#,
        "\n"
    );

    #[test]
    fn every_snapshot_comes_back_whole() {
        for seed in 0..50 {
            let snapshot = samples::snapshot(seed);
            assert_eq!(read(&write(&snapshot)), Ok(snapshot));
        }
    }

    #[test]
    fn a_file_of_version_one_keeps_its_meaning() {
        let snapshot = read(LINE.as_bytes()).unwrap();
        let is_whole = |turns: &[TimedTurn]| turns[0].moves(snapshot.start.size()).all(|m| m.whole);
        assert!(is_whole(&snapshot.made) && !is_whole(&snapshot.undone));
        assert_eq!(write(&snapshot), LINE.as_bytes());
    }

    #[test]
    fn lengths_that_do_not_fit_the_moves_lose_none_of_them() {
        for lengths in ["0", "2", "99999999999999999999", "x 1", "1 1 1"] {
            let line = LINE.replace('}', &format!(r#","made_turns":"{lengths}"}}"#));
            assert_eq!(read(line.as_bytes()), read(LINE.as_bytes()), "{lengths}");
        }
    }

    #[test]
    fn a_move_off_the_puzzle_is_refused_wherever_it_is() {
        for (good, bad) in [("F0u*\"", "F1u*\""), ("U0l", "U1l"), ("F0u*@", "F1u*@")] {
            assert!(read(LINE.replace(good, bad).as_bytes()).is_err(), "{bad}");
        }
    }
}
