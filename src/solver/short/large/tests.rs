use crate::cube::{Cube, Face, Puzzle, Random, Size, Turn};
use crate::notation::{self, Workload};
use crate::solver::pieces::Orbit;
use crate::solver::samples::{
    both_modes, cycled, drawn_from, in_both_modes, painted, random_turns,
};
use crate::solver::short::tests::{attempt, solution, spliced};
use crate::solver::{SearchControl, SolveError, Solver};

/// In any colours. Every layer turns some forty times.
fn random_position(puzzle: Puzzle, random: &mut Random) -> Cube {
    let count = 40 * puzzle.size.sides().iter().sum::<usize>() + random.below(2);
    painted(puzzle, 6, random).after(random_turns(puzzle.size, count, random))
}

fn assert_solved_in_both_modes(sizes: impl IntoIterator<Item = Size>) {
    let mut random = Random::from_seed(1);
    for puzzle in sizes.into_iter().flat_map(both_modes) {
        solution(&random_position(puzzle, &mut random));
    }
}

fn outer_turns(size: Size, count: usize, random: &mut Random) -> Vec<Turn> {
    let outer = Turn::all_single(size).filter(|turn| turn.is_outer(size));
    drawn_from(&Vec::from_iter(outer), count, random)
}

#[test]
fn a_large_odd_cube_is_solved() {
    assert_solved_in_both_modes([Size::of("11")]);
}

#[test]
fn large_cuboids_of_every_kind_are_solved() {
    let sizes = ["24x9x24", "2x2x13", "3x12x3", "8x5x11", "11x9x7", "12x12x1", "1x13x6", "1x20x1"];
    assert_solved_in_both_modes(sizes.map(Size::of));
}

#[test]
#[ignore = "some 200 solves"]
fn every_combination_of_small_and_large_sides_is_solved() {
    let sides = [1, 2, 3, 4, 5, 8, 11, 12, 13];
    let mut sizes = Vec::new();
    for (index, &x) in sides.iter().enumerate().filter(|&(_, &x)| x > 10) {
        for (index, &y) in sides[..=index].iter().enumerate() {
            for &z in &sides[..=index] {
                let mut shape = [x, y, z];
                shape.rotate_left(sizes.len() % 3);
                sizes.push(Size::new(shape).unwrap());
            }
        }
    }
    assert_solved_in_both_modes(sizes);
}

#[test]
#[ignore = "the largest shapes take seconds each"]
fn the_largest_and_thinnest_shapes_are_solved() {
    let sizes = ["21", "100x100x1", "99x1x99", "2x2x99", "1x1x100", "2x100x100", "99x97x95"];
    assert_solved_in_both_modes(sizes.map(Size::of));
}

fn assert_long_answers_keep_to_their_lengths_and_can_be_saved(shapes: usize) {
    let limits = [
        ("20", [2_200, 3_300]),
        ("100", [44_000, 69_000]),
        ("100x100x37", [22_000, 33_000]),
        ("37x64x100", [6_500, 8_000]),
    ];
    let mut random = Random::from_seed(2);
    for (size, limits) in limits.into_iter().take(shapes) {
        for (puzzle, limit) in in_both_modes(&[size]).zip(limits) {
            let turns = solution(&Cube::scrambled(puzzle, &mut random));
            assert!(turns.len() <= limit, "{puzzle:?}: {}", turns.len());
            let costs = turns.iter().map(|&turn| Workload::of_turn(puzzle.size, turn));
            assert!(costs.fold(Workload::default(), |sum, cost| sum + cost).checked().is_ok());
        }
    }
}

#[test]
fn a_long_answer_keeps_to_its_length_and_can_be_saved() {
    assert_long_answers_keep_to_their_lengths_and_can_be_saved(1);
}

#[test]
#[ignore = "the largest shapes take seconds each"]
fn so_do_the_longest() {
    assert_long_answers_keep_to_their_lengths_and_can_be_saved(4);
}

#[test]
fn a_position_always_gets_the_same_answer() {
    let cube = random_position(Puzzle::oriented(Size::of("14x14x5")), &mut Random::from_seed(3));
    assert_eq!(solution(&cube), solution(&cube));
}

#[test]
fn a_plain_cube_mixed_by_outer_turns_needs_no_more_than_22() {
    let mut random = Random::from_seed(4);
    for size in ["4", "7", "100"].map(Size::of) {
        let cube =
            painted(Puzzle::plain(size), 6, &mut random).after(outer_turns(size, 80, &mut random));
        assert!(solution(&cube).len() <= 22, "{size}");
    }
}

#[test]
fn a_few_outer_turns_get_no_more_than_they_took() {
    let mut random = Random::from_seed(5);
    for puzzle in in_both_modes(&["10", "51"]) {
        let sune = notation::wca("R U R' U R U2 R'", puzzle.size);
        assert!(solution(&Cube::solved(puzzle).after(sune)).len() <= 7, "{puzzle:?}");
    }
    let cuboids = ["8x9x10", "100x100x37", "37x64x100", "1x50x50"].map(Size::of);
    for puzzle in [cuboids.map(Puzzle::plain), cuboids.map(Puzzle::oriented)].concat() {
        let start = painted(puzzle, 6, &mut random);
        let cube = start.after(outer_turns(puzzle.size, 8, &mut random));
        assert!(solution(&cube).len() <= 8, "{puzzle:?}");
    }
}

#[test]
fn a_few_slices_or_wide_turns_get_no_more_than_they_took() {
    let mut random = Random::from_seed(6);
    for size in ["100", "100x100x37", "37x64x100", "100x100x1", "2x2x99"].map(Size::of) {
        let cube =
            painted(Puzzle::plain(size), 6, &mut random).after(random_turns(size, 5, &mut random));
        assert!(solution(&cube).len() <= 5, "{size}");
    }
    let wide = notation::wca("3Rw Uw' F2 5Lw D", Size::of("30"));
    assert!(solution(&Cube::solved(Puzzle::oriented(Size::of("30"))).after(wide)).len() <= 12);
}

#[test]
fn three_centres_out_of_place_take_few_turns() {
    let size = Size::of("40");
    let cycle = notation::wca("[7R, U' 12L' U]", size);
    assert!(solution(&Cube::solved(Puzzle::oriented(size)).after(cycle)).len() <= 10);
}

#[test]
fn the_fault_of_a_large_cube_is_named() {
    let size = Size::of("31");
    let cases = [
        ((Face::Up, 30, 15), (Face::Front, 0, 15), false, "flipped edge"),
        ((Face::Front, 3, 7), (Face::Right, 3, 7), true, "two pieces swapped"),
        ((Face::Front, 3, 7), (Face::Right, 4, 7), true, "wrong colours"),
    ];
    let mut random = Random::from_seed(7);
    for (one, other, orient, kind) in cases {
        let spots = [one, other].map(|(face, row, column)| size.spot(face, row, column));
        let cube = cycled(&Cube::solved(Puzzle { size, orient }), &spots);
        let error = attempt(&cube.after(random_turns(size, 500, &mut random)));
        let Err(SolveError::Impossible(fault)) = error else { panic!("{kind}") };
        assert!(fault.message.starts_with(kind), "{}", fault.message);
    }
}

/// With one orbit from another scramble, a cuboid may break laws that only the search finds.
#[test]
fn a_reassembled_large_cuboid_is_solved_or_has_its_fault_named() {
    let mut random = Random::from_seed(8);
    let (mut solved, mut refused_by_search) = (0, 0);
    for puzzle in in_both_modes(&["2x4x12"]) {
        for orbit in Orbit::all(puzzle) {
            match attempt(&spliced(puzzle, &orbit, &mut random)) {
                Ok(_) => solved += 1,
                Err(SolveError::Impossible(fault)) => {
                    refused_by_search += usize::from(fault.message.contains("no turns of a"));
                }
                Err(error) => panic!("{error}"),
            }
        }
    }
    assert!(solved > 0 && refused_by_search > 0, "{solved} {refused_by_search}");
}

#[test]
fn a_large_solve_shows_progress_and_can_be_cancelled() {
    let cube = random_position(Puzzle::oriented(Size::of("60x60x31")), &mut Random::from_seed(9));
    let control = SearchControl::cancelling_at(10);
    assert_eq!(Solver::Short.solve(&cube, &control), Err(SolveError::Cancelled));
    assert!(control.percent() < 100);
}
