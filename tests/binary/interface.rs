//! Menus, dialogs and looks, in real windows.

use std::collections::HashSet;

use x11rb::protocol::xproto::ConnectionExt;
use xkeysym::key;

use crate::support::window::{BAR, PANEL, RAISED, RANDOMIZE, STAGE, UNDO};
use crate::support::{COLOURS, Desk, Game, Home, Outcome, Row, eventually, rows, succeed, until};

const CHOICES: &str = ".config/xrubik/Rubik";

fn await_file(home: &Home, name: &str) -> String {
    until(&format!("{name} is written"), || home.read(name).contains("moves\t"));
    home.read(name)
}

/// Asked in another account, where it is no help to the game in play.
fn solution_of(log: &str) -> Vec<Row> {
    let home = Home::new();
    let mut solve = home.command(&["solve", "-load", "-", "-format", "log", "-solver", "short"]);
    rows(&Outcome::of(&mut solve, log.as_bytes()).stdout).split_off(rows(log).len())
}

/// Drags a sticker of a 2x2x2's solid the way that its row or column runs, off into the background.
fn drag_solid(game: &Game, [face, position, direction, _]: Row) {
    let (from, to) = [(2, 0), (0, 1), (0, 2), (1, 0)][direction];
    let (from, to) = (game.solid_sticker(face, from), game.solid_sticker(face, to));
    let start = game.solid_sticker(face, position);
    game.desk.point_at(start);
    game.desk.button(1, true);
    for step in 1..=4 {
        game.desk
            .point_at((start.0 + (to.0 - from.0) * step / 9, start.1 + (to.1 - from.1) * step / 9));
    }
    game.desk.button(1, false);
}

#[test]
fn the_pointer_alone_resizes_randomizes_solves_undoes_saves_and_opens() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-delay", "2"]);
    game.choose("Puzzle", "2");
    game.click_at(RANDOMIZE);
    game.await_title("2x2x2 @ (0/NEVER noaccess)");
    let (save_button, first_file) = ((505, 482), (300, 215));
    game.choose("Game", "Save as");
    game.click_at(save_button);
    let solution = solution_of(&await_file(&home, "2x2x2.log"));
    solution.iter().for_each(|&row| drag_solid(&game, row));
    game.await_title(&format!("({0}/{0} tester) - Congratulations tester!!", solution.len()));
    game.click_at(UNDO);
    game.await_title(&format!("({}/", solution.len() - 1));

    game.choose("Game", "Save as");
    game.click_at(save_button);
    game.click_at((325, 352));
    until("the file is replaced", || rows(&home.read("2x2x2.log")).len() == solution.len() - 1);
    game.choose("Puzzle", "4");
    game.await_title("4x4x4");
    game.choose("Game", "Open");
    game.click_at(first_file);
    game.click_at(save_button);
    game.await_title(&format!("2x2x2 @ ({}/", solution.len() - 1));
}

#[test]
fn the_keyboard_alone_does_the_same_through_the_menus() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-delay", "0"]);
    let menu = |rights: usize, letters: &str| {
        desk.key(key::F10);
        (0..rights).for_each(|_| desk.key(key::Right));
        desk.type_text(&format!("{letters}\n"));
    };
    menu(2, "o");
    desk.type_text("2\t\t\t2\t\t\t2\n");
    game.await_title("2x2x2 @ (0/practice)");
    menu(0, "");
    game.await_title("2x2x2 @ (0/NEVER noaccess)");
    menu(3, "");
    until("it is solved", || home.output(&["records"]).contains("solver"));
    menu(1, "");
    menu(0, "s");
    desk.type_text("my game\n");
    let saved = await_file(&home, "my game");
    assert!(!solution_of(&saved).is_empty());
    menu(0, "c");
    menu(0, "o");
    desk.key(key::Down);
    desk.key(key::Return);
    assert_eq!(game.saved(), saved);
}

#[test]
fn choices_in_the_menus_show_at_once_and_are_there_in_the_next_run() {
    let (desk, home) = (Desk::new(), Home::new());
    let mut first = Game::start(&desk, &home, &[]);
    first.choose("View", "Window/Dark");
    first.await_colour(first.place(first.net, (1, 1)), 0x2b303d);
    first.choose("View", "Colours/Western");
    first.await_colour(first.sticker(0, 4), 0xf7f7f4);
    first.choose("View", "Window/One window");
    until("the net's window is gone", || !desk.is_viewable(first.net));
    first.choose("View", "Window/One window");
    until("it is back", || desk.is_viewable(first.net));
    first.choose("Game", "Quit");
    assert!(first.exit_status().success());
    assert!(home.read(CHOICES).contains("theme: dark"), "{}", home.read(CHOICES));

    let second = Game::start(&desk, &home, &["-scheme", "classic"]);
    second.await_colour(second.place(second.net, (1, 1)), 0x2b303d);
    second.await_colour(second.sticker(0, 4), COLOURS[0]);
}

#[test]
fn one_window_holds_both_views_and_both_can_be_played() {
    let (desk, home) = (Desk::new(), Home::new());
    let mut command = home.command(&["-layout", "one", "-nowelcome"]);
    let _game = crate::support::Process(command.env("DISPLAY", &desk.display).spawn().unwrap());
    let shown =
        || desk.windows_under(desk.root).into_iter().filter(|&window| desk.is_viewable(window));
    let window = eventually(|| shown().next().ok_or("no window".to_owned()));
    assert_eq!(desk.text(window, "WM_NAME"), "xrubik: 3x3x3 @ (0/practice) - Welcome");
    for (count, place) in [(1, (360, 330)), (2, (750, 350))] {
        desk.drag(place, (place.0, place.1 - 45));
        until("a layer has turned", || {
            desk.text(window, "WM_NAME").contains(&format!("({count}/"))
        });
    }
    assert_eq!(shown().count(), 1);
}

#[test]
fn without_menus_only_the_puzzle_and_its_status_show() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-nomenus"]);
    game.await_colour(game.place(game.solid, (400, 617)), BAR);
    assert_eq!([(4, 4), (4, 580)].map(|at| desk.colour(game.place(game.solid, at))), [STAGE; 2]);
}

#[test]
fn the_background_resource_colours_the_bars_too() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-bg", "#003000"]);
    game.await_colour(game.place(game.solid, (640, 5)), 0x001d00);
}

#[test]
fn a_save_named_on_the_command_line_opens() {
    let (desk, home) = (Desk::new(), Home::new());
    home.write("game.log", home.output(&["show", "-size", "4", "-moves", "R U", "-format", "log"]));
    Game::start(&desk, &home, &["game.log"]).await_title("4x4x4 @ (2/practice)");
}

#[test]
fn text_is_smooth_without_the_servers_fonts_and_a_named_font_changes_it() {
    let (desk, home) = (Desk::with("1280x900x24", &["-fp", "built-ins"]), Home::new());
    let lettering = |font: &str| {
        let game = Game::start(&desk, &home, &["-font", font]);
        game.await_colour(game.place(game.solid, (400, 617)), BAR);
        assert_eq!(game.output(), "");
        let pixels = desk.pixels(game.solid);
        let bars_height = pixels.chunks(650).position(|row| row[2] == STAGE).unwrap();
        (pixels[..650 * 24].iter().collect::<HashSet<_>>().len(), bars_height)
    };
    let [(shades, usual), (_, larger), (_, same), (core_shades, _)] =
        ["", "DejaVu Sans-14", "xft:DejaVu Sans:size=14", "fixed"].map(lettering);
    assert!(shades > 50 && larger > usual * 5 / 4, "{shades} {usual} {larger}");
    assert_eq!((larger, core_shades), (same, 2));
}

#[test]
fn the_systems_fonts_are_used_by_name_and_for_characters_that_ours_lacks() {
    let (desk, home) = (Desk::new(), Home::new());
    let with_name = |options: &[&str]| {
        let game = Game::start(&desk, &home, options);
        game.choose("Records", "Name");
        game.await_colour(game.place(game.solid, (460, 240)), RAISED);
        assert_eq!(game.output(), "");
        desk.pixels(game.solid)
    };
    let [li, lei] = ["李", "雷"].map(|name| with_name(&["-userName", name]));
    assert!(li != lei, "both are drawn as the same stand-in");
    assert!(li != with_name(&["-userName", "李", "-font", "DejaVu Serif"]));
}

#[test]
fn a_name_is_typed_with_a_dead_key() {
    let (desk, home) = (Desk::new(), Home::new());
    succeed(desk.tool("setxkbmap", &["us", "intl"]));
    let mut command = home.command(&[]);
    command.env("LANG", "en_US.UTF-8");
    let game = Game::launch(&desk, &home, command);
    game.choose("Records", "Name");
    desk.type_text("Zo");
    desk.key(key::dead_diaeresis);
    desk.type_text("e\n");
    until("the name is kept", || home.read(CHOICES).contains("userName: Zoë"));
}

#[test]
fn what_is_asked_for_in_the_net_brings_the_other_window_back() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-nowelcome"]);
    game.await_colour(game.place(game.solid, (400, 617)), BAR);
    desk.connection.unmap_window(game.solid).unwrap().check().unwrap();
    desk.key(key::question);
    game.await_colour(game.place(game.solid, (645, 80)), PANEL);
}

/// What the solid's window shows with a menu open, and what it shows when painted afresh.
fn shown_and_fresh(game: &Game) -> [Vec<u32>; 2] {
    let desk = game.desk;
    let finished_frame = || {
        game.await_colour(game.place(game.solid, (12, 100)), RAISED);
        // The net lights up in a later frame, which waits for the server to finish that one.
        for (place, frame) in [((1099, 699), 0x404040), ((1, 1), 0x00ffff)] {
            desk.point_at(place);
            game.await_colour((3, 150), frame);
        }
        desk.pixels(game.solid)
    };
    desk.point_at((1, 1));
    desk.key(key::c);
    game.saved();
    desk.key(key::c);
    until("no menu is open", || desk.colour(game.place(game.solid, (12, 100))) == STAGE);
    desk.key(key::F10);
    let shown = finished_frame();
    desk.connection.clear_area(true, game.solid, 0, 0, 0, 0).unwrap().check().unwrap();
    let fresh = finished_frame();
    desk.key(key::Escape);
    [shown, fresh]
}

#[test]
fn random_clicks_and_sizes_leave_no_stale_pixel_on_any_kind_of_server() {
    let servers: [&[&str]; 3] =
        [&[], &["-extension", "MIT-SHM"], &["-extension", "MIT-SHM", "-extension", "RENDER"]];
    for options in servers {
        let (desk, home) = (Desk::with("1100x700x24", options), Home::new());
        let game = Game::start(&desk, &home, &["-delay", "0"]);
        let mut state = 1_u32;
        let mut below = |bound: u32| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 8) % bound
        };
        for _ in 0..8 {
            let (width, height) = (400 + below(350), 400 + below(280));
            desk.resize(game.solid, width, height);
            for _ in 0..12 {
                // Below the toolbar, whose Randomize would start a clock; and a menu that comes and goes.
                let mut place = || {
                    game.place(game.solid, (below(width) as i16, 75 + below(height - 75) as i16))
                };
                desk.drag(place(), place());
                game.click_at((30, 15));
                desk.point_at(place());
                desk.key(key::Escape);
            }
            let [shown, fresh] = shown_and_fresh(&game);
            assert!(shown == fresh, "{options:?} at {width}x{height}");
        }
    }
}
