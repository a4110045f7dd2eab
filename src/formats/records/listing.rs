//! What `xrubik records` prints.

use std::fmt::Write;
use std::time::Duration;

use jiff::tz::TimeZone;
use serde::Serialize;

use super::statistics::{AveragePrecision, bests_by_user};
use crate::formats::attempts::{Entry, aid_name};
use crate::formats::stored::{self, millis};

/// A time as a cuber's timer shows it: `7.50`, `1:02.34`, `1:00:02.34`.
pub fn clock(time: Duration) -> String {
    let (all, hundredths) = (time.as_secs(), time.subsec_millis() / 10);
    match (all / 3600, all / 60 % 60, all % 60) {
        (0, 0, seconds) => format!("{seconds}.{hundredths:02}"),
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}.{hundredths:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}.{hundredths:02}"),
    }
}

fn mode(orient: bool) -> &'static str {
    if orient { "orient" } else { "plain" }
}

/// The attempts, oldest first, and then the bests, which so stay in view in a terminal.
pub fn table(entries: &[Entry], zone: &TimeZone) -> String {
    let attempts = entries.iter().map(|entry| {
        let seed = entry.seed.map(|seed| format!("seed {seed}"));
        let aid = entry.aid.map(|aid| format!("aided: {}", aid_name(aid)));
        [
            entry.number.to_string(),
            zone.to_datetime(entry.when).strftime("%Y-%m-%d %H:%M").to_string(),
            entry.user.clone(),
            entry.size.to_string(),
            mode(entry.orient).to_owned(),
            entry.moves.to_string(),
            clock(entry.time),
            seed.into_iter().chain(aid).collect::<Vec<_>>().join(", "),
        ]
    });
    let headings = [">N", "WHEN", "USER", "SIZE", "MODE", ">MOVES", ">TIME", "NOTE"];
    let mut text = columns(headings, attempts.collect());

    let bests =
        bests_by_user(entries, AveragePrecision::Competition).into_iter().map(|(user, bests)| {
            let or_dash = |time: Option<Duration>| time.map_or("-".to_owned(), clock);
            [
                user.to_owned(),
                bests.size.to_string(),
                mode(bests.orient).to_owned(),
                bests.attempts.to_string(),
                bests.best_moves.to_string(),
                clock(bests.best_time),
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

/// Lines up rows under their headings. A heading that starts with `>` aligns to the right.
fn columns<const N: usize>(headings: [&str; N], rows: Vec<[String; N]>) -> String {
    let top = headings.map(|heading| heading.trim_start_matches('>').to_owned());
    let all = || std::iter::once(&top).chain(&rows);
    let mut widths = [0; N];
    for row in all() {
        widths = std::array::from_fn(|column| widths[column].max(row[column].chars().count()));
    }
    let mut text = String::new();
    for row in all() {
        for ((cell, width), heading) in row.iter().zip(widths).zip(headings) {
            let written = match heading.starts_with('>') {
                true => write!(text, "{cell:>width$}  "),
                false => write!(text, "{cell:<width$}  "),
            };
            written.expect("a string takes any text");
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text
}

#[derive(Serialize)]
struct JsonListing<'a> {
    attempts: Vec<JsonAttempt<'a>>,
    bests: Vec<JsonBests<'a>>,
}

#[derive(Serialize)]
struct JsonAttempt<'a> {
    number: usize,
    when: String,
    user: &'a str,
    size: String,
    orient: bool,
    moves: u32,
    millis: u32,
    counted: bool,
    seed: Option<u64>,
    aid: Option<&'static str>,
}

#[derive(Serialize)]
struct JsonBests<'a> {
    user: &'a str,
    size: String,
    orient: bool,
    attempts: usize,
    best_moves: u32,
    best_millis: u32,
    average_of_5_millis: Option<u32>,
    average_of_12_millis: Option<u32>,
}

/// The same as [`table`], as one object on one line.
pub fn json(entries: &[Entry]) -> Vec<u8> {
    let attempts = entries.iter().map(|entry| JsonAttempt {
        number: entry.number,
        when: entry.when.to_string(),
        user: &entry.user,
        size: entry.size.to_string(),
        orient: entry.orient,
        moves: entry.moves,
        millis: millis(entry.time),
        counted: entry.counted,
        seed: entry.seed,
        aid: entry.aid.map(aid_name),
    });
    let bests =
        bests_by_user(entries, AveragePrecision::Milliseconds).into_iter().map(|(user, bests)| {
            JsonBests {
                user,
                size: bests.size.to_string(),
                orient: bests.orient,
                attempts: bests.attempts,
                best_moves: bests.best_moves,
                best_millis: millis(bests.best_time),
                average_of_5_millis: bests.average_of_5.map(millis),
                average_of_12_millis: bests.average_of_12.map(millis),
            }
        });
    stored::to_line(&JsonListing { attempts: attempts.collect(), bests: bests.collect() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_drops_thousandths_and_grows_as_needed() {
        let shown = [0, 7509, 59_999, 62_340, 3_602_340].map(Duration::from_millis).map(clock);
        assert_eq!(shown, ["0.00", "7.50", "59.99", "1:02.34", "1:00:02.34"]);
    }
}
