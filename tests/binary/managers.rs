//! Both windows in view, on any monitors and under window managers that have their own ideas.

use std::process::Stdio;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConfigureWindowAux, ConnectionExt, EventMask, StackMode};
use xkeysym::key;

use crate::desktops::openbox;
use crate::support::window::{BAR, RAISED, STAGE};
use crate::support::{Desk, Game, Home, Process, succeed, until};

/// `command` ends in the option that names the file of its `configuration`.
fn manager(desk: &Desk, home: &Home, command: [&str; 2], configuration: &str) -> Process {
    home.write("configuration", configuration);
    let mut manager = home.program(command[0]);
    manager.args([command[1], "configuration"]).env("DISPLAY", &desk.display);
    manager.env("XDG_RUNTIME_DIR", home.path(""));
    let manager = Process(manager.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
    until("it manages the screen", || {
        let root = desk.connection.get_window_attributes(desk.root).unwrap().reply().unwrap();
        root.all_event_masks.contains(EventMask::SUBSTRUCTURE_REDIRECT)
    });
    manager
}

fn i3_with_tabs(desk: &Desk, home: &Home) -> Process {
    let configuration = "# i3 config file (v4)\nfont fixed\nworkspace_layout tabbed\nexec --no-startup-id touch up\n";
    let i3 = manager(desk, home, ["i3", "-c"], configuration);
    until("i3 is up", || home.path("up").exists());
    i3
}

fn await_focus(desk: &Desk, window: u32) {
    until("the focus has come", || {
        desk.connection.get_input_focus().unwrap().reply().unwrap().focus == window
    });
}

fn are_apart(game: &Game) -> bool {
    let (net, solid) = (game.desk.frame(game.net), game.desk.frame(game.solid));
    net[0] + net[2] < solid[0] || solid[0] + solid[2] < net[0]
}

#[test]
fn a_covered_window_comes_forward_with_its_dialog() {
    let (desk, home) = (Desk::new(), Home::new());
    let _manager = openbox(&desk, &home);
    let game = Game::start(&desk, &home, &["-nowelcome"]);
    await_focus(&desk, game.solid);
    let corner = game.place(game.solid, (400, 617));
    let over_all = ConfigureWindowAux::new().x(0).y(0).width(1270).height(870);
    desk.connection.configure_window(game.net, &over_all.stack_mode(StackMode::ABOVE)).unwrap();
    until("the net is large", || desk.frame(game.net)[2] == 1270);
    desk.point_at((20, 800));
    desk.click(1);
    await_focus(&desk, game.net);
    game.await_colour(corner, STAGE);
    desk.key(key::F2);
    await_focus(&desk, game.solid);
    until("the dialog shows", || desk.pixels(game.solid)[650 * 150..650 * 160].contains(&RAISED));
}

#[test]
fn under_i3_a_lesson_brings_its_tab_forward_and_escape_is_answered() {
    let (desk, home) = (Desk::new(), Home::new());
    let _manager = i3_with_tabs(&desk, &home);
    let game = Game::start(&desk, &home, &["-layout", "two", "-moves", "R"]);
    await_focus(&desk, game.solid);
    game.await_colour((640, 894), BAR);
    let status_line = || desk.pixels(game.solid).rchunks(1280 * 25).next().unwrap().to_vec();
    let before = status_line();
    desk.key(key::Escape);
    until("the status line says why nothing happens", || status_line() != before);

    desk.point_at((300, 5));
    desk.click(1);
    await_focus(&desk, game.net);
    desk.key(key::h);
    await_focus(&desk, game.solid);
}

#[test]
fn windows_that_cannot_be_moved_apart_become_one_for_this_run() {
    let (desk, home) = (Desk::new(), Home::new());
    let _manager = i3_with_tabs(&desk, &home);
    let mut command = home.command(&[]);
    let mut game = Process(command.env("DISPLAY", &desk.display).spawn().unwrap());
    until("one window holds both views", || {
        let shown = desk.windows_under(desk.root).into_iter().filter(|&one| desk.is_viewable(one));
        let titles = shown.map(|window| desk.text(window, "WM_NAME"));
        titles
            .filter(|title| title.starts_with("xrubik"))
            .eq(["xrubik: 3x3x3 @ (0/practice) - Welcome"])
    });
    until("it has quit", || {
        desk.key(key::q);
        game.0.try_wait().unwrap().is_some()
    });
    assert!(!home.read(".config/xrubik/Rubik").contains("layout"));
}

#[test]
fn windows_that_twm_opens_over_each_other_are_moved_apart() {
    let (desk, home) = (Desk::new(), Home::new());
    let fonts = ["Title", "Menu", "Icon", "Resize", "IconManager"];
    let fonts = fonts.map(|part| format!("{part}Font \"fixed\"\n")).concat();
    let _manager = manager(&desk, &home, ["twm", "-f"], &format!("RandomPlacement\n{fonts}"));
    let game = Game::start(&desk, &home, &["-layout", "two"]);
    until("they are apart", || are_apart(&game));
}

#[test]
fn the_solid_opens_whole_on_the_nets_monitor() {
    let (desk, home) = (Desk::with("2200x1000x24", &[]), Home::new());
    succeed(desk.tool("xrandr", &["--setmonitor", "large", "1400/370x1000/265+0+0", "screen"]));
    succeed(desk.tool("xrandr", &["--setmonitor", "small", "800/212x600/159+1400+0", "none"]));
    for (geometry, [left, right, bottom], width) in
        [("+1000+550", [0, 1400, 1000], 650), ("+1400+150", [1400, 2200, 600], 476)]
    {
        let game = Game::start(&desk, &home, &["-geometry", geometry]);
        let solid @ [x, y, across, down] = desk.frame(game.solid);
        assert!(are_apart(&game) && across == width, "{solid:?}");
        assert!(left <= x && x + across <= right && y + down <= bottom, "{solid:?}");
    }
}

#[test]
fn a_menu_closes_at_a_click_elsewhere_and_when_the_focus_goes_there() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-nowelcome"]);
    let in_menu = game.place(game.solid, (12, 100));
    let focus = |window: u32| {
        let revert = x11rb::protocol::xproto::InputFocus::NONE;
        desk.connection.set_input_focus(revert, window, x11rb::CURRENT_TIME).unwrap();
        desk.connection.flush().unwrap();
    };
    focus(game.net);
    desk.key(key::F10);
    game.await_colour(in_menu, RAISED);
    desk.point_at((1200, 800));
    desk.click(1);
    game.await_colour(in_menu, STAGE);

    desk.key(key::F10);
    focus(game.solid);
    desk.key(key::Right);
    desk.key(key::Left);
    game.await_colour(in_menu, RAISED);
    focus(desk.root);
    game.await_colour(in_menu, STAGE);
}
