//! The `short` solver and `xrubik scramble`, through the binary.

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
