//! What `xrubik records` prints.

use jiff::tz::TimeZone;
use serde::Serialize;

use super::columns::{clock, columns, mode, moment};
use super::statistics::{AveragePrecision, Timed, bests_by_user};
use crate::formats::stored::{self, millis};
use crate::game::Timing;
use crate::records::attempts::Entry;

/// Why a time is not ranked: a word for programs, a note for lists, and a sentence.
fn untimed(timing: Timing) -> Option<[&'static str; 3]> {
    Some(match timing {
        Timing::Fair => return None,
        Timing::Paused => ["paused", "paused", "It was paused, so its time is not ranked."],
        Timing::Again => ["again", "solved before", "A scramble gives only one time."],
        Timing::Macro => {
            ["macro", "macro key", "A key made several turns, so the time is not ranked."]
        }
        Timing::Seen => ["seen", "seen before", "It was seen before, so its time is not ranked."],
    })
}

pub fn why_untimed(timing: Timing) -> Option<&'static str> {
    untimed(timing).map(|[.., sentence]| sentence)
}

/// What sets an attempt apart from a plain game for the records.
pub fn note(entry: &Entry) -> String {
    let notes = [
        entry.day.map(|day| format!("daily {day}")),
        entry.seed.map(|seed| format!("seed {seed}")),
        entry.aid.map(|aid| format!("aided: {aid}")),
        untimed(entry.timing).map(|[_, note, _]| note.to_owned()),
        (!entry.is_finished()).then(|| "given up".to_owned()),
        entry.is_hidden.then(|| "hidden".to_owned()),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// Attempts that were given up count in the averages, whether they are listed or not.
fn listed(entries: &[Entry], unfinished: bool) -> impl Iterator<Item = &Entry> {
    entries.iter().filter(move |entry| unfinished || entry.is_finished())
}

fn number(entry: &Entry) -> Option<usize> {
    entry.is_finished().then_some(entry.number)
}

/// The attempts, oldest first, and then the bests, which so stay in view in a terminal.
pub fn table(entries: &[Entry], unfinished: bool, zone: &TimeZone) -> String {
    let attempts = listed(entries, unfinished).map(|entry| {
        [
            number(entry).map_or("-".to_owned(), |number| number.to_string()),
            moment(entry.when, zone),
            entry.name.clone(),
            entry.puzzle.size.to_string(),
            mode(entry.puzzle.orient).to_owned(),
            entry.moves.to_string(),
            if entry.is_finished() { clock(entry.time) } else { Timed::Dnf.to_string() },
            note(entry),
        ]
    });
    let headings = [">N", "WHEN", "USER", "SIZE", "MODE", ">MOVES", ">TIME", "NOTE"];
    let mut text = columns(headings, attempts.collect());

    let or_dash = |time: Option<Timed>| time.map_or("-".to_owned(), |time| time.to_string());
    let bests = bests_by_user(entries, AveragePrecision::Competition).map(|(user, bests)| {
        [
            user.to_owned(),
            bests.puzzle.size.to_string(),
            mode(bests.puzzle.orient).to_owned(),
            bests.attempts.to_string(),
            bests.best_moves.to_string(),
            or_dash(bests.best_time.map(Timed::In)),
            or_dash(bests.average_of_5),
            or_dash(bests.average_of_12),
        ]
    });
    let bests: Vec<_> = bests.collect();
    if !bests.is_empty() {
        let headings =
            ["USER", "SIZE", "MODE", ">UNAIDED", ">BEST MOVES", ">BEST TIME", ">AVG 5", ">AVG 12"];
        text.push('\n');
        text.push_str(&columns(headings, bests));
    }
    text
}

const CSV_HEADER: &str =
    "number,when,user,size,orient,moves,millis,counted,seed,aid,paused,daily,untimed";

/// The attempts alone, for a spreadsheet.
pub fn csv(entries: &[Entry], unfinished: bool) -> String {
    let rows = listed(entries, unfinished).map(|entry| {
        let cells = [
            number(entry).map(|number| number.to_string()).unwrap_or_default(),
            entry.when.to_string(),
            csv_text(&entry.name),
            entry.puzzle.size.to_string(),
            entry.puzzle.orient.to_string(),
            entry.moves.to_string(),
            millis(entry.time).to_string(),
            entry.counted.to_string(),
            entry.seed.map(|seed| seed.to_string()).unwrap_or_default(),
            entry.aid.map(|aid| aid.to_string()).unwrap_or_default(),
            (entry.timing == Timing::Paused).to_string(),
            entry.day.map(|day| day.to_string()).unwrap_or_default(),
            untimed(entry.timing).map_or("", |[word, ..]| word).to_owned(),
        ];
        cells.join(",") + "\n"
    });
    std::iter::once(format!("{CSV_HEADER}\n")).chain(rows).collect()
}

/// A spreadsheet runs a cell that starts like a formula, and in some countries splits at `;`.
fn csv_text(text: &str) -> String {
    let mut cell = String::new();
    for letter in text.chars() {
        let may_start_cell = cell.trim_end_matches('"').chars().last().is_none_or(|c| c == ';');
        if may_start_cell && matches!(letter, '=' | '+' | '-' | '@') {
            cell.push('\'');
        }
        cell.push(letter);
    }
    if cell.contains([',', ';', '"']) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell }
}

#[derive(Serialize)]
struct JsonListing<'a> {
    attempts: Vec<JsonAttempt<'a>>,
    bests: Vec<JsonBests<'a>>,
}

#[derive(Serialize)]
struct JsonAttempt<'a> {
    number: Option<usize>,
    when: String,
    user: &'a str,
    size: String,
    orient: bool,
    moves: u32,
    millis: u32,
    counted: bool,
    seed: Option<u64>,
    aid: Option<&'static str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    paused: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    untimed: Option<&'static str>,
    finished: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hidden: bool,
}

#[derive(Serialize)]
struct JsonBests<'a> {
    user: &'a str,
    size: String,
    orient: bool,
    attempts: usize,
    best_moves: u32,
    best_millis: Option<u32>,
    average_of_5_millis: Option<u32>,
    average_of_12_millis: Option<u32>,
    best_average_of_5_millis: Option<u32>,
    best_average_of_12_millis: Option<u32>,
    average_of_100_millis: Option<u32>,
}

/// The same as [`table`], as one object on one line.
pub fn json(entries: &[Entry], unfinished: bool) -> Vec<u8> {
    let unless_dnf = |average: Option<Timed>| average?.time().map(millis);
    let attempts = listed(entries, unfinished).map(|entry| JsonAttempt {
        number: number(entry),
        when: entry.when.to_string(),
        user: &entry.name,
        size: entry.puzzle.size.to_string(),
        orient: entry.puzzle.orient,
        moves: entry.moves,
        millis: millis(entry.time),
        counted: entry.counted,
        seed: entry.seed,
        aid: entry.aid.map(Into::into),
        paused: entry.timing == Timing::Paused,
        daily: entry.day.map(|day| day.to_string()),
        untimed: untimed(entry.timing).map(|[word, ..]| word),
        finished: entry.is_finished(),
        hidden: entry.is_hidden,
    });
    let bests =
        bests_by_user(entries, AveragePrecision::Milliseconds).map(|(user, bests)| JsonBests {
            user,
            size: bests.puzzle.size.to_string(),
            orient: bests.puzzle.orient,
            attempts: bests.attempts,
            best_moves: bests.best_moves,
            best_millis: bests.best_time.map(millis),
            average_of_5_millis: unless_dnf(bests.average_of_5),
            average_of_12_millis: unless_dnf(bests.average_of_12),
            best_average_of_5_millis: unless_dnf(bests.best_average_of_5),
            best_average_of_12_millis: unless_dnf(bests.best_average_of_12),
            average_of_100_millis: unless_dnf(bests.average_of_100),
        });
    stored::to_line(&JsonListing { attempts: attempts.collect(), bests: bests.collect() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::records::samples::entry;

    #[test]
    fn no_name_is_a_formula_or_spills_out_of_its_cell() {
        let cells = ["amy", "=1+1", "-2", "@x", "+a,b", "a\"b", "a;=b", "a-b"].map(csv_text);
        let expected =
            ["amy", "'=1+1", "'-2", "'@x", "\"'+a,b\"", "\"a\"\"b\"", "\"a;'=b\"", "a-b"];
        assert_eq!(cells, expected);
    }

    #[test]
    fn every_row_has_a_cell_under_each_heading() {
        let paused = Entry { timing: Timing::Paused, seed: Some(7), ..entry(9) };
        let row = "1,1970-01-01T00:00:00Z,amy,3x3x3,false,191,9000,true,7,,true,,paused";
        assert_eq!(csv(&[paused], false), format!("{CSV_HEADER}\n{row}\n"));
        assert_eq!(row.split(',').count(), CSV_HEADER.split(',').count());
    }
}
