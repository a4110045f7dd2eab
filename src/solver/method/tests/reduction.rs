//! What is special about reducing a big cube.

use super::*;
use crate::solver::Case;
use crate::solver::samples::position;

fn survey_each_size(count: usize) {
    for (side, most) in [(4, 330.0), (5, 550.0), (6, 900.0), (7, 1300.0)] {
        let [plain, _] = survey_both_modes(Solver::Reduction, side, count);
        assert!(mean(&plain.turns) < most, "{side}");
    }
}

#[test]
fn reduction_meets_each_goal() {
    survey_each_size(5);
}

#[test]
#[ignore = "a long sweep"]
fn reduction_meets_each_goal_on_a_large_sample() {
    survey_each_size(200);
}

#[test]
fn reduction_adds_six_algorithms_to_beginners_on_every_size() {
    let names = |solver, side, count| -> HashSet<&str> {
        let stages = scrambles(side, false).take(count).flat_map(|it| solve(solver, &it).stages);
        let groups = stages.flat_map(|stage| stage.steps).flat_map(|step| step.groups);
        groups.map(|group| group.name).collect()
    };
    let big: HashSet<&str> = (4..=7).flat_map(|side| names(Solver::Reduction, side, 3)).collect();
    assert_eq!(
        &big - &names(Solver::Beginner, 3, 12),
        ["Slide", "Centre cycle", "Join", "Flip", "Edge parity", "Corner parity"].into()
    );
}

#[test]
fn a_cube_that_was_reduced_by_other_moves_is_recognised() {
    for side in 4..=7 {
        let syllabus = syllabus_of(Solver::Reduction, side, None);
        let solved = Cube::solved(Puzzle::plain(syllabus.size));
        let done = |text| syllabus.stages_done(&solved.after(wca(text, syllabus.size)));
        assert_eq!(done("Rw U"), 0);
        assert_eq!(done("Uw F' L F L' Uw' z"), 1);
        assert_eq!(done("R U F' L D2 B x"), 2);
        assert_eq!(done("R' D' R y"), 3);
        assert_eq!(done("x"), syllabus.stage_names().len());
    }
}

#[test]
fn whole_centres_in_the_wrong_order_are_not_done() {
    let puzzle = Puzzle::plain(Size::cube(4));
    let mirrored = Cube::from_fn(puzzle, |spot| {
        let is_centre = puzzle.size.piece_spots(spot).count() == CENTRE;
        let is_swapped = is_centre && matches!(spot.face, Face::Left | Face::Right);
        Sticker::plain(if is_swapped { spot.face.opposite() } else { spot.face })
    });
    assert_eq!(syllabus_of(Solver::Reduction, 4, None).stages_done(&mirrored), 0);
    assert_goals(Solver::Reduction, &mirrored, &solve(Solver::Reduction, &mirrored));
}

#[test]
fn every_case_of_the_larger_cubes_can_be_drilled_in_the_first_colour() {
    let mut random = Random::from_seed(8);
    for side in [6, 7] {
        let syllabus = syllabus_of(Solver::Reduction, side, Some(Face::Left));
        for (stage, outline) in syllabus.stages().iter().enumerate() {
            for case in (0..outline.cases.len()).filter(|&case| outline.cases[case].is_example) {
                let Case { diagram, name, .. } = &outline.cases[case];
                assert!(syllabus.is_met(stage, &diagram.cube.after(outline.cases[case].turns())));
                let cube = syllabus.drill(stage, Some(case), &mut random).unwrap().cube;
                assert_eq!(syllabus.stages_done(&cube), stage, "{side} {name}");
            }
        }
    }
}

fn outline(side: usize, name: &str) -> crate::solver::StageOutline {
    let syllabus = syllabus_of(Solver::Reduction, side, None);
    syllabus.stages().into_iter().find(|stage| stage.name == name).unwrap()
}

#[test]
fn a_centre_card_says_where_its_picture_has_the_piece_and_the_gap() {
    for side in 4..=7 {
        for Case { diagram, ready, .. } in outline(side, "centres").cases {
            let is_first = |face, place: &str| {
                let is_low = place.starts_with("lower")
                    || place.starts_with(if face == Face::Down { "back" } else { "front" });
                let [row, column] =
                    [is_low, place.ends_with("right")].map(|far| if far { side - 2 } else { 1 });
                diagram.cube.sticker(Size::cube(side).spot(face, row, column)).colour == Face::Up
            };
            let places: Vec<&str> = ready.split(" at the ").skip(1).collect();
            let [(piece, source), (gap, _)] =
                [0, 1].map(|index| places[index].split_once(" of the ").unwrap());
            let source = if source.starts_with("front") { Face::Front } else { Face::Down };
            assert!(is_first(source, piece) && !is_first(Face::Up, gap), "{side}: {ready}");
        }
    }
}

#[test]
fn a_centre_is_drilled_in_the_colour_that_its_cards_name() {
    let random = &mut Random::from_seed(3);
    let syllabus = syllabus_of(Solver::Reduction, 4, Some(Face::Left));
    for case in 0..outline(4, "centres").cases.len() {
        let cube = syllabus.drill(0, Some(case), random).unwrap().cube;
        let on_top = [5, 6, 9, 10].map(|index| cube.face(Face::Up)[index].colour);
        assert_eq!(on_top.iter().filter(|&&colour| colour == Face::Left).count(), 3);
    }
}

#[test]
fn tips_speak_only_of_pieces_and_slices_that_the_size_has() {
    for side in 4..=7 {
        let says = |stage, words| outline(side, stage).tips.concat().contains(words);
        for stage in ["centres", "edges"] {
            assert_eq!(says(stage, "middle piece"), side % 2 == 1, "{side} {stage}");
        }
        for stage in ["edge parity", "corner parity"].into_iter().filter(|_| side % 2 == 0) {
            assert_eq!(says(stage, "all the slices"), side == 6, "{side} {stage}");
        }
    }
}

#[test]
fn a_piece_is_joined_by_the_slice_that_it_is_in_above_or_below() {
    let cards = outline(4, "edges").cases;
    let edges =
        scrambles(4, false).take(2).map(|cube| solve(Solver::Reduction, &cube).stages.remove(1));
    let mut joins = HashSet::new();
    for step in edges.flat_map(|stage| stage.steps).filter(|step| step.groups[0].name == "Join") {
        let card = &cards[step.case.unwrap()];
        assert_eq!(step.turns, card.algorithm.turns);
        joins.insert(card.algorithm.text.as_str());
    }
    assert_eq!(joins, ["2U' (R U' R') 2U", "2D (R U' R') 2D'"].into());
}

#[test]
fn whole_centres_in_the_wrong_order_are_called_so() {
    let solution = solve(Solver::Reduction, &position("4", "2R2 U2 D2 2R2"));
    let first = &solution.stages[0].steps[0];
    assert!(first.why.starts_with("A whole centre is on the wrong face") && first.case.is_none());
}
