//! Takes the pictures in `docs/pictures`, for `make screenshots`.

use std::path::Path;
use std::time::Duration;

use xkeysym::key;

use crate::support::{Desk, Game, Home, Outcome, until};

/// Saves both windows side by side, and checks that each shows a puzzle.
fn photograph(game: &Game, name: &str) {
    let [net, solid] = [game.net, game.solid].map(|window| game.desk.pixels(window));
    assert!(net.contains(&0x0000ff) && solid.contains(&0x0000ff));
    let rows = net
        .chunks(300)
        .zip(solid.chunks(400))
        .flat_map(|(left, right)| [left, &[0xffffff; 12], right].concat());
    let bytes: Vec<u8> = rows.flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)).collect();
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/pictures").join(name);
    let mut convert = game.home.program("convert");
    convert.args(["-size", "712x400", "-depth", "8", "rgb:-", "-strip"]).arg(file);
    assert_eq!(Outcome::of(&mut convert, &bytes).status, Some(0));
}

#[test]
#[ignore = "rewrites the pictures in docs/"]
fn the_pictures_in_the_docs_are_taken() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-seed", "1974", "-delay", "200"]);
    game.drag([2, 0, 3, 0]);
    // A good third of the way through the turn.
    std::thread::sleep(Duration::from_millis(1600));
    photograph(&game, "game.png");
    drop(game);

    let game = Game::start(&desk, &home, &["-seed", "1", "-solver", "gitelson", "-delay", "0"]);
    (0..38).for_each(|_| desk.key(key::space));
    until("the arrow shows", || desk.pixels(game.solid).contains(&0x14161c));
    photograph(&game, "lesson.png");
}
