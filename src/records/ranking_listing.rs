//! What `xrubik ranking` prints.

use std::path::Path;

use jiff::tz::TimeZone;
use serde::Serialize;

use super::category::Category;
use super::columns::{clock, columns, mode, moment};
use super::overall;
use super::ranking::{Measure, Placing, Ranking};
use super::venue::Venue;
use crate::formats::stored::{self, millis};

/// Two tables for each category, as far as anyone is placed in them.
pub fn ranking_table(ranking: &Ranking, categories: &[Category], zone: &TimeZone) -> String {
    let table = |category: Category, measure, title: &str| {
        let row = |(placing, rank): (&Placing, usize)| {
            [
                rank.to_string(),
                placing.moves.to_string(),
                placing.time().map_or("-".to_owned(), clock),
                placing.when.map_or("-".to_owned(), |when| moment(when, zone)),
                placing.label(),
            ]
        };
        let rows: Vec<_> =
            ranking.placings(category, measure).into_iter().zip(1..).map(row).collect();
        let day = category.day.map(|day| format!(", daily {day}")).unwrap_or_default();
        let heading = format!("{} {}{day}: {title}\n", category.size, mode(category.orient));
        // The name comes last, where neither its length nor its script can shift a figure.
        let headings = [">RANK", ">MOVES", ">TIME", "WHEN", "USER"];
        (!rows.is_empty()).then(|| heading + &columns(headings, rows))
    };
    let tables = categories.iter().flat_map(|&category| {
        [(Measure::Moves, "fewest moves"), (Measure::Time, "fastest time")]
            .map(|(measure, title)| table(category, measure, title))
    });
    tables.flatten().collect::<Vec<_>>().join("\n")
}

/// The points over all puzzles, under a heading that says whose contest it is.
pub fn standings_table(ranking: &Ranking, venue: &Venue) -> String {
    let totals = overall::totals(ranking);
    let row = |total: &overall::Total| {
        [overall::rank(&totals, total).to_string(), total.points.to_string(), total.name.clone()]
    };
    let rows = totals.iter().map(row).collect();
    format!("Overall, in {venue}\n{}", columns([">RANK", ">POINTS", "USER"], rows))
}

#[derive(Serialize)]
struct JsonRankings<'a> {
    rankings: Vec<JsonRanking<'a>>,
    file: String,
    standings: Vec<overall::Total>,
}

#[derive(Serialize)]
struct JsonRanking<'a> {
    size: String,
    orient: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<String>,
    by_moves: Vec<JsonPlacing<'a>>,
    by_time: Vec<JsonPlacing<'a>>,
}

#[derive(Serialize)]
struct JsonPlacing<'a> {
    user: &'a str,
    moves: u32,
    millis: Option<u32>,
    when: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    account: Option<&'a str>,
}

/// The same as [`ranking_table`], as one object on one line.
pub fn ranking_json(ranking: &Ranking, categories: &[Category], score_file: &Path) -> Vec<u8> {
    let placings = |category, measure| {
        let placings = ranking.placings(category, measure).into_iter().map(|placing| JsonPlacing {
            user: &placing.name,
            moves: placing.moves,
            millis: placing.time().map(millis),
            when: placing.when.map(|when| when.to_string()),
            account: placing.account.as_deref(),
        });
        placings.collect()
    };
    let rankings = categories.iter().map(|&category| JsonRanking {
        size: category.size.to_string(),
        orient: category.orient,
        daily: category.day.map(|day| day.to_string()),
        by_moves: placings(category, Measure::Moves),
        by_time: placings(category, Measure::Time),
    });
    stored::to_line(&JsonRankings {
        rankings: rankings.collect(),
        file: score_file.to_string_lossy().into_owned(),
        standings: overall::totals(ranking),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Puzzle, Size};
    use crate::records::samples::{file, line, standard};
    use crate::records::scores::ScoreTable;

    fn sample() -> (Ranking, Vec<Category>) {
        let mut ranking = Ranking::default();
        let table = ScoreTable::of_solve(Puzzle::plain(Size::STANDARD), 25, "old");
        assert_eq!(file(&mut ranking, &[line(&standard(30, 62), "Amy \x1bLee", 60)], &table), None);
        ranking.take_records(&table);
        let categories = ranking.categories().collect();
        (ranking, categories)
    }

    #[test]
    fn the_table_lists_a_bare_record_by_its_moves_alone() {
        let (ranking, categories) = sample();
        let expected = "\
3x3x3 plain: fewest moves
RANK  MOVES     TIME  WHEN              USER
   1     25        -  -                 old
   2     30  1:02.00  1970-01-01 00:01  Amy _Lee

3x3x3 plain: fastest time
RANK  MOVES     TIME  WHEN              USER
   1     30  1:02.00  1970-01-01 00:01  Amy _Lee
";
        assert_eq!(ranking_table(&ranking, &categories, &TimeZone::UTC), expected);
    }

    #[test]
    fn json_has_null_for_what_the_score_file_does_not_know() {
        let (ranking, categories) = sample();
        let amy = r#"{"user":"Amy _Lee","moves":30,"millis":62000,"when":"1970-01-01T00:01:00Z"}"#;
        let old = r#"{"user":"old","moves":25,"millis":null,"when":null}"#;
        let lists = format!(r#""by_moves":[{old},{amy}],"by_time":[{amy}]"#);
        let rankings = format!(r#""rankings":[{{"size":"3x3x3","orient":false,{lists}}}]"#);
        let standings = r#"[{"user":"Amy _Lee","points":190},{"user":"old","points":100}]"#;
        let expected = format!(r#"{{{rankings},"file":"/club","standings":{standings}}}"#);
        let json = ranking_json(&ranking, &categories, Path::new("/club"));
        assert_eq!(json, (expected + "\n").as_bytes());
    }
}
