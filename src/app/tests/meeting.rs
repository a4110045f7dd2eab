//! The first minute: the welcome panel, the menus, the result card and turning the whole cube.

use super::player::*;
use crate::app::menus::{self, ItemKind};
use crate::input::{Copied, KeyLayout, Layout, ShareCommand, ViewCommand};

const GREETING: &str = "Welcome to xrubik";

fn welcomed() -> Player {
    let mut player = Player::instant("3");
    player.app.welcome(false);
    player
}

fn look_round(player: &mut Player, quarters: f32) {
    let area = player.place_of(&Control::Puzzle(View::Solid));
    let pixels = quarters * std::f32::consts::FRAC_PI_2 / 4.0 * area.height as f32;
    player.drag(WindowRole::Solid, Point::new(10.0, 90.0), Point::new(10.0 + pixels, 90.0));
}

#[test]
fn the_welcome_takes_no_key_or_drag_and_goes_at_the_first_turn_or_new_game() {
    let mut player = welcomed();
    player.keys("v>vvv");
    player.key(key::Escape);
    assert_eq!(player.effects, [Effect::Iconify]);
    let start = player.centre_of(View::Solid, Spot { face: Face::Front, position: 1 });
    player.move_to(WindowRole::Solid, start);
    player.press(1);
    player.move_to(WindowRole::Solid, start + Point::new(20.0, -10.0));
    player.assert_says(GREETING);
    player.release(1);
    assert!(player.turns() == "U'" && !player.says(GREETING));
    for keys in ["tR\n", "z", "i"] {
        player.choose(&["Help", "Welcome"]);
        player.assert_says(GREETING);
        player.keys(keys);
        assert!(!player.says(GREETING), "{keys:?}");
    }
}

#[test]
fn each_offer_of_the_welcome_leads_somewhere_else() {
    let mut seen = std::collections::BTreeSet::new();
    for offer in ["Play", "Learn to solve it", "Solve a real cube", "Compete"] {
        let mut player = welcomed();
        assert!(!player.says("Go on"));
        player.choose(&[offer]);
        assert!(!player.says(GREETING) && seen.insert(player.text()), "{offer}");
    }
}

#[test]
fn the_welcome_goes_on_with_the_game_that_was_left() {
    let mut player = Player::new("3");
    player.begin_attempt();
    let mut next = player.restarted();
    next.choose(&["Help", "Welcome", "Go on"]);
    assert_eq!(next.game().cube(), player.game().cube());
}

#[test]
fn a_look_is_chosen_and_the_welcome_turned_off_in_one_click_each() {
    let mut player = welcomed();
    let before = player.scene();
    player.choose(&["Modern look"]);
    assert_eq!(player.effects, [Effect::Arrange(Layout::One)]);
    assert_eq!(player.remembered(), ["layout: one", "theme: dark", "scheme: western", "view: 4"]);
    player.choose(&["Original look"]);
    player.move_to(WindowRole::Net, Point::default());
    assert!(player.scene() == before);
    player.choose(&["Show this at the start"]);
    assert_eq!(player.remembered().last().unwrap(), "welcome: false");
}

#[test]
fn on_a_small_screen_no_menu_scrolls_and_all_of_the_welcome_is_in_view() {
    let mut player = Player::new("3");
    player.resize(440, 440);
    player.app.welcome(true);
    for words in ["Go on", "Compete", "Modern look", "Show this at the start"] {
        player.assert_says(words);
    }
    let scrolls = |player: &Player| {
        let is_bar = |region: &control::Region| {
            matches!(region.behaviour, crate::draw::widgets::Behaviour::Scrollbar { .. })
        };
        player.sheet(WindowRole::Solid).regions.iter().any(is_bar)
    };
    for (index, title) in menus::TITLES.into_iter().enumerate() {
        player.choose(&[title]);
        assert!(!scrolls(&player), "{title}");
        let items = menus::items(MenuId::Bar(index), player.model());
        for item in items.iter().filter(|item| matches!(item.kind, ItemKind::Submenu(_))) {
            player.choose(&[&item.label]);
            assert!(!scrolls(&player), "{}", item.label);
            player.key(key::Escape);
        }
        player.key(key::Escape);
    }
}

#[test]
fn what_does_not_suit_the_size_changes_it() {
    let cases: [(&str, &[&str], usize); 4] = [
        ("3", &["Learn", "Lesson", Solver::Bowen.title()], 4),
        ("2x3x2", &["Learn", "Lesson", Solver::Beginner.title()], 3),
        ("1", &["Game", "Easy game", "2 turns"], 3),
        ("1", &["Puzzle", "Patterns…", "Checkerboard"], 3),
    ];
    for (size, path, side) in cases {
        let mut player = Player::instant(size);
        player.choose(path);
        assert_eq!(player.game().size().cube_side(), Some(side), "{path:?}");
        assert!(!player.game().cube().is_solved(), "{path:?}");
    }
}

#[test]
fn a_link_is_offered_only_for_a_size_that_has_one() {
    let refusal =
        |size| Player::new(size).model().refusal(&ShareCommand::Copy(Copied::Link).into());
    assert_eq!(refusal("17"), None);
    assert_eq!(refusal("18").unwrap(), "Only cubes have links, up to 17 a side.");
}

#[test]
fn an_easy_game_is_counted_in_turns_and_its_card_stays_to_offer_the_next() {
    let mut player = Player::new("3");
    player.run(GameCommand::Shuffle(1));
    Move::making(player.game().size(), player.solving_turn()).for_each(|made| player.make(made));
    assert!(player.scene().words().contains(&"1 turn") && !player.says("0 moves"));
    player.assert_says("step 1 / 1");
    player.make_moves("x' R");
    player.keys("v");
    player.assert_says("Solved in 1 turn.");
    player.choose(&["Next level: 2 turns"]);
    assert_eq!(player.game().par().map(|par| par.turns), Some(2));
    assert!(!player.says("Solved"));
}

#[test]
fn a_result_stays_through_any_key_and_takes_what_is_heard_later() {
    let mut player = Player::instant("2");
    player.keys("zs");
    player.watch();
    player.make_moves("x'");
    player.twist(Face::Up, true);
    player.reply(Reply::Judged { is_record: true, trouble: None });
    player.assert_says("Solved!");
    player.assert_says("A new record!");
    player.choose(&["Play again"]);
    assert!(player.game().is_ranked() && player.model().cx.status.result().is_none());
}

#[test]
fn the_status_line_forgets_an_easy_game_while_a_cube_is_painted() {
    let mut player = Player::new("3");
    player.run(GameCommand::Shuffle(3));
    player.assert_says("It takes 3 turns.");
    player.run(GameCommand::Paint);
    assert!(!player.says("It takes"), "{}", player.text());
}

#[test]
fn an_escape_too_many_does_nothing() {
    let mut player = Player::new("3");
    player.keys("?");
    (0..3).for_each(|_| player.key(key::Escape));
    assert!(player.top().is_none() && player.effects.is_empty());
    player.wait(Duration::from_secs(2));
    player.key(key::Escape);
    assert_eq!(player.effects, [Effect::Iconify]);
}

#[test]
fn cubers_keys_turn_the_layers_as_they_are_seen() {
    for (size, quarters, keys, turns) in [
        ("3", 0.0, "1290i", "S' E E' S R"),
        ("3", 2.0, "ihj", "L B U"),
        ("3", 1.1, "ih", "F L"),
        ("3x3x2", 1.0, "i", "F"),
    ] {
        let mut player = Player::with(size, |settings| {
            settings.keys = KeyLayout::Speedcubing;
            settings.bindings = settings.bindings_for(settings.keys);
        });
        look_round(&mut player, quarters);
        player.keys(keys);
        assert_eq!(player.turns(), turns);
    }
}

/// The buttons that turn the whole puzzle.
fn arrows(player: &Player) -> Vec<Rect> {
    let regions = player.sheet(WindowRole::Solid).regions.into_iter();
    let arrows = regions.filter(|one| matches!(one.control, Control::Send(Command::Hand(_), _)));
    arrows.map(|region| region.rect).collect()
}

#[test]
fn each_arrow_rolls_the_near_corner_its_own_way_from_any_view() {
    for (view, quarters) in [(0, 0.0), (1, 0.0), (2, 0.0), (3, 0.0), (4, 1.0), (4, 2.0)] {
        let mut player = Player::instant("3");
        player.run(ViewCommand::LookFrom(view));
        look_round(&mut player, quarters);
        let (arrows, size) = (arrows(&player), player.game().size());
        assert_eq!(arrows.len(), 6);
        let middle = arrows.iter().fold(arrows[0], |all, one| all.span(*one)).centre();
        let large = player.surfaces(View::Solid)[..3].to_vec();
        let shown = |face| large.iter().find(|one| one.face == face).map(|one| one.centre());
        for arrow in arrows {
            player.click_at(arrow.centre());
            let turn = player.game().timeline().made().last().unwrap().timed.turn;
            let moved = |face| Some(shown(turn.carry_face(face))? - shown(face)?);
            let way = Face::ALL.into_iter().filter_map(moved).find(|by| by.length() > 1.0).unwrap();
            let aim = arrow.centre() - middle;
            assert!(turn.is_rotation(size) && way.dot(aim) > 0.95 * way.length() * aim.length());
        }
    }
}

#[test]
fn the_arrows_turn_any_block_and_a_locked_one() {
    let mut player = Player::with("2x3x4", |settings| settings.practice = false);
    for arrow in arrows(&player) {
        player.click_at(arrow.centre());
    }
    assert_eq!((player.game().timeline().cursor(), player.game().count()), (6, 0));
}

#[test]
fn the_lit_arrow_makes_a_lessons_rotation() {
    let mut player = Player::instant("3");
    player.run(GameCommand::Lesson(Solver::Beginner));
    let (size, mut clicks) = (player.game().size(), 0);
    while let Some(turn) = player.hint().filter(|_| clicks < 4) {
        if !turn.is_rotation(size) {
            player.run(TutorCommand::Step);
            continue;
        }
        let (scene, accent) = (player.scene(), player.model().look().skin.accent);
        let is_lit = |arrow: &Rect| {
            scene.items.iter().any(|item| {
                matches!(item.shape, Shape::Polygon(colour, _) if colour == accent)
                    && arrow.contains(item.bounds.centre())
            })
        };
        let lit: Vec<Rect> = arrows(&player).into_iter().filter(is_lit).collect();
        assert_eq!(lit.len(), 1);
        player.click_at(lit[0].centre());
        player.move_to(WindowRole::Net, Point::default());
        assert!(player.active().tutor().slip().is_none());
        clicks += 1;
    }
    assert_eq!(clicks, 4);
}

#[test]
fn a_lesson_begins_with_the_white_of_colours_just_chosen() {
    let mut player = Player::instant("3");
    player.choose(&["View", "Colours", "Today's cubes"]);
    player.run(GameCommand::Lesson(Solver::Beginner));
    while player.active().focus().unwrap().place.stage_index == 0 {
        player.run(TutorCommand::Step);
    }
    let (cube, white) = (player.game().cube(), Face::Up);
    let colour = |face, position| cube.sticker(Spot { face, position }).colour;
    let is_cross = |face| [1, 3, 4, 5, 7].into_iter().all(|at| colour(face, at) == white);
    assert!(Face::ALL.into_iter().any(is_cross));
}
