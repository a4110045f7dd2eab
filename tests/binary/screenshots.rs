//! Takes the pictures in `docs/pictures`, for `make screenshots`.

use std::path::Path;

use x11rb::protocol::xproto::Window;
use xkeysym::key;

use crate::support::{Desk, Game, Home, Outcome, eventually, until};
use crate::welcome::MODERN_LOOK;

const WHY: (i16, i16) = (520, 567);

/// Saves a window once it has come to rest, and checks that it shows more than flat colours.
fn photograph(desk: &Desk, home: &Home, window: Window, name: &str) {
    let mut last = Vec::new();
    let pixels = eventually(|| {
        std::thread::sleep(std::time::Duration::from_millis(300));
        let earlier = std::mem::replace(&mut last, desk.pixels(window));
        if earlier == last { Ok(earlier) } else { Err("it still moves".to_owned()) }
    });
    assert!(pixels.iter().collect::<std::collections::HashSet<_>>().len() > 500);
    let [_, _, width, height] = desk.frame(window);
    let bytes: Vec<u8> =
        pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)).collect();
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures").join(name);
    let mut convert = home.program("convert");
    convert
        .args(["-size", &format!("{width}x{height}"), "-depth", "8", "rgb:-", "-strip"])
        .arg(file);
    assert_eq!(Outcome::of(&mut convert, &bytes).status, Some(0));
}

#[test]
#[ignore = "rewrites the pictures in docs/"]
fn the_pictures_in_the_docs_are_taken() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &[]);
    game.click_at(MODERN_LOOK);
    until("there is one window", || !desk.is_viewable(game.net));
    desk.point_at((0, 800));
    photograph(&desk, &home, game.solid, "game.png");
    drop(game);

    let home = Home::new();
    let game = Game::start(
        &desk,
        &home,
        &["-seed", "1", "-solver", "beginner", "-scheme", "western", "-delay", "0"],
    );
    (0..62).for_each(|_| desk.key(key::space));
    until("the arrow shows", || desk.pixels(game.solid).contains(&0x14161c));
    photograph(&desk, &home, game.solid, "lesson.png");
    game.click_at(WHY);
    desk.point_at((0, 800));
    photograph(&desk, &home, game.solid, "guide.png");
    game.choose("Puzzle", "Patterns");
    desk.point_at((0, 800));
    photograph(&desk, &home, game.solid, "patterns.png");
    drop(game);

    let home = Home::new();
    let options = |user| ["-size", "2", "-delay", "0", "-scheme", "western", "-userName", user];
    for user in ["guest", "games", "player"] {
        let game = Game::start(&desk, &home, &options(user));
        for row in game.randomize() {
            std::thread::sleep(std::time::Duration::from_millis(700));
            game.drag(row);
        }
        until("it is ranked", || home.output(&["ranking"]).contains(user));
    }
    let game = Game::start(&desk, &home, &options("player"));
    desk.key(key::l);
    photograph(&desk, &home, game.solid, "records.png");
}
