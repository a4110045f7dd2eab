//! The `short` and `wide` solvers and `xrubik scramble`, through the binary.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;

use crate::support::{Home, data};

/// Whether the puzzle that these options describe has every face uniform.
fn is_solved(home: &Home, options: &[&str]) -> bool {
    home.output(&[&["solve"], options].concat()).trim().is_empty()
}

#[test]
fn the_printed_moves_solve_the_position() {
    let home = Home::new();
    for (size, mode) in
        [("3", "-orient"), ("4", "-noorient"), ("3x3x2", "-orient"), ("5x4x3", "-orient")]
    {
        let position = ["-size", size, mode, "-seed", "7", "-solver", "short"];
        assert!(!is_solved(&home, &position));
        let moves = home.output(&[&["solve"], &position[..]].concat());
        assert!(is_solved(&home, &[&position[..], &["-moves", &moves]].concat()), "{size}");
    }
}

#[test]
fn games_saved_by_the_original_are_logged_to_their_end() {
    let home = Home::new();
    for name in ["1x4x7-orient", "2x3x4-plain", "4x4x2-plain", "4x4x4-orient"] {
        let save = data(&format!("saves/{name}-mixed.log"));
        assert!(!is_solved(&home, &["-load", save.to_str().unwrap()]));
        let log = home.output(&["solve", "-load", save.to_str().unwrap(), "-format", "log"]);
        home.write("solved.log", log);
        assert!(is_solved(&home, &["-load", "solved.log"]), "{name}");
    }
}

#[test]
fn a_3x3x3_gets_one_line_of_at_most_twenty_face_turns() {
    let output = Home::new().output(&["solve", "-solver", "short", "-seed", "1"]);
    assert_eq!(output.lines().count(), 1, "{output}");
    assert!(output.split_whitespace().count() <= 20, "{output}");
    assert!(output.chars().all(|letter| "URFDLB2' \n".contains(letter)), "{output}");
}

#[test]
fn a_small_puzzle_is_scrambled_by_a_shortest_route() {
    let home = Home::new();
    let scramble = home.output(&["scramble", "-size", "2x3x4", "-seed", "3"]);
    let length = |options: &[&str]| {
        home.output(&[&["solve", "-size", "2x3x4"], options].concat()).split_whitespace().count()
    };
    assert_eq!(length(&["-seed", "3"]), scramble.split_whitespace().count());
    assert_eq!(length(&["-moves", &scramble]), scramble.split_whitespace().count());
}

#[test]
fn a_long_answer_is_saved_and_read_back() {
    let home = Home::new();
    let log = home.output(&["solve", "-size", "20x31x42", "-seed", "1", "-format", "log"]);
    assert!(log.lines().count() > 1000);
    home.write("solved.log", log);
    assert!(is_solved(&home, &["-load", "solved.log"]));
}

const WIDE: [&str; 7] = ["solve", "-size", "4", "-seed", "1", "-solver", "wide"];

/// Whether a word is a turn of a face or of a block that includes one, as in `R'` and `3Fw2`.
fn is_outer_block(word: &str) -> bool {
    let turn = word.trim_end_matches(['2', '\'']);
    let face = turn.strip_suffix('w').map_or(turn, |block| block.trim_start_matches('3'));
    face.len() == 1 && "URFDLB".contains(face)
}

#[test]
fn wide_gives_the_same_answer_whatever_the_state_of_its_cache() {
    let home = Home::new();
    let answer = home.output(&WIDE);
    assert!(answer.split_whitespace().all(is_outer_block), "{answer}");
    assert!(is_solved(&home, &[&WIDE[1..], &["-moves", &answer]].concat()));

    let folder = home.path(".cache/xrubik");
    let files: Vec<PathBuf> = fs::read_dir(&folder).unwrap().map(|f| f.unwrap().path()).collect();
    let contents = || files.iter().map(|file| fs::read(file).unwrap()).collect::<Vec<_>>();
    let inodes = || files.iter().map(|file| file.metadata().unwrap().ino()).collect::<Vec<_>>();
    let (whole, first_inodes) = (contents(), inodes());
    assert!(files.len() >= 4, "{files:?}");
    assert_eq!(home.output(&WIDE), answer);
    assert_eq!(inodes(), first_inodes, "the tables were built again");

    // Zeroed in the middle, cut short, another table, and from a later version.
    for (place, file) in files.iter().enumerate() {
        let mut bytes = whole[place].clone();
        match place % 4 {
            0 => bytes[1000..90_000].fill(0),
            1 => bytes.truncate(5000),
            2 => bytes.clone_from(&whole[0]),
            _ => bytes["xrubik table ".len()] += 1,
        }
        fs::write(file, bytes).unwrap();
    }
    assert_eq!(home.output(&WIDE), answer);
    assert!(contents() == whole, "the damaged tables were not replaced");

    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "in the way").unwrap();
    let outcome = home.run(&WIDE);
    assert_eq!((outcome.status, outcome.stdout, &outcome.stderr[..]), (Some(0), answer, ""));
}

#[test]
fn a_searched_lesson_shows_the_cube_as_it_is_after_every_ten_turns() {
    let (home, position) = (Home::new(), ["-size", "3x3x4", "-seed", "2"]);
    let moves = home.output(&[&["solve"], &position[..]].concat());
    let lesson = home.output(&[&["solve", "-format", "lesson"], &position[..]].concat());
    let turns: Vec<&str> = moves.split_whitespace().collect();
    let nets: Vec<&str> = lesson.split("It now looks like this:\n\n").skip(1).collect();
    assert!(nets.len() == turns.len().div_ceil(10) && nets.len() > 1, "{lesson}");
    for (net, count) in nets.into_iter().zip((10..).step_by(10)) {
        let made = turns[..turns.len().min(count)].join(" ");
        let shown = home.output(&[&["show", "-moves", &made], &position[..]].concat());
        assert!(net.starts_with(&shown), "{net}\n{shown}");
    }
}

#[test]
fn cubes_are_scrambled_as_in_competitions() {
    let home = Home::new();
    let two = home.output(&["scramble", "-size", "2", "-count", "5"]);
    assert!(two.chars().all(|letter| "RUF2' \n".contains(letter)), "{two}");
    for (size, lengths) in [("4", 30..=52), ("5", 60..=60), ("6", 80..=80), ("7", 100..=100)] {
        let scramble = home.output(&["scramble", "-size", size]);
        assert!(lengths.contains(&scramble.split_whitespace().count()), "{scramble}");
        assert!(scramble.split_whitespace().all(is_outer_block), "{scramble}");
    }
}

#[test]
fn with_a_seed_only_the_first_scramble_of_a_5x5x5_is_a_route_to_its_position() {
    let (home, puzzle) = (Home::new(), ["-size", "5", "-orient"]);
    let run = |words: &[&str]| home.output(&[words, &puzzle].concat());
    let scrambles = run(&["scramble", "-seed", "1", "-count", "2"]);
    assert!(scrambles.split_whitespace().all(is_outer_block), "{scrambles}");
    let (first, second) = scrambles.split_once('\n').unwrap();
    assert_eq!(second.split_whitespace().count(), 60);
    // The seed's solution solves the first scramble too, once that is held the same way up.
    let solution = run(&["solve", "-seed", "1"]);
    let tops = ["", "x", "x2", "x'", "z", "z'"];
    let mut holdings =
        tops.iter().flat_map(|top| ["", "y", "y2", "y'"].map(|y| [*top, y].join(" ")));
    assert!(holdings.any(|holding| {
        let moves = format!("{first} {holding} {solution}");
        let facelets =
            home.output(&["show", "-size", "5", "-format", "facelets", "-moves", &moves]);
        facelets.trim().as_bytes().chunks(25).all(|face| face.iter().all(|&one| one == face[0]))
    }));
}
