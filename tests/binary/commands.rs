//! `show`, `solve` and `scramble`: their options, formats and exit status.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{Home, Outcome, Process, in_time};

const SOLVED: &str = "UUUURRRRFFFFDDDDLLLLBBBB";
const AFTER_R: &str = "UFUFRRRRFDFDDBDBLLLLUBUB";
const TWISTED: &str = "UUUFURRRFRFFDDDDLLLLBBBB";

fn is_solved_by(home: &Home, position: &[&str], moves: &str) -> bool {
    let arguments = [&["show", "-format", "position", "-moves", moves], position].concat();
    home.output(&arguments).ends_with("solved: yes\n")
}

#[test]
fn the_net_uses_the_initials_of_the_colours_and_no_escapes_in_a_pipe() {
    let home = Home::new();
    assert_eq!(home.output(&["show", "-size", "1"]), "   R\nY  W  G  B\n   O\n");
    assert_eq!(
        home.output(&["show", "-size", "1", "-xrm", "*faceColor0: pink"]),
        "   P\nY  W  G  B\n   O\n"
    );
}

#[test]
fn a_seed_starts_a_scrambled_game_that_the_moves_continue() {
    let home = Home::new();
    let log = home.output(&["show", "-seed", "1", "-practice", "-moves", "R2", "-format", "log"]);
    assert!(
        log.contains("practice: 0\nmoves: 2\n\nstartingPosition:\n4 0 2 5 1 0 3 1 0 \n"),
        "{log}"
    );
    home.write("game.log", log);
    let moves = home.output(&["show", "-load", "game.log", "-moves", "Uw2", "-format", "moves"]);
    assert_eq!(moves, "R R Uw2\n");
}

#[test]
fn options_that_cannot_be_met_are_refused() {
    let home = Home::new();
    for (arguments, message) in [
        (&["show", "-size", "3", "-facelets", SOLVED][..], "the position is 2x2x2"),
        (&["show", "-facelets", "UUUUU"], "5 facelets do not make a cube"),
        (&["show", "-format", "json"], "is not one of net, position"),
        (&["show", "-size", "3x3x2", "-format", "facelets"], "only cubes have facelets"),
        (&["show", "-size", "3x3x2", "-format", "link"], "only cubes have links"),
        (&["show", "-size", "4", "-moves", "alg.cubing.net/?alg=R"], "the link is for a 3x3x3"),
        (&["show", "-size", "18", "-moves", "R", "-format", "link"], "up to 17 a side"),
        (&["show", "-moves", AFTER_R], "these are facelets, for -facelets"),
        (&["scramble", "-count", "1000001"], "over the limit of 1000000"),
        (&["solve", "-batch", "-format", "log"], "-format moves or json"),
        (&["solve", "-solver", "bowen", "-moves", "R"], "bowen does not solve 3x3x3"),
    ] {
        let outcome = home.run(arguments);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(1), ""), "{arguments:?}");
        assert!(outcome.stderr.contains(message), "{}", outcome.stderr);
    }
}

#[test]
fn a_solved_cube_gets_an_empty_solution_however_it_is_held() {
    assert_eq!(Home::new().output(&["solve", "-facelets", "gggg wwww rrrr bbbb yyyy oooo"]), "\n");
}

#[test]
fn an_impossible_position_is_named_even_to_a_solver_that_does_not_suit() {
    let outcome = Home::new().run(&["solve", "-solver", "bowen", "-facelets", TWISTED]);
    assert_eq!(outcome.status, Some(2));
    assert!(outcome.stderr.contains("twisted corner"), "{}", outcome.stderr);
}

#[test]
fn the_stages_of_the_json_add_up_to_the_solution() {
    let home = Home::new();
    let moves = home.output(&["solve", "-seed", "7"]);
    assert!(is_solved_by(&home, &["-seed", "7"], &moves));
    let json: serde_json::Value =
        home.output(&["solve", "-seed", "7", "-format", "json"]).parse().unwrap();
    let stages = json["stages"].as_array().unwrap().iter();
    let joined: Vec<&str> =
        stages.flat_map(|stage| stage["moves"].as_str().unwrap().split_whitespace()).collect();
    assert_eq!(joined.join(" ") + "\n", moves);
    assert_eq!((&json["solver"], &json["length"]), (&"cubist".into(), &joined.len().into()));
}

#[test]
fn a_batch_answers_every_line_and_reports_the_worst() {
    let home = Home::new();
    let batch =
        |input: String| Outcome::of(&mut home.command(&["solve", "-batch"]), input.as_bytes());
    let outcome = batch(format!("\u{feff}{AFTER_R}\r\n{TWISTED}\n{SOLVED}"));
    let [first, second, ""] = outcome.stdout.lines().collect::<Vec<_>>()[..] else {
        panic!("{outcome:?}")
    };
    assert!(is_solved_by(&home, &["-facelets", AFTER_R], first));
    assert!(second.starts_with("error: cannot be solved: twisted corner"));
    assert_eq!(
        (outcome.status, outcome.stderr.as_str()),
        (Some(2), "xrubik: no solution for 1 of 3 lines\n")
    );

    let outcome = batch(format!("{}\n\n{TWISTED}\n{SOLVED}\n", "U".repeat(1 << 20)));
    let errors: Vec<bool> =
        outcome.stdout.lines().map(|line| line.starts_with("error: ")).collect();
    assert_eq!((outcome.status, errors), (Some(1), vec![true, false, true, false]));
}

#[test]
fn a_batch_gives_up_a_line_that_never_ends() {
    let home = Home::new();
    let mut command = home.program("timeout");
    command.args(["60", env!("CARGO_BIN_EXE_xrubik"), "solve", "-batch"]);
    let output = command.stdin(std::fs::File::open("/dev/zero").unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(output.stderr, b"xrubik: cannot read line 1 of stdin: it is longer than 1 MiB\n");
}

#[test]
fn a_batch_takes_blank_lines_any_line_ends_scrambles_and_links() {
    let home = Home::new();
    let lines = [
        &format!("\"{AFTER_R}\""),
        "",
        " \t",
        "1. 9.87 R2 U2 F2",
        "L D",
        "https://alg.cubing.net/?puzzle=2x2x2&setup=F-",
        "wwwwwwoooooyooygggggggggwrrwrrwrrbbbbbbbbbooyryyryyryy",
        "U R F D L B",
        &AFTER_R[..9],
    ];
    for end in ["\n", "\r\n", "\r"] {
        let mut command = home.command(&["solve", "-batch", "-solver", "short"]);
        let outcome = Outcome::of(&mut command, (lines.join(end) + end).as_bytes());
        let answers = "R'\n\n\nF2 U2 R2\nD' L'\nF\nD F'\nB' L' D' F' R' U'\nerror: 9 facelets do not make a cube";
        assert!(outcome.stdout.starts_with(answers), "{outcome:?}");
        assert!(outcome.stderr.contains("line 7: the facelets are read in the order U L F R B D"));
        assert!(outcome.stderr.ends_with("no solution for 1 of 9 lines\n"), "{outcome:?}");
    }
}

#[test]
fn one_wrong_sticker_is_told_by_its_colours_and_both_pieces_that_it_may_be_on() {
    let facelets = "ybogwwbyr brgyrrwbo wbyggggor ryboyrwbb owoyorgwy woggbrywr";
    let outcome = Home::new().run(&["solve", "-facelets", facelets]);
    assert_eq!(
        outcome.stderr,
        "xrubik: cannot be solved: wrong colours: 10 red, 8 orange, instead of 9 each; the \
         front-left edge has the same colours as the back-right edge, and either may be wrong\n"
    );
}

#[test]
fn a_face_copied_turned_round_is_named() {
    let home = Home::new();
    let facelets = home.output(&["show", "-seed", "3", "-format", "facelets"]);
    let (others, back) = facelets.trim_end().split_at(45);
    let copied = format!("{others}{}", back.chars().rev().collect::<String>());
    let outcome = home.run(&["solve", "-facelets", &copied]);
    assert_eq!(outcome.status, Some(2));
    assert!(outcome.stderr.contains("the back face may be copied turned round: a half turn"));
}

#[test]
fn a_link_shows_the_same_position_again() {
    let home = Home::new();
    let link = |options: &[&str]| home.output(&[&["show", "-format", "link"], options].concat());
    let plain = link(&["-size", "4", "-moves", "R' 2-3Uw"]);
    assert_eq!(plain, "https://alg.cubing.net/?puzzle=4x4x4&alg=R-_2%26%2345%3B3Uw\n");
    let with_setup = "https://alg.cubing.net/?puzzle=3x3x3&setup=L_F-&alg=F\n";
    assert_eq!(link(&["-moves", with_setup]), with_setup);
    for size in ["2", "3"] {
        let options = ["-size", size, "-seed", "5", "-moves", "R U"];
        assert!(link(&options).ends_with("&alg=R_U\n"));
        let shown = home.output(&[&["show"], &options[..]].concat());
        assert_eq!(home.output(&["show", "-moves", &link(&options)]), shown);
    }
}

#[test]
fn a_batch_reads_clockwise_turns_as_moves_as_the_option_does() {
    let home = Home::new();
    let solve = |line: &str| {
        Outcome::of(&mut home.command(&["solve", "-batch", "-solver", "short"]), line.as_bytes())
    };
    let long = "R U F L D B R U F R U L ".repeat(2);
    let twenty = "R R U F D L B R U F D L B R U F D L B U";
    for moves in [
        "U R F D L B",
        "UFRD",
        twenty,
        "F R U R U F",
        "R R U",
        "['L', 'D', 'D']",
        "R,U,F",
        &long,
        "# c",
    ] {
        let alone = home.output(&["solve", "-solver", "short", "-moves", moves]);
        assert_eq!(solve(moves).stdout, alone, "{moves}");
    }
}

#[test]
fn a_batch_passes_over_headings_and_reads_bytes_as_they_are() {
    let home = Home::new();
    let squares = "\u{feff}⬜🟩⬜🟩 🟥🟥🟥🟥 🟩🟨🟩🟨 🟨🟦🟨🟦 🟧🟧🟧🟧 ⬜🟦⬜🟦\n";
    let wide: Vec<u8> = squares.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (input, status, output) in [
        (
            &b"Generated By csTimer on 2026-03-04\nsingle\n\nTime List:\n1. 18.20   B L2"[..],
            0,
            "\n\n\n\nL2 B'\n",
        ),
        (b"No.;Time;Scramble;P.1\n1;9.10;F;9.10\n2;8.00;D';8.00\n", 0, "\nF'\nD\n"),
        (
            b"F\nNo cube here\n",
            1,
            "F'\nerror: column 1: \"N\" does not start a move in wca notation\n",
        ),
        (b"No cube here\n", 1, "\n"),
        (b"R U\xb2", 1, "error: column 4: a byte here is not UTF-8\n"),
        (&wide, 0, "R'\n"),
    ] {
        let outcome =
            Outcome::of(&mut home.command(&["solve", "-batch", "-solver", "short"]), input);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(status), output));
    }
}

#[test]
fn a_batch_answers_at_once_and_ends_quietly_when_nobody_reads() {
    let home = Home::new();
    let mut command = home.command(&["solve", "-batch"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = Process(command.spawn().unwrap());
    let (mut input, output) = (process.0.stdin.take().unwrap(), process.0.stdout.take().unwrap());
    let errors = process.0.stderr.take().unwrap();
    let (answer, errors) = in_time("the batch has answered and ended", move || {
        writeln!(input, "{SOLVED}").unwrap();
        let answer = BufReader::new(output).lines().next().unwrap().unwrap();
        while writeln!(input, "{SOLVED}").is_ok() {}
        (answer, std::io::read_to_string(errors).unwrap())
    });
    assert_eq!((&*answer, process.exit_status().code(), &*errors), ("", Some(0), ""));
}

#[test]
fn scrambles_differ_unless_they_are_seeded() {
    let home = Home::new();
    let scramble =
        |more: &[&str]| home.output(&[&["scramble", "-size", "11", "-count", "3"], more].concat());
    let seeded = scramble(&["-seed", "5"]);
    assert_eq!(seeded, scramble(&["-seed", "5"]));
    assert_ne!(scramble(&[]), scramble(&[]));
    let [first, second, third] = seeded.lines().collect::<Vec<_>>()[..] else { panic!("{seeded}") };
    assert!(first != second && second != third);
    assert!(!is_solved_by(&home, &["-size", "11"], first));
}
