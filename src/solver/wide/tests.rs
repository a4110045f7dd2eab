use std::thread;

use super::*;
use crate::cube::{Puzzle, Random, Size, Turn, simplify};
use crate::notation;
use crate::solver::Solver;
use crate::solver::blocks::all_outer_blocks;
use crate::solver::samples::{self, drawn_from, painted};

fn random_position(side: usize, seed: u64) -> Cube {
    samples::random_position(Puzzle::plain(Size::cube(side)), &mut Random::from_seed(seed))
}

/// The number of turns, checked to solve the cube and to be outer blocks that do not merge.
fn length(cube: &Cube, solution: &Solution) -> usize {
    let (size, turns) = (cube.size(), solution.turns().collect::<Vec<Turn>>());
    assert!(cube.after(&turns).is_solved());
    assert!(turns.iter().all(|turn| all_outer_blocks(size).contains(turn)), "{turns:?}");
    let repeats = |pair: &[Turn]| simplify(size, [pair[0], pair[1]]).is_empty();
    assert!(!turns.windows(2).any(repeats), "{turns:?}");
    turns.len()
}

fn solution(cube: &Cube) -> Solution {
    samples::solve(Solver::Wide, cube)
}

fn names(solution: &Solution) -> Vec<&str> {
    solution.stages.iter().map(|stage| stage.name).collect()
}

/// Whether the stickers so many layers or more from the border pass a test against their middle.
fn centres_all(cube: &Cube, margin: usize, agree: impl Fn(Face, Face) -> bool) -> bool {
    let (size, side) = (cube.size(), cube.size().longest_side());
    size.spots().all(|spot| {
        let (row, column) = size.row_and_column(spot);
        let middle = cube.sticker(size.spot(spot.face, side / 2, side / 2)).colour;
        [row, column].iter().any(|line| !(margin..side - margin).contains(line))
            || agree(cube.sticker(spot).colour, middle)
    })
}

/// Of a well-mixed cube's solution, which is checked to have every stage and to reach their aims.
fn staged_length(start: &Cube) -> usize {
    let (side, solution) = (start.size().longest_side(), solution(start));
    let mut expected = vec!["sort two colours", "sort the other colours"];
    expected.extend((side > 5).then_some("inner centres and edges"));
    expected.extend(["centres and edges", "as a 3x3x3"]);
    assert_eq!(names(&solution), expected, "{start:?}");
    let mut cube = named_after_homes(start, check::goal(start).unwrap());
    for stage in &solution.stages {
        cube = cube.after(stage.turns());
        assert!(stage.steps.iter().all(|step| (1..=10).contains(&step.turns.len())));
        let is_reached = match stage.name {
            "sort the other colours" => centres_all(&cube, 1, |a, b| a.axis() == b.axis()),
            "inner centres and edges" => centres_all(&cube, 2, |a, b| a == b),
            "centres and edges" => centres_all(&cube, 1, |a, b| a == b),
            "as a 3x3x3" => stage.turns().all(|turn| turn.layers().count() == 1),
            _ => continue,
        };
        assert!(is_reached, "{}", stage.name);
    }
    length(start, &solution)
}

/// The mean is only asked of a hundred or more.
fn assert_every_stage_is_passed_in_few_turns(sides: &[usize], count: u64) {
    let limits = [(4, 44, 48), (5, 71, 77), (6, 114, 123), (7, 159, 170)];
    for (side, mean, most) in limits.into_iter().filter(|(side, ..)| sides.contains(side)) {
        let solved = |seed| staged_length(&random_position(side, seed));
        // The first builds the tables, which both halves would otherwise do.
        let mut lengths = vec![solved(0)];
        thread::scope(|scope| {
            let half = scope.spawn(|| (1..count).step_by(2).map(solved).collect::<Vec<usize>>());
            lengths.extend((2..count).step_by(2).map(solved));
            lengths.extend(half.join().unwrap());
        });
        let is_short = lengths.iter().sum::<usize>() <= lengths.len() * mean;
        assert!(is_short || count < 100, "side {side}: {lengths:?}");
        assert!(lengths.iter().all(|&length| length <= most), "side {side}: {lengths:?}");
    }
}

#[test]
fn each_stage_of_the_even_cubes_reaches_its_aim() {
    assert_every_stage_is_passed_in_few_turns(&[4, 6], 1);
}

#[test]
#[ignore = "400 solves"]
fn a_hundred_cubes_of_each_side_pass_through_every_stage_in_few_turns() {
    assert_every_stage_is_passed_in_few_turns(&[4, 5, 6, 7], 100);
}

#[test]
fn nearly_all_scrambles_of_eight_turns_get_no_more_than_eight() {
    let mut random = Random::from_seed(3);
    for size in [Size::cube(4), Size::cube(5)] {
        let blocks = all_outer_blocks(size);
        let one = |_| {
            let turns = drawn_from(&blocks, 8, &mut random);
            let cube = painted(Puzzle::plain(size), 6, &mut random).after(turns);
            length(&cube, &solution(&cube))
        };
        let lengths: Vec<usize> = (0..10).map(one).collect();
        assert!(lengths.iter().filter(|&&length| length <= 8).count() >= 9, "{lengths:?}");
    }
}

#[test]
fn a_light_scramble_gets_no_more_turns_than_it_took() {
    for (side, scramble) in [
        (4, "Rw"),
        (4, "Rw U Fw' D2 R"),
        (5, "R U R' U R U2 R'"),
        (6, "3Rw U' Fw2 L 3Uw B'"),
        (7, "Lw 3Dw2 F R' 3Bw U Rw' D2"),
    ] {
        let turns = notation::wca(scramble, Size::cube(side));
        let cube = Cube::solved(Puzzle::plain(Size::cube(side))).after(&turns);
        assert!(length(&cube, &solution(&cube)) <= turns.len(), "{scramble}");
    }
}

#[test]
fn a_cube_mixed_by_its_faces_is_solved_as_a_3x3x3() {
    let mut random = Random::from_seed(2);
    for size in [Size::cube(4), Size::cube(7)] {
        let turns = drawn_from(&all_outer_blocks(size)[..18], 100, &mut random);
        let cube = painted(Puzzle::plain(size), 6, &mut random).after(turns);
        let solution = solution(&cube);
        assert!(length(&cube, &solution) <= 20);
        assert_eq!(names(&solution), ["as a 3x3x3"]);
    }
}

#[test]
fn the_two_parities_of_a_4x4x4_are_mended() {
    let flipped = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";
    for parity in [flipped, "2R2 U2 2R2 Uw2 2R2 2U2"] {
        let cube = samples::position("4", parity);
        assert!(length(&cube, &solution(&cube)) <= 50, "{parity}");
    }
}

#[test]
fn where_a_step_stalls_short_finishes() {
    let (cube, control) = (random_position(4, 3), SearchControl::default());
    let mut steps = tables::prepare(Size::cube(4), &control).unwrap();
    (steps[2].effort.intake, steps[2].effort.patience) = (1, 0);
    let start = PartialReduction::new(named_after_homes(&cube, check::goal(&cube).unwrap()));
    let reduction = reduce::reduce(vec![start], &steps, &control).unwrap();
    let solution = completed(reduction, Effort::QUICK, &control).unwrap();
    assert!(length(&cube, &solution) <= 130);
    let stages = ["sort two colours", "sort the other colours", "remaining pieces"];
    assert_eq!(names(&solution), stages);
}

#[test]
fn orient_mode_is_refused_with_the_solvers_that_take_it() {
    let cube = Cube::scrambled(Puzzle::oriented(Size::cube(4)), &mut Random::from_seed(4));
    let error = Solver::Wide.solve(&cube, &SearchControl::default()).unwrap_err();
    let refusal = "wide does not solve orient mode; try short, bowen, reduction";
    assert_eq!(error, SolveError::Unsuited(refusal.into()));
}

#[test]
fn a_mere_wish_for_it_gives_way_in_orient_mode_to_a_solver_that_solves() {
    let choose = |is_firm, puzzle| Solver::choose(Some(Solver::Wide), is_firm, puzzle, false);
    let puzzle = Puzzle::oriented(Size::cube(4));
    let cube = Cube::solved(puzzle).after(Turn::from_face(Size::cube(4), Face::Up, 0..=1, 1));
    assert!(choose(false, puzzle).solve(&cube, &SearchControl::default()).is_ok());
    assert_eq!([choose(true, puzzle), choose(false, Puzzle::of("4"))], [Solver::Wide; 2]);
}

#[test]
fn building_the_tables_and_searching_can_both_be_cancelled() {
    let tables = tables::prepare(Size::cube(7), &SearchControl::cancelling_at(1));
    assert_eq!(tables.err(), Some(SolveError::Cancelled));
    // Building the tables takes the first half, unless they are at hand.
    let solution = Solver::Wide.solve(&random_position(4, 5), &SearchControl::cancelling_at(51));
    assert_eq!(solution, Err(SolveError::Cancelled));
}
