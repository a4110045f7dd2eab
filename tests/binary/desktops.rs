//! Window managers, servers and resources of every kind.

use std::collections::HashSet;
use std::process::Stdio;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ClientMessageEvent, ConfigureWindowAux, ConnectionExt, EventMask};
use xkeysym::key;

use crate::support::window::{BAR, is_shade_of};
use crate::support::{COLOURS, Desk, Game, Home, Outcome, Process, rows, until};

const ICONIC: u32 = 3;

pub fn openbox(desk: &Desk, home: &Home) -> Process {
    let mut command = home.program("openbox");
    command.args(["--startup", "touch managed"]).env("DISPLAY", &desk.display);
    let manager = Process(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
    until("openbox manages the screen", || home.path("managed").exists());
    manager
}

fn await_both_showing(game: &Game, colour: u32) {
    for window in [game.net, game.solid] {
        until(&format!("{colour:06x} shows"), || {
            game.desk
                .pixels(window)
                .iter()
                .any(|&seen| is_shade_of(seen, colour) && (seen == colour || window == game.solid))
        });
    }
}

#[test]
fn under_a_window_manager_the_windows_do_not_overlap_and_either_closes_cleanly() {
    let (desk, home) = (Desk::new(), Home::new());
    let _manager = openbox(&desk, &home);
    for geometry in ["300x400", "500x600", "+50+60", "-0-0"] {
        let mut game = Game::start(&desk, &home, &["-geometry", geometry]);
        let (net, solid) = (desk.frame(game.net), desk.frame(game.solid));
        assert!(net[0] + net[2] < solid[0] || solid[0] + solid[2] < net[0], "{net:?} {solid:?}");
        assert_eq!(solid[1], net[1].min(900 - 12 - solid[3]), "level, or else just on the screen");
        let target = if geometry == "-0-0" { game.net } else { game.solid };
        let close = ClientMessageEvent::new(32, target, desk.atom("_NET_CLOSE_WINDOW"), [0; 5]);
        desk.connection
            .send_event(false, desk.root, EventMask::SUBSTRUCTURE_REDIRECT, close)
            .unwrap();
        desk.connection.flush().unwrap();
        assert_eq!((game.exit_status().code(), game.output().as_str()), (Some(0), ""));
    }
}

#[test]
fn keys_act_under_the_pointer_though_the_other_window_has_the_focus() {
    let (desk, home) = (Desk::new(), Home::new());
    let _manager = openbox(&desk, &home);
    let game = Game::start(&desk, &home, &[]);
    until("the solid has the focus", || {
        desk.connection.get_input_focus().unwrap().reply().unwrap().focus == game.solid
    });
    desk.point_at(game.sticker(3, 2));
    desk.key(key::Down);
    assert_eq!(rows(&game.saved()), [[3, 2, 2, 0]]);
}

#[test]
fn a_double_click_gets_through_a_window_manager_that_looks_at_each_click() {
    let (desk, home) = (Desk::new(), Home::new());
    let _manager = openbox(&desk, &home);
    let game = Game::start(&desk, &home, &["-moves", "R"]);
    desk.point_at(game.sticker(3, 2));
    desk.double_click(3);
    game.await_title("(0/NEVER noaccess)");
}

#[test]
fn escape_and_the_iconic_option_iconify_both_windows() {
    let (desk, home) = (Desk::new(), Home::new());
    let _manager = openbox(&desk, &home);
    let await_icons = |game: &Game| {
        until("both are icons", || {
            [game.net, game.solid].map(|w| desk.number(w, "WM_STATE")) == [Some(ICONIC); 2]
        });
    };
    await_icons(&Game::spawn(&desk, &home, home.command(&["-iconic"])));
    let game = Game::start(&desk, &home, &[]);
    until("it has the focus", || {
        desk.connection.get_input_focus().unwrap().reply().unwrap().focus == game.solid
    });
    desk.key(key::Escape);
    await_icons(&game);
    desk.connection.map_window(game.net).unwrap();
    until("both are back", || desk.is_viewable(game.net) && desk.is_viewable(game.solid));
}

#[test]
fn both_windows_tell_their_class_icon_and_title_in_utf8() {
    let (desk, home) = (Desk::new(), Home::new());
    let game =
        Game::start(&desk, &home, &["-name", "cube", "-title", "Кубик", "-xrm", "cube*sizex: 4"]);
    for window in [game.net, game.solid] {
        assert_eq!(desk.text(window, "WM_CLASS"), "cube\0Rubik\0");
        assert_eq!(desk.text(window, "WM_ICON_NAME"), "cube");
        assert_eq!(desk.property(window, "_NET_WM_ICON").len(), 4 * (2 + 48 * 48));
    }
    assert_eq!([game.net, game.solid].map(|w| desk.text(w, "WM_WINDOW_ROLE")), ["net", "solid"]);
    assert_eq!(desk.text(game.net, "_NET_WM_NAME"), "Кубик 2d: 4x3x3 @ (0/practice) - Welcome");
}

#[test]
fn the_servers_resources_reach_both_windows_in_every_form() {
    let (desk, home) = (Desk::new(), Home::new());
    let all_screens = "Rubik*faceColor0: #123456\nxrubik.rubik.faceColor1: rgb:65/43/21\n*background: Light Blue\nxrubik*sizey: 5\n";
    desk.load_resources(0, "RESOURCE_MANAGER", all_screens);
    desk.load_resources(0, "SCREEN_RESOURCES", "xrubik*sizey: 2\nRubik*pieceBorder: purple\n");
    let game = Game::start(&desk, &home, &[]);
    assert_eq!(game.size(), [3, 2, 3]);
    for colour in [0x123456, 0x654321, 0xadd8e6, 0xa020f0] {
        await_both_showing(&game, colour);
    }
}

#[test]
fn mono_and_reverse_video_leave_two_colours_in_both_windows() {
    let (desk, home) = (Desk::new(), Home::new());
    desk.load_resources(0, "RESOURCE_MANAGER", "Rubik*mono: true\nRubik*reverseVideo: on\n");
    let game = Game::start(&desk, &home, &["-seed", "1"]);
    await_both_showing(&game, 0xaeb2c3);
    for window in [game.net, game.solid] {
        let pixels = desk.pixels(window);
        assert_eq!(pixels[0], 0);
        assert!(pixels.iter().all(|pixel| [0, 0xaeb2c3].contains(pixel)));
    }
}

#[test]
fn a_bad_colour_or_font_warns_once_by_name_and_falls_back() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-face0", "nosuch", "-fn", "nosuch"]);
    await_both_showing(&game, COLOURS[0]);
    let expected = "xrubik: warning: faceColor0: color name \"nosuch\" is not defined; using Red\n\
                    xrubik: warning: font: cannot open \"nosuch\"; using the default\n";
    assert_eq!(game.output(), expected);
}

#[test]
fn it_plays_at_every_depth_and_without_render_or_glx() {
    let servers: [(&str, &[&str]); 5] = [
        ("8", &[]),
        ("16", &[]),
        ("30", &[]),
        ("24", &["-extension", "RENDER", "-extension", "GLX"]),
        ("24", &["-extension", "RENDER", "-extension", "MIT-SHM"]),
    ];
    for (depth, options) in servers {
        let (desk, home) = (Desk::with(&format!("1000x700x{depth}"), options), Home::new());
        let game = Game::start(&desk, &home, &[]);
        game.drag([1, 4, 0, 0]);
        game.await_colour(game.sticker(0, 4), COLOURS[1]);
        game.await_colour(game.solid_sticker(0, 4), COLOURS[1]);
        game.choose("Puzzle", "2");
        game.await_title("2x2x2");
        assert_eq!(game.output(), "", "depth {depth}");
    }
}

#[test]
fn edges_are_smooth_with_or_without_shared_memory_and_turns_leave_no_trace() {
    for options in [&[][..], &["-extension", "MIT-SHM"]] {
        let (desk, home) = (Desk::with("1000x700x24", options), Home::new());
        let game = Game::start(&desk, &home, &["-nowelcome"]);
        await_both_showing(&game, COLOURS[0]);
        game.await_colour(game.place(game.solid, (400, 617)), BAR);
        let picture = || desk.pixels(game.solid)[650 * 75..650 * 525].to_vec();
        let before = picture();
        assert!(before.iter().collect::<HashSet<_>>().len() > 100, "{options:?}");
        game.drag([2, 0, 0, 0]);
        game.await_lit(game.solid_sticker(2, 0), COLOURS[4]);
        desk.key(key::u);
        until("the picture is as it was", || picture() == before);
    }
}

#[test]
fn windows_from_one_pixel_to_the_largest_are_survived() {
    let (desk, home) = (Desk::new(), Home::new());
    let mut game = Game::start(&desk, &home, &["-geometry", "1x1", "-seed", "1", "-orient"]);
    for (width, height) in [(8, 8), (2000, 3), (3, 2000), (7680, 4320), (32767, 32767), (1, 1)] {
        for window in [game.net, game.solid] {
            desk.connection
                .configure_window(window, &ConfigureWindowAux::new().width(width).height(height))
                .unwrap();
        }
        for mode in [key::h, key::question, key::l, key::b, key::t] {
            desk.key(mode);
            desk.key(key::Escape);
        }
        game.saved();
    }
    desk.key(key::q);
    assert!(game.exit_status().success());
    assert_eq!(game.output(), "Saved to ./rubik.log.\n".repeat(6));
}

#[test]
fn at_192_dpi_windows_and_text_are_twice_as_large() {
    let (desk, home) = (Desk::with("2000x1400x24", &[]), Home::new());
    let lettering = |scale: i16| {
        let game = Game::start(&desk, &home, &[]);
        assert_eq!(desk.frame(game.solid)[2..], [650 * scale, 620 * scale]);
        await_both_showing(&game, COLOURS[0]);
        game.await_colour(game.place(game.solid, (400 * scale, 617 * scale)), BAR);
        let titles = &desk.pixels(game.solid)[..650 * 28 * (scale * scale) as usize];
        titles.iter().filter(|&&pixel| pixel & 0xff < 0x80).count()
    };
    let normal = lettering(1);
    desk.load_resources(0, "RESOURCE_MANAGER", "Xft.dpi: 192\n");
    assert!(lettering(2) > 3 * normal);
}

#[test]
fn a_server_that_wants_a_cookie_gets_it_from_xauthority() {
    let home = Home::new();
    let field = |bytes: &[u8]| [&(bytes.len() as u16).to_be_bytes()[..], bytes].concat();
    // Any address and any display.
    home.write(
        "cookie",
        [
            vec![0xff, 0xff],
            field(b""),
            field(b""),
            field(b"MIT-MAGIC-COOKIE-1"),
            field(b"sixteen bytes..."),
        ]
        .concat(),
    );
    let mut xvfb = home.program("Xvfb");
    xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-auth", "cookie"])
        .stderr(Stdio::null());
    let _server =
        Process(xvfb.stdout(std::fs::File::create(home.path("display")).unwrap()).spawn().unwrap());
    until("the server is up", || home.read("display").ends_with('\n'));
    let display = format!(":{}", home.read("display").trim());

    let refused = Outcome::of(&mut home.command(&["-display", &display]), b"");
    assert_eq!(
        (refused.status, refused.stderr.lines().count()),
        (Some(1), 1),
        "{}",
        refused.stderr
    );
    let mut command = home.command(&["-display", &display, "-face0", "nosuch"]);
    command
        .env("XAUTHORITY", home.path("cookie"))
        .stderr(std::fs::File::create(home.path("said")).unwrap());
    let _game = Process(command.spawn().unwrap());
    until("it has asked the server for colours", || home.read("said").contains("is not defined"));
}
