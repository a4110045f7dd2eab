//! Getting a real cube or an algorithm into the window.

use std::io::Write;
use std::process::Stdio;

use x11rb::protocol::xproto::ConnectionExt;
use xkeysym::key;

use crate::support::window::{RAISED, STAGE};
use crate::support::{Desk, Game, Home, Process, until};

const SCRAMBLE: &str = "R U2 F' D L2 B R' U F2 D'";

pub fn facelets(game: &Game) -> String {
    game.saved();
    game.home.output(&["show", "-load", "rubik.log", "-format", "facelets"])
}

pub fn facelets_after(home: &Home, moves: &str) -> String {
    home.output(&["show", "-moves", moves, "-format", "facelets"])
}

/// A second X client that owns a selection.
pub fn offer(desk: &Desk, selection: &str, text: &str) -> Process {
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
pub fn paste(game: &Game, gesture: impl Fn()) {
    game.desk.key(key::t);
    let (empty, rim) = (game.place(game.solid, (600, 533)), game.place(game.solid, (300, 518)));
    game.await_colour(empty, RAISED);
    until("the prompt is open", || game.desk.colour(rim) != STAGE);
    // The example in the empty field is grey, and the text is darker.
    let field = || game.desk.pixels(game.solid)[650 * 500..650 * 545].to_vec();
    let ink = || field().iter().filter(|&&pixel| pixel & 0xff < 0x50).count();
    let cursor = ink();
    gesture();
    until("the text has come", || ink() > cursor + 20);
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
            let swatch: i16 = colour.parse().unwrap();
            game.click_at((450 + 76 * (swatch % 3), 140 + 69 * (swatch / 3)));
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
