//! `-scores` and `xrubik records`.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, Outcome, data, succeed};

const HISTORY: &str = ".local/share/xrubik/history.jsonl";

fn sample(name: &str) -> String {
    fs::read_to_string(data(&format!("scores/{name}"))).unwrap()
}

/// A line of the history, with some fields changed. A listing needs no start and no moves.
fn attempt(millis: u32, changes: Value) -> String {
    let mut line = json!({
        "version": 1, "user": "amy", "when": 1_700_000_000, "size": [3, 3, 3], "orient": false,
        "moves": millis / 500, "millis": millis, "counted": true, "seed": null, "aid": null,
        "start": "", "timeline": "",
    });
    line.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    format!("{line}\n")
}

fn home_with_history() -> Home {
    let home = Home::new();
    let plain = [62_340, 50_000, 40_000, 90_000].map(|millis| attempt(millis, json!({})));
    let others = [
        attempt(9000, json!({"aid": "solver", "counted": false})),
        attempt(45_000, json!({"seed": 42, "counted": false})),
        attempt(7500, json!({"user": "Bob Ray", "size": [3, 3, 2], "orient": true})),
    ];
    home.write(HISTORY, plain.concat() + &others.concat());
    home
}

fn listed(home: &Home, filter: &[&str]) -> Value {
    serde_json::from_str(&home.output(&[&["records", "-format", "json"], filter].concat())).unwrap()
}

#[test]
fn attempts_given_up_count_in_the_averages_and_take_no_number() {
    let home = home_with_history();
    let given_up = |when| attempt(3000, json!({ "when": when }));
    home.write(".local/share/xrubik/given-up.jsonl", given_up(1_700_000_001));
    let numbers = |filter: &[&str]| -> Vec<Value> {
        let attempts = listed(&home, filter)["attempts"].as_array().unwrap().clone();
        attempts.iter().map(|one| json!([one["number"], one["finished"]])).skip(6).collect()
    };
    assert_eq!(numbers(&[]), [json!([7, true])]);
    assert_eq!(numbers(&["-unfinished"]), [json!([7, true]), json!([null, false])]);
    let bests = listed(&home, &["-userName", "amy"])["bests"][0].clone();
    let figures = ["attempts", "average_of_5_millis", "best_average_of_5_millis"];
    assert_eq!(figures.map(|name| bests[name].as_u64().unwrap()), [5, 61_666, 52_446]);

    home.write(".local/share/xrubik/given-up.jsonl", given_up(1_700_000_001).repeat(2));
    assert_eq!(
        listed(&home, &["-userName", "amy"])["bests"][0]["average_of_5_millis"],
        json!(null)
    );
    assert!(home.output(&["records"]).contains("DNF"));
}

#[test]
fn scores_prints_what_the_original_prints() {
    for name in ["played", "played_3x3x3_plain", "played_3x3x3_orient", "played_all"] {
        let home = Home::new();
        home.write("rubik.scores", sample(&format!("{name}.scores")));
        let outcome = home.run(&["-scores"]);
        assert_eq!(outcome.stdout, sample(&format!("{name}.out")));
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    }
}

#[test]
fn names_are_padded_by_bytes_and_keep_their_encoding() {
    let home = Home::new();
    let text = sample("played.scores").replace("alice", "Zoë").replace("carol", "Ren?");
    let latin1 = |byte| if byte == b'?' { 0xe9 } else { byte };
    home.write("rubik.scores", text.bytes().map(latin1).collect::<Vec<u8>>());
    let expected = sample("played.out").replace("alice", "Zoë ").replace("carol", "Ren? ");
    let printed = succeed(home.command(&["-scores"]));
    assert_eq!(printed, expected.bytes().map(latin1).collect::<Vec<u8>>());
}

#[test]
fn the_named_score_file_wins_over_the_local_one() {
    let home = Home::new();
    home.write("rubik.scores", sample("played.scores"));
    home.write("club/all", sample("played_all.scores"));
    for path in ["club/all", home.path("club/all").to_str().unwrap()] {
        assert_eq!(home.output(&["-scoreFile", path, "-scores"]), sample("played_all.out"));
    }
}

#[test]
fn the_files_that_the_original_corrupts_are_reported_and_read_for_what_they_hold() {
    let home = Home::new();
    for (name, rows) in [("from_empty_file.scores", 0), ("name_with_space.scores", 8)] {
        home.write("rubik.scores", sample(name));
        let outcome = home.run(&["-scores"]);
        assert_eq!((outcome.status, outcome.stdout.lines().count()), (Some(0), 3 + rows));
        assert_eq!(outcome.stdout.matches("Ann_Lee").count(), rows.min(2));
        assert!(outcome.stderr.contains("rubik.scores is damaged"), "{}", outcome.stderr);
        assert_eq!(home.read("rubik.scores"), sample(name));
    }
}

#[test]
fn a_fresh_account_lists_nothing_and_gains_no_files() {
    let home = Home::new();
    assert_eq!(home.output(&["-scoreFile", "none", "-scores"]).lines().count(), 3);
    assert_eq!(home.output(&["records"]).lines().count(), 1);
    assert_eq!(listed(&home, &[]), json!({"attempts": [], "bests": []}));
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
fn records_lists_attempts_in_local_time_and_then_the_bests() {
    let home = home_with_history();
    let outcome = Outcome::of(home.command(&["records"]).env("TZ", "EST5"), b"");
    let expected = "\
N  WHEN              USER     SIZE   MODE    MOVES     TIME  NOTE
1  2023-11-14 17:13  amy      3x3x3  plain     124  1:02.34
2  2023-11-14 17:13  amy      3x3x3  plain     100    50.00
3  2023-11-14 17:13  amy      3x3x3  plain      80    40.00
4  2023-11-14 17:13  amy      3x3x3  plain     180  1:30.00
5  2023-11-14 17:13  amy      3x3x3  plain      18     9.00  aided: solver
6  2023-11-14 17:13  amy      3x3x3  plain      90    45.00  seed 42
7  2023-11-14 17:13  Bob Ray  3x3x2  orient     15     7.50

USER     SIZE   MODE    UNAIDED  BEST MOVES  BEST TIME  AVG 5  AVG 12
Bob Ray  2x3x3  orient        1          15       7.50      -       -
amy      3x3x3  plain         5          80      40.00  52.45       -
";
    assert_eq!((outcome.stdout.as_str(), outcome.stderr.as_str()), (expected, ""));
}

#[test]
fn json_has_the_same_attempts_and_bests() {
    let listing = listed(&home_with_history(), &[]);
    let seeded = json!({
        "number": 6, "when": "2023-11-14T22:13:20Z", "user": "amy", "size": "3x3x3",
        "orient": false, "moves": 90, "millis": 45_000, "counted": false, "seed": 42, "aid": null,
        "finished": true,
    });
    let bests = json!({
        "user": "amy", "size": "3x3x3", "orient": false, "attempts": 5, "best_moves": 80,
        "best_millis": 40_000, "average_of_5_millis": 52_446, "average_of_12_millis": null,
        "best_average_of_5_millis": 52_446, "best_average_of_12_millis": null,
        "average_of_100_millis": null,
    });
    assert_eq!((&listing["attempts"][5], &listing["bests"][1]), (&seeded, &bests));
}

#[test]
fn only_options_filter_and_attempts_keep_their_numbers() {
    let home = home_with_history();
    let numbers = |filter: &[&str]| -> Vec<u64> {
        let attempts = listed(&home, filter)["attempts"].as_array().unwrap().clone();
        attempts.iter().map(|attempt| attempt["number"].as_u64().unwrap()).collect()
    };
    assert_eq!(numbers(&["-size", "2x3x3"]), [7]);
    assert_eq!(numbers(&["-userName", "Bob Ray"]), [7]);
    assert_eq!(numbers(&["-size", "3"]), [1, 2, 3, 4, 5, 6]);
    assert!(numbers(&["-size", "3", "-userName", "Bob Ray"]).is_empty());
    home.write(".Xdefaults", "*userName: amy\n*sizex: 2\n");
    assert_eq!(numbers(&[]).len(), 7);
}

#[test]
fn an_unreadable_line_is_a_warning_and_an_unknown_format_an_error() {
    let home = Home::new();
    home.write(HISTORY, attempt(1000, json!({})) + "{\"version\":1,\"us");
    let outcome = home.run(&["records"]);
    assert!(outcome.status == Some(0) && outcome.stdout.contains("1.00"));
    assert!(outcome.stderr.contains("history.jsonl:2: the attempt is damaged"));
    let outcome = home.run(&["records", "-format", "xml"]);
    assert!(outcome.status == Some(1) && outcome.stderr.contains("table"), "{outcome:?}");
}
