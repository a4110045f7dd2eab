//! Courses, and what is remembered of them.

use itertools::iproduct;

use super::player::*;
use crate::app::chrome::turn_words::instruction;
use crate::app::play::{Study, StudyAdvice};
use crate::course::{Assignment, Course, CoursePlace, Phase, Topic, chapter_names};
use crate::input::{Layout, Setting, Start, TimelineCommand};
use crate::notation::{self, Dialect};
use crate::solver::capitalised;

fn newcomer() -> Player {
    Player::instant("5x4x2")
}

fn study(player: &Player) -> &Study {
    player.active().kind().study().unwrap()
}

fn turn(player: &mut Player, turn: Turn) {
    player.make_moves(&notation::write(&[turn], player.game().size()));
}

fn chapter_named(method: Solver, name: &str) -> usize {
    chapter_names(method).iter().position(|&own| own == name).unwrap()
}

fn skip_to(player: &mut Player, method: Solver, name: &str, phase: Phase) {
    let chapter = chapter_named(method, name);
    player.run(Start::Course(CoursePlace { method, chapter, phase: Some(phase) }));
}

fn newcomer_at(method: Solver, name: &str, phase: Phase) -> Player {
    let mut player = newcomer();
    skip_to(&mut player, method, name, phase);
    player
}

fn blunder(player: &mut Player, random: &mut Random) {
    let asked = player.hint().map(Turn::axis);
    let mut wrong: Vec<Turn> = Turn::all_single(player.game().size()).collect();
    wrong.retain(|turn| Some(turn.axis()) != asked);
    turn(player, wrong[random.below(wrong.len())]);
}

/// By the button, whose label may name a stage.
fn plan_again(player: &mut Player) {
    player.click_on(&Control::Send(TutorCommand::Hint.into(), Site::Panel));
}

/// Follows the arrow for as long as there is one, and now and then slips.
fn follow(player: &mut Player, random: &mut Random) {
    while let Some(hint) = player.hint() {
        if random.below(25) > 0 {
            turn(player, hint);
            continue;
        }
        blunder(player, random);
        if !study(player).is_met() {
            match random.below(6) {
                0 => plan_again(player),
                _ => player.choose(&["Take it back"]),
            }
        }
    }
}

/// Goes wrong, and then takes every degree of help.
fn fumble(player: &mut Player, random: &mut Random) {
    blunder(player, random);
    if study(player).stage().is_some() && !study(player).is_met() {
        player.choose(&["Piece"]);
        if let Some(StudyAdvice::Astray(_)) = study(player).advice() {
            player.choose(&["Go back"]);
        }
        player.choose(&["Case"]);
    }
    for asked in 0.. {
        if study(player).is_met() {
            break;
        }
        assert!(asked < 300, "{:?} goes round in circles", study(player).place());
        player.run(TutorCommand::WhichMove);
        assert!(player.hint().is_some(), "help led astray in {:?}", study(player).place());
        follow(player, random);
    }
}

/// With no help from the window.
fn solve_alone(player: &mut Player) {
    let (syllabus, cube) = (study(player).course().syllabus, player.game().cube());
    for next in solve_from(syllabus.solver, cube, Some(syllabus.first)).turns() {
        if !study(player).is_met() {
            turn(player, next);
        }
    }
}

/// Until the course leads to another. One test in so many is fumbled, and then done again.
fn take_course(player: &mut Player, method: Solver, seed: u64, fumbles: usize) {
    let random = &mut Random::from_seed(seed);
    player.run(GameCommand::Course(method));
    loop {
        let phase = study(player).phase();
        if phase == Phase::Watch {
            player.choose(&["Watch"]);
            player.watch();
        } else if phase == Phase::Follow {
            follow(player, random);
        } else if phase.is_test() {
            if random.below(fumbles) == 0 {
                fumble(player, random);
                player.choose(&["Another"]);
            }
            solve_alone(player);
        }
        let (study, text) = (study(player), player.text());
        assert_eq!(study.is_met(), phase.is_test() || study.is_led(), "{:?}", study.place());
        assert!(!text.contains(['{', '…']) && !text.contains("first colour"), "{text}");
        if study.chapter().topic == Topic::WholeSolves && phase == Phase::Alone {
            break;
        }
        player.choose(&["Next"]);
    }
    player.assert_says("You solved the cube alone!");
    let next = player.restarted();
    let progress = next.model().cx.progress();
    for name in chapter_names(method) {
        assert!(progress.is_finished(method, name), "{method} {name}");
    }
    assert_eq!(progress.method_ahead(), method.next_method().unwrap_or(method));
}

#[test]
fn a_learner_who_makes_mistakes_is_led_to_solve_alone_and_on_to_the_next_method() {
    let mut player = newcomer();
    take_course(&mut player, Solver::Beginner, 1, 3);
    player.choose(&["Next"]);
    assert_eq!(study(&player).place().method, Solver::Twolook);
    assert_eq!(study(&player).chapter().name, "cross");
}

#[test]
#[ignore = "a sweep"]
fn a_learner_who_makes_mistakes_finishes_every_course() {
    for (seed, method) in (0..).zip(Solver::methods()) {
        take_course(&mut newcomer(), method, seed, 1);
    }
}

#[test]
fn help_comes_in_degrees_ends_with_its_algorithm_and_leaves_the_chapter_open() {
    let mut player = newcomer_at(Solver::Beginner, "middle edges", Phase::Alone);
    assert!(study(&player).marked(player.game()).is_empty());
    player.choose(&["Piece"]);
    assert_eq!(study(&player).marked(player.game()).len(), 2);
    assert!(player.game().timeline().ahead().is_empty() && !player.says("U′"));
    player.choose(&["Case"]);
    player.assert_says("U′");
    assert_eq!(player.hint(), None);
    player.choose(&["Move"]);
    assert!((8..=10).contains(&player.game().timeline().ahead().len()));
    player.run(TimelineCommand::Seek(usize::MAX));
    assert!(!player.active().tutor().has_lesson());
    solve_alone(&mut player);
    player.assert_says("Done, with help.");
    assert!(!player.model().cx.progress().is_finished(Solver::Beginner, "middle edges"));
}

#[test]
fn a_course_goes_on_at_the_very_position_and_only_for_its_player() {
    let mut player = newcomer_at(Solver::Reduction, "edges", Phase::Alone);
    player.make_moves("U 2U' R");
    let mut next = player.restarted();
    assert_eq!(next.model().next_chapter(), "Big cubes: edges");
    next.run(GameCommand::Learn);
    assert_eq!(study(&next).place(), study(&player).place());
    assert_eq!(next.game().cube(), player.game().cube());
    next.run(Setting::UserName("bob".to_owned()));
    assert_eq!(next.model().next_chapter(), "Layer by layer: pieces and turns");
}

#[test]
fn any_chapter_can_be_skipped_to_from_the_page_of_courses() {
    let mut player = newcomer();
    choose_chapter(&mut player, "5. Last cross");
    assert!(player.top().is_none() && study(&player).chapter().name == "last cross");
    player.assert_says("all four show blue on top");
}

#[test]
fn a_case_that_was_missed_comes_back_in_the_next_run() {
    let mut player = Player::with("3", |settings| settings.solver = Some(Solver::Cfop));
    let drill = GameCommand::Drill(chapter_named(Solver::Cfop, "OLL"));
    player.run(drill.clone());
    player.choose(&["Skip"]);
    let mut next = player.killed();
    // Or chance would deal as it did in the first run.
    next.keys("z");
    next.run(drill);
    (0..2).for_each(|_| next.choose(&["Skip"]));
    let results = next.model().cx.progress().results(Solver::Cfop, "OLL");
    assert_eq!((results.len(), &results[2].case), (3, &results[0].case));
}

#[test]
fn hints_are_in_the_method_being_learnt_and_solve_stays_cubist() {
    for (course, hinted) in [(None, Solver::Beginner), (Some(Solver::Tezel), Solver::Tezel)] {
        let mut player = Player::new("3");
        course.into_iter().for_each(|method| player.run(GameCommand::Course(method)));
        let mut player = player.restarted();
        player.keys("zh");
        assert_eq!(player.active().focus().unwrap().plan.solver, hinted);
        player.keys("s");
        assert_eq!(player.active().focus().unwrap().plan.solver, Solver::Cubist);
    }
}

/// What the lesson shows, and how many turns are made and to come.
fn lesson(player: &Player) -> (String, Option<Turn>, usize, usize) {
    let (why, timeline) =
        (&player.active().focus().unwrap().place.step.why, player.game().timeline());
    (why.clone(), player.hint(), timeline.cursor(), timeline.ahead().len())
}

#[test]
fn a_lesson_is_at_the_same_move_after_quitting_and_after_practising() {
    let mut player = Player::new("3");
    player.run(GameCommand::Shuffle(1));
    player.make_moves("R U F2 D L' B U2 R' F D");
    player.run(GameCommand::Lesson(Solver::Cfop));
    player.keys(&" ".repeat(20));
    let left = lesson(&player);
    for _ in 0..2 {
        player = player.restarted();
        player.run(GameCommand::Restore);
        assert_eq!(lesson(&player), left);
        player.keys("uuu   ");
        assert_eq!(lesson(&player), left);
    }
    player.choose(&["Practise", "Skip", "Back to the lesson"]);
    assert_eq!(lesson(&player), left);
}

#[test]
fn a_lesson_ends_with_a_panel_on_which_another_click_does_nothing() {
    let mut player = Player::instant("2");
    player.keys("zh");
    let next = player.place_of(&Control::Send(TutorCommand::Step.into(), Site::Panel));
    player.run(TimelineCommand::Seek(player.game().timeline().entries().len() - 1));
    player.move_to(WindowRole::Solid, Point::new(next.x as f32 + 5.0, next.centre().y));
    (0..3).for_each(|_| player.click(1));
    assert!(player.game().cube().is_solved());
    player.assert_says("The cube is solved.");
}

#[test]
fn only_a_slip_within_an_algorithm_is_called_halfway() {
    let mut player = Player::instant("3");
    player.keys("zh");
    for is_midway in [false, true] {
        while (player.active().focus().unwrap().place.index > 0) != is_midway {
            player.keys(" ");
        }
        blunder(&mut player, &mut Random::from_seed(1));
        assert_eq!(player.says("Halfway"), is_midway);
        player.choose(&["Take it back"]);
    }
}

#[test]
fn a_lesson_comes_back_with_its_game_only_if_it_was_open() {
    let close: fn(&mut Player) = |player| player.key(key::Escape);
    let slip: fn(&mut Player) = |player| blunder(player, &mut Random::from_seed(1));
    let reopen: fn(&mut Player) = |player| {
        player.key(key::Escape);
        player.keys("h");
    };
    for (last, is_open) in [(close, false), (slip, true), (reopen, true)] {
        let mut player = Player::instant("3");
        player.keys("zh   ");
        last(&mut player);
        let mut next = player.killed();
        next.run(GameCommand::Restore);
        assert_eq!(next.game().cube(), player.game().cube());
        assert_eq!(next.active().tutor().has_lesson(), is_open);
    }
}

#[test]
fn at_a_goal_the_large_cube_is_the_one_in_the_picture() {
    for method in Solver::methods() {
        let course = Course::new(method, None.into()).unwrap();
        for (stage, outline) in course.stages.iter().enumerate() {
            let (topic, random) = (Topic::Stage(stage), &mut Random::from_seed(1));
            let dealt = Assignment::deal(&course, (topic, Phase::Goal), None, random);
            let (cube, goal) = (dealt.unwrap().start, &outline.goal);
            let is_alike = |&spot: &Spot| goal.colour(spot) == Some(cube.sticker(spot).colour);
            assert!(goal.shown.iter().all(is_alike), "{method} {}", outline.name);
            assert!(course.syllabus.is_met(stage, &cube), "{method} {}", outline.name);
            assert!(stage > 1 || !cube.is_solved(), "{method} {}", outline.name);
        }
    }
}

#[test]
fn a_goal_page_has_the_cards_that_its_tips_speak_of() {
    let mut player = newcomer();
    player.resize(3200, 3000);
    skip_to(&mut player, Solver::Gitelson, "twist last corners", Phase::Goal);
    for case in &study(&player).course().stages[4].cases {
        player.assert_says(&capitalised(case.name));
    }
}

#[test]
fn the_moves_in_a_tip_are_in_the_players_notation_and_on_one_line() {
    for dialect in [Dialect::Wca, Dialect::Ddn] {
        let mut player = Player::with("3", |settings| settings.notation = dialect);
        player.resize(1600, 1200);
        skip_to(&mut player, Solver::Beginner, "first cross", Phase::Goal);
        let turns = notation::wca("D R F' R'", Size::STANDARD);
        let moves: Vec<String> = turns.into_iter().map(|one| player.model().spell(one)).collect();
        player.assert_says(&format!("{} does.", moves.join("\u{a0}")));
    }
}

#[test]
fn after_corner_parity_the_cards_and_the_clue_are_those_for_ordering_the_cross() {
    let mut player = newcomer_at(Solver::Reduction, "corner parity", Phase::Recall);
    // This upsets the cross too, but leaves the parity.
    player.make_moves("U");
    player.assert_says("One swap out");
    player.make_moves("U' 2R2 U2 2R2 Uw2 2R2 2U2 U y");
    player.assert_says("Once more: order last cross");
    player.assert_says("Neighbours match");
    player.choose(&["Case"]);
    player.assert_says("Opposites match");
    solve_alone(&mut player);
    player.assert_says("Done, with help.");
}

#[test]
fn a_clue_for_a_step_without_a_card_gives_the_algorithm() {
    let mut player = newcomer_at(Solver::Cfop, "cross", Phase::Alone);
    player.choose(&["Case"]);
    let Some(StudyAdvice::Case(clue)) = study(&player).advice() else { panic!("no clue") };
    assert_eq!(clue.step.case, None);
    let turns: Vec<String> = clue.step.turns.iter().map(|&one| player.model().spell(one)).collect();
    player.assert_says(&format!("By sight {}", turns.join(" ")));
}

/// Each twist is whole, but the lower layers are apart until the last.
fn between_two_twists(player: &mut Player) {
    while !study(player).is_met() && player.game().timeline().cursor() < 8 {
        player.run(TutorCommand::WhichMove);
        player.run(TimelineCommand::Seek(usize::MAX));
    }
}

#[test]
fn a_new_plan_that_must_build_a_finished_stage_again_says_so_on_its_button() {
    let mut player = newcomer_at(Solver::Beginner, "twist last corners", Phase::Recall);
    player.make_moves("F");
    player.choose(&["Piece"]);
    player.assert_says("Plan again Go back");
    player.choose(&["Go back"]);
    between_two_twists(&mut player);
    player.choose(&["Move"]);
    blunder(&mut player, &mut Random::from_seed(1));
    player.assert_says("Restart at first cross");
    player.choose(&["Take it back"]);
    player.run(TutorCommand::CloseLesson);
    player.make_moves("R' D' R U'");
    player.choose(&["Piece", "Restart at first cross"]);
    player.run(TutorCommand::CloseLesson);
    player.assert_says("Once more: first cross");
}

#[test]
fn a_new_plan_outlasts_a_slip_on_its_first_turn() {
    let mut player = newcomer_at(Solver::Beginner, "last cross", Phase::Alone);
    player.make_moves("R F D L B");
    player.choose(&["Piece"]);
    plan_again(&mut player);
    let start = study(&player).foothold().cursor;
    blunder(&mut player, &mut Random::from_seed(1));
    player.choose(&["Take it back"]);
    assert_eq!((start, study(&player).foothold().cursor), (5, 5));
}

#[test]
fn help_goes_on_after_an_algorithm_that_passes_through_its_goal() {
    let mut player = newcomer();
    let has_overshot = (0..20).any(|_| {
        skip_to(&mut player, Solver::Tezel, "whole solves", Phase::Recall);
        let (syllabus, mut has_overshot) = (study(&player).course().syllabus, false);
        while study(&player).stage() < Some(5) {
            player.run(TutorCommand::WhichMove);
            assert!(player.hint().is_some(), "{:?}", study(&player).advice());
            while let Some(hint) = player.hint() {
                turn(&mut player, hint);
            }
            let done = syllabus.stages_done(player.game().cube());
            has_overshot |= (done, study(&player).foothold().stages_done) == (3, 4);
        }
        has_overshot
    });
    assert!(has_overshot);
}

#[test]
fn in_a_small_window_the_ring_turns_the_cube_twice_from_one_place() {
    for (layout, (width, height)) in iproduct!([Layout::One, Layout::Two], [(640, 480), (480, 640)])
    {
        let mut player =
            Player::with("3", |settings| (settings.layout, settings.delay) = (layout, 0));
        player.resize(width, height);
        skip_to(&mut player, Solver::Reduction, "centres", Phase::Alone);
        let spin = Control::Send(HandCommand::Moves("y".to_owned()).into(), Site::Stage);
        let place = player.place_of(&spin);
        let net =
            player.sheet(WindowRole::Solid).find(&Control::Puzzle(View::Net)).map(|one| one.rect);
        assert!(net.is_none_or(|net| !net.touches(place)));
        for turn in ["x", "x'", "y'", "z", "z'"] {
            let arrow = Control::Send(HandCommand::Moves(turn.to_owned()).into(), Site::Stage);
            let at = player.place_of(&arrow).centre();
            assert!(player.surfaces(View::Solid).iter().all(|face| face.pick(at).is_none()));
        }
        player.choose(&["Move"]);
        for _ in 0..2 {
            player.click_at(place.centre());
            player.wait(Duration::from_secs(1));
        }
        assert_eq!(player.turns(), "y y");
    }
}

#[test]
fn the_instruction_stays_in_view_however_far_a_small_panel_is_scrolled() {
    let mut player = Player::instant("3");
    player.resize(640, 480);
    player.keys("zh");
    player.move_to(WindowRole::Solid, player.side_panel().centre());
    while let Some(hint) = player.hint() {
        (0..5).for_each(|_| player.click(5));
        let colours = player.model().settings().colour_names();
        player.assert_says(&instruction(player.game().cube(), hint, &colours));
        player.assert_says("Why?");
        player.keys(" ");
    }
    assert!(player.game().cube().is_solved());
}

#[test]
fn a_solve_under_way_goes_along_to_the_cards_and_back_and_has_had_help_then() {
    let mut player = newcomer_at(Solver::Beginner, "whole solves", Phase::Alone);
    player.make_moves("R U");
    let cube = player.game().cube().clone();
    player.choose(&["Recall", "Alone"]);
    assert_eq!(player.game().cube(), &cube);
    assert!(study(&player).needs_another());
}

#[test]
fn a_solve_under_way_waits_through_the_goal_a_demonstration_and_a_restart() {
    let mut player = newcomer();
    skip_to(&mut player, Solver::Beginner, "first corners", Phase::Alone);
    player.make_moves("R U");
    let cube = player.game().cube().clone();
    player.choose(&["Goal"]);
    assert_ne!(player.game().cube(), &cube);
    player.choose(&["Watch"]);
    player.run(TimelineCommand::Play);
    player.watch();
    assert!(study(&player).is_met());
    let mut player = player.restarted();
    player.run(GameCommand::Learn);
    assert_eq!(study(&player).phase(), Phase::Follow);
    player.choose(&["Alone"]);
    assert_eq!(player.game().cube(), &cube);
}

fn choose_chapter(player: &mut Player, title: &str) {
    player.run(Page::Courses);
    player.click_on(&Control::Own(Part::Button(0)));
    player.choose(&[title]);
}

#[test]
fn a_solve_under_way_waits_in_its_chapter_through_others_and_a_restart_and_that_is_no_help() {
    let mut player = newcomer_at(Solver::Beginner, "first corners", Phase::Alone);
    player.make_moves("R U");
    let (place, cube) = (study(&player).place(), player.game().cube().clone());
    skip_to(&mut player, Solver::Beginner, "whole solves", Phase::Recall);
    player.make_moves("F");
    choose_chapter(&mut player, "5. Last cross");
    let mut player = player.restarted();
    player.run(Page::Courses);
    player.click_on(&Control::Own(Part::Button(0)));
    assert_eq!(player.text().matches("Solve under way").count(), 2);
    player.choose(&["3. First corners"]);
    assert_eq!((study(&player).place(), player.game().cube()), (place, &cube));
    assert!(!study(&player).needs_another());
}

#[test]
fn a_solve_that_was_finished_does_not_come_back() {
    let mut player = newcomer();
    // The second time, the chapter is done already.
    let alone = ("first corners", Phase::Alone);
    for (name, phase) in [alone, alone, ("whole solves", Phase::Recall)] {
        skip_to(&mut player, Solver::Beginner, name, phase);
        player.make_moves("U");
        let cube = player.game().cube().clone();
        skip_to(&mut player, Solver::Beginner, "last cross", Phase::Goal);
        skip_to(&mut player, Solver::Beginner, name, phase);
        assert_eq!(player.game().cube(), &cube);
        solve_alone(&mut player);
        assert!(study(&player).is_met());
        player = player.restarted();
        assert_eq!(player.model().cx.progress().left_solve(Solver::Beginner, name), None);
    }
}

#[test]
fn a_solve_that_was_resumed_goes_along_to_another_phase_and_an_untouched_one_does_not() {
    let mut player = newcomer_at(Solver::Beginner, "whole solves", Phase::Recall);
    player.choose(&["Alone"]);
    assert!(!study(&player).needs_another());
    player.make_moves("R U");
    let mut player = player.restarted();
    player.run(GameCommand::Learn);
    let cube = player.game().cube().clone();
    player.choose(&["Recall"]);
    assert_eq!(player.game().cube(), &cube);
}

#[test]
fn a_solve_is_given_up_by_its_button_and_not_by_a_double_click_on_a_tab() {
    let mut player = newcomer_at(Solver::Beginner, "whole solves", Phase::Alone);
    player.make_moves("R U");
    let cube = player.game().cube().clone();
    player.choose(&["Recall"]);
    player.click(1);
    assert_eq!(player.game().cube(), &cube);
    let another = Start::Course(study(&player).place());
    player.click_on(&Control::Send(another.into(), Site::Panel));
    assert!(player.game().cube() != &cube && !study(&player).needs_another());
    player.run(GameCommand::Restore);
    assert_eq!(player.game().cube(), &cube);
}

#[test]
fn turns_made_after_the_panel_is_closed_are_kept_as_a_game() {
    let mut player = newcomer_at(Solver::Beginner, "whole solves", Phase::Alone);
    player.make_moves("R");
    player.run(GameCommand::EndDrill);
    player.make_moves("U");
    let mut next = player.killed();
    next.run(GameCommand::Restore);
    assert_eq!(next.game().cube(), player.game().cube());
}

#[test]
fn a_kill_costs_a_solve_fewer_than_eight_turns() {
    let mut player = newcomer_at(Solver::Beginner, "whole solves", Phase::Alone);
    let mut passed = Vec::new();
    for next in notation::wca(&"R U F ".repeat(6), Size::STANDARD) {
        turn(&mut player, next);
        passed.push(player.game().cube().clone());
        let mut next = player.killed();
        next.run(GameCommand::Learn);
        assert!(passed.iter().rev().take(8).any(|cube| cube == next.game().cube()));
    }
}

#[test]
fn a_solve_under_way_keeps_its_first_colour_and_the_next_has_the_new_one() {
    let mut player = newcomer_at(Solver::Beginner, "middle edges", Phase::Alone);
    player.make_moves("U");
    let (first, cube) = (study(&player).course().syllabus.first, player.game().cube().clone());
    player.run(GameCommand::FirstColour("green".to_owned()));
    assert_eq!((study(&player).course().syllabus.first, player.game().cube()), (first, &cube));
    assert!(!study(&player).is_set_back());
    player.run(Start::Course(study(&player).place()));
    assert_ne!(study(&player).course().syllabus.first, first);
}

#[test]
fn a_double_click_on_next_asks_for_no_help_in_the_next_phase() {
    let mut player = newcomer_at(Solver::Beginner, "last cross", Phase::Recall);
    let help = player.place_of(&Control::Send(TutorCommand::WhichMove.into(), Site::Panel));
    solve_alone(&mut player);
    player.move_to(WindowRole::Solid, Point::new(help.right() as f32 - 2.0, help.centre().y));
    player.double_click(1);
    assert_eq!(study(&player).phase(), Phase::Alone);
    assert!(!study(&player).needs_another());
    player.click(1);
    assert!(study(&player).needs_another());
}

#[test]
fn a_clue_says_whether_its_case_is_yet_to_be_set_up_or_is_begun() {
    let mut player = newcomer_at(Solver::Beginner, "middle edges", Phase::Alone);
    let mut said = std::collections::HashSet::new();
    while !study(&player).is_met() {
        player.choose(&["Case"]);
        said.insert(["Once set up", "You have begun"].map(|words| player.says(words)));
        player.choose(&["Move", "Next move"]);
        player.run(TutorCommand::CloseLesson);
    }
    assert_eq!(said, [[true, false], [false, false], [false, true]].into());
}
