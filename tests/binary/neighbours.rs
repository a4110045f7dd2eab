//! Among a desktop's other programs: its clipboard manager, drags, its settings, and `ssh -X`.

use std::process::Stdio;

use rustix::process::Signal;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, PropMode,
    SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, SelectionRequestEvent, Window, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;
use xkeysym::key;

use crate::entering::{facelets, facelets_after, offer};
use crate::support::window::STAGE;
use crate::support::{Desk, Game, Home, Process, eventually, succeed, until};

const ALERT: u32 = 0xb8281d;
const DARK_STAGE: u32 = 0x2b303d;

fn owner(desk: &Desk, selection: &str) -> Window {
    desk.connection.get_selection_owner(desk.atom(selection)).unwrap().reply().unwrap().owner
}

/// A window of the test's, which owns the selection.
fn own(desk: &Desk, selection: &str) -> Window {
    let (connection, class) = (&desk.connection, WindowClass::INPUT_ONLY);
    let (window, plain) = (connection.generate_id().unwrap(), CreateWindowAux::new());
    connection.create_window(0, window, desk.root, 0, 0, 1, 1, 0, class, 0, &plain).unwrap();
    connection.set_selection_owner(window, desk.atom(selection), 0_u32).unwrap().check().unwrap();
    window
}

fn await_event<T>(desk: &Desk, pick: impl Fn(Event) -> Option<T>) -> T {
    desk.connection.flush().unwrap();
    eventually(|| {
        let mut events = std::iter::from_fn(|| desk.connection.poll_for_event().unwrap());
        events.find_map(&pick).ok_or("no such event".to_owned())
    })
}

fn await_request(desk: &Desk) -> SelectionRequestEvent {
    await_event(desk, |event| match event {
        Event::SelectionRequest(request) => Some(request),
        _ => None,
    })
}

fn answer(desk: &Desk, request: SelectionRequestEvent, bytes: &[u8]) {
    let SelectionRequestEvent { requestor, selection, target, property, time, .. } = request;
    let (connection, response_type) = (&desk.connection, SELECTION_NOTIFY_EVENT);
    connection.change_property8(PropMode::REPLACE, requestor, property, target, bytes).unwrap();
    let notice = SelectionNotifyEvent {
        response_type,
        sequence: 0,
        time,
        requestor,
        selection,
        target,
        property,
    };
    connection.send_event(false, requestor, EventMask::NO_EVENT, notice).unwrap();
    connection.flush().unwrap();
}

fn clipboard(desk: &Desk) -> Vec<u8> {
    succeed(desk.tool("xclip", &["-o", "-selection", "clipboard", "-t", "text/plain"]))
}

/// Whether the solid's window has letters in the red of an error.
fn shows_an_alert(game: &Game) -> bool {
    game.desk.pixels(game.solid).contains(&ALERT)
}

#[test]
fn a_clipboard_manager_gets_the_text_at_the_end_and_cannot_hold_the_game_for_ever() {
    for is_answering in [true, false] {
        let (desk, home) = (Desk::new(), Home::new());
        own(&desk, "CLIPBOARD_MANAGER");
        let mut game = Game::start(&desk, &home, &["-moves", "R U"]);
        desk.chord(&[key::Control_L, key::Insert]);
        desk.key(key::q);
        let request = await_request(&desk);
        assert_eq!(request.target, desk.atom("SAVE_TARGETS"));
        if is_answering {
            assert_eq!(clipboard(&desk), b"R U");
            answer(&desk, request, b"");
        }
        assert!(game.exit_status().success());
    }
}

#[test]
fn moves_a_link_and_a_file_of_moves_can_be_dropped() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-delay", "0"]);
    let source = own(&desk, "XdndSelection");
    home.write("moves.txt", "D2 // a comment\n");
    for (kind, data, moves) in [
        ("text/uri-list", "https://alg.cubing.net/?setup=F&alg=R-\r\n", "F R'"),
        ("UTF8_STRING", "U²", "F R' U2"),
        ("text/uri-list", &format!("file://{}", home.path("moves.txt").display()), "F R' U2 D2"),
    ] {
        for (name, data) in [
            ("XdndEnter", [source, 5 << 24, desk.atom(kind), 0, 0]),
            ("XdndDrop", [source, 0, 0, 0, 0]),
        ] {
            let message = ClientMessageEvent::new(32, game.net, desk.atom(name), data);
            desk.connection.send_event(false, game.net, EventMask::NO_EVENT, message).unwrap();
        }
        answer(&desk, await_request(&desk), data.as_bytes());
        let finished = await_event(&desk, |event| match event {
            Event::ClientMessage(message) => Some((message.type_, message.data.as_data32()[1])),
            _ => None,
        });
        assert_eq!(finished, (desk.atom("XdndFinished"), 1));
        assert_eq!(facelets(&game), facelets_after(&home, moves));
    }
}

#[test]
fn a_paste_that_never_comes_ends_in_an_alert() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-nowelcome"]);
    own(&desk, "CLIPBOARD");
    desk.chord(&[key::Control_L, key::v]);
    await_request(&desk);
    let card = game.place(game.solid, (325, 86));
    until("it says that it waits", || desk.colour(card) != STAGE);
    eventually(|| {
        // Each look takes all the pixels.
        std::thread::sleep(std::time::Duration::from_millis(200));
        shows_an_alert(&game).then_some(()).ok_or("no alert".to_owned())
    });
}

#[test]
fn an_untrusted_client_says_that_it_cannot_copy_and_leaves_the_clipboard_alone() {
    let (desk, home) = (Desk::new(), Home::new());
    let mut xauth = home.program("xauth");
    succeed(xauth.args([
        "-f",
        "cookie",
        "generate",
        &desk.display,
        ".",
        "untrusted",
        "timeout",
        "0",
    ]));
    let _owner = offer(&desk, "CLIPBOARD", "kept");
    let before = owner(&desk, "CLIPBOARD");
    let mut command = home.command(&["-moves", "R U"]);
    command.env("XAUTHORITY", home.path("cookie"));
    let game = Game::launch(&desk, &home, command);
    desk.chord(&[key::Control_L, key::Insert]);
    until("it says so", || shows_an_alert(&game));
    assert_eq!(owner(&desk, "CLIPBOARD"), before);
}

#[test]
fn the_desktops_scale_and_theme_are_followed() {
    let (desk, home) = (Desk::with("1600x1100x24", &[]), Home::new());
    let publish = |theme: &str| {
        home.write("settings", format!("Net/ThemeName \"{theme}\"\nXft/DPI {}\n", 144 * 1024));
    };
    let start = || {
        let mut daemon = home.program("xsettingsd");
        daemon.args(["-c", "settings"]).env("DISPLAY", &desk.display).stderr(Stdio::null());
        Process(daemon.spawn().unwrap())
    };
    publish("Adwaita-dark");
    let daemon = start();
    until("it has published", || owner(&desk, "_XSETTINGS_S0") != x11rb::NONE);
    let game = Game::start(&desk, &home, &[]);
    assert_eq!(desk.frame(game.solid)[2..], [975, 930]);
    let ground = game.place(game.net, (1, 1));
    game.await_colour(ground, DARK_STAGE);

    publish("Adwaita");
    daemon.signal(Signal::HUP);
    game.await_colour(ground, STAGE);
    drop(daemon);
    publish("Breeze-Dark");
    let _successor = start();
    game.await_colour(ground, DARK_STAGE);
}
