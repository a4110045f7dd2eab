//! Moves in each notation, and facelet strings, given on the command line.

use std::fs;

use crate::support::{Home, data};

#[test]
fn every_vector_and_its_standard_form_give_the_right_facelets() {
    let home = Home::new();
    let vectors = fs::read_to_string(data("vectors.tsv")).unwrap();
    let rows: Vec<Vec<&str>> =
        vectors.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 259);
    for row in rows {
        let [dialect, size, text, equivalent, facelets, _note] = row[..] else { panic!("{row:?}") };
        let show = |dialect, moves, format| {
            home.output(&[
                "show",
                "-size",
                size,
                "-notation",
                dialect,
                "-moves",
                moves,
                "-format",
                format,
            ])
        };
        let written = show(dialect, text, "moves");
        for (dialect, moves) in [(dialect, text), ("wca", equivalent), ("wca", &written)] {
            assert_eq!(show(dialect, moves, "facelets").trim_end(), facelets, "{dialect}: {moves}");
        }
    }
}

#[test]
fn moves_are_written_in_standard_notation_a_word_for_each() {
    let arguments = ["show", "-notation", "gitelson", "-moves", "2r-au-ol", "-format", "moves"];
    assert_eq!(Home::new().output(&arguments), "R2 U' y\n");
}

#[test]
fn an_error_points_at_its_column_and_suggests_a_notation() {
    let outcome = Home::new().run(&["show", "-moves", "R+ P-"]);
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(1), ""));
    assert_eq!(
        outcome.stderr,
        "xrubik: -moves: column 2: \"+\" does not start a move in wca notation; \
         try -notation ideal\n  R+ P-\n   ^\n"
    );
}

#[test]
fn the_pointer_follows_an_error_deep_in_a_long_text() {
    let text = format!("U\n{}Q{}", "R’ ".repeat(100), " F".repeat(100));
    let message = Home::new().run(&["show", "-moves", &text]).stderr;
    let [first, excerpt, pointer] = message.lines().collect::<Vec<_>>()[..] else {
        panic!("{message}")
    };
    assert!(first.contains("line 2, column 301"));
    assert_eq!(excerpt.chars().nth(pointer.find('^').unwrap()), Some('Q'));
}

#[test]
fn a_text_that_expands_beyond_the_limit_is_refused() {
    let outcome = Home::new().run(&["show", "-moves", "((((R)999)999)999)999"]);
    assert_eq!(outcome.status, Some(1));
    assert!(outcome.stderr.contains("column 15: more than 10 million moves"), "{}", outcome.stderr);
}

#[test]
fn facelets_give_the_size_and_are_shown_in_their_own_letters() {
    let net =
        Home::new().output(&["show", "-facelets", "kkkk pppp gggg yyyy oooo bbbb", "-moves", "U"]);
    assert_eq!(
        net,
        "     K K\n     K K\nG G  P P  B B  O O\nO O  G G  P P  B B\n     Y Y\n     Y Y\n"
    );
}

#[test]
fn moves_are_taken_as_people_paste_them() {
    let home = Home::new();
    for (text, moves) in [
        ("B3 D1 (2f)", "B' D"),
        ("“F R”", "F R"),
        ("['L', 'Fi', 'D', 'D']", "L F' D D"),
        ("3. 21.46   F2 L' D B U2", "F2 L' D B U2"),
        ("T-perm: R U", "R U"),
        ("F ^(D B2) L", "F L B2 D'"),
        ("https://alg.cubing.net/?setup=L_D2_F-&alg=F_D2", "L D2 F' F D2"),
        ("https://alpha.twizzle.net/edit/?puzzle=5x5x5&alg=3Rw%27+U", "3Rw' U"),
    ] {
        assert_eq!(home.output(&["show", "-moves", text, "-format", "moves"]).trim_end(), moves);
    }
}

#[test]
fn the_net_that_show_prints_is_read_again() {
    let home = Home::new();
    let net = home.output(&["show", "-moves", "L D"]);
    let outcome = home.run(&["solve", "-solver", "short", "-facelets", net.trim_end()]);
    assert_eq!((outcome.stdout.as_str(), outcome.stderr.as_str()), ("D' L'\n", ""));
    let lined = home.output(&["show", "-size", "2x3x4", "-orient", "-seed", "1"]);
    assert_eq!(home.output(&["show", "-facelets", &lined]), lined);
}

#[test]
fn another_order_of_the_faces_is_named_on_stderr() {
    let facelets = "wwwwwwoooooyooygggggggggwrrwrrwrrbbbbbbbbbooyryyryyryy";
    let outcome = Home::new().run(&["solve", "-solver", "short", "-facelets", facelets]);
    assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(0), "D F'\n"));
    assert!(outcome.stderr.contains("in the order U L F R B D"), "{}", outcome.stderr);
}
