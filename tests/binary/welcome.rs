//! The first screen.

use xkeysym::key;

use crate::support::window::{BAR, PANEL};
use crate::support::{Desk, Game, Home, until};

pub const MODERN_LOOK: (i16, i16) = (580, 380);
const AT_THE_START: (i16, i16) = (450, 577);

fn is_welcoming(game: &Game) -> bool {
    game.await_colour(game.place(game.solid, (400, 617)), BAR);
    game.desk.colour(game.place(game.solid, (646, 480))) == PANEL
}

#[test]
fn the_welcome_shows_unless_a_position_is_given_or_it_was_turned_off() {
    let (desk, home) = (Desk::new(), Home::new());
    let shows = |options: &[&str]| is_welcoming(&Game::start(&desk, &home, options));
    assert!(shows(&["-size", "4"]) && shows(&["-seed", "1", "-welcome"]));
    for options in [&["-nowelcome"][..], &["-seed", "1"], &["-moves", "R"], &["-shuffle", "1"]] {
        assert!(!shows(options), "{options:?}");
    }
    let game = Game::start(&desk, &home, &[]);
    assert!(is_welcoming(&game));
    game.click_at(AT_THE_START);
    until("it is noted", || home.read(".config/xrubik/Rubik").contains("welcome: false"));
    drop(game);
    assert!(!shows(&[]) && shows(&["-welcome"]));
}

#[test]
fn one_click_gives_the_modern_look_and_a_key_starts_a_game_from_under_the_welcome() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &[]);
    assert!(is_welcoming(&game));
    game.click_at(MODERN_LOOK);
    until("there is one window", || !desk.is_viewable(game.net));
    game.await_colour(game.place(game.solid, (4, 80)), 0x2b303d);
    desk.key(key::z);
    until("a game has begun", || desk.text(game.solid, "WM_NAME").contains("(0/NEVER"));
}

#[test]
fn both_windows_are_wholly_in_view_on_a_small_screen() {
    let (desk, home) = (Desk::with("640x480x24", &[]), Home::new());
    let game = Game::start(&desk, &home, &[]);
    let ([net_x, _, net_width, _], [x, y, width, height]) =
        (desk.frame(game.net), desk.frame(game.solid));
    assert!(net_x >= 0 && net_x + net_width < x && x + width <= 640 && y + height <= 480);
}
