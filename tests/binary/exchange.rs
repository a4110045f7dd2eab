//! Games between contests: export, import, earlier games, striking, and news of rivals.

use serde_json::Value;
use xkeysym::key;

use crate::support::{Desk, Game, Home, until};

const FILES: [&str; 2] = ["club", "club.ranking"];

/// A line for a solve of the 1x1x2, in 1, 5, 9 or so many moves.
pub fn game(user: &str, moves: usize, when: u64) -> String {
    let line = serde_json::json!({
        "version": 1, "user": user, "when": when, "size": [1, 1, 2], "orient": false,
        "moves": moves, "millis": 1000, "counted": true, "seed": null, "aid": null,
        "start": "ULLDFURRDB", "timeline": vec!["U1l@0"; moves].join(" "),
    });
    format!("{line}\n")
}

fn ranking(home: &Home, more: &[&str]) -> String {
    home.output(&[&["ranking", "-scoreFile", "club"], more].concat())
}

/// The first ranking by moves, and then the score file's record.
fn placed(home: &Home) -> String {
    let json: Value = ranking(home, &["-format", "json"]).parse().unwrap();
    let rows = json["rankings"][0]["by_moves"].as_array().into_iter().flatten();
    let rows: Vec<_> =
        rows.map(|row| format!("{} {}", row["moves"], row["user"].as_str().unwrap())).collect();
    format!("{}; {}", rows.join(", "), home.read("club").lines().nth(1).unwrap_or_default())
}

fn club(games: &[String]) -> Home {
    let home = Home::new();
    home.write("games", games.concat());
    ranking(&home, &["-import", "games"]);
    home
}

#[test]
fn a_file_is_entered_once_however_it_was_saved() {
    let games = [game("ben", 9, 1), game("Zoë B", 5, 2)];
    let home = club(&games);
    assert_eq!(placed(&home), "5 Zoë B, 9 ben; 5 Zoë_B");
    let (before, text) = (FILES.map(|file| home.read(file)), games.concat().replace('\n', "\r\n"));
    let marked = format!("\u{feff}{text}");
    home.write("utf8", &marked);
    home.write("utf16", marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    for file in ["games", "utf8", "utf16", "club.ranking"] {
        assert!(ranking(&home, &["-import", file]).starts_with(&format!("{file} has nothing new")));
        assert_eq!(FILES.map(|file| home.read(file)), before);
    }
}

#[test]
fn a_false_damaged_or_huge_file_changes_nothing_and_is_named() {
    let home = club(&[game("ben", 9, 1)]);
    let (before, good) = (FILES.map(|file| home.read(file)), game("amy", 1, 2));
    std::fs::File::create(home.path("huge")).unwrap().set_len(1 << 32).unwrap();
    for (file, bad, cause) in [
        ("false", game("eve", 2, 3), "false:2: the game is damaged: its moves do not solve"),
        ("cut", good[..40].to_owned(), "cut:2: the game is damaged: it is cut short"),
        (
            "early",
            game("eve", 1, 1 << 33),
            "early:2: the game is damaged: it is dated in the future",
        ),
        ("later", "{\"version\":9}".to_owned(), "later:2: the game needs a later xrubik"),
        ("huge", String::new(), "huge: it is larger than 256 MiB"),
        ("missing", String::new(), "missing: No such file"),
    ] {
        if !bad.is_empty() {
            home.write(file, good.clone() + &bad);
        }
        let outcome = home.run(&["ranking", "-scoreFile", "club", "-import", file]);
        assert!(outcome.status == Some(1) && outcome.stderr.contains(cause), "{outcome:?}");
        assert_eq!(FILES.map(|file| home.read(file)), before);
    }
}

#[test]
fn struck_games_return_neither_from_a_history_nor_a_file_until_the_strike_is_undone() {
    let home = club(&[game("eve", 1, 1), game("amy", 1, 2), game("ben", 9, 3)]);
    let for_club = format!("{{\"score_file\":{:?},", home.path("club").canonicalize().unwrap());
    home.write(".local/share/xrubik/history.jsonl", game("eve", 5, 1).replacen('{', &for_club, 1));
    let missed = home.run(&["ranking", "-scoreFile", "club", "-remove", "eve", "-size", "3"]);
    assert!(missed.status == Some(1) && missed.stderr.contains("eve has no such entry"));
    let told = ranking(&home, &["-remove", "eve", "-size", "2x1x1"]);
    assert!(
        told.starts_with("Struck 2 entries of eve") && told.contains("club.struck-1"),
        "{told}"
    );
    ranking(&home, &["-import", "games"]);
    assert_eq!(placed(&home), "1 amy, 9 ben; 1 amy");
    for _ in 0..2 {
        ranking(&home, &["-import", "club.struck-1"]);
        assert_eq!(placed(&home), "1 eve, 1 amy, 9 ben; 1 eve");
    }
}

#[test]
fn a_record_without_a_game_is_struck_for_a_beaten_holder_and_put_back() {
    let home = club(&[game("ben", 9, 3)]);
    let nine = home.read("club");
    home.write("club", nine.replace("9 ben", "7 old"));
    home.write("more", game("amy", 5, 4));
    ranking(&home, &["-import", "more"]);
    home.write("club", nine.replace("9 ben", "2 eve"));
    ranking(&home, &["-remove", "eve"]);
    assert_eq!(placed(&home), "5 amy, 7 old, 9 ben; 5 amy");
    ranking(&home, &["-remove", "amy"]);
    assert_eq!(placed(&home), "7 old, 9 ben; 7 old");
    ranking(&home, &["-import", "club.struck-1"]);
    assert_eq!(placed(&home), "2 eve, 7 old, 9 ben; 2 eve");
}

#[test]
fn games_are_exported_in_one_window_and_opened_in_a_friend_s() {
    let (desk, home, friend) = (Desk::new(), Home::new(), Home::new());
    let keys = ["-xrm", "*translations: #override <Key>x: ExportGames()", "-size", "2"];
    let game = Game::start(&desk, &home, &keys);
    let moves = game.win();
    game.await_title("Congratulations");
    desk.type_text("x\n");
    until("the file is written", || !home.read("tester.games").is_empty());
    assert!(!home.read("tester.games").contains("rubik.scores"));
    let account = format!(r#""account":"{}""#, whoami::username().unwrap());
    assert!(home.read(".local/share/xrubik/history.jsonl").contains(&account));
    assert!(!home.read("tester.games").contains(&account));
    let file = home.path("tester.games");
    let options = [file.to_str().unwrap(), "-userName", "ben", "-size", "2", "-nopractice"];
    Game::start(&desk, &friend, &options).await_title(&format!("(0/{moves} tester)"));
}

#[test]
fn earlier_games_are_entered_on_request_and_a_fallen_record_is_watched_at_the_next_start() {
    let (desk, home) = (Desk::new(), club(&[game("ben", 13, 1)]));
    home.write(".local/share/xrubik/history.jsonl", game("tester", 9, 2));
    let keys = "*translations: #override <Key>x: EnterGames()\\n<Key>y: WatchRecord()";
    let options = ["-scoreFile", "club", "-xrm", keys];
    let first = Game::start(&desk, &home, &options);
    first.saved();
    assert_eq!(placed(&home), "13 ben; 13 ben");
    [key::x, key::Tab, key::Return].into_iter().for_each(|symbol| desk.key(symbol));
    until("the game is entered", || placed(&home) == "9 tester, 13 ben; 9 tester");
    desk.key(key::q);
    let mut first = first;
    assert!(first.exit_status().success());
    home.write("more", game("ben", 5, 3));
    ranking(&home, &["-import", "more"]);
    let next = Game::start(&desk, &home, &options);
    desk.key(key::y);
    next.await_title("1x1x2 @ (5/practice)");
}
