use super::word::Word;
use super::*;
use crate::cube::{Puzzle, Random, Spot, Sticker};
use crate::solver::pieces::Orbit;
use crate::solver::samples::{
    in_both_modes, mixed, painted, position, puzzles, random_position, random_turns,
};
use crate::solver::{Solver, check};

pub fn attempt(cube: &Cube) -> Result<Solution, SolveError> {
    Solver::Short.solve(cube, &SearchControl::default())
}

/// A solution, checked to be one and to hold only turns of one layer.
pub fn solution(cube: &Cube) -> Vec<Turn> {
    let solution = attempt(cube).unwrap_or_else(|error| panic!("{error}: {:?}", cube.puzzle()));
    let turns: Vec<Turn> = solution.turns().collect();
    assert!(cube.after(&turns).is_solved());
    assert!(turns.iter().all(|turn| turn.layers().count() == 1 && !turn.is_rotation(cube.size())));
    turns
}

fn assert_solved(puzzles: impl Iterator<Item = Puzzle>) {
    let mut random = Random::from_seed(1);
    for puzzle in puzzles {
        solution(&random_position(puzzle, &mut random));
    }
}

fn is_face_turn(turn: &Turn) -> bool {
    !turn.layers().contains(&1)
}

#[test]
fn shapes_of_every_kind_are_solved_in_any_colours() {
    let larger = ["4x3x4", "5x3x3", "4x5x6", "7x5x3", "1x6x7", "1x1x8", "2x2x10"];
    assert_solved(puzzles(3).chain(in_both_modes(&larger)));
}

#[test]
#[ignore = "432 solves, each from a cold start"]
fn every_shape_with_sides_up_to_six_is_solved_in_any_colours() {
    assert_solved(puzzles(6));
}

#[test]
#[ignore = "the largest shapes take seconds each"]
fn shapes_with_sides_up_to_ten_are_solved() {
    let sizes = [
        "7", "8", "9", "10", "10x10x9", "9x10x9", "7x9x9", "8x10x10", "8x9x10", "9x7x5", "10x6x8",
        "7x10x9", "1x10x10", "9x1x9", "2x10x10", "2x2x10", "3x10x3", "10x1x1",
    ];
    assert_solved(in_both_modes(&sizes));
}

fn assert_short_on_average(shapes: usize, count: usize) {
    let limits = [
        ("3x3x4", [34, 39]),
        ("4", [64, 76]),
        ("5", [95, 125]),
        ("6", [165, 215]),
        ("4x5x6", [42, 50]),
    ];
    let mut random = Random::from_seed(2);
    for (size, limits) in limits.into_iter().take(shapes) {
        for (puzzle, limit) in in_both_modes(&[size]).zip(limits) {
            let length = |_| solution(&random_position(puzzle, &mut random)).len();
            let total: usize = (0..count).map(length).sum();
            assert!(total <= count * limit, "{puzzle:?}: {total} in {count}");
        }
    }
}

#[test]
fn a_few_solutions_are_short() {
    assert_short_on_average(3, 1);
}

#[test]
#[ignore = "twenty solves of each shape"]
fn solutions_are_short_on_average() {
    assert_short_on_average(5, 20);
}

#[test]
fn a_position_within_three_turns_gets_no_more_than_it_took() {
    let mut random = Random::from_seed(3);
    let largest = in_both_modes(&["5", "6", "10", "10x10x9", "8x9x10", "1x10x10"]);
    for puzzle in puzzles(4).chain(largest) {
        for count in 1..=3 {
            let start = painted(puzzle, 6, &mut random);
            let cube = start.after(random_turns(puzzle.size, count, &mut random));
            assert!(solution(&cube).len() <= count, "{puzzle:?}");
        }
    }
}

#[test]
fn eight_face_turns_of_a_3x3x3_get_no_more_than_eight() {
    let mut random = Random::from_seed(4);
    for round in 0..20 {
        let turns = random_turns(Size::STANDARD, 60, &mut random).into_iter().filter(is_face_turn);
        let (scramble, _) = Word::from_turns(turns).split(4 + round % 5);
        let start =
            painted(Puzzle { size: Size::STANDARD, orient: round % 2 == 0 }, 6, &mut random);
        assert!(solution(&start.after(scramble.turns(Size::STANDARD))).len() <= scramble.len());
    }
}

#[test]
fn most_light_scrambles_of_a_large_cube_are_undone() {
    let (size, mut random) = (Size::cube(5), Random::from_seed(5));
    let length = |_| {
        solution(&Cube::solved(Puzzle::plain(size)).after(random_turns(size, 8, &mut random))).len()
    };
    assert!((0..9).map(length).filter(|&length| length <= 8).count() > 4);
}

#[test]
fn a_plain_3x3x3_is_solved_by_its_faces_in_twenty_turns() {
    let mut random = Random::from_seed(6);
    for _ in 0..5 {
        let turns = solution(&random_position(Puzzle::plain(Size::STANDARD), &mut random));
        assert!(turns.len() <= 20 && turns.iter().all(is_face_turn), "{turns:?}");
    }
}

#[test]
fn a_3x3x3_with_only_centres_turned_is_solved() {
    for (quarters, most) in [([2, 0, 0, 0, 0, 0], 12), ([1, 3, 0, 0, 0, 0], 8), ([1; 6], 45)] {
        let cube = Cube::from_fn(Puzzle::oriented(Size::STANDARD), |Spot { face, position }| {
            let Sticker { colour, line } = Sticker::plain(face);
            let quarters = if position == 4 { quarters[face.index()] } else { 0 };
            Sticker { colour, line: line.turned(quarters) }
        });
        // The answer to the last comes from algorithms, after a search that spends all it may.
        let effort = if most > 25 { Effort::QUICK } else { Effort::THOROUGH };
        let turns =
            two_phase::solve(&cube, Goal::standard(true), effort, &SearchControl::default())
                .unwrap();
        assert!(turns.len() <= most && cube.after(turns).is_solved(), "{quarters:?}");
    }
}

#[test]
fn the_answer_does_not_depend_on_what_was_solved_before() {
    let mut random = Random::from_seed(7);
    let cubes: Vec<Cube> = in_both_modes(&["3x3x4", "3x4x5"])
        .map(|puzzle| random_position(puzzle, &mut random))
        .collect();
    let first: Vec<Vec<Turn>> = cubes.iter().map(solution).collect();
    assert!(cubes.iter().rev().map(solution).eq(first.into_iter().rev()));
}

/// A scramble with one orbit from another.
pub fn spliced(puzzle: Puzzle, orbit: &Orbit, random: &mut Random) -> Cube {
    let [cube, other] = [(); 2].map(|()| Cube::scrambled(puzzle, random));
    with_orbit_of(cube, &other, orbit)
}

fn with_orbit_of(mut cube: Cube, other: &Cube, orbit: &Orbit) -> Cube {
    orbit.all_spots().for_each(|spot| cube.set_sticker(spot, other.sticker(spot)));
    cube
}

/// Positions that pass the checks although one orbit comes from another scramble.
fn reassembled(puzzle: Puzzle) -> impl Iterator<Item = Cube> {
    let (orbits, mut random) = (Orbit::all(puzzle), Random::from_seed(8));
    let cubes =
        (0..200).map(move |round| spliced(puzzle, &orbits[round % orbits.len()], &mut random));
    cubes.filter(|cube| check(cube).is_ok())
}

#[test]
fn a_reassembled_cube_that_passes_the_checks_is_solved() {
    for puzzle in in_both_modes(&["3", "4"]) {
        let cubes: Vec<Cube> = reassembled(puzzle).take(4).collect();
        assert_eq!(cubes.len(), 4);
        cubes.iter().for_each(|cube| drop(solution(cube)));
    }
}

#[test]
fn the_search_refuses_what_the_checks_let_through() {
    for puzzle in in_both_modes(&["2x3x4", "3x4x5", "3x5x7"]) {
        let error = reassembled(puzzle).find_map(|cube| attempt(&cube).err());
        let Some(SolveError::Impossible(fault)) = error else { panic!("{puzzle:?} {error:?}") };
        assert!(fault.message.starts_with("two pieces swapped"), "{}", fault.message);
    }
}

#[test]
fn three_corners_that_cannot_be_cycled_alone_are_marked() {
    let [solved, cycled] = ["", "U2 R2 U2 R2"].map(|moves| position("2x3x4", moves));
    let cube = with_orbit_of(solved, &cycled, &Orbit::all(cycled.puzzle())[0]);
    let Err(SolveError::Impossible(fault)) = attempt(&cube) else { panic!() };
    let message = "two pieces swapped, or more: no turns of a 2x3x4 bring the";
    assert!(fault.message.starts_with(message));
    assert_eq!(fault.spots.len(), 9);
}

#[test]
fn repeated_colours_are_refused_with_the_reason() {
    let mut random = Random::from_seed(10);
    let five_colours = mixed(&painted(Puzzle::plain(Size::STANDARD), 5, &mut random), &mut random);
    let Err(SolveError::Unsuited(refusal)) = attempt(&five_colours) else { panic!() };
    assert!(refusal.contains("six different colours"), "{refusal}");
}

#[test]
fn a_search_that_is_under_way_can_be_cancelled() {
    let cube = Cube::scrambled(Puzzle::oriented(Size::cube(10)), &mut Random::from_seed(11));
    let control = SearchControl::cancelling_at(1);
    assert_eq!(Solver::Short.solve(&cube, &control), Err(SolveError::Cancelled));
}
