//! The file of a kept game, in lines of JSON: a snapshot, and then what has changed since. Each
//! write ends with a summary, so that the last line alone serves for a list.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::stored::{self, Unreadable};
use crate::cube::{CubeColours, Face, Puzzle, Size};
use crate::game::{LessonMark, Progress, Snapshot, Splice, Summary, Unchanged, Update};

#[derive(Serialize, Deserialize)]
struct SnapshotLine {
    version: u32,
    size: [usize; 3],
    orient: bool,
    practice: bool,
    moves: u32,
    millis: u32,
    seed: Option<u64>,
    start: String,
    made: String,
    undone: String,
    timeline: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    made_turns: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    undone_turns: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    timeline_turns: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    painted: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    colours: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    daily: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unaided: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unplayed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lesson: Option<LessonFields>,
}

/// The method, the letter of its first colour, and the turns made before it.
type LessonFields = (String, char, usize);

fn write_lesson(LessonMark { method, first, cursor }: LessonMark) -> LessonFields {
    (method.to_string(), first.letter(), cursor)
}

/// One that makes no sense leaves the game without its lesson.
fn read_lesson((method, first, cursor): LessonFields) -> Option<LessonMark> {
    let first = Face::from_letter(first)?;
    Some(LessonMark { method: method.parse().ok()?, first, cursor })
}

/// The turns that stay at the start and at the end, and the moves and lengths of those between.
type SpliceFields = (usize, usize, String, String);

#[derive(Serialize, Deserialize)]
struct UpdateLine {
    version: u32,
    turns: SpliceFields,
    timeline: SpliceFields,
    cursor: usize,
    moves: u32,
    millis: u32,
    unaided: bool,
    unplayed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lesson: Option<LessonFields>,
}

#[derive(Serialize, Deserialize)]
struct SummaryLine {
    version: u32,
    size: [usize; 3],
    orient: bool,
    position: String,
    moves: u32,
    work: usize,
    ranked: bool,
    painting: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    daily: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    colours: String,
}

pub fn write(snapshot: &Snapshot) -> Vec<u8> {
    let (size, progress) = (snapshot.start.size(), snapshot.progress);
    let (made, undone) = snapshot.turns.split_at(progress.cursor);
    let [made, undone] = [made, undone].map(|turns| stored::write_turns(turns, size, false));
    let played = stored::write_turns(&snapshot.played, size, true);
    let painted = snapshot.painted.iter().flatten();
    stored::to_line(&SnapshotLine {
        version: stored::VERSION,
        size: size.sides(),
        orient: snapshot.start.orient(),
        practice: snapshot.practice,
        moves: progress.count,
        millis: stored::millis(progress.elapsed),
        seed: snapshot.seed,
        daily: snapshot.day.map(|day| day.to_string()).unwrap_or_default(),
        start: stored::write_cube(&snapshot.start),
        made: made.moves,
        undone: undone.moves,
        timeline: played.moves,
        made_turns: made.lengths,
        undone_turns: undone.lengths,
        timeline_turns: played.lengths,
        painted: painted.map(|&is_painted| if is_painted { '1' } else { '0' }).collect(),
        colours: snapshot.colours.map(|all| all.to_string()).unwrap_or_default(),
        unaided: progress.is_unaided,
        unplayed: !progress.is_played,
        lesson: progress.lesson.map(write_lesson),
    })
}

pub fn write_update(Update { turns, played, progress }: &Update, size: Size) -> Vec<u8> {
    let fields = |Splice { unchanged, between }: &Splice, with_clock| {
        let between = stored::write_turns(between, size, with_clock);
        (unchanged.head, unchanged.tail, between.moves, between.lengths)
    };
    stored::to_line(&UpdateLine {
        version: stored::VERSION,
        turns: fields(turns, false),
        timeline: fields(played, true),
        cursor: progress.cursor,
        moves: progress.count,
        millis: stored::millis(progress.elapsed),
        unaided: progress.is_unaided,
        unplayed: !progress.is_played,
        lesson: progress.lesson.map(write_lesson),
    })
}

pub fn write_summary(summary: &Summary) -> Vec<u8> {
    stored::to_line(&SummaryLine {
        version: stored::VERSION,
        size: summary.position.size().sides(),
        orient: summary.position.orient(),
        position: stored::write_cube(&summary.position),
        moves: summary.count,
        work: summary.work,
        ranked: summary.is_ranked,
        painting: summary.is_painting,
        colours: summary.colours.map(|all| all.to_string()).unwrap_or_default(),
        daily: summary.day.map(|day| day.to_string()).unwrap_or_default(),
    })
}

/// The game, and how many of the bytes hold it: a write that was cut short is left out.
pub fn read(bytes: &[u8]) -> Result<(Snapshot, usize), Unreadable> {
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let first = lines.next().unwrap_or_default();
    let (mut snapshot, mut length) = (read_snapshot(first)?, first.len());
    while let Some(line) = lines.next() {
        match read_update(line, snapshot.start.size()) {
            Ok(update) => {
                snapshot.apply(update).ok_or("its moves do not fit together".to_owned())?
            }
            Err(_) if line.trim_ascii().is_empty() || read_summary(line).is_ok() => {}
            Err(Unreadable::Damaged(_)) if lines.all(|line| read_summary(line).is_err()) => break,
            Err(unreadable) => return Err(unreadable),
        }
        length += line.len();
    }
    Ok((snapshot, length))
}

fn read_snapshot(line: &[u8]) -> Result<Snapshot, Unreadable> {
    let line = stored::from_line(line, |line: &SnapshotLine| line.version)?;
    let size = Size::new(line.size)?;
    let painted: Vec<bool> = line.painted.bytes().map(|digit| digit == b'1').collect();
    let made = stored::read_turns(&line.made, &line.made_turns, size, false)?;
    let undone = stored::read_turns(&line.undone, &line.undone_turns, size, false)?;
    Ok(Snapshot {
        start: stored::read_cube(&line.start, Puzzle { size, orient: line.orient })?,
        practice: line.practice,
        seed: line.seed,
        day: line.daily.parse().ok(),
        painted: (painted.len() == size.sticker_count()).then_some(painted),
        colours: CubeColours::named(line.colours.split(' ')),
        progress: Progress {
            cursor: made.len(),
            count: line.moves,
            elapsed: Duration::from_millis(line.millis.into()),
            is_unaided: line.unaided,
            is_played: !line.unplayed,
            lesson: line.lesson.and_then(read_lesson),
        },
        turns: [made, undone].concat(),
        played: stored::read_turns(&line.timeline, &line.timeline_turns, size, true)?,
    })
}

fn read_update(line: &[u8], size: Size) -> Result<Update, Unreadable> {
    let line = stored::from_line(line, |line: &UpdateLine| line.version)?;
    let splice = |(head, tail, moves, lengths): SpliceFields, with_clock| {
        let between = stored::read_turns(&moves, &lengths, size, with_clock);
        between.map(|between| Splice { unchanged: Unchanged { head, tail }, between })
    };
    Ok(Update {
        turns: splice(line.turns, false)?,
        played: splice(line.timeline, true)?,
        progress: Progress {
            cursor: line.cursor,
            count: line.moves,
            elapsed: Duration::from_millis(line.millis.into()),
            is_unaided: line.unaided,
            is_played: !line.unplayed,
            lesson: line.lesson.and_then(read_lesson),
        },
    })
}

pub fn read_summary(line: &[u8]) -> Result<Summary, Unreadable> {
    let line = stored::from_line(line, |line: &SummaryLine| line.version)?;
    let puzzle = Puzzle { size: Size::new(line.size)?, orient: line.orient };
    Ok(Summary {
        position: stored::read_cube(&line.position, puzzle)?,
        count: line.moves,
        work: line.work,
        is_ranked: line.ranked,
        is_painting: line.painting,
        colours: CubeColours::named(line.colours.split(' ')),
        day: line.daily.parse().ok(),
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

    fn game_in(text: &str) -> Result<Snapshot, Unreadable> {
        read(text.as_bytes()).map(|(snapshot, _)| snapshot)
    }

    #[test]
    fn every_snapshot_and_summary_comes_back_whole() {
        for snapshot in (0..50).map(samples::snapshot) {
            assert_eq!(read_summary(&write_summary(&snapshot.summary())), Ok(snapshot.summary()));
            assert_eq!(read(&write(&snapshot)).unwrap().0, snapshot);
        }
    }

    #[test]
    fn a_file_of_version_one_keeps_its_meaning() {
        let snapshot = game_in(LINE).unwrap();
        let is_whole = |timed: &TimedTurn| timed.moves(snapshot.start.size()).all(|m| m.whole);
        assert_eq!(snapshot.turns.iter().map(is_whole).collect::<Vec<_>>(), [true, false]);
        assert!(snapshot.progress.cursor == 1 && !snapshot.progress.is_unaided);
        assert_eq!(write(&snapshot), LINE.as_bytes());
    }

    #[test]
    fn a_write_cut_anywhere_leaves_the_game_before_or_after_it_and_other_damage_is_refused() {
        let before = samples::snapshot(1);
        let splice = |between: &[TimedTurn]| Splice {
            unchanged: Unchanged { head: 3, tail: 2 },
            between: between.to_vec(),
        };
        let progress = Progress { cursor: 4, ..before.progress };
        let update =
            Update { turns: splice(&before.turns[..4]), played: splice(&before.played), progress };
        let mut after = before.clone();
        after.apply(update.clone()).unwrap();
        let change = write_update(&update, before.start.size());
        let mut bytes = [write(&before), change, write_summary(&after.summary())].concat();
        let first_line = write(&before).len();
        for cut in first_line..=bytes.len() {
            let (game, length) = read(&bytes[..cut]).unwrap();
            assert!((game == before && length == first_line) || game == after, "{cut}");
        }
        assert_eq!(read(&bytes), Ok((after, bytes.len())));
        bytes[first_line] = b'?';
        assert!(read(&bytes).is_err());
    }

    #[test]
    fn lengths_that_do_not_fit_the_moves_lose_none_of_them() {
        for lengths in ["0", "2", "99999999999999999999", "x 1", "1 1 1"] {
            let line = LINE.replace('}', &format!(r#","made_turns":"{lengths}"}}"#));
            assert_eq!(game_in(&line), game_in(LINE), "{lengths}");
        }
    }

    #[test]
    fn a_move_off_the_puzzle_is_refused_wherever_it_is() {
        for (good, bad) in [("F0u*\"", "F1u*\""), ("U0l", "U1l"), ("F0u*@", "F1u*@")] {
            assert!(game_in(&LINE.replace(good, bad)).is_err(), "{bad}");
        }
    }
}
