//! Patterns, targets, easy games and pictures on the command line.

use crate::support::{Home, Outcome, succeed};

fn run(home: &Home, line: &str) -> Outcome {
    home.run(&line.split(' ').collect::<Vec<_>>())
}

/// The output of some words, followed by more that may have spaces in them.
fn output(home: &Home, line: &str, more: &[&str]) -> String {
    let words: Vec<&str> = line.split(' ').chain(more.iter().copied()).collect();
    home.output(&words).trim_end().to_owned()
}

#[test]
fn the_listed_moves_make_the_pattern_of_that_name() {
    let home = Home::new();
    for size in ["2", "4", "3x2x5"] {
        for line in output(&home, "patterns -size", &[size]).lines().take(6) {
            let (name, moves) = line.split_once('\t').unwrap();
            let show = format!("show -format position -size {size}");
            assert_eq!(
                output(&home, &show, &["-pattern", name]),
                output(&home, &show, &["-moves", moves])
            );
        }
    }
    let checkerboard = output(&home, "show -format facelets -pattern Checkerboard", &[]);
    assert_eq!(checkerboard, "UDUDUDUDURLRLRLRLRFBFBFBFBFDUDUDUDUDLRLRLRLRLBFBFBFBFB");
}

#[test]
fn solving_to_a_name_or_to_facelets_ends_exactly_there() {
    let home = Home::new();
    for size in ["2", "3", "4"] {
        let show = format!("show -format facelets -size {size}");
        let (pattern, mixed) = (
            output(&home, &show, &["-pattern", "cube in cube"]),
            output(&home, &show, &["-seed", "2"]),
        );
        for (target, facelets) in [("cube-in-cube", &pattern), (&mixed, &mixed)] {
            let moves = output(&home, "solve -seed 1 -size", &[size, "-to", target]);
            assert_eq!(&output(&home, &show, &["-seed", "1", "-moves", &moves]), facelets);
        }
    }
    assert_eq!(output(&home, "solve -pattern superflip -to superflip", &[]), "");
    assert!(output(&home, "solve -to wire -format json -xrm *solver:tezel", &[]).contains("short"));
}

#[test]
fn what_cannot_be_done_is_refused_with_the_reason() {
    let home = Home::new();
    for (line, status, cause) in [
        ("show -pattern superflop", 1, "try superflip"),
        ("show -pattern superflip -size 2", 1, "the 2x2x2 has no pattern"),
        ("show -pattern wire -seed 1", 1, "cannot be used together"),
        ("show -shuffle 0", 1, "from 1 to 1000"),
        ("show -shuffle 1 -size 1", 1, "no layer to turn"),
        ("solve -to python -solver cubist", 1, "cubist takes no target"),
        ("solve -to pithon", 1, "try python"),
        ("solve -to UUUURRRRFFFFDDDDLLLLBBBB", 1, "the target is a 2x2x2"),
        ("solve -size 2 -to UUUFURRRFRFFDDDDLLLLBBBB", 2, "out of reach: twisted corner"),
        ("solve -size 2 -to UUUULLLLFFFFDDDDRRRRBBBB", 2, "in another order"),
    ] {
        let Outcome { status: found, stdout, stderr } = run(&home, line);
        assert_eq!((found, stdout.as_str()), (Some(status), ""), "{line}: {stderr}");
        assert!(stderr.contains(cause), "{line}: {stderr}");
    }
}

#[test]
fn a_shuffle_takes_its_number_of_turns_and_does_not_give_them_away() {
    let home = Home::new();
    let scrambles = output(&home, "scramble -shuffle 5 -seed 3 -count 2", &[]);
    let (first, second) = scrambles.split_once('\n').unwrap();
    assert_ne!(first, second);
    assert_eq!(
        output(&home, "show -shuffle 5 -seed 3", &[]),
        output(&home, "show -moves", &[first])
    );
    assert_eq!(output(&home, "show -shuffle 5 -format moves", &[]), "");
    assert_eq!(output(&home, "solve -shuffle 5 -solver short", &[]).split(' ').count(), 5);
    assert_eq!(run(&home, "scramble -shuffle 5").stderr, "");
    assert!(run(&home, "scramble -shuffle 30").stderr.contains("at most 30 turns"));
}

#[test]
fn pictures_have_the_chosen_colours_without_a_display() {
    let home = Home::new();
    let svg = output(&home, "show -format svg -scheme western -face0 #123456 -face1 blue", &[]);
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>"));
    for colour in ["#123456", "#0000ff", "#ffdc26"] {
        assert!(svg.matches(colour).count() >= 9, "{colour}");
    }
    assert!(run(&home, "show -format svg -face2 nonesuch").stderr.contains("not defined"));
    assert!(output(&home, "show -format svg -mono", &[]).contains(">W</text>"));
    let png = succeed(home.command(&["show", "-format", "png"]));
    assert!(png.starts_with(b"\x89PNG\r\n") && png.ends_with(b"IEND\xae\x42\x60\x82"));
}
