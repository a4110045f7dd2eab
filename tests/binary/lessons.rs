//! Lessons, followed as their reader would follow them, and a drill.

use crate::support::{Desk, Game, Home, rows, until};

/// The turns and pictures of a lesson, in order.
enum Part {
    Turns { notation: String, text: String },
    Picture(String),
}

fn parts(lesson: &str, notation: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut paragraphs = lesson.split("\n\n");
    while let Some(paragraph) = paragraphs.next() {
        if paragraph == "It now looks like this:" {
            parts.push(Part::Picture(paragraphs.next().unwrap().trim_end().into()));
        }
        let lines = paragraph.lines().filter_map(|line| line.strip_prefix("          "));
        let text = lines.collect::<Vec<_>>().join(" ");
        let is_step = paragraph.get(4..6) == Some(". ");
        match text.strip_prefix("(wca) ") {
            _ if !is_step => {}
            Some(text) => parts.push(Part::Turns { notation: "wca".into(), text: text.into() }),
            None => parts.push(Part::Turns { notation: notation.into(), text }),
        }
    }
    parts
}

/// Makes each step on a saved game, compares each picture with it, and returns the lesson.
fn follow(position: &[&str], solver: &str, notation: &str) -> String {
    let home = Home::new();
    home.write("game", home.output(&[&["show", "-format", "log"], position].concat()));
    let on_game = |arguments: &[&str]| home.output(&[arguments, &["-load", "game"]].concat());
    let lesson = on_game(&["solve", "-format", "lesson", "-solver", solver, "-notation", notation]);
    assert!(lesson.contains(&on_game(&["show"])), "{lesson}");
    for part in parts(&lesson, notation) {
        match part {
            Part::Turns { notation, text } => {
                let arguments = ["show", "-format", "log", "-notation", &notation, "-moves", &text];
                home.write("game", on_game(&arguments));
            }
            Part::Picture(picture) => assert_eq!(on_game(&["show"]).trim_end(), picture),
        }
    }
    assert_eq!(on_game(&["solve"]).trim(), "", "{lesson}");
    assert!(lesson.lines().all(|line| line.len() < 80), "{lesson}");
    lesson
}

#[test]
fn every_solvers_lesson_leads_to_the_solved_puzzle() {
    follow(&["-seed", "1", "-size", "2"], "cubist", "wca");
    follow(&["-seed", "2", "-orient"], "cubist", "wca");
    follow(&["-seed", "3"], "gitelson", "wca");
    follow(&["-seed", "4"], "tezel", "wca");
    follow(&["-seed", "5", "-size", "4"], "bowen", "wca");
    follow(&["-seed", "9"], "beginner", "wca");
    follow(&["-seed", "10", "-size", "2"], "beginner", "wca");
    follow(&["-seed", "11", "-orient"], "cfop", "wca");
    follow(&["-seed", "12"], "twolook", "wca");
    follow(&["-seed", "13", "-size", "5"], "reduction", "wca");
    follow(&["-seed", "6", "-size", "2x3x4"], "short", "wca");
}

#[test]
fn a_lesson_uses_its_authors_notation_where_that_can_express_the_step() {
    assert!(!follow(&["-seed", "7"], "gitelson", "gitelson").contains("(wca)"));
    let lesson = follow(&["-seed", "8"], "tezel", "tezel");
    assert!(lesson.contains("  U+ M- U- M+\n") && lesson.contains("  (wca) y"), "{lesson}");
}

#[test]
fn a_lesson_says_how_to_hold_the_cube_and_names_the_piece() {
    // Undoes the algorithm that lowers an edge, with the first layer at the bottom.
    let lesson = follow(&["-moves", "F' U' F U R U R' U'"], "gitelson", "wca");
    for expected in [
        "Hold it with the red centre on top and the white centre facing you.",
        "Stage 2 of 7: top corners",
        "This is done already.",
        "Marked: white-green, now the top-front edge\n      Right insert:\n          (U R U' R') (U' F' U F)\n",
        "The white-green edge belongs on the right",
        "With orange at the bottom, bring four edges down",
    ] {
        assert!(lesson.contains(expected), "{expected:?} is not in\n{lesson}");
    }
}

#[test]
fn the_key_gives_each_notations_own_direction_for_a_slice() {
    let key_for = |notation, word| {
        let arguments = ["solve", "-format", "lesson", "-seed", "1", "-solver", "tezel"];
        let lesson = Home::new().output(&[&arguments[..], &["-notation", notation]].concat());
        lesson.lines().find(|line| line.starts_with(word)).unwrap().to_owned()
    };
    assert!(key_for("wca", "M ").ends_with("from the left"));
    assert!(key_for("tezel", "M+ ").ends_with("from the right"));
}

#[test]
fn a_solved_cube_needs_no_lesson() {
    let lesson = Home::new().output(&["solve", "-format", "lesson"]);
    assert!(lesson.starts_with("This 3x3x3 is solved already.\n"), "{lesson}");
}

#[test]
fn a_drill_in_the_window_deals_another_position_when_its_goal_is_met() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-solver", "cfop", "-stage", "4", "-delay", "0"]);
    let first = game.saved();
    game.solution().into_iter().for_each(|row| game.drag(row));
    until("the next position is dealt", || {
        let log = game.saved();
        rows(&log).is_empty() && log != first
    });
    assert!(!game.is_solved() && home.output(&["records", "-format", "csv"]).lines().count() == 1);
}

#[test]
fn a_course_opens_on_its_own_cube_where_it_was_left_whatever_else_is_in_the_file() {
    const FILE: &str = ".local/share/xrubik/progress.jsonl";
    let (desk, home) = (Desk::new(), Home::new());
    let left = r#"{"version":1,"user":"amy","method":"reduction","chapter":"edges","event":"reached","phase":"alone"}"#;
    let before = format!("\0\0\n{left}\n{{\"version\":2}}\n{}", &left[..40]);
    home.write(FILE, &before);
    let game = Game::start(&desk, &home, &["-course", "reduction", "-userName", "amy"]);
    game.await_title("4x4x4");
    game.drag([2, 0, 1, 0]);
    until("the first turn is kept", || home.read(FILE).ends_with("}}\n"));
    let added = home.read(FILE).strip_prefix(&before).unwrap().to_owned();
    assert!(
        added.starts_with(&format!("\n{},\"position\":{{", left.trim_end_matches('}'))),
        "{added}"
    );
}
