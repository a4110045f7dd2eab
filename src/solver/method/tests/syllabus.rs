//! Cases, drills and the first colour.

use itertools::Itertools;

use super::*;
use crate::cube::carried;
use crate::solver::{DrillPosition, FirstColour};

fn syllabuses(orient: bool) -> impl Iterator<Item = Syllabus> {
    let plain = METHODS.map(|(solver, side)| syllabus_of(solver, side, Some(Face::Front)));
    plain.into_iter().update(move |syllabus| syllabus.orient = orient)
}

/// How many stages are done with the syllabus's first colour, judged from the stickers.
fn stages_done(syllabus: Syllabus, cube: &Cube) -> usize {
    let done = |first: Face| {
        let inspection = Inspection::new(cube, first, by_corners(syllabus.solver, cube.size()));
        let has_colour = inspection.colours[first.index()] == syllabus.first;
        let names = syllabus.stage_names().into_iter();
        names.take_while(|name| has_colour && inspection.has_reached(name)).count()
    };
    Face::ALL.into_iter().map(done).max().unwrap()
}

#[test]
fn the_first_layer_has_the_colour_that_was_asked_for() {
    for (solver, side) in METHODS {
        for (first, cube) in Face::ALL.into_iter().zip(scrambles(side, false)) {
            let syllabus = syllabus_of(solver, side, Some(first));
            let solution = solve_from(solver, &cube, Some(first));
            let part_way = cube.after(solution.stages[..side - 1].iter().flat_map(Stage::turns));
            assert!(stages_done(syllabus, &part_way) >= side - 1, "{solver} {first:?}");
        }
    }
}

#[test]
fn a_preferred_colour_gives_way_to_work_but_not_to_chance() {
    let white = FirstColour::Preferred(Face::Front);
    for (solver, side) in [(Solver::Beginner, 2), (Solver::Beginner, 3), (Solver::Cfop, 3)] {
        let solve = |cube: &Cube, first: FirstColour| solve_from(solver, cube, first);
        for (colour, cube) in Face::ALL.into_iter().cycle().zip(scrambles(side, false)).take(12) {
            assert_eq!(solve(&cube, white), solve(&cube, FirstColour::Chosen(Face::Front)));
            let begun = cube.after(solve(&cube, FirstColour::Chosen(colour)).stages[0].turns());
            assert_eq!(solve(&begun, white).stages[0].steps, [], "{solver} {colour:?}");
        }
    }
}

#[test]
fn a_drill_is_never_a_layer_that_only_needs_lining_up() {
    let mut random = Random::from_seed(6);
    for (solver, side, stage) in [(Solver::Beginner, 3, 4), (Solver::Beginner, 2, 1)] {
        let syllabus = syllabus_of(solver, side, None);
        for _ in 0..20 {
            let DrillPosition { cube, case } = syllabus.drill(stage, None, &mut random).unwrap();
            let lines_up = |top| syllabus.is_met(stage, &cube.after(wca(top, cube.size())));
            assert!(case.is_some() && !["U", "U2", "U'"].into_iter().any(lines_up), "{cube:?}");
        }
    }
}

#[test]
fn a_step_tells_where_its_piece_is_going() {
    let cube = scrambles(3, false).next().unwrap();
    let size = cube.size();
    let solution = solve(Solver::Beginner, &cube);
    let inserts = solution.stages[..3].iter().flat_map(|stage| &stage.steps);
    let mut arrivals = 0;
    for step in inserts {
        assert_eq!(step.target.len(), step.pieces.len());
        let arrives = |&spot: &Spot| step.target.contains(&carried(size, spot, &step.turns));
        let is_insert = !step.turns[0].is_rotation(size) && !step.why.contains("wrong");
        arrivals += usize::from(is_insert && step.pieces.iter().all(arrives));
    }
    assert!((9..=12).contains(&arrivals), "{arrivals}");
}

#[test]
fn a_drill_has_the_earlier_stages_done_and_its_own_not() {
    let mut random = Random::from_seed(1);
    for syllabus in syllabuses(true) {
        let count = syllabus.stage_names().len();
        for stage in 0..count {
            let cube = syllabus.drill(stage, None, &mut random).unwrap().cube;
            assert_eq!(stages_done(syllabus, &cube), stage, "{syllabus:?}");
            assert!(!syllabus.is_met(stage, &cube));
            let stages = solve_from(syllabus.solver, &cube, Some(syllabus.first)).stages;
            assert!(stages[..stage].iter().all(|stage| stage.steps.is_empty()), "{syllabus:?}");
            let done = cube.after(stages[stage].turns()).after(wca("x y", cube.size()));
            assert!(syllabus.is_met(stage, &done), "{syllabus:?} {stage}");
        }
        assert_eq!(syllabus.drill(count, None, &mut random), None);
        assert_eq!(syllabus.drill(0, Some(99), &mut random), None);
    }
}

#[test]
fn any_case_can_be_drilled_and_a_last_layer_case_is_the_one_that_the_lesson_names() {
    let mut random = Random::from_seed(2);
    for syllabus in syllabuses(true) {
        for (stage, outline) in syllabus.stages().iter().enumerate() {
            for (index, case) in outline.cases.iter().enumerate() {
                let drill = syllabus.drill(stage, Some(index), &mut random);
                let cube = drill.unwrap_or_else(|| panic!("{syllabus:?} {}", case.name)).cube;
                assert_eq!(stages_done(syllabus, &cube), stage, "{syllabus:?} {}", case.name);
                let is_looked_up = (matches!(outline.name, "OLL" | "PLL")
                    || (syllabus.solver == Solver::Twolook && (2..6).contains(&stage)))
                    || (syllabus.solver == Solver::Gitelson && (3..7).contains(&stage));
                if is_looked_up {
                    let help = solve_from(syllabus.solver, &cube, Some(syllabus.first));
                    let named = help.stages[stage].steps.iter().find_map(|step| step.case);
                    assert_eq!(named, Some(index), "{syllabus:?} {}", case.name);
                }
            }
        }
    }
}

#[test]
fn every_case_arises_in_its_stage_and_its_turns_reach_the_goal() {
    for syllabus in syllabuses(false).chain(syllabuses(true)) {
        let stages = syllabus.stages();
        let names = stages.iter().map(|stage| stage.name).collect_vec();
        assert_eq!(names, syllabus.stage_names(), "{syllabus:?}");
        for (index, stage) in stages.iter().enumerate() {
            assert!(!stage.cases.is_empty(), "{syllabus:?} {}", stage.name);
            for case in &stage.cases {
                let (cube, name) = (&case.diagram.cube, format!("{syllabus:?} {}", case.name));
                assert!(!cube.is_solved() && stages_done(syllabus, cube) >= index, "{name}");
                assert!(stages_done(syllabus, &cube.after(case.turns())) > index, "{name}");
            }
        }
    }
}
