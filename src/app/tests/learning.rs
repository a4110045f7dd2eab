//! Wrong turns, guides and drills.

use super::player::*;
use crate::solver::Syllabus;

fn pupil(solver: Solver) -> Player {
    Player::with("3", |settings| (settings.solver, settings.delay) = (Some(solver), 0))
}

/// A turn that the lesson does not ask for.
fn slip(player: &mut Player) {
    let asked = player.hint().unwrap();
    player.twist(if asked.axis() == Face::Left.axis() { Face::Up } else { Face::Left }, true);
}

/// Makes the method's turns by hand until the drill's goal is met.
fn meet_goal(player: &mut Player) {
    let size = player.game().size();
    let Syllabus { solver, first, .. } = player.drill().choice().syllabus;
    let solution = solve_from(solver, player.game().cube(), Some(first));
    for made in solution.turns().flat_map(|turn| Move::making(size, turn)) {
        if !player.says("Goal met") {
            player.wait(Duration::from_millis(100));
            player.make(made);
        }
    }
}

#[test]
fn a_wrong_turn_is_called_wrong_and_can_be_taken_back() {
    let mut player = pupil(Solver::Beginner);
    player.keys(&format!("z{}", " ".repeat(30)));
    let (cube, hint) = (player.game().cube().clone(), player.hint());
    slip(&mut player);
    player.twist(Face::Back, true);
    player.assert_says("That was a wrong turn");
    assert_eq!(player.hint(), None);
    player.choose(&["Take it back"]);
    assert_eq!((player.game().cube(), player.hint()), (&cube, hint));
}

#[test]
fn after_a_wrong_turn_the_lesson_plans_again_only_when_asked() {
    let mut player = pupil(Solver::Cfop);
    player.keys("zh");
    slip(&mut player);
    let cube = player.game().cube().clone();
    player.choose(&["Plan again"]);
    assert!(player.hint().is_some() && *player.game().cube() == cube);
    assert!(!player.says("wrong"));
}

#[test]
fn a_lesson_never_moves_the_view() {
    for solver in [Solver::Beginner, Solver::Gitelson] {
        let mut player = pupil(solver);
        player.keys("zh");
        let faces = |player: &Player| -> Vec<(Face, Point)> {
            player.surfaces(View::Solid).iter().map(|one| (one.face, one.centre())).collect()
        };
        let first = faces(&player);
        while player.hint().is_some() {
            player.wait(Duration::from_secs(1));
            assert_eq!(faces(&player), first, "{solver}");
            player.keys(" ");
        }
        assert!(player.game().cube().is_solved());
    }
}

#[test]
fn the_first_colour_is_white_until_another_is_chosen_in_the_menu() {
    for colour in ["white", "blue"] {
        let mut player = pupil(Solver::Beginner);
        player.keys("zh");
        if colour == "blue" {
            player.choose(&["Learn", "First colour", "Blue"]);
            assert_eq!(player.remembered(), [format!("first: {colour}")]);
        }
        while player.active().focus().unwrap().place.stage_index < 2 {
            player.keys(" ");
        }
        let first = player.model().settings().colour_named(colour).ok();
        let syllabus =
            Syllabus::new(Solver::Beginner, Puzzle::plain(Size::STANDARD), first).unwrap();
        assert!(syllabus.is_met(1, player.game().cube()), "{colour}");
    }
}

#[test]
fn why_opens_the_guide_at_the_case_and_a_click_plays_it_while_the_game_waits() {
    let mut player = pupil(Solver::Cfop);
    player.keys("zh");
    let case = loop {
        let place = player.active().focus().unwrap().place;
        match place.illustration.unwrap().name {
            Some(name) if place.stage.name == "PLL" => break name,
            _ => player.keys(" "),
        }
    };
    let own = player.game().cube().clone();
    player.choose(&["Why?"]);
    player.assert_says(case);
    player.choose(&["Watch"]);
    assert!(!player.game().cube().is_solved());
    player.watch();
    assert!(player.game().cube().is_solved() && player.says(case));
    player.choose(&["Watch"]);
    assert_eq!(player.unfinished().len(), 1);
    player.key(key::Escape);
    assert!(*player.game().cube() == own && player.hint().is_some());
}

#[test]
fn a_drill_says_when_its_goal_is_met_and_deals_the_next() {
    let mut player = pupil(Solver::Cubist);
    player.choose(&["Learn", "Practise a stage", "Layer by layer"]);
    player.click_on(&Control::Own(Part::Row(2)));
    let syllabus = player.drill().choice().syllabus;
    for round in 1..=3 {
        assert_eq!(syllabus.stages_done(player.game().cube()), 2);
        meet_goal(&mut player);
        player.assert_says(&format!("Goal met in {} moves and", player.game().count()));
        player.assert_says(&format!("{round} of {round} without help"));
        player.wait(Duration::from_secs(3));
    }
    assert!(player.unfinished().is_empty() && player.effects.is_empty());
}

#[test]
fn a_case_that_needed_help_soon_comes_back_and_a_drill_can_be_narrowed_to_one() {
    let mut player = pupil(Solver::Cfop);
    let syllabus = player.model().cx.preferences.syllabus(Solver::Cfop, player.game().puzzle());
    let names = syllabus.unwrap().stage_names();
    player.run(GameCommand::Drill(1 + names.iter().position(|name| *name == "OLL").unwrap()));
    let finish = |player: &mut Player| {
        meet_goal(player);
        let case = player.drill().results().last().unwrap().case;
        player.wait(Duration::from_secs(3));
        case.unwrap()
    };
    player.keys("h");
    player.key(key::Escape);
    let helped = finish(&mut player);
    assert!((0..4).any(|_| finish(&mut player) == helped));

    player.choose(&["Cases…"]);
    player.click_on(&Control::Own(Part::Row(3)));
    let chosen = player.drill().outline().cases[2].name;
    assert!((0..4).all(|_| finish(&mut player) == chosen));
}

#[test]
fn a_rotation_that_the_lesson_asks_for_needs_only_the_mouse() {
    let mut player = pupil(Solver::Beginner);
    player.keys("zh");
    while !player.hint().unwrap().is_rotation(Size::STANDARD) {
        player.keys(" ");
    }
    let (asked, cursor) = (player.hint().unwrap(), player.game().timeline().cursor());
    let Move { spot, direction, .. } = Move::making(Size::STANDARD, asked).next().unwrap();
    let surface = player.surface(View::Net, spot.face);
    let (start, step) = (surface.middle(spot), surface.step(direction));
    // Across the arrows, a drag turns one layer as ever.
    player.drag(WindowRole::Net, start, start + Point::new(step.y, step.x) * 0.45);
    assert_eq!(player.game().timeline().made()[cursor].timed.count(Size::STANDARD), 1);
    player.choose(&["Take it back"]);
    let start = player.centre_of(View::Net, spot);
    player.drag(WindowRole::Net, start, start + step);
    assert!(player.game().timeline().made()[cursor].timed.turn.is_rotation(Size::STANDARD));
    assert!(player.active().tutor().slip().is_none());
}

#[test]
fn a_drill_can_be_paused_and_follows_the_first_colour() {
    let mut player = pupil(Solver::Beginner);
    player.run(GameCommand::Drill(2));
    player.choose(&["Learn", "First colour", "Green"]);
    let green = player.model().settings().colour_named("green").unwrap();
    assert_eq!(player.drill().choice().syllabus.first, green);
    player.key(key::Pause);
    player.wait(Duration::from_secs(600));
    player.key(key::Pause);
    meet_goal(&mut player);
    assert!(player.drill().results()[0].time < Duration::from_secs(60));
}
