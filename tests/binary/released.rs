//! What the first release stored opens whole. `tests/data/released/xrubik` is a data directory as
//! it wrote it; beside that are its listings, and its saves of the two unfinished games.

use std::fs;

use serde_json::Value;
use xkeysym::key;

use crate::support::{Desk, Game, Home, data, rows};

const FILES: [&str; 4] = [
    "history.jsonl",
    "rubik.scores",
    "unfinished/1-b7feb9da95810171.json",
    "unfinished/2-9702a8ed0c128bb7.json",
];

fn released(name: &str) -> String {
    fs::read_to_string(data(&format!("released/{name}"))).unwrap()
}

fn home() -> Home {
    let home = Home::new();
    for name in FILES {
        home.write(&format!(".local/share/xrubik/{name}"), released(&format!("xrubik/{name}")));
    }
    home
}

/// Later releases may add fields.
fn assert_holds(now: &Value, then: &Value) {
    match (now, then) {
        (_, Value::Object(fields)) => {
            fields.iter().for_each(|(name, value)| assert_holds(now.get(name).expect(name), value));
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then));
        }
        _ => assert_eq!(now, then),
    }
}

#[test]
fn the_history_and_the_scores_are_listed_as_they_were() {
    let home = home();
    let (records, scores) = (home.run(&["records", "-format", "json"]), home.run(&["-scores"]));
    assert_holds(&records.stdout.parse().unwrap(), &released("records.json").parse().unwrap());
    assert_eq!(scores.stdout, released("scores.txt"));
    assert_eq!(records.stderr + &scores.stderr, "");
}

#[test]
fn a_record_is_the_one_to_beat() {
    let (desk, home) = (Desk::new(), home());
    Game::start(&desk, &home, &["-size", "1x3x3", "-nopractice"]).await_title("(0/2 guest)");
}

#[test]
fn both_unfinished_games_come_back_with_their_counts_and_undone_moves() {
    let (desk, home) = (Desk::new(), home());
    let game = Game::start(&desk, &home, &[]);
    for (name, size, count) in [("newest", "4x4x4", 8), ("older", "2x3x4", 3)] {
        desk.key(key::BackSpace);
        game.await_title(size);
        game.await_title(&format!("({count}/"));
        let saved = released(&format!("{name}-unfinished.log"));
        assert_eq!(game.saved(), saved);
        desk.key(key::e);
        assert_eq!(rows(&game.saved()), [rows(&saved), vec![[2, 1, 2, 0]]].concat());
    }
    assert!(!game.output().contains("warning"), "{}", game.output());
}

#[test]
fn every_attempt_is_replayed_to_a_solved_puzzle() {
    let desk = Desk::new();
    let listing: Value = released("records.json").parse().unwrap();
    let attempts = listing["attempts"].as_array().unwrap();
    assert_eq!(attempts.len(), 8);
    for attempt in attempts {
        let home = home();
        let game = Game::start(&desk, &home, &["-replay", &attempt["number"].to_string()]);
        game.await_title(attempt["size"].as_str().unwrap());
        game.await_title(&format!("({}/", attempt["moves"]));
        desk.key(key::Escape);
        assert!(game.is_solved(), "{attempt}");
        let history = home.read(".local/share/xrubik/history.jsonl");
        assert_eq!(history, released("xrubik/history.jsonl"));
    }
}
