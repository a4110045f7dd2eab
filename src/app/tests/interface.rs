use std::path::PathBuf;

use itertools::iproduct;
use strum::VariantArray;

use super::player::*;
use crate::app::control::Region;
use crate::app::menus::{self, ItemKind, MenuItem};
use crate::draw::scene::{Damage, Frame};
use crate::draw::widgets::Behaviour;
use crate::input::{Layout, Theme};

/// The labels that lead to each command of some menus.
fn paths(items: Vec<MenuItem>) -> Vec<(Vec<String>, Command, bool)> {
    let of = |item: MenuItem| match item.kind {
        ItemKind::Command(command) => {
            vec![(vec![item.label], command, item.mark == menus::Mark::Dot)]
        }
        ItemKind::Submenu(inner) => {
            let mut paths = paths(inner);
            paths.iter_mut().for_each(|(path, ..)| path.insert(0, item.label.clone()));
            paths
        }
        ItemKind::Speed | ItemKind::Separator => Vec::new(),
    };
    items.into_iter().flat_map(of).collect()
}

/// A game in which nearly every command has something to do.
fn busy(size: &str) -> Player {
    let mut player = Player::instant(size);
    player.keys("zzh      u+");
    player.move_to(WindowRole::Solid, Point::new(5.0, 100.0));
    player.effects.clear();
    player
}

#[test]
fn every_menu_item_does_something_when_it_is_clicked() {
    let all = paths(menus::items(MenuId::All, busy("3").model()));
    assert!(all.len() > 50);
    for (path, command, _) in all.into_iter().filter(|(.., is_chosen)| !is_chosen) {
        let mut player = busy("3");
        if command == TutorCommand::Hint.into() {
            player.key(key::Escape);
        }
        let both = |player: &Player| WindowRole::ALL.map(|window| player.app.frame(window));
        let before = both(&player);
        player.choose(&path.iter().map(String::as_str).collect::<Vec<_>>());
        assert!(player.app.dispatcher.overlays().menu().is_none(), "{path:?} is greyed");
        player.move_to(WindowRole::Solid, Point::new(5.0, 100.0));
        let has_acted = !player.effects.is_empty() || !player.remembered().is_empty();
        assert!(both(&player) != before || has_acted, "{path:?} does nothing");
    }
}

#[test]
fn a_menu_is_worked_in_one_drag_and_the_pointer_slides_between_menus() {
    let mut player = Player::new("3");
    player.hover_over("Game");
    player.press(1);
    player.hover_over("Puzzle");
    player.hover_over("5×5×5");
    player.assert_says("Start on a solved puzzle");
    player.release(1);
    assert_eq!(player.game().size().sides(), [5; 3]);
}

#[test]
fn the_menus_work_by_keyboard_and_the_key_that_closes_one_does_nothing_else() {
    let mut player = Player::new("3");
    for symbol in [key::F10, key::Left, key::Left, key::w, key::Right, key::d, key::Return] {
        player.key(symbol);
    }
    assert_eq!(player.remembered(), ["theme: dark"]);
    assert_eq!(player.model().settings().theme, Theme::Dark);
    player.key(key::F10);
    player.key(key::Escape);
    assert!(player.top().is_none() && player.remembered().len() == 1);
}

#[test]
fn a_greyed_item_says_why_and_menus_show_the_keys_in_force() {
    let mut player = Player::with("3", |settings| {
        settings.bindings = settings.bindings_for(crate::input::KeyLayout::Speedcubing);
    });
    player.choose(&["Edit", "Undo"]);
    player.assert_says("There is nothing to undo.");
    player.hover_over("Game");
    player.assert_says("Alt+Z Randomize");
}

#[test]
fn a_menu_choice_is_remembered_once_and_a_key_is_not() {
    let mut player = Player::new("3");
    player.keys("v>");
    player.choose(&["View"]);
    let slider = player.place_of(&Control::Own(Part::Slider(0)));
    player.move_to(WindowRole::Solid, slider.centre());
    player.press(1);
    (1..20u8).for_each(|step| {
        player.move_to(WindowRole::Solid, slider.centre() - Point::new(9.0 * f32::from(step), 0.0))
    });
    player.release(1);
    assert_eq!(player.remembered(), ["delay: 50"]);
}

#[test]
fn without_menus_the_status_line_still_leads_to_them() {
    let mut player = Player::with("3", |settings| settings.menus = false);
    assert!(!player.says("Randomize"));
    player.click_on(&Control::Opener(MenuId::All));
    player.choose(&["View", "Window", "Menus and bars"]);
    player.assert_says("Randomize");
}

#[test]
fn a_page_takes_all_input_and_the_wheel_scrolls_it() {
    let mut player = Player::new("3");
    player.keys("z?");
    player.point_at(Spot { face: Face::Front, position: 4 });
    let top = player.text();
    (0..6).for_each(|_| player.click(5));
    assert!(player.text() != top && player.says("Keys and mouse"));
    player.key(key::KP_Down);
    player.key(key::Right);
    assert!(player.top().is_none() && player.game().count() == 0);
}

#[test]
fn right_click_randomizes_on_the_puzzle_only() {
    let mut player = Player::new("3");
    player.hover_over("Game");
    player.click(3);
    assert!(player.game().is_practice());
    player.move_to(WindowRole::Solid, Point::new(20.0, 200.0));
    player.click(3);
    assert!(!player.game().is_practice());
}

#[test]
fn the_size_dialog_works_by_slider_by_buttons_and_by_digits() {
    let mut player = Player::new("3");
    player.choose(&["Puzzle", "Other size…"]);
    player.keys("12");
    let height = player.place_of(&Control::Own(Part::Slider(1)));
    player.click_at(Point::new(height.right() as f32 - 1.0, height.centre().y));
    player.choose(&["+"]);
    player.assert_says("Size: 12×100×4");
    player.choose(&["Use this size"]);
    assert_eq!(player.game().size().sides(), [12, 100, 4]);
}

#[test]
fn saving_over_a_file_asks_first_and_says_where_it_went() {
    let mut player = Player::new("3");
    let path = PathBuf::from("/games/old.log");
    player.disk.contents().files.insert(path.clone(), b"old".to_vec());
    player.choose(&["Game", "Save as…", "old.log", "Save"]);
    assert_eq!(player.disk.contents().files[&path], b"old");
    player.choose(&["Replace it"]);
    assert!(player.disk.contents().files[&path].starts_with(b"sizex"));
    player.assert_says("Saved to /games/old.log.");
    assert!(player.top().is_none());
}

#[test]
fn tab_moves_through_a_dialog_and_a_name_is_made_safe() {
    let mut player = Player::new("3");
    player.choose(&["Records", "Player's name…"]);
    player.keys("Zoë");
    player.key(key::Tab);
    player.key(key::Tab);
    player.keys(" ");
    assert_eq!(player.remembered(), ["userName: Zoë"]);
}

#[test]
fn hovering_over_a_button_repaints_only_it_and_the_status_line() {
    let mut player = Player::new("20");
    player.move_to(WindowRole::Solid, Point::new(20.0, 200.0));
    let before = player.scene();
    player.app.take_staleness();
    player.move_to(WindowRole::Solid, Point::new(90.0, 300.0));
    assert!(!player.app.take_staleness());
    player.hover_over("Randomize");
    let mut damage = Damage::within(before.area);
    damage.add_changes(&before, &player.scene());
    let button =
        player.place_of(&Control::Send(GameCommand::Randomize.into(), Site::Toolbar)).inset(-2);
    assert!(damage.parts().iter().all(|part| button.span(*part) == button || part.y > 590));
}

#[test]
fn no_control_is_cut_off_or_overlaps_another_at_any_size() {
    let states = ["", "zh", "b", "t", "?", "l"].map(|keys| (keys, None));
    let dialogs = [Page::ChooseSize, Page::SaveAs, Page::ChooseName, Page::About, Page::KeptGames]
        .map(|command| ("", Some(command)));
    let sizes = [(300, 300), (400, 400), (650, 620), (320, 900), (1200, 320), (1920, 1080)];
    for ((keys, command), &layout) in iproduct!(states.into_iter().chain(dialogs), Layout::VARIANTS)
    {
        let mut player = Player::with("3", |settings| settings.layout = layout);
        player.keys(keys);
        command.iter().for_each(|command| player.run(command.clone()));
        for (width, height) in sizes {
            player.resize(width, height);
            let sheet = player.sheet(WindowRole::Solid);
            let shield =
                sheet.regions.iter().rposition(|r| r.control == Control::Own(Part::Outside));
            let controls = sheet.regions[shield.unwrap_or(0)..].iter().filter(|region| {
                matches!(
                    region.behaviour,
                    Behaviour::Button | Behaviour::Slider { .. } | Behaviour::Field(_)
                )
            });
            let context = format!("after {keys:?} {command:?} in {layout:?} at {width}x{height}");
            for region @ Region { control, rect, .. } in controls {
                assert!(rect.width >= 16 && rect.height >= 16, "{control:?} {context}: {rect:?}");
                assert_eq!(sheet.at(rect.centre()), Some(region), "{control:?} {context}");
            }
        }
    }
}

#[test]
fn a_frame_that_only_moves_the_solid_shows_what_a_whole_one_would() {
    for (layout, keys) in [(Layout::Two, "zs"), (Layout::One, "z  "), (Layout::Two, "ztR U // a\n")]
    {
        let mut player = Player::with("2", |settings| settings.layout = layout);
        player.keys(keys);
        let (mut shown, mut spared) = (WindowRole::ALL.map(|window| player.app.frame(window)), 0);
        for _ in 0..400 {
            player.wait(Duration::from_millis(17));
            let is_only_moving = player.app.is_only_moving();
            spared += usize::from(is_only_moving);
            for (window, shown) in WindowRole::ALL.into_iter().zip(&mut shown) {
                match player.app.moved_frame(window) {
                    _ if !is_only_moving => *shown = player.app.frame(window),
                    Frame::Moved(runs) => {
                        runs.into_iter().for_each(|(run, items)| shown.replace_run(run, items))
                    }
                    Frame::Whole(scene) => *shown = scene,
                }
                assert!(*shown == player.app.frame(window), "{keys:?} in {window:?}");
            }
        }
        assert!(spared > 300);
    }
}

#[test]
fn a_font_is_only_tried_until_it_is_accepted() {
    let mut player = Player::new("3");
    player.choose(&["View", "Text", "Font…", "Serif"]);
    player.key(key::Escape);
    assert_eq!(player.effects, ["Serif", ""].map(|name| Effect::LoadFont(name.to_owned())));
    assert!(player.remembered().is_empty());
    player.choose(&["View", "Text", "Font…", "Serif", "Use this font"]);
    assert_eq!(player.remembered(), ["font: Serif"]);
}
