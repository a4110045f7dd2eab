//! Save files: the original's, those that people type or damage, and things that are no files.

use std::fs::{
    File, {self},
};
use std::path::PathBuf;

use crate::support::{Home, Outcome, data, succeed};

fn logs(folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(data(folder)).unwrap().map(|entry| entry.unwrap().path());
    let logs: Vec<PathBuf> = paths.filter(|path| path.extension().unwrap() == "log").collect();
    assert!(!logs.is_empty());
    logs
}

#[test]
fn every_file_that_opens_shows_its_position() {
    let home = Home::new();
    for log in [logs("saves"), logs("typed-saves/opens")].concat() {
        let outcome = home.run(&["show", "-load", log.to_str().unwrap(), "-format", "position"]);
        let expected = fs::read_to_string(log.with_extension("expected")).unwrap();
        assert_eq!((outcome.status, outcome.stdout), (Some(0), expected), "{log:?}");
        if log.ends_with("count-too-low.log") {
            assert!(outcome.stderr.contains("count-too-low.log:18: left over"));
        } else {
            assert_eq!(outcome.stderr, "");
        }
    }
}

#[test]
fn the_originals_files_are_written_again_byte_for_byte() {
    let home = Home::new();
    for log in logs("saves") {
        let text = fs::read_to_string(&log).unwrap();
        let mut command = home.command(&["show", "-load", "-", "-format", "log"]);
        assert_eq!(Outcome::of(&mut command, text.as_bytes()).stdout, text, "{log:?}");
    }
}

#[test]
fn every_typed_file_that_opens_is_solved() {
    let home = Home::new();
    for log in logs("typed-saves/opens") {
        home.write(
            "solved.log",
            home.output(&["solve", "-load", log.to_str().unwrap(), "-format", "log"]),
        );
        let position = home.output(&["show", "-load", "solved.log", "-format", "position"]);
        assert!(position.ends_with("solved: yes\n"), "{log:?}");
    }
}

/// Runs a command on each file of a folder, which must fail with the message listed for it.
fn assert_all_fail(command: &str, folder: &str, status: i32, messages: &[(&str, &str)]) {
    assert_eq!(messages.len(), logs(folder).len());
    for (name, message) in messages {
        let log = data(&format!("{folder}/{name}.log"));
        let outcome = Home::new().run(&[command, "-load", log.to_str().unwrap()]);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(status), ""), "{name}");
        assert!(outcome.stderr.contains(message), "{}", outcome.stderr);
    }
}

#[test]
fn a_damaged_file_is_refused_with_its_line_and_cause() {
    let messages = [
        ("colour-55-typo", "typo.log:14: colour 55"),
        ("colour-9", ".log:11: colour 9"),
        ("colour-minus-1", ".log:11: colour -1"),
        ("count-too-high", ".log:19: the file ends after 4 of its 5 moves"),
        ("cut-header", ".log:3: the file ends before"),
        ("cut-mid-move", ".log:18: the move ends before its direction"),
        ("cut-moves", ".log:17: the move ends before its direction"),
        ("cut-stickers", ".log:11: face 2 has 2 stickers"),
        ("empty", ".log:1: the file is empty"),
        ("move-dir-4", ".log:16: direction 4"),
        ("move-face-9", ".log:16: face 9 is not between 0 and 5"),
        ("move-pos-99", ".log:16: position 99 is not between 0 and 8"),
        ("moves-2e9", ".log:6: the count of moves 2000000000"),
        ("one-sticker-short", ".log:9: face 0 has 8 stickers"),
        ("orient-without-digits", ".log:9: with orient: 1, each colour needs an orientation"),
        ("other-text", ".log:1: not a save file"),
        ("size-0", ".log:1: a side of 0"),
        ("size-100000", ".log:1: a side of 100000"),
        ("size-33-typo", ".log:9: face 0 has 9 stickers, but on a 33x3x3 it needs 99"),
    ];
    assert_all_fail("show", "typed-saves/refused", 1, &messages);
}

#[test]
fn an_impossible_position_opens_but_solving_names_its_fault() {
    let messages = [
        ("centre-turned-90", "turned centre"),
        ("flipped-edge", "flipped edge"),
        ("twisted-corner", "twisted corner"),
        ("twisted-corner-2x2", "twisted corner"),
        ("two-edges-swapped", "two pieces swapped"),
        ("wrong-counts", "wrong colours"),
    ];
    assert_all_fail("solve", "typed-saves/impossible", 2, &messages);
}

#[test]
fn what_is_no_save_file_is_refused_without_reading_it_all() {
    let home = Home::new();
    File::create(home.path("huge")).unwrap().set_len(1 << 30).unwrap();
    succeed(home.program("mkfifo").arg("pipe"));
    for (path, message) in [
        ("huge", "cannot read huge: too long for a save file: over 256 MB"),
        ("/dev/zero", "this is not text in UTF-8"),
        ("pipe", "pipe:1: the file is empty"),
        (".", "not a regular file"),
        ("absent", "cannot read absent: No such file"),
    ] {
        let outcome = home.run(&["show", "-load", path]);
        assert_eq!(outcome.status, Some(1));
        assert!(outcome.stderr.contains(message), "{}", outcome.stderr);
    }
}

#[test]
fn a_long_game_is_saved_and_loads_through_a_pipe() {
    let home = Home::new();
    let show = |format| {
        home.output(&["show", "-size", "5", "-moves", "(3Rw2 U x)50000", "-format", format])
    };
    let log = show("log");
    assert!(log.contains("moves: 400000\n") && log.len() > 5 << 20);
    let mut command = home.command(&["show", "-load", "/dev/stdin", "-format", "position"]);
    assert_eq!(Outcome::of(&mut command, log.as_bytes()).stdout, show("position"));
}
