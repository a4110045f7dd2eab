//! Getting a real cube or an algorithm into the window.

use std::io::Write;
use std::process::Stdio;

use x11rb::protocol::xproto::ConnectionExt;
use xkeysym::key;

use crate::support::{Desk, Game, Home, Process, until};

const SCRAMBLE: &str = "R U2 F' D L2 B R' U F2 D'";

fn facelets(game: &Game) -> String {
    game.saved();
    game.home.output(&["show", "-load", "rubik.log", "-format", "facelets"])
}

fn facelets_after(home: &Home, moves: &str) -> String {
    home.output(&["show", "-moves", moves, "-format", "facelets"])
}

/// A second X client that owns a selection.
fn offer(desk: &Desk, selection: &str, text: &str) -> Process {
    let mut xclip = desk.tool("xclip", &["-quiet", "-selection", &selection.to_lowercase()]);
    let mut xclip = Process(xclip.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    xclip.0.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    let owner = || {
        desk.connection.get_selection_owner(desk.atom(selection)).unwrap().reply().unwrap().owner
    };
    until("the selection is owned", || owner() != x11rb::NONE);
    xclip
}

/// Pastes at the prompt, and enters the text once it shows.
fn paste(game: &Game, gesture: impl Fn()) {
    let text_pixels = || {
        game.desk.pixels(game.solid)[400 * 366..400 * 380]
            .iter()
            .filter(|&&p| p == 0xf2f3f7)
            .count()
    };
    game.desk.key(key::t);
    let cursor = 8 * 14;
    until("the prompt is open", || text_pixels() == cursor);
    gesture();
    until("the text has come", || text_pixels() > cursor);
    game.desk.key(key::Return);
}

#[test]
fn a_scrambled_cube_is_painted_with_the_pointer_and_solved() {
    let (desk, home) = (Desk::new(), Home::new());
    let position = home.output(&["show", "-moves", SCRAMBLE, "-format", "position"]);
    let game = Game::start(&desk, &home, &["-delay", "0"]);
    desk.key(key::b);
    for (face, line) in position.lines().take(6).enumerate() {
        for (position, colour) in line.split_whitespace().enumerate() {
            desk.point_at(game.place(game.solid, (38 + 64 * colour.parse::<i16>().unwrap(), 365)));
            desk.click(1);
            desk.point_at(game.sticker(face, position));
            desk.click(1);
        }
    }
    desk.key(key::Return);
    assert_eq!(facelets(&game), facelets_after(&home, SCRAMBLE));
    desk.key(key::s);
    until("it is one colour on every face", || {
        (0..6).all(|face| {
            (1..9)
                .all(|at| desk.colour(game.sticker(face, at)) == desk.colour(game.sticker(face, 0)))
        })
    });
    assert!(game.is_solved());
}

#[test]
fn an_algorithm_is_pasted_from_another_client_by_either_selection() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &[]);
    let _clipboard = offer(&desk, "CLIPBOARD", "R U R’ // the first half\nU’ F²\n");
    paste(&game, || desk.chord(&[key::Control_L, key::v]));
    assert_eq!(facelets(&game), facelets_after(&home, "R U R' U' F2"));
    let _primary = offer(&desk, "PRIMARY", &facelets_after(&home, SCRAMBLE));
    paste(&game, || desk.click(2));
    assert_eq!(facelets(&game), facelets_after(&home, SCRAMBLE));
}

#[test]
fn a_mistake_at_the_prompt_can_be_mended_in_place() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &[]);
    desk.type_text(":R Q F'\n");
    desk.key(key::Delete);
    desk.type_text("U2\n");
    assert_eq!(facelets(&game), facelets_after(&home, "R U2 F'"));
}
