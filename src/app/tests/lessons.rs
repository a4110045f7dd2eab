use super::player::*;

#[test]
fn speed_keys_leave_the_solver_running_and_any_other_stops_it() {
    let mut player = Player::new("3");
    player.keys("zs>v@");
    player.key(key::Shift_L);
    assert!(player.active().board().is_playing());
    player.keys("c");
    assert!(!player.active().board().is_playing() && !player.game().cube().is_solved());
    player.keys("sq");
    assert!(player.effects.contains(&Effect::Quit));
}

#[test]
fn following_hints_by_hand_reaches_the_solved_cube_with_every_solver() {
    for (size, solver) in [
        ("3", Solver::Cubist),
        ("3", Solver::Beginner),
        ("3", Solver::Cfop),
        ("3", Solver::Gitelson),
        ("3", Solver::Tezel),
        ("4", Solver::Bowen),
        ("3", Solver::Short),
        ("2x3x3", Solver::Short),
    ] {
        let mut player = Player::with(size, |settings| settings.solver = Some(solver));
        player.keys("z");
        for made in 0.. {
            player.keys("h");
            let Some(hint) = player.hint() else { break };
            assert!(made < 2000, "{solver} goes round in circles");
            // One quarter of one layer at a time, with a slip early on.
            player.make(Move::making(player.game().size(), hint).next().unwrap());
            if made == 9 {
                player.twist(Face::Back, true);
            }
        }
        assert!(player.title().ends_with("No cheating amy!!"), "{solver}: {}", player.title());
    }
}

#[test]
fn a_lesson_shows_its_stage_and_steps_back_and_forth() {
    let mut player = Player::new("3");
    player.keys("zmmh");
    player.assert_says("Gitelson's layers");
    player.assert_says("1 of 7: top edges");
    player.assert_says("Goal Make a cross of white");
    let (start, first) = (player.text(), player.hint());
    player.keys("     uuuuu");
    assert_eq!((player.text(), player.hint()), (start, first));
    assert_eq!(player.game().cube(), player.game().start());
    player.key(key::Escape);
    assert!(player.hint().is_none() && !player.effects.contains(&Effect::Iconify));
}

#[test]
fn a_lesson_goes_on_where_it_was_after_a_slip_is_taken_back_or_it_is_reopened() {
    let mut player = Player::new("3");
    player.keys(&format!("zmm{}", " ".repeat(60)));
    let lesson = panel(&player);
    player.twist(Face::Left, true);
    player.twist(Face::Down, true);
    assert_ne!(panel(&player), lesson);
    player.keys("u");
    player.twist(Face::Left, false);
    assert_eq!(panel(&player), lesson);
    player.key(key::Escape);
    player.keys("x");
    player.key(key::BackSpace);
    player.keys("h");
    assert_eq!(panel(&player), lesson);
}

#[test]
fn a_method_that_does_not_fit_names_those_that_do() {
    let mut player = Player::with("4", |settings| settings.solver = Some(Solver::Tezel));
    player.keys("zs");
    let refusal = "Auto-solver: tezel does not solve 4x4x4; try short, bowen, wide, reduction";
    assert!(player.title().ends_with(refusal));
    assert_eq!(player.game().aid(), None);
}

#[test]
fn escape_closes_the_panel_of_a_stopped_solver() {
    let mut player = Player::new("3");
    player.keys("zsu");
    player.assert_says("Next move");
    player.key(key::Escape);
    player.assert_says("no record");
    assert!(player.effects.is_empty());
}

/// The words in the lesson's panel, which is laid out before the timeline.
fn panel(player: &Player) -> String {
    let (scene, area) = (player.scene(), player.side_panel());
    let inside = scene.items.iter().filter(|item| item.bounds.touches(area));
    let words = inside.filter_map(|item| match &item.shape {
        Shape::Text { run, .. } => Some(run.text.as_str()),
        _ => None,
    });
    words.collect()
}

#[test]
fn a_key_cancels_a_search() {
    let mut player = Player::new("3");
    player.is_slow = true;
    player.keys("zs");
    let (search, cube) = (player.effects.remove(0), player.game().cube().clone());
    let Effect::Start(ticket, _) = search else { panic!("{search:?}") };
    player.reply(Reply::Progress(ticket, 40));
    player.assert_says("Looking for a solution: 40%");
    player.keys("c");
    assert_eq!(player.effects, [Effect::Cancel(ticket)]);
    player.answer(search);
    player.wait(Duration::from_secs(1));
    assert_eq!((player.game().cube(), player.game().aid()), (&cube, None));
}

#[test]
fn the_late_answer_to_an_earlier_search_is_dropped_while_a_later_one_runs() {
    let mut player = Player::with("3", |settings| settings.solver = Some(Solver::Cubist));
    player.is_slow = true;
    player.keys("zh");
    let earlier = player.effects.remove(0);
    player.twist(Face::Left, true);
    let later = player.effects.pop().unwrap();
    player.answer(earlier);
    assert_eq!((player.hint(), player.game().aid()), (None, None));
    player.answer(later);
    player.keys("s");
    player.watch();
    assert!(player.game().cube().is_solved());
}

#[test]
fn a_sideways_scroll_leaves_the_solver_playing() {
    let mut player = Player::new("3");
    player.keys("zs");
    player.click(6);
    assert!(player.active().board().is_playing());
    player.click(1);
    assert!(!player.active().board().is_playing());
}

#[test]
fn the_marked_piece_is_followed_through_part_of_a_turn() {
    let mut player = Player::with("3", |settings| settings.solver = Some(Solver::Gitelson));
    player.keys("zh");
    let pieces = |player: &Player| player.active().focus().unwrap().pieces;
    let is_carried = |player: &Player| {
        let hint = player.hint().unwrap();
        hint.quarters() == 2
            && pieces(player).iter().any(|&spot| hint.carry(Size::STANDARD, spot) != spot)
    };
    while !is_carried(&player) {
        player.keys(" ");
    }
    let quarter = Move::making(Size::STANDARD, player.hint().unwrap()).next().unwrap();
    let carried = |spot| quarter.turn(Size::STANDARD).carry(Size::STANDARD, spot);
    let expected: Vec<Spot> = pieces(&player).into_iter().map(carried).collect();
    player.make(quarter);
    assert_eq!(pieces(&player), expected);
}

#[test]
fn help_that_would_end_a_record_attempt_is_asked_about_and_a_second_stray_key_declines() {
    for stray in ["h", " ", "t", "b"] {
        let mut player = Player::new("3");
        player.begin_attempt();
        player.keys(stray);
        player.assert_says("Give up the record attempt?");
        player.keys(" ");
        assert!(player.game().is_ranked() && player.top().is_none(), "{stray:?}");
    }
}

#[test]
fn the_solve_button_asks_in_a_record_attempt_but_the_originals_key_acts_at_once() {
    let mut player = Player::new("3");
    player.begin_attempt();
    player.click_on(&Control::Send(TutorCommand::Solve.into(), Site::Toolbar));
    player.choose(&["Keep playing"]);
    assert!(player.game().is_ranked());
    player.keys("s");
    assert_eq!(player.game().aid(), Some(Aid::Solver));
}

#[test]
fn lessons_and_painting_look_from_the_cubers_view_unless_a_view_was_chosen() {
    for (chosen, keys, view) in
        [(None, "z", 1), (None, "zh", 4), (None, "b", 4), (Some(1), "zh", 1), (None, "zhv", 0)]
    {
        let mut player = Player::with("3", |settings| settings.view = chosen);
        player.keys(keys);
        assert_eq!(player.model().viewport.view_number(), view, "{keys}");
    }
}

#[test]
fn painting_a_big_cube_selects_wide_for_that_game_unless_a_solver_was_chosen() {
    for (chosen, painted) in [(None, Solver::Wide), (Some(Solver::Bowen), Solver::Bowen)] {
        let mut player = Player::with("4", |settings| settings.solver = chosen);
        player.keys("zb\n");
        assert_eq!(player.active().tutor().solver(), painted);
        player.keys("z");
        assert_eq!(player.active().tutor().solver(), chosen.unwrap_or(Solver::Short));
    }
}

#[test]
fn a_remembered_solver_gives_way_in_a_mode_that_it_does_not_solve() {
    let mut player = Player::with("4", |settings| {
        (settings.solver, settings.solver_is_remembered) = (Some(Solver::Wide), true);
    });
    assert_eq!(player.active().tutor().solver(), Solver::Wide);
    player.keys("o");
    assert_eq!(player.active().tutor().solver(), Solver::Short);
}
