//! The records command and `-scores`. Neither writes a file.

use jiff::tz::TimeZone;

use crate::cli::chosen_format;
use crate::config::{Invocation, Settings};
use crate::records;
use crate::records::name;
use crate::startup::Failure;
use crate::startup::report::{print, print_bytes, warn};
use crate::store::history::{self, Listing};
use crate::store::{self, Scores, Wanted};

#[derive(Clone, Copy, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum RecordsFormat {
    Table,
    Json,
    Csv,
}

pub fn run(invocation: &Invocation, settings: &Settings) -> Result<(), Failure> {
    let format: RecordsFormat = chosen_format(invocation)?;
    let Listing { mut entries, warnings } = history::listing().map(history::complete)?;
    warnings.into_iter().for_each(warn);
    if invocation.size_given {
        entries.retain(|entry| entry.puzzle.size.sorted() == settings.size.sorted());
    }
    if invocation.user_given {
        let user = name::safe(&store::user_name(settings));
        entries.retain(|entry| entry.user == user);
    }
    let unfinished = invocation.unfinished;
    match format {
        RecordsFormat::Table => print(&records::table(&entries, unfinished, &TimeZone::system())),
        RecordsFormat::Json => print_bytes(&records::json(&entries, unfinished)),
        RecordsFormat::Csv => print(&records::csv(&entries, unfinished)),
    }
}

/// `-scores`.
pub fn hall_of_fame(settings: &Settings) -> Result<(), Failure> {
    let mut scores = Scores::open(settings.score_file.as_deref());
    let reading = scores.ranking_file().read(&Wanted::LEADERS);
    scores.adopt(reading.ranking.records());
    scores.take_warnings().into_iter().for_each(warn);
    print_bytes(&scores.table().listing())
}
