//! Several players on one score file: their ranking, their games, and the daily puzzle.

use std::path::Path;

use rustix::process::Signal;
use serde_json::Value;
use x11rb::protocol::xproto::ConnectionExt;
use xkeysym::key;

use crate::support::{Desk, Game, Home, until};

/// The first row of a ranking on the page of records.
const LEADER: (i16, i16) = (200, 205);
/// On a button that lights up once that page has its records.
const FEWEST_MOVES: (i16, i16) = (440, 142);
const ACCENT: u32 = 0x1f5bc6;

const PRIVATE: &str = ".local/share/xrubik/rubik.scores";

fn today() -> i64 {
    jiff::Timestamp::now().as_second() / 86_400
}

fn options<'a>(user: &'a str, file: &'a Path) -> Vec<&'a str> {
    vec!["-size", "2", "-delay", "0", "-userName", user, "-scoreFile", file.to_str().unwrap()]
}

/// Solves the game in play by hand, after so many useless rounds of one layer.
fn finish(game: &Game, detours: usize) -> usize {
    let solution = game.solution();
    (0..4 * detours).for_each(|_| game.drag(solution[0]));
    solution.iter().for_each(|&row| game.drag(row));
    until("the solve is announced", || {
        ["Solved!", "Congratulations"].iter().any(|end| game.title().contains(end))
    });
    solution.len() + 4 * detours
}

fn play(desk: &Desk, home: &Home, options: &[&str], detours: usize) -> usize {
    let game = Game::start(desk, home, options);
    desk.key(key::z);
    finish(&game, detours)
}

/// The names and counts of the plain 2x2x2's ranking by moves.
fn ranked(home: &Home, file: &Path, more: &[&str]) -> Vec<(String, usize)> {
    let file = file.to_str().unwrap();
    let command = ["ranking", "-size", "2", "-noorient", "-format", "json", "-scoreFile", file];
    let json: Value = serde_json::from_str(&home.output(&[&command, more].concat())).unwrap();
    let entries = json["rankings"][0]["by_moves"].as_array().into_iter().flatten();
    let pair = |entry: &Value| {
        (entry["user"].as_str().unwrap().to_owned(), entry["moves"].as_u64().unwrap() as usize)
    };
    entries.map(pair).collect()
}

#[test]
fn three_players_finish_see_each_other_ranked_and_watch_the_winner() {
    let (desk, shared) = (Desk::new(), Home::new());
    let (file, homes) = (shared.path("club.scores"), [Home::new(), Home::new(), Home::new()]);
    let players = [("Amy Lee", 14), ("гость", 0), ("ben", 7)];
    let mut expected: Vec<(String, usize)> = (homes.iter().zip(players))
        .map(|(home, (user, detours))| {
            (user.to_owned(), play(&desk, home, &options(user, &file), detours))
        })
        .collect();
    expected.sort_by_key(|&(_, moves)| moves);
    homes.iter().for_each(|home| assert_eq!(ranked(home, &file, &[]), expected));

    // The welcome panel has the same colour where the page's button will be.
    let game = Game::start(&desk, &homes[2], &[options("ben", &file), vec!["-nowelcome"]].concat());
    game.choose("Records", "Hall of fame");
    game.await_colour(game.place(game.solid, FEWEST_MOVES), ACCENT);
    game.click_at(LEADER);
    until("a click on the leader starts a replay", || game.title().ends_with("- "));
    game.await_title(&format!("({}/practice)", expected[0].1));
    // Take over.
    [key::Tab, key::Return].into_iter().for_each(|symbol| desk.key(symbol));
    assert!(game.is_solved());
}

#[test]
fn an_entry_that_does_not_solve_in_its_moves_is_left_out_and_reported() {
    let (desk, home, other) = (Desk::new(), Home::new(), Home::new());
    let file = home.path("club.scores");
    let moves = play(&desk, &home, &options("amy", &file), 0);
    let honest = home.read("club.scores.ranking");
    let forged = honest.replace("amy", "eve\\u001b[2J");
    let forged = forged.replace(&format!("\"moves\":{moves},"), "\"moves\":1,");
    home.write("club.scores.ranking", forged + &honest);
    let outcome = other.run(&["ranking", "-scoreFile", file.to_str().unwrap()]);
    assert!(outcome.stdout.contains("amy") && !outcome.stdout.contains("eve"));
    assert!(outcome.stderr.contains("of eve") && !outcome.stderr.contains('\x1b'));
}

#[test]
fn a_record_counts_without_a_ranking_file_and_joins_it_later_from_the_history() {
    let (desk, home, other) = (Desk::new(), Home::new(), Home::new());
    let (file, ranking) = (home.path("club.scores"), home.path("club.scores.ranking"));
    std::fs::create_dir(&ranking).unwrap();
    let game = Game::start(&desk, &home, &options("amy", &file));
    desk.key(key::z);
    finish(&game, 8);
    desk.key(key::z);
    let moves = finish(&game, 0);
    game.await_title("Congratulations");
    assert_eq!(game.output().matches("your games join the ranking").count(), 1);
    std::fs::remove_dir(&ranking).unwrap();
    game.process.signal(Signal::KILL);
    drop(game);
    assert_eq!(ranked(&home, &file, &[]), [("amy".to_owned(), moves)]);
    let later = Game::start(&desk, &home, &options("ben", &file));
    desk.key(key::z);
    finish(&later, 8);
    until("the earlier game is filed", || {
        home.read("club.scores.ranking").contains("\"user\":\"amy\"")
    });
    assert_eq!(ranked(&other, &file, &[])[0], ("amy".to_owned(), moves));
}

/// The name and count of the plain 2x2x2's record, in the score file itself.
fn record_in(file: &Path) -> (String, usize) {
    let text = std::fs::read_to_string(file).unwrap();
    let (moves, user) = text.lines().nth(28).unwrap().split_once(' ').unwrap();
    (user.to_owned(), moves.parse().unwrap())
}

#[test]
fn a_game_joins_only_the_score_file_that_it_was_played_for_and_the_private_one() {
    let (desk, home) = (Desk::new(), Home::new());
    let [private, club, local] = [PRIVATE, "club.scores", "rubik.scores"].map(|at| home.path(at));
    let slow = play(&desk, &home, &options("secret", &private), 14);
    let best = ("clubber".to_owned(), play(&desk, &home, &options("clubber", &club), 0));
    assert_eq!(ranked(&home, &private, &[]), [best.clone(), ("secret".to_owned(), slow)]);
    assert_eq!([record_in(&private), record_in(&club)], [best.clone(), best.clone()]);

    home.write("rubik.scores", "");
    let game = Game::start(&desk, &home, &["-size", "2", "-delay", "0", "-userName", "amy"]);
    desk.key(key::z);
    let amy = ("amy".to_owned(), finish(&game, 7));
    game.await_title("Congratulations");
    assert_eq!((ranked(&home, &local, &[]), record_in(&local)), (vec![amy.clone()], amy));
    assert_eq!(ranked(&home, &club, &[]), [best]);
    for file in ["club.scores.ranking", "rubik.scores.ranking"] {
        let lines = home.read(file);
        assert!(lines.lines().count() == 1 && !lines.contains(".scores"), "{lines}");
    }
}

#[test]
fn a_record_that_only_the_ranking_knows_stands_and_is_written_back_by_a_solve_not_a_look() {
    let (desk, home, other) = (Desk::new(), Home::new(), Home::new());
    let file = home.path("club.scores");
    let beaten = ("cy".to_owned(), play(&desk, &home, &options("cy", &file), 14));
    let stale = home.read("club.scores");
    home.write("club.scores.ranking", "");
    let best = ("amy".to_owned(), play(&desk, &other, &options("amy", &file), 0));
    assert_eq!(ranked(&other, &file, &[]), [best.clone(), beaten]);
    home.write("club.scores", &stale);
    let filed = home.read("club.scores.ranking");

    assert!(home.output(&["-scores", "-scoreFile", "club.scores"]).contains("amy"));
    let game = Game::start(&desk, &home, &[options("ben", &file), vec!["-nopractice"]].concat());
    desk.key(key::l);
    game.await_title(&format!("/{} amy)", best.1));
    assert_eq!([home.read("club.scores"), home.read("club.scores.ranking")], [stale, filed]);
    [key::Escape, key::z].into_iter().for_each(|symbol| desk.key(symbol));
    finish(&game, 7);
    game.await_title("Solved!");
    until("the record is written back", || record_in(&file) == best);
}

#[test]
fn each_name_on_an_account_has_its_own_first_daily_solve() {
    let (desk, home) = (Desk::new(), Home::new());
    let (file, day) = (home.path("club.scores"), today());
    let expected = [("Two Words", 0), ("b", 1)].map(|(user, detours)| {
        let options = [options(user, &file), vec!["-daily"]].concat();
        (user.to_owned(), finish(&Game::start(&desk, &home, &options), detours))
    });
    let (daily, listed) = (ranked(&home, &file, &["-daily"]), home.output(&["records"]));
    let is_kept = listed.contains("Two Words") && listed.matches("seen before").count() == 1;
    assert!((daily == expected && is_kept) || today() != day, "{daily:?}\n{listed}");
}

#[test]
fn only_the_first_daily_solve_is_ranked_and_it_sets_no_record() {
    let (desk, home) = (Desk::new(), Home::new());
    let file = home.path("club.scores");
    let (day, options) = (today(), [options("amy", &file), vec!["-daily"]].concat());
    let first = finish(&Game::start(&desk, &home, &options), 1);
    finish(&Game::start(&desk, &home, &options), 0);
    let attempts = home.output(&["records", "-format", "csv"]).lines().count() - 1;
    let daily = ranked(&home, &file, &["-daily"]);
    assert!((attempts == 1 && daily == [("amy".to_owned(), first)]) || today() != day, "{daily:?}");
    assert!(ranked(&home, &file, &[]).is_empty() && !file.exists());
}

#[test]
fn a_game_whose_windows_were_taken_off_the_screen_is_ranked_by_moves_but_not_by_time() {
    let (desk, home) = (Desk::new(), Home::new());
    let file = home.path("club.scores");
    let game = Game::start(&desk, &home, &options("amy", &file));
    game.randomize();
    let (windows, x) = ([game.net, game.solid], &desk.connection);
    windows.iter().for_each(|&window| x.unmap_window(window).unwrap().check().unwrap());
    windows.iter().for_each(|&window| x.map_window(window).unwrap().check().unwrap());
    let moves = finish(&game, 0);
    assert_eq!(ranked(&home, &file, &[]), [("amy".to_owned(), moves)]);
    let json = home.output(&["ranking", "-format", "json", "-scoreFile", "club.scores"]);
    let json: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["rankings"][0]["by_time"], Value::Array(Vec::new()));
}
