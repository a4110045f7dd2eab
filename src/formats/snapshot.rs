//! The format of an unfinished game: one line of JSON.

use std::borrow::Cow;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::stored::{self, Unreadable};
use crate::cube::Size;
use crate::game::{Log, Snapshot};

#[derive(Serialize, Deserialize)]
struct Line<'a> {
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
}

pub fn write(snapshot: &Snapshot) -> Vec<u8> {
    let log = &snapshot.log;
    stored::to_line(&Line {
        version: stored::VERSION,
        size: log.start.size().sides(),
        orient: log.start.orient(),
        practice: log.practice,
        moves: snapshot.count,
        millis: stored::millis(snapshot.elapsed),
        seed: snapshot.seed,
        start: stored::write_cube(&log.start),
        made: stored::write_moves(&log.moves),
        undone: stored::write_moves(&snapshot.undone),
        timeline: stored::write_timeline(&snapshot.timeline),
    })
}

pub fn read(bytes: &[u8]) -> Result<Snapshot, Unreadable> {
    let line = stored::from_line(bytes, |line: &Line| line.version)?;
    let size = Size::new(line.size)?;
    Ok(Snapshot {
        log: Log {
            start: stored::read_cube(&line.start, size, line.orient)?,
            practice: line.practice,
            moves: stored::read_moves(&line.made, size)?,
        },
        undone: stored::read_moves(&line.undone, size)?,
        timeline: stored::read_timeline(&line.timeline, size)?,
        count: line.moves,
        elapsed: Duration::from_millis(line.millis.into()),
        seed: line.seed,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::stored::samples;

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
        assert!(snapshot.log.moves[0].whole && !snapshot.undone[0].whole);
        assert_eq!(write(&snapshot), LINE.as_bytes());
    }

    #[test]
    fn a_move_off_the_puzzle_is_refused_wherever_it_is() {
        for (good, bad) in [("F0u*\"", "F1u*\""), ("U0l", "U1l"), ("F0u*@", "F1u*@")] {
            assert!(read(LINE.replace(good, bad).as_bytes()).is_err(), "{bad}");
        }
    }
}
