//! The format of the progress file: one line of JSON for each thing that happened.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::progress::{Bookmark, CaseResult, Headway, ProgressEvent, Resumption};
use crate::cube::{Face, Puzzle};
use crate::formats::stored::{self, Unreadable};
use crate::notation::{self, Dialect};
use crate::solver::{self, Solver};

#[derive(Serialize, Deserialize)]
struct Line {
    version: u32,
    user: String,
    method: String,
    chapter: String,
    #[serde(flatten)]
    event: EventFields,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum EventFields {
    Reached { phase: Option<String>, position: Option<PositionFields> },
    Finished,
    Drilled { case: String, outcome: String, millis: Option<u32> },
}

#[derive(Serialize, Deserialize)]
struct PositionFields {
    start: String,
    turns: String,
    helped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<char>,
}

pub fn write(user: &str, headway: Headway) -> Vec<u8> {
    let event = match headway.event {
        ProgressEvent::Reached(Bookmark { phase, resumption }) => EventFields::Reached {
            phase: phase.map(|phase| <&str>::from(phase).to_owned()),
            position: resumption.map(|Resumption { start, turns, first, is_helped }| {
                PositionFields {
                    turns: notation::write(&turns, start.size()),
                    start: stored::write_cube(&start),
                    helped: is_helped,
                    first: first.map(Face::letter),
                }
            }),
        },
        ProgressEvent::Finished => EventFields::Finished,
        ProgressEvent::Drilled(CaseResult { case, outcome, time }) => EventFields::Drilled {
            case,
            outcome: outcome.to_string(),
            millis: time.map(stored::millis),
        },
    };
    let (user, method) = (user.to_owned(), headway.method.to_string());
    stored::to_line(&Line {
        version: stored::VERSION,
        user,
        method,
        chapter: headway.chapter,
        event,
    })
}

/// With the player's name.
pub fn read(line: &[u8]) -> Result<(String, Headway), Unreadable> {
    let line = stored::from_line(line, |line: &Line| line.version)?;
    let method = line.method.parse().ok().filter(|method: &Solver| !method.searches());
    let method = method.ok_or("it names no method".to_owned())?;
    let event = match line.event {
        EventFields::Reached { phase, position } => ProgressEvent::Reached(Bookmark {
            phase: phase.and_then(|phase| phase.parse().ok()),
            resumption: position.and_then(|position| read_position(position, method)),
        }),
        EventFields::Finished => ProgressEvent::Finished,
        EventFields::Drilled { case, outcome, millis } => {
            let outcome = outcome.parse().map_err(|_| "it names no outcome".to_owned())?;
            let time = millis.map(|millis| Duration::from_millis(millis.into()));
            ProgressEvent::Drilled(CaseResult { case, outcome, time })
        }
    };
    Ok((line.user, Headway { method, chapter: line.chapter, event }))
}

/// One that makes no sense is dealt afresh.
fn read_position(fields: PositionFields, method: Solver) -> Option<Resumption> {
    let size = method.usual_size()?;
    let start = stored::read_cube(&fields.start, Puzzle::plain(size)).ok()?;
    solver::check(&start).ok()?;
    let turns = notation::parse(&fields.turns, Dialect::Wca, size).ok()?;
    let first = fields.first.and_then(Face::from_letter);
    Some(Resumption { start, turns, first, is_helped: fields.helped })
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEAD: &str = r#"{"version":1,"user":"Zoë","method":"beginner","chapter":"last cross","#;
    const EVENTS: [&str; 5] = [
        r#""event":"reached","phase":"watch","position":null}"#,
        r#""event":"reached","phase":"alone","position":{"start":"UUUUUUUUULLLLLLLLLFFFFFFFFFRRRRRRRRRDDDDDDDDDBBBBBBBBB","turns":"F R y'","helped":true}}"#,
        r#""event":"reached","phase":"recall","position":{"start":"UUUUUUUUULLLLLLLLLFFFFFFFFFRRRRRRRRRDDDDDDDDDBBBBBBBBB","turns":"F","helped":false,"first":"D"}}"#,
        r#""event":"finished"}"#,
        r#""event":"drilled","case":"Hook","outcome":"helped","millis":4100}"#,
    ];

    #[test]
    fn lines_of_version_one_keep_their_meaning_and_one_cut_short_has_none() {
        for line in EVENTS.map(|event| format!("{HEAD}{event}\n").into_bytes()) {
            let (user, headway) = read(&line).unwrap();
            assert_eq!(write(&user, headway), line);
            assert!((0..line.len() - 1).all(|cut| read(&line[..cut]).is_err()));
        }
        assert_eq!(read(br#"{"version":2}"#), Err(Unreadable::Later));
    }

    #[test]
    fn an_impossible_position_costs_only_itself() {
        let line = format!("{HEAD}{}", EVENTS[1].replace("UL", "LU"));
        let bookmark = Bookmark { phase: "alone".parse().ok(), resumption: None };
        assert_eq!(read(line.as_bytes()).unwrap().1.event, ProgressEvent::Reached(bookmark));
    }
}
