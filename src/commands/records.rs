//! The records command and `-scores`. Neither writes a file.

use jiff::tz::TimeZone;

use super::Failure;
use super::report::{print, print_bytes, warn};
use crate::config::{Invocation, Settings};
use crate::formats::records;
use crate::store::history::{self, Listing};
use crate::store::{self, Scores};

pub fn run(invocation: &Invocation, settings: &Settings) -> Result<(), Failure> {
    let as_json = match invocation.format.as_deref() {
        None | Some("table") => false,
        Some("json") => true,
        Some(other) => {
            return Err(Failure::Input(format!("-format {other:?} is not one of table, json")));
        }
    };
    let Listing { mut entries, warnings } = history::listing().map_err(Failure::Input)?;
    warnings.into_iter().for_each(warn);
    if invocation.size_given {
        entries.retain(|entry| entry.size.sorted() == settings.size.sorted());
    }
    if invocation.user_given {
        let user = store::user_name(settings);
        entries.retain(|entry| entry.user == user);
    }
    if as_json {
        print_bytes(&records::json(&entries))
    } else {
        print(&records::table(&entries, &TimeZone::system()))
    }
}

/// `-scores`.
pub fn hall_of_fame(settings: &Settings) -> Result<(), Failure> {
    let mut scores = Scores::open(settings.score_file.as_deref());
    scores.take_warnings().into_iter().for_each(warn);
    print_bytes(&scores.table().listing())
}
