//! Names in scripts that run from right to left.

use xkeysym::key;

use crate::support::window::RAISED;
use crate::support::{Desk, Game, Home, until};

#[test]
fn a_hebrew_name_is_edited_where_the_pointer_and_the_arrows_point() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-userName", "שרה"]);
    game.choose("Records", "Name");
    game.await_colour(game.place(game.solid, (460, 240)), RAISED);
    // The name stands at the right, so the empty part of the field lies past its end.
    game.click_at((325, 315));
    desk.type_text("1");
    desk.key(key::Right);
    desk.key(key::Right);
    desk.type_text("2");
    desk.key(key::Home);
    desk.key(key::Left);
    desk.type_text("3\n");
    let choices = || home.read(".config/xrubik/Rubik");
    until("the name is kept", || choices().contains("userName"));
    assert!(choices().contains("userName: ש3ר2ה1"), "{}", choices());
}
