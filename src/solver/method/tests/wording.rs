//! The colours that steps and goals name, checked against the stickers.

use super::*;
use crate::solver::samples::colour_names;

/// With white opposite yellow, as no solved cube in `colour_names` has it.
fn repainted(cube: &Cube) -> Cube {
    cube.recoloured([Face::Front, Face::Down, Face::Right, Face::Up, Face::Left, Face::Back])
}

#[test]
fn the_colours_that_a_step_names_are_those_on_the_cube() {
    let names = colour_names();
    for (solver, side) in METHODS {
        let (mut cube, mut named) = (repainted(&scrambles(side, false).next().unwrap()), 0);
        let solution = solve_from(solver, &cube, Some(Face::Front));
        for step in solution.stages.into_iter().flat_map(|stage| stage.steps) {
            let words = step.words(&names).to_lowercase();
            assert!(!words.contains(" colour is") || words.contains("its colour"), "{words}");
            let name_at = |&spot: &Spot| &*names[cube.sticker(spot).colour.index()];
            let marked: Vec<&str> = step.pieces.iter().map(name_at).collect();
            let is_piece = |word: &&str| names.iter().any(|it| word.starts_with(&format!("{it}-")));
            for piece in words.split(' ').filter(is_piece) {
                assert!(piece.split('-').all(|colour| marked.contains(&colour)), "{words}");
                named += 1;
            }
            cube = cube.after(step.turns);
            for (place, face) in
                [("white is on top", Face::Up), ("white is at the bottom", Face::Down)]
            {
                let centre = cube.face(face)[side + 1].colour;
                assert!(side == 2 || !words.contains(place) || centre == Face::Front, "{words}");
            }
        }
        assert!(named > 0, "{solver} {side}");
    }
}

#[test]
fn goals_and_drills_are_in_the_cubes_own_colours() {
    for (solver, side) in METHODS {
        let cube = repainted(&scrambles(side, false).next().unwrap());
        let solution = solve_from(solver, &cube, Some(Face::Front));
        let syllabus = Syllabus::of_solution(solver, &cube, &solution).unwrap();
        assert_eq!(syllabus.say("The first colour, {last}.", &colour_names()), "White, yellow.");
        let plain = Syllabus::new(solver, cube.puzzle(), Some(Face::Front)).unwrap();
        let drill = syllabus.drill(1, None, &mut Random::from_seed(1)).unwrap().cube;
        assert_eq!(syllabus.stages_done(&drill), 1);
        for picture in syllabus.stages().into_iter().map(|stage| stage.goal.cube).chain([drill]) {
            assert_eq!(plain.in_colours_of(&picture), syllabus);
        }
    }
}

#[test]
fn a_repeated_algorithm_is_one_named_group_after_a_merged_set_up() {
    let size = Size::STANDARD;
    let twists = wca("(R' D' R D)4 U2 (R' D' R D)2 U2", size);
    let cube = Cube::solved(Puzzle::plain(size)).after(notation::invert(&twists));
    let solution = solve_from(Solver::Beginner, &cube, Some(Face::Down));
    let told: Vec<String> = (solution.stages[6].steps.iter())
        .map(|step| format!("{}: {}", step.groups[0].name, TurnGroup::write(&step.groups, size)))
        .collect();
    assert_eq!(
        told,
        ["Set-up: U2", "Corner twist: (R' D' R D)2", "Set-up: U2", "Corner twist: (R' D' R D)4"]
    );
}

#[test]
fn the_moves_that_a_tip_prints_are_those_of_a_card() {
    let mut checked = 0;
    for (solver, side) in METHODS {
        let stages = syllabus_of(solver, side, None).stages();
        let cards =
            || stages.iter().flat_map(|stage| &stage.cases).map(|case| &case.algorithm.turns);
        let tips = stages.iter().flat_map(|stage| &stage.tips);
        for clause in tips.flat_map(|tip| tip.split([',', '.', ':', ';'])) {
            let words = clause.split([' ', '(', ')']).filter(|word| !word.is_empty());
            let read = |word: &str| {
                let is_turn = word.contains(['U', 'D', 'L', 'R', 'F', 'B']) && word.len() < 4;
                notation::parse(word, Dialect::Wca, Size::cube(side)).ok().filter(|_| is_turn)
            };
            let read: Vec<Option<Vec<Turn>>> = words.map(read).collect();
            for run in read.split(Option::is_none).filter(|run| run.len() > 2) {
                let run: Vec<Turn> = run.iter().flatten().flatten().copied().collect();
                // Turning an edge's piece over is a set-up, and has no card.
                let is_known = cards().any(|card| card.starts_with(&run))
                    || run == wca("L' U B L2", Size::cube(side));
                assert!(is_known, "{solver} {side}: {clause}");
                checked += 1;
            }
        }
    }
    assert!(checked > 30, "{checked}");
}
