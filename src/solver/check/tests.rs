use Face::{Back, Down, Front, Left, Right, Up};

use super::*;
use crate::cube::{Direction, Puzzle, Random, Rotation, Sticker, Turn};
use crate::solver::samples::{self, mixed, painted, puzzles};

fn solved(size: &str, orient: bool) -> Cube {
    Cube::solved(Puzzle { size: size.parse().unwrap(), orient })
}

/// Passes the colours round the stickers given by face and position.
fn cycled(cube: &Cube, spots: &[(Face, u16)]) -> Cube {
    let spots: Vec<Spot> = spots.iter().map(|&(face, position)| Spot { face, position }).collect();
    samples::cycled(cube, &spots)
}

fn with_line_turned(cube: &Cube, face: Face, position: u16, quarters: u8) -> Cube {
    let (mut changed, spot) = (cube.clone(), Spot { face, position });
    let Sticker { colour, line } = cube.sticker(spot);
    changed.set_sticker(spot, Sticker { colour, line: line.turned(quarters) });
    changed
}

/// Checks the message and the number of marks, and that mixing keeps the kind of fault.
fn assert_fault(cube: &Cube, message: &str, marked: usize) {
    let fault = check(cube).unwrap_err();
    assert_eq!((fault.message.as_str(), fault.spots.len()), (message, marked));
    let mut random = Random::from_seed(1);
    for _ in 0..10 {
        let later = check(&mixed(cube, &mut random)).unwrap_err().message;
        let kind = |message: &str| message.split(':').next().map(str::to_owned);
        assert_eq!(kind(&later), kind(message), "{later}");
    }
}

#[test]
fn reachable_positions_pass_in_any_colours_with_any_lines() {
    let mut random = Random::from_seed(1);
    for puzzle in puzzles(5) {
        for colours in [6, 6, 3, 2] {
            let cube = mixed(&painted(puzzle, colours, &mut random), &mut random);
            assert_eq!(check(&cube), Ok(()), "{cube:?}");
        }
    }
}

#[test]
fn the_largest_puzzles_are_checked_too() {
    for size in ["100", "99", "100x99x98"] {
        let cube = solved(size, true);
        let cube = cube.after(Turn::all_single(cube.size()).step_by(7));
        assert_eq!(check(&cube), Ok(()));
        assert!(check(&with_line_turned(&cube, Front, 505, 1)).is_err());
    }
}

#[test]
fn the_scheme_is_the_one_that_was_mixed() {
    let mut random = Random::from_seed(2);
    for side in 2..=5 {
        let size = Size::cube(side);
        let start = painted(Puzzle::plain(size), 6, &mut random);
        let cube = mixed(&start, &mut random);
        let scheme = scheme(&cube).unwrap();
        let is_scheme = |rotation: Rotation| {
            Face::ALL.iter().all(|&f| scheme[rotation.face(f).index()] == start.face(f)[0].colour)
        };
        assert!(Rotation::all(size).into_iter().any(is_scheme));
        for centre in fixed_centres(size) {
            assert_eq!(scheme[centre.face.index()], cube.sticker(centre).colour);
        }
    }
}

#[test]
fn a_twisted_corner_is_named() {
    let message = "twisted corner: the top-front-right corner is twisted in its place";
    for side in 2..=5 {
        let corner = [(Up, side * side - 1), (Right, 0), (Front, side - 1)];
        assert_fault(&cycled(&solved(&side.to_string(), false), &corner), message, 3);
    }
    let domino = cycled(&solved("3x2x3", false), &[(Up, 8), (Right, 0), (Front, 2)]);
    let message = "twisted corner: the top-front-right corner cannot lie that way round";
    assert_fault(&domino, message, 3);
}

#[test]
fn a_flipped_edge_is_named() {
    let cube = cycled(&solved("3", false), &[(Up, 7), (Front, 1)]);
    assert_fault(&cube, "flipped edge: the top-front edge is the wrong way round", 2);
    let one_wing = cycled(&solved("4", false), &[(Up, 13), (Front, 1)]);
    let message = "flipped edge: the edge piece in row 4, column 2 of the top face, \
                   or the other with its colours, is the wrong way round";
    assert_fault(&one_wing, message, 4);
    assert_eq!(check(&cycled(&one_wing, &[(Up, 14), (Front, 2)])), Ok(()));
}

#[test]
fn the_middle_edges_of_a_tower_cannot_be_flipped_even_in_pairs() {
    let one = cycled(&solved("2x3x2", false), &[(Front, 2), (Left, 3)]);
    assert_fault(&one, "flipped edge: the front-left edge is the wrong way round", 2);
    let message = "flipped edge: some edge is the wrong way round, and it could be any of them";
    assert_fault(&cycled(&one, &[(Front, 3), (Right, 2)]), message, 8);
}

#[test]
fn a_swap_is_a_fault_only_where_nothing_can_hide_it() {
    let edges = cycled(&solved("3", false), &[(Front, 1), (Right, 1)]);
    assert_fault(&edges, "two pieces swapped: the top-front edge and the top-right edge", 4);
    for (side, possible) in [(2, true), (3, false), (4, true), (5, false)] {
        let cube = cycled(&solved(&side.to_string(), false), &[(Front, 0), (Right, 0)]);
        let cube = cycled(&cube, &[(Left, side - 1), (Front, side - 1)]);
        assert_eq!(check(&cube).is_ok(), possible, "{side}");
    }
    let centres = |orient| cycled(&solved("4", orient), &[(Front, 5), (Right, 5)]);
    assert_eq!(check(&centres(false)), Ok(()));
    assert!(check(&centres(true)).unwrap_err().message.starts_with("two pieces swapped: the cen"));
}

#[test]
fn fixed_centres_must_lie_as_the_corners_say() {
    let two = cycled(&solved("3", false), &[(Up, 4), (Down, 4)]);
    let message = "two pieces swapped: the top centre and the bottom centre";
    assert_eq!(check(&two).unwrap_err().message, message);
    let three = cycled(&solved("3", false), &[(Up, 4), (Down, 4), (Back, 4)]);
    let message = "wrong colours: the centres are not arranged like the colours on the corners";
    assert_fault(&three, message, 6);
}

#[test]
fn a_centre_can_make_a_half_turn_alone_but_not_a_quarter() {
    let quarter = with_line_turned(&solved("3", true), Front, 4, 1);
    assert_fault(&quarter, "turned centre: the front centre is turned on its own", 1);
    assert_eq!(check(&with_line_turned(&quarter, Front, 4, 1)), Ok(()));
    assert_eq!(check(&with_line_turned(&quarter, Up, 4, 3)), Ok(()));
    let off_middle = with_line_turned(&solved("4", true), Front, 5, 2);
    let message = "turned centre: the line on the centre piece in row 2, column 2 of the front \
                   face points a way that it cannot";
    assert_fault(&off_middle, message, 2);
}

#[test]
fn a_corner_with_two_stickers_exchanged_cannot_exist() {
    let cube = cycled(&solved("3", false), &[(Up, 0), (Left, 0)]);
    let message =
        "wrong colours: the top-back-left corner has colours that fit no corner of this puzzle";
    assert_fault(&cube, message, 3);
}

#[test]
fn any_one_wrong_sticker_is_refused_and_marked() {
    let mut random = Random::from_seed(3);
    for size in ["3", "4", "3x4x5", "3x3x2"] {
        let cube = Cube::scrambled(Puzzle::of(size), &mut random);
        for spot in cube.size().spots() {
            let colour = Face::ALL[(cube.sticker(spot).colour.index() + 1 + random.below(5)) % 6];
            let mut wrong = cube.clone();
            wrong.set_sticker(spot, Sticker::plain(colour));
            let fault = check(&wrong).unwrap_err();
            assert!(fault.message.starts_with("wrong colours: one colour is on"), "{fault:?}");
            assert!(fault.spots.contains(&spot), "{size} {spot:?} {fault:?}");
        }
    }
}

#[test]
fn stickers_at_random_get_a_fault_of_a_known_kind() {
    let kinds =
        ["wrong colours", "twisted corner", "flipped edge", "two pieces swapped", "turned centre"];
    let mut random = Random::from_seed(4);
    for puzzle @ Puzzle { size, .. } in puzzles(4) {
        for colours in [1, 2, 6] {
            let cube = Cube::from_fn(puzzle, |_| Sticker {
                colour: Face::ALL[random.below(colours)],
                line: Direction::ALL[random.below(4)],
            });
            match check(&cube) {
                Ok(()) => assert!(colours < 6 || size.sticker_count() < 12, "{cube:?}"),
                Err(fault) => assert!(kinds.iter().any(|kind| fault.message.starts_with(kind))),
            }
        }
    }
}
