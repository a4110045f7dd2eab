//! What each release stored opens whole. Its folder in `tests/data/released` has the data directory
//! and configuration as it wrote them, its listings, and its saves of the two unfinished games.

use std::fs;
use std::process::Command;

use serde_json::Value;
use xkeysym::key;

use crate::support::{Desk, Game, Home, Row, data, rows, succeed};

struct Release {
    name: &'static str,
    attempts: usize,
    /// The title's count and record on the 1x3x3.
    record: &'static str,
    /// The newest first: size, count, and what a redo adds.
    unfinished: [(&'static str, u32, &'static [Row]); 2],
}

const RELEASES: [Release; 2] = [
    Release {
        name: "a268e2b",
        attempts: 8,
        record: "(0/2 guest)",
        unfinished: [("4x4x4", 8, &[[2, 1, 2, 0]]), ("2x3x4", 3, &[[2, 1, 2, 0]])],
    },
    Release {
        name: "ac77647",
        attempts: 11,
        record: "(0/4 guest)",
        unfinished: [("2x3x4", 2, &[[2, 2, 0, 0]]), ("4x4x4", 9, &[[2, 0, 2, 0], [2, 1, 2, 0]])],
    },
];

impl Release {
    fn read(&self, name: &str) -> String {
        fs::read_to_string(data(&format!("released/{}/{name}", self.name))).unwrap()
    }

    fn home(&self) -> Home {
        let home = Home::new();
        for (from, to) in [("xrubik", ".local/share"), ("config", ".config")] {
            let from = data(&format!("released/{}/{from}", self.name));
            if from.exists() {
                fs::create_dir_all(home.path(to)).unwrap();
                let mut copy = Command::new("cp");
                copy.arg("-r").arg(from).arg(home.path(to).join("xrubik"));
                succeed(copy);
            }
        }
        home
    }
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
    for release in RELEASES {
        let home = release.home();
        let (records, scores) = (home.run(&["records", "-format", "json"]), home.run(&["-scores"]));
        // A name is listed as its player spelt it, and no longer as in the score file.
        let listed = release.read("records.json").replace("two_words", "two words");
        assert_holds(&records.stdout.parse().unwrap(), &listed.parse().unwrap());
        assert_eq!(scores.stdout, release.read("scores.txt"));
        assert_eq!(records.stderr + &scores.stderr, "");
    }
}

#[test]
fn the_ranking_and_the_preferences_hold() {
    let [.., release] = RELEASES;
    let home = release.home();
    let ranking = home.run(&["ranking", "-format", "json"]);
    assert_holds(&ranking.stdout.parse().unwrap(), &release.read("ranking.json").parse().unwrap());
    assert_eq!(ranking.stderr, "");
    let of_cfop = Home::new().output(&["guide", "-solver", "cfop"]);
    assert!(home.output(&["guide"]) == of_cfop && Home::new().output(&["guide"]) != of_cfop);
}

#[test]
fn a_record_is_the_one_to_beat() {
    let desk = Desk::new();
    for release in RELEASES {
        let options = ["-size", "1x3x3", "-nopractice"];
        Game::start(&desk, &release.home(), &options).await_title(release.record);
    }
}

#[test]
fn both_unfinished_games_come_back_with_their_counts_and_undone_moves() {
    let desk = Desk::new();
    for release in RELEASES {
        let home = release.home();
        let game = Game::start(&desk, &home, &[]);
        for (name, (size, count, redone)) in ["newest", "older"].iter().zip(release.unfinished) {
            desk.key(key::BackSpace);
            game.await_title(size);
            game.await_title(&format!("({count}/"));
            let saved = release.read(&format!("{name}-unfinished.log"));
            assert_eq!(game.saved(), saved);
            desk.key(key::e);
            assert_eq!(rows(&game.saved()), [&rows(&saved), redone].concat());
        }
        assert!(!game.output().contains("warning"), "{}", game.output());
    }
}

#[test]
fn every_attempt_is_replayed_to_a_solved_puzzle() {
    let desk = Desk::new();
    for release in RELEASES {
        let listing: Value = release.read("records.json").parse().unwrap();
        let attempts = listing["attempts"].as_array().unwrap();
        assert_eq!(attempts.len(), release.attempts);
        for attempt in attempts {
            let home = release.home();
            let game = Game::start(&desk, &home, &["-replay", &attempt["number"].to_string()]);
            game.await_title(attempt["size"].as_str().unwrap());
            game.await_title(&format!("({}/", attempt["moves"]));
            desk.key(key::Escape);
            assert!(game.is_solved(), "{attempt}");
            let history = home.read(".local/share/xrubik/history.jsonl");
            assert_eq!(history, release.read("xrubik/history.jsonl"));
        }
    }
}
