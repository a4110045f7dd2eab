//! Random positions to compete on: none is so near to solved that luck would set the record.

use jiff::civil::Date;

use super::nearby::Neighbourhood;
use crate::cube::{Cube, Puzzle, Random};

/// What WCA regulation 4b3 asks of the 2x2x2.
const FEWEST_TURNS: usize = 4;
/// A shape on which so many draws were all too near has next to no deeper position.
const DRAWS: usize = 100;
/// A larger puzzle has too many positions for a near one ever to be drawn.
const MOST_STICKERS_CHECKED: usize = 200;
/// Keeps the seeds of the days away from those that people type.
const DAILY_SEEDS: u64 = 0xDA11 << 48;

/// The first draw whose colours take four turns or more; three or two on the smallest shapes.
/// Both modes draw the same colours.
///
/// The daily puzzles come from here, so the same numbers must give the same position for ever.
pub fn fair_position(puzzle: Puzzle, random: &mut Random) -> Cube {
    let Puzzle { size, orient } = puzzle;
    if size.sticker_count() > MOST_STICKERS_CHECKED || size.longest_side() == 1 {
        return Cube::scrambled(puzzle, random);
    }
    let (solved, mut work) = (Cube::solved(Puzzle::plain(size)), usize::MAX);
    for too_few in (0..FEWEST_TURNS).rev() {
        let Ok(near) = Neighbourhood::new(&solved, too_few, &mut work) else { break };
        for _ in 0..DRAWS {
            let drawn = Cube::scrambled(Puzzle::oriented(size), random);
            let plain = drawn.with_orient(false);
            if matches!(near.route(&plain, &mut work), Ok(None)) {
                return if orient { drawn } else { plain };
            }
        }
    }
    Cube::scrambled(puzzle, random)
}

/// The same on every machine and in every release.
pub fn daily_position(day: Date, puzzle: Puzzle) -> Cube {
    fair_position(puzzle, &mut daily_random(day))
}

fn daily_random(day: Date) -> Random {
    let digits = (i64::from(day.year()) * 100 + i64::from(day.month())) * 100;
    Random::from_seed(DAILY_SEEDS.wrapping_add_signed(digits + i64::from(day.day())))
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::cube::Size;

    fn is_within(turns: usize, cube: &Cube) -> bool {
        let (solved, mut work) = (Cube::solved(Puzzle::plain(cube.size())), usize::MAX);
        let near = Neighbourhood::new(&solved, turns, &mut work).unwrap();
        near.route(cube, &mut work).unwrap().is_some()
    }

    fn colours(cube: &Cube) -> String {
        cube.stickers().iter().map(|sticker| sticker.colour.letter()).collect()
    }

    #[test]
    fn a_near_draw_is_passed_over_and_any_other_is_kept() {
        for (size, seeds) in [("2", 0..20_000), ("3x3x1", 0..100), ("2x2x3", 0..2000)] {
            let (size, mut work) = (size.parse().unwrap(), usize::MAX);
            let solved = Cube::solved(Puzzle::plain(size));
            let near = Neighbourhood::new(&solved, 3, &mut work).unwrap();
            let drawn = |seed| Cube::scrambled(Puzzle::plain(size), &mut Random::from_seed(seed));
            let fair = |seed| fair_position(Puzzle::plain(size), &mut Random::from_seed(seed));
            let (lucky, usual): (Vec<u64>, Vec<u64>) =
                seeds.partition(|&seed| near.route(&drawn(seed), &mut work).unwrap().is_some());
            assert!(!lucky.is_empty(), "{size}");
            assert!(lucky.into_iter().all(|seed| !is_within(3, &fair(seed))), "{size}");
            assert!(usual.into_iter().take(20).all(|seed| fair(seed) == drawn(seed)), "{size}");
        }
    }

    #[test]
    fn every_shape_that_can_be_mixed_is_and_both_modes_share_a_day() {
        for size in Size::all_up_to(4) {
            let [plain, oriented] = [false, true]
                .map(|orient| daily_position(date(2027, 1, 1), Puzzle { size, orient }));
            assert_eq!(plain.is_solved(), size.longest_side() == 1, "{size}");
            assert_eq!((colours(&plain), oriented.orient()), (colours(&oriented), true), "{size}");
        }
    }

    #[test]
    fn a_day_keeps_its_puzzle_for_ever_and_the_next_has_another() {
        let of = |day, size: &str| colours(&daily_position(day, Puzzle::of(size)));
        let day = date(2026, 12, 25);
        assert_eq!(of(day, "3"), "RURLURFDBFDLRRBUULDFLLBLDBDUDBFLURURBDBBDLFRFLBDFFRUFU");
        assert_eq!(of(day, "3x3x1"), "UUULLRFFFBFFBFBRRLDDDFBFFBBBBB");
        assert_ne!(of(day, "3"), of(date(2026, 12, 26), "3"));
    }
}
