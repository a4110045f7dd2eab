//! A file of games from elsewhere: an export, a history, a ranking, or what was struck from one.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::attempts::{self, Entry};
use super::holders::Holder;
use super::ranking;
use super::strikes::{Strike, Strikes};
use crate::formats::stored::Unreadable;

/// How far ahead another machine's clock may be.
const CLOCK_ERROR: SignedDuration = SignedDuration::from_hours(24);

#[derive(Default)]
pub struct Parcel {
    /// Those that competed, each with its line. All have been replayed.
    pub games: Vec<(Entry, Vec<u8>)>,
    /// The strikes that it takes back.
    pub undone: Vec<Strike>,
}

impl Parcel {
    /// One bad line refuses it all; the error has that line's number. Holders cannot be replayed,
    /// and are left out.
    pub fn read(text: &[u8], now: Timestamp) -> Result<Self, (usize, Unreadable)> {
        let (mut parcel, mut strikes) = (Self::default(), Strikes::default());
        let lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).zip(1..);
        for (line, number) in lines.filter(|(line, _)| !line.is_empty()) {
            match attempts::read_entry(line, number) {
                Ok(entry) if entry.is_ranked() => parcel.games.push((entry, line.to_vec())),
                Ok(_) => {}
                Err(_) if Holder::read(line).is_ok() => {}
                Err(reason) => {
                    let strike = Strike::read(line).ok_or((number, reason))?;
                    parcel.undone.extend(strike.is_undoing().then(|| strike.opposite()));
                    strikes.take(strike);
                }
            }
        }
        parcel.undone.retain(|strike| !strikes.has(strike));
        parcel.games.retain(|(entry, _)| !strikes.cover(entry));
        for (entry, line) in &parcel.games {
            check(entry, line, now).map_err(|reason| (entry.number, reason))?;
        }
        Ok(parcel)
    }
}

/// Whether a game would be let in.
pub fn check(entry: &Entry, line: &[u8], now: Timestamp) -> Result<(), Unreadable> {
    let latest = now.saturating_add(CLOCK_ERROR).unwrap_or(now);
    if entry.when > latest || entry.day > Some(TimeZone::UTC.to_datetime(latest).date()) {
        return Err("it is dated in the future".to_owned().into());
    }
    ranking::replayed(entry, line).map(drop)
}
