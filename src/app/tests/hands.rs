use super::player::*;

/// In the usual view, the middle of the front face's top row.
const TOP_FRONT: Spot = Spot { face: Face::Front, position: 1 };

/// Presses a sticker of the solid and moves along its row by so many stickers, slowly.
fn pull(player: &mut Player, spot: Spot, stickers: f32) {
    let surface = player.surface(View::Solid, spot.face);
    let start = surface.middle(spot);
    player.move_to(WindowRole::Solid, start);
    player.press(1);
    for step in 1..=10u8 {
        player.wait(Duration::from_millis(50));
        let pulled = surface.across * (stickers * f32::from(step) / 10.0);
        player.move_to(WindowRole::Solid, start + pulled);
    }
}

#[test]
fn a_layer_follows_the_hand_and_settles_on_the_nearest_angle_or_one_turn() {
    for (stickers, turns) in [(0.2, ""), (0.4, "U'"), (-0.4, "U"), (3.5, "U'"), (5.5, "U2")] {
        let mut player = Player::new("3");
        pull(&mut player, TOP_FRONT, stickers);
        let tilt = player.model().hand.tilt(player.game()).unwrap();
        assert!((tilt.quarters + stickers / 3.0).abs() < 0.01 && player.turns().is_empty());
        player.release(1);
        assert_eq!(player.active().board().animation().tilt().unwrap().quarters, tilt.quarters);
        assert_eq!(player.turns(), turns, "{stickers}");
    }
}

#[test]
fn a_flick_turns_in_both_views_and_escape_cancels_a_drag() {
    for (view, window) in [(View::Solid, WindowRole::Solid), (View::Net, WindowRole::Net)] {
        let mut player = Player::new("3");
        let start = player.centre_of(view, TOP_FRONT);
        player.drag(window, start, start + Point::new(7.0, -1.0));
        assert_eq!(player.turns(), "U'");
        pull(&mut player, TOP_FRONT, 1.0);
        player.key(key::Escape);
        player.release(1);
        assert_eq!((player.turns().as_str(), &player.effects[..]), ("U'", &[][..]));
    }
}

#[test]
fn a_drag_that_ends_off_the_net_turns_in_its_direction() {
    let mut player = Player::new("3");
    player.point_at(Spot { face: Face::Down, position: 1 });
    player.press(1);
    player.wait(Duration::from_secs(1));
    player.move_to(WindowRole::Net, player.pointer.at + Point::new(400.0, 30.0));
    player.release(1);
    assert_eq!(player.turns(), "F'");
}

#[test]
fn ctrl_takes_the_whole_puzzle_and_shift_the_layers_out_to_the_nearer_face() {
    for (modifiers, row, turns) in
        [(CONTROL, 1, "y'"), (SHIFT, 1, "Uw'"), (SHIFT, 3, "Dw"), (SHIFT, 0, "U'")]
    {
        let mut player = Player::new("5");
        player.pointer.modifiers = Modifiers(modifiers);
        let spot = player.game().size().spot(Face::Front, row, 1);
        pull(&mut player, spot, 1.0);
        player.release(1);
        assert_eq!(player.turns(), turns);
    }
}

#[test]
fn a_locked_layer_does_not_follow() {
    let mut player = Player::with("3", |settings| settings.practice = false);
    pull(&mut player, TOP_FRONT, 1.0);
    assert_eq!(player.model().hand.tilt(player.game()), None);
    player.release(1);
    player.assert_says("Randomize to start");
    assert_eq!(player.turns(), "");
}

#[test]
fn the_wheel_over_the_background_zooms_until_a_sticker_of_the_largest_cube_is_easy_to_hit() {
    for (view, window, at) in [
        (View::Solid, WindowRole::Solid, Point::new(60.0, 120.0)),
        (View::Net, WindowRole::Net, Point::new(40.0, 40.0)),
    ] {
        let mut player = Player::new("100");
        player.move_to(window, at);
        (0..30).for_each(|_| player.click(4));
        let (surface, _) = crate::draw::view::pick(&player.surfaces(view), at).unwrap();
        assert!(surface.across.length() > 18.0, "{view:?}: {surface:?}");
        (0..40).for_each(|_| player.click(5));
        assert!(!player.model().viewport.is_zoomed() && player.turns().is_empty());
    }
}

#[test]
fn a_zoomed_view_is_panned_by_its_scrollbars_and_a_double_click_on_the_background_resets_it() {
    let mut player = Player::new("3");
    let before = player.centre_of(View::Solid, TOP_FRONT);
    player.keys("");
    player.choose(&["View", "Viewpoint", "Zoom in"]);
    let zoomed = player.centre_of(View::Solid, TOP_FRONT);
    let bar = player.place_of(&Control::Pan { view: View::Solid, is_upright: false });
    player.drag(WindowRole::Solid, bar.centre(), bar.centre() + Point::new(30.0, 0.0));
    assert!(player.centre_of(View::Solid, TOP_FRONT).x < zoomed.x - 30.0);
    player.move_to(WindowRole::Solid, Point::new(5.0, 90.0));
    player.double_click(1);
    assert_eq!(player.centre_of(View::Solid, TOP_FRONT), before);
}
