//! The timeline, patterns, pictures and the clipboard, in real windows.

use xkeysym::key;

use crate::entering::{facelets, facelets_after, offer, paste};
use crate::support::window::{NEXT, TIMELINE};
use crate::support::{Desk, Game, Home, Outcome, rows, until};

#[test]
fn a_solvers_answer_is_scrubbed_to_the_middle_and_played_on_by_hand() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-seed", "3", "-delay", "0"]);
    desk.key(key::s);
    until("it is solved", || home.output(&["records"]).contains("solver"));
    let whole = rows(&game.saved());
    let [(start, y), (end, _)] = TIMELINE;
    desk.drag(game.place(game.solid, (end, y)), game.place(game.solid, ((start + end) / 2, y)));
    let half = rows(&game.saved());
    assert!(
        whole.starts_with(&half) && (whole.len() / 3..whole.len() * 2 / 3).contains(&half.len())
    );
    game.solution().into_iter().for_each(|row| game.drag(row));
    game.await_title("No cheating tester!!");
}

#[test]
fn a_pasted_reconstruction_is_stepped_through() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-delay", "1000"]);
    let _clipboard = offer(&desk, "CLIPBOARD", "R U // cross\nF2 L' // first pair\n");
    paste(&game, || desk.chord(&[key::Control_L, key::v]));
    desk.key(key::Escape);
    for moves in ["R U", "R U F2"] {
        game.click_at(NEXT);
        assert_eq!(facelets(&game), facelets_after(&home, moves));
    }
}

#[test]
fn a_pattern_is_chosen_from_the_gallery_and_exported() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &[]);
    game.choose("Puzzle", "Patterns");
    game.click_at((70, 170));
    let listed = home.output(&["patterns"]);
    let (_, moves) = listed.lines().next().unwrap().split_once('\t').unwrap();
    assert_eq!(facelets(&game), facelets_after(&home, moves));
    game.choose("Game", "More files/Export picture");
    desk.type_text("cube.svg\n");
    until("the picture is written", || home.read("cube.svg").contains("</svg>"));
    assert_eq!(home.read("cube.svg"), home.output(&["show", "-moves", moves, "-format", "svg"]));
}

#[test]
fn a_second_client_reads_what_is_copied_from_either_selection() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-moves", "R U2 F'"]);
    let read = |selection| {
        Outcome::of(&mut desk.tool("xclip", &["-o", "-selection", selection]), b"").stdout
    };
    desk.chord(&[key::Control_L, key::Insert]);
    game.saved();
    assert_eq!([read("clipboard"), read("primary")], ["R U2 F'"; 2]);
    game.choose("Edit", "Copy/Link");
    until("the link is copied", || read("clipboard").starts_with("https://alg.cubing.net/"));
    assert_eq!(facelets_after(&home, &read("clipboard")), facelets(&game));
}
