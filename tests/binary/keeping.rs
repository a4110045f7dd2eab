//! Games that outlive the program, and files that outlive a save.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;
use xkeysym::key;

use crate::contest::{cramped, nearly_win};
use crate::support::{Desk, Game, Home, XRUBIK, rows, until};

/// All that is in the files of kept games.
fn kept_text(home: &Home) -> String {
    let files =
        home.path(".local/share/xrubik/unfinished").read_dir().into_iter().flatten().flatten();
    let games =
        files.filter(|file| file.path().extension().is_some_and(|ending| ending == "jsonl"));
    games.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect()
}

/// Under nohup or in the background, the game would inherit and rightly obey the order to ignore some.
fn heeding_signals<'a>(desk: &'a Desk, home: &'a Home, options: &[&str]) -> Game<'a> {
    let mut command = home.program("env");
    command.args(["--default-signal", XRUBIK]).args(options);
    Game::launch(desk, home, command)
}

#[test]
fn a_wiped_game_comes_back_and_can_still_win() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-size", "2"]);
    let (last, _) = nearly_win(&game);
    let before = game.saved();
    for stray in "czporidxYf".chars() {
        desk.key(stray.into());

        desk.key(key::BackSpace);
        assert_eq!(game.saved(), before, "{stray}");
    }
    game.drag(last);
    game.await_title("Congratulations");
}

#[test]
fn an_unfinished_game_survives_every_orderly_or_signalled_end() {
    for ending in ["quit", "term", "hangup", "server"] {
        let (desk, home) = (Desk::new(), Home::new());
        let mut game = heeding_signals(&desk, &home, &[]);
        desk.key(key::z);
        game.drag([2, 0, 0, 0]);
        let before = game.saved();
        match ending {
            "quit" => desk.chord(&[key::Control_L, key::c]),
            "term" => game.process.signal(Signal::TERM),
            "hangup" => game.process.signal(Signal::HUP),
            _ => desk.server.signal(Signal::TERM),
        }
        let status = game.exit_status();
        let expected = match ending {
            "quit" => (Some(0), None),
            "term" => (None, Some(15)),
            "hangup" => (None, Some(1)),
            _ => (Some(1), None),
        };
        assert_eq!((status.code(), status.signal()), expected);
        let complaint = if ending == "server" {
            "xrubik: the connection to the X server was lost\n"
        } else {
            ""
        };
        assert_eq!(game.output(), format!("Saved to ./rubik.log.\n{complaint}"));

        let desk = Desk::new();
        let next = Game::start(&desk, &home, &[]);
        desk.key(key::BackSpace);
        assert_eq!(next.saved(), before, "{ending}");
    }
}

#[test]
fn a_signal_ends_the_game_and_keeps_it_though_the_server_has_stopped_answering() {
    let (desk, home) = (Desk::new(), Home::new());
    let mut game = Game::start(&desk, &home, &["-delay", "1000"]);
    game.drag([2, 0, 0, 0]);
    game.await_title("(1/practice)");
    desk.server.signal(Signal::STOP);
    game.process.signal(Signal::TERM);
    let status = game.exit_status();
    desk.server.signal(Signal::CONT);
    assert_eq!(status.signal(), Some(15));
    assert!(home.path(".local/share/xrubik/unfinished").read_dir().unwrap().next().is_some());
}

#[test]
fn a_killed_game_comes_back_with_the_one_that_it_wiped_but_not_while_its_program_runs() {
    let (desk, home) = (Desk::new(), Home::new());
    for signal in [Signal::KILL, Signal::QUIT] {
        let mut game = heeding_signals(&desk, &home, &["-delay", "0"]);
        for turns in [3, 7] {
            desk.key(key::z);
            (0..turns).for_each(|_| game.drag([2, 0, 0, 0]));
        }
        until("the last turn is kept", || kept_text(&home).contains(r#""moves":7,"work":8"#));
        let elsewhere = Desk::new();
        let other = Game::start(&elsewhere, &home, &[]);
        elsewhere.key(key::BackSpace);
        assert!(rows(&other.saved()).is_empty());
        game.process.signal(signal);
        game.exit_status();
        for turns in [7, 3] {
            elsewhere.key(key::BackSpace);
            assert_eq!(rows(&other.saved()).len(), turns);
        }
        drop(other);
        std::fs::remove_dir_all(home.path(".local")).unwrap();
    }
}

#[test]
fn a_game_brought_back_stays_on_disk_if_it_cannot_be_written_again() {
    let (desk, home) = (Desk::new(), Home::new());
    for size in ["20", "2"] {
        drop(Game::start(&desk, &home, &["-size", size, "-seed", "1"]));
    }
    let game = cramped(&desk, &home, "3");
    (0..2).for_each(|_| desk.key(key::BackSpace));
    game.await_title("20x20x20");
    until("it says so", || game.output().contains("was not kept"));
    drop(game);
    let game = Game::start(&desk, &home, &[]);
    desk.key(key::BackSpace);
    game.await_title("20x20x20");
}

#[test]
fn quitting_waits_for_an_answer_when_the_game_cannot_be_kept() {
    let (desk, home) = (Desk::new(), Home::new());
    let mut game = cramped(&desk, &home, "20");
    game.drag([2, 0, 0, 0]);
    desk.key(key::q);
    desk.key(key::Escape);
    desk.key(key::u);
    game.await_title("(0/practice) - ");
    [key::q, key::Tab, key::Return].into_iter().for_each(|symbol| desk.key(symbol));
    assert_eq!(game.exit_status().code(), Some(0));
}

#[test]
fn w_puts_by_another_game_but_not_an_earlier_save_of_the_same() {
    let (desk, home) = (Desk::new(), Home::new());
    let long = home.output(&["show", "-moves", "(R U)50", "-format", "log"]);
    home.write("rubik.log", &long);
    let game = Game::start(&desk, &home, &[]);
    for _ in 0..3 {
        game.saved();
        game.drag([2, 0, 0, 0]);
    }
    assert_eq!((home.read("rubik.log~"), home.path("rubik.log.~1~").exists()), (long, false));
}

#[test]
fn asking_a_command_about_a_game_in_play_or_todays_puzzle_is_help() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-size", "2"]);
    for asking in [&["solve", "rubik.log"][..], &["show", "rubik.log", "-format", "link"]] {
        let solution = game.randomize();
        assert!(home.run(asking).stderr.contains("now sets no record"), "{asking:?}");
        solution.into_iter().for_each(|row| game.drag(row));
        game.await_title("No cheating");
    }
    assert_eq!(home.run(&["solve", "-size", "2", "-seed", "1"]).stderr, "");
    drop(game);
    for (command, size) in [("solve", "2"), ("scramble", "1x2x3")] {
        assert!(home.run(&[command, "-daily", "-size", size]).stderr.contains("help with a daily"));
        let daily = Game::start(&desk, &home, &["-daily", "-size", size]);
        daily.solution().into_iter().for_each(|row| daily.drag(row));
        daily.await_title("No cheating");
    }
}

#[test]
fn a_daily_game_that_was_begun_goes_on_at_each_later_start() {
    let (desk, home) = (Desk::new(), Home::new());
    for is_first in [true, false, false] {
        let mut game = Game::start(&desk, &home, &["-daily"]);
        if is_first {
            game.drag([2, 0, 1, 0]);
        }
        game.await_title("(1/");
        game.choose("Game", "Quit");
        assert!(game.exit_status().success());
    }
}
