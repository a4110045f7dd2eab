//! Layouts, locks and rebound keys. Raw keycodes stand for the keys that a finger would hit.

use xkeysym::key;

use crate::support::{Desk, Game, Home, rows, run, succeed, until};

const CONTROL: u8 = 37;
const SHIFT: u8 = 50;
const ALT_GR: u8 = 108;
const CAPS_LOCK: u8 = 66;
/// By their letters in the US layout.
const Q: u8 = 24;
const W: u8 = 25;
const I: u8 = 31;
const Z: u8 = 52;
const X: u8 = 53;
const C: u8 = 54;
const FIVE: u8 = 14;
const PERIOD: u8 = 60;

fn set_layout(desk: &Desk, layout: &[&str]) {
    // The server takes the layout from the device that was used last.
    desk.strike(&[SHIFT]);
    succeed(desk.tool("setxkbmap", layout));
}

#[test]
fn a_layout_changed_while_running_takes_effect() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &[]);
    desk.strike(&[I]);
    game.await_title("4x4x4");
    set_layout(&desk, &["fr"]);
    desk.strike(&[X]);
    desk.strike(&[W]);
    game.await_title("5x4x4 @ (0/NEVER noaccess)");
}

#[test]
fn at_on_a_german_keyboard_toggles_the_sound_and_does_not_quit() {
    let (desk, home) = (Desk::new(), Home::new());
    set_layout(&desk, &["de"]);
    // No speaker and no sound server of this machine's.
    home.write(".asoundrc", "pcm.!default { type hw card 31 }");
    let mut command = home.command(&["-moveSound", "missing.au"]);
    command.env("PULSE_SERVER", format!("unix:{}", home.path("none").display()));
    let game = Game::launch(&desk, &home, command);
    desk.strike(&[ALT_GR, Q]);
    game.drag([2, 0, 0, 0]);
    until("it tries to make a sound", || game.output().contains("warning"));
    desk.strike(&[Z]);
    game.await_title("3x4x3");
}

#[test]
fn russian_layouts_play_by_the_latin_letters_on_their_keys() {
    for layout in [&["ru"][..], &["ru,us"], &["us,ru", "-option", "grp:caps_toggle"]] {
        let (desk, home) = (Desk::new(), Home::new());
        set_layout(&desk, layout);
        let mut game = Game::start(&desk, &home, &[]);
        for keys in [&[CAPS_LOCK][..], &[I], &[SHIFT, X], &[Z]] {
            desk.strike(keys);
        }
        game.await_title("3x4x4 @ (0/NEVER noaccess)");
        desk.strike(&[CONTROL, C]);
        assert!(game.exit_status().success());
    }
}

#[test]
fn caps_lock_and_num_lock_change_nothing() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &[]);
    desk.strike(&[CAPS_LOCK]);
    desk.key(key::Num_Lock);
    desk.type_text("xY");
    game.await_title("4x2x3");
    desk.point_at(game.sticker(2, 1));
    desk.key(key::KP_Up);
    desk.key(key::_8);
    assert_eq!(rows(&game.saved()), [[2, 1, 0, 0]]);
}

#[test]
fn translations_rebind_the_originals_actions_and_ours() {
    let (desk, home) = (Desk::new(), Home::new());
    let table = "xrubik*rubik.translations: #override <Key>a:Increment()\\n<Key>q:Moves(\"R U\")";
    let game = Game::start(&desk, &home, &["-xrm", table]);
    desk.type_text("aq");
    game.await_title("4x4x4 @ (2/practice)");
}

#[test]
fn speedcubing_keys_turn_faces_wherever_the_pointer_is_and_none_wipes_the_game() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-keys", "speedcubing"]);
    desk.type_text("ijkf");
    game.await_title("(4/practice)");
    let expected = home.output(&["show", "-moves", "R U R' U'", "-format", "position"]);
    for (face, line) in expected.lines().take(6).enumerate() {
        for (position, colour) in line.split_whitespace().enumerate() {
            game.await_colour(
                game.sticker(face, position),
                crate::support::COLOURS[colour.parse::<usize>().unwrap()],
            );
        }
    }
    desk.type_text("abcdefghijklmnopqrstuvwxyz");
    desk.chord(&[key::Control_L, key::w]);
    until("it is saved", || !home.read("rubik.log").is_empty());
    assert!(rows(&home.read("rubik.log")).len() >= 4 + 26);
}

#[test]
fn speedcubing_keys_are_in_the_same_places_in_every_layout() {
    for layout in [&["us", "-variant", "dvorak"][..], &["de"], &["fr"]] {
        let (desk, home) = (Desk::new(), Home::new());
        set_layout(&desk, layout);
        let game = Game::start(&desk, &home, &["-keys", "speedcubing"]);
        for place in [I, W, Z, Q, FIVE, PERIOD, PERIOD] {
            desk.strike(&[place]);
        }
        assert_has_made(&game, &["-moves", "R B Dw z' M M' M'"]);
    }
}

#[test]
fn speedcubing_keys_turn_the_inner_slices_and_deeper_blocks_of_a_big_cube() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-keys", "speedcubing", "-size", "4"]);
    desk.type_text("54,8u");
    assert_has_made(&game, &["-size", "4", "-moves", "2L 3L 3Uw Rw"]);
}

/// Saves with Ctrl+W, and compares the position with the one that some options describe.
fn assert_has_made(game: &Game, options: &[&str]) {
    game.desk.chord(&[key::Control_L, key::w]);
    until("it is saved", || !game.home.read("rubik.log").is_empty());
    let show =
        |options: &[&str]| game.home.output(&[&["show", "-format", "position"], options].concat());
    assert_eq!(show(&["rubik.log"]), show(options));
}

#[test]
fn an_untrusted_client_has_no_xkb_and_still_tells_alt_gr_and_caps_lock() {
    let (desk, home) = (Desk::new(), Home::new());
    set_layout(&desk, &["de"]);
    home.write("key", "");
    let generate = ["-q", "-f", "key", "generate", &desk.display, ".", "untrusted", "timeout", "0"];
    succeed(home.program("xauth").args(generate));
    let mut query = desk.tool("setxkbmap", &["-query"]);
    assert!(!run(query.env("XAUTHORITY", home.path("key")), b"").status.success());
    let table = "*translations: #override <Key>at: Increment()\\n:<Key>I: IncrementX()";
    let mut command = home.command(&["-xrm", table]);
    command.env("XAUTHORITY", home.path("key"));
    let game = Game::launch(&desk, &home, command);
    for keys in [&[ALT_GR, Q][..], &[CAPS_LOCK], &[I]] {
        desk.strike(keys);
    }
    game.await_title("5x4x4");
}
