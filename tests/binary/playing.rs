//! The game in its windows, played with real keys and a real pointer.

use xkeysym::key;

use crate::support::{COLOURS, Desk, Game, Home, data, rows, until};

#[test]
fn both_windows_open_side_by_side_with_the_manuals_titles_and_colours() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-nowelcome"]);
    assert_eq!(game.title(), "xrubik2d: 3x3x3 @ (0/practice) - Welcome");
    assert_eq!(desk.text(game.solid, "WM_NAME"), "xrubik3d: 3x3x3 @ (0/practice) - Welcome");
    assert_eq!(
        [desk.frame(game.net), desk.frame(game.solid)],
        [[0, 0, 300, 400], [312, 0, 650, 620]]
    );
    for (face, colour) in COLOURS.into_iter().enumerate() {
        game.await_colour(game.sticker(face, 4), colour);
    }
    for (face, colour) in COLOURS.into_iter().enumerate() {
        game.await_lit(game.solid_sticker(face, 4), colour);
    }
    assert_eq!(game.output(), "");
}

#[test]
fn keys_wheel_and_drags_are_logged_as_the_original_logs_them() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &[]);
    desk.point_at(game.sticker(2, 5));
    for symbol in [key::Up, key::KP_Left, key::KP_Begin, key::KP_Divide, key::Home] {
        desk.key(symbol);
    }
    desk.chord(&[key::Control_L, key::Right]);
    desk.click(5);
    desk.drag(game.sticker(0, 1), game.sticker(0, 7));
    desk.drag(game.sticker(1, 0), game.sticker(5, 3));
    let expected = [
        [2, 5, 0, 0],
        [2, 5, 3, 0],
        [0, 8, 1, 0],
        [0, 8, 3, 0],
        [2, 5, 1, 1],
        [2, 5, 2, 0],
        [0, 1, 2, 0],
        [1, 0, 3, 0],
    ];
    assert_eq!(rows(&game.saved()), expected);
    desk.drag(game.sticker(2, 0), game.sticker(2, 4));
    game.await_title(") - Illegal move");
    desk.drag(game.sticker(2, 0), game.sticker(5, 4));
    game.await_title(") - Ambiguous move");
}

#[test]
fn both_cubes_of_the_solid_window_can_be_played() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-nowelcome"]);
    let [top, front, bottom] = [0, 2, 4].map(|face| game.solid_sticker(face, 4));
    desk.drag(front, top);
    game.await_colour(top, COLOURS[2]);
    desk.click(4);
    desk.drag(bottom, front);
    assert_eq!(rows(&game.saved()), [[2, 4, 0, 0], [0, 4, 0, 0], [4, 4, 0, 0]]);
}

#[test]
fn the_held_piece_turns_dark_and_the_frame_lights_up_under_the_pointer() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &[]);
    let (frame, piece) = ((3, 150), game.sticker(2, 4));
    desk.point_at(piece);
    desk.button(1, true);
    game.await_colour(piece, 0x404040);
    game.await_colour(frame, 0x00ffff);
    desk.button(1, false);
    desk.point_at((1000, 800));
    game.await_colour(piece, COLOURS[2]);
    game.await_colour(frame, 0x404040);
}

#[test]
fn dragging_the_background_looks_around_and_v_returns() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-nowelcome"]);
    let front = game.solid_sticker(2, 4);
    desk.drag(game.place(game.solid, (20, 100)), game.place(game.solid, (199, 100)));
    game.await_lit(front, COLOURS[1]);
    desk.key(key::v);
    game.await_lit(front, COLOURS[2]);
    assert!(rows(&game.saved()).is_empty());
}

#[test]
fn a_flood_of_keys_is_not_lost_however_slow_the_animation() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-delay", "1000"]);
    desk.point_at(game.sticker(2, 0));
    (0..150).for_each(|_| desk.chord(&[key::Up, key::Right]));
    assert_eq!(rows(&game.saved()).len(), 300);
}

#[test]
fn a_randomized_cube_is_solved_by_s() {
    let (desk, home) = (Desk::new(), Home::new());
    for options in [["-size", "3", "-orient"], ["-size", "2x3x4", "-noorient"]] {
        let game = Game::start(&desk, &home, &[&options[..], &["-delay", "0"]].concat());
        desk.key(key::z);
        assert!(!game.is_solved());
        desk.key(key::s);
        until("the attempt is listed", || {
            home.output(&["records", "-size", options[1]]).contains("solver")
        });
        assert!(game.is_solved());
        assert!(game.title().ends_with("/NEVER noaccess) - "), "{}", game.title());
    }
}

#[test]
fn a_key_stops_the_solver_and_does_nothing_else() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-seed", "1", "-delay", "1000"]);
    desk.key(key::s);
    until("the solver has begun", || game.title().ends_with(" - "));
    desk.key(key::i);
    assert_eq!(game.saved().lines().next(), Some("sizex: 3"));
    assert!(!game.is_solved());
}

#[test]
fn a_game_saved_in_one_run_is_read_in_the_next() {
    let (desk, home) = (Desk::new(), Home::new());
    let mut first = Game::start(&desk, &home, &["-size", "2x3x4", "-orient"]);
    desk.key(key::z);
    first.drag([2, 1, 0, 0]);
    let saved = first.saved();
    desk.key(key::q);
    assert!(first.exit_status().success());

    let second = Game::start(&desk, &home, &[]);
    desk.key(key::r);
    second.await_title("2x3x4 @ (1/NEVER noaccess) - ");
    assert_eq!(second.saved(), saved);
    let said = "Saved to ./rubik.log.\n./rubik.log: sizex 2, sizey 3, sizez 4, orient true, practice false, moves 1.\n";
    assert!(second.output().starts_with(said), "{}", second.output());
}

#[test]
fn a_damaged_save_is_named_and_the_game_in_play_is_kept() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-moves", "R U"]);
    let before = game.saved();
    home.write("rubik.log", std::fs::read(data("typed-saves/refused/move-face-9.log")).unwrap());
    desk.key(key::g);
    until("the cause is given", || {
        game.output().contains("rubik.log:16: face 9 is not between 0 and 5")
    });
    assert_eq!(game.saved(), before);
}

#[test]
fn an_impossible_cube_is_named_in_the_title() {
    let (desk, home) = (Desk::new(), Home::new());
    let file = data("typed-saves/impossible/flipped-edge.log");
    let game = Game::start(&desk, &home, &["-load", file.to_str().unwrap()]);
    desk.key(key::s);
    game.await_title("Auto-solver: cannot be solved: flipped edge");
}

#[test]
fn the_largest_cube_is_randomized_and_turned() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-size", "100", "-orient"]);
    desk.type_text("iz");
    desk.point_at(game.place(game.solid, (410, 350)));
    desk.key(key::Up);
    game.await_title("100x100x100 @ (1/NOT RECORDED)");
}

#[test]
fn space_alone_solves_a_cube() {
    let (desk, home) = (Desk::new(), Home::new());
    let options = ["-seed", "7", "-solver", "gitelson"];
    let length = home.output(&[&["solve"], &options[..]].concat()).split_whitespace().count();
    let game = Game::start(&desk, &home, &options);
    (1..length).for_each(|_| desk.key(key::space));
    until("moves are made", || !game.title().contains("(0/"));
    assert!(!game.is_solved());
    desk.key(key::space);
    assert!(game.is_solved());
}

#[test]
fn a_hint_draws_an_arrow_in_both_windows_and_makes_no_move() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-moves", "L", "-solver", "short"]);
    desk.key(key::h);
    game.await_colour(game.sticker(2, 3), 0x14161c);
    until("the solid has an arrow", || desk.pixels(game.solid).contains(&0x14161c));
    assert_eq!(desk.colour(game.sticker(2, 5)), COLOURS[2]);
    assert_eq!(rows(&game.saved()).len(), 1);
}
