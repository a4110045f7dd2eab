//! The ranking command. It writes only for `-import` and `-remove`.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::cli::{TableOrJson, chosen_format};
use crate::config::{Invocation, Settings};
use crate::records::strikes::Strike;
use crate::records::{self, Category};
use crate::startup::report::{print, print_bytes, say, warn};
use crate::startup::{Failure, today};
use crate::store::{ContestReading, Scores, Wanted, exchange};

pub fn run(invocation: &Invocation, settings: &Settings) -> Result<(), Failure> {
    let format: TableOrJson = chosen_format(invocation)?;
    let open = || Scores::open(settings.score_file.as_deref());
    let size = invocation.size_given.then_some(settings.size);
    let orient = invocation.orient_given.then_some(settings.orient);
    let change = match (&invocation.import, &invocation.remove) {
        (Some(path), _) => Some(exchange::import(&mut open(), path)),
        (_, Some(user)) if user.trim().is_empty() => Some(Err("-remove: the name is empty".into())),
        (_, Some(user)) => {
            Some(exchange::strike(&mut open(), Strike::new(user, size, orient, Timestamp::now())))
        }
        (None, None) => None,
    };
    match change.transpose()? {
        Some(done) if invocation.format.is_none() => return print(&format!("{done}\n")),
        Some(done) => say(done),
        None => {}
    }
    let day = invocation.daily.then(today);
    let asked = Category::new(settings.size, settings.orient, day);
    let is_wanted = |category: Category| {
        category.day == asked.day
            && (size.is_none() || category.size == asked.size)
            && orient.is_none_or(|orient| category.orient == orient)
    };
    let mut scores = open();
    let file = scores.ranking_file();
    let ContestReading { ranking, history, warnings, .. } =
        file.read(&Wanted { first_day: day.unwrap_or(Date::MAX), whole: &is_wanted, user: "" });
    scores.take_warnings().into_iter().chain(warnings).chain(history.warnings).for_each(warn);
    let categories: Vec<Category> = ranking.categories().filter(|&one| is_wanted(one)).collect();
    match format {
        TableOrJson::Table if categories.is_empty() => print("Nobody is ranked yet.\n"),
        TableOrJson::Table => {
            let mut tables = records::ranking_table(&ranking, &categories, &TimeZone::system());
            if (size, orient, day) == (None, None, None) {
                tables += &format!("\n{}", records::standings_table(&ranking, &scores.venue()));
            }
            print(&tables)
        }
        TableOrJson::Json => {
            print_bytes(&records::ranking_json(&ranking, &categories, file.score_file()))
        }
    }
}
