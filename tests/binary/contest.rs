//! Records won in real windows.

use std::time::{Duration, Instant};

use rustix::process::Signal;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, EventMask, KEY_PRESS_EVENT, KeyPressEvent};
use xkeysym::key;

use crate::support::{ARROWS, COLOURS, Desk, Game, Home, Row, XRUBIK, data, rows, until};

fn old_scores() -> String {
    std::fs::read_to_string(data("scores/played_all.scores")).unwrap()
}

fn row_of(size: [usize; 3], user: &str, moves: usize) -> String {
    let [x, y, z] = size;
    format!("     0{x:4}{y:4}{z:4} {user:12}{moves:9}\n")
}

/// Randomizes and solves but for the last move, which is returned with the count that it makes.
pub fn nearly_win(game: &Game) -> (Row, usize) {
    let mut solution = game.randomize();
    let last = solution.pop().unwrap();
    solution.iter().for_each(|&row| game.drag(row));
    game.saved();
    (last, solution.len() + 1)
}

/// A move sent straight to a window, since one pointer cannot be in twenty at once.
pub fn send_move(game: &Game, [face, position, direction, _]: Row) -> impl Fn() {
    let ((x, y), [left, top, ..]) = (game.sticker(face, position), game.desk.frame(game.net));
    let detail = game.desk.keys_for(ARROWS[direction])[0];
    let event = KeyPressEvent {
        response_type: KEY_PRESS_EVENT,
        detail,
        event: game.net,
        event_x: x - left,
        event_y: y - top,
        ..Default::default()
    };
    move || {
        drop(game.desk.connection.send_event(false, game.net, EventMask::KEY_PRESS, event).unwrap())
    }
}

#[test]
fn a_first_record_on_a_fresh_account_is_stored_and_shown_at_the_next_start() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &[]);
    let moves = game.win();
    game.await_title(&format!("({moves}/{moves} tester) - Congratulations tester!!"));
    assert!(home.read(".local/share/xrubik/rubik.scores").contains(&format!("\n{moves} tester\n")));
    assert!(home.output(&["-scores"]).ends_with(&row_of([3, 3, 3], "tester", moves)));
    drop(game);
    Game::start(&desk, &home, &["-nopractice"])
        .await_title(&format!("(0/{moves} tester) - Welcome"));
}

#[test]
fn a_tie_is_only_solved_and_others_records_appear_meanwhile() {
    let (desk, home) = (Desk::new(), Home::new());
    let options = ["-size", "2x1x1", "-nopractice", "-userName"];
    let waiting = Game::start(&desk, &home, &[&options[..], &["second"]].concat());
    let first = Game::start(&desk, &home, &[&options[..], &["Amy Lee"]].concat());
    // One move from solved, unless it is a half turn.
    until("one move wins", || first.win() == 1);
    first.await_title("(1/1 Amy_Lee) - Congratulations");
    drop(first);
    desk.point_at(waiting.sticker(2, 0));
    waiting.await_title("(0/1 Amy_Lee)");
    waiting.win();
    waiting.await_title("/1 Amy_Lee) - Solved!");
}

#[test]
fn twenty_players_winning_at_once_lose_nothing() {
    let (desk, shared) = (Desk::new(), Home::new());
    let file = shared.path("shared.scores");
    let sizes: Vec<[usize; 3]> =
        (1..=6).flat_map(|y| (y.max(2)..=6).map(move |z| [1, y, z])).collect();
    let homes: Vec<Home> = sizes.iter().map(|_| Home::new()).collect();
    let mut games = Vec::new();
    for (home, [x, y, z]) in homes.iter().zip(&sizes) {
        let (size, user) = (format!("{x}x{y}x{z}"), format!("player{y}{z}"));
        let game = Game::start(
            &desk,
            home,
            &[
                "-size",
                &size,
                "-userName",
                &user,
                "-scoreFile",
                file.to_str().unwrap(),
                "-delay",
                "0",
            ],
        );
        let (last, moves) = nearly_win(&game);
        games.push((game, last, row_of([*x, *y, *z], &user, moves)));
    }
    assert_eq!(games.len(), 20);
    let last_moves: Vec<_> = games.iter().map(|(game, last, _)| send_move(game, *last)).collect();
    last_moves.iter().for_each(|send| send());
    desk.connection.flush().unwrap();
    games.iter().for_each(|(game, ..)| drop(game.await_title("Congratulations")));
    let listing = shared.output(&["-scores", "-scoreFile", "shared.scores"]);
    games.iter().for_each(|(.., row)| assert!(listing.contains(row), "{row} is not in\n{listing}"));
    assert!(!shared.path("shared.scores.lock").exists());
}

#[test]
fn twenty_writers_of_whom_some_are_killed_lose_no_entry_in_the_ranking() {
    let (desk, shared) = (Desk::new(), Home::new());
    let file = shared.path("shared.scores");
    let homes: Vec<Home> = (0..20).map(|_| Home::new()).collect();
    let start = |(index, home)| {
        let (user, file) = (format!("player{index:02}"), file.to_str().unwrap());
        let options = ["-size", "1x2x3", "-delay", "0", "-userName", &user, "-scoreFile", file];
        let game = Game::start(&desk, home, &options);
        (nearly_win(&game).0, game, user)
    };
    let games: Vec<(Row, Game, String)> = homes.iter().enumerate().map(start).collect();
    let last_moves: Vec<_> = games.iter().map(|(last, game, _)| send_move(game, *last)).collect();
    last_moves.iter().for_each(|send| send());
    desk.connection.flush().unwrap();
    let (killed, spared) = games.split_at(8);
    for (_, game, _) in killed {
        // Each is hit a little later in its writing.
        std::thread::sleep(Duration::from_millis(3));
        game.process.signal(Signal::KILL);
    }
    let ranking = |home: &Home| home.output(&["ranking", "-scoreFile", file.to_str().unwrap()]);
    for (_, game, user) in spared {
        until("the solve is announced", || {
            ["Solved!", "Congratulations"].iter().any(|end| game.title().contains(end))
        });
        assert!(ranking(&shared).contains(user), "{user} is not ranked");
    }
    for (_, game, user) in killed {
        let has_finished = game.home.output(&["records"]).contains(user);
        assert!(!has_finished || ranking(game.home).contains(user), "{user} is not ranked");
    }
}

#[test]
fn a_kill_while_a_record_is_written_leaves_the_old_file_or_the_new() {
    let desk = Desk::new();
    // Later and later, from before the write until after it.
    let mut delay = Duration::from_micros(50);
    until("a kill has come too late to stop the record", || {
        let home = Home::new();
        home.write("rubik.scores", old_scores());
        let mut game = Game::start(&desk, &home, &["-size", "1x1x2"]);
        let (last, moves) = nearly_win(&game);
        send_move(&game, last)();
        desk.connection.flush().unwrap();
        let moment = Instant::now() + delay;
        delay = delay * 5 / 4;
        while Instant::now() < moment {}
        game.process.signal(Signal::KILL);
        game.exit_status();
        let (old, now) = (old_scores(), home.read("rubik.scores"));
        let won = format!("{moves} tester");
        let new: Vec<&str> = old
            .split('\n')
            .enumerate()
            .map(|(n, line)| if n % 84 == 1 { &won } else { line })
            .collect();
        assert!(now == old || now == new.join("\n"), "{now}");
        now != old
    });
}

#[test]
fn a_stale_lock_of_the_original_does_not_hold_up_a_record() {
    let (desk, home) = (Desk::new(), Home::new());
    home.write("rubik.scores", old_scores());
    home.write("rubik.scores.lock", "");
    let game = Game::start(&desk, &home, &["-size", "2x1x1"]);
    let moves = game.win();
    game.await_title("Congratulations");
    assert!(home.output(&["-scores"]).contains(&row_of([1, 1, 2], "tester", moves)));
}

/// xrubik, unable to write a file beyond 1024 bytes.
pub fn cramped<'a>(desk: &'a Desk, home: &'a Home, size: &str) -> Game<'a> {
    let mut command = home.program("bash");
    command.args(["-c", "ulimit -f 1; exec \"$@\"", "bash", XRUBIK, "-size", size]);
    Game::launch(desk, home, command)
}

#[test]
fn a_record_that_cannot_be_written_is_kept_and_delivered_later() {
    let (desk, home) = (Desk::new(), Home::new());
    home.write("rubik.scores", old_scores());
    let game = cramped(&desk, &home, "1x1x2");
    let moves = game.win();
    game.await_title("Congratulations");
    assert!(game.output().contains("File too large"), "{}", game.output());
    assert_eq!(home.read("rubik.scores"), old_scores());
    drop(game);
    let _later = Game::start(&desk, &home, &[]);
    until("the record is filed", || {
        home.read("rubik.scores").starts_with(&format!("0 guest\n{moves} tester\n"))
    });
}

#[test]
fn a_failed_save_leaves_the_earlier_one_whole_and_says_so() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = cramped(&desk, &home, "8");
    let earlier = game.saved();
    desk.type_text("iiw");
    game.await_title(") - Not saved");
    assert_eq!(home.read("rubik.log"), earlier);
}

#[test]
fn every_way_of_cheating_is_refused_a_record() {
    let (desk, home) = (Desk::new(), Home::new());
    let by_hand = |game: &Game| {
        game.solution().into_iter().for_each(|row| game.drag(row));
        game.await_title("/NEVER noaccess) - No cheating tester!!");
    };
    let game = Game::start(&desk, &home, &["-size", "2", "-delay", "0"]);
    game.randomize();
    desk.key(key::r);
    by_hand(&game);
    for keys in ["ztR\n", "zb\n"] {
        desk.type_text(keys);
        by_hand(&game);
    }
    desk.type_text("zh");
    until("the hint shows", || desk.pixels(game.net).contains(&0x14161c));
    // In an open lesson, a drag along the arrows of a rotation would make that rotation.
    desk.key(key::Escape);
    by_hand(&game);
    desk.type_text("z ");
    until("the step is made", || !rows(&game.saved()).is_empty());
    desk.key(key::Escape);
    by_hand(&game);
    desk.type_text("zs");
    until("the solver is done", || home.output(&["records"]).matches("solver").count() == 2);
    desk.type_text("ue");
    game.await_title("No cheating");
    desk.type_text("zh");
    until("the hint shows", || desk.pixels(game.net).contains(&0x14161c));
    drop(game);

    let restored = Game::start(&desk, &home, &[]);
    desk.key(key::BackSpace);
    until("the lesson is back", || desk.pixels(restored.net).contains(&0x14161c));
    desk.key(key::Escape);
    by_hand(&restored);
    drop(restored);
    by_hand(&Game::start(&desk, &home, &["-nopractice", "-moves", "R"]));
    let seeded = Game::start(&desk, &home, &["-size", "2", "-seed", "31337"]);
    seeded.solution().into_iter().for_each(|row| seeded.drag(row));
    seeded.await_title("/NEVER noaccess) - Solved!");
    assert!(home.output(&["records"]).contains("31337"));
    assert!(!home.output(&["-scores"]).contains("tester"));
}

#[test]
fn an_attempt_is_replayed_to_its_end_and_can_be_stepped_back() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-nopractice", "-moves", "L"]);
    game.drag([2, 0, 0, 0]);
    game.await_title("No cheating");
    drop(game);
    let replay = Game::start(&desk, &home, &["-replay", "1"]);
    replay.await_title("(2/practice)");
    replay.await_colour(replay.sticker(2, 0), COLOURS[2]);
    desk.key(key::Left);
    replay.await_colour(replay.sticker(2, 0), COLOURS[0]);
}
