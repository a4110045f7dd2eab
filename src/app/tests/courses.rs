//! Courses, and what is remembered of them.

use super::player::*;
use crate::app::play::{Advice, Study};
use crate::course::{CoursePlace, Phase, Topic, chapter_names};
use crate::cube::Turn;
use crate::input::{HandCommand, Setting, Start, TimelineCommand};
use crate::notation;

fn newcomer() -> Player {
    Player::with("5x4x2", |settings| settings.delay = 0)
}

fn study(player: &Player) -> &Study {
    player.active().kind().study().unwrap()
}

fn turn(player: &mut Player, turn: Turn) {
    player.run(HandCommand::Moves(notation::write(&[turn], player.game().size())));
}

fn skip_to(player: &mut Player, method: Solver, name: &str, phase: Phase) {
    let chapter = chapter_names(method).iter().position(|&own| own == name).unwrap();
    player.run(Start::Course(CoursePlace { method, chapter, phase: Some(phase) }));
}

fn blunder(player: &mut Player, random: &mut Random) {
    let asked = player.active().hint().map(Turn::axis);
    let mut wrong: Vec<Turn> = Turn::all_single(player.game().size()).collect();
    wrong.retain(|turn| Some(turn.axis()) != asked);
    turn(player, wrong[random.below(wrong.len())]);
}

/// Follows the arrow for as long as there is one, and now and then slips.
fn follow(player: &mut Player, random: &mut Random) {
    while let Some(hint) = player.active().hint() {
        if random.below(25) > 0 {
            turn(player, hint);
            continue;
        }
        blunder(player, random);
        if !study(player).is_met() {
            player.choose(&[if random.below(6) > 0 { "Take it back" } else { "Plan again" }]);
        }
    }
}

/// Goes wrong, and then takes every degree of help.
fn fumble(player: &mut Player, random: &mut Random) {
    blunder(player, random);
    if study(player).stage().is_some() && !study(player).is_met() {
        player.choose(&["Piece"]);
        if let Some(Advice::Astray) = study(player).advice() {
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
        follow(player, random);
    }
}

/// With no help from the window.
fn solve_alone(player: &mut Player) {
    let (syllabus, cube) = (study(player).course().syllabus, player.game().cube());
    let solution =
        syllabus.solver.solve_from(cube, Some(syllabus.first), &SearchControl::default());
    for next in solution.unwrap().turns() {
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
        assert_eq!(
            study(player).is_met(),
            phase.is_test() || study(player).is_led(),
            "{:?}",
            study(player).place()
        );
        assert!(
            !player.text().contains(['{', '…']) && !player.text().contains("first colour"),
            "{}",
            player.text()
        );
        if study(player).chapter().topic == Topic::WholeSolves && phase == Phase::Alone {
            break;
        }
        player.choose(&["Next"]);
    }
    player.assert_says("You solved the cube alone!");
    let next = player.restarted();
    let progress = next.model().cx.progress();
    assert!(
        chapter_names(method).iter().all(|name| progress.is_finished(method, name)),
        "{method}"
    );
    assert_eq!(progress.method_ahead(), method.next_method().unwrap_or(method));
}

#[test]
fn a_learner_who_makes_mistakes_is_led_to_solve_alone_and_on_to_the_next_method() {
    let mut player = newcomer();
    take_course(&mut player, Solver::Beginner, 1, 3);
    player.choose(&["Next"]);
    assert_eq!(
        (study(&player).place().method, study(&player).chapter().name),
        (Solver::Twolook, "cross")
    );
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
    let mut player = newcomer();
    skip_to(&mut player, Solver::Beginner, "middle edges", Phase::Alone);
    assert!(study(&player).marked(player.game()).is_empty());
    player.choose(&["Piece"]);
    assert_eq!(study(&player).marked(player.game()).len(), 2);
    assert!(player.game().timeline().ahead().is_empty() && !player.text().contains("U′"));
    player.choose(&["Case"]);
    player.assert_says("U′");
    assert_eq!(player.active().hint(), None);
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
    let mut player = newcomer();
    skip_to(&mut player, Solver::Reduction, "edges", Phase::Alone);
    player.run(HandCommand::Moves("U 2U' R".to_owned()));
    let mut next = player.restarted();
    assert_eq!(next.model().next_chapter(), "Big cubes: edges");
    next.run(GameCommand::Learn);
    assert_eq!(
        (study(&next).place(), next.game().cube()),
        (study(&player).place(), player.game().cube())
    );
    next.run(Setting::UserName("bob".to_owned()));
    assert_eq!(next.model().next_chapter(), "Layer by layer: pieces and turns");
}

#[test]
fn any_chapter_can_be_skipped_to_from_the_page_of_courses() {
    let mut player = newcomer();
    player.run(Page::Courses);
    player.move_to(WindowRole::Solid, player.place_of(&Control::Own(Part::Button(0))).centre());
    player.click(1);
    player.choose(&["5. Last cross"]);
    assert!(player.top().is_none() && study(&player).chapter().name == "last cross");
    player.assert_says("all four show blue on top");
}

#[test]
fn a_case_that_was_missed_comes_back_in_the_next_run() {
    let mut player = Player::with("3", |settings| settings.solver = Some(Solver::Cfop));
    let drill = GameCommand::Drill(
        chapter_names(Solver::Cfop).iter().position(|&name| name == "OLL").unwrap(),
    );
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
    (why.clone(), player.active().hint(), timeline.cursor(), timeline.ahead().len())
}

#[test]
fn a_lesson_is_at_the_same_move_after_quitting_and_after_practising() {
    let mut player = Player::new("3");
    player.run(GameCommand::Shuffle(1));
    player.run(HandCommand::Moves("R U F2 D L' B U2 R' F D".to_owned()));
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
    let mut player = Player::with("2", |settings| settings.delay = 0);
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
    let mut player = Player::with("3", |settings| settings.delay = 0);
    player.keys("zh");
    for is_midway in [false, true] {
        while (player.active().focus().unwrap().place.index > 0) != is_midway {
            player.keys(" ");
        }
        blunder(&mut player, &mut Random::from_seed(1));
        assert_eq!(player.text().contains("Halfway"), is_midway);
        player.choose(&["Take it back"]);
    }
}
