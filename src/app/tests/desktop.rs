//! What comes from the desktop's other programs, and what goes to them.

use super::player::*;
use crate::input::{Layout, Setting, Theme};

#[test]
fn ctrl_c_copies_what_is_selected_at_the_prompt_and_otherwise_closes_it() {
    let mut player = Player::new("3");
    player.keys("tR U2");
    (0..2).for_each(|_| player.chord(key::Left, SHIFT));
    for symbol in [key::c, key::Insert] {
        player.chord(symbol, CONTROL);
        assert_eq!(player.effects.pop(), Some(Effect::Copy("U2".to_owned())));
        assert_eq!(player.model().activity, Activity::Typing);
    }
    player.key(key::End);
    player.chord(key::c, CONTROL);
    assert!(player.top().is_none() && player.effects.is_empty());
}

#[test]
fn shift_insert_pastes_the_clipboard_inside_and_outside_a_field() {
    let mut player = Player::new("3");
    player.chord(key::Insert, SHIFT);
    player.keys("t");
    player.chord(key::Insert, SHIFT);
    assert_eq!(player.effects, vec![Effect::Paste(Selection::Clipboard); 2]);
}

#[test]
fn dropped_text_goes_into_an_open_field_and_else_spoils_no_attempt() {
    let mut player = Player::instant("3");
    let drop = |player: &mut Player, text: &str| {
        player.input(Input::DroppedText(text.to_owned()));
        player.watch();
    };
    player.keys("tR ");
    drop(&mut player, "U");
    player.keys("\n");
    assert_eq!(player.turns(), "R U");

    player.keys("z");
    player.twist(Face::Front, true);
    let attempt = player.game().cube().clone();
    drop(&mut player, "Dear Sir");
    assert!(matches!(player.model().cx.status.message(), Some((status::Tone::Alert, _))));
    assert_eq!(player.game().cube(), &attempt);
    drop(&mut player, "L2");
    assert!(player.turns() == "L2" && player.game().is_practice());
    player.key(key::BackSpace);
    assert!(player.game().is_ranked() && player.game().cube() == &attempt);

    drop(&mut player, "superflip");
    assert!(player.game().start().is_solved() && !player.game().cube().is_solved());
}

#[test]
fn a_click_on_another_program_closes_a_menu_and_nothing_else() {
    let mut player = Player::new("3");
    player.keys("t");
    player.choose(&["View"]);
    assert!(player.app.is_menu_open());
    (0..2).for_each(|_| player.input(Input::Elsewhere));
    assert!(!player.app.is_menu_open() && player.model().activity == Activity::Typing);
}

#[test]
fn what_another_program_fails_to_do_is_told() {
    let mut player = Player::new("3");
    player.reply(Reply::NotIconified);
    player.assert_says("does not iconify");
    player.keys("t");
    player.reply(Reply::TextIsLate);
    player.assert_says("Waiting for the program");
    player.paste("R");
    assert!(!player.says("Waiting"));
}

#[test]
fn the_desktop_changes_the_look_without_making_a_choice_and_never_overrules_one() {
    let mut player = Player::new("3");
    player.reply(Reply::Crowded);
    player.reply(Reply::DesktopTheme(Theme::Dark));
    let look =
        |player: &Player| (player.model().settings().layout, player.model().settings().theme);
    assert_eq!(look(&player), (Layout::One, Theme::Dark));
    assert!(player.remembered().is_empty());
    player.run(Setting::Theme(Theme::Dark));
    player.reply(Reply::DesktopTheme(Theme::Light));
    assert_eq!(look(&player).1, Theme::Dark);
}
