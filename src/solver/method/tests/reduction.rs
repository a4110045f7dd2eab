//! What is special about reducing a big cube.

use super::*;
use crate::solver::{Case, Syllabus};

fn survey_each_size(count: usize) {
    for (side, most) in [(4, 330.0), (5, 550.0), (6, 900.0), (7, 1300.0)] {
        assert!(mean(&survey(Solver::Reduction, side, false, count).turns) < most, "{side}");
        survey(Solver::Reduction, side, true, count.div_ceil(5));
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
        let stages =
            scrambles(side, false).take(count).flat_map(|cube| solve(solver, &cube).stages);
        stages
            .flat_map(|stage| stage.steps)
            .flat_map(|step| step.groups)
            .map(|one| one.name)
            .collect()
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
        let puzzle = Puzzle::plain(size(side));
        let syllabus = Syllabus::new(Solver::Reduction, puzzle, None).unwrap();
        let done =
            |text| syllabus.stages_done(&Cube::solved(puzzle).after(turns(text, size(side))));
        assert_eq!(done("Rw U"), 0);
        assert_eq!(done("Uw F' L F L' Uw' z"), 1);
        assert_eq!(done("R U F' L D2 B x"), 2);
        assert_eq!(done("R' D' R y"), 3);
        assert_eq!(done("x"), syllabus.stage_names().len());
    }
}

#[test]
fn whole_centres_in_the_wrong_order_are_not_done() {
    let puzzle = Puzzle::plain(size(4));
    let mirrored = Cube::from_fn(puzzle, |spot| {
        let is_centre = puzzle.size.spots_of(puzzle.size.piece(spot)).count() == CENTRE;
        let is_swapped = is_centre && matches!(spot.face, Face::Left | Face::Right);
        Sticker::plain(if is_swapped { spot.face.opposite() } else { spot.face })
    });
    assert_eq!(Syllabus::new(Solver::Reduction, puzzle, None).unwrap().stages_done(&mirrored), 0);
    assert_goals(Solver::Reduction, &mirrored, &solve(Solver::Reduction, &mirrored));
}

#[test]
fn every_case_of_the_larger_cubes_can_be_drilled_in_the_first_colour() {
    let mut random = Random::from_seed(8);
    for side in [6, 7] {
        let syllabus =
            Syllabus::new(Solver::Reduction, Puzzle::plain(size(side)), Some(Face::Left)).unwrap();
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
