use super::*;
use crate::cube::{Puzzle, Random};
use crate::notation;
use crate::solver::samples::{self, painted, position, random_position};
use crate::solver::{Solver, check};

const SIZE: Size = Size::STANDARD;

fn turns(text: &str) -> Vec<Turn> {
    notation::wca(text, SIZE)
}

/// The length of an answer that has been checked to be one, in face turns.
fn length(cube: &Cube, effort: Effort) -> usize {
    let answer =
        solve(cube, check::goal(cube).unwrap(), effort, &SearchControl::default()).unwrap();
    assert!(cube.after(&answer).is_solved(), "{cube:?}");
    assert!(answer.iter().all(|turn| !turn.layers().contains(&1)), "{answer:?}");
    answer.len()
}

/// Of random positions.
fn lengths(orient: bool, effort: Effort, count: usize) -> Vec<usize> {
    let (puzzle, mut random) = (Puzzle { size: SIZE, orient }, Random::from_seed(1));
    (0..count).map(|_| length(&random_position(puzzle, &mut random), effort)).collect()
}

/// The lengths, none of which is over 20 turns, or 25 with lines.
fn bounded_lengths(orient: bool, effort: Effort, count: usize) -> Vec<usize> {
    let lengths = lengths(orient, effort, count);
    assert!(lengths.iter().all(|&length| length <= if orient { 25 } else { 20 }), "{lengths:?}");
    lengths
}

/// The mean is only asked of a hundred or more.
fn assert_thorough_answers_are_short(plain: usize, oriented: usize) {
    let lengths = bounded_lengths(false, Effort::THOROUGH, plain);
    assert!(plain < 100 || lengths.iter().sum::<usize>() * 10 <= 189 * plain, "{lengths:?}");
    bounded_lengths(true, Effort::THOROUGH, oriented);
}

#[test]
fn random_positions_take_at_most_20_turns_and_25_with_lines() {
    bounded_lengths(false, Effort::QUICK, 4);
    bounded_lengths(true, Effort::QUICK, 4);
    assert_thorough_answers_are_short(4, 4);
}

#[test]
#[ignore = "500 solves"]
fn hundreds_do_too_and_the_plain_ones_at_most_18_9_on_average() {
    assert_thorough_answers_are_short(300, 200);
}

#[test]
fn a_thorough_search_goes_past_its_budget_until_it_has_20_turns() {
    let longest = |effort| lengths(false, Effort { nodes: 0, ..effort }, 8).into_iter().max();
    assert!(longest(Effort::QUICK) > Some(20));
    assert_eq!(longest(Effort::THOROUGH), Some(20));
}

/// It needs all 20 turns, and has very few solutions of that length.
const HARDEST: &str = "F U' F2 D' B U R' F' L D' R' U' L U B' D2 R' F U2 D2";

#[test]
#[ignore = "takes many seconds"]
fn positions_at_distance_20_take_20_turns() {
    let superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
    for scramble in [superflip, HARDEST] {
        let cube = position("3", scramble);
        assert_eq!(samples::solve(Solver::Short, &cube).turns().count(), 20, "{scramble}");
    }
}

#[test]
fn a_long_search_shows_progress_and_can_be_cancelled() {
    let cube = position("3", HARDEST);
    let control = SearchControl::cancelling_at(2);
    assert_eq!(Solver::Short.solve(&cube, &control), Err(SolveError::Cancelled));
}

/// Scrambles of each length, drawn from some turns.
fn assert_no_longer(alphabet: &str, counts: impl Iterator<Item = usize>) {
    let (alphabet, mut random) = (turns(alphabet), Random::from_seed(2));
    for (round, count) in counts.enumerate() {
        let mut scramble = Vec::new();
        while scramble.len() < count {
            scramble.push(alphabet[random.below(alphabet.len())]);
            scramble = simplify(SIZE, scramble);
        }
        let cube =
            painted(Puzzle { size: SIZE, orient: round % 3 == 2 }, 6, &mut random).after(&scramble);
        assert!(length(&cube, Effort::THOROUGH) <= count, "{}", notation::write(&scramble, SIZE));
    }
}

const FACE_TURNS: &str = "U U2 U' D D2 D' R R2 R' L L2 L' F F2 F' B B2 B'";

#[test]
fn a_position_within_12_turns_gets_no_more_than_it_took() {
    assert_no_longer(FACE_TURNS, 0..=12);
    assert_twelve_turns_of_any_kind_get_no_more(1);
    assert_no_longer("U2 D2 R2 L2 F2 B2", [10].into_iter());
}

#[test]
fn the_exhaustive_search_is_exact_where_its_bounds_say_nothing() {
    // Twelve turns that only turn a centre, and ten that only exchange pieces within their slices.
    for (scramble, orient) in
        [("U R L U2 R' L' U R L U2 R' L'", true), ("U2 R2 U2 F2 U2 R2 F2 R2 U2 L2", false)]
    {
        let (scramble, control) = (turns(scramble), SearchControl::default());
        let cube = Cube::solved(Puzzle { size: SIZE, orient }).after(&scramble);
        let cubies = Cubies::of(&cube, Goal::standard(orient));
        let answer = optimal::within(cubies, orient, scramble.len(), &control).unwrap();
        assert!(cube.after(face_turns(answer.unwrap())).is_solved());
    }
}

fn assert_twelve_turns_of_any_kind_get_no_more(count: usize) {
    for alphabet in [FACE_TURNS, "U2 D2 R2 L2 F2 B2", "R R2 R' U U2 U'", "U U' D R2 L2 F2 B2"] {
        assert_no_longer(alphabet, std::iter::repeat_n(12, count));
    }
}

#[test]
#[ignore = "120 solves"]
fn twelve_turns_of_any_kind_get_no_more_than_twelve() {
    assert_twelve_turns_of_any_kind_get_no_more(30);
}

#[test]
fn among_several_positions_the_turns_spent_count_too() {
    let positions = [("R U F L D B", 0), ("R U F", 2), ("R", 7)]
        .map(|(moves, spent)| (position("3", moves), spent));
    let goal = Goal::standard(false);
    let answer = solve_any(&positions, goal, Effort::QUICK, &SearchControl::default());
    assert_eq!(answer, Ok((1, turns("F' U' R'"))));
}
