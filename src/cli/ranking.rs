//! The ranking command. It writes no file.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::cli::chosen_format;
use crate::config::{Invocation, Settings};
use crate::records::{self, Category};
use crate::startup::report::{print, print_bytes, warn};
use crate::startup::{Failure, today};
use crate::store::{Scores, Standings};

#[derive(Clone, Copy)]
enum RankingFormat {
    Table,
    Json,
}

const FORMATS: &[(&str, RankingFormat)] =
    &[("table", RankingFormat::Table), ("json", RankingFormat::Json)];

pub fn run(invocation: &Invocation, settings: &Settings) -> Result<(), Failure> {
    let format = chosen_format(invocation, FORMATS)?;
    let day = invocation.daily.then(today);
    let mut scores = Scores::open(settings.score_file.as_deref());
    let Standings { ranking, history, warnings, .. } =
        scores.ranking_file().standings(Some(day.unwrap_or(Date::MAX)));
    scores.take_warnings().into_iter().chain(warnings).chain(history.warnings).for_each(warn);
    let asked = Category::new(settings.size, settings.orient, day);
    let is_wanted = |category: &Category| {
        category.day == asked.day
            && (!invocation.size_given || category.size == asked.size)
            && (!invocation.orient_given || category.orient == asked.orient)
    };
    let categories: Vec<Category> = ranking.categories().filter(is_wanted).collect();
    match format {
        RankingFormat::Table if categories.is_empty() => print("Nobody is ranked yet.\n"),
        RankingFormat::Table => {
            print(&records::ranking_table(&ranking, &categories, &TimeZone::system()))
        }
        RankingFormat::Json => print_bytes(&records::ranking_json(&ranking, &categories)),
    }
}
