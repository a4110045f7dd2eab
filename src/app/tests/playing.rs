use super::player::*;
use crate::app::play::{CELEBRATION, FRAME};

#[test]
fn the_mode_and_size_keys_give_the_originals_titles() {
    let mut player = Player::new("2x3x4");
    for (keys, title) in [
        ("", "2x3x4 @ (0/practice) - Welcome"),
        ("u>@s", "2x3x4 @ (0/practice) - Welcome"),
        ("d", "1x2x3 @ (0/practice) - "),
        ("ddd", "1x1x1 @ (0/practice) - "),
        ("p", "1x1x1 @ (0/NEVER noaccess) - Randomize to start"),
        ("z", "1x1x1 @ (0/NEVER noaccess) - "),
        ("IxyyfF", "3x4x2 @ (0/NEVER noaccess) - "),
        ("iii", "6x7x5 @ (0/NOT RECORDED) - "),
    ] {
        player.keys(keys);
        assert_eq!(player.title(), format!("2d: {title}"), "{keys}");
    }
    assert_eq!(player.effects, [Effect::CheckSound]);
}

#[test]
fn outside_practice_only_the_whole_puzzle_turns_before_a_randomize() {
    let mut player = Player::new("3");
    player.keys("po");
    player.twist(Face::Up, true);
    assert!(player.title().ends_with("(0/NEVER noaccess) - Randomize to start"));
    player.make(Move::twist(Size::STANDARD, Face::Up, true, true));
    assert_eq!(player.game().log().moves.len(), 1);
}

#[test]
fn solving_in_practice_resets_the_count_which_never_goes_below_zero() {
    let mut player = Player::new("3");
    player.twist(Face::Up, true);
    player.twist(Face::Up, false);
    assert!(player.title().ends_with("(0/practice) - "));
    player.keys("u");
    assert!(player.title().ends_with("(0/practice) - "));
}

#[test]
fn once_a_layer_has_turned_only_a_double_click_randomizes() {
    let mut player = Player::new("3");
    player.twist(Face::Up, true);
    player.keys("u");
    player.click(3);
    player.click(3);
    player.assert_says("Click twice");
    assert!(player.game().is_practice());
    player.double_click(3);
    assert!(!player.game().cube().is_solved());
}

#[test]
fn nothing_wakes_the_program_but_animation_and_a_running_clock() {
    let mut player = Player::new("3");
    player.twist(Face::Up, true);
    assert_eq!(player.app.next_tick_in(), Some(FRAME));
    player.wait(Duration::from_millis(201));
    assert_eq!(player.app.next_tick_in(), None);
    player.keys("z");
    assert_eq!(player.app.next_tick_in(), Some(Duration::from_secs(1)));
    player.twist(Face::Up, true);
    player.wait(Duration::from_millis(61_300));
    assert_eq!(player.app.next_tick_in(), Some(Duration::from_millis(700)));
    player.assert_says("1:01");
}

#[test]
fn a_painting_survives_escape_and_quitting() {
    let mut player = Player::new("3");
    player.keys("bg");
    player.click_sticker(Spot { face: Face::Up, position: 0 });
    player.key(key::Escape);
    player.key(key::BackSpace);
    player.assert_says("G 8 left");
    let kept = player.unfinished().pop().unwrap();
    assert_eq!(kept.start.stickers()[0].colour, Face::Right);
}

#[test]
fn a_wiped_game_keeps_its_clock_and_survives_a_run_of_stray_keys() {
    let mut player = Player::new("3");
    player.begin_attempt();
    player.wait(Duration::from_secs(5));
    let game = player.snapshot();
    player.keys(&format!("ciiop{}", "z".repeat(30)));
    player.wait(Duration::from_secs(100));
    for _ in 0..20 {
        player.key(key::BackSpace);
    }
    assert_eq!((player.snapshot(), player.game().aid()), (game, None));
    player.wait(Duration::from_secs(1));
    player.assert_says("0:06");
}

#[test]
fn a_game_wiped_just_before_quitting_is_kept_for_the_next_run() {
    let mut player = Player::new("3");
    player.twist(Face::Up, true);
    let game = player.snapshot();
    player.keys("zzp");
    assert_eq!(player.unfinished(), std::slice::from_ref(&game));
    player.twist(Face::Left, true);
    assert_eq!(player.unfinished(), [game, player.snapshot()]);
}

#[test]
fn solving_a_saved_copy_forfeits_the_game_that_it_was_saved_from() {
    let mut player = Player::new("2");
    player.keys("z");
    player.load(player.game().log());
    player.keys("h");
    player.key(key::BackSpace);
    assert_eq!(player.game().aid(), Some(Aid::Hint));
}

#[test]
fn solving_a_painted_copy_forfeits_the_game_that_it_was_painted_over() {
    let mut player = Player::new("2");
    player.begin_attempt();
    player.keys("b");
    player.choose(&["Give it up"]);
    player.keys("\nh");
    player.key(key::BackSpace);
    assert_eq!((player.game().count(), player.game().aid()), (1, Some(Aid::Painted)));
}

#[test]
fn neither_a_held_r_nor_an_unreadable_file_puts_a_game_out_of_reach() {
    let mut player = Player::new("3");
    player.twist(Face::Up, true);
    let log = player.game().log();
    player.twist(Face::Left, true);
    for _ in 0..50 {
        player.load(log.clone());
    }
    (0..20).for_each(|_| player.key(key::BackSpace));
    assert_eq!(player.game().count(), 2);
    let mut player = player.restarted();
    player.disk.contents().kept.last_mut().unwrap().bytes = b"{\"version\":2}".to_vec();
    player.key(key::BackSpace);
    player.assert_says("It is Later.");
    player.key(key::BackSpace);
    assert_eq!(player.game().count(), 1);
}

#[test]
fn painting_counts_colours_names_the_fault_and_can_be_cancelled() {
    let mut player = Player::new("3");
    player.keys("b");
    for (colour, face, position) in [("w", Face::Up, 7), ("1", Face::Front, 1)] {
        player.keys(colour);
        player.click_sticker(Spot { face, position });
    }
    player.assert_says("R 8 left Y 9 left W 8 left");
    player.keys("z\n");
    player.assert_says("flipped edge");
    assert_eq!(player.model().cx.status.marked().len(), 2);
    player.key(key::Escape);
    assert_eq!(player.game().cube(), &Cube::solved(Puzzle::plain(Size::STANDARD)));
    assert!(player.effects.is_empty());
}

#[test]
fn a_drag_in_paint_mode_paints_all_the_stickers_on_its_way() {
    let mut player = Player::new("3");
    player.keys("bg");
    player.point_at(Spot { face: Face::Left, position: 0 });
    player.press(1);
    player.point_at(Spot { face: Face::Front, position: 2 });
    player.assert_says("G 3 left");
}

#[test]
fn a_cancelled_painting_comes_back_as_one_after_a_new_game_and_after_a_restart() {
    let mut player = Player::new("3");
    player.keys("bg");
    player.click_sticker(Spot { face: Face::Up, position: 0 });
    player.key(key::Escape);
    player.keys("i");
    let mut next_run = player.killed();
    next_run.key(key::BackSpace);
    next_run.assert_says("G 8 left");
    player.key(key::BackSpace);
    player.assert_says("G 8 left");
}

#[test]
fn a_face_copied_turned_round_is_offered_the_right_way() {
    let mut player = Player::instant("3");
    player.keys("tR U F' L2 D B\nb");
    let cube = player.game().cube().clone();
    for (spot, sticker) in
        Size::STANDARD.spots_on(Face::Back).zip(cube.face(Face::Back).iter().rev())
    {
        player.keys(&(sticker.colour.index() + 1).to_string());
        player.click_sticker(spot);
    }
    player.choose(&["Done", "Mend"]);
    assert_eq!((player.game().start(), player.game().cube()), (&cube, &cube));
}

#[test]
fn a_game_that_came_from_disk_is_kept_though_another_was_begun() {
    let mut player = Player::new("3");
    player.twist(Face::Up, true);
    let mut next_run = player.restarted();
    next_run.key(key::BackSpace);
    next_run.keys("z");
    next_run.twist(Face::Left, true);
    let counts: Vec<_> = next_run.unfinished().iter().map(|game| game.practice).collect();
    assert_eq!(counts, [true, false]);
}

#[test]
fn a_wide_half_turn_is_still_one_undo_after_a_restart() {
    let mut player = Player::instant("4");
    player.keys("tRw2\n");
    let mut next_run = player.restarted();
    next_run.key(key::BackSpace);
    assert_eq!(next_run.game().count(), 4);
    next_run.keys("u");
    assert_eq!(next_run.game().count(), 0);
}

#[test]
fn typed_turns_of_a_locked_puzzle_are_refused_like_any_other() {
    let mut player = Player::with("3", |settings| settings.practice = false);
    player.keys("tR R'\n");
    player.watch();
    assert!(player.title().ends_with("(0/NEVER noaccess) - Randomize to start"));
    assert_eq!((player.turns().as_str(), &player.effects[..]), ("", &[][..]));
}

#[test]
fn a_win_is_celebrated_and_then_all_is_still() {
    let mut player = Player::new("1x1x2");
    player.keys("z");
    while !player.game().cube().is_solved() {
        player.twist(Face::Front, true);
    }
    player.wait(Duration::from_secs(1));
    player.assert_says("Solved! ");
    let celebrating = player.scene().items.len();
    player.wait(CELEBRATION);
    assert!(celebrating > player.scene().items.len());
    assert_eq!(player.app.next_tick_in(), None);
}
